"""How a small model drives the deep agent.

It writes short calls on text, or SQL on a table, which become the ordinary tool calls. Left free,
it sometimes counts the wrong thing, so what it writes is checked against the question:

    wordings.toml -> question -> text/ (log/), table/ -> planning (restating) -> middleware
    prose, gathering, review -> middleware
"""
