"""From a question on a table to SQL: the model writes, the check objects, it writes again."""

import re

from researcher.agents.compact.asking import ask
from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.table import statements
from researcher.agents.compact.table.check import NO_COLUMN, Check
from researcher.agents.compact.table.sheet import Cell, Sheet, text
from researcher.agents.run import Run

ATTEMPTS = 3
UNKNOWN = "unknown"
# Columns are left free: one that the model makes up shows that the table cannot answer.
RULES = r"""
rest ::= [^\n;`]+
one ::= "SELECT " rest
several ::= one ("\n" one){0,3}
aggregate ::= ("sum" | "avg" | "max" | "min") "(" inner ")"
part ::= "count_if(" inner ")" | aggregate " FILTER (" inner ")"
side ::= part | aggregate
inner ::= ([^()\n] | "(" [a-z_]+ ")"){1,100}"""
# Left to itself it writes these badly.
FORMS = {
    "many_columns": '"SELECT count(*) FROM (DESCRIBE t)"',
    "ratio": '"SELECT " side " / " side " FROM t" rest?',
    "percent": '"SELECT 100.0 * " side " / " ("count(*)" | side) " FROM t" rest?',
    "difference": '"SELECT " side " - " side " FROM t" rest?',
    "median": '"SELECT median(" rest',
}


def plan_on_table(run: Run, question: Question, sheet: Sheet, follows: Plan | None) -> Plan:
    cells = sheet.cells(question) + _last_found(run, question, sheet) * bool(follows)
    values = [f"{sheet.aliases[c.column]} = {text(c.value)}" for c in cells if c.words]
    asked = question.text + f" ({', '.join(values[:8])})" * bool(values)
    made = Plan(question=asked, written=UNKNOWN, on_table=True)
    turns = [follows.question, follows.written, asked] if follows else [asked]
    title = re.sub(r"\..*", "", sheet.table.name or sheet.sources[0].name)[:40]
    turns[0] = f"t ({title}): {sheet.describe(question, cells)}\n{turns[0]}"
    check = Check(question, sheet, cells, follows.written if follows else "")
    written, objection = _write(run, turns, check)
    for line in written:
        statement = statements.with_ties(statements.runnable(line, sheet), sheet)
        made.uses.append(("sql", {"statement": statement}))
    made.written = "\n".join(written) or UNKNOWN
    if not written:
        why = f"no statement that was tried fits the question: {objection}"
        made.decline(question.text, why if objection else "the table's columns do not give this")
    return made


def _write(run: Run, turns: list[str], check: Check) -> tuple[list[str], str]:
    """The statements, or the last objection. Once the model has given up, or made a column or a
    condition up, it is held to every word of the question."""
    sheet, named = check.sheet, check.sheet.named_columns(check.question)
    objection, doubted, form = "", False, _form(check)
    for _ in range(ATTEMPTS):
        root = form if doubted or check.all_known() else f'"{UNKNOWN}" | {form}'
        reply = ask(run, "table", turns, grammar=f"root ::= {root}{RULES}", n_predict=200)
        if reply in turns or (reply == UNKNOWN and objection):
            break
        if reply == UNKNOWN:
            doubted = True
            continue
        sql = statements.mended(reply, [sheet.aliases[c] for c in named if sheet.wordy(c)])
        sql = statements.in_the_tables_case(sql, sheet, check.question.says("ignore_case"))
        for alias in list(check.unasked(sql)):
            sql, doubted = statements.without_test(sql, alias), True
        written = list(dict.fromkeys(filter(None, map(str.strip, sql.split("\n")))))
        if not (objection := check.objection(written, strict=doubted)):
            return written, ""
        if doubted:
            return [], ""
        doubted = objection.startswith(NO_COLUMN)
        turns = [*turns, reply, f"Wrong: {objection}."]
    return [], objection


def _form(check: Check) -> str:
    question = check.question
    listing = (
        question.parts > 1 or re.search(r",| and |&", question.text) or not question.in_english
    )
    lone = question.parts < 2 and not question.says("which_one", "each")
    # Where two values are named, each side is about one of them.
    side = "part" if len({cell.words for cell in check.cells} - {""}) > 1 else "side"
    asked = (
        form.replace(" side ", f" {side} ")
        for cue, form in FORMS.items()
        if lone and check.asks(cue)
    )
    return next(asked, "several" if listing else "one")


def _last_found(run: Run, question: Question, sheet: Sheet) -> list[Cell]:
    """The value that the last answer came to, for "and how many did she sell?"."""
    rows = [row for finding in run.thread.findings[-1:] for row in finding.rows]
    if len(rows) != 1 or not question.says("that_one", "among"):
        return []
    texts = sheet.columns("VARCHAR")
    return [Cell(column, cell, cell) for column, cell in rows[0].items() if column in texts][:1]
