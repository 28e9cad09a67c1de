"""Handing text to polars: in blocks that no match runs across, mapped from disk and not copied."""

import os
import re
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import groupby

lazy import nanoarrow
lazy import polars as pl

from researcher.errors import QueryError
from researcher.queries.common.lines import Text, extent, text_of
from researcher.queries.common.scope import Stretch
from researcher.sources.source import Source

Cut = Callable[[Text, int, int], int]  # where the block ends that starts here; at most at the end

BLOCK = 1 << 20
BATCH = 1 << 22  # the bytes in one call of the engine, which may be those of many small sources
REMAP = 1 << 25  # pages stay resident while they are mapped, so a map is not kept for long
WORKERS = min(4, os.cpu_count() or 1)
PATIENCE = 20.0  # seconds for a batch, and as long again for each 20 MB in it


@dataclass(frozen=True)
class Block:
    """Bytes of one stretch. The byte after it, such as a line break, belongs to no block."""

    stretch: int
    source: Source
    start: int
    end: int


Batch = list[Block]


def at_lines(text: Text, start: int, end: int) -> int:
    """Whole lines. One that is longer than a block is alone in its own."""
    if end - start <= BLOCK:
        return end
    found = text.rfind(b"\n", start, start + BLOCK)
    if found < 0:
        found = text.find(b"\n", start + BLOCK, end)
    return end if found < 0 else found


def at_paragraphs(text: Text, start: int, end: int) -> int:
    found = re.compile(rb"\n[ \t\f\r]*\n").search(text, start + BLOCK, end)
    return found.start() if found else end


def at_words(text: Text, start: int, end: int) -> int:
    found = re.compile(rb"[^\w'\x80-\xff]").search(text, start + BLOCK, end)
    return found.start() if found else end


def blocks(scope: Sequence[Stretch], cut: Cut = at_lines) -> Iterator[Block]:
    for index, (source, span) in enumerate(scope):
        if span.first <= span.last:
            yield from divide(Block(index, source, *extent(source, span.first, span.last)), cut)


def divide(whole: Block, cut: Cut) -> Iterator[Block]:
    if whole.end - whole.start <= BLOCK:
        yield whole
        return
    text, start = text_of(whole.source), whole.start
    while start <= whole.end:
        stop = cut(text, start, whole.end)
        yield Block(whole.stretch, whole.source, start, stop)
        if start // REMAP != stop // REMAP:
            text = text_of(whole.source)
        start = stop + 1


def scan[T](
    blocks: Iterable[Block], work: Callable[[Batch], T], size: int = 0
) -> Iterator[tuple[Batch, T]]:
    """Work on a few batches at a time, and give the results in order."""
    running: deque[tuple[Batch, Future[T]]] = deque()
    for batch in _batches(blocks, size or BATCH):
        running.append((batch, _start(work, batch)))
        if len(running) > WORKERS:
            yield _finish(*running.popleft())
    while running:
        yield _finish(*running.popleft())


def load(batch: Batch) -> pl.DataFrame:
    """The column `text`: each block, then a null for the bytes up to the next one.

    The nulls let Arrow point into the file. They also keep a lone block from being a column of
    one value, which polars would copy.
    """
    columns = []
    for _, group in groupby(batch, key=lambda block: id(block.source)):
        run = list(group)
        edges = [edge for block in run for edge in (block.start, block.end)]
        present = b"\x55" * (len(run) // 4 + 1)
        buffers = [present, array("q", [*edges, edges[-1]]), text_of(run[0].source)]
        column = nanoarrow.c_array_from_buffers(nanoarrow.large_string(), len(edges), buffers)
        columns.append(pl.Series(column))
    return pl.concat(columns, rechunk=len(columns) > 1).to_frame("text")


def measure(scope: Sequence[Stretch], each_block: pl.Expr) -> Iterator[tuple[Block, int]]:
    """A number for each block of whole lines."""
    for batch, column in scan(blocks(scope), lambda batch: load(batch).select(each_block)):
        yield from zip(batch, column.to_series().to_list()[::2], strict=True)


def holds(scope: Sequence[Stretch], regex: str) -> bool:
    return any(found for _, found in measure(scope, pl.col("text").str.contains(regex)))


def _batches(blocks: Iterable[Block], size: int) -> Iterator[Batch]:
    batch: Batch = []
    filled = 0
    for block in blocks:
        if batch and filled + block.end - block.start > size:
            yield batch
            batch, filled = [], 0
        batch.append(block)
        filled += block.end - block.start + 1
    if batch:
        yield batch


def _start[T](work: Callable[[Batch], T], batch: Batch) -> Future[T]:
    """The engine cannot be interrupted, so it runs in a thread that nothing has to wait for."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work(batch))
        except BaseException as error:  # a panic in polars is not an Exception
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def _finish[T](batch: Batch, future: Future[T]) -> tuple[Batch, T]:
    seconds = PATIENCE * (1 + sum(block.end - block.start for block in batch) / 20e6)
    try:
        return batch, future.result(seconds)
    except TimeoutError:
        raise QueryError(
            f"the pattern is too slow on {batch[0].source.name}: one part of it took over "
            f"{seconds:.0f} seconds; use a simpler pattern"
        ) from None
