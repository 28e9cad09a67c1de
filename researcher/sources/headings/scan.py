"""Finds the lines that match a regex, with their surroundings. The engine cannot backtrack."""

from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import polars as pl

from researcher.sources.streams import read_blocks

LONGEST = 300  # characters of a line that are kept


class Line(NamedTuple):
    number: int
    text: str
    filled: int  # lines up to this one that are not blank
    before: int  # the length of the line above
    below: str  # the line below
    beyond: int  # the length of the one below that

    @property
    def apart(self) -> bool:
        """It follows a blank line, and is not the first line of a wrapped paragraph."""
        runs_on = len(self.text) > 55 and len(self.below) > 40 and self.beyond
        return not self.before and not runs_on


def scan(path: Path, pattern: str) -> Iterator[Line]:
    # Each round holds its last lines back until what follows them is known.
    held, number, filled = pl.Series([""]), 0, 0
    for batch in _batches(path):
        lines = held.append(batch)
        judged = max(len(lines) - 3, 0)
        has_text = lines.str.contains(r"\S")
        hits = (lines.str.contains(pattern) & has_text)[1 : judged + 1].arg_true() + 1
        if len(hits):
            counts = has_text.cum_sum().gather(hits)
            near = [lines.gather(hits + offset - 1).str.head(LONGEST) for offset in range(4)]
            for index, count, above, text, below, beyond in zip(hits, counts, *near, strict=True):
                context = len(above.strip()), below.strip(), len(beyond.strip())
                yield Line(number + index, text, filled + count, *context)
        held = pl.Series(lines[judged:].to_list(), dtype=pl.String)
        number, filled = number + judged, filled + int(has_text[:judged].sum())


def _batches(path: Path) -> Iterator[pl.Series]:
    """The lines of each block, and two blank ones after the last."""
    inside_a_line = False
    for block, after in pairwise(chain(read_blocks(path), [b""])):
        text = block.decode(errors="ignore").removesuffix("\n") + ("" if after else "\n\n")
        yield pl.Series([text]).str.split("\n")[0][int(inside_a_line) :]
        inside_a_line = not block.endswith(b"\n")
