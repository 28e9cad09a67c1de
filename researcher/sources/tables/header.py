"""Which of a table's first rows is its header, and what it names the columns."""

import re
from collections import defaultdict
from itertools import islice

from researcher.sources.tables.cells import missing, typed

SAMPLE = 100  # rows that are judged


def split_head(rows: list[list[str]], places: list[int]) -> tuple[int | None, int]:
    """The index of the header, if there is one, and that of the first record."""
    kinds, width = typed_columns(rows), max(map(filled, rows))
    for at, row in islice(enumerate(rows), _after_details(rows, places, kinds), None):
        rest = rows[at + 1 :]
        unnamed_index = not row[0] and all(row[1:])
        if filled(row) + unnamed_index < 0.7 * width or _comment(row, rest):
            continue
        names = _distinct(row) + unnamed_index
        if _is_record(row, rest, kinds):
            above = [n for n in range(at) if filled(rows[n]) > 1 and not any(map(typed, rows[n]))]
            if not above:
                return None, next(n for n in range(at + 1) if n == at or filled(rows[n]) > 1)
            at = max(above, key=lambda n: (filled(rows[n]), n))
        elif len(rest) > 1 and _all_names(rest[0], kinds) and _distinct(rest[0]) > names:
            continue  # these are group names, over the columns' own
        return at, at + 1 + (len(rows) > at + 2 and _is_units(rows[at + 1], kinds))
    return 0, 1


def _after_details(rows: list[list[str]], places: list[int], kinds: set[int]) -> int:
    """Where a header follows pairs such as `Report,Sales` and an empty row; else 0."""
    for at in range(1, min(len(rows) - 1, 12)):
        if filled(rows[at - 1]) > 2 or rows[at] == rows[0]:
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


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _distinct(row: list[str]) -> int:
    return len(set(row) - {""})


def _comment(row: list[str], rest: list[list[str]]) -> bool:
    """`# Source: X, Y` and `Exported:,2024-01-31` can be as wide as a narrow table."""
    if not rest:
        return False
    detail = row[0].endswith(":") and not all(cell.endswith(":") for cell in row if cell)
    return (detail and filled(row) == 2) or (row[0].startswith("#") and ": " in row[0])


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


def names_of(header: list[str], above: list[str]) -> list[str]:
    """Group names in the row above tell apart the columns that share a name or have none."""
    names, group = [], ""
    groups = above if filled(above) > 1 else []
    for at, name in enumerate(header):
        own = groups[at] if at < len(groups) else ""
        group = own or group
        names.append(f"{group} {name}".strip() if name and header.count(name) > 1 else name or own)
    return names
