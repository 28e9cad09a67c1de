"""A store for someone else's assistant, which reaches only what the user named for it."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from researcher.errors import SourceError
from researcher.sources.addresses import Policy, is_address, redact
from researcher.sources.intake import Intake, printable
from researcher.sources.source import Source, SourceRef
from researcher.sources.store import Sources, Store
from researcher.workspace import Workspace


class ConfinedStore(Store):
    """Reads under the named folders, public addresses, and the named addresses and hosts."""

    def __init__(self, workspace: Workspace, named: Sequence[str], hosts: Sequence[str]) -> None:
        super().__init__(workspace)
        self.folders = [_existing(name) for name in named if not is_address(name)]
        self.named = Policy([name for name in named if is_address(name)], hosts)
        self._admitted: set[str] = set()
        self._given: dict[str, tuple[str, str]] = {}  # a name or origin: its location and origin

    def add(self, location: str, *, raw: bool = False, policy: Policy | None = None) -> Sources:
        """A source's name or origin, as an earlier finding gave it, is a location too."""
        origin = None
        if location in self._given and not self.find(location):
            location, origin = self._given[location]
        sources = self._add(location, raw)
        if origin:
            sources = [source for source in sources if source.ref.origin == origin]
        self.admit(source.ref for source in sources)
        return [self._nameable(source, location) for source in sources]

    def admit(self, refs: Iterable[SourceRef]) -> None:
        self._admitted.update(ref.sha256 for ref in refs)

    def open(self, ref: SourceRef) -> Source:
        """A hash in an answer's JSON must not open whatever else the workspace holds."""
        if ref.sha256 not in self._admitted:
            raise SourceError(f"{ref.name} was not given")
        return super().open(ref)

    def may_read(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        return any(real.is_relative_to(folder) for folder in self.folders)

    def find(self, location: str) -> Path | None:
        """A file or folder that may be read. A relative path starts from any named folder."""
        if not location or "\0" in location or "://" in location:
            return None
        for start in (*self.folders, Path()):
            path = Path(os.path.realpath(start / os.path.expanduser(location)))  # noqa: PTH111
            if self.may_read(path) and (os.path.isfile(path) or os.path.isdir(path)):  # noqa: PTH112, PTH113
                return path
        return None

    def locate(self, location: str) -> Path:
        """The refusal is the same whether or not something is there."""
        if path := self.find(location):
            return path
        where = ", ".join(map(str, self.folders)) or "no folder was named"
        raise SourceError(
            f"cannot read {printable(redact(location))}: it is not a file under the folders "
            f"named at the server's start ({where})"
        )

    def _add(self, location: str, raw: bool) -> Sources:
        if not is_address(location):
            return super().add(str(self.locate(location)), raw=raw)
        try:
            address, _ = self.named.permit(location)
        except SourceError:
            return super().add(location, raw=raw, policy=Policy(seen=lambda _: True))
        return super().add(address, raw=raw)

    def _add_file(self, intake: Intake, path: Path, name: str) -> Sources:
        if not self.may_read(path):
            raise SourceError("it is a link that leads out of the folders that may be read")
        return super()._add_file(intake, path, name)

    def _nameable(self, source: Source, location: str) -> Source:
        """Under a name that leads back to it alone: its own, or else its origin."""
        origin, file = source.ref.origin, self.find(source.name)
        self._given[origin] = entry = (origin if self.find(origin) else location, origin)
        if file:
            own = file == self.find(origin)
        else:
            own = self._given.setdefault(source.name, entry)[1] == origin
        return (
            source if own else replace(source, ref=source.ref.model_copy(update={"name": origin}))
        )


def _existing(name: str) -> Path:
    path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111
    if not name or not os.path.exists(path):  # noqa: PTH110
        raise SourceError(f"there is no folder {printable(redact(name))} (looked for {path})")
    return path
