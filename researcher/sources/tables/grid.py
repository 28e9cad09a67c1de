"""Which rows of a sheet or a CSV file are the header, the records, and neither."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from researcher.sources.tables.cells import missing, number, typed
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.table import NotATable, Record, shown

SAMPLE = 100
_FOOTER = 20  # rows at the end that may be totals or footnotes
_TOTAL = re.compile(
    r"(?i)(?:grand |sub-? ?)?(?:totals?|totale|totaal|sum|summe|gesamt\w*|итого|合计|总计|合計)"
    r"(?: \w+)?:?"
)
_FOOTNOTE = re.compile(r"(?i)[#*©]+ ?\D|(?:sources?|notes?|quelle)\b.*:|\(\d+ rows?\b")


def fill(draft: Draft, rows: Iterator[Record]) -> None:
    """Give the draft its names and records, and a note for every row that is left out."""
    rows = (row for row in rows if any(row[1]))
    sample = list(islice(rows, SAMPLE))
    if not sample:
        return
    aside: dict[str, list[Record]] = defaultdict(list)
    header, start = split_head([cells for _, cells in sample], [place for place, _ in sample])
    if header is None:
        draft.notes.append("it has no header row, so the columns are named column1, column2…")
        draft.names = [""] * max(len(cells) for _, cells in sample)
    else:
        draft.names = _names(sample[header][1], sample[header - 1][1] if header else [])
    for at, row in enumerate(sample[:start]):
        if at != header:
            aside["a title" if header is None or at < header else "units"].append(row)
    named = None if header is None else sample[header][1]
    _add_records(draft, chain(sample[start:], rows), named, aside)
    for what, left in aside.items():
        more = f" and {len(left) - 1:,} more" if len(left) > 1 else ""
        draft.notes.append(f"left out as {what}: {_row(draft, left[0])}{more}")


def split_head(rows: list[list[str]], places: list[int]) -> tuple[int | None, int]:
    """The index of the header, if there is one, and that of the first record."""
    kinds, width = typed_columns(rows), max(map(_filled, rows))
    for at, row in islice(enumerate(rows), _after_details(rows, places, kinds), None):
        rest = rows[at + 1 :]
        unnamed_index = not row[0] and all(row[1:])
        if _filled(row) + unnamed_index < 0.7 * width or _comment(row, rest):
            continue
        names = _distinct(row) + unnamed_index
        if _is_record(row, rest, kinds):
            above = [n for n in range(at) if _filled(rows[n]) > 1 and not any(map(typed, rows[n]))]
            if not above:
                return None, next(n for n in range(at + 1) if n == at or _filled(rows[n]) > 1)
            at = max(above, key=lambda n: (_filled(rows[n]), n))
        elif len(rest) > 1 and _all_names(rest[0], kinds) and _distinct(rest[0]) > names:
            continue  # these are group names, over the columns' own
        return at, at + 1 + (len(rows) > at + 2 and _is_units(rows[at + 1], kinds))
    return 0, 1


def _after_details(rows: list[list[str]], places: list[int], kinds: set[int]) -> int:
    """Where a header follows pairs such as `Report,Sales` and an empty row; else 0."""
    for at in range(1, min(len(rows) - 1, 12)):
        if _filled(rows[at - 1]) > 2 or rows[at] == rows[0]:
            break
        if places[at] > places[at - 1] + 1 and _all_names(rows[at], kinds):
            return at
    return 0


def typed_columns(rows: list[list[str]]) -> set[int]:
    """The columns that hold numbers or dates, judged well below the header."""
    votes: dict[int, int] = defaultdict(int)
    for row in rows[len(rows) // 2 :][-12:]:
        for at, cell in enumerate(row):
            if cell and not missing(cell):
                votes[at] += 1 if typed(cell) else -1
    return {at for at, vote in votes.items() if vote > 0}


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _distinct(row: list[str]) -> int:
    return len(set(row) - {""})


def _comment(row: list[str], rest: list[list[str]]) -> bool:
    """`# Source: X, Y` and `Exported:,2024-01-31` can be as wide as a narrow table."""
    if not rest:
        return False
    detail = row[0].endswith(":") and not all(cell.endswith(":") for cell in row if cell)
    return (detail and _filled(row) == 2) or (row[0].startswith("#") and ": " in row[0])


def _is_record(row: list[str], rest: list[list[str]], kinds: set[int]) -> bool:
    telling = [(at, row[at]) for at in sorted(kinds) if at < len(row) and row[at]]
    if not rest:
        return bool(telling)
    if not telling:
        below = [other for other in rest if other != row]
        return any(
            sum(other[at : at + 1] == [cell] for other in below) > max(2, len(below) // 20)
            for at, cell in enumerate(row)
            if cell
        )
    if not all(typed(cell) or missing(cell) for _, cell in telling):
        return sum(typed(cell) for _, cell in telling) > len(telling) / 2 and not _years(row, rest)
    return not _years(row, rest)


def _years(row: list[str], rest: list[list[str]]) -> bool:
    """Years and dates name columns, where the cells under them are something else."""
    year = re.compile(r"(?:19|20)\d\d(?:-\d\d-\d\d)?|\d\d?/\d\d?/\d{2,4}")
    dated = [at for at, cell in enumerate(row) if year.fullmatch(cell)]
    under = [other[at] for other in rest for at in dated if at < len(other) and other[at]]
    mostly = len(dated) > sum(map(typed, row)) / 2 and (len(dated) > 1 or len(row) == 2)
    return mostly and sum(bool(year.fullmatch(cell)) for cell in under) < len(under) / 4


def _all_names(row: list[str], kinds: set[int]) -> bool:
    """Whether the row has a word in every column of numbers or dates."""
    cells = [row[at] if at < len(row) else "" for at in kinds]
    return bool(cells) and all(cell and not missing(cell) and not typed(cell) for cell in cells)


def _is_units(row: list[str], kinds: set[int]) -> bool:
    """Short words under the names of numeric columns, and nothing under the others."""
    cells = {at: cell for at, cell in enumerate(row) if cell and not missing(cell)}
    return bool(cells.keys() & kinds) and all(
        len(cell) < 20
        and not typed(cell)
        and not re.search(r"\d\d", cell)
        and (at in kinds or cell[0] in "([" or cell.lower() in ("unit", "units"))
        for at, cell in cells.items()
    )


def _names(header: list[str], above: list[str]) -> list[str]:
    """Group names in the row above tell apart the columns that share a name or have none."""
    names, group = [], ""
    groups = above if _filled(above) > 1 else []
    for at, name in enumerate(header):
        own = groups[at] if at < len(groups) else ""
        group = own or group
        names.append(f"{group} {name}".strip() if name and header.count(name) > 1 else name or own)
    return names


def _add_records(
    draft: Draft, rows: Iterator[Record], header: list[str] | None, aside: dict[str, list[Record]]
) -> None:
    width, last = len(draft.names), []
    needed = max((at + 1 for at, name in enumerate(draft.names) if name), default=width)
    short, totals = _Odd("too few cells, read as NULL"), _Odd("may be a total, and is counted")

    def add(row: Record) -> None:
        place, cells = row
        if len(cells) < needed:
            short.see(row)
        if _TOTAL.fullmatch(cells[0]):
            totals.see(row)
        draft.add(place, cells[:width])

    for row in rows:
        cells = row[1]
        if cells == header and width > 1:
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
        if _filled(cells) > 1 or " " not in text:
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
                saved = chain.from_iterable(batch[at] for _, batch in draft.batches())
                waiting = (row[at] for _, row in last[:-1] if at < len(row))
                added = math.fsum(float(number(v, mark) or 0) for v in chain(saved, waiting))
                if math.isclose(added, float(total), rel_tol=1e-3):
                    return True
    return False


def _row(draft: Draft, row: Record) -> str:
    return f"{draft.place} {row[0]:,} ({shown(', '.join(filter(None, row[1])))})"
