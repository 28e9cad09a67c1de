"""A rule on a batch of blocks, in polars: how many hits each block has, and where they are."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from researcher.queries.common.lines import line_at, start_of
from researcher.queries.text.pattern import PARAGRAPH, Rule
from researcher.queries.text.scan import Batch

GAP, MATCH = pl.col("gap"), pl.col("match")


class Hit(NamedTuple):
    stretch: int
    line: int
    column: int  # bytes before the match on its line
    breaks: int  # line breaks that the match runs over


def counts(frame: pl.DataFrame, rules: Sequence[Rule]) -> dict[Rule, list[int]]:
    """Readings often come to the same regex on the same text, and are then counted once."""
    names = {rule: repr((_column(frame, rule), rule.unit, rule.regexes)) for rule in rules}
    distinct = {name: rule for rule, name in names.items()}
    found = frame.select(_count(frame, rule).alias(name) for name, rule in distinct.items())
    return {rule: [n or 0 for n in found[name].to_list()[::2]] for rule, name in names.items()}


def hits(frame: pl.DataFrame, batch: Batch, rule: Rule) -> pl.DataFrame:
    """The fields of each Hit. The engine gives no positions, so they are summed from lengths."""
    gap, match = (piece.str.len_bytes().cast(pl.Int64) for piece in (GAP, MATCH))
    start = pl.col("start")
    # Where the last line that begins in each piece begins, if one does.
    in_gap = start - _last_line(GAP)
    in_match = start + match - _last_line(MATCH)
    earlier = pl.coalesce(in_match, in_gap).shift().forward_fill().over("block")
    line = (_breaks(GAP) + _breaks(MATCH)).cum_sum().over("block") - _breaks(MATCH)
    return (
        _pieces(frame, batch, rule)
        .with_columns(start=(gap + match).cum_sum().over("block") - match)
        .with_columns(
            line=pl.col("first") + line, column=start - pl.coalesce(in_gap, earlier, "origin")
        )
        .filter("fits")
        .select(Hit._fields)
    )


def _last_line(piece: pl.Expr) -> pl.Expr:
    """Bytes after the last line break; null where there is none. `str.find` counts characters."""
    return piece.str.extract(r"\n(.*)\z").str.len_bytes()


def _column(frame: pl.DataFrame, rule: Rule) -> str:
    return "composed" if rule.lenient and "composed" in frame.columns else "text"


def _taken(rule: Rule) -> str:
    """The regex that takes one candidate at a time out of a block."""
    if rule.by_unit:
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
    if not rule.by_unit:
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
    firsts = [line_at(block.source, block.start) for block in batch]
    # Where each block's first line starts: before the block, in a piece of a long line.
    origins = [start_of(b.source, line) - b.start for b, line in zip(batch, firsts, strict=True)]
    pieces = (
        frame.select(gap=text.str.split(taken, literal=False), match=text.str.extract_all(taken))
        .drop_nulls()
        .with_columns(
            GAP.list.head(MATCH.list.len()),
            block=pl.int_range(pl.len()),
            stretch=pl.Series([block.stretch for block in batch]),
            first=pl.Series(firsts),
            origin=pl.Series(origins),
        )
        .explode("gap", "match")
    )
    if not rule.by_unit:
        return pieces.with_columns(fits=True, breaks=_breaks(MATCH))
    lead = MATCH.str.split(rule.regexes[0], literal=False).list.first()
    return pieces.with_columns(
        gap=GAP + lead,
        match=MATCH.str.strip_prefix(lead),
        fits=_fits(MATCH, rule),
        breaks=_breaks(MATCH.str.extract(rule.regexes[0], 0)),
    )


def _breaks(text: pl.Expr) -> pl.Expr:
    return text.str.count_matches(r"\n")
