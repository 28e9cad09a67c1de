"""A table being built. Records wait on disk, a batch at a time, until their types are known."""

import csv
import marshal
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from researcher.sources.tables.columns import Column
from researcher.sources.tables.table import COLUMNS, NotATable, Record, Table, unique

_BATCH = 2**20  # characters


class Draft:
    """`usual` has the marks that the format lets us read as English does, in 1.234 and 1,234."""

    def __init__(self, path: Path, name: str, place: str, usual: str = ".") -> None:
        self.path, self.name, self.place, self.usual = path, name, place, usual
        self.names: list[str] = []  # may grow as records come; empty where a column has none
        self.notes: list[str] = []
        self.native: set[int] = set()  # columns with real numbers, whose point is a decimal mark
        self.types: dict[int, str] = {}  # columns whose type the format tells
        self.hidden: set[int] = set()
        self.records = 0
        self._waiting: list[Record] = []
        self._size = 0
        self._batches = 0
        self._staged = path.with_suffix(".staged")

    def add(self, place: int, cells: list[str]) -> None:
        self._waiting.append((place, cells))
        self.records += 1
        self._size += len("".join(cells)) + 4 * len(self.names) + 8
        if self._size > _BATCH:
            self._flush()

    def _flush(self) -> None:
        if len(self.names) > COLUMNS:
            raise NotATable(f"it has more than the limit of {COLUMNS:,} columns")
        if self._waiting:
            places, rows = zip(*self._waiting, strict=True)
            columns = [_composed(column) for column in zip_longest(*rows, fillvalue="")]
            batch = marshal.dumps((places, columns))
            with self._staged.open("ab") as stream:
                marshal.dump(batch, stream)
            self._waiting, self._size, self._batches = [], 0, self._batches + 1

    def batches(self) -> Iterator[tuple[Sequence[int], list[Sequence[str]]]]:
        """The places and the columns of the records so far."""
        self._flush()
        if self._batches:
            with self._staged.open("rb") as stream:
                for _ in range(self._batches):
                    places, columns = marshal.loads(marshal.load(stream))
                    absent = [("",) * len(places)] * (len(self.names) - len(columns))
                    yield places, columns + absent

    def finish(self, main: bool = True, numbered: str | None = None) -> Table:
        """`numbered` names a last column that holds each record's place."""
        columns = self._typed_columns()
        with self.path.open("w", encoding="utf-8", errors="replace", newline="") as stream:
            writer = csv.writer(stream, lineterminator="\r\n")
            for places, batch in self.batches():
                clean = [column.clean(batch[at]) for at, column in columns.items()]
                writer.writerows(zip(places, *clean, *[places] * bool(numbered), strict=True))
        self._staged.unlink(missing_ok=True)
        types = {c.name: self.types.get(at, c.type) for at, c in columns.items()}
        if numbered:
            types[unique(numbered, {name.lower() for name in types})] = "BIGINT"
        remarks = {c.name: "; ".join(c.remarks) for c in columns.values() if c.remarks}
        doubtful = [c.name for c in columns.values() if c.doubtful]
        return Table(
            self.name,
            types,
            self.records,
            self.path,
            self.place,
            main,
            self.notes,
            remarks,
            doubtful,
        )

    def _typed_columns(self) -> dict[int, Column]:
        """By position. A column with neither a name nor a value is no column."""
        taken: set[str] = set()
        names = (" ".join(name.split()) or f"column{n}" for n, name in enumerate(self.names, 1))
        columns = [Column(unique(name, taken), self.place) for name in _composed(list(names))]
        for at in self.native:
            columns[at].rule_out("comma")
        for at in self.types:
            columns[at].rule_out()
        kept = {at for at, name in enumerate(self.names) if name}
        for places, batch in self.batches():
            for at, values in enumerate(batch):
                if any(values):
                    kept.add(at)
                    columns[at].see(places, values)
        fitting = (column.fitting() for at, column in enumerate(columns) if at not in self.native)
        proven = {ways[0] for ways in fitting if len(ways) == 1}
        for column in columns:
            column.decide(proven, self.usual)
        return {at: columns[at] for at in sorted(kept - self.hidden)}


def _composed(values: Sequence[str]) -> Sequence[str]:
    if unicodedata.is_normalized("NFC", "\n".join(values)):
        return values
    return [unicodedata.normalize("NFC", value) for value in values]
