"""Matching and counting in text, on polars."""
