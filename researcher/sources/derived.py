"""Folders that are worked out from a source once, such as its tables and its search index."""

from collections.abc import Callable
from pathlib import Path

from researcher.workspace import Workspace


def derive(workspace: Workspace, folder: Path, build: Callable[[Path], object]) -> None:
    """Build the folder aside and move it into place. Of several builders, the first one wins."""
    with workspace.scratch() as draft:
        build(draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
