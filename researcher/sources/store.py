"""Every source, saved once under its hash."""

import json
import shutil
import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from researcher.errors import SourceError
from researcher.events import Listener, ignore
from researcher.sources.source import Source, SourceRef
from researcher.sources.streams import chunks_of, read_chunks, sha256_of, write_chunks
from researcher.workspace import Workspace


class Store:
    def __init__(self, workspace: Workspace, on_event: Listener = ignore) -> None:
        self.workspace = workspace
        self.on_event = on_event

    def add(self, location: str, *, raw: bool = False, policy: Any = None) -> list[Source]:
        if location == "-":
            return [self._save(chunks_of(sys.stdin.buffer), "stdin", "-")]
        path = Path(location)
        if not path.exists():
            raise SourceError(f"{location}: no such file or folder")
        if path.is_dir():
            files = [(p, str(p.relative_to(path))) for p in sorted(path.rglob("*")) if p.is_file()]
        else:
            files = [(path, path.name)]
        return [self._save(read_chunks(p), name, str(p.absolute()), str(p)) for p, name in files]

    def add_bytes(self, data: bytes, name: str) -> list[Source]:
        return [self._save([data], name, f"upload:{name}")]

    def open(self, ref: SourceRef, local: str | None = None) -> Source:
        folder = self.workspace.sources / ref.sha256
        if not folder.is_dir():
            raise SourceError(f"{ref.name} is not in the workspace")
        facts = json.loads((folder / "source.json").read_text())
        local = local if facts["sha256"] == ref.sha256 else None
        return Source(
            ref, self.workspace, folder, "text", facts["size"], facts["lines"], local=local
        )

    def check(self, ref: SourceRef) -> str | None:
        source = self.open(ref)
        facts = json.loads((source.folder / "source.json").read_text())
        same = (sha256_of(source.original), sha256_of(source.text)) == (ref.sha256, facts["sha256"])
        return None if same else f"the saved copy of {ref.name} has changed"

    def remove(self, sha256: str) -> None:
        shutil.rmtree(self.workspace.sources / sha256)

    def _save(
        self, chunks: Iterable[bytes], name: str, origin: str, local: str | None = None
    ) -> Source:
        with self.workspace.scratch() as draft:
            sha256 = write_chunks(chunks, draft / "original")
            text = (draft / "original").read_bytes().decode("utf-8-sig").encode()
            text = text.replace(b"\r\n" if b"\n" in text else b"\r", b"\n")
            lines = text.count(b"\n") + (text[-1:] not in (b"", b"\n"))
            facts = {
                "size": len(text),
                "lines": lines,
                "sha256": write_chunks([text], draft / "text.txt"),
            }
            (draft / "source.json").write_text(json.dumps(facts))
            self.workspace.sources.mkdir(exist_ok=True)
            if not (self.workspace.sources / sha256).exists():
                draft.rename(self.workspace.sources / sha256)
        saved = datetime.now(UTC).isoformat(timespec="seconds")
        return self.open(SourceRef(name=name, origin=origin, sha256=sha256, saved=saved), local)
