"""Reading the model's SQL, and spelling it as the table needs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from researcher.agents.compact.table.sheet import Sheet, name
from researcher.errors import QueryError
from researcher.queries.finding import Row

STRING = r"'(?:[^']|'')*'"
_TOKEN = re.compile(rf'{STRING}|"([^"]+)"|(?<![\w.])(?<!AS )([^\W\d]\w*)\b(?!\()')
_TESTED = re.compile(
    rf"(\w+)\)? (?:NOT )?(=|<>|!=|I?LIKE|IN) \(?((?:{STRING}(?:, )?)+)", re.IGNORECASE
)
_PLAIN = re.compile(r"SELECT (.+?) FROM t(?: WHERE (.+?))?((?: (?:GROUP|ORDER) BY .+)?)")


class Select(NamedTuple):
    shown: str
    tests: list[str]
    rest: str

    def __str__(self) -> str:
        where = f" WHERE {' AND '.join(self.tests)}" * bool(self.tests)
        return f"SELECT {self.shown} FROM t{where}{self.rest}"


def plain_select(written: str) -> Select | None:
    """One statement with none inside it, whose conditions must all hold."""
    found = _PLAIN.fullmatch(written)
    if not found or written.count("SELECT") > 1 or " OR " in written:
        return None
    test = rf"(?:{STRING}|BETWEEN \S+ AND |(?! AND ).)+"
    tests = re.findall(rf"(?:^| AND )({test})", found[2] or "")
    return Select(found[1], tests, found[3])


def first_by(key: str, greatest: bool) -> str:
    """The clause that keeps the row with the greatest or least of something."""
    return f" ORDER BY {key}{' DESC' * greatest} LIMIT 1"


def runnable(written: str, sheet: Sheet) -> str:
    """With the table's own names."""
    real = {alias: column for column, alias in sheet.aliases.items()} | {"t": sheet.name}

    def spelled(match: re.Match[str]) -> str:
        word = match[1] or match[2]
        return name(real[word]) if word in real else match[0]

    written = re.sub(r"(?<=SELECT |OUP BY )month\(", "monthname(", written)
    return _TOKEN.sub(spelled, written)


def rows_of(statement: str, sheet: Sheet) -> list[Row]:
    with suppress(QueryError):  # the check reports it
        return sheet.rows(statement)
    return []


def cells_of(written: str, sheet: Sheet) -> list[str]:
    return [str(cell) for row in rows_of(runnable(written, sheet), sheet) for cell in row.values()]


def filtered_columns(written: str, sheet: Sheet) -> set[str]:
    conditions = re.findall(
        r"(?:WHERE|count_if\(|FILTER \()(.*?)(?=GROUP BY|ORDER BY|FROM|$)", written, re.M
    )
    return columns_in(" ".join(conditions), sheet)


def columns_in(written: str, sheet: Sheet) -> set[str]:
    used = {match[1] or match[2] for match in _TOKEN.finditer(written)}
    return {column for column, alias in sheet.aliases.items() if alias in used}


def texts_tested(written: str, sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    """Each column that is held against a text, with the operator and the text."""
    real = {sheet.aliases[column]: column for column in sheet.columns("VARCHAR")}
    for alias, operator, texts in _TESTED.findall(written):
        for value in re.findall(STRING, texts) if alias in real else ():
            yield real[alias], operator.upper(), value[1:-1].replace("''", "'")


def numbers_tested(written: str) -> list[tuple[str, float]]:
    """Each number that something is compared with, after its operator."""
    bare = re.sub(STRING, "''", written)
    bare = re.sub(r"BETWEEN (\S+) AND (\S+)", r">= \1 <= \2", bare)
    found = re.findall(r"(<=|>=|<>|!=|<|>|=) ?(-?\d+(?:\.\d+)?)", bare)
    return [({"<>": "!=", "=": "=="}.get(sign, sign), float(number)) for sign, number in found]
