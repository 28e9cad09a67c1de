"""What happens while work is under way, for whichever face shows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
Advance = Callable[[int], None]  # told of so many more bytes done

STEP = 2**20


def ignore(event: Event) -> None:
    """The listener for callers who show nothing."""


@contextmanager
def progress(on_event: Listener, text: str, total: int) -> Iterator[Advance]:
    """A bar for work on `total` bytes. It moves once a megabyte, so brief work says nothing."""
    done = told = 0

    def advance(size: int) -> None:
        nonlocal done, told
        done += size
        if told + STEP <= done < total:
            told = done
            on_event(Event("progress", text, done, total))

    try:
        yield advance
    finally:
        if told:
            on_event(Event("progress", text, total, total))
