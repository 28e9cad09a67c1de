"""The wide grammar, for a question whose wording the narrow one does not foresee."""

import re
from dataclasses import replace

from researcher.agents.compact.question import Question, numbers_in, stem
from researcher.agents.compact.text.calls import GRAMS, PAIRING, PLACES, TALLIES
from researcher.agents.compact.text.offer import Offer, strings
from researcher.agents.compact.wordings import cue, words
from researcher.models.embedded.calls import literal, one_of

LONGEST = 4  # words of a pattern
# It is as sure of a needless `whole_word` or `count_lines` as of a right one, so those stay shut.
_FLAGS = ("negated", "per_section", "per_page", "skip_common")


def widened(offer: Offer) -> Offer:
    """Most measures and options are open, and any words of the question may be the pattern.
    Only what the question spells out is still needed: its quotations, names and parts."""
    question, runs = offer.question, _runs(offer.question)
    numbers = one_of(map(str, numbers_in(question.text) or [2]))
    tallied = f"({one_of(GRAMS)}{' | pattern' * question.in_log})"
    calls = {
        "count_lines" if question.says("many_lines") else "count": "pattern",
        **dict.fromkeys(("count_sections", "count_pages", *PLACES), "pattern"),
        **dict.fromkeys(TALLIES, tallied),
        "nth": f'pattern ", " {numbers}',
        "show_lines": numbers,
        "start": strings([scope.text for scope in question.scopes] or runs),
        "search": "",
        "unknown": "",
    }
    for name, arguments in offer.calls.items():
        own = calls.get(name)
        calls[name] = f"(({arguments}) | ({own}))" if own else arguments
    options = {name: literal(name) for name in _FLAGS}
    options |= {name: f'"{name}=" pattern' for name in PAIRING}
    return replace(
        offer,
        patterns=list(dict.fromkeys([*offer.patterns, *runs])),
        calls=calls,
        options=options | offer.options,
        needs=[need for need in offer.needs if need.ways or need.apart or not need.served_by],
    )


def _runs(question: Question) -> list[str]:
    function, found = words("lists", "function"), question.words
    return [
        stem(text)
        for at, first in enumerate(found)
        for last in found[at : at + LONGEST]
        if first is last or not {first.text.lower(), last.text.lower()} & function
        if not re.search(r"[,;?!()]", text := question.text[first.start : last.end])
        if not any(
            cue(name).fullmatch(text) for name in ("a_place", "a_line", "a_paragraph", "title")
        )
    ] or [""]
