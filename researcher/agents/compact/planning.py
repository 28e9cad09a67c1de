"""Whether a question is put to a table or to the text, and whether it follows on from the last."""

from collections.abc import Sequence

from researcher.agents.compact import ellipses, restating
from researcher.agents.compact.plan import HOPELESS, Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.table.planning import plan_on_table
from researcher.agents.compact.table.sheet import Sheet, choose_sheet
from researcher.agents.compact.text.calls import ARITHMETIC
from researcher.agents.compact.text.planning import plan_on_text
from researcher.agents.run import Run


def plan(run: Run, before: Sequence[Plan], other_case: bool = False) -> Plan:
    """With `other_case`, the last plan is this question's own, which found nothing as typed."""
    earlier = before[-1] if before else None
    if other_case and earlier and earlier.restated:
        made = plan_on_text(run, Question(earlier.restated, run.thread.sources), earlier, True)
        return made.model_copy(update={"doubts": earlier.doubts})
    found = run.thread.findings[-1] if earlier and run.thread.findings else None
    asked = ellipses.filled(run.question, earlier, found) if earlier else run.question
    section = ellipses.last_section(run.question, earlier, found) if earlier and found else ""
    question = Question(asked, run.thread.sources, section)
    if both := len(before) > 1 and question.says(*ARITHMETIC, "the_two") and not question.own_words:
        earlier = before[-2].joined(before[-1])  # "How many is that together?"
    # On a table, "How does the north look?" asks for nothing but the last measure.
    vague = earlier and earlier.on_table
    vague = vague and (not question.parts or question.says("of_the_same_rows"))
    follows = (
        earlier
        if other_case or vague or (both and question.says("the_two")) or question.follows_on
        else None
    )
    on_text = follows if follows and not follows.on_table else None
    sheet = choose_sheet(f"{question.text} {follows.question if follows else ''}", question.sources)
    if not sheet or on_text or _is_about_text(question, sheet):
        return _on_text(run, question, on_text, other_case)
    made = plan_on_table(run, question, sheet, follows)
    wordy = next(filter(sheet.wordy, sheet.table.columns), None)
    readable = wordy and question.says("judged", "open") and not question.says("highest", "lowest")
    if made.uses or not (readable or any(not source.tables for source in question.sources)):
        return made
    made = _on_text(run, question, None, other_case=False)
    for name, fields in made.uses:
        if name == "classify":
            fields["column"] = wordy
    return made


def _on_text(run: Run, question: Question, follows: Plan | None, other_case: bool) -> Plan:
    made = plan_on_text(run, question, follows, other_case)
    # Asked to restate a question about the subject, it would make a count of it.
    reading = made.uses and not made.measures
    settled = other_case or (reading and not question.says("many", "times", "a_place", *ARITHMETIC))
    if made.hesitant and not settled and (plain := restating.restated(run, question, follows)):
        second = plan_on_text(run, Question(plain, question.sources), None, other_case=False)
        made = restating.reconciled(made, second, plain)
    if made.unsure and made.surprise > HOPELESS:
        made.uses = []
        made.decline(made.unsure)
    elif made.unsure:
        made.doubt(made.unsure)
    return made


def _is_about_text(question: Question, sheet: Sheet) -> bool:
    """A table's file is text too, and some questions are about that."""
    says = question.says
    often = says("times") and says("textual") and not says("top", "a_game")
    often &= bool(question.own_words or question.quoted)
    placed = says("where") and says("first", "last", "nth", "line_asked") and says("a_place")
    has_lines = any(column.lower() in ("line", "lines") for column in sheet.table.columns)
    # In a log of JSON lines, most of what is asked about is in the messages.
    journal = ".log" in question.sources[0].name  # `in_log` holds for any table with times
    of_lines = not has_lines and (
        says("line_n") or (placed and says("line_asked")) or (journal and says("many_lines"))
    )
    if of_lines or says("file_size") or (says("top", "distinct") and says("a_word")):
        return True
    logged = journal and bool(question.unexplained or question.quoted)
    textual = (
        logged
        or says("synopsis")
        or often
        or placed
        or says("many_words")
        or (says("lines") and question.in_english)
    )
    return textual and not sheet.named_columns(question)
