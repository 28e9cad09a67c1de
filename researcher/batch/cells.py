"""One question put to one document, and the ledger that lets a batch resume."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from researcher.agents.thread import ThreadRecord, folder_of
from researcher.answers.answer import Answer
from researcher.answers.runs import Runs, new_id
from researcher.batch.inputs import Document
from researcher.errors import ResearcherError, WorkspaceError
from researcher.queries.finding import Row
from researcher.sources.shelf import key_of, read_json
from researcher.sources.source import Source
from researcher.workspace import Workspace

PENDING, FAILED = "pending", "failed"


class BatchError(ResearcherError):
    """No further cell can be asked."""


@dataclass
class Cell:
    document: Document
    question: str
    status: str = PENDING  # or failed, or the Answer's
    value: Any = None
    run: str | None = None
    text: str | None = None
    error: str | None = None
    complete: bool = False
    thread: str | None = None
    unfinished: bool = False  # its thread holds a run that can be resumed
    tried: bool = False  # an earlier batch began it

    @property
    def source(self) -> Source:
        assert self.document.source is not None
        return self.document.source

    def fill(self, answer: Answer) -> None:
        self.run, self.error, self.complete = answer.run, answer.stopped, answer.complete
        self.status = FAILED if answer.failed else answer.status
        if not answer.failed:
            # Words that cite nothing only introduce the result.
            parts = [part for part in answer.parts if part.findings or not part.prose]
            values = [part.value for part in parts or answer.parts]
            self.value = values[0] if len(values) == 1 else values or None
            self.text = answer.text

    def fail(self, error: str) -> None:
        self.status, self.error = FAILED, error

    def row(self) -> Row:
        columns = ("question", "value", "status", "run", "text", "error")
        return {"document": self.document.name} | {name: getattr(self, name) for name in columns}


class Ledger:
    """A small file for each cell, named after all that its answer depends on."""

    def __init__(self, workspace: Workspace, method: object) -> None:
        self._workspace, self._method = workspace, method
        self._runs = Runs(workspace)

    def recall(self, cell: Cell) -> None:
        """Fill in a cell that was answered before, or note how far it got."""
        entry = read_json(self._path(cell))
        if not entry:
            return
        saved = read_json(folder_of(self._workspace, entry["thread"]) / "thread.json")
        thread = ThreadRecord(**saved or {"id": entry["thread"]})
        # After a kill, only the thread knows its run.
        run = entry["run"] or next(iter(thread.runs), "")
        cell.tried, failed = True, False
        with suppress(WorkspaceError):
            answer = self._runs.load(run)
            failed = answer.failed
            if not answer.stopped:
                cell.fill(answer)
        if thread.pending and thread.pending.run == run and not failed:
            cell.thread, cell.unfinished = thread.id, True

    def note(self, cell: Cell) -> None:
        """Called before the cell is asked, which gives it a thread, and again after."""
        cell.thread = cell.thread or new_id()
        entry = {"thread": cell.thread, "run": cell.run}
        self._workspace.write(self._path(cell), json.dumps(entry))

    def forget(self, cell: Cell) -> None:
        with self._workspace.writing():
            self._path(cell).unlink(missing_ok=True)

    def _path(self, cell: Cell) -> Path:
        ref = cell.source.ref
        key = json.dumps([ref.sha256, ref.origin, ref.raw, cell.question, self._method])
        return self._workspace.root / "batch" / "cells" / f"{key_of(key)}.json"
