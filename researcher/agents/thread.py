"""A conversation's part of the workspace: its sources, findings and notes."""

import re
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel

from researcher.errors import SourceError, WorkspaceError
from researcher.queries.finding import Finding
from researcher.sources.addresses import HIDDEN, Policy, is_address, redact
from researcher.sources.names import distinct
from researcher.sources.source import Source, SourceRef
from researcher.sources.store import Store
from researcher.workspace import Workspace


class Entry(BaseModel):
    """One address, file or folder, and the sources that it gave."""

    location: str | None  # None where it cannot be asked again: an upload, standard input
    refs: list[SourceRef]
    fetched: bool = False  # the model chose it, so the address policy applies
    raw: bool = False

    def replaces(self, other: "Entry") -> bool:
        origins = [[ref.origin for ref in entry.refs] for entry in (self, other)]
        same_place = self.location is not None and self.location == other.location
        return same_place or origins[0] == origins[1]


class Pending(BaseModel):
    """A run that has not reached its end, and can be resumed."""

    run: str
    question: str
    first_finding: int


class ThreadRecord(BaseModel):
    id: str
    agent: str = "deep"
    title: str = ""
    updated: str = ""
    runs: list[str] = []
    entries: list[Entry] = []
    search_results: list[str] = []  # addresses, which the model may therefore fetch
    pending: Pending | None = None


def folder_of(workspace: Workspace, thread: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,63}", thread):
        raise WorkspaceError(f"{thread!r} cannot name a thread: use letters, digits, - and _")
    return workspace.threads / thread


def list_threads(workspace: Workspace) -> list[ThreadRecord]:
    """Latest first."""
    files = workspace.threads.glob("*/thread.json")
    records = [ThreadRecord.model_validate_json(file.read_bytes()) for file in files]
    return sorted(records, key=lambda record: record.updated, reverse=True)


class Thread:
    def __init__(self, store: Store, thread: str) -> None:
        self.store = store
        self.folder = folder_of(store.workspace, thread)
        self.notes = self.folder / "notes"
        self.record = ThreadRecord(id=thread)
        self.findings: list[Finding] = []
        self.sources: list[Source] = []
        self._opened: dict[SourceRef, Source] = {}
        self._changing = threading.RLock()  # sub-agents work at once

    @contextmanager
    def held(self) -> Iterator["Thread"]:
        """Load the thread, and keep other processes out of it meanwhile."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / "lock", timeout=0)
        with self.store.workspace.writing():
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                lock.acquire()
            except Timeout:
                raise WorkspaceError(f"thread {self.record.id} is busy with another run") from None
        file = self.folder / "thread.json"
        try:
            if file.exists():
                self.record = ThreadRecord.model_validate_json(file.read_bytes())
            saved = (self.folder / "findings").glob("[0-9]*.json")
            ordered = sorted(saved, key=lambda path: int(path.stem))
            self.findings = [Finding.model_validate_json(path.read_bytes()) for path in ordered]
            yield self
        finally:
            lock.release()
            if not file.exists():
                shutil.rmtree(self.folder, ignore_errors=True)

    def save(self) -> None:
        with self._changing:
            self.record.updated = datetime.now(UTC).isoformat()
            self.store.workspace.write(self.folder / "thread.json", self.record.model_dump_json())

    def begin(self, start: Pending, agent: str) -> None:
        record = self.record
        record.pending, record.agent = start, agent
        record.title = record.title or start.question[:200]
        record.runs = list(dict.fromkeys([*record.runs, start.run]))
        self.save()

    def attach(self, given: Sequence[str | Path | Source], raw: bool, refresh: bool) -> None:
        """Save what the user names now, and look again at what was named before.

        A resumed run does not look again: all its findings are about the same bytes.
        """
        earlier = list(self.record.entries)
        for item in given:
            if isinstance(item, Source):
                self._enter(Entry(location=None, refs=[]), [item])
            else:
                self.add(str(item), raw=raw)
        for entry in earlier:
            if any(entry is kept for kept in self.record.entries):
                self._reopen(entry, refresh and entry.location is not None)
        self._gather()

    def add(
        self, location: str, *, raw: bool = False, policy: Policy | None = None
    ) -> list[Source]:
        sources = self.store.add(location, raw=raw, policy=policy)
        lasting = (
            redact(location)
            if is_address(location)
            else str(Path(location).expanduser().absolute())
        )
        fetched = policy is not None and not policy.permit(location)[1]
        entry = Entry(
            location=None if location == "-" else lasting, refs=[], fetched=fetched, raw=raw
        )
        with self._changing:
            self._enter(entry, sources)
            self._gather()
        origins = {source.ref.origin for source in sources}
        return [source for source in self.sources if source.ref.origin in origins]

    def keep(self, finding: Finding, since: int) -> Finding:
        """Number and save a finding. One that this run already has keeps its number."""
        with self._changing:
            for earlier in self.findings[since - 1 :]:
                if earlier == finding.model_copy(update={"id": earlier.id}):
                    return earlier
            finding.id = len(self.findings) + 1
            path = self.folder / "findings" / f"{finding.id}.json"
            self.store.workspace.write(path, finding.model_dump_json())
            self.findings.append(finding)
            return finding

    def _enter(self, entry: Entry, sources: Sequence[Source]) -> None:
        """A newer copy takes the older one's place."""
        self._opened |= {source.ref: source for source in sources}
        entry.refs = [source.ref for source in sources]
        entries = self.record.entries
        same = [at for at, other in enumerate(entries) if entry.replaces(other)]
        at = same[0] if same else len(entries)
        entries[at : at + 1] = [entry]

    def _reopen(self, entry: Entry, refresh: bool) -> None:
        # An address that held a password was saved without it, so it cannot be asked again.
        if refresh and entry.location and HIDDEN not in entry.location:
            policy = Policy((), (), lambda address: True) if entry.fetched else None
            try:
                self._enter(entry, self.store.add(entry.location, raw=entry.raw, policy=policy))
                return
            except SourceError:
                pass  # gone since: the saved copy serves, and each finding gives its date
        for ref in entry.refs:
            source = self.store.open(ref)
            dated = ref.model_copy(update={"stale": refresh or ref.stale})
            self._opened[ref] = replace(source, ref=dated)

    def _gather(self) -> None:
        refs = (ref for entry in self.record.entries for ref in entry.refs)
        self.sources = distinct(self._opened[ref] for ref in refs if ref in self._opened)
