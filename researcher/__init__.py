"""Exact, checkable answers about long documents. Names load on first use, to start quickly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from researcher.agents.budget import Budget
    from researcher.answers.answer import Answer
    from researcher.answers.comparison import Comparison
    from researcher.answers.replay import Verification
    from researcher.api import Researcher
    from researcher.errors import ResearcherError
    from researcher.events import Event
    from researcher.queries.finding import Finding
    from researcher.sources.source import Source

__all__ = [
    "Answer", "Budget", "Comparison", "Event", "Finding",
    "Researcher", "ResearcherError", "Source", "Verification",
]  # fmt: skip

_HOMES = {
    "Answer": "answers.answer",
    "Budget": "agents.budget",
    "Comparison": "answers.comparison",
    "Event": "events",
    "Finding": "queries.finding",
    "Researcher": "api",
    "ResearcherError": "errors",
    "Source": "sources.source",
    "Verification": "answers.replay",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'researcher' has no attribute {name!r}")
    return getattr(import_module(f"researcher.{_HOMES[name]}"), name)
