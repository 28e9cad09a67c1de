"""Finds the lines that match a regex, with their surroundings. The engine cannot backtrack."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import polars as pl

from researcher.events import progress
from researcher.sources.source import Source
from researcher.sources.streams import read_blocks

LONGEST = 300  # characters of a line that are kept
_LINE = pl.col("line")


class Line(NamedTuple):
    number: int
    text: str
    filled: int  # lines up to this one that are not blank
    before: int  # the length of the line above
    below: str  # the line below
    beyond: int  # the length of the one below that
    alone: str  # that one's text, if it stands between blank lines

    @property
    def apart(self) -> bool:
        """It follows a blank line, and is not the first line of a wrapped paragraph."""
        runs_on = len(self.text) > 55 and len(self.below) > 40 and self.beyond
        return not self.before and not runs_on


def scan(source: Source, pattern: str) -> Iterator[Line]:
    # Each round holds its last lines back until what follows them is known.
    held, number, filled = "", 0, 0
    for block in _blocks(source):
        text = held + block
        lines, has_text, matches = _lines(text, pattern)
        judged = max(len(lines) - 4, 0)
        if (hits := matches[1 : judged + 1]).any():
            at = hits.arg_true() + 1
            near = (_LINE.gather(at + offset - 1).alias(str(offset)) for offset in range(5))
            found = lines.to_frame().select(each.str.head(LONGEST) for each in near).iter_rows()
            counts = has_text.cum_sum().gather(at)
            for index, count, around in zip(at, counts, found, strict=True):
                above, line, below, beyond, further = map(_unboxed, around)
                context = len(above.strip()), below.strip(), len(beyond.strip())
                alone = "" if (below + further).strip() else beyond.strip()
                yield Line(number + index, line, filled + count, *context, alone)
        held = "\n".join(lines[judged:])
        number, filled = number + judged, filled + int(has_text[:judged].sum())


def page_tops(source: Source) -> set[int]:
    """The lines that may open a page's text: its first, and the one under a running head."""
    return {start + offset for start in source.pages for offset in (0, 1)}


def _unboxed(line: str) -> str:
    """A licence may set its disclaimers in a frame of asterisks."""
    boxed = line.endswith("  *") and line.startswith("* ")
    return line[1:-1].strip() if boxed else line


def _lines(text: str, pattern: str) -> list[pl.Series]:
    """In one call of the engine: on a small text, the calls cost more than the matching."""
    lines = pl.Series("line", [text]).to_frame().lazy().select(_LINE.str.split("\n").explode())
    has_text = _LINE.str.contains(r"\S")
    marked = lines.with_columns(has_text=has_text, matches=_LINE.str.contains(pattern) & has_text)
    return marked.collect(engine="in-memory").get_columns()


def _blocks(source: Source) -> Iterator[str]:
    """Lines, each after its line break, and three blank ones after the last."""
    inside_a_line = False
    with progress(source.on_event, f"Outlining {source.name}", source.size) as advance:
        for block, after in pairwise(chain(read_blocks(source.text), [b""])):
            text = block.decode(errors="ignore").removesuffix("\n") + ("" if after else "\n\n\n")
            yield "".join(text.partition("\n")[1:]) if inside_a_line else f"\n{text}"
            inside_a_line = not block.endswith(b"\n")
            advance(len(block))
