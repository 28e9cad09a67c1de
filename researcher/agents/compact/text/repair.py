"""The model writes its calls, the check objects, and it writes again."""

from collections.abc import Callable, Sequence

from researcher.agents.compact.plan import FORCED
from researcher.agents.compact.question import Question
from researcher.agents.compact.text import patterns
from researcher.agents.compact.text.calls import (
    COUNTS,
    NUMERIC,
    PLACES,
    READING,
    SUMMARIES,
    TALLIES,
    Call,
    are_split,
    flat,
    surprise_of,
)
from researcher.agents.compact.text.offer import Need, Offer

REPAIRS = 3
CONFIDENT = 2.5  # below this surprise, it meant what it wrote
READ = 'root ::= "search()" | "unknown()"'


def write_calls(attempt: Callable[[str], list[Call]], offer: Offer, varying: bool) -> list[Call]:
    """With `varying`, the question only changes a word of a measurement."""
    question = offer.question
    calls = attempt(offer.grammar())
    if not (question.in_log or varying) and _is_about_the_story(question, calls):
        return attempt(READ)
    if (
        question.in_log
        and question.says("many_things")
        and not (question.quoted or question.says("textual"))
    ):
        tallied = any(call.name in (*TALLIES, *SUMMARIES) for call in calls)
        named = any(question.holds(term.text) for term in patterns.marked(question))
        if len(patterns.strangers(question)) > 1 and not (tallied or named):
            return attempt(READ)
        if patterns.required(question):
            offer.needs.append(Need("how many", [*NUMERIC, *SUMMARIES, "top"], strict=True))
    for need in offer.unmet(calls)[:REPAIRS]:
        missing = offer.unmet(calls)
        kept = [call for call in offer.needed(calls) if call.name != "unknown"]
        kept = [call for call in kept if call.name != "search" or question.says("open")]
        yielding = need.slight or not question.in_log  # it cannot see which words a log has
        adding = need.apart or question.parts > len(kept)
        for start in ([kept, []] if adding and kept else [[]]) if need in missing else ():
            grammar = offer.serving(need, start, calls)
            again = attempt(grammar) if grammar else []
            if (
                again
                and not (yielding and is_confident(calls) and surprise_of(again) > FORCED)
                and len(offer.unmet(again)) < len(missing)
                and _names(question, calls) <= _names(question, again)
                and (need.ways or adding or not _strays(question, calls, again))
            ):
                calls = again
                break
    return _summed(offer.needed(calls), offer)


def _summed(calls: list[Call], offer: Offer) -> list[Call]:
    """It wrote each of the counts whose sum is asked for, and would not add them up."""
    lacking = [need.served_by for need in offer.unmet(calls)]
    alike = len({call.name for call in calls}) == 1 < len(calls) and not are_split(calls)
    if not (lacking and alike and calls[0].name in NUMERIC and all("plus" in s for s in lacking)):
        return calls
    line = f"plus({', '.join(call.line for call in calls)})"
    return [Call("plus", calls, line=line, surprise=surprise_of(calls))]


def is_confident(calls: Sequence[Call]) -> bool:
    measuring = calls and not any(call.name in READING for call in calls)
    return bool(measuring) and surprise_of(calls) < CONFIDENT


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
    new = (pattern for pattern in sought if pattern in question.text)  # not the last turn's
    return any(not any(text in pattern for text in known) for pattern in new)


def _is_about_the_story(question: Question, calls: Sequence[Call]) -> bool:
    """ "How many times was Ilse married?" has the words of a count, and is none."""
    inner = flat(calls)
    if not {call.name for call in inner} & {*COUNTS, *PLACES} or question.quoted:
        return False
    if question.says("textual", "a_place", "tally", "ignore_case", "whole_word"):
        return False
    used = " ".join(text for call in inner for text in call.texts)
    if used.isupper() or question.says("one_case"):
        return False
    if used.islower() and question.says("where") and not question.says("many", "first", "last"):
        return question.in_english  # "Where are the best moorings?"
    words = question.own_words if used.islower() and question.in_english else []
    words = words or [word for word in question.unexplained if word.text.islower()]
    return any(question.is_asked(word.start) and word.text not in used for word in words)
