"""Sets aside a contents list, whose entries look just like the headings that they name."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from researcher.sources.headings.titles import Heading

PAGE_REFERENCE = r"(?:\. ?){4}\s*\w+\s*$|…\s*\d+\s*$"
SYNOPSIS = 8  # the most lines of text that an entry of a contents list has under it
OUTER = ("volume", "book", "part", "act", "epilogue")


def has_page_reference(text: str) -> bool:
    return re.search(PAGE_REFERENCE, text) is not None


def without_contents(headings: list[Heading]) -> list[Heading]:
    """A contents list is a run of headings with next to no text, which recur outside that run."""
    everywhere = Counter(map(_key, headings))
    runs = list(_runs(headings))
    spread = _spread(headings)
    kept = []
    for run in runs:
        inside = Counter(map(_key, run))
        recurs = [everywhere[_key(heading)] > inside[_key(heading)] for heading in run]
        if not (sum(recurs) > 1 and _is_list(run, spread)):
            kept += run
            continue
        # A real heading may follow so closely that it seems to end the list.
        last = max(index for index, twin in enumerate(recurs) if twin)
        after = run[last + 1 :]
        kept += (
            [h for h in after if h.number is None][-1:] if after and not after[-1].number else []
        )
    return kept


def _runs(headings: list[Heading]) -> Iterator[list[Heading]]:
    """A run ends at a stretch of text, or where a heading of its own comes again."""
    run: list[Heading] = []
    seen: set[tuple[object, ...]] = set()
    context: dict[str, object] = {}
    for heading in headings:
        key = _key(heading)
        if heading.kind in OUTER:
            inner = OUTER[OUTER.index(heading.kind) :]
            context = {kind: outer for kind, outer in context.items() if kind not in inner}
        place = (key, *context.values()) if heading.number is not None else (key,)
        opens_again = bool(run) and heading.kind in OUTER and _key(run[0]) == key
        if run and (place in seen or opens_again or _text_between(run[-1], heading) > SYNOPSIS):
            yield run
            run, seen = [], set()
        run.append(heading)
        seen.add(place)
        if heading.kind in OUTER and heading.number is not None:
            context[heading.kind] = key
    if run:
        yield run


def _is_list(run: list[Heading], spread: float) -> bool:
    gaps = [_text_between(a, b) for a, b in pairwise(run) if a.kind == b.kind or b.kind in OUTER]
    if not gaps:
        return False
    return 2 * gaps.count(0) > len(gaps) or (len(gaps) > 1 and 5 * _spread(run) < spread)


def _spread(headings: list[Heading]) -> float:
    """Lines of text for each heading."""
    return (headings[-1].filled - headings[0].filled) / len(headings) if headings else 0


def _text_between(first: Heading, second: Heading) -> int:
    return max(second.filled - first.filled - 1, 0)


def _key(heading: Heading) -> tuple[object, ...]:
    return heading.kind, heading.path or heading.number or heading.label.casefold()
