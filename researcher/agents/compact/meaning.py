"""When a question is about what the documents mean, and not about their words."""

import re
from collections.abc import Sequence

from researcher.agents.compact.calls import MATCHING
from researcher.agents.compact.offer import Offer, strings
from researcher.agents.compact.question import Question
from researcher.agents.compact.subjects import Subjects

# Cues that can only be about the text itself.
OF_TEXT = (
    "many_lines", "many_words", "many_sections", "many_pages", "many_entries", "line_n", "field",
    "of_text", "pairs", "triples", "addresses", "per_section", "per_page", "follow_up",
)  # fmt: skip


def add_meaning(offer: Offer, patterns: Sequence[str], subjects: Subjects) -> None:
    question, says = offer.question, offer.question.says
    if _is_about_the_world(question, subjects):
        offer.calls, offer.needs = {}, []
    measurable = bool(offer.calls)
    if says("synopsis"):
        offer.calls["synopsis"] = ""
        offer.need("synopsis")
    if (
        says("judged")
        and patterns
        and not says("textual", "times", "negated")
        and not question.quoted
    ):
        _labels(offer, patterns)
    several = len(question.clauses(r"[?;]|,? and ")) > 1 and len(offer.terms) > int(measurable)
    unsure = not says(*OF_TEXT) and says("open", "where") and bool(offer.terms)
    if not offer.calls and says("many", "top") and says("many_lines", "of_text", "distinct"):
        offer.calls["unknown"] = ""  # no passage gives a measurement
    elif not offer.calls or unsure or (says("open") and several):
        offer.calls["search"] = ""
    names = [term for term in question.asked if term.quoted or term.text.istitle()]
    lone = len(names) == len(question.asked) == 1 and not says("open", "many")
    offer.trusting = lone and list(offer.calls) == ["search"]


def _is_about_the_world(question: Question, subjects: Subjects) -> bool:
    """ "Where was the first treaty signed?" has the words of a measurement, and is none."""
    says = question.says
    common = [
        term for term in question.asked if not term.quoted and re.search(r"(^| )[a-z]", term.text)
    ]
    if not common or says(*OF_TEXT, *MATCHING) or question.quoted or question.scopes:
        return False
    counted = says(
        "times", "first", "last", "nth", "where", "exists", "many", "versus", "every", "difference"
    )
    plain = says("textual", "tally") or (
        says("times") and not says("open") and bool(subjects.required)
    )
    lone = subjects.required or (says("times") and says("textual"))
    return not (counted and plain and lone and not subjects.qualifiers)


def _labels(offer: Offer, patterns: Sequence[str]) -> None:
    start = offer.question.found("judged")[0].end()
    labels = [term.text for term in offer.question.asked if term.end > start] or patterns
    offer.rules["label"] = strings([*labels, *(label.split()[0] for label in labels)])
    offer.calls, offer.others = {"classify": 'label (", " label){0,7}'}, {}
    offer.needs = [need for need in offer.needs if "within" in need.served_by]
