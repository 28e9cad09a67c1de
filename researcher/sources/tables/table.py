"""A table, saved beside its source in one clean spelling."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

CELL_CHARACTERS = 2**24
COLUMNS = 20_000
TABLES = 500
NESTING = 100
TOO_DEEP = f"its JSON is nested deeper than the limit of {NESTING}"

Record = tuple[int, list[str]]  # where it stands in the source, and its cells


class NotATable(Exception):
    """The source looks like a table, and cannot be read as one without losing or guessing."""


@dataclass(frozen=True)
class Table:
    name: str  # of the sheet or the JSON list; empty where the file gives none
    columns: dict[str, str]  # each name with its DuckDB type
    records: int
    path: Path  # CSV with no header: a record's place, then its cells; an empty cell is NULL
    place: str = "line"  # what the places count: line, row or record
    main: bool = True  # it is what "the table" means in its source
    notes: list[str] = field(default_factory=list)  # rows that were left out, and why
    remarks: dict[str, str] = field(default_factory=dict)  # for whoever uses that column
    doubtful: list[str] = field(default_factory=list)  # columns left as text: see their remarks
    nulls: bool = True  # an empty cell is NULL, and not an empty text

    def rows(self) -> Iterator[Record]:
        csv.field_size_limit(CELL_CHARACTERS)
        with self.path.open(encoding="utf-8", newline="") as stream:
            for place, *cells in csv.reader(stream):
                yield int(place), cells


def unique(name: str, taken: set[str]) -> str:
    """A name that is not yet taken, and now is. SQL ignores letter case, so this does too."""
    free, number = name, 1
    while free.lower() in taken:
        number += 1
        free = f"{name}_{number}"
    taken.add(free.lower())
    return free


def shown(text: str, most: int = 40) -> str:
    """A cell as a message quotes it."""
    text = re.sub(r"\s+", " ", text[: most + 1])
    return f"“{text}”" if len(text) <= most else f"“{text[:most]}…”"
