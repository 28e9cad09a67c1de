"""Passages, for `search` and `skim`."""
