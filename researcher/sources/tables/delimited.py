"""A CSV or TSV file's table. Blocks of regular lines are split by polars, and the rest by rule."""

import unicodedata
from collections import deque
from collections.abc import Iterator
from io import StringIO
from pathlib import Path
from typing import TextIO

import polars as pl

from researcher.sources.source import Source
from researcher.sources.tables import grid
from researcher.sources.tables.batches import PLACE, Batch
from researcher.sources.tables.dialect import DECORATION, SEPARATORS, Dialect, Line, rows_of
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.opening import opened
from researcher.sources.tables.table import CELL_CHARACTERS, Record, Table

_USUAL = {",": ".,", ";": ""}  # semicolons come from the lands of the decimal comma
_BLOCK = 2**20  # characters
_WIDEST = 500  # cells in a regular line; its regex grows with them
_CONTROL = r"\x00\n\r\x1c-\x1f"  # polars and Python do not split or trim alike at these


def read(source: Source, dialect: Dialect, folder: Path) -> list[Table]:
    draft = Draft(folder / "1.csv", "", "line", _USUAL.get(dialect.separator, "."))
    with opened(source) as stream:
        grid.fill(draft, _unlabelled(_rows(stream, dialect, draft)))
    return [draft.finish(source.on_event)] if draft.names else []


def _rows(stream: TextIO, dialect: Dialect, draft: Draft) -> Iterator[Record | Batch]:
    last = 0  # the number of the last line that was read

    def beyond() -> Iterator[Line]:
        nonlocal last
        while line := stream.readline(CELL_CHARACTERS):
            last += 1
            yield last, line

    # The first block is short: it is read by rule, to find the header.
    while text := stream.read(_BLOCK if last else _BLOCK // 16) + stream.readline(CELL_CHARACTERS):
        first, last = last + 1, last + text.count("\n") + (not text.endswith("\n"))
        if draft.records and _is_regular(text, dialect, len(draft.names)):
            yield _batch(text, first, dialect, len(draft.names))
        else:
            yield from rows_of(deque(enumerate(StringIO(text), first)), beyond(), dialect)


def _unlabelled(rows: Iterator[Record | Batch]) -> Iterator[Record | Batch]:
    """In Zeek's logs a label, `#fields`, precedes the names, and other labels open comments."""
    labelled = False
    for row in rows:
        if isinstance(row, tuple) and row[1][:1] == ["#fields"]:
            labelled, row = True, (row[0], row[1][1:])
        elif labelled and isinstance(row, tuple) and row[1] and row[1][0].startswith("#"):
            row = row[0], [" ".join(row[1])]
        yield row


def _is_regular(text: str, dialect: Dialect, width: int) -> bool:
    """Whether each line is one row of the table's width, which any CSV reader would split alike."""
    if not (1 < width <= _WIDEST and dialect.width > 1 and dialect.separator in SEPARATORS):
        return False
    if len(text) >= CELL_CHARACTERS or not unicodedata.is_normalized("NFC", text):
        return False
    separator, quote = (rf"\x{ord(mark):02x}" for mark in (dialect.separator, dialect.quote))
    quoted = f"{quote}(?:[^{quote}{_CONTROL}]|{quote}{quote})*{quote}"
    cell = f"(?:{quoted}|[^{separator}{quote}{_CONTROL}]*)"
    lines = rf"\A(?:{cell}(?:{separator}{cell}){{{width - 1}}}\n)*\z"
    block = pl.Series([text]).str
    return (
        block.contains(lines)[0] and not block.contains(rf"(?m)^\s*(?:{DECORATION.pattern})\s*$")[0]
    )


def _batch(text: str, first: int, dialect: Dialect, width: int) -> Batch:
    header = dialect.separator.join(map(str, range(width)))
    cells = pl.read_csv(
        f"{header}\n{text}".encode(),
        separator=dialect.separator,
        quote_char=dialect.quote,
        infer_schema=False,
    )
    return cells.select(
        pl.int_range(first, first + cells.height).alias(PLACE),
        pl.all().str.strip_chars().fill_null(""),
    )
