"""Which lines a query looks at, and where in its source a line lies."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from researcher.errors import QueryError
from researcher.queries.common.lines import extent, text_of
from researcher.queries.common.sections import page_named, sections_named
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Row
from researcher.sources.source import Section, Source

WHOLE = "whole file"

_RANGE = r"(\d[\d,]{0,20})(?:\s*(?:[-–—:]|\.\.|to|through)\s*(\d[\d,]{0,20}))?"
_EXTRACTED = ("pdf", "html", "docx", "epub", "xlsx")


@dataclass(frozen=True)
class Span:
    """A run of lines. It is empty where `last` is less than `first`."""

    label: str
    first: int
    last: int


Stretch = tuple[Source, Span]


def spans(source: Source, within: str | None, headings: str | None = None) -> list[Span]:
    """The lines that `within` names: the body, sections, pages or lines. By default, all."""
    name = " ".join((within or "").lower().split())
    if name in ("", WHOLE):
        return [Span(WHOLE, 1, source.lines)]
    if name in ("body", "the body"):
        return [Span("body", *source.outline(headings).body)]
    if found := re.fullmatch(r"lines? ?(\d.*)", name):
        first, last = read_range(found[1], "line", source.lines, source, clip=True)
        return [Span(range_label("line", first, last), first, last)]
    if "page" in name and (number := page_named(name, len(source.pages))) is not None:
        name = f"page {number}"
    if found := re.fullmatch(r"(?:pages?|pp?\.?) ?(\d.*)", name):
        pages = pages_of(source)
        first, last = read_range(found[1], "page", len(pages), source, clip=True)
        return [
            Span(range_label("page", first, last), pages[first - 1].first, pages[last - 1].last)
        ]
    start, end = sections_named(within or "", source.outline(headings).sections, source.name)
    label = start.label if start is end else f"{start.label} to {end.label}"
    return [Span(label, start.start, end.end)]


def stretches(sources: Sequence[Source], within: str | None, headings: str | None) -> list[Stretch]:
    return [(source, span) for source in sources for span in spans(source, within, headings)]


def pages_of(source: Source) -> list[Span]:
    if not source.pages:
        raise QueryError(f"{source.name} has no pages; it has {amount(source.lines, 'line')}")
    ends = [*source.pages[1:], source.lines + 1]
    return [
        Span(f"page {number}", first, min(end - 1, source.lines))
        for number, (first, end) in enumerate(zip(source.pages, ends, strict=True), 1)
    ]


def read_range(text: str, noun: str, most: int, source: Source, *, clip: bool) -> tuple[int, int]:
    """The ends of "181" or "181-190". With `clip`, a range that runs past the end stops there."""
    found = re.fullmatch(_RANGE, text.strip())
    if not found:
        raise QueryError(f"{text!r} is not a {noun} number or a range such as 2-4")
    first, last = (int(number.replace(",", "")) for number in (found[1], found[2] or found[1]))
    if last < first:
        raise QueryError(f"the range {text} runs backwards")
    if not 1 <= first <= most or (last > most and not clip):
        raise QueryError(
            f"out of range: {range_label(noun, first, last)}; "
            f"{source.name} has {amount(most, noun)}, numbered from 1"
        )
    return first, min(last, most)


def range_label(noun: str, first: int, last: int) -> str:
    return f"{noun} {first:,}" if first == last else f"{noun}s {first:,}–{last:,}"


def name_of(scope: Sequence[Stretch]) -> str:
    """Such as "whole file", "Chapter III", "a.txt and b.txt"."""
    labels = list(dict.fromkeys(span.label for _, span in scope))
    if len(scope) == 1:
        return labels[0]
    files = listed([s.name for s, _ in scope]) if len(scope) <= 3 else f"{len(scope):,} files"
    return files if labels == [WHOLE] else f"{listed(labels, 3)} of {files}"


def describe(scope: Sequence[Stretch]) -> str:
    """What was measured, for the brackets of `says`."""
    return name_of(scope) + ", extracted text" * any(is_extracted(source) for source, _ in scope)


def is_extracted(source: Source) -> bool:
    """Its lines are not those of the file, but of the text that was taken out of it."""
    return source.kind in _EXTRACTED and not source.ref.raw


def place(source: Source, line: int, sections: Sequence[Section] | None = None) -> Row:
    """A line's page and innermost section, where known. Pass `sections` when placing many."""
    if sections is None:
        sections = source.outline().sections
    found: Row = {}
    if page := bisect_right(source.pages, line):
        found["page"] = page
    for index in reversed(range(bisect_right(sections, line, key=lambda section: section.start))):
        if line <= sections[index].end:
            return {**found, "section": sections[index].label}
    return found


def cite(row: Row) -> str:
    """A row's place, for `says`: ", page 2, in Chapter I"."""
    page = f", page {row['page']:,}" if "page" in row else ""
    return page + (f", in {row['section']}" if "section" in row else "")


def read_lines(source: Source, first: int, last: int) -> list[str]:
    """Those of the lines `first` to `last` that exist, whole and without their line breaks."""
    first, last = max(first, 1), min(last, source.lines)
    if first > last:
        return []
    start, end = extent(source, first, last)
    return text_of(source)[start:end].decode().split("\n")


def only(sources: Sequence[Source], kind: str) -> Source:
    if len(sources) > 1:
        names = listed([source.name for source in sources])
        raise QueryError(f"{kind} reads one source, and was given {len(sources):,}: {names}")
    return sources[0]
