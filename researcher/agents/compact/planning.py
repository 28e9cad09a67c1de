"""From a question to tool calls: the model writes, the check objects, the model writes again."""

import re
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from pydantic import BaseModel

from researcher.agents.compact import tables
from researcher.agents.compact.calls import ARITHMETIC, Call, ToolUse, read_calls, tool_use
from researcher.agents.compact.check import unmet
from researcher.agents.compact.examples import examples
from researcher.agents.compact.offer import Offer, text_offer
from researcher.agents.compact.question import Question
from researcher.agents.run import Run
from researcher.queries.scope import read_lines
from researcher.sources.source import Source

SKIMMED = 2400  # characters: reading is what takes the time


class Plan(BaseModel):
    question: str
    written: str  # the short calls, as the model wrote them
    on_table: bool = False
    uses: list[tuple[str, dict[str, Any]]] = []
    shown: list[bool] = []  # for each use, whether it is an answer or only an operand
    nulls: list[str] = []  # what was asked and could not be measured
    doubtful: list[str] = []  # phrases that, if absent from the text, were never meant as patterns


def plan(run: Run, earlier: Plan | None, retry: bool = False) -> Plan:
    """With `retry`, `earlier` is this question's own plan, which found nothing in that case."""
    sources = run.thread.sources
    question = Question(run.question, _titles(sources))
    follows = earlier if earlier and not retry and _is_follow_up(question) else None
    before = read_calls(follows.written) if follows else []
    sheet = tables.choose_sheet(question, sources, follows.question if follows else "")
    offer = text_offer(question, sources, before if follows and not follows.on_table else [])
    if sheet and (follows.on_table if follows else not _is_about_text(question, offer)):
        offer = tables.table_offer(question, sheet, before)
    else:
        sheet = None

    turns: list[AnyMessage] = []
    if follows:
        turns = [HumanMessage(follows.question), AIMessage(follows.written)]
    turns.append(HumanMessage(offer.hint + question.text))
    if retry and earlier:
        offer.options["ignore_case"] = '"ignore_case"'
        turns = [HumanMessage(earlier.question), AIMessage(earlier.written), HumanMessage(RETRY)]
    written = _write(run, "table" if sheet else "text", turns, offer)
    made = Plan(question=question.text, written=written, on_table=sheet is not None)
    calls = read_calls(written)
    for call in calls:
        _add(made, call, question, sheet, run)
    left = list(dict.fromkeys(need.words for need in unmet(offer, calls)))
    if not made.uses:
        made.nulls = [f"null: {question.text} — no measurement of these documents gives this"]
    elif left:
        words = ", ".join(f"“{words}”" for words in left)
        made.nulls = [
            f"null: the question as asked — what was measured takes no account of {words}"
        ]
    made.doubtful = [
        term.text for term in question.asked if not term.quoted and _is_clause(term.text)
    ]
    return made


RETRY = "That is not in the text, but it is there in another letter case."


def _write(run: Run, kind: str, turns: list[AnyMessage], offer: Offer) -> str:
    fixed = examples(kind)

    def attempt(grammar: str) -> str:
        return run.model.invoke(
            [*fixed, *turns], fixed=len(fixed), grammar=grammar, n_predict=200
        ).text

    first = attempt(offer.grammar())
    missing = unmet(offer, read_calls(first))
    names = {name.partition("=")[0] for need in missing for name in need.served_by}
    more = len(read_calls(first)) + any(
        not set(need.served_by) & offer.options.keys() for need in missing
    )
    best = first
    for grammar in dict.fromkeys([offer.grammar(names), offer.grammar((), min(more, 5))]):
        if missing and grammar != offer.grammar():
            again = attempt(grammar)
            if len(still := unmet(offer, read_calls(again))) < len(missing):
                best, missing = again, still
    return best


def _add(
    made: Plan,
    call: Call,
    question: Question,
    sheet: tables.Sheet | None,
    run: Run,
    shown: bool = True,
) -> int:
    """Returns the number that the call's finding will have."""
    use: ToolUse
    if call.name == "unknown":
        return 0
    if call.name in ARITHMETIC:
        operands = [f"#{_add(made, value, question, sheet, run, False)}" for value in call.values]
        use = "calculate", {"expression": ARITHMETIC[call.name].format(*operands)}
    elif sheet:
        use = "sql", {"statement": tables.statement(call, sheet)}
    else:
        use = tool_use(call)
    if call.name == "search":
        use[1]["text"] = _open_part(question, made)
    elif call.name == "synopsis":
        use[1]["characters"] = SKIMMED
    if use not in made.uses:
        made.uses.append(use)
        made.shown.append(shown)
    return len(run.thread.findings) + made.uses.index(use) + 1


def _open_part(question: Question, made: Plan) -> str:
    """The question, without the clauses that other calls answer."""
    measured = [arguments["pattern"] for _, arguments in made.uses if "pattern" in arguments]
    clauses = [question.text[a:b] for a, b in question.clauses(r"[?;]|,? and (?=wh|how)")]
    rest = [
        c
        for c in clauses
        if not (
            Question(c).says("many", "times", "first", "last") and any(p in c for p in measured)
        )
    ]
    return " ".join(" ".join(rest or clauses).split())


def _is_follow_up(question: Question) -> bool:
    refers = re.search(r"(?i)\b(it|she|he|they|that one|those|them)\b", question.plain)
    return question.says("follow_up") or bool(refers and not question.asked)


def _is_about_text(question: Question, offer: Offer) -> bool:
    """A table's file is text too, and some questions are about that."""
    cues = ("many_lines", "many_words", "line_n", "synopsis", "top_words", "nth")
    worded = (
        (question.says("times")
        and question.says("textual"))
        or (question.says("where")
        and question.says("first", "last"))
    )
    return worded or any(
        question.says(cue) for cue in cues if cue != "top_words" or question.says("top")
    )


def _is_clause(words: str) -> bool:
    """ "Ahab marry" is a subject and a verb, where "Green Light" and "green light" are phrases."""
    first, *rest = words.split()
    return first[0].isupper() and any(word.islower() for word in rest)


def _titles(sources: Sequence[Source]) -> list[str]:
    readable = [source for source in sources[:20] if not source.problem and source.lines]
    openings = (line[:200] for s in readable for line in read_lines(s, 1, min(s.lines, 12)))
    return [*(source.name for source in sources[:20]), *openings]
