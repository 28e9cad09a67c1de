"""Answers: the gate that holds them to their findings, saved runs, and replay."""
