"""A unit that the question asks in, against the one that a column's name gives."""

import re

from researcher.agents.compact.question import Question
from researcher.agents.compact.table.sheet import Sheet, words_of
from researcher.agents.compact.table.statements import columns_in, numbers_tested
from researcher.agents.compact.wordings import table


def unconverted(question: Question, sheet: Sheet, sql: str) -> str:
    """Says so where the two differ, and the statement takes the one for the other."""
    columns = sorted(columns_in(sql, sheet) & {*sheet.numeric})
    held = {_unit(word): column for column in columns for word in words_of(column)}
    held.pop("", None)
    tested = {number for _, number in numbers_tested(sql)}
    for number, word in re.findall(r"(?:\bin |(\d[\d,.]*) ?)([a-z]+)\b", question.text):
        as_it_is = number.replace(",", "") in {f"{n:.15g}" for n in tested} if number else True
        if held and _unit(word) not in ("", *held) and as_it_is and not re.search(" [*/] ", sql):
            return f"the column {min(held.values())} is not in {word}"
    return ""


def _unit(word: str) -> str:
    return next((unit for unit, names in table("units").items() if re.fullmatch(names, word)), "")
