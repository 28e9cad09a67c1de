"""From line numbers to bytes and back, quickly anywhere in a long text."""

import json
import mmap
from bisect import bisect_left
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from researcher.errors import SourceError, WorkspaceError
from researcher.sources.source import Source
from researcher.workspace import Workspace

Text = bytes | mmap.mmap

STEP = 1 << 16  # bytes between two entries of the index
MAP_FROM = 1 << 16  # a smaller text is quicker to read than to map
SAVE_FROM = 1 << 24  # a smaller text is indexed in a few milliseconds


def text_of(source: Source) -> Text:
    """The text as bytes, without loading it. A map is closed when the last reference goes."""
    try:
        with source.text.open("rb") as file:
            small = source.size < MAP_FROM
            text = file.read() if small else mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError) as error:
        raise SourceError(f"the saved text of {source.name} cannot be read: {error}") from error
    if len(text) != source.size:
        raise SourceError(f"the saved text of {source.name} has been changed")
    return text


def start_of(source: Source, line: int) -> int:
    """The offset of a line's first byte; past the last line, the end of the text."""
    if line <= 1 or line > source.lines:
        return 0 if line <= 1 else source.size
    breaks = _index(source.text, source.size, source.workspace)
    step = bisect_left(breaks, line - 1) - 1
    chunk = text_of(source)[step * STEP : (step + 1) * STEP]
    rest = chunk.split(b"\n", line - 1 - breaks[step])[-1]
    return step * STEP + len(chunk) - len(rest)


def line_at(source: Source, offset: int) -> int:
    """The number of the line that holds a byte."""
    if offset == 0:
        return 1
    step = offset // STEP
    before = _index(source.text, source.size, source.workspace)[step]
    return before + text_of(source)[step * STEP : offset].count(b"\n") + 1


def extent(source: Source, first: int, last: int) -> tuple[int, int]:
    """Where some lines start and end, without the last one's line break."""
    end = start_of(source, last + 1)
    return start_of(source, first), end - (text_of(source)[end - 1 : end] == b"\n")


@lru_cache(maxsize=32)
def _index(text: Path, size: int, workspace: Workspace) -> list[int]:
    """How many line breaks come before each step."""
    saved = text.with_name(f"line-breaks-{STEP}.json")
    with suppress(OSError, ValueError):
        return json.loads(saved.read_bytes())
    with text.open("rb") as file:
        chunks = iter(lambda: file.read(STEP), b"")
        breaks = list(accumulate((chunk.count(b"\n") for chunk in chunks), initial=0))
    if size >= SAVE_FROM:
        with suppress(WorkspaceError):  # a workspace that is read-only can still be measured
            workspace.write(saved, json.dumps(breaks))
    return breaks
