"""The model's usual slips in SQL, put right where only one reading makes sense."""

import re
from collections.abc import Callable, Sequence

from researcher.agents.compact.question import Question
from researcher.agents.compact.table.sheet import Cell, Sheet, stems, text
from researcher.agents.compact.table.statements import (
    STRING,
    cells_of,
    first_by,
    plain_select,
    rows_of,
    texts_tested,
)
from researcher.agents.compact.wordings import cue

_RANKED = re.compile(r"(.*) ORDER BY ((?:(?! ORDER BY ).)+) LIMIT (\d+)(?: OFFSET (\d+))?")
_MEAN = r"(?:avg|median)\(\w+\)$"
_FLAGS = {"y": "yes", "n": "no", "yes": "y", "no": "n"}
_VALUE = rf"(?:{STRING}|\d+)"
_SLIPS: dict[str, str | Callable[[re.Match[str]], str]] = {
    # The file's name for the table's.
    r"(?<=FROM )[\w.-]+(?![\w.-]*\))": "t",
    # Two statements on one line.
    r"(?<=FROM t), (?=SELECT )": "\n",
    # A ranking that shows the figure and not whose it is.
    r"^SELECT ((?!year|month)\w+\([\w*]+\) FROM t .*GROUP BY ([\w(), ]+) ORDER)": (
        r"SELECT \2, \1"
    ),
    # A figure for each group, without the group.
    r"^SELECT ((?:avg|sum|count|median)\([\w*]+\) FROM t (?:WHERE [^()\n]* )?GROUP BY (\w+))$": (
        r"SELECT \2, \1"
    ),
    # The extreme of the whole table, sought among some of its rows.
    r"(?: WHERE| AND) (\w+) [>=]+ (?:\(SELECT )?(?i:max)\(\1\)(?: FROM t\))?$": (
        r" ORDER BY \1 DESC LIMIT 1"
    ),
    r"(?: WHERE| AND) (\w+) [<=]+ (?:\(SELECT )?(?i:min)\(\1\)(?: FROM t\))?$": (
        r" ORDER BY \1 LIMIT 1"
    ),
    # A ranking of groups, with no groups.
    r"^(SELECT (\w+) FROM t(?:(?!GROUP BY).)*)(?= ORDER BY (?:avg|sum|count)\()": r"\1 GROUP BY \2",
    # A ranking of groups that shows another column than theirs.
    r"^SELECT \w+( FROM t [^()\n]*GROUP BY (\w+) ORDER)": r"SELECT \2\1",
    # Groups, where each row's own figure is ranked or shown.
    r"^((?:(?! AS ).)*) GROUP BY (\w+)(?:, \w+)*"
    r"(?= ORDER BY (?!\2\b)[a-z_]\w*(?: DESC| ASC)? LIMIT)": r"\1",
    r"^(SELECT (\w+) FROM t WHERE .*) GROUP BY (?!\2$)\w+$": r"\1",
    # One row's figure, taken for an extreme of its own.
    r"^SELECT m(?:ax|in)\((\w+)\)(?= FROM t(?:(?!GROUP BY).)* ORDER BY \w+ )": r"SELECT \1",
    # Two sides, whose conditions are run together.
    rf"^SELECT (.+) ([-/]) \1 FROM t WHERE ((\w+) = {_VALUE}) AND (\4 = {_VALUE})$": (
        r"SELECT (SELECT \1 FROM t WHERE \3) \2 (SELECT \1 FROM t WHERE \5)"
    ),
    # One side's condition, put on both.
    rf"^(SELECT count_if\([^()]+)(\) [-/] count_if\([^()]*?\b(\w+) = [^()]+\) FROM t)"
    rf" WHERE (\3 = {STRING})$": r"\1 AND \4\2",
    # A number with separators.
    r"(?<=[<>=] )\d{1,3}(?:,\d{3})+\b": lambda number: number[0].replace(",", ""),
    # One row's month, without its year.
    r"^SELECT month\((\w+)\)(?= FROM t(?!.*GROUP BY))": r"SELECT \1",
}


def mended(sql: str, question: Question, sheet: Sheet) -> str:
    for slip, right in _SLIPS.items():
        sql = re.sub(slip, right, sql, flags=re.MULTILINE)
    for mend in (_columns, _spelling, _ranking, _result):
        sql = mend(sql, question, sheet)
    return sql


def without_test(sql: str, alias: str) -> str:
    test = rf"{alias} = (?:{STRING}|true|false|[01]\b)"
    return re.sub(
        rf"(?<=WHERE ){test} AND | AND {test}(?! OR)| WHERE {test}(?! [AO][NR]D? )", "", sql
    )


def among_those_named(sql: str, cells: Sequence[Cell], sheet: Sheet) -> str:
    """A ranking of two or three values that were named is not one of all values."""
    for column, alias in sheet.aliases.items():
        named = [text(cell.value) for cell in cells if cell.words and cell.column == column]
        if len(named) > 1:
            grouped = f"GROUP BY {alias} ORDER"
            sql = sql.replace(
                f"FROM t {grouped}", f"FROM t WHERE {alias} IN ({', '.join(named)}) {grouped}"
            )
    return sql


def without_made_up_dates(sql: str, said: str) -> str:
    """ "In March" is any March, unless a year was given; "in a month" is no January."""
    if not re.search(r"(?i)\bjan|\b1\b|first|-01\b", said):
        sql = re.sub(r" AND month(?:\(\w+\))? = 1\b", "", sql)
    for year in set(re.findall(r"(?<=[ '])[12]\d{3}(?!\d)", sql)):
        if not re.search(rf"{year}|['’]{year[2:]}\b", said):
            sql = re.sub(rf"year\(\w+\) = {year} AND (?=month)", "", sql)
            day = rf"(\w+) = '{year}-0?(\d+)-0?(\d+)'"
            sql = re.sub(day, r"month(\1) = \2 AND day(\1) = \3", sql)
    return sql


def with_ties(statement: str, sheet: Sheet) -> str:
    """Where LIMIT would cut a tie off, the statement that shows it."""
    ranked = _RANKED.fullmatch(statement)
    if not ranked or ranked[2].count("(") != ranked[2].count(")") or ranked[2][0].isdigit():
        return statement
    head, order, skipped = ranked[1], ranked[2], int(ranked[4] or 0)
    rank, last = f"rank() OVER (ORDER BY {order})", skipped + int(ranked[3])
    places = f"dense_{rank} BETWEEN {skipped + 1} AND {last}" if skipped else f"{rank} <= {last}"
    tied = f"{head} QUALIFY {places} ORDER BY {order}, 1"
    return tied if len({str(row) for row in rows_of(tied, sheet)}) > int(ranked[3]) else statement


def _columns(sql: str, question: Question, sheet: Sheet) -> str:
    """A row's name, a year that is part of a date, a gap, and a search in the wrong text."""
    for word in re.findall(r"(?<=SELECT )\w+(?=,| FROM)", sql):  # `port`, in ports.csv
        if sheet.label and stems(word) == stems(sheet.title) and word not in sheet.aliases.values():
            sql = sql.replace(f"SELECT {word}", f"SELECT {sheet.aliases[sheet.label]}")
    for date in sheet.columns("DATE|TIME")[:1]:
        by_year = rf"(?<= ){sheet.aliases[date]}(?= (?:[<>=]+|BETWEEN) \d{{4}}\b(?!-))"
        sql = re.sub(by_year, r"year(\g<0>)", sql)
        if "day" not in sheet.aliases.values():
            sql = re.sub(r"(?<=SELECT )day(?=,| FROM)", sheet.aliases[date], sql)
        for part in {"year", "month"} - {*sheet.aliases.values()}:
            bare = rf"(?<![\w'])(?<!AS ){part}(?![\w('])"
            sql = re.sub(bare, f"{part}({sheet.aliases[date]})", sql)
    for column in sheet.numeric:
        sql = re.sub(rf"(?<=\b{sheet.aliases[column]} )= '(?i:na|n/a|null|)'", "IS NULL", sql)
    named = [sheet.aliases[c] for c in sheet.named_columns(question) if sheet.wordy(c)]
    searched = set(re.findall(r"(\w+) I?LIKE", sql))
    if len(named) == len(searched) == 1 and not re.search(rf"\b{named[0]}\b", sql):
        sql = re.sub(r"\w+(?= I?LIKE)", named[0], sql)
    return sql


def _spelling(sql: str, question: Question, sheet: Sheet) -> str:
    """A text that is no cell as written is meant in another letter case, or as part of one."""
    for column, operator, value in list(texts_tested(sql, sheet)):
        cell = sheet.spelling(column, operator, value)
        cell = cell or sheet.spelling(column, operator, _FLAGS.get(value.lower(), value))
        careless = value.islower() and not question.says("one_spelling")
        if cell and "LIKE" not in operator:
            sql = sql.replace(text(value), text(cell))
        elif operator == "=" and len(value) > 3 and sheet.has_word(column, value):
            sql = sql.replace(f" = {text(value)}", f" ILIKE {text(f'%{value}%')}")
        elif operator == "=" and (inverted := _inverted(value, column, sheet)):
            sql = sql.replace(f" = {text(value)}", f" = {text(inverted)}")
        elif cell and (careless or question.says("ignore_case") or value.strip("%") not in cell):
            sql = sql.replace(f" LIKE {text(value)}", f" ILIKE {text(value)}")
    return sql


def _inverted(name: str, column: str, sheet: Sheet) -> str | None:
    """The one cell that has "Ilse Holm" as "Holm, Mrs Ilse"."""
    first, _, last = name.rpartition(" ")
    like = f"{sheet.aliases[column]} ILIKE {text(f'{last},%{first}%')}"
    cells = cells_of(f"SELECT DISTINCT {sheet.aliases[column]} FROM t WHERE {like}", sheet)
    return cells[0] if first and len(cells) == 1 else None


def _ranking(sql: str, question: Question, sheet: Sheet) -> str:
    if question.says("leaving_out", "beyond"):  # a ranking of one value is none
        sql = re.sub(rf"(?<=WHERE )(\w+) = (?={STRING} GROUP BY \1 ORDER)", r"\1 <> ", sql)
    passed = question.says("beyond") and " <> " in sql  # "after X, the next" is the first left
    for rank in question.numbers("rank")[:1] * (question.parts < 2):  # not all rows down to it
        sql = re.sub(
            r"LIMIT \d+(?: OFFSET \d+)?$", f"LIMIT 1 OFFSET {max(0, rank - 1 - passed)}", sql
        )
    if (
        question.in_english
        and question.says("rank", "top")
        and not question.says("least", "lowest")
    ):
        sql = re.sub(r"(?<=ORDER BY count\(\*\))(?= LIMIT)", " DESC", sql)
    if question.says("rare") and not (question.says("greatest", "highest") or question.parts > 1):
        sql = sql.replace("ORDER BY count(*) DESC", "ORDER BY count(*)")
    commonest = re.fullmatch(r"(SELECT (\w+) FROM t)( GROUP BY \2 ORDER BY count.*)", sql)
    if commonest and "None" in cells_of(sql, sheet):  # a gap is no value
        sql = f"{commonest[1]} WHERE {commonest[2]} IS NOT NULL{commonest[3]}"
    both = re.match(r"SELECT (max|min)\((\w+)\), \1\((\w+)\) FROM", sql)
    select = plain_select(sql)
    if both and select and len(question.found("a_thing")) == 1 and not question.says("highest"):
        order = first_by(both[2], both[1] == "max")  # both are one row's
        return str(select._replace(shown=f"{both[2]}, {both[3]}", rest=order))
    ranked = re.fullmatch(r"SELECT (\w+)( FROM t ORDER BY (?!\1)(\w+) .*)", sql)
    if ranked and ranked[1] in ("year", "date") and not question.says("which_one", "when"):
        return f"SELECT {ranked[3]}, {ranked[1]}{ranked[2]}"  # the figure, and not only its date
    if not sheet.label or (question.says("which_one") and not _asks_for_a_row(question, sheet)):
        return sql
    label = sheet.aliases[sheet.label]
    if question.says("which_one"):
        sql = re.sub(r"^SELECT (?=(\w+) FROM t .*ORDER BY \1 )", f"SELECT {label}, ", sql)
    codes = {c for c in sheet.columns("VARCHAR") if not sheet.repeats(c)} - {sheet.label}
    for code in codes - {*sheet.named_columns(question)}:  # a symbol, and not the name
        shown = rf"^SELECT (?={sheet.aliases[code]} FROM t (?!.*(?:GROUP BY|\b{label}\b)))"
        sql = re.sub(shown, f"SELECT {label}, ", sql)
    extreme = re.fullmatch(r"SELECT (?i:(max)|min)\((\w+)\)( FROM t(?: WHERE [^()\n]*)?)", sql)
    if extreme and question.says("a_thing", "which_one") and not question.says("many"):
        greatest, column, rest = extreme.groups("")
        return f"SELECT {label}, {column}{rest}{first_by(column, bool(greatest))}"
    return sql


def _asks_for_a_row(question: Question, sheet: Sheet) -> bool:
    """ "Which van", and not "which maker" where that is a column, or "which day"."""
    after = question.text[question.found("which_one")[0].end() :].split()[:1]
    named = [stems(column) for column in sheet.table.columns if column != sheet.label]
    return not (stems("".join(after)) in named or cue("a_period").fullmatch("".join(after)))


def _result(sql: str, question: Question, sheet: Sheet) -> str:
    """No percentage that nobody asked for, no count left out, and no sign on a gap."""
    if question.in_english and not question.says("percent"):
        sql = sql.replace("100.0 * ", "")
    select = plain_select(sql.partition("\n")[0])
    counting = question.parts > 1 and re.match(r"(?i)how many", question.text)
    if select and counting and len({*sql.split("\n")}) == 1 and re.match(_MEAN, select.shown):
        return f"{select._replace(shown='count(*)', rest='')}\n{select}"
    gap = " - " in sql and question.says("difference") and not question.says("change", "more")
    cells = cells_of(sql, sheet) if gap and "\n" not in sql else []
    return f"SELECT abs(({sql}))" if len(cells) == 1 and cells[0].startswith("-") else sql
