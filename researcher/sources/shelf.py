"""The saved sources on disk: one folder for each hash, which appears whole or not at all.

sources/SHA256/original      the bytes as they came
               text.txt      their text
               source.json   its kind, size, pages and hash
               marks.json    the headings that its format declares
               ref-*.json    one for each origin that gave these bytes
               raw/          the same again, for HTML read as markup
"""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from researcher.errors import SourceError
from researcher.events import Listener
from researcher.sources.reading import Mark, Reading
from researcher.sources.source import Source, SourceRef
from researcher.sources.streams import link, read_chunks, sha256_of
from researcher.workspace import Workspace


class Shelf:
    def __init__(self, workspace: Workspace, on_event: Listener) -> None:
        self.workspace = workspace
        self.on_event = on_event

    def folder(self, sha256: str, raw: bool = False) -> Path:
        if not re.fullmatch("[0-9a-f]{64}", sha256):
            raise SourceError(f"{sha256!r} is not a SHA-256")
        return self.workspace.sources / (f"{sha256}/raw" if raw else sha256)

    def load(self, ref: SourceRef, local: str | None = None) -> Source | None:
        """The source, where it is saved and whole. `local` is a file with the original's bytes."""
        folder = self.folder(ref.sha256, ref.raw)
        facts = facts_of(folder)
        if facts is None:
            return None
        return Source(
            ref,
            self.workspace,
            folder,
            kind=facts["kind"],
            size=facts["size"],
            lines=facts["lines"],
            pages=tuple(facts["pages"]),
            problem=facts["problem"],
            gaps=tuple(facts["gaps"]),
            local=local if facts["text_sha256"] == ref.sha256 else None,
            on_event=self.on_event,
        )

    def put(self, draft: Path, sha256: str, reading: Reading, raw: bool = False) -> None:
        """Rename a folder that holds `original` and `text.txt` into place."""
        _describe(draft, sha256, reading)
        folder = self.folder(sha256, raw)
        if folder.exists() and facts_of(folder) is None:
            with suppress(FileNotFoundError):
                folder.rename(draft.with_name(f"{draft.name}-damaged"))
        try:
            draft.rename(folder)
        except OSError:
            if facts_of(folder) is None:  # else another process saved the same bytes first
                raise

    def label(self, sha256: str, name: str, origin: str) -> SourceRef:
        """Note that an origin gave these bytes, keeping the date on which it first did."""
        path = self.folder(sha256) / f"ref-{key_of(origin)[:16]}.json"
        if known := read_json(path):
            return SourceRef(**known | {"name": name})
        now = datetime.now(UTC).isoformat(timespec="seconds")
        ref = SourceRef(name=name, origin=origin, sha256=sha256, saved=now)
        self.workspace.write(path, ref.model_dump_json())
        return ref

    def refs(self) -> Iterator[SourceRef]:
        for path in self.workspace.sources.glob("*/ref-*.json"):
            if fields := read_json(path):
                yield SourceRef(**fields)

    def changes(self, ref: SourceRef) -> str | None:
        folder = self.folder(ref.sha256, ref.raw)
        if not folder.is_dir():
            return f"{ref.name} is not in the workspace"
        original, text = folder / "original", folder / "text.txt"
        try:
            if sha256_of(original) != ref.sha256:
                return f"the saved copy of {ref.name} has changed"
            found = ref.sha256 if text.samefile(original) else sha256_of(text)
        except OSError as error:
            return f"the saved copy of {ref.name} cannot be read: {error.strerror}"
        if found != (facts_of(folder) or {}).get("text_sha256"):
            return f"the saved text of {ref.name} has changed"
        return None


def facts_of(folder: Path) -> dict[str, Any] | None:
    """None where the folder is absent, or damaged in a way that is quick to see."""
    facts = read_json(folder / "source.json")
    with suppress(OSError, KeyError):
        if facts and (folder / "text.txt").stat().st_size == facts["size"]:
            return facts
    return None


def marks_of(source: Source) -> list[Mark]:
    return [Mark(*mark) for mark in read_json(source.folder / "marks.json") or ()]


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError, ValueError:
        return None


def key_of(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()


def _describe(draft: Path, sha256: str, reading: Reading) -> None:
    text = draft / "text.txt"
    size, breaks, last = 0, 0, b"\n"
    for chunk in read_chunks(text):
        size, breaks, last = size + len(chunk), breaks + chunk.count(b"\n"), chunk[-1:]
    original = draft / "original"
    text_sha256 = sha256 if text.samefile(original) else sha256_of(text)
    if text_sha256 == sha256 and not text.samefile(original):
        text.unlink()
        link(original, text)
    facts = {
        "kind": reading.kind,
        "size": size,
        "lines": breaks + (last != b"\n"),
        "pages": reading.pages,
        "problem": reading.problem,
        "gaps": reading.gaps,
        "text_sha256": text_sha256,
    }
    (draft / "source.json").write_text(json.dumps(facts))
    if reading.marks:
        (draft / "marks.json").write_text(json.dumps(reading.marks))
