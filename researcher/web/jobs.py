"""Runs under way. They belong to the server, so that reloading the page does not end one."""

import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from researcher.errors import ResearcherError, Stopped
from researcher.events import Event
from researcher.models.calling import unexpected

STEPS = 200  # the latest are shown


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, ResearcherError | OSError) else unexpected(error)


class Job:
    def __init__(self, question: str, earlier: str | None) -> None:
        self.id = secrets.token_hex(8)
        self.question, self.earlier = question, earlier
        self.cancel, self.done = threading.Event(), threading.Event()
        self._outcome: dict[str, str] = {}
        self._steps: list[Event] = []
        self._plans: dict[str, str] = {}
        self._progress: dict[str, Event] = {}
        self._changing = threading.Lock()

    def start(self, work: Callable[[], str]) -> None:
        """`work` gives the id of the run that it saved."""

        def run() -> None:
            try:
                self._outcome = {"run": work()}
            except Exception as error:
                self._outcome = {"error": explain(error)}
            finally:
                self.done.set()

        threading.Thread(target=run, daemon=True).start()

    def hear(self, event: Event) -> None:
        if event.kind == "progress" and self.cancel.is_set():
            raise Stopped("stopped")  # a download comes before the run, which watches `cancel`
        with self._changing:
            self._progress.pop(event.agent, None)
            if event.kind == "plan":
                self._plans[event.agent] = event.text
            elif event.kind != "progress":
                self._steps = [*self._steps[1 - STEPS :], replace(event, text=event.text[:600])]
            elif event.done != event.total:
                self._progress[event.agent] = event

    def state(self) -> dict[str, Any]:
        with self._changing:
            return {
                "question": self.question,
                "earlier": self.earlier,
                "plans": list(self._plans.values()),
                "steps": self._steps,
                "progress": list(self._progress.values()),
                "stopping": self.cancel.is_set(),
                **self._outcome,
            }
