"""What a follow-up takes over from the last statement: its conditions, or the row that it found."""

import re

from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.statements import columns_in, first_by, plain_select

_EXTREME = re.compile(r"(?i:(max)|min)\((.+)\)")


def carried_over(sql: str, earlier: str, meanings: Meanings) -> str:
    question, sheet = meanings.question, meanings.sheet
    before, now = plain_select(earlier), plain_select(sql)
    if not before or question.says("whole_again"):
        return sql
    extreme = _EXTREME.fullmatch(before.shown)
    shown = re.match(r"SELECT ([\w, ]+) FROM t\b", sql)
    named = any(cell.words for cell in meanings.cells) or re.search(r"\d", question.text)
    if extreme and shown and not (named or question.says("highest", "lowest", "a_thing")):
        order = first_by(extreme[2], bool(extreme[1]))
        return str(before._replace(shown=shown[1], rest=order))
    if not (now and question.says("among", "elliptic", "adding")):
        return sql
    changed = columns_in(" ".join(now.tests), sheet)
    kept = [test for test in before.tests if not columns_in(test, sheet) & changed]
    return str(now._replace(tests=[*kept, *now.tests]))
