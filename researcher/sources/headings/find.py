"""Chooses between a pattern, the format's own headings, and those found in the text."""

import re
from dataclasses import replace
from itertools import islice

import polars as pl

from researcher.errors import QueryError
from researcher.sources.formats.sniffing import holds_records
from researcher.sources.headings.bookmarks import from_bookmarks
from researcher.sources.headings.declared import from_lines, from_marks
from researcher.sources.headings.in_text import Body, headings_in, lines_in
from researcher.sources.headings.nesting import sections_of
from researcher.sources.headings.scan import scan
from researcher.sources.headings.titles import Heading
from researcher.sources.limits import HEADINGS, OverLimit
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
    """The running head over a part or chapter that opens a page is not in the one before."""
    outer = (s for s in sections if s.level == 1 or s.kind in ("chapter", "appendix"))
    tops = {*source.pages} & {section.start - 1 for section in outer}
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
    marks = [m for m in marks_of(source) or _asciidoc(source) if body[0] <= m.line <= body[1]]
    declared = from_marks(marks)
    if source.kind == "xlsx" or (_chapters(declared) > 1 and not source.pages):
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
    if better:
        return found + notes
    return from_bookmarks(marks, named, source) if source.pages and marks else declared


def _asciidoc(source: Source) -> list[Mark]:
    """It opens with "= Title", and has "== Section" for its headings."""
    if not re.match(rb"= \w[^=\n]*\n", head_of(source.text)):
        return []
    lines = islice(scan(source, r"^={1,6} +\S"), HEADINGS + 1)
    marks = [Mark(x.number, x.text.strip("= "), x.text.index(" ")) for x in lines]
    return marks if len(marks) <= HEADINGS else []


def _chapters(headings: list[Heading]) -> int:
    return sum(heading.kind in ("chapter", "scene") for heading in headings)
