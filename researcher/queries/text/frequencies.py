"""How often each word, run of words or captured value occurs. Memory grows with distinct values."""

from collections.abc import Iterable, Iterator, Sequence

import polars as pl

from researcher.queries.common.scope import Stretch
from researcher.queries.text import scan
from researcher.queries.text.scan import Batch
from researcher.queries.text.syntax import has_group, tokens, within_a_line
from researcher.queries.text.words import WORD, folded

TEXT, LABEL, VALUE = pl.col("text"), pl.col("label"), pl.col("value")


def of_words(scope: Sequence[Stretch]) -> pl.DataFrame:
    def work(batch: Batch) -> pl.DataFrame:
        # Splitting is three times as quick as matching, so only the distinct pieces are matched.
        pieces = TEXT.str.replace_all("\n", " ", literal=True).str.split(" ")
        counts = _counted(scan.load(batch), pieces.explode(keep_nulls=False))
        return _merged([counts.with_columns(LABEL.str.extract_all(WORD)).explode("label")])

    spellings = _summed(counts for _, counts in scan.scan(scan.blocks(scope, scan.at_words), work))
    return _merged([spellings.with_columns(folded(LABEL))])


def of_ngrams(scope: Sequence[Stretch], length: int) -> pl.DataFrame:
    """Consecutive words of one source, whatever stands between them."""

    def words(batch: Batch) -> pl.DataFrame:
        stretch = pl.Series([block.stretch for block in batch], dtype=pl.UInt32)
        found = scan.load(batch).select(label=TEXT.str.extract_all(WORD)).drop_nulls()
        found = found.with_columns(stretch=stretch).explode("label")
        spellings = found["label"].unique().to_frame().with_columns(word=folded(LABEL))
        return found.join(spellings, on="label", maintain_order="left").select("stretch", "word")

    def counted() -> Iterator[pl.DataFrame]:
        gram = pl.concat_str([pl.col("word").shift(-n) for n in range(length)], separator=" ")
        together = pl.col("stretch") == pl.col("stretch").shift(1 - length)
        carried: list[pl.DataFrame] = []
        for _, found in scan.scan(scan.blocks(scope, scan.at_words), words, scan.BLOCK):
            run = pl.concat([*carried, found])
            carried = [run.tail(length - 1)]
            yield _counted(run, gram.filter(together))

    return _summed(counted())


def of_captures(scope: Sequence[Stretch], regex: str, ignore_case: bool) -> pl.DataFrame:
    """The first group of each match, or the match itself. An empty one is no value."""
    flags = "i" if ignore_case else ""
    matches = TEXT.str.extract_all(f"(?{flags}:{within_a_line(regex)})").explode(keep_nulls=False)
    batches = scan.scan(scan.blocks(scope), lambda batch: _counted(scan.load(batch), matches))
    found = _summed(counts for _, counts in batches)
    if has_group(regex):
        # Groups are slow, so they are read from the distinct matches. There a word boundary
        # may fail for want of its neighbour, though it held in the text.
        unbounded = "".join("(?:)" if _is_boundary(token) else token for token in tokens(regex))
        strict, loose = (rf"\A(?{flags}:{each})\z" for each in (regex, unbounded))
        group = pl.when(LABEL.str.contains(strict)).then(LABEL.str.extract(strict))
        found = found.with_columns(group.otherwise(LABEL.str.extract(loose)))
    if ignore_case:
        found = found.with_columns(LABEL.str.to_lowercase())
    return _merged([found.filter(LABEL != "")])


def _is_boundary(token: str) -> bool:
    return token.startswith((r"\b", r"\B", r"\<", r"\>"))


def _counted(frame: pl.DataFrame, labels: pl.Expr) -> pl.DataFrame:
    counts = frame.lazy().select(label=labels).group_by("label").agg(value=pl.len().cast(pl.Int64))
    return counts.collect(engine="streaming")


def _summed(frames: Iterable[pl.DataFrame]) -> pl.DataFrame:
    """Merging only when as much has come as is already held keeps the work linear."""
    held = [pl.DataFrame(schema={"label": pl.String, "value": pl.Int64})]
    waiting = 0
    for frame in frames:
        held.append(frame)
        waiting += frame.height
        if waiting > held[0].height + 100_000:
            held, waiting = [_merged(held)], 0
    return _merged(held)


def _merged(frames: list[pl.DataFrame]) -> pl.DataFrame:
    return pl.concat(frames).group_by("label").agg(VALUE.sum())
