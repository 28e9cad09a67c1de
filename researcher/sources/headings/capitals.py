"""Stories that have a title in capitals, no number and no contents list: the weakest sign."""

import re
from dataclasses import replace
from itertools import islice, pairwise

from researcher.sources.headings.scan import Line
from researcher.sources.headings.titles import Heading, plain
from researcher.sources.source import Source

CAPITALS = r"^\s*\p{Lu}[\p{Lu} '’,-]{2,60}(?:: \p{Lu}[\p{Lu} '’,-]{2,60})?$"
MOST = 300
SHORTEST = 30  # lines of a story


def in_capitals(source: Source, lines: list[Line], body: tuple[int, int]) -> list[Heading]:
    """Two blank lines above tell a title from a signboard or a headline inside the story."""
    lines = [x for x in lines if x.apart and not x.below and not re.match(r"\s*BY ", x.text)]
    if not 2 < len(lines) <= MOST:
        return []
    with source.text.open(encoding="utf-8", newline="\n") as text:
        wanted, upto = {line.number - 2 for line in lines}, islice(text, lines[-1].number)
        close = {n + 2 for n, line in enumerate(upto, 1) if n in wanted and line.strip()}
    found = [plain(line.number, line.text) for line in lines if line.number not in close]
    ends = [b for _, b in pairwise([*(heading.line for heading in found), body[1]])]
    found = [h for h, end in zip(found, ends, strict=True) if end - h.line > SHORTEST]
    distinct = len({heading.title for heading in found}) == len(found) > 2  # speakers recur
    throughout = distinct and 10 * (found[0].line - body[0]) < body[1] - body[0]
    return [replace(heading, kind="chapter") for heading in found] if throughout else []
