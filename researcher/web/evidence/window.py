"""A few thousand bytes of a source, as numbered rows. Bytes, since one line may be a whole book."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import Any

from researcher.errors import QueryError
from researcher.queries.common import scope
from researcher.queries.common.lines import Text, extent, line_at, start_of, text_of
from researcher.web.evidence.places import Evidence, Mark, Place

REACH = 6000  # bytes to each side of a place, and in one step earlier or later
LONG_LINE = 2000  # a line of more bytes may be cut
EXCERPT = 400  # bytes of such a line, to each side of a place

Window = dict[str, Any]


def at_index(evidence: Evidence, index: int) -> Window:
    if not 0 <= index < evidence.total:
        raise QueryError(f"there is no {evidence.noun} {index + 1:,}")
    [place] = evidence.places([index])
    return _around(evidence, place) | {"index": index}


def at_line(evidence: Evidence, source: int, line: int) -> Window:
    line = max(1, min(line, evidence.sources[source].lines))
    return _around(evidence, Place(source, line, line, start_of(evidence.sources[source], line)))


def beside(evidence: Evidence, source: int, offset: int, later: bool) -> Window:
    """What follows a byte, or comes before it."""
    return _between(evidence, source, offset - REACH * (not later), offset + REACH * later)


def excerpt(evidence: Evidence, place: Place) -> Window:
    """A place's own lines, and nothing around them."""
    start, end = extent(evidence.sources[place.source], place.line, place.last)
    if end - start > LONG_LINE:
        reach = EXCERPT if place.line == place.last else LONG_LINE
        start, end = max(start, place.offset - EXCERPT), min(end, place.offset + reach)
    text = text_of(evidence.sources[place.source])
    start, end = _character(text, start), _character(text, end)
    end += text[end : end + 1] == b"\n"
    return _window(evidence, place.source, start, end) | _focus(evidence, place)


def edge(text: Text, offset: int) -> int:
    """Where to cut at or before a byte: at a line's start, or in a long line at a character's."""
    if offset >= len(text):
        return len(text)
    offset = _character(text, max(0, offset))
    start = text.rfind(b"\n", max(0, offset - LONG_LINE), offset) + 1
    return start if start or offset <= LONG_LINE else offset


def _character(text: Text, offset: int) -> int:
    while offset < len(text) and text[offset] & 0xC0 == 0x80:
        offset -= 1
    return offset


def _around(evidence: Evidence, place: Place) -> Window:
    window = _between(evidence, place.source, place.offset - REACH, place.offset + REACH)
    return window | _focus(evidence, place)


def _focus(evidence: Evidence, place: Place) -> Window:
    source = evidence.sources[place.source]
    found = scope.place(source, place.line, source.outline(evidence.headings).sections)
    where = f"line {place.line:,}{scope.cite(found)}"
    return {"line": place.line, "offset": place.offset, "where": where}


def _between(evidence: Evidence, source: int, start: int, end: int) -> Window:
    text = text_of(evidence.sources[source])
    return _window(evidence, source, edge(text, start), edge(text, end))


def _window(evidence: Evidence, number: int, start: int, end: int) -> Window:
    source = evidence.sources[number]
    text, (marks, counted) = text_of(source), evidence.marks(number, start, end)
    reached = list(accumulate((last for _, last in marks), max))
    rows, at = [], start
    lines = text[start:end].removesuffix(b"\n").split(b"\n") if start < end else []
    for line, words in enumerate(lines, line_at(source, start) if lines else 1):
        stop = at + len(words)
        near = marks[bisect_right(reached, at) : bisect_left(marks, (stop, 0))]
        row = {"line": line, "start": at, "pieces": _pieces(text, at, stop, near)}
        flags = {
            "counted": line in counted,
            "resumes": at > 0 and text[at - 1 : at] != b"\n",
            "continues": text[stop : stop + 1] not in (b"\n", b""),
        }
        rows.append(row | {name: True for name, holds in flags.items() if holds})
        at = stop + 1
    about = {"source": number, "name": source.name, "lines": source.lines, "size": source.size}
    return about | {
        "extracted": scope.is_extracted(source),
        "start": start,
        "end": end,
        "rows": rows,
    }


def _pieces(text: Text, at: int, end: int, marks: list[Mark]) -> list[tuple[str, int | None]]:
    """Some bytes as text, each piece with the offset of the mark that covers it, if one does."""
    pieces: list[tuple[str, int | None]] = []
    for first, last in marks:
        if last > at:
            low, high = max(first, at), min(last, end)
            pieces += [(text[at:low].decode(), None), (text[low:high].decode(), first)]
            at = high
    return [piece for piece in [*pieces, (text[at:end].decode(), None)] if piece[0]]
