"""Choosing a model, calling it with patience, and the embedded one."""
