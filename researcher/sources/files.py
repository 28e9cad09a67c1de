"""The user's files: which ones a folder holds, and whether one has changed."""

import os
import stat
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from researcher.errors import SourceError
from researcher.sources import limits
from researcher.sources.streams import CHUNK, read_chunks


def walk(folder: Path, workspace: Path, may_read: Callable[[Path], bool]) -> list[Path]:
    """The files under a folder, sorted. What cannot be opened is listed too, to be named."""
    top, workspace = folder.resolve(), workspace.resolve()
    entered = [top]
    files: list[Path] = []

    def enter(path: Path, real: Path, depth: int) -> None:
        limits.check_count(depth, limits.FOLDER_DEPTH, "levels of folders")
        for entry in _entries(path, files):
            child, target = path / entry.name, real / entry.name
            if entry.is_symlink():
                target = Path(os.path.realpath(child))
                if not _may_follow(target, entered, workspace):
                    continue
                if not may_read(target):
                    files.append(child)
                    continue
            if os.path.isdir(child):  # noqa: PTH112 (Path's raises where it may not look)
                if target != workspace:
                    enter(child, target, depth + 1)
            elif os.path.isfile(child) or not os.path.exists(child):  # noqa: PTH110, PTH113
                files.append(child)
                limits.check_count(len(files), limits.FILES, "files")

    enter(folder, top, 0)
    return files


def _entries(path: Path, unreadable: list[Path]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(path) as entries:
            return sorted((e for e in entries if e.name[0] != "."), key=lambda e: e.name)
    except OSError:
        unreadable.append(path)
        return []


def _may_follow(target: Path, entered: list[Path], workspace: Path) -> bool:
    """A link is followed unless it leads round in a loop, or to what is read anyway."""
    if target.is_relative_to(workspace):
        return False
    if not os.path.isdir(target):  # noqa: PTH112
        return True
    if any(target.is_relative_to(other) or other.is_relative_to(target) for other in entered):
        return False
    entered.append(target)
    return True


def read_file(path: Path) -> Iterator[bytes]:
    """A fault in reading must not be taken for one in writing to the workspace."""
    try:
        limits.check_size(path.stat().st_size, limits.FILE_BYTES, "it")
        yield from read_chunks(path)
    except OSError as error:
        raise SourceError((error.strerror or str(error)).lower()) from None


def signature(path: Path) -> list[int] | None:
    """What changes whenever the file does; None for a pipe, or a file made as it is read."""
    try:
        status = path.stat()
    except OSError:
        return None
    if not stat.S_ISREG(status.st_mode) or not status.st_size:
        return None
    return [status.st_size, status.st_ino, status.st_mtime_ns, status.st_ctime_ns]


def settle(signed: list[int] | None) -> bool:
    """Whether the next write is sure to change the signature.

    A file written again within one tick of the disk's clock keeps its times, so a signature
    taken that early proves nothing. For a large file, waiting costs less than reading it twice.
    """
    if signed is None:
        return False
    size, _, *times = signed
    now = time.time_ns()
    changed = max((moment for moment in times if moment <= now), default=now)
    tick = 0.05 if changed % 10**9 else 2.0
    early = tick - (now - changed) / 1e9
    if early > 0 and size > 16 * CHUNK:
        time.sleep(early)
        return True
    return early <= 0
