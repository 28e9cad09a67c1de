"""The headings that a format declares, or that a pattern picks out."""

import re
from collections import defaultdict

from researcher.sources.headings import numbered, titles
from researcher.sources.headings.contents import without_contents
from researcher.sources.headings.scan import Line
from researcher.sources.headings.titles import Heading
from researcher.sources.reading import Mark


def from_marks(marks: list[Mark]) -> list[Heading]:
    headings = []
    for mark in marks:
        heading = _titled(mark.line, mark.title, mark.kind)
        heading.level = mark.level
        headings.append(heading)
    headings = _with_numerals(headings)
    _rank_divisions(headings)
    _nest_by_number(headings)
    return headings


def from_lines(lines: list[Line]) -> list[Heading]:
    """Every line is a heading, but for those that belong to a contents list."""
    headings = [_titled(line.number, line.text) for line in lines]
    for heading, line in zip(headings, lines, strict=True):
        heading.filled = line.filled
    divisions = without_contents([heading for heading in headings if heading.number is not None])
    others = [heading for heading in headings if heading.number is None]
    return _with_numerals(sorted(divisions + others, key=lambda heading: heading.line))


def _titled(line: int, title: str, kind: str = "") -> Heading:
    heading = titles.plain(line, title)
    if kind:
        heading.kind = kind
        return heading
    return next(iter(titles.read(line, heading.title)), heading)


def _with_numerals(headings: list[Heading]) -> list[Heading]:
    """Where none is called a chapter, the commonest style of numeral that counts up heads them."""
    if any(heading.kind == "chapter" for heading in headings):
        return headings
    styles: dict[numbered.Style, list[Heading]] = defaultdict(list)
    for heading in headings:
        for style, read in numbered.styles_of(heading.line, heading.title):
            if heading.kind == "heading":
                read.level = heading.level
                styles[style].append(read)
    best: list[Heading] = []
    for style, candidates in styles.items():
        runs = numbered.sequences(candidates)
        outermost = min((run[0].level for run in runs), default=0)
        found = [heading for run in runs if run[0].level == outermost for heading in run]
        above = [h.line for h in headings if h.kind == "heading" and 0 < h.level < outermost]
        steps = style[1] and len(above) > 1 and above[-1] > found[0].line  # inside one section
        if len(found) > len(best) and not steps:
            best = numbered.name(found, style)
    letters = [h for h in styles["letters", True] if best and h.level == best[0].level]
    best += numbered.appendices(best, numbered.sequences(letters))
    by_place = {(heading.line, heading.title): heading for heading in best}
    return [by_place.get((heading.line, heading.title), heading) for heading in headings]


def _rank_divisions(headings: list[Heading]) -> None:
    """Books and their chapters are often marked alike: then the books move out a little."""
    steps = {"volume": 3, "part": 2, "book": 2, "act": 1}
    for heading in headings:
        step = 2 if heading.kind == "epilogue" and heading.number else steps.get(heading.kind, 0)
        heading.level = 4 * heading.level - step if heading.level else 0


def _nest_by_number(headings: list[Heading]) -> None:
    """4.1 lies in chapter 4, even where the two are marked alike."""
    number, level = "", 0
    for heading in headings:
        found = re.match(r"(\w+)((?:\.\d+)+)", heading.title)
        if heading.number and heading.kind in ("chapter", "section", "appendix"):
            letter = heading.kind == "appendix"
            number, level = heading.label[-1] if letter else str(heading.number), heading.level
        elif found and found[1] == number and heading.level <= level:
            heading.level = level + min(found[2].count("."), 3)
