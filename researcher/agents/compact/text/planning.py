"""From a question on text to tool calls, with what was declined or is in doubt."""

from collections.abc import Sequence
from dataclasses import replace

from researcher.agents.compact.asking import ask_and_weigh
from researcher.agents.compact.plan import PLAIN, TORN, UNSURE, Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.text import doubts, patterns, ranking
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    COUNTS,
    PLACES,
    READING,
    UNITS,
    Call,
    are_split,
    as_spread,
    flat,
    read_calls,
    surprise_of,
)
from researcher.agents.compact.text.grounds import offer_for
from researcher.agents.compact.text.offer import UNLIKELY
from researcher.agents.compact.text.repair import is_confident, write_calls
from researcher.agents.compact.text.uses import add
from researcher.agents.compact.wordings import shape
from researcher.agents.run import Run
from researcher.errors import QueryError
from researcher.models.embedded.calls import written

OTHER_CASE = "That is not in the text, but it is there in another letter case."


def plan_on_text(run: Run, question: Question, follows: Plan | None, other_case: bool) -> Plan:
    """With `other_case`, `follows` is this question's own plan, which found nothing as typed."""
    earlier = read_calls(follows.written) if follows else []
    measuring = question.says("many", "times", "first", "last", "a_place")
    if follows and measuring and all(call.name in READING for call in earlier):
        about = patterns.marked(Question(follows.question, question.sources))
        earlier = [Call("count", [term.text]) for term in about[-1:]] or earlier  # for "it"
    found = _last_found(run, follows) if question.says("that_one") else ""
    offer = offer_for(question, earlier, found)
    made = Plan(question=question.text, written="", in_log=question.in_log)
    made.shows_line = question.in_log and not question.says("a_line", "where")
    turns = [follows.question, follows.written] if follows else []
    if other_case:
        offer.options["ignore_case"] = '"ignore_case"'
    turns.append(OTHER_CASE if other_case else made.question)
    if found in offer.patterns:  # the model sees its calls, and never their results
        turns[-1] = shape("the_value").sub(lambda _: written(found), turns[-1], count=1)
    tries: list[dict[str, float]] = []  # the lines of each, with their surprise

    def attempt(grammar: str) -> list[Call]:
        examples = "log" if question.in_log else "text"
        lines = ask_and_weigh(run, examples, turns, grammar=grammar, n_predict=250, plain=True)
        lines = {offer.as_asked(line): surprise for line, surprise in lines.items()}
        if _wants_only_a_heading(question) and all(line.startswith("start(") for line in lines):
            lines = dict.fromkeys(lines, 0.0)  # it would have liked another name for the call
        tries.append(lines)
        calls = (replace(call, surprise=lines[call.line]) for call in read_calls("\n".join(lines)))
        return [call for call in calls if not _is_idle(call)]

    varying = not question.parts and any(call.name not in READING for call in earlier)
    calls = write_calls(attempt, offer, varying)
    calls = [_as_meant(call, question) for call in _alike(calls, question)]
    if tallied := _counts_a_tallied_value(calls, earlier, found):
        calls = [replace(earlier[0], surprise=calls[0].surprise)]
    if [call.name for call in calls] == ["unknown"] and not (
        question.in_log or question.scopes or question.says("many", "long")
    ):
        calls = [Call("search", line="search()")]  # it has not looked
        made.doubt("the embedded model did not expect the documents to say")
    made.written = "\n".join(call.line for call in calls)
    made.surprise = surprise_of(calls)
    made.after = follows.question if follows and not other_case else ""
    unmet = [] if tallied else offer.unmet(calls)
    sure = max(tries[0].values()) <= PLAIN
    made.overruled = "\n".join(tries[0]) * (sure and made.surprise > TORN)
    made.hesitant = bool(unmet or tries[1:]) or not sure or doubts.passes_over(question, calls)
    left = ", ".join(dict.fromkeys(f"“{need.words}”" for need in unmet))
    slight = is_confident(calls) and all(need.slight for need in unmet)
    if left and question.parts <= 1 and not slight:
        made.decline(f"no measurement that was tried takes in {left}")
        return made
    for call in calls:
        try:
            add(made, _less_what_is_left_out(call, question), question, run)
        except QueryError as error:
            made.decline(str(error), next((t for c in flat([call]) for t in c.texts), ""))
    if not (made.uses or made.nulls):
        made.decline()
    elif left:
        made.decline(f"what was measured leaves out {left}", "the question as asked")
    elif any(call.name == "unknown" for call in calls):
        made.decline(what="a part of the question")
    elif not made.nulls and (why := doubts.reason(question, calls)):
        made.doubt(why)
    if any(call.surprise > UNLIKELY and call.name not in READING for call in calls):
        made.unsure = UNSURE
    typed = [text for call in flat(calls) for text in call.texts if question.is_bare(text)]
    made.skipped = ranking.skipped(calls)
    made.order, made.rank = ranking.order_and_rank(question, calls, follows, tallied)
    made.both_ends = are_split(calls) and question.says("greatest") and question.says("fewest")
    made.chooses = question.says("choice", "which_one") and not question.says("many", "ratio")
    made.careless = [text for text in typed if text.islower() or question.text.startswith(text)]
    made.misread_if_absent = [text for text in typed if doubts.is_misread_if_absent(question, text)]
    return made


def _wants_only_a_heading(question: Question) -> bool:
    says = question.says
    other = question.own_words or question.quoted or says("many", "long", "next", "last")
    return len(question.scopes) == 1 and says("title", "what_number", "where") and not other


def _counts_a_tallied_value(calls: Sequence[Call], earlier: Sequence[Call], value: str) -> bool:
    """The tally has its count. A search would find the same words in other fields too."""
    match calls, earlier:
        case [Call("count" | "count_lines", [text], options)], [Call("top", [str(), *_])]:
            return text == value and not options
    return False


def _as_meant(call: Call, question: Question) -> Call:
    listed = call.name == "count" and "per_section" in call.options
    if listed and _counts_sections(question):
        return as_spread(call, "per_section")
    if call.name != "top" or "also" not in call.options:
        return call
    terms = (*patterns.marked(question), *question.own_words)
    if any(t.text == call.options["also"] and patterns.is_denied(question, t) for t in terms):
        options = {"skip" if name == "also" else name: v for name, v in call.options.items()}
        return replace(call, options=options)  # "apart from 200"
    return call


def _counts_sections(question: Question) -> bool:
    """It asks how many sections hold a word, and not how many of the word each holds."""
    each = question.says("per_section", "times", "every", "greatest", "fewest", "which")
    return question.says("how_many") and patterns.goes_with(question, "many_sections") and not each


def _less_what_is_left_out(call: Call, question: Question) -> Call:
    """ "Outside chapter 2" is the whole less that part."""
    parts = patterns.left_out(question)
    summed = [c for c in flat([call]) if c.name in (*COUNTS, *UNITS)]
    if not (parts and summed):
        return call
    narrowed = "within" in call.options or are_split([call])
    if call.name not in (*COUNTS, "total") or parts[1:] or narrowed:
        raise QueryError("no measurement leaves out a part of the document here")
    inside = replace(call, options=call.options | {"within": parts[0].text})
    return Call("difference", [call, inside])


def _alike(calls: list[Call], question: Question) -> list[Call]:
    """ "Count it as a whole word, and say where it is first" means the same matches twice."""
    if len(calls) != 2 or not question.says("that_one") or calls[1].name not in PLACES:
        return calls
    first, second = calls
    if are_split([first]) and not question.says("first", "last", "nth"):
        return [first]  # "Which chapter has it most, and how often is it there?"
    shared = {name: True for name in ("ignore_case", "whole_word") if name in first.options}
    same = first.values[:1] == second.values[:1]
    return [first, replace(second, options=shared | second.options)] if same else calls


def _is_idle(call: Call) -> bool:
    """A thing less itself, or lines with one pattern and not the same."""
    paired = call.values[:1] and call.values[0] in map(call.options.get, ("without", "either"))
    return bool(paired) or (call.name in ARITHMETIC and call.values[0] == call.values[1])


def _last_found(run: Run, follows: Plan | None) -> str:
    """The value that the last tally came to, for "and where does it first appear?"."""
    finding = run.thread.findings[-1] if follows and run.thread.findings else None
    row = follows.ranked_row(finding) if follows and finding else 0
    return finding.rows[row - 1]["label"] if finding and row else ""
