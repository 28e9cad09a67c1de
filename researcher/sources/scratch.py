"""A place to build sources in, and the clearing of what killed processes left there."""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from researcher.workspace import Workspace

ABANDONED_SECONDS = 24 * 3600  # for a folder that has no lock to tell by


@contextmanager
def locked_scratch(workspace: Workspace) -> Iterator[Path]:
    """The system frees a lock when its process dies, which marks the folder as abandoned."""
    with workspace.scratch() as folder, (folder / "new-lock").open("wb") as lock:
        if _take(lock):
            (folder / "new-lock").rename(folder / "lock")
        for other in folder.parent.iterdir():
            with suppress(OSError):
                if other != folder and _abandoned(other):
                    shutil.rmtree(other)
        yield folder


def _abandoned(folder: Path) -> bool:
    try:
        with (folder / "lock").open("rb") as lock:
            return _take(lock)
    except FileNotFoundError:
        return time.time() - folder.stat().st_mtime > ABANDONED_SECONDS


def _take(lock: IO[bytes]) -> bool:
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
