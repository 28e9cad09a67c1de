"""A model's labels, saved under their hash so that their counts can be added up again."""

import hashlib
import json
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from researcher.errors import QueryError, WorkspaceError
from researcher.queries.labelling.records import Records
from researcher.workspace import Workspace

UNLABELLED = "(unlabelled)"
GROUPS = 1000


@dataclass(frozen=True)
class Survey:
    """What one pass over all the records tells."""

    size: int
    empty: int  # rows with no text, which are not among the `size`
    characters: int
    groups: Counter[str]
    digest: str

    @classmethod
    def of(cls, records: Records) -> Survey:
        digest, empty, characters = hashlib.sha256(), 0, 0
        groups: Counter[str] = Counter()
        for record in records:
            if not record.text:
                empty += 1
                continue
            characters += len(record.text)
            groups[record.group] += 1
            digest.update(f"{len(record.text)} {record.text}{record.group}\0".encode())
            if len(groups) > GROUPS:
                raise QueryError(f"by {records.by} gives more than the limit of {GROUPS:,} groups")
        return cls(groups.total(), empty, characters, groups, digest.hexdigest())


@dataclass(frozen=True)
class Labels:
    request: dict[str, Any]
    records: str  # the survey's digest
    seed: int
    positions: list[int]  # among the records, from 0
    labels: list[str | None]
    basis: str = "model-labelled"

    def save(self, workspace: Workspace) -> str:
        text = json.dumps(asdict(self))
        sha256 = hashlib.sha256(text.encode()).hexdigest()
        workspace.write(_path(workspace, sha256), text)
        return sha256

    @classmethod
    def load(cls, workspace: Workspace, sha256: str) -> Labels:
        path = _path(workspace, sha256)
        try:
            data = path.read_bytes()
        except OSError as error:
            raise WorkspaceError(
                f"cannot read the saved labels {path}: {error.strerror}"
            ) from error
        if hashlib.sha256(data).hexdigest() != sha256:
            raise WorkspaceError(f"the saved labels have been changed: {path}")
        return cls(**json.loads(data))


def _path(workspace: Workspace, sha256: str) -> Path:
    return workspace.root / "labels" / f"{sha256}.json"
