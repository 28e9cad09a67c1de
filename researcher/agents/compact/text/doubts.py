"""Signs that calls which pass the check may answer another question all the same."""

import re
from collections.abc import Sequence

from researcher.agents.compact.plan import TORN
from researcher.agents.compact.question import Question
from researcher.agents.compact.text import patterns
from researcher.agents.compact.text.calls import COUNTS, PLACES, READING, Call, names_of, texts_of
from researcher.agents.compact.wordings import cue, shape


def reason(question: Question, calls: Sequence[Call]) -> str:
    names = [name.text for name in patterns.speakers(question) if question.holds(name.text)]
    if not all(map(question.is_title, names)):
        return f"no measurement tells which words are those of {' '.join(names)}"
    measuring = question.says("many", "top", "title", "rank", "times", "more")
    placing = question.says("where") and question.says("a_place")
    if _wants_a_section(question) and any(call.name in PLACES for call in calls):
        return "no chapters or sections were found in the document"
    if _is_relative(question):
        return "the section that is named may only be next to the one that is meant"
    if _pairs_on_a_line(question, calls):
        return "both were sought on the same line"
    if passed := _left_in(question, calls):
        return f"nothing was measured with regard to “{passed}”"
    used = names_of(calls)
    cased = question.says("letter_case") and question.says("maybe_ignore_case")
    if cased and used & {*COUNTS, *PLACES} and "ignore_case" not in used:
        return "letter case was spoken of, and only the spelling as typed was sought"
    records = question.in_log or all(source.tables for source in question.sources)
    for call in calls:
        torn = call.surprise > (TORN if measuring else 2 * TORN)
        if call.name == "search" and (placing or records or torn):
            return "a passage was found, and nothing was measured"
    return ""


def passes_over(question: Question, calls: Sequence[Call]) -> bool:
    """It looks for some words, and not for a name, or a word that a log does not have."""
    used = " ".join(texts_of(calls)).lower()
    names = (term.text.lower().lstrip("$€£") for term in patterns.marked(question))
    strange = question.in_log and patterns.strangers(question)
    return bool(used and (strange or any(name not in used for name in names)))


def is_misread_if_absent(question: Question, pattern: str) -> bool:
    """If this is not in the documents, it was more likely misread than meant."""
    first, *rest = pattern.split()
    clause = first[0].isupper() and any(word.islower() for word in rest)
    return clause or not (
        (question.parts or not pattern.islower())
        and (question.says("textual", "times", "tally", "a_line") or first[0].isupper())
    )


def _left_in(question: Question, calls: Sequence[Call]) -> str:
    """The words by which something is to be left out, where no cue and no call explains them."""
    if names_of(calls) & {*READING, "difference", "without", "negated", "skip", "whole_word"}:
        return ""
    if patterns.left_out(question):
        return ""
    for match in question.found("omitting"):
        if not question.is_explained(match.start(), match.end()):
            return re.split(r"[,.?!;)]", question.text[match.start() :])[0]
    return ""


def _is_relative(question: Question) -> bool:
    return any(
        shape("relative_before").search(question.text[: scope.start])
        or shape("relative_after").match(question.text, scope.end)
        for scope in question.scopes
    )


def _wants_a_section(question: Question) -> bool:
    """It asks in which section something is, and there are none."""
    asked = any(cue("a_section").search(match[0]) for match in question.found("where"))
    return asked and not any(source.outline().sections for source in question.sources[:20])


def _pairs_on_a_line(question: Question, calls: Sequence[Call]) -> bool:
    """Where they were to share a chapter or a page."""
    larger = question.says("a_place") and not (question.says("a_line") or question.in_log)
    return larger and any(
        c.name in PLACES and c.options.keys() & {"also", "without"} for c in calls
    )
