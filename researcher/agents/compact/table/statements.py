"""Reading the model's SQL, and spelling it as the table needs."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from researcher.agents.compact.table.sheet import Sheet, name, text
from researcher.errors import QueryError

STRING = r"'(?:[^']|'')*'"
_TOKEN = re.compile(rf'{STRING}|"([^"]+)"|(?<![\w.])(?<!AS )([^\W\d]\w*)\b(?!\()')
_TESTED = re.compile(
    rf"(\w+)\)? (?:NOT )?(=|<>|!=|I?LIKE|IN) \(?((?:{STRING}(?:, )?)+)", re.IGNORECASE
)
_RANKED = re.compile(r"(.*) ORDER BY ((?:(?! ORDER BY ).)+) LIMIT (\d+)(?: OFFSET (\d+))?")


def runnable(written: str, sheet: Sheet) -> str:
    """With the table's own names."""
    real = {alias: column for column, alias in sheet.aliases.items()} | {"t": sheet.name}

    def spelled(match: re.Match[str]) -> str:
        word = match[1] or match[2]
        return name(real[word]) if word in real else match[0]

    written = re.sub(r"(?<=SELECT |OUP BY )month\(", "monthname(", written)
    return _TOKEN.sub(spelled, written)


def with_ties(statement: str, sheet: Sheet) -> str:
    """Where LIMIT would cut a tie off, the statement that shows it."""
    ranked = _RANKED.fullmatch(statement)
    if not ranked or ranked[2].count("(") != ranked[2].count(")") or ranked[2][0].isdigit():
        return statement
    head, order, skipped = ranked[1], ranked[2], int(ranked[4] or 0)
    rank, last = f"rank() OVER (ORDER BY {order})", skipped + int(ranked[3])
    places = f"dense_{rank} BETWEEN {skipped + 1} AND {last}" if skipped else f"{rank} <= {last}"
    tied = f"{head} QUALIFY {places} ORDER BY {order}, 1"
    with suppress(QueryError):
        if len({str(row) for row in sheet.rows(tied)}) > int(ranked[3]):
            return tied
    return statement


def without_test(written: str, alias: str) -> str:
    test = rf"{alias} = (?:{STRING}|true|false)"
    return re.sub(
        rf"(?<=WHERE ){test} AND | AND {test}(?! OR)| WHERE {test}(?! [AO][NR]D? )", "", written
    )


def filtered_columns(written: str, sheet: Sheet) -> set[str]:
    conditions = re.findall(
        r"(?:WHERE|count_if\(|FILTER \()(.*?)(?=GROUP BY|ORDER BY|FROM|$)", written, re.M
    )
    return columns_in(" ".join(conditions), sheet)


def mended(written: str, named: list[str]) -> str:
    """Without the model's usual slips. `named` are the texts that the question names."""
    written = re.sub(r"(?<=FROM )[\w-]+(?![\w-]*\))", "t", written)  # the file's name
    written = re.sub(  # a ranking that shows the figure and not whose it is
        r"(?m)^SELECT (\w+\([\w*]+\) FROM t .*GROUP BY (\w+) ORDER)", r"SELECT \2, \1", written
    )
    written = re.sub(  # the extreme of the whole table, among some of its rows
        r"(?m)(?: WHERE| AND) (\w+) = (?:\(SELECT )?(?i:(max)|min)\(\1\)(?: FROM t\))?$",
        lambda m: f" ORDER BY {m[1]}{' DESC' * bool(m[2])} LIMIT 1",
        written,
    )
    written = re.sub(  # a ranking of groups, with no groups
        r"(?m)^(SELECT (\w+) FROM t(?:(?!GROUP BY).)*)(?= ORDER BY (?:avg|sum|count)\()",
        r"\1 GROUP BY \2",
        written,
    )
    written = re.sub(  # one row's month, without its year
        r"(?m)^SELECT month\((\w+)\)(?= FROM t(?!.*GROUP BY))", r"SELECT \1", written
    )
    searched = set(re.findall(r"(\w+) I?LIKE", written))
    if len(named) == len(searched) == 1 and not re.search(rf"\b{named[0]}\b", written):
        written = re.sub(r"\w+(?= I?LIKE)", named[0], written)
    return written


def for_the_table(written: str, sheet: Sheet) -> str:
    """Without slips that only the table shows: a year that is part of a date, groups of one."""
    for date in sheet.columns("DATE|TIME")[:1]:
        for part in {"year", "month"} - {*sheet.aliases.values()}:
            bare = rf"(?<![\w'])(?<!AS ){part}(?![\w('])"
            written = re.sub(bare, f"{part}({sheet.aliases[date]})", written)
    if sheet.label:
        written = re.sub(rf" GROUP BY {sheet.aliases[sheet.label]}(?= ORDER BY \w+ )", "", written)
    return written


def at_rank(written: str, rank: int) -> str:
    """The one row that "the second largest" asks for, not all down to it."""
    return re.sub(rf"LIMIT (?:{rank}|1(?: OFFSET \d+)?)$", f"LIMIT 1 OFFSET {rank - 1}", written)


def unsigned(written: str, sheet: Sheet) -> str:
    """A gap has no sign, whichever side the model wrote first."""
    with suppress(QueryError):
        cells = [cell for row in sheet.rows(runnable(written, sheet)) for cell in row.values()]
        if " - " in written and len(cells) == 1 and str(cells[0]).startswith("-"):
            return f"SELECT abs(({written}))"
    return written


def with_label(written: str, label: str) -> str:
    """An extreme beside the name of its row, since "the heaviest" may ask for either."""
    return re.sub(
        r"^SELECT (?i:(max)|min)\((\w+)\)( FROM t(?: WHERE [^()]*)?)$",
        lambda m: f"SELECT {label}, {m[2]}{m[3]} ORDER BY {m[2]}{' DESC' * bool(m[1])} LIMIT 1",
        written,
    )


def as_the_table_spells(written: str, sheet: Sheet, any_case: Callable[[str], bool]) -> str:
    """A text that is no cell as written is meant in another letter case, or as part of one."""
    for column, operator, value in list(texts_tested(written, sheet)):
        cell = sheet.spelling(column, operator, value)
        if cell and "LIKE" not in operator:
            written = written.replace(text(value), text(cell))
        elif operator == "=" and len(value) > 3 and sheet.has_word(column, value):
            written = written.replace(f" = {text(value)}", f" ILIKE {text(f'%{value}%')}")
        elif cell and (any_case(value) or value.strip("%") not in cell):
            written = written.replace(f" LIKE {text(value)}", f" ILIKE {text(value)}")
    return written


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
