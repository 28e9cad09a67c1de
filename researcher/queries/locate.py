"""Where a pattern occurs: a concordance."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from researcher.errors import QueryError
from researcher.queries.checks import check
from researcher.queries.common.lines import extent, text_of
from researcher.queries.common.scope import cite, place
from researcher.queries.common.wording import ordinal, sentence
from researcher.queries.finding import Finding, Reading, Row
from researcher.queries.query import Option
from researcher.queries.text.matching import (
    Matching,
    alternatives,
    other_totals,
    subject,
    terms,
    total_statement,
    verb,
)
from researcher.queries.text.pattern import Rule
from researcher.sources.source import Source
lazy from researcher.queries.text.engine import Hit
lazy from researcher.queries.text.tally import Tally

WIDTH = 400  # characters of a long line that are shown
LEAD = 120  # those of them that come before the match


class Locate(Matching):
    """Find the lines where a pattern occurs: all of them, the first, the last or the nth."""

    kind = "locate"
    brief = "Find a text's line, page and section."

    which: Annotated[
        Literal["all", "first", "last"],
        Option("Which matches to give.", shortcuts=("first", "last")),
    ] = "all"
    nth: Annotated[
        int | None, Field(ge=1), Option("Only the nth match; with --last, the nth from the end.")
    ] = None
    context: Annotated[
        int, Field(ge=0, le=1000), Option("Lines to show before and after.", ("-C", "--context"))
    ] = 0
    limit: Annotated[int, Field(ge=1), Option("The most matches to list.", ("-n", "--limit"))] = 20
    offset: Annotated[int, Field(ge=0), Option("Matches to skip before listing.")] = 0

    def measure(self, sources: Sequence[Source]) -> Finding:
        if self.offset and (self.nth or self.which != "all"):
            raise QueryError("offset pages through all matches; for a single one, use nth")
        tally = self.tally(sources)
        return self._one(tally) if self.nth or self.which != "all" else self._all(tally)

    def _all(self, tally: Tally) -> Finding:
        rule = tally.rules[0]
        total = tally.total(rule)
        hits = list(tally.hits(rule, self.offset, min(total, self.offset + self.limit)))
        rows = self._rows(tally, hits)
        says = f"{total_statement(rule, total)} {terms(tally)}"
        shown = self.offset + len(rows)
        if total and not rows:
            says += f"; none is left after the first {self.offset:,}"
        elif total == 1:
            says += f", on {_where(rows[0])}"
        elif len(rows) < total:
            says += f"; listing {self.offset + 1:,}–{shown:,}"
            says += f", with {total - shown:,} more to come" if shown < total else ", the last"
        return self.found(
            value=total,
            rows=rows,
            says=says,
            left_out=total - len(rows),
            other_readings=other_totals(tally),
            check=check.total(tally),
        )

    def _one(self, tally: Tally) -> Finding:
        rule = tally.rules[0]
        hit = self._pick(tally, rule)
        others = self._other_lines(tally, hit)
        if not hit:
            return self.found(says=f"{self._absent(tally)} {terms(tally)}", other_readings=others)
        [row] = self._rows(tally, [hit])
        is_ = {"occurrences": "is on", "lines": "is", "paragraphs": "has it on"}[rule.unit]
        noun = rule.unit.removesuffix("s")
        of = "of" if rule.unit == "occurrences" else f"that {verb(rule)}"
        return self.found(
            value=hit.line,
            rows=[row],
            says=f"The {self._position()} {noun} {of} {subject(rule)} {is_} {_where(row)} "
            + terms(tally),
            other_readings=others,
            check=check.line(tally, self.index(tally, rule), hit.stretch),
        )

    def _absent(self, tally: Tally) -> str:
        rule = tally.rules[0]
        if total := tally.total(rule):
            return f"{total_statement(rule, total)}, so there is no {self._position()}"
        if rule.unit == "occurrences":
            return f"{sentence(subject(rule))} was not found"
        return f"No {rule.unit.removesuffix('s')} {verb(rule)} {subject(rule)}"

    def _position(self) -> str:
        if (self.nth or 1) == 1:
            return "last" if self.which == "last" else "first"
        return ordinal(self.nth or 1) + (" from last" if self.which == "last" else "")

    def index(self, tally: Tally, rule: Rule) -> int:
        nth = self.nth or 1
        return tally.total(rule) - nth if self.which == "last" else nth - 1

    def _pick(self, tally: Tally, rule: Rule) -> Hit | None:
        index = self.index(tally, rule)
        return next(tally.hits(rule, index, index + 1)) if 0 <= index < tally.total(rule) else None

    def _other_lines(self, tally: Tally, hit: Hit | None) -> list[Reading]:
        rule, readings = tally.rules[0], []
        for other, how in alternatives(rule).items():
            differs = tally.counts[other] != tally.counts[rule]
            found = self._pick(tally, other) if differs else None
            if found and not (hit and (hit.stretch, hit.line) == (found.stretch, found.line)):
                name = f" of {tally.scope[found.stretch][0].name}" if len(tally.scope) > 1 else ""
                says = f"line {found.line:,}{name}{how or f' counting {other.unit}'}"
                readings.append(Reading(value=found.line, says=says))
        return readings

    def _rows(self, tally: Tally, hits: list[Hit]) -> list[Row]:
        sections = cache(lambda stretch: tally.scope[stretch][0].outline(self.headings).sections)
        compose = tally.decomposed and tally.rules[0].lenient
        rows = []
        for stretch, line, column, breaks in hits:
            source = tally.scope[stretch][0]
            row: Row = {"source": source.name} if len(tally.scope) > 1 else {}
            row |= {"line": line, "text": _excerpt(source, line, column, compose)}
            row |= place(source, line, sections(stretch))
            if self.context:
                before = range(max(1, line - self.context), line)
                row["before"] = [_excerpt(source, number) for number in before]
            if self.context or breaks:  # the rest of a match that wraps is always shown
                after = range(line + 1, min(source.lines, line + max(self.context, breaks)) + 1)
                row["after"] = [_excerpt(source, number) for number in after]
            rows.append(row)
        return rows


def _where(row: Row) -> str:
    return f"line {row['line']:,}" + (f" of {row['source']}" if "source" in row else "") + cite(row)


def _excerpt(source: Source, line: int, column: int = 0, compose: bool = False) -> str:
    """A line, or the part of a long one that is around the byte `column`."""
    start, end = extent(source, line, line)
    text = text_of(source)
    if end - start <= 4 * WIDTH and len(whole := text[start:end].decode()) <= WIDTH:
        return whole
    if compose:  # the column was measured on the composed line
        text = unicodedata.normalize("NFC", text[start:end].decode()).encode()
        start, end = 0, len(text)
    at = start + column
    before = text[max(start, at - 4 * WIDTH) : at].decode(errors="ignore")
    after = text[at : min(end, at + 8 * WIDTH)].decode(errors="ignore")
    lead = before[-LEAD:]
    rest = after[: WIDTH - len(lead)]
    return f"{'…' * (lead != before)}{lead}{rest}{'…' * (rest != after)}"
