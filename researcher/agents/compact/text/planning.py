"""From a question on text to tool calls: the model writes, the check objects, it writes again."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from researcher.agents.compact.asking import ask_and_weigh
from researcher.agents.compact.plan import Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.text import patterns
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    COUNTS,
    NUMERIC,
    PLACES,
    READING,
    SPLITTING,
    Call,
    flat,
    read_calls,
)
from researcher.agents.compact.text.grounds import offer_for
from researcher.agents.compact.text.offer import Need, Offer
from researcher.agents.compact.text.uses import add
from researcher.agents.run import Run
from researcher.errors import QueryError

REPAIRS = 3
UNSURE = 3.0  # the surprise of a token that had one chance in twenty
SURE = (*READING, "show_lines")  # these leave the model nothing to choose
READ = 'root ::= "search()" | "unknown()"'
OTHER_CASE = "That is not in the text, but it is there in another letter case."


def plan_on_text(run: Run, question: Question, follows: Plan | None, other_case: bool) -> Plan:
    """With `other_case`, `follows` is this question's own plan, which found nothing as typed."""
    earlier = read_calls(follows.written) if follows else []
    measuring = question.says("many", "times", "first", "last", "a_place")
    if follows and measuring and all(call.name in READING for call in earlier):
        about = patterns.marked(Question(follows.question, question.sources))
        earlier = [Call("count", [term.text]) for term in about[-1:]] or earlier  # for "it"
    offer = offer_for(question, earlier, _last_found(run, follows))
    made = Plan(question="(log) " * question.in_log + question.text, written="")
    turns = [follows.question, follows.written] if follows else []
    if other_case:
        offer.options["ignore_case"] = '"ignore_case"'
    turns.append(OTHER_CASE if other_case else made.question)

    def attempt(grammar: str) -> list[Call]:
        lines = ask_and_weigh(run, "text", turns, grammar=grammar, n_predict=250)
        calls = (replace(call, surprise=lines[call.line]) for call in read_calls("\n".join(lines)))
        return [call for call in calls if not _is_idle(call)]

    calls = _write(attempt, offer)
    made.written = "\n".join(call.line for call in calls)
    left = ", ".join(dict.fromkeys(f"“{need.words}”" for need in offer.unmet(calls)))
    if left and question.parts <= 1:
        made.decline(f"no measurement that was tried takes in {left}")
        return made
    for call in calls:
        try:
            add(made, call, question, run)
        except QueryError as error:
            made.decline(str(error), next((t for c in flat([call]) for t in c.texts), ""))
    if not (made.uses or made.nulls):
        made.decline()
    elif left:
        made.decline(f"what was measured leaves out {left}", "the question as asked")
    elif any(call.name == "unknown" for call in calls):
        made.decline(what="a part of the question")
    elif not made.nulls and any(c.surprise > UNSURE and c.name not in SURE for c in calls):
        made.doubt("the embedded model was unsure what to measure")
    typed = [text for call in flat(calls) for text in call.texts if question.is_bare(text)]
    made.rank = _rank(question, calls)
    made.order = 1 if question.says("fewest") else -question.says("greatest")
    made.careless = [text for text in typed if text.islower() or question.text.startswith(text)]
    made.doubtful = [text for text in typed if _is_doubtful(question, text)]
    return made


def _write(attempt: Callable[[str], list[Call]], offer: Offer) -> list[Call]:
    question = offer.question
    calls = attempt(offer.grammar())
    if not question.in_log and _is_about_the_story(question, calls):
        return attempt(READ)
    if (
        question.in_log
        and question.says("many_things")
        and not (question.quoted or question.says("textual"))
    ):
        if len(patterns.strangers(question)) > 1:
            return attempt(READ)
        if patterns.required(question):
            offer.needs.append(Need("how many", [*NUMERIC, "top"], strict=True))
    for need in offer.unmet(calls)[:REPAIRS]:
        missing = offer.unmet(calls)
        kept = [call for call in offer.needed(calls) if call.name != "unknown"]
        kept = [call for call in kept if call.name != "search" or question.says("open")]
        adding = need.apart or question.parts > len(kept)
        for start in ([kept, []] if adding and kept else [[]]) if need in missing else ():
            grammar = offer.serving(need, start, calls)
            again = attempt(grammar) if grammar else []
            if (
                again
                and len(offer.unmet(again)) < len(missing)
                and _names(question, calls) <= _names(question, again)
                and (need.ways or adding or not _strays(question, calls, again))
            ):
                calls = again
                break
    return offer.needed(calls)


def _names(question: Question, calls: Sequence[Call]) -> set[str]:
    """A repair may add to these, and never trade one for another."""
    words = {word for call in flat(calls) for text in call.texts for word in text.split()}
    return {
        name.text
        for name in question.names
        if name.text in words and not question.is_title(name.text)
    }


def _strays(question: Question, calls: Sequence[Call], again: Sequence[Call]) -> bool:
    """A repair that must have some pattern takes any word, where the model wanted none."""
    if question.in_log or all(call.name in READING for call in calls):
        return False
    known = [term.text for term in patterns.marked(question)]
    known += [text for call in flat(calls) for text in call.texts]
    sought = (call.values[0] for call in flat(again) if call.name in (*COUNTS, *PLACES))
    return any(not any(text in pattern for text in known) for pattern in sought)


def _is_about_the_story(question: Question, calls: Sequence[Call]) -> bool:
    """ "How many times was Ilse married?" has the words of a count, and is none."""
    inner = flat(calls)
    if not {call.name for call in inner} & {*COUNTS, *PLACES} or question.quoted:
        return False
    if question.says("textual", "a_place", "tally", "ignore_case", "whole_word"):
        return False
    used = " ".join(text for call in inner for text in call.texts)
    words = question.own_words if used.islower() and question.in_english else []
    words = words or [word for word in question.unexplained if word.text.islower()]
    return any(question.is_asked(word.start) and word.text not in used for word in words)


def _is_idle(call: Call) -> bool:
    """A thing less itself, or lines with one pattern and not the same."""
    paired = call.values[:1] and call.options.get("without") == call.values[0]
    return bool(paired) or (call.name in ARITHMETIC and call.values[0] == call.values[1])


def _is_doubtful(question: Question, pattern: str) -> bool:
    """If this is not in the documents, it was more likely misread than meant."""
    first, *rest = pattern.split()
    clause = first[0].isupper() and any(word.islower() for word in rest)
    return clause or not (
        (question.parts or not pattern.islower())
        and (question.says("textual", "times", "tally", "a_line") or first.istitle())
    )


def _last_found(run: Run, follows: Plan | None) -> str:
    """The value that the last tally came to, for "and where does it first appear?"."""
    finding = run.thread.findings[-1] if follows and run.thread.findings else None
    row = follows.ranked_row(finding) if follows and finding else 0
    return finding.rows[row - 1]["label"] if finding and row else ""


def _rank(question: Question, calls: Sequence[Call]) -> int:
    """The row to single out: "the third commonest", "and second?", "the longest chapter"."""
    split = any(call.options.keys() & {*SPLITTING} for call in calls)
    tally = any(call.name == "top" for call in calls)
    loose = (split or tally) and not question.says("field", "nth")
    if ranks := question.numbers("rank") or question.numbers("an_ordinal") * loose:
        return ranks[0]
    one_end = question.says("greatest") != question.says("fewest")
    return int(one_end and (split or (tally and question.says("many"))))
