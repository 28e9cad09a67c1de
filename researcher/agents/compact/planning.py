"""Whether a question is put to a table or to the text, and whether it follows on from the last."""

from collections.abc import Sequence

from researcher.agents.compact import references
from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.table.planning import plan_on_table
from researcher.agents.compact.table.sheet import Sheet, choose_sheet
from researcher.agents.compact.text.calls import ARITHMETIC
from researcher.agents.compact.text.planning import plan_on_text
from researcher.agents.compact.wordings import cue
from researcher.agents.run import Run


def plan(run: Run, before: Sequence[Plan], other_case: bool = False) -> Plan:
    """With `other_case`, the last plan is this question's own, which found nothing as typed."""
    earlier = before[-1] if before else None
    asked = references.with_year(run.question, earlier.question) if earlier else run.question
    question = Question(asked, run.thread.sources, _last_section(run, earlier))
    if len(before) > 1 and question.says(*ARITHMETIC) and not question.own_words:
        earlier = before[-2].joined(before[-1])  # "How many is that together?"
    # On a table, "How does the north look?" asks for nothing but the last measure.
    vague = earlier and earlier.on_table and not question.parts
    follows = earlier if other_case or vague or question.follows_on else None
    on_text = follows if follows and not follows.on_table else None
    sheet = choose_sheet(f"{question.text} {follows.question if follows else ''}", question.sources)
    if not sheet or on_text or _is_about_text(question, sheet):
        return plan_on_text(run, question, on_text, other_case)
    made = plan_on_table(run, question, sheet, follows)
    wordy = next(filter(sheet.wordy, sheet.table.columns), None)
    readable = wordy and question.says("judged", "open") and not question.says("highest", "lowest")
    if made.uses or not (readable or any(not source.tables for source in question.sources)):
        return made
    made = plan_on_text(run, question, None, other_case=False)
    for name, fields in made.uses:
        if name == "classify":
            fields["column"] = wordy
    return made


def _last_section(run: Run, earlier: Plan | None) -> str:
    """The one that the last answer came to, for "and in that chapter?"."""
    if not (earlier and run.thread.findings):
        return ""
    finding = run.thread.findings[-1]
    if finding.query["kind"] == "locate" and not cue("that_place").search(run.question):
        return ""  # "the next one" is the next mention
    if row := earlier.ranked_row(finding):
        return finding.rows[row - 1].get("label", "")
    return next((row.get("section", "") for row in finding.rows), finding.query.get("within")) or ""


def _is_about_text(question: Question, sheet: Sheet) -> bool:
    """A table's file is text too, and some questions are about that."""
    says = question.says
    often = says("times") and says("textual") and not says("top", "a_game")
    often &= bool(question.own_words or question.quoted)
    placed = says("where") and says("first", "last", "nth") and says("a_place")
    if says("synopsis", "line_n") or (says("top", "distinct") and says("a_word")):
        return True
    textual = often or placed or says("many_words") or (says("lines") and question.in_english)
    return textual and not sheet.named_columns(question)
