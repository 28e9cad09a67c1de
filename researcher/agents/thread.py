"""A conversation's part of the workspace: its sources, findings and notes."""

import os
import re
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel
lazy from filelock import FileLock, Timeout

from researcher.errors import SourceError, WorkspaceError
from researcher.queries.finding import Finding
from researcher.sources.addresses import HIDDEN, Policy, is_address, redact
from researcher.sources.names import distinct
from researcher.sources.source import Source, SourceRef
from researcher.sources.store import Store
from researcher.workspace import Workspace


class Entry(BaseModel):
    """One address, file or folder, and the sources that it gave."""

    location: str | None  # None for standard input, and for sources that were given ready saved
    refs: list[SourceRef]
    fetched: bool = False  # the model chose it, so the address policy applies
    raw: bool = False

    def replaces(self, other: Entry) -> bool:
        if self.location and other.location:
            return self.location == other.location
        return [ref.origin for ref in self.refs] == [ref.origin for ref in other.refs]


class Pending(BaseModel):
    """A run that has not reached its end, and can be resumed."""

    run: str
    question: str
    first_finding: int
    query: str | None = None  # in JSON, for a run that has no agent to choose one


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
    def held(self) -> Iterator[Thread]:
        """Load the thread, and keep other processes out of it meanwhile."""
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
            if not file.exists():
                shutil.rmtree(self.folder, ignore_errors=True)
            lock.release()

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
        for location in (item for item in given if not isinstance(item, Source)):
            self._add(str(location), raw, None)
        if saved := [item for item in given if isinstance(item, Source)]:
            self._enter(Entry(location=None, refs=[]), saved)
        for entry in earlier:
            if any(entry is kept for kept in self.record.entries):
                self._reopen(entry, refresh)
        self._gather()

    def fetch(self, address: str, raw: bool, policy: Policy) -> list[Source]:
        """Add an address that the model chose."""
        origins = {source.ref.origin for source in self._add(address, raw, policy)}
        with self._changing:
            self._gather()
            self.save()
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

    def _add(self, location: str, raw: bool, policy: Policy | None) -> list[Source]:
        sources = self.store.add(location, raw=raw, policy=policy)
        path = None if location == "-" else str(Path(location).expanduser().absolute())
        fetched = policy is not None and not policy.permit(location)[1]
        lasting = redact(location) if is_address(location) else path
        self._enter(Entry(location=lasting, refs=[], fetched=fetched, raw=raw), sources)
        return sources

    def _enter(self, entry: Entry, sources: Sequence[Source]) -> None:
        """A newer copy takes the older one's place."""
        with self._changing:
            self._opened |= {source.ref: source for source in sources}
            entry.refs = [source.ref for source in sources]
            entries = self.record.entries
            at = next((at for at, e in enumerate(entries) if entry.replaces(e)), len(entries))
            entries[at : at + 1] = [entry]

    def _reopen(self, entry: Entry, refresh: bool) -> None:
        if not refresh:
            sources = [self.store.open(ref) for ref in entry.refs]
        elif entry.location:
            sources = self._afresh(entry.location, entry.refs, entry.raw, entry.fetched)
        else:
            sources = [source for ref in entry.refs for source in self._from_origin(ref)]
        self._opened |= {source.ref: source for source in sources}
        entry.refs = [source.ref for source in sources]

    def _from_origin(self, ref: SourceRef) -> list[Source]:
        """For a source given ready saved. An upload or an archive's member stays as it is."""
        address = is_address(ref.origin) and "#" not in ref.origin
        if not (address or (os.path.isabs(ref.origin) and os.path.isfile(ref.origin))):  # noqa: PTH113, PTH117
            return [self.store.open(ref)]
        sources = self._afresh(ref.origin, [ref], ref.raw, fetched=False)
        return [replace(s, ref=s.ref.model_copy(update={"name": ref.name})) for s in sources]

    def _afresh(
        self, location: str, refs: list[SourceRef], raw: bool, fetched: bool
    ) -> list[Source]:
        """What the location holds now; failing that, the saved copies, marked as such."""
        # An address that held a password was saved without it, so it cannot be asked again.
        if HIDDEN not in location:
            with suppress(SourceError):
                policy = Policy(seen=lambda address: True) if fetched else None
                return self.store.add(location, raw=raw, policy=policy)
        return [self.store.open(ref.model_copy(update={"stale": True})) for ref in refs]

    def _gather(self) -> None:
        refs = (ref for entry in self.record.entries for ref in entry.refs)
        self.sources = distinct(self._opened[ref] for ref in refs if ref in self._opened)
