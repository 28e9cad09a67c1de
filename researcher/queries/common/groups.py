"""Breaking a total down by source, section or page, in rows that add up to it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence

from researcher.errors import QueryError
from researcher.queries.common.bounds import Bound
from researcher.queries.common.fields import Grouping
from researcher.queries.common.scope import Span, Stretch, pages_of
from researcher.queries.common.sections import main_sections, subsections
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Row
from researcher.sources.source import Source


class Groups:
    """Stretches cut into `pieces`. Those with no label lie outside every section or page."""

    def __init__(self, scope: Sequence[Stretch], by: Grouping, headings: str | None) -> None:
        self.pieces: list[Stretch] = []
        self._starts = [0]  # the first piece of each stretch
        self._by = by
        self.noun: str = by
        for source, span in scope:
            found = self._parts(source, span, by, headings, alone=len(scope) == 1)
            prefix = f"{source.name}: " if len(scope) > 1 and by != "source" else ""
            self.pieces += [(source, piece) for piece in _tile(span, found, prefix)]
            self._starts.append(len(self.pieces))
        if not any(piece.label for _, piece in self.pieces):
            where = listed([source.name for source, _ in scope], 3)
            noun = by if by == "subsection" else "section"
            raise QueryError(
                f"no pages were found in {where}"
                if by == "page"
                else f"no {noun}s were found in what was measured of {where}; "
                "give a heading regex in headings"
            )

    def _parts(
        self, source: Source, span: Span, by: Grouping, headings: str | None, alone: bool
    ) -> list[Span]:
        if by == "source":
            return [Span(source.name, span.first, span.last)]
        if by == "page":
            pages = pages_of(source) if source.pages or alone else []
            whole = (span.first, span.last) == (1, source.lines)
            return [p for p in pages if whole or (p.first <= span.last and p.last >= span.first)]
        sections = source.outline(headings).sections
        sections = [s for s in sections if s.start <= span.last and s.end >= span.first]
        if by == "subsection":
            inner = subsections(sections, span.first, span.last)
            return [Span(section.label, section.start, section.end) for section in inner]
        outer = [s for s in sections if s.level == 1 and s.kind != "chapter"]
        main = outer if by == "part" and outer else main_sections(sections)
        if main and main[0].kind == "chapter":
            self.noun = "chapter"
        return [Span(section.label, section.start, section.end) for section in main]

    def totals(self, counts: Iterable[tuple[int, int, int]]) -> list[int]:
        """One for each piece, from counts by stretch and line."""
        firsts = [piece.first for _, piece in self.pieces]
        totals = [0] * len(firsts)
        for stretch, line, count in counts:
            totals[bisect_right(firsts, line, *self._starts[stretch : stretch + 2]) - 1] += count
        return totals

    def _rows(self, totals: Sequence[int]) -> list[Row]:
        labels = (piece.label for _, piece in self.pieces)
        return [{"label": k, "value": n} for k, n in zip(labels, totals, strict=True) if k]

    def report(self, totals: Sequence[int]) -> tuple[list[Row], str]:
        """The rows, and the clause of `says` that names the most and the fewest."""
        rows = self._rows(totals)
        clause = extremes(rows, "on" if self._by == "page" else "in")
        if outside := sum(totals) - sum(row["value"] for row in rows):
            rows.append({"label": f"outside the {self.noun}s", "value": outside})
            clause += f"; {outside:,} {rows[-1]['label']}"
        return rows, clause

    def kept(self, totals: Sequence[int], bound: Bound) -> tuple[list[Row], str]:
        """The rows within a bound, and how many they are: "4 of 9 chapters"."""
        rows = self._rows(totals)
        held = [row for row in rows if bound.holds(row["value"])]
        return held, f"{len(held):,} of {amount(len(rows), self.noun)}"


def _tile(span: Span, parts: list[Span], prefix: str) -> Iterable[Span]:
    """The parts, clipped to the span and to each other, with what lies between them."""
    at = span.first
    for part in parts:
        if part.first > at:
            yield Span("", at, min(part.first - 1, span.last))
        first, last = max(part.first, at), min(part.last, span.last)
        yield Span(prefix + part.label, first, last)
        at = max(first, last + 1)
    if at <= span.last:
        yield Span("", at, span.last)


def extremes(rows: Sequence[Row], at: str) -> str:
    values = [row["value"] for row in rows]
    if len(set(values)) == 1:
        labels = listed([row["label"] for row in rows])
        return f"; {values[0]:,} {at} {'each of ' * (len(rows) > 1)}{labels}"

    def clause(word: str, pick: Callable[[list[int]], int]) -> str:
        value = pick(values)
        tied = [row["label"] for row in rows if row["value"] == value]
        return f"; {word} {at} {listed(tied)} ({value:,}{' each' if len(tied) > 1 else ''})"

    return clause("most", max) + clause("fewest", min)
