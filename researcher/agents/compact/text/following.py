"""What a follow-up may take over from the last question's calls."""

from collections import defaultdict
from collections.abc import Sequence

from researcher.agents.compact.spans import numbers_in
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    BOUNDS,
    GRAMS,
    PAIRING,
    SPLITTING,
    TALLIES,
    Call,
)
from researcher.agents.compact.text.offer import Offer
from researcher.models.embedded.calls import literal, one_of, written


def inherit(offer: Offer, inherited: Sequence[Call]) -> None:
    question, kept = offer.question, defaultdict(list)
    whole = question.says("whole_again") and not question.says(*ARITHMETIC)
    for call in inherited:
        if call.name in ("first", "nth") and offer.question.says("next"):
            offer.calls["nth"] = f'pattern ", {[*call.values, 1][1] + 1}"'
            offer.need("next", "nth", strict=True)
        elif call.name == "nth":
            offer.calls.setdefault("nth", f'pattern ", {call.values[-1]}"')
        elif call.name == "show_lines" and (numbers := numbers_in(offer.question.text)):
            offer.calls.setdefault("show_lines", literal(", ".join(map(str, numbers[:2]))))
        elif call.name == "total" or (call.name in TALLIES and _is_known(call)):
            again = literal(", ".join(map(_spelled, call.values)))
            side = getattr(call.values[0], "name", "")
            if side in ("after", "before") and offer.patterns:
                again = f'({again} | "{side}(" pattern ")")'
            if call.name in ("top", "rarest") and (amounts := numbers_in(question.plain)):
                again = f"({again} | {literal(f'{_spelled(call.values[0])}, {amounts[0]}')})"
            offer.calls[call.name] = f"(({offer.calls.get(call.name, again)}) | {again})"
        for name, value in call.options.items():
            lifted = whole or (name in SPLITTING and "within" in offer.values)
            lifted |= name in (*BOUNDS, "timed", "of_length")  # read from the question
            lifted |= name == "whole_word" and question.says("inside_words")
            if not (lifted or (name == "ignore_case" and question.says("one_case"))):
                kept[name].append(name if value is True else f"{name}={written(value)}")
    for name, spellings in kept.items():
        if name == "within" and name in offer.options and question.says(*ARITHMETIC):
            offer.options[name] = f"({offer.options[name]} | {one_of(spellings)})"
        offer.options.setdefault(
            name, f'"{name}=" pattern' if name in PAIRING else one_of(spellings)
        )


def _is_known(call: Call) -> bool:
    """A saved thread may hold a tally that has no short call any more."""
    what = call.values[0]
    return isinstance(what, str) or what.name in (*GRAMS, "letters", "after", "before")


def _spelled(value: object) -> str:
    if not isinstance(value, Call):
        return written(value)
    return value.name + f"({', '.join(map(written, value.values))})" * bool(value.values)
