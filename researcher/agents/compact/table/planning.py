"""From a question on a table to SQL: the model writes, the check objects, it writes again."""

from researcher.agents.compact.asking import ask_and_weigh
from researcher.agents.compact.plan import UNSURE, Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.table import grammar, mending, statements
from researcher.agents.compact.table.check import Check, Objection
from researcher.agents.compact.table.direction import divided_as_asked, ranked_as_asked
from researcher.agents.compact.table.following import carried_over, is_of_one_row
from researcher.agents.compact.table.grain import at_its_grain
from researcher.agents.compact.table.grammar import UNKNOWN
from researcher.agents.compact.table.meanings import Meanings
from researcher.agents.compact.table.sheet import Cell, Sheet, text
from researcher.agents.compact.table.units import unconverted
from researcher.agents.compact.wordings import shape
from researcher.agents.run import Run

FORCED = 5.0  # a surprise above this shows that the grammar wrote it, and not the model
CONFIDENT = 0.75  # below this, a condition that no word explains may still be meant
SURE = 0.15  # and below this, it is more likely meant than not


def plan_on_table(run: Run, question: Question, sheet: Sheet, follows: Plan | None) -> Plan:
    cells = sheet.cells(question, follows.question if follows else "")
    if follows and not is_of_one_row(follows.written, sheet):  # "it" would be that row
        cells += _last_found(run, question, sheet)
    values = [f"{sheet.aliases[c.column]} = {text(c.value)}" for c in cells if c.words]
    meanings = Meanings(question, sheet, cells)
    values += [f"{sheet.aliases[column]} = {n}" for column, n in meanings.counted.items()]
    values += [f"column {sheet.aliases[column]}" for column in meanings.likely]
    asked = shape("header").sub("", question.text) + f" ({', '.join(values[:8])})" * bool(values)
    made = Plan(question=asked, written=UNKNOWN, on_table=True)
    turns = [follows.question, follows.written, asked] if follows else [asked]
    turns[0] = f"t ({sheet.title}): {sheet.describe(question, cells)}\n{turns[0]}"
    check = Check(meanings, follows.written if follows else "")
    written = _write(run, turns, check, made)
    for line in written:
        statement = mending.with_ties(statements.runnable(line, sheet), sheet)
        made.uses.append(("sql", {"statement": statement}))
    made.written = "\n".join(written) or UNKNOWN
    why = unconverted(question, sheet, made.written) or meanings.guess(made.written, check.earlier)
    if why and not made.nulls:
        made.doubt(why)
    return made


def _write(run: Run, turns: list[str], check: Check, made: Plan) -> list[str]:
    """Once the model has given up, or made a column or a condition up, it is held to every word
    of the question."""
    question, meanings = check.question, check.meanings
    known = not meanings.strange if question.in_english else any(c.words for c in check.cells)

    def attempt(allowed: str) -> tuple[str, float]:
        lines = ask_and_weigh(run, "table", turns, grammar=allowed, n_predict=160)
        return "\n".join(lines), max(lines.values())

    reply, surprise = attempt(grammar.first(check, may_give_up=not known))
    if gave_up := reply == UNKNOWN:
        reply, surprise = attempt(grammar.first(check, may_give_up=False))
    written, objection = _checked(reply, check, strict=gave_up)
    if surprise > FORCED and not gave_up and grammar.has_form(check):  # it may have misled
        own, own_surprise = attempt(grammar.free(check, may_give_up=False))
        if not (checked := _checked(own, check, strict=False))[1]:
            reply, surprise, (written, objection) = own, own_surprise, checked
    if not objection:
        if surprise > FORCED:
            made.doubt(UNSURE)
        whole = _lines(_mended(reply, check))
        for alias in check.unasked("\n".join(whole)):
            if surprise < SURE and question.unexplained and check.can_stand(whole):
                made.doubt(f"only the model says that a condition on {alias} is meant")
                return whole  # "helicopters" for `type = 'Rotorcraft'`
            made.doubt(f"the model's condition on {alias}, which nobody gave, was left out")
        return written
    made_up = gave_up or objection.kind == "made up"
    if not gave_up:
        turns = [*turns, reply, f"Wrong: {objection.says}."]
        second, forced = attempt(grammar.fitted(check, may_give_up=not known))
        again, standing = _checked(second, check, strict=made_up)
        if second != UNKNOWN and not standing and forced <= FORCED:
            if not objection.directs:
                made.doubt(f"the model's first statement was refused: {objection.says}")
            return again
        idle = next(check.unasked(_mended(reply, check)), "")
        if idle and second != UNKNOWN and forced < CONFIDENT and not check.objection(again):
            made.doubt(f"the model's condition on {idle}, which nobody gave, was left out")
            return again
        # The check goes by spelling, so the model may be right all the same.
        whole = _lines(_mended(reply, check))
        if whole != written and surprise < CONFIDENT and (meanings.strange or question.says("not")):
            written, objection = whole, check.objection(whole) or objection
            made_up = not check.can_stand(whole)
        if not made_up and objection.kind != "broken" and surprise <= FORCED:
            made.doubt(f"a check objects: {objection.says}")
            return written
    elif _is_spelled_out(written, check) and surprise < 2 * CONFIDENT:
        made.doubt(f"a check objects: {objection.says}")
        return written
    why = f"no statement that was tried fits the question: {objection.says}"
    made.decline("the table's columns do not give this" if made_up else why)
    return []


def _is_spelled_out(written: list[str], check: Check) -> bool:
    """It shows a column, and the question names each one that it uses."""
    sql = "\n".join(written)
    shows = statements.columns_in(sql.partition(" FROM ")[0], check.sheet)
    return bool(shows) and not (
        check.objection(written) or check.meanings.guess(sql, check.earlier)
    )


def _checked(reply: str, check: Check, strict: bool) -> tuple[list[str], Objection | None]:
    sql = _mended(reply, check)
    for alias in list(check.unasked(sql)):
        sql, strict = mending.without_test(sql, alias), True
    return _lines(sql), check.objection(_lines(sql), strict)


def _mended(reply: str, check: Check) -> str:
    sql = mending.mended(reply, check.question, check.sheet)
    sql = mending.without_made_up_dates(sql, f"{check.question.text} {check.earlier}")
    sql = mending.among_those_named(sql, check.cells, check.sheet)
    sql = at_its_grain(carried_over(sql, check.earlier, check.meanings), check.meanings)
    return ranked_as_asked(divided_as_asked(sql, check.meanings), check.meanings)


def _lines(sql: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, sql.split("\n")))))


def _last_found(run: Run, question: Question, sheet: Sheet) -> list[Cell]:
    """The value that the last answer came to, for "and how many did she sell?"."""
    rows = [row for finding in run.thread.findings[-1:] for row in finding.rows]
    if len(rows) != 1 or not question.says("that_one", "among"):
        return []
    texts = sheet.columns("VARCHAR")
    return [Cell(column, cell, cell) for column, cell in rows[0].items() if column in texts][:1]
