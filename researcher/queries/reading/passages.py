"""A text cut into passages: paragraphs, with short ones merged and long ones split."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from researcher.queries.common import scope
from researcher.queries.common.lines import start_of, text_of
from researcher.queries.finding import Row
from researcher.sources.source import Section, Source

LONGEST = 900  # characters

_CHUNK = 2**20
_ABBREVIATED = ("Mr", "Mrs", "Ms", "Dr", "St", "Prof", "No", "vs", "Jr", "[A-Z]")
_TITLES = "".join(rf"(?<!\b{word})" for word in _ABBREVIATED)
_CLOSE = r"""["'”’»«)\]」』_*]*"""
_SENTENCE = re.compile(rf"(?:\.(?<={_TITLES}\.)|[!?…।؟]){_CLOSE}(?=\s++[^a-z])|[。！？]{_CLOSE}")
_ENDED = re.compile(rf"[.!?…।؟。！？]{_CLOSE}$")
_PARAGRAPH = re.compile(r"\n\s*\n")
_LINE, _SPACE, _TEXT = re.compile(r"\n"), re.compile(r"[\s,，]"), re.compile(r"\S")
_RECORDS = re.compile(r"(?:\W{0,2}(?:\d\d|[A-Z][a-z]{2} +\d|\"\w+\":).*\n){2}")


@dataclass(frozen=True)
class Passage:
    start: int  # bytes
    stop: int
    line: int
    end: int
    text: str
    whole: bool = True  # it begins and ends as sentences do

    def row(self, source: Source, sections: Sequence[Section], several: bool) -> Row:
        row = {"line": self.line, "end": self.end, "text": self.text}
        row |= scope.place(source, self.line, sections)
        return row | {"source": source.name} if several else row


def innermost(source: Source, span: scope.Span) -> list[Section]:
    """The sections in a span that have none inside them: a book's chapters, not its parts."""
    sections = source.outline().sections
    outer = {section.label for section, after in pairwise(sections) if after.start <= section.end}
    return [
        section
        for section in sections
        if section.label not in outer and section.start <= span.last and span.first <= section.end
    ]


def passages(source: Source, first: int, last: int, longest: int = LONGEST) -> Iterator[Passage]:
    """None runs over the start of a section or a page, so each is cited by one of each."""
    sections = source.outline().sections
    edges = {*source.pages, *(s.start for s in sections), *(s.end + 1 for s in sections)}
    lines = sorted({first, last + 1, *(edge for edge in edges if first < edge <= last)})
    starts = [(line, start_of(source, line)) for line in lines]
    for (line, start), (_, stop) in pairwise(starts if first <= last else []):
        yield from cut(source, line, start, stop, longest)


def cut(source: Source, line: int, start: int, stop: int, longest: int) -> Iterator[Passage]:
    """The passages between two bytes, of which the first is on `line`."""
    clean = True
    while start < stop:
        more = start + _CHUNK < stop
        # A character that the chunk's end cuts is read again with the next chunk.
        text = text_of(source)[start : min(stop, start + _CHUNK)].decode(errors="ignore")
        at, end = 0, len(text) - (2 * longest if more else 0)
        while at < end:
            found = _TEXT.search(text, at, end)
            gap = text[at : found.start() if found else end]
            at, start, line = at + len(gap), start + len(gap.encode()), line + gap.count("\n")
            if found:
                length, ended = _next_cut(text[at : at + 2 * longest], longest)
                piece = text[at : at + length].rstrip()
                size, last = len(piece.encode()), line + piece.count("\n")
                whole = clean and bool(_ENDED.search(piece[-8:])) and ended
                yield Passage(start, start + size, line, last, piece, whole)
                at, start, line, clean = at + len(piece), start + size, last, ended
        if not more:
            return


def _next_cut(text: str, longest: int) -> tuple[int, bool]:
    """The length of the passage that opens the text, and whether it cuts no sentence."""
    least = longest * 4 // 9
    breaks = [found.start() for found in _PARAGRAPH.finditer(text)]
    if len(text) < 2 * longest:
        breaks.append(len(text.rstrip()))
    if fitting := [at for at in breaks if least <= at <= longest]:
        return fitting[0], True
    if len(text.rstrip()) <= longest:
        return len(text), True
    if short := [at for at in breaks if least // 2 <= at < least]:
        return short[-1], True
    # Where the paragraph ends soon after, leave enough of it for a passage.
    most = min(longest, next((at - least for at in breaks if at > longest), longest))
    for mark in (_LINE, _SPACE) if _RECORDS.match(text) else (_SENTENCE, _LINE, _SPACE):
        ends = [found.end() for found in mark.finditer(text, least // 2, longest)]
        if ends:
            return max((at for at in ends if at <= most), default=ends[0]), mark is _SENTENCE
    return longest, False
