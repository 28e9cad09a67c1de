"""Completes a PDF's bookmarks with what its pages print: numbers, and an index after the last."""

import re
from dataclasses import replace

from researcher.sources.headings.declared import from_marks
from researcher.sources.headings.scan import page_tops, scan
from researcher.sources.headings.titles import Heading, plain
from researcher.sources.reading import Mark
from researcher.sources.source import Source

_NUMBER = r"^(?:(?:Chapter|Appendix) )?(?:\d{1,2}|[A-Z])(?:\.\d+)*[.:]? "


def from_bookmarks(marks: list[Mark], named: list[Heading], source: Source) -> list[Heading]:
    """`named` are the divisions that the text itself shows."""
    printed = _as_printed(marks, source)
    # Sub-numbers are added last, or they would make the chapters pass for sections.
    subs = {m for m, title in printed.items() if title != m.title and re.match(r"\w+\.\d", title)}
    headings = from_marks([m if m in subs else m._replace(title=printed[m]) for m in marks])
    headings = [
        replace(plain(mark.line, printed[mark]), level=heading.level) if mark in subs else heading
        for mark, heading in zip(marks, headings, strict=True)
    ]
    tops = page_tops(source)
    after = [h for h in named if h.line > marks[-1].line + 2 and h.line in tops]
    # A running head may repeat one of the last bookmarks.
    labels = " ".join(heading.title.casefold() for heading in headings[-3:])
    unmarked = [h for h in after if h.kind == "heading" and h.label.casefold() not in labels]
    return _with_numbers(headings, named) + [replace(h, level=1) for h in unmarked]


def _as_printed(marks: list[Mark], source: Source) -> dict[Mark, str]:
    """A bookmark may leave out the number that opens its line: "7 Reference"."""
    lines = {line.number: line.text for line in scan(source, _NUMBER)}
    printed = {mark: mark.title for mark in marks}
    for mark in marks:
        if found := re.match(f"({_NUMBER})(.+)", lines.get(mark.line, "")):
            number, rest = found.groups()
            # A long title wraps, and a bookmark may have the letter without the word.
            title = mark.title.removeprefix(f"{number.split()[-1]} ")
            if _letters(rest) and _letters(title).startswith(_letters(rest)):
                printed[mark] = number + title
    return printed


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _with_numbers(declared: list[Heading], named: list[Heading]) -> list[Heading]:
    """A bookmark may give only the title that stands under "Chapter 3"."""
    above = {h.last + 1: h for h in named if h.number is not None}
    under = [h for h in declared if h.line in above and h.number is None]
    # Deeper bookmarks follow a running head, or a chapter's title that has its number already.
    levels = {h.kind: h.level for h in declared if h.number is not None}
    for heading in sorted(under, key=lambda heading: heading.level):
        levels.setdefault(above[heading.line].kind, heading.level)
    return [
        replace(above[h.line], title=f"{above[h.line].label} {h.title}", level=h.level)
        if h.line in above and h.number is None and h.level == levels[above[h.line].kind]
        else h
        for h in declared
    ]
