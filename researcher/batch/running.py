"""Asking the cells that have no answer yet."""

from collections import deque
from collections.abc import Collection, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from researcher.answers.answer import Answer
from researcher.api.measurer import Measurer
from researcher.batch.cells import FAILED, PENDING, BatchError, Cell, Ledger
from researcher.batch.inputs import open_documents
from researcher.batch.threads import Threads
from researcher.errors import ModelError, ResearcherError, WorkspaceError
from researcher.events import Event, Listener, ignore
from researcher.models.calling import without_secrets
from researcher.models.choose import ModelSettings, default_model
from researcher.sources.files import signature
from researcher.sources.streams import sha256_of

# The settings that may change an answer. The others only decide whether it is reached.
DECISIVE = ("model", "base_url", "temperature", "max_output_tokens", "allow_hosts", "web")
ALIKE_AT_FIRST, ALIKE_LATER = 5, 20  # failures in a row that stop a batch


class Workers(Protocol):
    at_once: int

    def ask(self, cell: Cell) -> Answer:
        """The Answer, saved in the caller's workspace."""

    def close(self) -> None: ...


class Batch:
    """`settings` are `Researcher`'s arguments. `cells` can be read however `run` ends."""

    def __init__(
        self, settings: dict[str, Any], agent: str = "deep", on_event: Listener = ignore
    ) -> None:
        self.settings = settings | {"model": settings.get("model") or default_model()}
        self.agent, self.on_event = agent, on_event
        self.measurer = Measurer(settings.get("workspace"), on_event)
        self.cells: list[Cell] = []
        self.reused = 0
        self._ledger = Ledger(self.measurer.workspace, [agent, *_method(self.settings)])

    def prepare(
        self,
        questions: Sequence[str],
        locations: Sequence[str],
        *,
        raw: bool = False,
        fresh: bool = False,
        skip: Collection[str | Path] = (),
    ) -> None:
        """Save the documents, and fill in what is known with no model."""
        for document in open_documents(self.measurer, locations, raw, skip):
            if document.problem:
                self.on_event(Event("error", document.problem))
            for question in dict.fromkeys(questions):
                self.cells.append(cell := Cell(document, question))
                if document.problem:
                    cell.fail(document.problem)
                elif fresh:
                    self._ledger.forget(cell)
                else:
                    self._ledger.recall(cell)
        self.reused = sum(cell.run is not None for cell in self.cells)

    def run(self, concurrency: int | None = None, scheduler: str | None = None) -> None:
        """Ask the pending cells. Raises where every one fails alike."""
        pending = [cell for cell in self.cells if cell.status == PENDING]
        if not pending:
            return
        # By question, and what was tried before comes last: failures must not block the rest.
        turn = {cell.question: at for at, cell in enumerate(self.cells)}
        pending.sort(key=lambda cell: (cell.tried, turn[cell.question]))
        with closing(self._workers(concurrency, scheduler)) as workers:
            pool = ThreadPoolExecutor(workers.at_once)
            try:
                self._work_through(deque(pending), pool, workers)
            finally:
                pool.shutdown(wait=False)

    def _workers(self, concurrency: int | None, scheduler: str | None) -> Workers:
        if scheduler is None:
            return Threads(self.settings, self.agent, concurrency, self.on_event)
        try:
            from researcher.batch.cluster import Cluster
        except ImportError:
            raise ResearcherError("--scheduler needs an extra: pip install '.[dask]'") from None
        return Cluster(scheduler, self.settings, self.agent, concurrency, self.measurer)

    def _work_through(self, queue: deque[Cell], pool: ThreadPoolExecutor, workers: Workers) -> None:
        running: dict[Future[Answer], Cell] = {}
        failures, total = _Failures(), len(self.cells)
        while True:
            # Failures return first, so cells under way may yet show that not all is lost.
            while queue and len(running) < workers.at_once and not failures.hopeless:
                self._ledger.note(cell := queue.popleft())
                running[pool.submit(workers.ask, cell)] = cell
            self.on_event(Event("progress", "Asking", total - len(queue) - len(running), total))
            if not running:
                break
            # With no timeout, Ctrl-C would not be noticed: polars' signal handler resumes the wait.
            for future in wait(running, 0.2, FIRST_COMPLETED).done:
                self._settle(cell := running.pop(future), future)
                if failures.add(cell) == 1:
                    self.on_event(Event("error", f"{cell.document.name}: {cell.error}"))
        if queue:
            raise BatchError(f"stopped after {failures.alike} failures in a row: {failures.last}")

    def _settle(self, cell: Cell, asked: Future[Answer]) -> None:
        try:
            cell.fill(asked.result())
        except BatchError, ModelError, WorkspaceError:
            raise  # no run can start
        except Exception as error:
            kind = "" if isinstance(error, ResearcherError) else f"{type(error).__name__}: "
            cell.fail(kind + without_secrets(str(error)))
        self._ledger.note(cell)


class _Failures:
    """The latest run of cells that failed for one reason."""

    def __init__(self) -> None:
        self.alike, self.last = 0, ""
        self._most = ALIKE_AT_FIRST

    @property
    def hopeless(self) -> bool:
        return self.alike >= self._most

    def add(self, cell: Cell) -> int:
        if cell.status != FAILED:
            self.alike, self._most = 0, ALIKE_LATER
            return 0
        # The provider's own words, in brackets, may differ from one request to the next.
        error = str(cell.error)
        same = error.partition(" (")[0] == self.last.partition(" (")[0]
        self.alike, self.last = self.alike + 1 if same else 1, error
        return self.alike


def _method(settings: dict[str, Any]) -> list[Any]:
    tools = [Path(file) for file in settings.get("tools", ())]
    if missing := next((file for file in tools if not file.is_file()), None):
        raise ResearcherError(f"{missing} is not a Python file")
    local, weights = ModelSettings(settings["model"]).local, settings["model"].partition(":")[2]
    return [
        [settings.get(name) for name in DECISIVE],
        [sha256_of(file) for file in tools],
        signature(Path(weights).expanduser()) if local else None,
    ]
