"""What a follow-up takes over from the last statement: its conditions, or the row that it found."""

import re

from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import Sheet
from researcher.agents.compact.table.statements import cells_of, columns_in, first_by, plain_select
from researcher.agents.compact.wordings import table

_BOUND = re.compile(r"(\w+) ([<>]=?) ")
_EXTREME = re.compile(r"(?i:(max)|min)\((.+)\)")


def carried_over(sql: str, earlier: str, meanings: Meanings) -> str:
    question, sheet = meanings.question, meanings.sheet
    if not question.says("the_two", "versus", "both"):
        sql = sql.removeprefix(f"{earlier}\n")  # that was answered
    if not question.parts:
        sql = _on_the_same_side(sql, earlier, question.text)
    before, now = plain_select(earlier), plain_select(sql)
    if not before or question.says("whole_again"):
        return sql
    extreme = _EXTREME.fullmatch(before.shown)
    shown = re.match(r"SELECT ([\w, ]+) FROM t\b", sql)
    named = any(cell.words for cell in meanings.cells) or re.search(r"\d", question.text)
    if extreme and shown and not (named or question.says("highest", "lowest", "a_thing")):
        order = first_by(extreme[2], bool(extreme[1]))
        return str(before._replace(shown=shown[1], rest=order))
    one_row = before.rest.endswith("LIMIT 1") and "GROUP BY" not in before.rest
    one_row |= is_of_one_row(earlier, sheet)
    if one_row and shown and now and not (now.tests or now.rest) and question.says("that_one"):
        return str(before._replace(shown=shown[1]))
    narrowing = ("among", "elliptic", "adding", "of_the_same_rows", *["not"] * (not question.parts))
    if not (now and question.says(*narrowing)):
        return sql
    changed = columns_in(" ".join(now.tests), sheet)
    kept = [test for test in before.tests if not columns_in(test, sheet) & changed]
    return str(now._replace(tests=[*kept, *now.tests]))


def is_of_one_row(sql: str, sheet: Sheet) -> bool:
    """It looks something up in the one row that its conditions leave."""
    select = plain_select(sql)
    if not select or not select.tests or select.rest or "(" in select.shown:
        return False
    return cells_of(str(select._replace(shown="count(*)")), sheet) == ["1"]


def _on_the_same_side(sql: str, earlier: str, said: str) -> str:
    """ "Make it 20" moves a bound, and does not turn it round."""
    compares = "|".join([*table("before").values(), *table("after").values(), "than"])
    bounds = _BOUND.findall(earlier)
    if len(bounds) != 1 or " AND " in sql or re.search(rf"(?i)\b(?:{compares})|[<>]", said):
        return sql
    column, sign = bounds[0]
    return re.sub(rf"\b{column} [<>]=? ", f"{column} {sign} ", sql)
