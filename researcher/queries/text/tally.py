"""Counting several readings of a pattern in one pass, and then going back for chosen hits."""

from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from researcher.queries.common.lines import Text, text_of
from researcher.queries.common.scope import Stretch
from researcher.queries.text import engine, scan
from researcher.queries.text.engine import Hit
from researcher.queries.text.pattern import Rule
from researcher.queries.text.scan import Batch, Block

TEXT = pl.col("text")


class Tally:
    """Each rule's count in each block. The first rule is the reading that was asked for."""

    def __init__(self, scope: Sequence[Stretch], rules: Sequence[Rule]) -> None:
        self.scope = scope
        self.rules = rules
        self.blocks: list[Block] = []
        self.counts: dict[Rule, list[int]] = {rule: [] for rule in rules}
        self.decomposed = False  # some accents had to be composed
        # Counting in place allocates nothing, so it can take more at a time.
        size = scan.BATCH * (1 if rules[0].by_unit else 4)
        for batch, counts in scan.scan(scan.blocks(scope, self._cut), self._count, size):
            self.blocks += batch
            for rule in self.counts:
                self.counts[rule] += counts[rule]

    def total(self, rule: Rule) -> int:
        return sum(self.counts[rule])

    def totals(self, rule: Rule) -> list[int]:
        """One for each stretch."""
        totals = [0] * len(self.scope)
        for block, count in zip(self.blocks, self.counts[rule], strict=True):
            totals[block.stretch] += count
        return totals

    def hits(self, rule: Rule, start: int, stop: int) -> Iterator[Hit]:
        """The hits `start` to `stop`, counted from 0. Only blocks that hold some are opened."""
        wanted, seen, skip, left = [], 0, start, stop - start
        for block, count in self._holders(rule):
            if seen >= stop:
                break
            seen += count
            if seen > start:
                wanted.append(block)
            else:
                skip -= count
        for found in self._found(rule, wanted):
            shown = found.slice(skip, left)
            yield from map(Hit._make, shown.iter_rows())
            skip, left = max(0, skip - found.height), left - shown.height

    def by_line(self, rule: Rule) -> Iterator[tuple[int, int, int]]:
        """The stretch, line and count of every line on which a match starts."""
        for found in self._found(rule, (block for block, _ in self._holders(rule))):
            yield from found.group_by("stretch", "line").len().iter_rows()

    def _holders(self, rule: Rule) -> Iterator[tuple[Block, int]]:
        for block, count in zip(self.blocks, self.counts[rule], strict=True):
            if count:
                yield from self._in_pieces(block, count, rule) or [(block, count)]

    def _in_pieces(self, block: Block, count: int, rule: Rule) -> list[tuple[Block, int]]:
        """Opening a block copies it, so a huge line is opened in pieces, if they count the same."""
        huge = block.end - block.start > scan.BATCH and not _holds_byte(block, b"\n")
        if not huge or rule.by_unit or self.decomposed:
            return []
        pieces = [
            (piece, found)
            for batch, counts in scan.scan(scan.divide(block, scan.at_words), self._count)
            for piece, found in zip(batch, counts[rule], strict=True)
            if found
        ]
        if rule.unit == "lines":
            return pieces[:1]
        return pieces if sum(found for _, found in pieces) == count else []

    def _found(self, rule: Rule, blocks: Iterable[Block]) -> Iterator[pl.DataFrame]:
        opened = scan.scan(blocks, lambda batch: engine.hits(self._load(batch), batch, rule))
        return (found for _, found in opened)

    def _count(self, batch: Batch) -> dict[Rule, list[int]]:
        frame, rule = self._load(batch), self.rules[0]
        if len(batch) > 1 and not rule.regex and "composed" not in frame.columns:
            # A rare pattern is in few blocks: one pass rules out the rest for every reading.
            loosest = Rule(rule.pattern, ignore_case=True).regexes[0]
            frame = frame.select(pl.when(TEXT.str.contains(loosest)).then(TEXT))
        return engine.counts(frame, self.rules)

    def _cut(self, text: Text, start: int, end: int) -> int:
        if self.rules[0].unit == "paragraphs":
            return scan.at_paragraphs(text, start, end)
        at = scan.at_lines(text, start, end)
        while at < end and any(rule.wraps for rule in self.rules):
            before, after = text[max(0, at - 12) : at], text[at + 1 : at + 33]
            if not self.rules[0].may_cross(*(s.decode(errors="ignore") for s in (before, after))):
                break
            at = scan.at_lines(text, at + 1, end)
        return at

    def _load(self, batch: Batch) -> pl.DataFrame:
        """The text, and beside it the composed text if that may differ where it matters."""
        frame, rule = scan.load(batch), self.rules[0]
        if rule.regex:
            return frame
        # Nearly every combining accent starts with this byte, which is very quick to look for.
        loose = any(_holds_byte(block, b"\xcc") for block in batch)
        if not loose and rule.loose_marks:
            loose = frame.select(TEXT.str.contains(f"[{rule.loose_marks}]").any()).item()
        self.decomposed |= loose
        return frame.with_columns(composed=TEXT.str.normalize("NFC")) if loose else frame


def _holds_byte(block: Block, byte: bytes) -> bool:
    return text_of(block.source).find(byte, block.start, block.end) >= 0
