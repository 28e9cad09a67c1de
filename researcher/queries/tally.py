"""Counting a rule's matches block by block, and finding the line of each."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

import polars as pl

from researcher.queries import scan
from researcher.queries.lines import Text, line_at, text_of
from researcher.queries.pattern import PARAGRAPH, Rule
from researcher.queries.scan import Batch, Block
from researcher.queries.scope import Stretch

TEXT, GAP, MATCH = pl.col("text"), pl.col("gap"), pl.col("match")


class Hit(NamedTuple):
    stretch: int
    line: int
    column: int  # bytes before the match on its line
    breaks: int  # line breaks that the match runs over


class Tally:
    """Several readings of one pattern, counted in one pass. The first is the one asked for."""

    def __init__(self, scope: Sequence[Stretch], rules: Sequence[Rule]) -> None:
        self.scope = scope
        self.rules = rules
        self.blocks: list[Block] = []
        self.counts: dict[Rule, list[int]] = {rule: [] for rule in rules}
        self.decomposed = False  # some accents had to be composed
        # Counting in place allocates nothing, so it can take more at a time.
        size = scan.BATCH * (1 if _by_unit(rules[0]) else 4)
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
        wanted, seen, skip = [], 0, start
        for count in self.counts[rule]:
            wanted.append(count > 0 and seen < stop and seen + count > start)
            seen += count
            skip -= count if seen <= start else 0
        left = stop - start
        for _, found in self._found(rule, compress(self.blocks, wanted)):
            shown = found.slice(skip, left)
            yield from map(Hit._make, shown.iter_rows())
            skip, left = max(0, skip - found.height), left - shown.height

    def by_line(self, rule: Rule) -> Iterator[tuple[int, int, int]]:
        """The stretch, line and count of every line on which a match starts."""
        for _, found in self._found(rule, compress(self.blocks, self.counts[rule])):
            yield from found.group_by("stretch", "line").len().iter_rows()

    def _found(self, rule: Rule, blocks: Iterable[Block]) -> Iterator[tuple[Batch, pl.DataFrame]]:
        return scan.scan(blocks, lambda batch: _hits(self._load(batch), batch, rule))

    def _cut(self, text: Text, start: int, end: int) -> int:
        if self.rules[0].unit == "paragraphs":
            return scan.at_separator(rb"\n[ \t\f\r]*\n")(text, start, end)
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

    def _count(self, batch: Batch) -> dict[Rule, list[int]]:
        frame = self._load(batch)
        # Readings often come to the same regex on the same text, and are then counted once.
        names = {rule: repr((_column(frame, rule), rule.unit, rule.regexes)) for rule in self.rules}
        distinct = {name: rule for rule, name in names.items()}
        counts = frame.select(_count(frame, rule).alias(name) for name, rule in distinct.items())
        return {rule: counts[name].to_list()[::2] for rule, name in names.items()}


def _holds_byte(block: Block, byte: bytes) -> bool:
    return text_of(block.source).find(byte, block.start, block.end) >= 0


def _column(frame: pl.DataFrame, rule: Rule) -> str:
    return "composed" if rule.lenient and "composed" in frame.columns else "text"


def _by_unit(rule: Rule) -> bool:
    """Each line or paragraph has to be looked at by itself."""
    return rule.unit == "paragraphs" or len(rule.patterns) > 1


def _taken(rule: Rule) -> str:
    """The regex that takes one candidate at a time out of a block."""
    if _by_unit(rule):
        return PARAGRAPH if rule.unit == "paragraphs" else "(?m)^.*"
    # Taking the rest of the line with each match leaves one match a line.
    return rule.regexes[0] + (".*" if rule.unit == "lines" else "")


def _fits(unit: pl.Expr, rule: Rule) -> pl.Expr:
    pattern, also, without = rule.regexes
    fits = unit.str.contains(pattern)
    if also:
        fits &= unit.str.contains(also)
    if without:
        fits &= ~unit.str.contains(without)
    return fits


def _count(frame: pl.DataFrame, rule: Rule) -> pl.Expr:
    text = pl.col(_column(frame, rule))
    if not _by_unit(rule):
        return text.str.count_matches(_taken(rule))
    # Splitting copies, so a block that is one huge line or paragraph is taken as it is.
    several = r"\n" if rule.unit == "lines" else r"(?m)^\s*$"
    if frame.height == 2 and not frame.select(text.str.contains(several)).item(0, 0):
        return _fits(text, rule).cast(pl.UInt32)
    units = text.str.split("\n") if rule.unit == "lines" else text.str.extract_all(PARAGRAPH)
    return units.list.eval(_fits(pl.element(), rule)).list.sum()


def _pieces(frame: pl.DataFrame, batch: Batch, rule: Rule) -> pl.DataFrame:
    """Each block as a chain of `gap` then `match`; `fits` says whether the match is a hit."""
    text, taken = pl.col(_column(frame, rule)), _taken(rule)
    pieces = (
        frame.select(gap=text.str.split(taken, literal=False), match=text.str.extract_all(taken))
        .drop_nulls()
        .with_columns(
            GAP.list.head(MATCH.list.len()),
            block=pl.int_range(pl.len()),
            stretch=pl.Series([block.stretch for block in batch]),
            first=pl.Series([line_at(block.source, block.start) for block in batch]),
        )
        .explode("gap", "match")
    )
    if not _by_unit(rule):
        return pieces.with_columns(fits=True, breaks=_breaks(MATCH))
    lead = MATCH.str.split(rule.regexes[0], literal=False).list.first()
    return pieces.with_columns(
        gap=GAP + lead,
        match=MATCH.str.strip_prefix(lead),
        fits=_fits(MATCH, rule),
        breaks=_breaks(MATCH.str.extract(rule.regexes[0], 0)),
    )


def _hits(frame: pl.DataFrame, batch: Batch, rule: Rule) -> pl.DataFrame:
    """The fields of each Hit. The engine gives no positions, so they are summed from lengths."""
    gap, match = (piece.str.len_bytes().cast(pl.Int64) for piece in (GAP, MATCH))
    start = pl.col("start")
    # Where the last line that begins in each piece begins, if one does.
    in_gap = start - gap + GAP.str.find(r"\n.*\z") + 1
    in_match = start + MATCH.str.find(r"\n.*\z") + 1
    earlier = pl.coalesce(in_match, in_gap).shift().forward_fill().over("block")
    line = (_breaks(GAP) + _breaks(MATCH)).cum_sum().over("block") - _breaks(MATCH)
    return (
        _pieces(frame, batch, rule)
        .with_columns(start=(gap + match).cum_sum().over("block") - match)
        .with_columns(line=pl.col("first") + line, column=start - pl.coalesce(in_gap, earlier, 0))
        .filter("fits")
        .select(Hit._fields)
    )


def _breaks(text: pl.Expr) -> pl.Expr:
    return text.str.count_matches(r"\n")
