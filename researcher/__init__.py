"""Exact, checkable answers about long documents. Names load on first use, to start quickly."""

lazy from researcher.agents.budget import Budget
lazy from researcher.answers.answer import Answer
lazy from researcher.answers.comparison import Comparison
lazy from researcher.answers.replay import Verification
lazy from researcher.api import Researcher
lazy from researcher.errors import ResearcherError
lazy from researcher.events import Event
lazy from researcher.queries.finding import Finding
lazy from researcher.sources.source import Source

__all__ = [
    "Answer", "Budget", "Comparison", "Event", "Finding",
    "Researcher", "ResearcherError", "Source", "Verification",
]  # fmt: skip
