"""One row's figure, or the sum over many. The model cannot see that a table repeats its values."""

import re

from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import stems
from researcher.agents.compact.table.statements import (
    STRING,
    cells_of,
    filtered_columns,
    plain_select,
)
from researcher.agents.compact.wordings import shape

_FIRST_BY = re.compile(r" ORDER BY (\w+)((?: DESC| ASC)? LIMIT 1)")
_INNER = re.compile(rf"(?<=\()SELECT \w+ FROM t WHERE (?:{STRING}|[^()'\n])+(?=\))")


def at_its_grain(sql: str, meanings: Meanings) -> str:
    question, sheet = meanings.question, meanings.sheet
    if amount := _counted_column(sql, meanings, "most|fewest"):
        sql = sql.replace("ORDER BY count(*)", f"ORDER BY sum({amount})")
    if not (select := plain_select(sql)):
        return _INNER.sub(lambda inner: at_its_grain(inner[0], meanings), sql)
    says = question.says
    numeric = {sheet.aliases[column] for column in sheet.numeric}
    if (
        _is_summed(meanings)
        and (ranked := _FIRST_BY.fullmatch(select.rest))
        and ranked[1] in numeric
    ):
        key = select.shown.removesuffix(f", {ranked[1]}")
        keys = {sheet.aliases[column] for column in sheet.table.columns if sheet.groups(column)}
        rest = f" GROUP BY {key} ORDER BY sum({ranked[1]}){ranked[2]}"
        return str(select._replace(shown=key, rest=rest)) if key in keys else sql
    if select.shown.startswith("count(") and (amount := _counted_column(sql, meanings, "how many")):
        shown = re.sub(rf"^count\((?:\*|{amount})\)$", f"sum({amount})", select.shown)
        return str(select._replace(shown=shown))
    if select.shown == "count(*)" and not select.rest and (kind := _counted_kind(sql, meanings)):
        return str(select._replace(shown=f"count(DISTINCT {kind})"))
    if select.rest or says("listing", "highest", "lowest", "a_thing", "at_most"):
        return sql
    shown = re.sub(r"^max\((\w+)\)$", r"\1", select.shown)  # nobody asked for the greatest
    if not re.fullmatch(r"\w+", shown):
        return sql
    cells = cells_of(str(select._replace(shown=shown)), sheet)
    kinds = says("which_one") and shown not in numeric  # "Which ports have…?" wants each once
    if len(cells) > len({*cells}) and (kinds or len({*cells}) == 1):
        return str(select._replace(shown=f"DISTINCT {shown}"))
    if says("average") and shown in numeric:
        whole = "avg"
    elif says("first") and says("when"):
        whole = "min"
    else:
        whole = "sum" * (shown in numeric and says("how_many", "total", "plus", "earned"))
    return str(select._replace(shown=f"{whole}({shown})")) if whole and len(cells) > 1 else sql


def _is_summed(meanings: Meanings) -> bool:
    """Not "the most in one day", nor "the highest total" where that is a column's name."""
    named = stems(" ".join(meanings.sheet.table.columns))
    said = (match[0] for match in meanings.question.found("summed"))
    return any(not stems(words) <= named for words in said) and not meanings.question.says("single")


def _counted_column(sql: str, meanings: Meanings, asking: str) -> str:
    """ "How many visits…" or "the most visits", where each row says how many it had."""
    sheet = meanings.sheet
    for column in {*sheet.numeric} - filtered_columns(sql, sheet):
        if re.search(
            rf"(?i)(?:{asking}) {re.escape(column)}(?:(?<=s)|(?<=people))\b", meanings.question.text
        ):
            return sheet.aliases[column]
    return ""


def _counted_kind(sql: str, meanings: Meanings) -> str:
    """ "How many ports…", where each port has many rows."""
    if not (counted := shape("counted_plural").search(meanings.question.text)):
        return ""
    sheet = meanings.sheet
    for column in {*sheet.columns("VARCHAR")} - filtered_columns(sql, sheet):
        if stems(column) == stems(counted[1]) and sheet.groups(column):
            return "" if sheet.wordy(column) else sheet.aliases[column]
    return ""
