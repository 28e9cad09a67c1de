"""Known answers, by the documented rules of counting and without researcher.

Where the rules leave a choice that would change an answer, the question is refused.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

CHINESE = re.compile(r"[\u4e00-\u9fff]+")
ENDING = re.compile(r"(?m)^(End of (the )?Project Gutenberg|\*\*\* END OF)")


class Ambiguous(Exception):
    """A question has more than one defensible answer, so it must be reworded."""


def agreed[T](*readings: T) -> T:
    if any(reading != readings[0] for reading in readings):
        raise Ambiguous(f"fair readings disagree: {readings}")
    return readings[0]


@dataclass(frozen=True)
class Leader:
    """What comes first in a ranking, and the runners-up that an answer must not name instead."""

    name: str
    count: int
    rivals: list[str]


def leader(counts: Counter[Any]) -> Leader:
    (name, most), *others = counts.most_common(6)
    if others[0][1] == most:
        raise Ambiguous(f"{name} and {others[0][0]} tie")
    return Leader(str(name), most, [str(other) for other, _ in others])


class Text:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.removesuffix("\n").split("\n")
        self.words = len(text.split())

    def count(self, literal: str, *, any_case: bool = False, whole: bool = False) -> int:
        readings = _readings(literal, any_case, whole)
        return agreed(*(len(reading.findall(self.text)) for reading in readings))

    def word(self, literal: str, *, any_case: bool = False) -> list[int]:
        """'The word X' is fairly read as a plain literal, and as a whole word."""
        return sorted({self.count(literal, any_case=any_case, whole=w) for w in (False, True)})

    def lines_with(self, *literals: str, without: str = "", any_case: bool = False) -> int:
        patterns = [_readings(literal, any_case, False)[0] for literal in literals]
        held = [line for line in self.lines if all(p.search(line) for p in patterns)]
        return sum(not (without and without in line) for line in held)

    def lines_matching(self, regex: str) -> int:
        return sum(bool(re.search(regex, line)) for line in self.lines)

    def line_of(self, literal: str, nth: int = 1) -> str:
        """Where the nth occurrence starts; -1 is the last."""
        return f"line {self._place(literal, nth, chr(10))}"

    def page_of(self, literal: str, nth: int = 1) -> str:
        return f"page {self._place(literal, nth, chr(12))}"

    @property
    def pages(self) -> int:
        return self.text.count("\f")

    def line(self, number: int) -> str:
        return self.lines[number - 1].strip()

    def between(self, first: int, last: int) -> Text:
        return Text("\n".join(self.lines[first - 1 : last]))

    def chapters(self, heading: str, *, after: int = 0, name: str = "chapter") -> Chapters:
        """Split at lines that match `heading`, past a contents list that ends on line `after`."""
        rest = "\n".join(self.lines[after:])
        body = ENDING.split(rest)[0]
        return Chapters([Text(part) for part in re.split(f"(?m)^(?={heading})", body)[1:]], name)

    def frequencies(self) -> Counter[str]:
        # Folded last: folding can turn a letter into one with a combining mark, which splits words.
        words = re.findall(r"[^\W_]+(?:'[^\W_]+)*", self.text.replace("’", "'"))
        return Counter(word.casefold() for word in words)

    def captures(self, regex: str) -> Counter[str]:
        return Counter(re.findall(regex, self.text, re.MULTILINE))

    def _place(self, literal: str, nth: int, separator: str) -> int:
        def place(reading: re.Pattern[str]) -> int:
            found = list(reading.finditer(self.text))[nth - 1 if nth > 0 else nth]
            return self.text.count(separator, 0, found.start()) + 1

        return agreed(*map(place, _readings(literal, False, False)))


class Chapters:
    """Numbered from 1."""

    def __init__(self, texts: list[Text], name: str) -> None:
        self.texts, self.name = texts, name

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, number: int) -> Text:
        return self.texts[number - 1]

    def words(self, number: int) -> list[int]:
        """With the heading's words, and without."""
        return [self[number].words, self[number].words - len(self[number].lines[0].split())]

    def vocabulary(self, number: int) -> list[int]:
        """With the heading's words, and without."""
        text = self[number]
        return sorted({len(t.frequencies()) for t in (text, text.between(2, len(text.lines)))})

    def most(self, measure: Callable[[Text], int]) -> str:
        counts = Counter({n: measure(text) for n, text in enumerate(self.texts, 1)})
        return f"{self.name} {leader(counts).name}"

    def holding(self, literal: str, nth: int = 1) -> str:
        """The first chapter that holds the literal, or with -1 the last."""
        found = [n for n, text in enumerate(self.texts, 1) if text.count(literal)]
        return f"{self.name} {found[0 if nth > 0 else -1]}"


class Table:
    """Records in SQLite, as the table `t`."""

    def __init__(self, records: list[dict[str, Any]]) -> None:
        self.columns = list(records[0])
        self._database = sqlite3.connect(":memory:")
        columns = ", ".join(f'"{name}" NUMERIC' for name in self.columns)
        self._database.execute(f"CREATE TABLE t ({columns})")
        marks = ", ".join("?" * len(self.columns))
        rows = ([record[name] for name in self.columns] for record in records)
        self._database.executemany(f"INSERT INTO t VALUES ({marks})", rows)

    def value(self, expression: str, where: str = "1") -> Any:
        ((value,),) = self._select(f"{expression} FROM t WHERE {where}")
        return value

    def count(self, where: str = "1") -> int:
        return self.value("count(*)", where)

    def column(self, name: str) -> list[Any]:
        return [value for (value,) in self._select(f"{name} FROM t")]

    def top(self, column: str, by: str = "count(*)") -> Leader:
        return leader(Counter(dict(self._select(f"{column}, {by} FROM t GROUP BY 1"))))

    def _select(self, rest: str) -> Iterable[Any]:
        return self._database.execute(f"SELECT {rest}")


def _readings(literal: str, any_case: bool, whole: bool) -> list[re.Pattern[str]]:
    """A literal as a reader sees it, once for each way to settle what the rules leave open."""
    readings = []
    for gap, letter in ((r"\s+", r"\w"), (r"(?: +|[ \t]*\n[ \t]*)", r"[^\W_]")):
        alike = {" ": gap, "'": "['‘’]", '"': '["“”]'}
        joint = r"(?:\n\s*)?" if CHINESE.fullmatch(literal) else ""
        regex = joint.join(alike.get(character, re.escape(character)) for character in literal)
        regex = f"(?<!{letter}){regex}(?!{letter})" if whole else regex
        readings.append(re.compile(regex, re.IGNORECASE if any_case else 0))
    return readings
