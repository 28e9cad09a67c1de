"""What all evidence has, and the two kinds that need no matching."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from researcher.queries.common.groups import Groups
from researcher.queries.common.lines import extent, start_of, text_of
from researcher.queries.common.scope import Stretch, stretches
from researcher.queries.finding import Finding, Row
from researcher.sources.source import Source

Mark = tuple[int, int]  # the bytes to highlight
Target = dict[str, int]  # {"index"} of a place, from 0, or {"source", "line"}


@dataclass(frozen=True)
class Place:
    source: int
    line: int
    last: int
    offset: int  # the byte at which its mark starts


class Evidence:
    """`total` places, in order. With none, the sources can still be read."""

    noun = "passage"
    total = 0
    note = ""

    def __init__(self, says: str, sources: list[Source], headings: str | None) -> None:
        self.says, self.sources, self.headings = says, sources, headings

    def places(self, indexes: Iterable[int]) -> Iterator[Place]:
        """The places at some rising indexes."""
        return iter(())

    def marks(self, source: int, start: int, end: int) -> tuple[list[Mark], set[int]]:
        """What to highlight between two bytes, in order, and which lines there were counted."""
        return [], set()

    def opening(self) -> Target:
        return {"index": 0}

    def rows(self) -> list[Target]:
        """Where each of the finding's rows leads."""
        return []

    def plots(self) -> list[dict[str, Any]]:
        return []

    @cached_property
    def overview(self) -> dict[str, Any]:
        told = {"says": self.says, "note": self.note, "noun": self.noun, "total": self.total}
        return told | {"opening": self.opening(), "rows": self.rows(), "plots": self.plots()}

    def start_of(self, stretch: Stretch) -> Target:
        return {"source": self._numbers[stretch[0].name], "line": stretch[1].first}

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {source.name: number for number, source in enumerate(self.sources)}


class Scope(Evidence):
    """For a figure that is measured over all of a text or table."""

    note = "This was measured over the text or table as a whole, so no line is marked."

    def __init__(self, finding: Finding, sources: list[Source]) -> None:
        super().__init__(finding.says, sources, finding.query.get("headings"))
        self.finding = finding
        self.scope = stretches(sources, finding.query.get("within"), self.headings)

    def opening(self) -> Target:
        return self.start_of(self.scope[0])

    def rows(self) -> list[Target]:
        query = self.finding.query
        if query["kind"] != "size" or not query.get("by") or query.get("unit") == "records":
            return []
        pieces = Groups(self.scope, query["by"], self.headings).pieces
        return [
            self.start_of(pieces[at])
            for at in row_pieces(self.finding.rows, pieces, [1] * len(pieces))
        ]


class Passages(Evidence):
    """For a finding whose rows are places: passages, headings, or quoted lines."""

    def __init__(self, finding: Finding, sources: list[Source]) -> None:
        super().__init__(finding.says, sources, finding.query.get("headings"))
        self.kind, self._rows = finding.query["kind"], finding.rows
        if self.kind == "quote":
            self._found = [self._find({"line": self._rows[0]["line"]}, self._rows[-1]["line"])]
        elif self.kind == "outline":
            self.noun = "heading"
            self._found = [self._find({"line": row["line"]}, row["line"]) for row in self._rows]
        else:
            self._found = [self._find(row, row["end"]) for row in self._rows]
        self.total = len(self._found)

    def places(self, indexes: Iterable[int]) -> Iterator[Place]:
        return (self._found[index][0] for index in indexes)

    def marks(self, source: int, start: int, end: int) -> tuple[list[Mark], set[int]]:
        near = (mark for place, mark in self._found if place.source == source)
        return sorted({mark for mark in near if mark[0] < end and mark[1] > start}), set()

    def rows(self) -> list[Target]:
        if self.kind == "quote":
            return [{"source": 0, "line": row["line"]} for row in self._rows]
        return [{"index": index} for index in range(self.total)]

    def _find(self, row: Row, last: int) -> tuple[Place, Mark]:
        """A passage may be a small part of a long line."""
        number = self._numbers.get(row.get("source", ""), 0)
        source, words = self.sources[number], row.get("text", "").encode()
        start, end = extent(source, row["line"], last)
        if words and (at := text_of(source).find(words, start, start_of(source, last + 1))) >= 0:
            start, end = at, at + len(words)
        return Place(number, row["line"], last, start), (start, end)


def row_pieces(rows: Sequence[Row], pieces: list[Stretch], totals: list[int]) -> list[int]:
    """The piece at which each row starts. A last row gathers what lies outside the named ones."""
    named = {span.label: at for at, (_, span) in enumerate(pieces)}
    outside = next((at for at, (_, s) in enumerate(pieces) if totals[at] and not s.label), 0)
    return [named.get(row["label"], outside) for row in rows]
