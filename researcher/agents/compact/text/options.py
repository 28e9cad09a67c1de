"""The options that a question gives grounds for."""

import re

from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import numbers_in
from researcher.agents.compact.text import patterns
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    AS_TYPED,
    MATCHING,
    SECTIONS,
    SPLITTING,
)
from researcher.agents.compact.text.offer import Need, Offer, strings
from researcher.agents.compact.wordings import shape
from researcher.answers.figures import in_digits
from researcher.models.embedded.calls import literal, one_of, written


def add_matching(offer: Offer, varies: bool) -> None:
    question, says = offer.question, offer.question.says
    # In "by page, where is the first…", a page is how the place is given.
    placed = (
        says("by_place")
        and says("first", "last")
        and not says("many", "times", "greatest", "fewest")
    )
    for name in (*MATCHING, "negated", "skip_common", "of_length", *SPLITTING):
        divided = name in SPLITTING and (
            placed or says("rate", "average", "letters", "extreme_piece")
        )
        if (
            question.allows(name)
            and not divided
            and (name != "per_file" or len(question.sources) > 1)
        ):
            offer.options[name] = literal(name)
    if says("one_case", "one_spelling") and not says("ignore_case"):
        offer.options["as_typed"] = f"({one_of(AS_TYPED)})"
    kinds = re.findall(rf"(?i)\b({SECTIONS})s?\b", question.plain)
    if "per_section" in offer.options and kinds:
        offer.options["per_section"] = f"({one_of(['per_section', f'per_{kinds[0].lower()}'])})"
    if any(question.text[term.start] == "/" or term.text == r"\d" for term in question.quoted):
        offer.options["regex"] = literal("regex")
    together = says("both") or (says("among") and not says("either"))
    grounds = {
        "also": together or question.in_log or says("a_line", "a_paragraph"),
        "without": says("without", "negated") and not says("whole_word", "skip_common", "body"),
        "either": says("either") and not says("ignore_case", "versus", "top", "comparing"),
    }
    apart = says("each_apart", "either", *ARITHMETIC.keys() - {"percent"})
    apart |= not patterns.in_one_clause(question)
    codes = [term for term in patterns.marked(question) if re.fullmatch(r"\d{3}", term.text)]
    grounds["also"] &= not (question.in_log and len(codes) > 1)  # a line has one status
    apart |= varies and not says("narrower")  # "And NOTICE?" replaces the last pattern
    grounds["also"] &= together or not apart
    for name in filter(grounds.__getitem__, grounds):
        # A log's tally takes a pattern only as `also`.
        if len({*offer.patterns}) > (not (question.in_log and name == "also")):
            offer.options[name] = f'"{name}=" pattern'


def add_narrowing(offer: Offer) -> None:
    question = offer.question
    named = [scope for scope in question.scopes if not patterns.is_denied(question, scope)]
    scopes = [scope.text for scope in named] + ["body"] * question.says("body")
    offer.respelled = {in_digits(s).lower(): s for s in scopes if in_digits(s) != s}
    for name, values in (("within", scopes), ("source", list(patterns.sources_named(question)))):
        if values:
            spellings = [*values, *(offer.respelled if name == "within" else ())]
            offer.options[name] = f'"{name}=" {strings(spellings)}'
            offer.values[name] = values
    # "I have just read chapter 2. How long is the book?": the model decides.
    aside = named and not any(question.is_asked(scope.start) for scope in named)
    if aside and not (question.says("body") or _is_of_that_part(question)):
        del offer.values["within"]


def _is_of_that_part(question: Question) -> bool:
    """ "I must read section 2. How many words am I in for?" names nothing else to measure."""
    whole = any(question.is_asked(match.start()) for match in question.found("the_whole"))
    sized = question.says("many_words", "many_paragraphs", "many_characters", "long")
    return sized and not (whole or question.says(*ARITHMETIC, "remaining", "cutting", *SPLITTING))


def add_bounds(offer: Offer) -> None:
    if period := offer.question.period:
        _fix(offer, "timed", True, offer.question.text[period.start : period.end])
    for bound in offer.question.bounds:
        name = {">": "over", "<": "under", "=": "exactly"}[bound.text[0]]
        said = offer.question.text[bound.start : bound.end]
        _fix(offer, name, numbers_in(bound.text)[0], said)


def add_forms(offer: Offer) -> None:
    question = offer.question
    given = {
        "ending" if match[1].lower() in ("end", "finish") else "starting": match[2]
        for match in shape("affix").finditer(question.text)
    }
    left_out = [term.text for term in question.quoted if term.text not in given.values()]
    if left_out and question.says("leaving_out") and not question.says("skip_common"):
        given["skip"] = ", ".join(left_out)
    for name, value in given.items():
        _fix(offer, name, value, said=value)
    if given:
        offer.options = {k: v for k, v in offer.options.items() if k not in ("at_start", "at_end")}


def _fix(offer: Offer, option: str, value: str | int, said: str) -> None:
    """An option whose value the question gives, and which some call must take."""
    offer.options[option] = literal(option if value is True else f"{option}={written(value)}")
    offer.needs.append(Need(said, [option], strict=True))
    offer.settled.append(option)
