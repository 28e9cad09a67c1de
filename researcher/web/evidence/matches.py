"""The matches that `count` or `locate` counted, from the same tally and the same regexes."""

import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, chain, groupby
from typing import Any

import polars as pl

from researcher.queries.common.groups import Groups
from researcher.queries.common.lines import extent, line_at, start_of, text_of
from researcher.queries.common.sections import main_sections
from researcher.queries.count import Count
from researcher.queries.finding import Row
from researcher.queries.locate import Locate
from researcher.queries.text.engine import Hit
from researcher.queries.text.matching import Matching, alternatives, terms, total_statement
from researcher.queries.text.pattern import Rule
from researcher.sources.source import Source
from researcher.web.evidence.places import Evidence, Mark, Place, Target, row_pieces
from researcher.web.evidence.window import edge

BINS = 240
PLOTS = 6
MARGIN = 4000  # bytes read around a window, for a match or a paragraph that runs over its edge


class Matches(Evidence):
    def __init__(
        self, query: Matching, sources: list[Source], rule: Rule, rows: Sequence[Row] = ()
    ) -> None:
        """`rows` are those of the finding's breakdown."""
        self._rows = rows
        self.query, self.rule, self.tally = query, rule, query.tally(sources)
        self.total = self.tally.total(rule)
        self.noun = "match" if rule.unit == "occurrences" else rule.unit.removesuffix("s")
        self._own = rule == query.rule()
        how = f" {terms(self.tally)}" if self._own else alternatives(query.rule())[rule]
        # One for each stretch, so that a hit's `stretch` numbers its source.
        measured = [source for source, _ in self.tally.scope]
        super().__init__(total_statement(rule, self.total) + how, measured, query.headings)
        self._composed = self.tally.decomposed and rule.lenient
        self._before = list(accumulate(self.tally.counts[rule], initial=0))  # hits, by block
        self._lines_in = lru_cache(8)(self._hit_lines)

    def places(self, indexes: Iterable[int]) -> Iterator[Place]:
        for _, in_block in groupby(indexes, lambda index: bisect_right(self._before, index)):
            wanted = set(in_block)
            first = min(wanted)
            hits = enumerate(self.tally.hits(self.rule, first, max(wanted) + 1), first)
            yield from (self._place(hit) for index, hit in hits if index in wanted)

    def marks(self, source: int, start: int, end: int) -> tuple[list[Mark], set[int]]:
        document, span = self.tally.scope[source]
        text, (low, high) = text_of(document), extent(document, span.first, span.last)
        low, high = max(low, edge(text, start - MARGIN)), min(high, edge(text, end + MARGIN))
        if low > high or span.first > span.last:
            return [], set()
        around, first = text[low:high].decode(), line_at(document, low)
        lines = around.split("\n")
        ends = list(accumulate((len(line.encode()) + 1 for line in lines), initial=low))[1:]
        found = {  # each mark, to the lines that it runs over
            (a, b): range(first + bisect_right(ends, a), first + bisect_right(ends, b) + 1)
            for regex in filter(None, self.rule.regexes[:2])
            for a, b in _spans(around, regex, self._composed, low)
        }
        if self.rule.unit == "occurrences":
            return sorted(found), set(chain.from_iterable(found.values()))
        counted = self._counted(source, low, high)
        if self.rule.unit == "paragraphs":
            counted = _whole_paragraphs(lines, first, counted)
        return sorted(mark for mark, over in found.items() if over[0] in counted), counted

    def opening(self) -> Target:
        index = self.query.index(self.tally, self.rule) if isinstance(self.query, Locate) else 0
        return {"index": index} if 0 <= index < self.total else self.start_of(self.tally.scope[0])

    def rows(self) -> list[Target]:
        query = self.query
        if isinstance(query, Locate) and (query.nth or query.which != "all"):
            return [self.opening()]
        if isinstance(query, Locate):
            return [{"index": at} for at in range(self.total)[query.offset :][: query.limit]]
        return self._survey[1]

    def plots(self) -> list[dict[str, Any]]:
        """Each source's hits in bins of equally many lines. `before` is its first hit's index."""
        totals = self.tally.totals(self.rule)
        before = list(accumulate(totals, initial=0))
        holders = [at for at, total in enumerate(totals) if total]
        return [
            self._plot(at) | {"before": before[at], "others": max(0, len(holders) - PLOTS)}
            for at in holders[:PLOTS]
        ]

    def _plot(self, stretch: int) -> dict[str, Any]:
        (source, span), width = self.tally.scope[stretch], self._widths[stretch]
        bins = range((span.last - span.first) // width + 1)
        sections = main_sections(source.outline(self.headings).sections)
        return {
            "name": source.name,
            "first": span.first,
            "last": span.last,
            "width": width,
            "bins": [self._survey[0][stretch, at] for at in bins],
            "sections": [(s.label, s.start, s.end) for s in sections if len(sections) <= 1000],
        }

    @cached_property
    def _widths(self) -> list[int]:
        return [max(0, span.last - span.first) // BINS + 1 for _, span in self.tally.scope]

    @cached_property
    def _survey(self) -> tuple[Counter[tuple[int, int]], list[Target]]:
        """One pass over the hits fills the bins, and finds the first hit of each row."""
        bins: Counter[tuple[int, int]] = Counter()
        scope, widths = self.tally.scope, self._widths
        by = self.query.by if isinstance(self.query, Count) and self._own else None
        groups = Groups(scope, by or "source", self.headings)

        def binned() -> Iterator[tuple[int, int, int]]:
            for stretch, line, count in self.tally.by_line(self.rule):
                bins[stretch, (line - scope[stretch][1].first) // widths[stretch]] += count
                yield stretch, line, count

        totals = groups.totals(binned())
        before = list(accumulate(totals, initial=0))
        return bins, [
            {"index": before[at]} if totals[at] else self.start_of(groups.pieces[at])
            for at in (row_pieces(self._rows, groups.pieces, totals) if by else ())
        ]

    def _counted(self, stretch: int, start: int, end: int) -> set[int]:
        blocks = enumerate(self.tally.blocks)
        near = (
            at for at, b in blocks if b.stretch == stretch and b.start <= end and b.end >= start
        )
        return set().union(*map(self._lines_in, near))

    def _hit_lines(self, block: int) -> set[int]:
        return {hit.line for hit in self.tally.hits(self.rule, *self._before[block : block + 2])}

    def _place(self, hit: Hit) -> Place:
        source, column = self.sources[hit.stretch], hit.column
        if self._composed:
            start, end = extent(source, hit.line, hit.line)
            line = text_of(source)[start:end].decode()
            [column] = _sizes(line, [unicodedata.normalize("NFC", line).encode()[:column].decode()])
        return Place(
            hit.stretch, hit.line, hit.line + hit.breaks, start_of(source, hit.line) + column
        )


def _spans(text: str, regex: str, compose: bool, base: int) -> list[Mark]:
    """The engine gives no positions, so they are summed from what lies between its matches."""
    words = pl.lit(unicodedata.normalize("NFC", text) if compose else text).str
    found = pl.select(gaps=words.split(regex, literal=False), matches=words.extract_all(regex))
    pieces = list(chain.from_iterable(zip(*found.row(0), strict=False)))
    sizes = _sizes(text, pieces) if compose else (len(piece.encode()) for piece in pieces)
    edges = list(accumulate(sizes, initial=base))
    return list(zip(edges[1::2], edges[2::2], strict=True))


def _sizes(text: str, pieces: Sequence[str]) -> Iterator[int]:
    """The bytes of `text` that each piece of its composed form stands for."""
    characters = iter(text)
    for piece in pieces:
        left, size = len(unicodedata.normalize("NFD", piece)), 0
        while left > 0:
            character = next(characters)
            left -= len(unicodedata.normalize("NFD", character))
            size += len(character.encode())
        yield size


def _whole_paragraphs(lines: list[str], first: int, hits: set[int]) -> set[int]:
    runs = groupby(enumerate(lines, first), lambda numbered: bool(numbered[1].strip()))
    paragraphs = ({number for number, _ in run} for filled, run in runs if filled)
    return set().union(*(paragraph for paragraph in paragraphs if paragraph & hits))
