"""What each file and address last gave, so that what has not changed is not read again."""

import json
from dataclasses import dataclass
from pathlib import Path

from researcher.sources.shelf import Shelf, facts_of, key_of, read_json
from researcher.sources.source import SourceRef


@dataclass
class Visit:
    name: str  # the refs' names all begin with it
    refs: list[SourceRef]
    signature: list[int] | None = None  # a file's size, inode and times
    settled: bool = False  # any later write to the file changes its signature
    version: str = ""  # an address's ETag
    private: bool = False  # the address may be a loopback or private one

    def named(self, name: str) -> list[SourceRef]:
        return [
            ref.model_copy(update={"name": name + ref.name.removeprefix(self.name)})
            for ref in self.refs
        ]


class Origins:
    """A cache: losing it loses no source. Keys are hashed, as an address may hold a secret."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def last(self, origin: str) -> Visit | None:
        """The last visit, where all that it gave is still saved."""
        fields = read_json(self._path(origin))
        if not fields:
            return None
        visit = Visit(**fields | {"refs": [SourceRef(**ref) for ref in fields["refs"]]})
        whole = all(facts_of(self._shelf.folder(ref.sha256)) for ref in visit.refs)
        return visit if whole else None

    def note(self, origin: str, visit: Visit) -> None:
        fields = vars(visit) | {"refs": [ref.model_dump() for ref in visit.refs]}
        self._shelf.workspace.write(self._path(origin), json.dumps(fields))

    def _path(self, origin: str) -> Path:
        return self._shelf.workspace.root / f"origins/{key_of(origin)}.json"
