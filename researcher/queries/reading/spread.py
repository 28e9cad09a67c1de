"""Choosing passages: one from each even share of the outline, the most typical of its share."""

import heapq
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import groupby, islice

from researcher.queries.common import scope
from researcher.queries.common.lines import line_at, start_of, text_of
from researcher.queries.reading.passages import LONGEST, Passage, cut, passages
from researcher.queries.reading.terms import language_of, terms
from researcher.sources.source import Source

Choice = tuple[Source, Passage]

_SHORTEST = 300  # characters allowed for a passage, however small the budget
_CANDIDATES = 40  # for each share
_READ = 2**23  # bytes; a longer text is looked into at even steps
_PROBE = 12 * LONGEST  # bytes at each step


def spread(stretches: Sequence[scope.Stretch], budget: int) -> tuple[list[Choice], bool]:
    """Passages of `budget` characters at most, in reading order, and whether they are all."""
    size = sum(size_of(*stretch) for stretch in stretches)
    if size <= 4 * budget:
        everything = [(s, p) for s, span in stretches for p in passages(s, span.first, span.last)]
        if sum(len(passage.text) for _, passage in everything) <= budget:
            return everything, True
    longest = min(budget, LONGEST, max(_SHORTEST, budget // 20))
    groups = [group for stretch in stretches for group in _sections(*stretch, longest, size)]
    # Passages are shorter than their limit, so more fit than the limit suggests.
    count = max(1, int(budget / longest / 0.8))
    language = language_of(" ".join(group[len(group) // 2][1].text for group in groups[:50]))
    words_of = cache(lambda text: set(terms(text, language, content=True)))
    while True:
        chosen = _choose(_shares(groups, count), words_of)
        used = sum(len(passage.text) for _, passage in chosen)
        if used <= budget:
            return chosen, False
        count = max(1, min(count - 1, count * budget // used))


def size_of(source: Source, span: scope.Span) -> int:
    return max(0, start_of(source, span.last + 1) - start_of(source, span.first))


def _sections(source: Source, span: scope.Span, longest: int, total: int) -> list[list[Choice]]:
    """The passages worth reading, by section."""
    if total <= _READ:
        found = list(passages(source, span.first, span.last, longest))
    else:
        found = list(_probes(source, span, longest, total * _PROBE // _READ))
    prose = [passage for passage in found if passage.whole and len(passage.text) > longest / 4]
    if len(prose) > len(found) / 10:
        found = prose
    sections = source.outline().sections
    by_section = groupby(found, lambda p: scope.place(source, p.line, sections).get("section"))
    groups = [(label, [(source, passage) for passage in group]) for label, group in by_section]
    # What stands before a book's first chapter is a title page; before a heading, it is the lead.
    if len(groups) > 1 and groups[0][0] is None and sections[0].kind != "heading":
        groups = groups[len(groups[0][1]) < len(found) / 10 :]
    return [group for _, group in groups]


def _probes(source: Source, span: scope.Span, longest: int, step: int) -> Iterator[Passage]:
    first, stop = start_of(source, span.first), start_of(source, span.last + 1)
    text = text_of(source)
    for start in range(first, stop, step):
        while start < stop and text[start] & 0xC0 == 0x80:  # inside a character
            start += 1
        end = min(stop, start + _PROBE)
        near = cut(source, line_at(source, start), start, end, longest)
        # The first passage after a jump may begin in the middle of a line.
        yield from islice(near, start > first, 1 + (start > first))


def _shares(groups: list[list[Choice]], count: int) -> list[list[Choice]]:
    """A share for each section and more for the long ones, or sections in runs if they are many."""
    if count <= len(groups):
        return [[choice for group in run for choice in group] for run in _split(groups, count)]
    quotas = [1] * len(groups)
    longest = [(-float(len(group)), at) for at, group in enumerate(groups)]
    heapq.heapify(longest)
    for _ in range(min(count, sum(map(len, groups))) - len(groups)):
        _, at = heapq.heappop(longest)
        quotas[at] += 1
        heapq.heappush(longest, (-len(groups[at]) / quotas[at], at))
    return [part for group, n in zip(groups, quotas, strict=True) for part in _split(group, n)]


def _split[T](items: list[T], count: int) -> list[list[T]]:
    return [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]


def _choose(shares: list[list[Choice]], words_of: Callable[[str], set[str]]) -> list[Choice]:
    """The opening, then the passage of each share that has most of that share's own words."""
    shares = [share[:: math.ceil(len(share) / _CANDIDATES)] for share in shares if share]
    words = [[words_of(passage.text) for _, passage in share] for share in shares]
    everywhere = Counter(word for share in words for passage in share for word in passage)
    total = sum(map(len, words))
    chosen = [share[0] for share in shares[:1]]
    for share, held in zip(shares[1:], words[1:], strict=True):
        here = Counter(word for passage in held for word in passage)
        weight = {w: math.log(n) * math.log(total / everywhere[w]) for w, n in here.items()}
        scores = [math.fsum(weight[word] for word in passage) for passage in held]
        chosen.append(share[scores.index(max(scores))])
    return chosen
