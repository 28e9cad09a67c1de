"""How long a source is."""

from collections.abc import Sequence
from typing import Annotated, Literal

lazy import polars as pl

from researcher.errors import QueryError
from researcher.queries.checks import check
from researcher.queries.common.bounds import Bound
from researcher.queries.common.fields import By, Having, Headings, Within
from researcher.queries.common.groups import Groups
from researcher.queries.common.scope import (
    WHOLE,
    Span,
    Stretch,
    describe,
    is_extracted,
    name_of,
    pages_of,
    stretches,
)
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Finding, Row
from researcher.queries.query import Option, Query
from researcher.queries.text import scan
from researcher.queries.text.pattern import Rule
from researcher.queries.text.words import WC_WORD
from researcher.sources.source import Source
lazy from researcher.queries.text.tally import Tally
lazy from researcher.sources.tables import Table, why_no_table

RULES = {
    "lines": "blank ones included",
    "words": "separated by white space",
    "characters": "spaces and line breaks included",
    "paragraphs": "separated by blank lines",
    "pages": "",
    "records": "any header aside",
    "bytes": "as it came",
}


class Size(Query):
    """Measure a source's length: in lines, words, characters, pages or another unit."""

    kind = "size"
    brief = "Measure length."

    unit: Annotated[
        Literal["lines", "words", "characters", "paragraphs", "pages", "records", "bytes", "width"],
        Option("What to count. The width is the longest line's length."),
    ] = "lines"
    by: By = None
    having: Having = None
    within: Within = None
    headings: Headings = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        scope = stretches(sources, self.within, self.headings)
        if self.having and not self.by:
            raise QueryError("having needs by: source, part, section, subsection or page")
        if self.unit == "width":
            return self._width(scope)
        groups = Groups(scope, self.by, self.headings) if self.by else None
        totals = self._totals(scope, groups)
        if groups and self.having:
            bound = Bound(self.having)
            held, among = groups.kept(totals, bound)
            size = f"{bound.words} {amount(bound.number, self.unit)}"
            terms = ", ".join(filter(None, [RULES[self.unit], describe(scope)]))
            says = f"{among} {'has' if len(held) == 1 else 'have'} {size} ({terms})"
            return self.found(value=len(held), rows=held, says=says)
        rows, extremes = groups.report(totals) if groups else ([], "")
        if self.unit == "records" and any(len(source.tables) > 1 for source in sources):
            rows, extremes = _tables(sources)
        return self.found(
            value=sum(totals),
            rows=rows,
            says=self._statement(scope, sum(totals)) + extremes,
            check=check.size(scope, self.unit),
        )

    def _width(self, scope: list[Stretch]) -> Finding:
        if self.by:
            raise QueryError("the width is no total, so it takes no by; use within")
        lengths = pl.col("text").str.split("\n").list.eval(pl.element().str.len_chars())
        width = max((found for _, found in scan.measure(scope, lengths.list.max())), default=0)
        says = f"The longest line has {amount(width, 'character')}"
        return self.found(value=width, says=f"{says} (no line break included, {describe(scope)})")

    def _totals(self, scope: list[Stretch], groups: Groups | None) -> list[int]:
        """One for each piece of the groups, or without any, for each stretch."""
        pieces = groups.pieces if groups else scope
        if self.unit == "lines":
            return [max(0, span.last - span.first + 1) for _, span in pieces]
        if self.unit == "pages":
            if self.by not in (None, "source", "page"):
                raise QueryError("sections share pages; measure the pages within one at a time")
            return [_pages(*piece) for piece in pieces]
        in_parts = self.by not in (None, "source") or any(s.label != WHOLE for _, s in scope)
        if self.unit == "records":
            if in_parts:
                raise QueryError("records are counted in whole tables; use sql for a part of one")
            return [_records(source) for source, _ in pieces]
        if self.unit == "bytes":
            if in_parts:
                raise QueryError("bytes are counted in whole files; measure a part in characters")
            return [source.original.stat().st_size for source, _ in pieces]
        if self.unit == "paragraphs":
            return _paragraphs(scope, groups)
        return _scanned(pieces, self.unit)

    def _statement(self, scope: list[Stretch], total: int) -> str:
        counted = amount(total, self.unit)
        source, span = scope[0]
        of_text = self.unit not in ("pages", "records", "bytes")
        extracted = of_text and any(is_extracted(s) for s, _ in scope)
        terms = ", ".join(filter(None, [RULES[self.unit], "extracted text" * extracted]))
        if len(scope) > 1:
            statement = f"{counted} in {name_of(scope)}"
        elif span.label == WHOLE:
            statement = f"{source.name} has {counted}"
        else:
            part = "its body" if span.label == "body" else span.label
            statement = f"{source.name} has {counted} in {part}"
        return f"{statement} ({terms})" if terms else statement


def _pages(source: Source, span: Span) -> int:
    """Those that the span touches."""
    pages = pages_of(source)
    if (span.first, span.last) == (1, source.lines):
        return len(pages)
    return sum(page.first <= span.last and page.last >= span.first for page in pages)


def _outermost(source: Source) -> list[Table]:
    """Lists nested in a record are parts of it, and no records of the file."""
    if not source.tables:
        raise QueryError(f"{why_no_table(source)}; it has {amount(source.lines, 'line')}")
    return [table for table in source.tables if table.main] or source.tables


def _records(source: Source) -> int:
    return sum(table.records for table in _outermost(source))


def _tables(sources: Sequence[Source]) -> tuple[list[Row], str]:
    rows: list[Row] = [
        {"label": f"{source.name}: " * (len(sources) > 1) + table.name, "value": table.records}
        for source in sources
        for table in source.tables
    ]
    each = listed([f"{row['value']:,} in {row['label']}" for row in rows], 8)
    return rows, f"; its {len(rows):,} tables have {each}"


def _paragraphs(scope: list[Stretch], groups: Groups | None) -> list[int]:
    """A paragraph that runs from one page into the next belongs to the one where it starts."""
    rule = Rule(r"\S", "paragraphs", regex=True)
    tally = Tally(scope, [rule])
    return groups.totals(tally.by_line(rule)) if groups else tally.totals(rule)


def _scanned(pieces: list[Stretch], unit: str) -> list[int]:
    text, totals = pl.col("text").str, [0] * len(pieces)
    each_block = text.count_matches(WC_WORD) if unit == "words" else text.len_chars()
    for block, count in scan.measure(pieces, each_block):
        line_break = unit == "characters" and block.end < block.source.size
        totals[block.stretch] += count + line_break
    return totals
