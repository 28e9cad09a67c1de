"""What a column holds, decided from all its cells. Where two readings differ, none is guessed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from researcher.sources.tables import cells
from researcher.sources.tables.table import shown

READERS: dict[str, Callable[[str], str | None]] = {
    "point": partial(cells.number, mark="."),
    "comma": partial(cells.number, mark=","),
    "day": partial(cells.date, day_first=True),
    "month": partial(cells.date, day_first=False),
    "truth": cells.truth,
}
_RIVAL = {"point": "comma", "comma": "point", "day": "month", "month": "day"}
_NUMBERS = ("point", "comma")
_PLAIN = re.compile(r"(-?[1-9][0-9]*|-?0)(?:\.([0-9]*[1-9])0*|\.0+)?")
_FEW = 1000  # distinct values, up to which a column's spellings are compared
_MOSTLY = 0.6
_PLACES = 6  # decimal places that are kept exact; more are taken for measurements


@dataclass
class _Reading:
    """How the cells fare when they are all read one way."""

    fits: int = 0
    misfits: int = 0
    first_misfit: str = ""
    whole: int = 0  # the most digits before the decimal mark; for dates, characters
    places: int = 0
    units: dict[str, str] = field(default_factory=dict)


class Column:
    """`see` every cell, then `decide` in which way they are read."""

    def __init__(self, name: str, place: str) -> None:
        self.name, self.place = name, place
        self.type = "VARCHAR"
        self.remarks: list[str] = []
        self.doubtful = False
        self._readings = {way: _Reading() for way in READERS}
        self._chosen: str | None = None
        self._disputed: dict[str, str] = {}  # for each way, a cell that its rival reads otherwise
        self._missing: Counter[str] = Counter()
        self._spellings: set[str] = set()
        self._where: dict[str, int] = {}
        self._plain = True
        self._pointed = False  # it has a cell such as 5.0
        self._zoned = False

    def rule_out(self, *ways: str) -> None:
        for way in ways or READERS:
            self._readings.pop(way, None)

    @property
    def undecided(self) -> bool:
        """Whether it may yet be more than text."""
        return bool(self._readings)

    @property
    def has_few_spellings(self) -> bool:
        return len(self._spellings) <= _FEW

    def see_spellings(self, values: Iterable[str]) -> None:
        self._spellings.update(values)

    def see(self, found: Iterable[tuple[str, int, int]]) -> None:
        """A batch's cells, each with its first place and the number that it stands for."""
        places = {}
        for value, place, count in found:
            places[value] = place
            if cells.missing(value):
                self._missing[value] += count
                self._plain = False
            else:
                self._read(value, count)
        examples = [*self._disputed.values(), *(r.first_misfit for r in self._readings.values())]
        for value in (places.keys() & examples) - self._where.keys():
            self._where[value] = places[value]
        for way, reading in list(self._readings.items()):
            if reading.misfits > max(_FEW, reading.fits):
                self.rule_out(way)

    def _read(self, value: str, count: int) -> None:
        read = {way: READERS[way](value) for way in self._readings}
        for way, clean in read.items():
            reading = self._readings[way]
            if clean is None:
                reading.misfits += count
                reading.first_misfit = reading.first_misfit or value
                continue
            reading.fits += count
            whole, _, places = clean.partition(".")
            reading.whole = max(reading.whole, 99 if "inf" in clean else len(whole))
            reading.places = max(reading.places, len(places))
            if read.get(_RIVAL.get(way, "")) not in (None, clean):
                self._disputed.setdefault(way, value)
            if way not in _NUMBERS:
                self._zoned = self._zoned or (len(value) > 16 and cells.zoned(value))
            elif len(reading.units) < 4 and clean != "0":
                reading.units.setdefault(cells.unit(value), value)
        self._plain = self._plain and bool(_PLAIN.fullmatch(value))
        self._pointed = self._pointed or "." in value

    def fitting(self) -> list[str]:
        """The ways in which every cell can be read."""
        return [way for way, read in self._readings.items() if read.fits and not read.misfits]

    def decide(self, proven: set[str], usual: str) -> None:
        """`proven` are the ways in which other columns can only be read."""
        ways = self.fitting()
        if not ways:
            self._stay_text()
            return
        if len(ways) > 1 and (example := self._disputed.get(ways[0])):
            english = ways[0] == "point" and any(mark in example for mark in usual)
            ways = [way for way in ways if way in proven] or (["point"] if english else ways)
            if len(ways) != 1:
                self._doubt_between(example)
                return
            if (clean := READERS[ways[0]](example)) != example and not (
                ways[0] == "point" and _PLAIN.fullmatch(example)
            ):
                self.remarks.append(f"{shown(example)} is read as {clean}")
        self._choose(ways[0])

    def _choose(self, way: str) -> None:
        reading = self._readings[way]
        if any(map(cells.is_currency, reading.units)):
            reading.units.pop("", None)  # a bare amount is money too, where a bare 5 is not 5 M
        if len(reading.units) > 1:
            self._doubt(f"its units differ ({', '.join(map(shown, reading.units.values()))})")
            return
        self._chosen, self.type = way, _type(way, reading)
        self.remarks += [f"its values are in {unit}" for unit in reading.units if unit]
        if self._zoned:
            self.remarks.append("its times are converted to UTC")
        if self._missing:
            marks = ", ".join(map(shown, self._missing))
            self.remarks.append(f"{self._missing.total():,} of its cells ({marks}) count as NULL")
        dated = re.search(r"(?i)(?<![a-z])(date|day)(?![a-z])", self.name)
        if dated and way in _NUMBERS and all(re.match(r"[34]\d{4}\b", s) for s in self._spellings):
            self.remarks.append(
                "it may hold a spreadsheet's day numbers: "
                f"""DATE '1899-12-30' + floor("{self.name}")::INT gives the dates"""
            )

    def _doubt_between(self, example: str) -> None:
        ways, name = self.fitting(), f'"{self.name}"'
        either = " or ".join(str(READERS[way](example)) for way in ways)
        if ways[0] in _NUMBERS:
            fix = f"replace({name}, ',', '')::DOUBLE or translate({name}, ',.', '.')::DOUBLE"
        else:
            mark, year = re.split(r"\d+", example)[1], re.findall(r"\d+", example)[2]
            form = mark.join(["%d", "%m", "%Y" if len(year) == 4 else "%y"])
            fix = f"strptime({name}, '{form}'), or with %m before %d"
        self._doubt(f"{self._cell(example)} may be {either}; say which with {fix}")

    def _stay_text(self) -> None:
        if self._readings:
            way, reading = min(self._readings.items(), key=lambda pair: pair[1].misfits)
            code = way in _NUMBERS and re.fullmatch(r"[0+][\d ]+", reading.first_misfit)
            if not code and reading.fits > _MOSTLY * (reading.fits + reading.misfits):
                kind, sql = ("number", "DOUBLE") if way in _NUMBERS else ("date", "TIMESTAMP")
                kind, sql = ("truth value", "BOOLEAN") if way == "truth" else (kind, sql)
                self._doubt(
                    f"{self._cell(reading.first_misfit)} is not a {kind} like the others "
                    f"({reading.misfits:,} in all); mend the file, or leave such cells out with "
                    f'TRY_CAST("{self.name}" AS {sql})'
                )
        self._compare_spellings()

    def _compare_spellings(self) -> None:
        seen: dict[str, str] = {}
        for value in sorted(self._spellings) if self.has_few_spellings else ():
            key = re.sub(r"[’‘]", "'", unicodedata.normalize("NFKC", value).casefold().rstrip("."))
            if (other := seen.setdefault(re.sub("[–—]", "-", key), value)) != value:
                self.remarks.append(f"{shown(other)} and {shown(value)} count as different values")
                return

    def _cell(self, value: str) -> str:
        return f"{shown(value)} ({self.place} {self._where[value]:,})"

    def _doubt(self, why: str) -> None:
        self.doubtful = True
        self.remarks.append(f"it is kept as text, because {why}")

    def cleaning(self) -> str | None:
        """The way of reading that gives its cells their clean spelling; None where they have it."""
        as_it_is = self._plain and self._chosen == "point"
        return None if as_it_is and not (self.type == "BIGINT" and self._pointed) else self._chosen


def _type(way: str, reading: _Reading) -> str:
    if way == "truth":
        return "BOOLEAN"
    if way not in _NUMBERS:
        return "DATE" if reading.whole == len("2024-01-31") else "TIMESTAMP"
    if not reading.places and reading.whole <= 38:
        return "BIGINT" if reading.whole <= 18 else "HUGEINT"
    if reading.places > _PLACES or reading.whole > 18:
        return "DOUBLE"
    # DuckDB cuts a median or a quantile to the column's places, so it gets some to spare.
    return f"DECIMAL(38,{reading.places + 3})"
