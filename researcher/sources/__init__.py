"""Documents: fetched or read, turned into text, and saved once under their hash."""
