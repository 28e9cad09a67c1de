"""Holding a model's calls against the question: a true count of the wrong thing is no answer."""

from collections.abc import Sequence

from researcher.agents.compact.calls import Call
from researcher.agents.compact.offer import Need, Offer

READS = ("search", "synopsis", "classify", "unknown")  # these take the question's words as they are


def unmet(offer: Offer, calls: Sequence[Call]) -> list[Need]:
    """What was asked and is in no call."""
    inner = [call for outer in calls for call in outer.walk()]
    used = {call.name for call in inner}
    if used == {"unknown"} or used == {"search"}:
        return [need for need in offer.needs if "synopsis" in need.served_by]
    for call in inner:
        used |= {*call.options, *(f"{name}={value}" for name, value in call.options.items())}
    missing = [need for need in offer.needs if not used & set(need.served_by)]
    if used & set(READS):
        return missing
    texts = [text.casefold() for call in inner for text in call.texts]
    return missing + [
        Need(term, ()) for term in offer.terms if not any(term.casefold() in text for text in texts)
    ]
