"""Which rows of a sheet or a CSV file are the header, the records, and neither."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice

import polars as pl

from researcher.sources.tables.batches import Batch, records_of
from researcher.sources.tables.cells import missing, number, typed
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.header import SAMPLE, filled, names_of, split_head
from researcher.sources.tables.table import NotATable, Record, shown

_FOOTER = 20  # rows at the end that may be totals or footnotes
_TOTAL = re.compile(
    r"(?i)(?:grand |sub-? ?)?(?:totals?|totale|totaal|sum|summe|gesamt\w*|итого|合计|总计|合計)"
    r"(?: \w+)?:?"
)
_FOOTNOTE = re.compile(r"(?i)[#*©]+ ?\D|(?:sources?|notes?|quelle)\b.*:|\(\d+ rows?\b")


def fill(draft: Draft, rows: Iterator[Record | Batch]) -> None:
    """Give the draft its names and records, and a note for every row that is left out.

    Once the draft has records, rows of its width may come a batch at a time.
    """
    sample = list(islice((row for row in rows if isinstance(row, tuple) and any(row[1])), SAMPLE))
    if not sample:
        return
    aside: dict[str, list[Record]] = defaultdict(list)
    header, start = split_head([cells for _, cells in sample], [place for place, _ in sample])
    if header is None:
        draft.notes.append("it has no header row, so the columns are named column1, column2…")
        draft.names = [""] * max(len(cells) for _, cells in sample)
    else:
        draft.names = names_of(sample[header][1], sample[header - 1][1] if header else [])
    for at, row in enumerate(sample[:start]):
        if at != header:
            aside["a title" if header is None or at < header else "units"].append(row)
    named = None if header is None else sample[header][1]
    _add_records(draft, chain(sample[start:], rows), named, aside)
    for what, left in aside.items():
        more = f" and {len(left) - 1:,} more" if len(left) > 1 else ""
        draft.notes.append(f"left out as {what}: {_row(draft, left[0])}{more}")


def _add_records(
    draft: Draft,
    rows: Iterator[Record | Batch],
    header: list[str] | None,
    aside: dict[str, list[Record]],
) -> None:
    width = len(draft.names)
    last: list[Record] = []
    needed = max((at + 1 for at, name in enumerate(draft.names) if name), default=width)
    short, totals = _Odd("too few cells, read as NULL"), _Odd("may be a total, and is counted")

    def add(row: Record) -> None:
        place, cells = row
        if len(cells) < needed:
            short.see(row)
        if _TOTAL.fullmatch(cells[0]):
            totals.see(row)
        draft.add(place, cells[:width])

    for row in _sifted(rows, header):
        if not isinstance(row, tuple):
            while last:
                add(last.pop(0))
            draft.add_batch(row)
        elif (cells := row[1]) == header and width > 1:
            aside["a repeated header"].append(row)
        elif width > 1 and len(cells) == 1 and cells[0].startswith("#"):
            aside["a comment"].append(row)
        elif len(cells) > width and any(cells[width:]):
            raise NotATable(
                f"{_row(draft, row)} has {len(cells):,} cells, where the table has {width:,} "
                "columns; a cell that holds the separator needs quotes"
            )
        else:
            last.append(row)
            if len(last) > _FOOTER:
                add(last.pop(0))
    while len(last) > 1 and width > 1 and _is_footnote(last):
        aside["a footnote"].insert(0, last.pop())
    while len(last) > 1 and _is_total(draft, last):
        aside["a total"].insert(0, last.pop())
    for row in last:
        add(row)
    draft.notes += [odd.note(draft) for odd in (short, totals) if odd.count]


def _sifted(rows: Iterable[Record | Batch], header: list[str] | None) -> Iterator[Record | Batch]:
    """Without empty rows. What stays in a batch is surely records; the rest comes row by row."""
    for row in rows:
        if isinstance(row, tuple):
            yield from [row] if any(row[1]) else ()
        elif row.height > _FOOTER and _only_records(row, header):
            yield row.head(-_FOOTER)
            yield from records_of(row.tail(_FOOTER))
        else:
            yield from _sifted(records_of(row), header)


def _only_records(batch: Batch, header: list[str] | None) -> bool:
    first = batch["0"]
    openings = first.filter(first.str.contains(f"^(?:{_TOTAL.pattern})")).unique()
    if any(map(_TOTAL.fullmatch, openings)):
        return False
    odd = [[""] * (batch.width - 1), *([header] if header else [])]
    return not any(
        (first == row[0]).any()
        and batch.filter(pl.col(str(at)) == cell for at, cell in enumerate(row)).height
        for row in odd
    )


class _Odd:
    """Records that are kept, though the reader should know of them."""

    def __init__(self, what: str) -> None:
        self.what, self.count = what, 0

    def see(self, row: Record) -> None:
        self.count += 1
        if self.count == 1:
            self.first = row

    def note(self, draft: Draft) -> str:
        more = f" and {self.count - 1:,} more" if self.count > 1 else ""
        return f"{self.what}: {_row(draft, self.first)}{more}"


def _is_footnote(last: list[Record]) -> bool:
    """A sentence alone in its row, marked as a note or set off from the table by an empty row."""
    for (above, _), (place, cells) in zip(last[-2::-1], last[::-1], strict=False):
        text = next(filter(None, cells))
        if filled(cells) > 1 or " " not in text:
            return False
        if _FOOTNOTE.match(text) or (place > above + 1 and len(text.split()) > 3):
            return True
    return False


def _is_total(draft: Draft, last: list[Record]) -> bool:
    """Total is also a company: the row must lack what records have, or hold a column's sum."""
    cells, before = last[-1][1], last[-2][1]
    label, *figures = filter(None, cells)
    if not (_TOTAL.fullmatch(label) and figures and all(typed(f) or missing(f) for f in figures)):
        return False
    if any(
        above and not cell and not typed(above) for cell, above in zip(cells, before, strict=False)
    ):
        return True
    for at, cell in enumerate(cells):
        for mark in ".,":
            if total := number(cell, mark):
                saved = chain.from_iterable(batch[str(at)] for batch in draft.batches())
                waiting = (row[at] for _, row in last[:-1] if at < len(row))
                added = math.fsum(float(number(v, mark) or 0) for v in chain(saved, waiting))
                if math.isclose(added, float(total), rel_tol=1e-3):
                    return True
    return False


def _row(draft: Draft, row: Record) -> str:
    return f"{draft.place} {row[0]:,} ({shown(', '.join(filter(None, row[1])))})"
