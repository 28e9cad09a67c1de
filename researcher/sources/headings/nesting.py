"""Turns headings into sections: which lies inside which, where each ends, and what it is called."""

from collections import Counter
from itertools import pairwise, takewhile

from researcher.sources.headings.titles import Heading
from researcher.sources.source import Section

RANKS = {"volume": 1, "part": 2, "book": 3, "act": 5, "chapter": 6, "letter": 6}
RANKS |= {"scene": 7, "section": 7, "article": 20}


def sections_of(headings: list[Heading], last_line: int) -> list[Section]:
    parents: list[int | None] = []
    levels, ends = [], [last_line] * len(headings)
    open_: list[tuple[int, int]] = []  # index, and the rank that closes it
    for index, (heading, (rank, holds)) in enumerate(zip(headings, _ranks(headings), strict=True)):
        while open_ and open_[-1][1] >= rank:
            closed = open_.pop()[0]
            ends[closed] = max(heading.line - 1, headings[closed].line)
        parents.append(open_[-1][0] if open_ else None)
        open_.append((index, rank if holds else 99))
        levels.append(len(open_))
    return [
        Section(label, h.title, h.kind, h.number, level, h.line, end)
        for h, label, level, end in zip(
            headings, _labels(headings, parents), levels, ends, strict=True
        )
    ]


def _ranks(headings: list[Heading]) -> list[tuple[int, bool]]:
    """Each heading's rank, and whether it can hold others, as a preface cannot."""
    ranks = RANKS | {"part": _rank_of_parts(headings)}
    divisions = [index for index, heading in enumerate(headings) if heading.kind in ranks]
    used = {ranks[headings[index].kind] for index in divisions} or {1}
    beside_chapters = min(max(used), RANKS["chapter"])
    inner = _inside_chapters(headings)
    found = []
    for index, (heading, after) in enumerate(pairwise([*headings, None])):
        assert heading is not None
        if heading.level:
            found.append((heading.level, True))
        elif heading.kind in ranks:
            found.append((ranks[heading.kind] + max(len(heading.path) - 1, 0), True))
        elif index in inner:
            found.append((99, False))
        elif not divisions or not divisions[0] < index < divisions[-1]:
            found.append((0, False))
        elif heading.kind in ("epilogue", "appendix") and after and after.number == 1:
            found.append((min(*used, 4), after.kind == "chapter"))
        else:
            found.append((beside_chapters, False))
    return found


def _inside_chapters(headings: list[Heading]) -> set[int]:
    """A "Conclusion" between chapters 2 and 3 is chapter 2's own, and the last may have one too."""
    divisions = [index for index, h in enumerate(headings) if h.number is not None or h.path]
    inner = {
        index
        for a, b in pairwise(divisions)
        if headings[a].kind == headings[b].kind in ("chapter", "section")
        and headings[b].number != 1
        for index in range(a + 1, b)
        if headings[index].kind in ("heading", "introduction")
    }
    labels = {headings[index].label for index in inner}
    last = max((i for i in divisions if headings[i].kind in ("chapter", "section")), default=0)
    own = takewhile(lambda index: headings[index].label in labels, range(last + 1, len(headings)))
    return inner | set(own)


def _rank_of_parts(headings: list[Heading]) -> int:
    """Parts hold books, unless their numbers restart within a book or a chapter."""
    kinds = [heading.kind for heading in headings]
    firsts = Counter(heading.kind for heading in headings if heading.number == 1)
    earlier = kinds[: kinds.index("part")] if "part" in kinds else []
    if "chapter" in earlier and firsts["part"] > firsts["chapter"]:
        return 7
    return 4 if "book" in earlier else RANKS["part"]


def _labels(headings: list[Heading], parents: list[int | None]) -> list[str]:
    """Where numbers restart, each is named with its parent: "Book Two, Chapter IV"."""
    counts = Counter(heading.label for heading in headings)
    restarts = {h.kind for h in headings if h.number is not None and counts[h.label] > 1}
    labels: list[str] = []
    uses: Counter[str] = Counter()
    for heading, parent in zip(headings, parents, strict=True):
        label = heading.label
        if parent is not None and (heading.kind in restarts or counts[label] > 1):
            label = f"{labels[parent]}, {label}"
        uses[label] += 1
        labels.append(label if uses[label] == 1 else f"{label} ({uses[label]})")
    return labels
