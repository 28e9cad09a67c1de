"""From a question on a table to SQL: the model writes, the check objects, it writes again."""

import re

from researcher.agents.compact.asking import ask
from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.table import grammar, mending, statements
from researcher.agents.compact.table.check import NO_COLUMN, UNASKED, Check
from researcher.agents.compact.table.grammar import UNKNOWN
from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import Cell, Sheet, text
from researcher.agents.compact.wordings import shape
from researcher.agents.run import Run


def plan_on_table(run: Run, question: Question, sheet: Sheet, follows: Plan | None) -> Plan:
    cells = sheet.cells(question) + _last_found(run, question, sheet) * bool(follows)
    values = [f"{sheet.aliases[c.column]} = {text(c.value)}" for c in cells if c.words]
    named = [sheet.aliases[column] for column in sheet.named_columns(question)]
    values += [f"column {alias}" for alias in named]
    asked = shape("header").sub("", question.text) + f" ({', '.join(values[:8])})" * bool(values)
    made = Plan(question=asked, written=UNKNOWN, on_table=True)
    turns = [follows.question, follows.written, asked] if follows else [asked]
    title = re.sub(r"\..*", "", sheet.table.name or sheet.sources[0].name)[:40]
    turns[0] = f"t ({title}): {sheet.describe(question, cells)}\n{turns[0]}"
    check = Check(Meanings(question, sheet, cells), follows.written if follows else "")
    written = _write(run, turns, check, made)
    for line in written:
        statement = mending.with_ties(statements.runnable(line, sheet), sheet)
        made.uses.append(("sql", {"statement": statement}))
    made.written = "\n".join(written) or UNKNOWN
    if not made.nulls and (guess := check.meanings.guess(made.written, check.earlier)):
        made.doubt(guess)
    return made


def _write(run: Run, turns: list[str], check: Check, made: Plan) -> list[str]:
    """Once the model has given up, or made a column or a condition up, it is held to every word
    of the question."""
    question, meanings = check.question, check.meanings
    known = not meanings.strange if question.in_english else any(c.words for c in check.cells)

    def attempt(allowed: str) -> str:
        return ask(run, "table", turns, grammar=allowed, n_predict=160)

    def checked(reply: str, strict: bool) -> tuple[list[str], str]:
        sql = mending.mended(reply, question, check.sheet)
        for alias in list(check.unasked(sql)):
            sql, strict = mending.without_test(sql, alias), True
        written = list(dict.fromkeys(filter(None, map(str.strip, sql.split("\n")))))
        return written, check.objection(written, strict)

    reply = attempt(grammar.first(check, may_give_up=not known))
    if gave_up := reply == UNKNOWN:
        reply = attempt(grammar.first(check, may_give_up=False))
    written, objection = checked(reply, strict=gave_up)
    if not objection:
        return written
    made_up = objection.startswith((NO_COLUMN, UNASKED))
    if not gave_up:
        turns = [*turns, reply, f"Wrong: {objection}."]
        reply = attempt(grammar.fitted(check, may_give_up=not known))
        if reply != UNKNOWN and not (again := checked(reply, strict=made_up))[1]:
            if not objection.startswith(("keep", "“")):  # these say just what to write
                made.doubt(f"the model's first statement was refused: {objection}")
            return again[0]
    why = f"no statement that was tried fits the question: {objection}"
    made.decline("the table's columns do not give this" if gave_up or made_up else why)
    return []


def _last_found(run: Run, question: Question, sheet: Sheet) -> list[Cell]:
    """The value that the last answer came to, for "and how many did she sell?"."""
    rows = [row for finding in run.thread.findings[-1:] for row in finding.rows]
    if len(rows) != 1 or not question.says("that_one", "among"):
        return []
    texts = sheet.columns("VARCHAR")
    return [Cell(column, cell, cell) for column, cell in rows[0].items() if column in texts][:1]
