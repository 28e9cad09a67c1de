"""Many records at once, in polars: their places, then a column of text for each position.

All columns are worked on as one long one, so that a wide table costs no more than a tall one.
"""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

import polars as pl

from researcher.sources.tables.table import Record

Batch = pl.DataFrame
PLACE = "place"
SHORT = 100  # characters, below which spellings are compared

_CELL = pl.col("cell")
_PLAIN = r"^-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?$"
_TIME = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]{1,9})?"
_ISO = rf"^[1-9][0-9]{{3}}-[0-9]{{2}}-[0-9]{{2}}(?:[ T]{_TIME}Z?)?$"


def batch_of(records: Sequence[Record]) -> Batch:
    places, columns = columns_of(records)
    cells = (pl.Series(str(at), column, pl.String) for at, column in enumerate(columns))
    return pl.DataFrame([pl.Series(PLACE, places, pl.Int64), *cells])


def columns_of(records: Sequence[Record]) -> tuple[list[int], list[Sequence[str]]]:
    columns = zip_longest(*(cells for _, cells in records), fillvalue="")
    return [place for place, _ in records], [_storable(column) for column in columns]


def _storable(cells: Sequence[str]) -> Sequence[str]:
    """With accents composed, and without the halves of characters that JSON can spell."""
    text = "\n".join(cells)
    if text.isascii() or _composed(text) == text:
        return cells
    return [_composed(cell) for cell in cells]


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).encode(errors="replace").decode()


def records_of(batch: Batch) -> Iterator[Record]:
    return ((place, cells) for place, *cells in batch.iter_rows())


def distinct(batch: Batch, positions: Sequence[int]) -> pl.DataFrame:
    """Each column's different cells in the order that they come, with first place and count."""
    long = batch.unpivot([str(at) for at in positions], index=PLACE, value_name="cell").lazy()
    groups = long.filter(_CELL != "").group_by("variable", "cell", maintain_order=True)
    counted = groups.agg(pl.first(PLACE), count=pl.len())
    found = counted.select("cell", PLACE, "count", at=pl.col("variable").cast(pl.Int32))
    return found.collect(engine="in-memory")


def spellings(cells: pl.DataFrame, positions: Sequence[int]) -> Iterator[tuple[int, list[str]]]:
    """The short ones of the distinct cells, in these columns."""
    short = cells.filter(pl.col("at").is_in(positions), _CELL.str.len_chars() < SHORT)
    return short.group_by("at").agg(_CELL).iter_rows()


def unlike(cells: pl.DataFrame, positions: Sequence[int]) -> Iterator[tuple[int, str, int, int]]:
    """The cells to read: column, cell, place and count. A plain one stands for all of its shape."""
    text = _CELL.str
    cells = cells.filter(pl.col("at").is_in(positions)).with_row_index()
    plain = cells["cell"].str.contains(_PLAIN)
    numbers, rest = cells.filter(plain), cells.filter(~plain)
    day = text.head(10).str.to_date("%Y-%m-%d", strict=False)
    iso = rest.select(text.contains(_ISO) & day.is_not_null()).to_series()
    digits = (
        text.len_bytes(),
        text.find(".", literal=True),
        text.strip_chars_end("0").str.len_bytes(),
    )
    midnight = text.contains(r"^.{10}(?:.00:00:00(?:\.(?:0+|0{6}.*))?Z?)?$")
    found = [
        _first_of_each(numbers, *digits, text.head(1), text.starts_with("-0")),
        _first_of_each(rest.filter(iso), midnight),
        rest.filter(~iso),
    ]
    return pl.concat(found).sort("index").select("at", "cell", PLACE, "count").iter_rows()


def _first_of_each(cells: pl.DataFrame, *shape: pl.Expr) -> pl.DataFrame:
    groups = cells.group_by("at", *(part.alias(f"shape{n}") for n, part in enumerate(shape)))
    return groups.agg(pl.first("index", "cell", PLACE), pl.sum("count")).select(cells.columns)


def cleaned(
    batch: Batch, positions: Sequence[int], way: str, read: Callable[[str], str | None]
) -> list[pl.Series]:
    """Columns that are read one way, in their clean spelling. Only unusual cells need `read`."""
    cells = pl.concat([batch[str(at)] for at in positions], rechunk=True).to_frame("cell")
    usual, clean = _usual(way)
    fits = cells["cell"].str.contains(usual)
    others = {cell: read(cell) or "" for cell in cells["cell"].filter(~fits).unique()}
    long = cells.select(pl.when(fits).then(clean).otherwise(_CELL.replace(others))).to_series()
    return [
        long.slice(n * batch.height, batch.height).alias(str(at)) for n, at in enumerate(positions)
    ]


def _usual(way: str) -> tuple[str, pl.Expr]:
    """A regex for the usual spellings of a way of reading, and how to clean those."""
    if way in ("day", "month"):
        return _ISO, _moment()
    if way == "point":
        short = _CELL.str.strip_chars_end("0").str.strip_suffix(".")
        return _PLAIN, pl.when(_CELL.str.contains(".", literal=True)).then(short).otherwise(_CELL)
    return "^$", _CELL


def _moment() -> pl.Expr:
    """An ISO date as `cells.date` spells it."""
    text = _CELL.str
    part = text.slice(20, 6).str.strip_chars_end("Z").str.pad_end(6, "0")
    moment = pl.concat_str(text.head(10), pl.lit(" "), text.slice(11, 8), pl.lit("."), part)
    return moment.str.strip_suffix(".000000").str.strip_suffix(" 00:00:00").str.strip_suffix(" ")


def as_csv(columns: Sequence[pl.Series]) -> str:
    """An empty cell is bare, which is read as NULL."""
    frame = pl.DataFrame([column.alias(str(n)) for n, column in enumerate(columns)])
    bare = frame.select(pl.exclude(pl.String), pl.col(pl.String).replace("", None))[frame.columns]
    return bare.write_csv(include_header=False, line_terminator="\r\n")
