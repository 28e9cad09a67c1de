"""Every source, saved once under its hash."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from researcher.errors import SourceError
from researcher.events import Event, Listener, ignore
from researcher.sources import files
from researcher.sources.addresses import Policy, is_address, redact
from researcher.sources.intake import Intake, printable
from researcher.sources.origins import Origins, Visit
from researcher.sources.scratch import locked_scratch
from researcher.sources.shelf import Shelf, facts_of
from researcher.sources.source import Source, SourceRef
from researcher.sources.streams import chunks_of
from researcher.workspace import Workspace
lazy from researcher.sources.fetch import Unreachable, fetch

Sources = list[Source]  # inside the class, `list` is a method
Refs = list[SourceRef]


class Store:
    def __init__(self, workspace: Workspace, on_event: Listener = ignore) -> None:
        self.workspace = workspace
        self.on_event = on_event
        self._shelf = Shelf(workspace, on_event)
        self._origins = Origins(self._shelf)

    def add(self, location: str, *, raw: bool = False, policy: Policy | None = None) -> Sources:
        """Save an address, a file, a folder, or standard input (`-`).

        A `policy` says that the model chose the location, which must then be an address that the
        policy permits. `raw` reads HTML as its markup.
        """
        if policy is not None:
            sources = self._add_address(*policy.permit(location))
        elif is_address(location):
            sources = self._add_address(location, typed=True)
        elif location == "-":
            sources = self._add_stream(chunks_of(sys.stdin.buffer), "stdin", "-")
        else:
            sources = self._add_path(location)
        return [self._as_markup(s) if raw and s.kind == "html" else s for s in sources]

    def add_bytes(self, data: bytes, name: str, origin: str | None = None) -> Sources:
        """Save an upload, or the original of a source that another workspace holds."""
        return self._add_stream([data], name, redact(origin or f"upload:{name}"))

    def may_read(self, path: Path) -> bool:
        """Whether a link inside a folder may lead to this path."""
        return True

    def open(self, ref: SourceRef) -> Source:
        """A saved source. Nothing is fetched or hashed."""
        if ref.raw:
            return self._as_markup(self.open(ref.model_copy(update={"raw": False})))
        return self._load(ref, self._unchanged_file(ref))

    def check(self, ref: SourceRef) -> str | None:
        """Hash the saved original and text again, and say what has changed, if anything."""
        if ref.raw and not self._shelf.folder(ref.sha256, raw=True).exists():
            ref = ref.model_copy(update={"raw": False})
        return self._shelf.changes(ref)

    def list(self) -> Sources:
        """Every saved source, once for each origin, oldest first."""
        refs = sorted(self._shelf.refs(), key=lambda ref: (ref.saved, ref.name, ref.origin))
        return [source for ref in refs if (source := self._shelf.load(ref))]

    def remove(self, sha256: str) -> None:
        """Delete these bytes, under all their names."""
        folder = self._shelf.folder(sha256)
        if not folder.is_dir():
            raise SourceError(f"no source with the hash {sha256} is in the workspace")
        with locked_scratch(self.workspace) as scratch:
            folder.rename(scratch / "removed")

    def _add_stream(self, chunks: Iterable[bytes], name: str, origin: str) -> Sources:
        try:
            with Intake(self._shelf) as intake:
                return [self._load(ref) for ref in intake.take(chunks, name, origin)]
        except SourceError as error:
            raise SourceError(f"cannot read {printable(name)}: {error}") from None

    def _add_path(self, location: str) -> Sources:
        path = Path(os.path.expanduser(location))  # noqa: PTH111 (Path's raises on `~nobody`)
        try:
            if "://" in location and not os.path.exists(path):  # noqa: PTH110
                raise SourceError("only http and https addresses can be fetched")
            if not location or "\0" in location:
                raise SourceError("no such file or directory")
            with Intake(self._shelf) as intake:
                if os.path.isdir(path):  # noqa: PTH112
                    return self._add_folder(intake, path)
                return self._add_file(intake, path, path.name)
        except SourceError as error:
            raise SourceError(f"cannot read {printable(redact(location))}: {error}") from None

    def _add_folder(self, intake: Intake, folder: Path) -> Sources:
        paths = files.walk(folder, self.workspace.root, self.may_read)
        if not paths:
            raise SourceError("the folder holds no files, hidden ones aside")
        sources = []
        for done, path in enumerate(paths, 1):
            name = path.relative_to(folder).as_posix()
            try:
                sources += self._add_file(intake, path, name)
            except SourceError as error:
                sources.append(self._load(intake.name_unread(str(error), name, _origin(path))))
            if len(paths) > 500 and (done % 100 == 0 or done == len(paths)):
                self.on_event(
                    Event("progress", f"Reading {printable(str(folder))}", done, len(paths))
                )
        return sources

    def _add_file(self, intake: Intake, path: Path, name: str) -> Sources:
        origin, name, signature = _origin(path), printable(name), files.signature(path)
        visit = self._origins.last(origin)
        if not (visit and visit.settled and visit.signature == signature):
            settled = files.settle(signature)
            visit = Visit(name, intake.take(files.read_file(path), name, origin))
            if signature and signature == files.signature(path):
                visit.signature, visit.settled = signature, settled
                self._origins.note(origin, visit)
        steady = visit.signature or (signature is None and os.path.isfile(path))  # noqa: PTH113
        local = _as_typed(path) if steady else None
        return [self._load(r, local if r.origin == origin else None) for r in visit.named(name)]

    def _add_address(self, address: str, typed: bool) -> Sources:
        address = address.partition("#")[0]
        origin, visit = redact(address), self._origins.last(address)
        with Intake(self._shelf) as intake, intake.draft() as original:
            try:
                version = visit.version if visit else ""
                new = fetch(address, original, typed=typed, version=version, on_event=self.on_event)
            except Unreachable as error:
                if visit is None or (visit.private and not typed):
                    raise
                self.on_event(Event("note", f"{error}; using the copy of {visit.refs[0].saved}"))
                return [self._load(ref.model_copy(update={"stale": True})) for ref in visit.refs]
            if new:
                try:
                    refs = intake.keep(original, new.sha256, new.name, origin)
                except SourceError as error:
                    raise SourceError(f"cannot read {origin}: {error}") from None
                visit = Visit(new.name, refs, version=new.version, private=new.private)
                self._origins.note(address, visit)
        assert visit is not None  # only a version that was sent can be confirmed
        return [self._load(ref) for ref in visit.refs]

    def _as_markup(self, page: Source) -> Source:
        ref = page.ref.model_copy(update={"raw": True})
        if facts_of(self._shelf.folder(ref.sha256, raw=True)) is None:
            with Intake(self._shelf) as intake:
                intake.keep_markup(ref.sha256)
        return self._load(ref, self._unchanged_file(ref))

    def _load(self, ref: SourceRef, local: str | None = None) -> Source:
        if source := self._shelf.load(ref, local):
            return source
        state = "is damaged in" if self._shelf.folder(ref.sha256).exists() else "is not in"
        raise SourceError(f"{ref.name} {state} the workspace: name it again to save it anew")

    def _unchanged_file(self, ref: SourceRef) -> str | None:
        """The user's own file, where it still holds the bytes that were saved."""
        visit, path = self._origins.last(ref.origin), Path(ref.origin)
        if not visit or not visit.signature or visit.signature != files.signature(path):
            return None
        if visit.refs[0].sha256 != ref.sha256:
            return None
        return _as_typed(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _origin(path: Path) -> str:
    return os.path.abspath(path)  # noqa: PTH100 (without `..`, and without following links)


def _as_typed(path: Path) -> str:
    """A command would take a name that begins with a dash for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)
