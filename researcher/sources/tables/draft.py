"""A table being built. Records wait on disk, a batch at a time, until their types are known."""

import csv
import marshal
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TextIO

import polars as pl

from researcher.events import STEP, Listener, progress
from researcher.sources.tables import batches
from researcher.sources.tables.batches import PLACE, SHORT, Batch
from researcher.sources.tables.columns import READERS, Column
from researcher.sources.tables.table import COLUMNS, NotATable, Record, Table, unique

_BATCH = 2**20  # characters
_SMALL = 2**13  # characters, below which the calls of polars cost more than they save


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

    def add_batch(self, batch: Batch) -> None:
        self.records += batch.height
        before = [batches.batch_of(self._waiting)] if self._waiting else []
        self._stage(pl.concat([*before, batch], how="diagonal").fill_null(""))

    def _flush(self) -> None:
        if len(self.names) > COLUMNS:
            raise NotATable(f"it has more than the limit of {COLUMNS:,} columns")
        if self._waiting:
            self._stage(batches.batch_of(self._waiting))

    def _stage(self, batch: Batch) -> None:
        with self._staged.open("ab") as stream:
            marshal.dump(batch.write_ipc(None, compression="lz4").getvalue(), stream)
        self._waiting, self._size, self._batches = [], 0, self._batches + 1

    def batches(self) -> Iterator[Batch]:
        """The records so far."""
        self._flush()
        if self._batches:
            with self._staged.open("rb") as stream:
                for _ in range(self._batches):
                    batch = pl.read_ipc(marshal.load(stream))
                    absent = range(batch.width - 1, len(self.names))
                    empty = pl.Series([""]).new_from_index(0, batch.height)
                    yield batch.hstack([empty.alias(str(at)) for at in absent])

    def _told(self, on_event: Listener, text: str) -> Iterator[Batch]:
        """The batches, under a bar. Each is about a megabyte of the source."""
        self._flush()
        with progress(on_event, text, self._batches * STEP) as advance:
            for batch in self.batches():
                yield batch
                advance(STEP)

    def finish(self, on_event: Listener, main: bool = True, numbered: str | None = None) -> Table:
        """`numbered` names a last column that holds each record's place."""
        small = not self._batches and self._size < _SMALL and len(self.names) <= COLUMNS
        with self.path.open("w", encoding="utf-8", newline="") as stream:
            if small:
                columns = self._save_by_cell(stream, bool(numbered))
            else:
                columns = self._save_by_batch(stream, bool(numbered), on_event)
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

    def _save_by_batch(
        self, stream: TextIO, numbered: bool, listener: Listener
    ) -> dict[int, Column]:
        unread = self._columns()
        told = self._told(listener, "Finding the columns' types")
        columns = self._typed(unread, {at for batch in told for at in _see(batch, unread)})
        for batch in self._told(listener, "Saving a table"):
            places = batch[PLACE]
            stream.write(batches.as_csv([places, *_clean(batch, columns), *[places] * numbered]))
        return columns

    def _save_by_cell(self, stream: TextIO, numbered: bool) -> dict[int, Column]:
        unread = self._columns()
        places, cells = batches.columns_of(self._waiting)
        cells += [[""] * len(places)] * (len(unread) - len(cells))
        for column, values in zip(unread, cells, strict=True):
            _see_cells(places, values, column)
        columns = self._typed(unread, {at for at, values in enumerate(cells) if any(values)})
        clean = (
            map(READERS[way], cells[at]) if (way := column.cleaning()) else cells[at]
            for at, column in columns.items()
        )
        csv.writer(stream).writerows(zip(places, *clean, *[places] * numbered, strict=True))
        return columns

    def _columns(self) -> list[Column]:
        taken: set[str] = set()
        composed = (unicodedata.normalize("NFC", name) for name in self.names)
        names = (" ".join(name.split()) or f"column{n}" for n, name in enumerate(composed, 1))
        columns = [Column(unique(name, taken), self.place) for name in names]
        for at in self.native:
            columns[at].rule_out("comma")
        for at in self.types:
            columns[at].rule_out()
        return columns

    def _typed(self, columns: list[Column], filled: set[int]) -> dict[int, Column]:
        """By position. A column with neither a name nor a value is no column."""
        kept = filled | {at for at, name in enumerate(self.names) if name}
        fitting = (column.fitting() for at, column in enumerate(columns) if at not in self.native)
        proven = {ways[0] for ways in fitting if len(ways) == 1}
        for column in columns:
            column.decide(proven, self.usual)
        return {at: columns[at] for at in sorted(kept - self.hidden)}


def _see_cells(places: list[int], values: Sequence[str], column: Column) -> None:
    counts = Counter(filter(None, values))
    first = dict(zip(values[::-1], places[::-1], strict=True))
    column.see_spellings(value for value in counts if len(value) < SHORT)
    if column.undecided:
        column.see((value, first[value], count) for value, count in counts.items())


def _see(batch: Batch, columns: list[Column]) -> set[int]:
    """Show each column what it still needs of a batch, and tell which of those have a value."""
    undecided = [at for at, column in enumerate(columns) if column.undecided]
    few = [at for at, column in enumerate(columns) if column.has_few_spellings]
    if not (undecided or few):
        return set()
    cells = batches.distinct(batch, sorted({*undecided, *few}))
    for at, values in batches.spellings(cells, few):
        columns[at].see_spellings(values)
    for at, found in groupby(batches.unlike(cells, undecided), lambda cell: cell[0]):
        columns[at].see(cell[1:] for cell in found)
    return set(cells["at"].unique())


def _clean(batch: Batch, columns: dict[int, Column]) -> list[pl.Series]:
    by_way = defaultdict(list)
    for at, column in columns.items():
        if way := column.cleaning():
            by_way[way].append(at)
    clean = {column.name: column for column in batch.iter_columns()}
    for way, positions in by_way.items():
        clean |= {c.name: c for c in batches.cleaned(batch, positions, way, READERS[way])}
    return [clean[str(at)] for at in columns]
