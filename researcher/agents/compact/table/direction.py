"""Which way round a division, a subtraction or a ranking goes. The model often has it wrong."""

import re

from researcher.agents.compact.table.meanings import Meanings, means
from researcher.agents.compact.table.sheet import stems, text
from researcher.agents.compact.wordings import shape

_RATIO = re.compile(r"SELECT (\(SELECT .+\)) / (\(SELECT .+\))")
_GROWTH = re.compile(r"SELECT 100\.0 \* \((\(SELECT .+\)) / (\(SELECT .+\)) - 1\)")
_CHANGE = re.compile(r"SELECT (\(SELECT .+\)) - (\(SELECT .+\))")
_SHARE = re.compile(
    r"SELECT 100\.0 \* (?:count_if\((.+)\) / count\(\*\) FROM t"
    r"|\(SELECT count\(\*\) FROM t WHERE (.+)\) / \(SELECT count\(\*\) FROM t\))"
)


def divided_as_asked(sql: str, meanings: Meanings) -> str:
    question, aliases = meanings.question, meanings.sheet.aliases
    places = {
        f"{aliases[cell.column]} = {text(cell.value)}": question.text.find(cell.words)
        for cell in meanings.cells
        if cell.words
    }
    if (ratio := _RATIO.fullmatch(sql)) and question.says("ratio"):
        upper, lower = ({t for t in places if t in side} for side in ratio.groups())
        first, second = ([places[t] for t in own] for own in (upper - lower, lower - upper))
        if first and second and (first > second) != bool(shape("turned").match(question.text)):
            return f"SELECT {ratio[2]} / {ratio[1]}"
    if growth := _GROWTH.fullmatch(sql):
        new, old = map(_years, growth.groups())
        if new and new < old:
            return f"SELECT 100.0 * ({growth[2]} / {growth[1]} - 1)"
    if (change := _CHANGE.fullmatch(sql)) and question.says("change"):
        left, right = map(_years, change.groups())
        if left and right and (left < right) != question.says("falling"):
            return f"SELECT {change[2]} - {change[1]}"
    if (share := _SHARE.fullmatch(sql)) and " OR " not in sql:
        tests = (share[1] or share[2]).split(" AND ")
        bases = [m.span() for m in shape("base").finditer(question.text)]
        whole = [t for t in tests if any(a <= places.get(t, -1) < b for a, b in bases)]
        if whole and (part := [test for test in tests if test not in whole]):
            counted = f"count_if({' AND '.join(part)}) / count(*)"
            return f"SELECT 100.0 * {counted} FROM t WHERE {' AND '.join(whole)}"
    return sql


def ranked_as_asked(sql: str, meanings: Meanings) -> str:
    """The northernmost has the greatest latitude, and the youngest the least age."""
    question, sheet = meanings.question, meanings.sheet
    ends = [(m[0].lower(), end) for end in ("high_end", "low_end") for m in question.found(end)]
    if len(ends) != 1 or question.parts > 1:
        return sql
    [(word, end)] = ends
    for column in sheet.numeric:
        if any(means(word, mark) for mark in stems(column)):
            key = rf"(ORDER BY (?:\w+\()?{sheet.aliases[column]}\)?)(?: DESC| ASC)?(?= LIMIT)"
            sql = re.sub(key, r"\1" + " DESC" * (end == "high_end"), sql)
    return sql


def _years(side: str) -> list[str]:
    return re.findall(r"= ([12]\d{3})\b", side)
