"""One question in one thread: everything that its tools and middleware share."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import ToolMessage
from langgraph.runtime import get_runtime

from researcher.agents.meter import Meter
from researcher.agents.thread import Pending, Thread
from researcher.events import Event, Listener
from researcher.queries.finding import Finding


@dataclass
class Run:
    start: Pending
    thread: Thread
    model: BaseChatModel
    meter: Meter
    on_event: Listener
    typed: Sequence[str] = ()  # the user's own addresses, passwords and all: never saved
    hosts: Sequence[str] = ()
    web: bool = False
    resumed: bool = False
    errors: list[str] = field(default_factory=list)
    _turns: dict[str, tuple[threading.Event | None, threading.Event]] = field(default_factory=dict)

    @property
    def question(self) -> str:
        return self.start.question

    @property
    def findings(self) -> list[Finding]:
        """This run's own; the thread has the earlier ones too."""
        return self.thread.findings[self.start.first_finding - 1 :]

    @property
    def context_window(self) -> int | None:
        return (self.model.profile or {}).get("max_input_tokens")

    def keep(self, finding: Finding) -> Finding:
        if self.meter.halted:
            self.meter.check()  # the thread may belong to another run by now
        finding = self.thread.keep(finding, self.start.first_finding)
        self.on_event(Event("result", f"[{finding.id}] {finding.says}"))
        return finding

    def finding_of(self, result: ToolMessage) -> Finding | None:
        number = (result.artifact or {}).get("finding")  # a sub-agent's result has other keys
        return self.thread.findings[number - 1] if number else None

    def note_error(self, tool: str, message: str) -> None:
        self.errors.append(f"{tool}: {message.removeprefix(f'{tool}: ')}")
        self.on_event(Event("error", self.errors[-1]))

    def line_up(self, calls: Sequence[str]) -> None:
        """LangGraph starts a reply's calls all at once. In order, one can use another's result."""
        before = None
        for call in dict.fromkeys(calls):
            self._turns[call] = (before, threading.Event())
            before = self._turns[call][1]

    @contextmanager
    def turn_of(self, call: str) -> Iterator[None]:
        before, done = self._turns.pop(call, (None, threading.Event()))
        try:
            while before and not before.wait(0.2):
                self.meter.check()
            yield
        finally:
            done.set()


def current_run() -> Run:
    """Graphs are compiled once and shared, so the run travels as LangGraph's context."""
    return get_runtime(Run).context
