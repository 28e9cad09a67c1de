"""Sets aside a contents list, whose entries look just like the headings that they name."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from researcher.sources.headings.titles import Heading

PAGE_REFERENCE = r"(?:\. ?){4}\s*\w+\s*$|…\s*\d+\s*$"
SYNOPSIS = 8  # the most lines of text that an entry of a contents list has under it
OUTER = ("volume", "book", "part", "act", "epilogue")

Key = tuple[object, ...]


def has_page_reference(text: str) -> bool:
    return re.search(PAGE_REFERENCE, text) is not None


def without_contents(headings: list[Heading]) -> list[Heading]:
    """A contents list is a run of headings with next to no text, which recur outside that run."""
    places = _places(headings)
    all_keys, all_places = Counter(map(_key, headings)), Counter(places)
    spread = _spread(headings)
    kept = []
    for part in _runs(headings, places):
        run = headings[part]
        own = Counter(map(_key, run))
        twins = [index for index, h in enumerate(run) if all_keys[_key(h)] > own[_key(h)]]
        # A list may sum up each chapter. Short chapters look alike, but do not come twice.
        again = sum(all_places[place] > 1 for place in places[part])
        summary = again > 2 and any(h.number == 1 for h in run) and 5 * _spread(run) < spread
        stacked = len({h.kind for h in run if h.kind in OUTER}) == len(run)  # BOOK I over PART II
        if len(twins) > 1 and not stacked and (summary or _is_bare(run)):
            # Real headings may stand so close that they seem to open or end the list.
            opening = [heading for heading in run[: twins[0]] if heading.kind in OUTER]
            run = opening + [h for h in run[twins[-1] + 1 :][-1:] if h.number is None]
        kept += run
    return kept


def _places(headings: list[Heading]) -> list[Key]:
    """Each heading's key, with those of the volume, book or act that it is in."""
    places = []
    context: dict[str, Key] = {}
    for heading in headings:
        if heading.kind in OUTER:
            inner = OUTER[OUTER.index(heading.kind) :]
            context = {kind: key for kind, key in context.items() if kind not in inner}
        places.append((_key(heading), *(context.values() if heading.number else ())))
        if heading.kind in OUTER and heading.number:
            context[heading.kind] = _key(heading)
    return places


def _runs(headings: list[Heading], places: list[Key]) -> Iterator[slice]:
    """A run ends at a stretch of text, or where a heading of its own comes again."""
    start = 0
    seen: set[Key] = set()
    for index, (heading, place) in enumerate(zip(headings, places, strict=True)):
        again = place in seen or (heading.kind in OUTER and _key(headings[start]) == _key(heading))
        if index and (again or _text_between(headings[index - 1], heading) > SYNOPSIS):
            yield slice(start, index)
            start, seen = index, set()
        seen.add(place)
    yield slice(start, None)


def _is_bare(run: list[Heading]) -> bool:
    gaps = [_text_between(a, b) for a, b in pairwise(run) if a.kind == b.kind or b.kind in OUTER]
    return 2 * gaps.count(0) > len(gaps)


def _spread(headings: list[Heading]) -> float:
    """Lines of text for each heading."""
    return (headings[-1].filled - headings[0].filled) / len(headings) if headings else 0


def _text_between(first: Heading, second: Heading) -> int:
    return max(second.filled - first.filled - 1, 0)


def _key(heading: Heading) -> Key:
    return heading.kind, heading.path or heading.number or heading.label.casefold()
