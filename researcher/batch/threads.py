"""Answering cells in this process."""

import threading
from typing import Any

from researcher.answers.answer import Answer
from researcher.api import Researcher
from researcher.batch.cells import Cell
from researcher.events import Event, Listener

AT_ONCE = 4


class Threads:
    """They share one `Researcher`, and so one model and its rate limit."""

    def __init__(
        self, settings: dict[str, Any], agent: str, concurrency: int | None, on_event: Listener
    ) -> None:
        def without_steps(event: Event) -> None:
            if event.kind in ("note", "progress"):
                on_event(event)

        self._researcher = Researcher(**settings, on_event=without_steps)
        self._agent, self._closed = agent, threading.Event()
        self.at_once = (concurrency or AT_ONCE) if self._researcher.parallel else 1

    def ask(self, cell: Cell) -> Answer:
        question = None if cell.unfinished else cell.question
        return self._researcher.ask(
            question, cell.source, agent=self._agent, thread=cell.thread, cancel=self._closed
        )

    def close(self) -> None:
        self._closed.set()
