"""A batch's questions and documents."""

import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from researcher.api.measurer import Measurer
from researcher.errors import SourceError
from researcher.events import Event
from researcher.sources.addresses import redact
from researcher.sources.intake import printable
from researcher.sources.source import Source

READ_AT_ONCE = 4
STRUCTURED = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".yaml", ".yml")


@dataclass(frozen=True)
class Document:
    name: str  # its address, or its path from the current folder
    source: Source | None = None
    problem: str | None = None


def lines_of(file: str) -> list[str]:
    """The lines that are not blank, in whatever encoding the file has."""
    if file.lower().endswith(STRUCTURED) or Path(file).is_dir():
        raise SourceError(f"{file} must be plain text, with one entry on each line")
    # Not in the workspace: a list of addresses may hold passwords.
    with TemporaryDirectory() as scratch:
        source, *others = Measurer(scratch).open(file)
        if source.problem or others:
            raise SourceError(f"cannot read {file}: {source.problem or 'it is an archive'}")
        lines = source.text.read_text(encoding="utf-8").split("\n")
    return [line.strip() for line in lines if line.strip()]


def locations_in(file: str) -> list[str]:
    """A relative path starts from the current folder or, where it is not there, from the list's."""
    lines = (line.strip('"') for line in lines_of(file) if not line.startswith("#"))
    pairs = ((line, str(Path(file).parent / line)) for line in lines)
    exists = os.path.exists
    return [beside if exists(beside) and not exists(line) else line for line, beside in pairs]


def open_documents(
    measurer: Measurer, locations: Sequence[str], raw: bool, skip: Collection[str | Path]
) -> list[Document]:
    """Each file of a folder or archive is a document. `skip` names the batch's own files."""
    found: dict[str, Document] = {}
    pool = ThreadPoolExecutor(READ_AT_ONCE)
    try:
        opened = pool.map(lambda location: _open(measurer, location, raw), locations)
        for done, documents in enumerate(opened, 1):
            for key, document in documents.items():
                found.setdefault(key, document)
            measurer.on_event(Event("progress", "Reading documents", done, len(locations)))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    own = {os.path.realpath(path) for path in skip}
    return [document for key, document in found.items() if key not in own]


def _open(measurer: Measurer, location: str, raw: bool) -> dict[str, Document]:
    """Keyed so that a document named in two ways is asked about once."""
    try:
        sources = measurer.open(location, raw=raw)
    except SourceError as error:
        return {_key(location): Document(printable(redact(location)), problem=str(error))}
    here = f"{Path.cwd()}{os.sep}"
    return {
        # Two addresses that differ only in a token have one origin.
        _key(source.ref.origin) + location * ("://" in location): Document(
            source.ref.origin.removeprefix(here),
            source,
            source.problem and f"cannot read {source.name}: {source.problem}",
        )
        for source in sources
    }


def _key(origin: str) -> str:
    return origin if "://" in origin or "\0" in origin else os.path.realpath(origin)
