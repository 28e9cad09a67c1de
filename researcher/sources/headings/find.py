"""Chooses between a pattern, the format's own headings, and those found in the text."""

import re
from dataclasses import replace

import polars as pl

from researcher.errors import QueryError
from researcher.sources.formats.sniffing import holds_records
from researcher.sources.headings.declared import from_lines, from_marks
from researcher.sources.headings.in_text import Body, headings_in, lines_in
from researcher.sources.headings.nesting import sections_of
from researcher.sources.headings.scan import scan
from researcher.sources.headings.titles import Heading
from researcher.sources.limits import OverLimit
from researcher.sources.reading import Mark
from researcher.sources.shelf import marks_of
from researcher.sources.source import Outline, Section, Source
from researcher.sources.streams import head_of, tail_of

_START, _END = (f"{side} of (?:the |this )?project gutenberg" for side in ("start", "end"))
GUTENBERG = rf"(?i)^\W*\*\s*(?:{_START}|{_END}|end\*the small)|^{_END}"
_PAGE_NUMBER = r"^(?:\d+|[ivx]+)\b|\b\d+$"


def find_outline(source: Source, pattern: str | None) -> Outline:
    whole = (1, source.lines)
    if pattern:
        body = source.outline().body
        headings = from_lines(lines_in(source, body, _checked(pattern)))
    elif source.ref.raw or (source.kind == "text" and holds_records(source.text)):
        return Outline([], whole)
    else:
        body = whole if source.kind == "xlsx" else _body(source)
        headings = _headings(source, body)
    sections = sections_of(headings, body[1])
    return Outline(_ending_with_their_pages(sections, source) if source.pages else sections, body)


def _ending_with_their_pages(sections: list[Section], source: Source) -> list[Section]:
    """The running head over a chapter that opens a page is no part of the chapter before."""
    tops = {*source.pages} & {s.start - 1 for s in sections if s.kind in ("chapter", "appendix")}
    heads = {line.number for line in scan(source, _PAGE_NUMBER)} & tops if tops else set()
    return [
        replace(s, end=s.end - 1) if s.end in heads and s.start < s.end else s for s in sections
    ]


def _checked(pattern: str) -> str:
    try:
        pl.Series([""]).str.contains(pattern)
    except (pl.exceptions.PolarsError, UnicodeError) as error:
        cause = re.findall(r"(?m)^error: (.*)", str(error)) or str(error).splitlines()
        raise QueryError(f"the heading pattern {pattern!r} is not a regex: {cause[0]}") from None
    return pattern


def _body(source: Source) -> Body:
    first, last = None, source.lines
    if b"gutenberg" not in (head_of(source.text) + tail_of(source.text, 2**16)).lower():
        return 1, last
    for line in scan(source, GUTENBERG):
        if re.search(f"(?i){_END}", line.text):  # the oldest texts have no marker after this line
            last = line.number - 1 if "*" in line.text else min(last, line.number - 1)
        elif first is None and line.number <= last:
            wrapped = "*" not in line.text.strip()[-2:] and line.below.endswith("***")
            first = line.number + 1 + wrapped
    return first or 1, last


def _headings(source: Source, body: Body) -> list[Heading]:
    marks = [mark for mark in marks_of(source) if body[0] <= mark.line <= body[1]]
    declared = from_marks(marks)
    if source.pages and marks and _chapters(declared) < 2:
        declared = from_marks(_as_printed(marks, source))
    if source.kind == "xlsx" or _chapters(declared) > 1:
        return declared
    notes = [heading for heading in declared if heading.kind == "notes"]
    before_notes = (body[0], notes[0].line - 1 if notes else body[1])
    try:
        found = headings_in(source, before_notes)
    except OverLimit:
        found = []
    # A format may declare its title alone, and leave "Chapter 1" an ordinary paragraph.
    own = len(declared) - len(notes)
    named = [heading for heading in found if not heading.path]
    better = len(found) > own if own < 2 else _chapters(named) > own
    return found + notes if better else _with_numbers(declared, named)


def _as_printed(marks: list[Mark], source: Source) -> list[Mark]:
    """A bookmark may leave out the number that opens its line: "7 Reference"."""
    lines = {line.number: line.text.strip() for line in scan(source, r"^\d{1,2}\.? \p{Lu}")}
    return [
        mark._replace(title=line) if line.partition(" ")[2] == mark.title else mark
        for mark in marks
        for line in [lines.get(mark.line, "")]
    ]


def _with_numbers(declared: list[Heading], named: list[Heading]) -> list[Heading]:
    """A bookmark may give only the title that stands under "Chapter 3"."""
    numbered = (heading for heading in named if heading.number is not None)
    # A running head ends with its page's number.
    above = {h.line + 1: h for h in numbered if h.title == h.label or not h.title[-1].isdigit()}
    outermost = min((heading.level for heading in declared), default=0)
    return [
        replace(above[h.line], title=f"{above[h.line].label} {h.title}", level=h.level)
        if h.line in above and h.kind == "heading" and h.level == outermost
        else h
        for h in declared
    ]


def _chapters(headings: list[Heading]) -> int:
    return sum(heading.kind in ("chapter", "scene") for heading in headings)
