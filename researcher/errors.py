"""Every error that researcher raises on purpose. A message is one line that names the cause."""

from typing import Any


class ResearcherError(Exception):
    """The root of the tree."""


class SourceError(ResearcherError):
    """A document could not be fetched, read or accepted."""


class QueryError(ResearcherError):
    """A query cannot be measured as asked. Whoever wrote it, user or model, can repair it."""


class WorkspaceError(ResearcherError):
    """The workspace cannot be read or written, or lacks what was named."""


class ModelError(ResearcherError):
    """The model could not be set up, or failed in a way that only the user can fix."""


class Stopped(ResearcherError):
    """A run reached a budget, or went round in circles."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `answer` holds the findings so far; the run is saved and can resume."""

    def __init__(self, answer: Any) -> None:
        super().__init__()
        self.answer = answer
