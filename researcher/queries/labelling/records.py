"""The records that `classify` labels: lines, paragraphs, sections or a table's rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from researcher.errors import QueryError
from researcher.queries.common import scope
from researcher.queries.common.lines import start_of
from researcher.queries.common.wording import listed
from researcher.queries.finding import Row
from researcher.queries.reading.passages import innermost
from researcher.queries.sql import origin
from researcher.sources.source import Source
lazy from researcher.sources.tables import Table, why_no_table


@dataclass(frozen=True)
class Record:
    source: str
    place: Row  # its line, or its number in its table
    text: str  # empty for a row whose chosen column is
    group: str


@dataclass(frozen=True)
class Records:
    """They are read afresh for each pass, so that a large source is never held."""

    sources: Sequence[Source]
    unit: str
    column: str | None
    by: str | None
    within: str | None

    def __iter__(self) -> Iterator[Record]:
        for source in self.sources:
            yield from self._rows(source) if self.unit == "row" else self._texts(source)

    def at(self, positions: Sequence[int]) -> list[Record]:
        """Positions count the records that have text, from 0."""
        wanted = set(positions)
        filled = (record for record in self if record.text)
        return [record for at, record in enumerate(filled) if at in wanted]

    def where(self) -> str:
        if self.unit != "row":
            return scope.describe(scope.stretches(self.sources, self.within, None))
        names = [origin(source, self._table(source)) for source in self.sources]
        column = f"column “{self.column}” of " if self.column else ""
        return column + listed(names, 3) + (f", {self.within}" if self.within else "")

    def notes(self) -> list[str]:
        tables = [(s, self._table(s)) for s in self.sources if self.unit == "row"]
        return [f"{source.name}: {note}" for source, table in tables for note in table.notes][:10]

    def _texts(self, source: Source) -> Iterator[Record]:
        if self.column or self.by not in (None, "source", "section", "page"):
            raise QueryError(
                f"{self.unit}s have no column {self.column or self.by!r}: "
                "they can be grouped by section, page or source"
            )
        sections = source.outline().sections if self.by == "section" else []
        if self.by == "section" and not sections:
            raise QueryError(f"no sections were found in {source.name}")
        if self.by == "page":
            scope.pages_of(source)
        units = {"line": _lines, "paragraph": _paragraphs, "section": _sections}[self.unit]
        for span in scope.spans(source, self.within):
            for line, text in units(source, span):
                place = scope.place(source, line, sections)
                groups = {
                    "source": source.name,
                    "section": place.get("section", "(no section)"),
                    "page": f"page {place.get('page')}",
                }
                group = groups.get(self.by or "", "")
                if len(self.sources) > 1 and self.by in ("section", "page"):
                    group = f"{source.name}, {group}"
                yield Record(source.name, {"line": line}, text, group)

    def _table(self, source: Source) -> Table:
        """The sheet or list that `within` names, or the first with the column, or the main one."""
        if not source.tables:
            raise QueryError(why_no_table(source))
        tables = [table for table in source.tables if self._is_named(table)]
        if self.column and not tables:
            tables = [t for t in source.tables if _position(t, self.column) is not None]
        if len(tables) == 1 or source.tables[0].main or (self.column and not tables):
            return (tables or source.tables)[0]
        names = listed([table.name for table in source.tables])
        raise QueryError(f"{source.name} has several tables; choose one with within: {names}")

    def _is_named(self, table: Table) -> bool:
        name = (self.within or "").lower()
        return bool(table.name) and table.name.lower() in (name, name.removeprefix("sheet "))

    def _rows(self, source: Source) -> Iterator[Record]:
        table = self._table(source)
        column = _column(table, self.column) if self.column else None
        by_source = self.by == "source" and _position(table, "source") is None
        by = _column(table, self.by) if self.by and not by_source else None
        span = self._span(source, table)
        for number, (place, cells) in enumerate(table.rows(), 1):
            if span and not span.first <= place <= span.last:
                continue
            named = [
                f"{name}: {cell}" for name, cell in zip(table.columns, cells, strict=True) if cell
            ]
            text = cells[column] if column is not None else "; ".join(named)
            group = source.name if by_source else "" if by is None else cells[by] or "(empty)"
            yield Record(source.name, {"record": number, table.place: place}, text, group)

    def _span(self, source: Source, table: Table) -> scope.Span | None:
        if not self.within or self._is_named(table):
            return None
        span = scope.spans(source, self.within)[0]
        if table.place == "line":
            return span
        if (span.first, span.last) != (1, source.lines):
            raise QueryError(f"the rows of {source.name} have no lines; within can name a table")
        return None


def _position(table: Table, name: str) -> int | None:
    names = [column.lower() for column in table.columns]
    wanted = name.strip().strip('"').lower()
    return names.index(wanted) if wanted in names else None


def _column(table: Table, name: str) -> int:
    at = _position(table, name)
    if at is None:
        raise QueryError(
            f"there is no column {name!r}; the columns are {listed([*table.columns], 60)}"
        )
    return at


def _numbered(source: Source, span: scope.Span) -> Iterator[tuple[int, str]]:
    with source.text.open("rb") as stream:
        stream.seek(start_of(source, span.first))
        lines = islice(stream, max(0, span.last - span.first + 1))
        yield from enumerate((line.decode().strip() for line in lines), span.first)


def _lines(source: Source, span: scope.Span) -> Iterator[tuple[int, str]]:
    return (line for line in _numbered(source, span) if line[1])


def _paragraphs(source: Source, span: scope.Span) -> Iterator[tuple[int, str]]:
    for filled, group in groupby(_numbered(source, span), lambda line: bool(line[1])):
        if filled:
            numbers, texts = zip(*group, strict=True)
            yield numbers[0], "\n".join(texts)


def _sections(source: Source, span: scope.Span) -> Iterator[tuple[int, str]]:
    """The innermost ones: a book's chapters, not its parts."""
    sections = innermost(source, span)
    if not sections:
        raise QueryError(f"no sections were found in {source.name}; label paragraphs or lines")
    for section in sections:
        first, last = max(section.start, span.first), min(section.end, span.last)
        yield first, "\n".join(scope.read_lines(source, first, last)).strip()
