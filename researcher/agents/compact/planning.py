"""From a question to tool calls: the model writes, the check objects, the model writes again."""

import re
from collections.abc import Sequence

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from pydantic import BaseModel

from researcher.agents.compact.calls import ARITHMETIC, Call, ToolUse, flat, read_calls, tool_use
from researcher.agents.compact.examples import examples
from researcher.agents.compact.offer import Offer
from researcher.agents.compact.question import Question
from researcher.agents.compact.sheet import Sheet, choose_sheet
from researcher.agents.compact.statements import statement
from researcher.agents.compact.subjects import is_doubtful
from researcher.agents.compact.table_offer import table_offer
from researcher.agents.compact.text_offer import text_offer
from researcher.agents.compact.wordings import cue
from researcher.agents.run import Run
from researcher.agents.tools.files import select
from researcher.errors import QueryError
from researcher.queries.common.scope import read_lines, spans
from researcher.sources.source import Source

SKIMMED = 2400  # characters: reading is what takes the time
COMPLETIONS = 3
OTHER_CASE = "That is not in the text, but it is there in another letter case."


class Plan(BaseModel):
    question: str
    written: str  # the short calls, as the model wrote them
    on_table: bool = False
    uses: list[ToolUse] = []
    nulls: list[str] = []  # what was asked and could not be measured
    careless: list[str] = []  # patterns whose letter case may not have been meant
    rank: int = 0  # the row of a ranking that was asked for
    doubtful: list[str] = []  # phrases that, if absent from the text, were never meant as patterns


def plan(run: Run, earlier: Plan | None, other_case: bool = False) -> Plan:
    """With `other_case`, `earlier` is this question's own plan, which found nothing as typed."""
    question = Question(run.question, run.thread.sources)
    offer, sheet = _offer(question, run.thread.sources, None)
    follows = earlier if other_case or _is_follow_up(offer) else None
    if follows:
        offer, sheet = _offer(question, run.thread.sources, follows)
    turns: list[AnyMessage] = []
    if follows:
        turns = [HumanMessage(follows.question), AIMessage(follows.written)]
    if other_case:
        offer.options["ignore_case"] = '"ignore_case"'
    turns.append(HumanMessage(OTHER_CASE if other_case else offer.hint + question.text))
    calls = _write(run, [*examples("table" if sheet else "text")], turns, offer)

    kept = "\n".join(call.line for call in calls)
    made = Plan(question=offer.hint + question.text, written=kept, on_table=sheet is not None)
    for call in calls:
        try:
            _add(made, call, question, sheet, run)
        except QueryError as error:
            made.nulls.append(f"null: {call.texts[0]} — {error}")
    left = ", ".join(dict.fromkeys(f"“{need.words}”" for need in offer.unmet(calls)))
    if not (made.uses or made.nulls):
        made.nulls.append(f"null: {question.text} — no measurement of the documents gives this")
    elif left:
        made.nulls.append(f"null: the question as asked — what was measured leaves out {left}")
    made.rank = [*question.numbers("rank"), 0][0]
    made.doubtful = [
        text for call in flat(calls) for text in call.texts if is_doubtful(question, text)
    ]
    typed = (term for term in question.asked if not term.quoted)
    made.careless = [term.text for term in typed if term.text.islower() or term.start == 0]
    return made


def _offer(
    question: Question, sources: Sequence[Source], follows: Plan | None
) -> tuple[Offer, Sheet | None]:
    before = read_calls(follows.written) if follows else []
    on_table = bool(follows and follows.on_table)
    sheet = choose_sheet(f"{question.text} {follows.question if follows else ''}", sources)
    if sheet and (on_table or not follows):
        offer = table_offer(question, sheet, before)
        # A table's file is text too, and some questions are about that.
        says = question.says
        often = says("times") and says("textual") and not says("top")
        placed = says("where") and says("first", "last")
        textual = often or placed or says("lines", "many_words", "line_n", "synopsis", "nth")
        judged = says("judged") and "unknown" in offer.calls
        common = says("top") and says("top_words")
        named = sheet.named_columns(question)[0] or (offer.hint and not says("textual", "partly"))
        if not (judged or common or (textual and not named)):
            return offer, sheet
    return text_offer(question, sources, [] if on_table else before), None


def _write(run: Run, fixed: list[AnyMessage], turns: list[AnyMessage], offer: Offer) -> list[Call]:
    """First with every call open to it; if need be, within the grounds; then what it missed."""

    def attempt(grammar: str) -> list[Call]:
        options = {"fixed": len(fixed), "grammar": grammar, "n_predict": 250}
        reply = run.model.invoke([*fixed, *turns], **options)  # type: ignore[arg-type]
        calls = read_calls(reply.text)
        return [call for call in calls if not _is_idle(call)]

    calls = attempt(offer.grammar(free=True))
    if not offer.allows(calls):
        calls = attempt(offer.grammar())
    for need in offer.unmet(calls)[:COMPLETIONS]:
        missing, kept = offer.unmet(calls), offer.needed(calls)
        if need in missing and (grammar := offer.completion(kept, need)):
            more = attempt(grammar)
            calls = more if len(offer.unmet(more)) < len(missing) else calls
    return offer.needed(calls)


def _is_idle(call: Call) -> bool:
    """A thing less itself, or lines with one pattern and not the same."""
    paired = call.values[:1] and call.options.get("without") == call.values[0]
    return bool(paired) or (call.name in ARITHMETIC and call.values[0] == call.values[1])


def _add(made: Plan, call: Call, question: Question, sheet: Sheet | None, run: Run) -> int:
    """Returns the number that the call's finding will have."""
    use: ToolUse
    if call.name == "unknown":
        return 0
    if call.name in ARITHMETIC:
        operands = [
            f"#{_add(made, value, question, sheet, run)}" for value in _in_order(call, question)
        ]
        use = "calculate", {"expression": ARITHMETIC[call.name].format(*operands)}
    elif sheet:
        use = "sql", {"statement": statement(call, sheet)}
    elif call.name == "start":
        source = select(run.thread.sources, call.options.get("source", ""))[0]
        use = "quote", {"lines": _heading(source, call.values[0]), "source": source.name}
    else:
        use = tool_use(call)
    if use[1].get("by") == "section" and _by_division(question):
        use[1]["by"] = "part"
    if call.name == "search":
        use[1]["text"] = _open_part(question, made)
    elif call.name == "synopsis":
        use[1]["characters"] = SKIMMED
    elif call.name == "classify" and (chosen := choose_sheet(question.text, run.thread.sources)):
        use[1]["column"] = next(filter(chosen.wordy, chosen.table.columns), None)
    if use not in made.uses:
        made.uses.append(use)
    return len(run.thread.findings) + made.uses.index(use) + 1


def _in_order(call: Call, question: Question) -> list[Call]:
    """A ratio's operands as the question has them; for a percentage, the part before the whole."""

    def words(operand: Call) -> set[str]:
        return {word for c in flat([operand]) for word in (*c.texts, c.name.removesuffix("s"))}

    def position(operand: Call) -> int:
        own = words(operand) - (words(call.values[0]) & words(call.values[1]))
        return min((question.text.index(w) for w in own if w in question.text), default=0)

    if call.name == "percent":
        return sorted(call.values, key=lambda operand: -sum(len(c.texts) for c in flat([operand])))
    return sorted(call.values, key=position) if call.name == "ratio" else call.values


def _by_division(question: Question) -> bool:
    """ "Which book…", of a work that is divided into books."""
    asked = " ".join(match[0] for match in question.found("per_section"))
    kinds = {word.lower().removesuffix("s") for word in cue("division").findall(asked)}
    return any(section.kind in kinds for section in question.sources[0].outline().sections)


def _heading(source: Source, within: str) -> str:
    """The lines of a section's heading, whose title may stand under its number."""
    first = spans(source, within)[0].first
    title = next((s.title for s in source.outline().sections if s.start == first), "")
    lines = read_lines(source, first, min(source.lines, first + 3))
    ending = "".join(title.split()[-1:])
    return f"{first}-{first + next((at for at, line in enumerate(lines) if ending in line), 0)}"


def _open_part(question: Question, made: Plan) -> str:
    """The question, without the clauses that other calls answer."""
    clauses = [question.text[a:b] for a, b in question.clauses(r"[?;]|,? and (?=wh|how)")]
    rest = [c for c in clauses if not Question(c).says("many", "times", "first", "last", "top")]
    return re.sub(r",? and$", "", " ".join(" ".join(rest or clauses).split()))


def _is_follow_up(alone: Offer) -> bool:
    """It says so, or it makes no sense alone."""
    question = alone.question
    lacking = alone.calls.keys() <= {"search", "unknown"} and not question.says("open")
    brief = all(term.quoted or not term.text.islower() for term in question.asked)
    elliptic = not question.asked and question.says("elliptic")
    fragment = not (question.parts or question.says("open", "long", "line_n", "many_words"))
    return question.says("follow_up") or (fragment and brief) or (lacking and brief) or elliptic
