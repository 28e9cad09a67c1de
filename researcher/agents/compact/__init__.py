"""How a small model drives the deep agent.

It writes short calls (`calls.py`, `tables.py`), which become the ordinary tool calls. Left free, it
adds options that nobody asked for, so its grammar holds only what the question gives grounds for
(`question.py`, `offer.py`), and what it writes is checked against the question (`check.py`).
"""
