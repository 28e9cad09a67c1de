"""What happens while work is under way, for whichever face shows it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Event:
    """One step. `progress` events with the same text update one bar, until `done` is `total`."""

    kind: Literal["progress", "note", "plan", "call", "result", "error"]
    text: str
    done: int = 0
    total: int | None = None
    agent: str = ""


Listener = Callable[[Event], None]


def ignore(event: Event) -> None:
    """The listener for callers who show nothing."""
