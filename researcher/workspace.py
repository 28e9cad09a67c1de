"""The folder that holds everything saved, and the one safe way to write into it."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from researcher.errors import WorkspaceError

FORMAT = 1


class Workspace:
    """Names the folders. Nothing is created until something is saved."""

    def __init__(self, root: str | Path | None = None) -> None:
        chosen = root or os.environ.get("RESEARCHER_WORKSPACE") or "workspace"
        self.root = Path(chosen).expanduser().absolute()
        self.sources = self.root / "sources"
        self.runs = self.root / "runs"
        self.threads = self.root / "threads"
        self._marker = self.root / "researcher-format"
        if self._marker.is_file():
            found = self._marker.read_text().strip()
            if not found.isdigit() or int(found) > FORMAT:
                raise WorkspaceError(
                    f"the workspace {self.root} has format {found!r}, and this version reads up "
                    f"to format {FORMAT}: upgrade researcher, or choose another with --workspace"
                )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Create the workspace if need be, and explain a disk that refuses."""
        try:
            if not self._marker.exists():
                self.root.mkdir(parents=True, exist_ok=True)
                replace_file(self._marker, f"{FORMAT}\n")
            yield
        except OSError as error:
            raise WorkspaceError(
                f"cannot write to the workspace {self.root}: {error.strerror or error}; "
                "free some space, or choose another folder with --workspace"
            ) from error

    def write(self, path: Path, text: str) -> None:
        """Replace a file whole: a reader, or a crash, sees the old text or the new."""
        with self.writing():
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, text)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A folder on the workspace's disk: what is built there can be renamed into place."""
        with self.writing():
            (self.root / "scratch").mkdir(exist_ok=True)
            folder = Path(tempfile.mkdtemp(dir=self.root / "scratch"))
            try:
                yield folder
            finally:
                shutil.rmtree(folder, ignore_errors=True)


def replace_file(path: Path, text: str) -> None:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
