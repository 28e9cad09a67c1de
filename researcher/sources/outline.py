"""A source's sections."""

import re

from researcher.sources.source import Outline, Section, Source


def outline_of(source: Source, headings: str | None = None) -> Outline:
    pattern = re.compile(headings or r"^(?i:chapter) (\d+|[IVXLC]+)\b")
    with source.text.open(encoding="utf-8", newline="\n") as lines:
        found = [(n, line.strip()) for n, line in enumerate(lines, 1) if pattern.search(line)]
    ends = [n - 1 for n, _ in found[1:]] + [source.lines]
    sections = [
        Section(title, title, "chapter", number, 1, start, end)
        for number, ((start, title), end) in enumerate(zip(found, ends, strict=False), 1)
    ]
    return Outline(sections, (1, source.lines))
