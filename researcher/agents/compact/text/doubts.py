"""Signs that calls which passed every check may still measure the wrong thing."""

from collections.abc import Iterator, Sequence

from researcher.agents.compact.question import Question, stem
from researcher.agents.compact.text import patterns
from researcher.agents.compact.text.calls import READING, Call, flat


def doubts(question: Question, chosen: Sequence[Call], calls: Sequence[Call]) -> Iterator[str]:
    """`chosen` is what the model wrote before any objection."""
    if any(call.name in READING for call in calls):
        return
    used = " ".join(text for call in flat(calls) for text in call.texts).lower()
    named = " ".join(patterns.sources_named(question).values())
    left = [
        word.text
        for word in question.unexplained
        if stem(word.text).lower()[:5].removesuffix("s") not in used and word.text not in named
    ]
    if left:
        yield "LEFT " + " ".join(left)
    if not _sought(chosen) <= _sought(calls):
        yield "DROPPED"
    if not any(call.name in READING for call in chosen) and not {call.line for call in chosen} >= {
        call.line for call in calls
    }:
        yield "REPAIRED"


def _sought(calls: Sequence[Call]) -> set[str]:
    return {text for call in flat(calls) for text in call.texts}
