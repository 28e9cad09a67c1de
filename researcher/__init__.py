"""Exact, checkable answers about long documents."""
