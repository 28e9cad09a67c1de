"""Finds the lines that match a regex, with their surroundings. The engine cannot backtrack."""

from collections.abc import Iterator
from itertools import chain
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
    text, trimmed = pl.col("text"), pl.col("text").str.strip_chars()
    length = trimmed.str.len_chars()
    # Each round holds its last two lines back until what follows them is known.
    held, number, filled = pl.Series("text", [""]), 0, 0
    for lines in chain(_batches(path), [pl.Series("text", ["", ""])]):
        frame = pl.concat([held, lines]).to_frame()
        judged = max(frame.height - 3, 0)
        frame = frame.with_row_index("number", number).with_columns(
            filled=(length > 0).cum_sum() + filled,
            before=length.shift(1),
            below=trimmed.shift(-1).str.head(LONGEST),
            beyond=length.shift(-2),
        )
        found = frame.slice(1, judged).filter(text.str.contains(pattern) & (length > 0))
        yield from map(Line._make, found.with_columns(text.str.head(LONGEST)).iter_rows())
        held, number = frame["text"][judged:], number + judged
        filled = frame["filled"][judged] - bool(held[0].strip())


def _batches(path: Path) -> Iterator[pl.Series]:
    inside_a_line = False
    for block in read_blocks(path):
        text = pl.Series("text", [block.decode(errors="ignore").removesuffix("\n")])
        yield text.str.split("\n")[0].rename("text")[int(inside_a_line) :]
        inside_a_line = not block.endswith(b"\n")
