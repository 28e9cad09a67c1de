"""Turns incoming bytes into saved sources: one for a document, one for each file of an archive."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from researcher.sources import formats, limits
from researcher.sources.archives import members_of, unpack
from researcher.sources.reading import Reading, Unreadable
from researcher.sources.scratch import locked_scratch
from researcher.sources.shelf import Shelf, facts_of
from researcher.sources.source import SourceRef
from researcher.sources.streams import link, read_chunks, write_chunks


class Intake(ExitStack):
    """One act of saving. It touches the disk only when there is something new to save."""

    def __init__(self, shelf: Shelf) -> None:
        super().__init__()
        self._shelf = shelf
        self._scratch: Path | None = None
        self._drafts = self._members = self._unpacked = 0

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """The path at which to write an original, in a folder of its own."""
        if self._scratch is None:
            self._scratch = self.enter_context(locked_scratch(self._shelf.workspace))
            self._shelf.workspace.sources.mkdir(exist_ok=True)
        self._drafts += 1
        folder = self._scratch / str(self._drafts)
        folder.mkdir()
        try:
            yield folder / "original"
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def take(
        self, chunks: Iterable[bytes], name: str, origin: str, depth: int = 0
    ) -> list[SourceRef]:
        with self.draft() as original:
            return self.keep(original, write_chunks(chunks, original), name, origin, depth)

    def keep(
        self, original: Path, sha256: str, name: str, origin: str, depth: int = 0
    ) -> list[SourceRef]:
        """Save a draft that has been written."""
        limits.check_count(depth, limits.ARCHIVE_DEPTH, "archives inside one another")
        if depth == 0:
            self._members = self._unpacked = 0
        if facts_of(self._shelf.folder(sha256)) is None:
            kind = "binary"
            try:
                content = unpack(original)
                if content != original:
                    self._spend(0, content.stat().st_size)
                kind = formats.kind_of(content)
                if kind in ("zip", "tar"):
                    return self._keep_members(content, kind, name, origin, depth + 1)
                # Tables are read from a workbook's original, which must therefore be unpacked.
                if content != original and kind in ("compressed", "xlsx"):
                    return self.take(read_chunks(content), name, origin, depth + 1)
                reading = formats.read(kind, content, original.with_name("text.txt"))
            except Unreadable as error:
                reading = Reading(kind, problem=str(error))
            self._put(original, sha256, reading)
        return [self._shelf.label(sha256, printable(name), printable(origin))]

    def name_unread(self, problem: str, name: str, origin: str) -> SourceRef:
        """A source for bytes that could not be had. Its original is a note that says why."""
        with self.draft() as original:
            sha256 = write_chunks([b"\0not read: ", problem.encode()], original)
            self._put(original, sha256, Reading("unread", problem=problem))
        return self._shelf.label(sha256, printable(name), printable(origin))

    def keep_markup(self, sha256: str) -> None:
        """Read a saved page again, as its markup."""
        with self.draft() as original:
            link(self._shelf.folder(sha256) / "original", original)
            reading = formats.read("markup", unpack(original), original.with_name("text.txt"))
            self._put(original, sha256, reading, raw=True)

    def _put(self, original: Path, sha256: str, reading: Reading, raw: bool = False) -> None:
        original.with_name("unpacked").unlink(missing_ok=True)
        if reading.problem:
            original.with_name("text.txt").unlink(missing_ok=True)
            original.with_name("text.txt").touch()
        self._shelf.put(original.parent, sha256, reading, raw)

    def _keep_members(
        self, archive: Path, kind: str, name: str, origin: str, depth: int
    ) -> list[SourceRef]:
        refs = []
        with members_of(archive, kind) as members:
            if not members:
                raise Unreadable("it is an archive with no files")
            self._spend(len(members), sum(member.size for member in members))
            for member in members:
                limits.check_size(member.size, limits.FILE_BYTES, printable(member.name))
            for member in members:
                names = f"{name}/{member.name}", f"{origin}#{member.name}"
                try:
                    refs += self.take(member.chunks, *names, depth)
                except Unreadable as error:
                    refs.append(self.name_unread(str(error), *names))
        return refs

    def _spend(self, members: int, size: int) -> None:
        self._members += members
        self._unpacked += size
        limits.check_count(self._members, limits.FILES, "files")
        limits.check_size(self._unpacked, limits.UNPACKED_BYTES, "unpacked, it")


def printable(name: str) -> str:
    """A name may hold control characters, or bytes that are not text."""
    return re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", name)
