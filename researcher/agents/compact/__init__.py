"""How a small model drives the deep agent.

It writes short calls (`calls.py`), which become the ordinary tool calls. Left free, it counts the
wrong thing, so what it writes is held to the question:

    wordings.toml -> question, spans, subjects -> text_offer, table_offer, meaning -> offer
                                                                                        |
                              middleware <- prose, gathering, planning  <---------------+

An `Offer` is the grammar for one question, and the check of what the model wrote.
"""
