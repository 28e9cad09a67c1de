"""What a question plainly asks for, so that some call must answer to it."""

import re
from collections.abc import Sequence

from researcher.agents.compact.text import patterns, pieces
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    COUNTS,
    MATCHING,
    NUMERIC,
    PAIRING,
    PLACES,
    SECTIONS,
    SPLITTING,
    SPREADS,
    SUMMARIES,
    TALLIES,
    UNITS,
    Call,
)
from researcher.agents.compact.text.offer import WHOLE, Need, Offer
from researcher.agents.compact.wordings import cue, shape


def add_needs(offer: Offer, inherited: Sequence[Call]) -> None:
    _measures(offer, taken_up=len(inherited) > 1 and not offer.question.own_words)
    _options(offer, inherited)
    _words(offer)
    if offer.question.parts > 1 or offer.question.says("twice", "whole_too"):
        offer.settled = []  # with one thing asked, an option can belong to nothing else


def _measures(offer: Offer, taken_up: bool) -> None:
    """With `taken_up`, the question is about several earlier figures."""
    question, says = offer.question, offer.question.says
    extremes = pieces.units_for(question)
    for unit in () if says("rate") else UNITS:
        blank = ("blank_lines", "non_blank_lines") if unit == "lines" else ()
        strict = unit != "characters"  # these may be people
        apart = ["difference"] * (unit == "lines" and says("first", "last"))
        served = (unit, f"count_{unit}", "count_values", *blank, *extremes, *apart, *TALLIES)
        offer.need(f"many_{unit}", *served, strict=strict)
    for match in () if says("rate") else question.found("many_sections")[:1]:
        kind = re.search(SECTIONS, match[0].lower())
        plain = not question.unexplained  # and not "how many books does she own"
        unit = f"{kind[0] if kind else 'chapter'}s"
        outlines = (source.outline().sections for source in question.sources[:1])
        alike = unit == "sections" and all(s.kind != "section" for o in outlines for s in o)
        served = (unit, f"sub{unit}", "count_sections", *["chapters"] * alike)
        offer.need("many_sections", *served, strict=plain)
    offer.need("many_bytes", "bytes", *SUMMARIES, strict=True)
    if says("blank") and not says("non_blank", "textual") and says("many_lines"):
        offer.need("blank", "blank_lines", strict=True)
    if says("many_lines") and not patterns.marked(question):
        offer.need("non_blank", "non_blank_lines", "difference", strict=True)
    rivals = question.quoted if not says("either", "choice") else patterns.marked(question)
    if len(rivals) > 1 and says("greatest", "fewest") and not says("leaving_out", "first", "last"):
        offer.needs.append(Need(rivals[0].text, [*COUNTS, *SPREADS], strict=True))
    if says("per_section", "per_page") and says("times") and patterns.marked(question):
        offer.need("times", *COUNTS, *SPREADS, *TALLIES, strict=True)
    if "count_files" in offer.calls and not says("rate"):
        offer.need("many_files", "count_files")
    coded = [term for term in patterns.marked(question) if shape("coded").search(term.text)]
    quoting = bool(question.quoted or coded) and says("a_place", "textual", "many", "times")
    if (says("many") or quoting) and not says("many_lines"):
        measures = (*NUMERIC, *TALLIES, *ARITHMETIC, *(() if says("many") else PLACES))
        measures = tuple(name for name in measures if name != "total")
        offer.need("times", *measures, strict=quoting or says("textual"))
    tallying = says("many", "top") or (says("times") and not says("where"))
    if "every" in offer.calls and not tallying:
        offer.need("every", "every", *SPLITTING, strict=quoting or says("textual"))
    ends = says("first") and patterns.marked(question)  # "its first line, and last line?"
    offer.need("line_n", "show_lines", *["last"] * bool(ends), strict=True)
    if says("nth"):
        offer.need("nth", "nth", "top", strict=quoting)
    elif offer.patterns and not says("line_n"):
        offer.need("first", "first", "start", strict=quoting)
    if offer.patterns and not says("line_n"):
        offer.need("last", "last", strict=quoting)
    own = question.unexplained or patterns.marked(question)
    named = own and says("where") and all(word in question.names for word in question.unexplained)
    if (quoting or named) and says("a_place"):
        words = [*question.quoted, *coded, *own][0].text
        placing = says("where") and not says("every", "many", "times", "top", "ratio", *SPLITTING)
        measures = (*PLACES, "start", *(() if placing else (*NUMERIC, *TALLIES)))
        offer.needs.append(Need(words, measures, strict=True))
    several = len(patterns.marked(question)) > 1 or len(question.scopes) > 1
    listed = says("choice") and any(patterns.is_listed(question, w) for w in question.own_words)
    compared = (*COUNTS, "total") if several or listed or says("versus") else ()
    offer.need("top", "top", *SPLITTING, *["last"] * says("last"), "max", *compared, *extremes)
    if says("many_words", "many_characters", "long") and not says("rate", "of_length"):
        offer.need("least", "rarest", *SPLITTING, "min", *compared, *extremes)
    offer.needs += [Need(unit.replace("_", " "), [unit], strict=True) for unit in extremes]
    offer.need("longest_piece", *extremes, strict=True)
    left = ["difference", "negated", "non_blank_lines"] * says("cutting")
    left = left or ["difference"] * bool(
        says("difference") or re.search(r'- " \W*\d', offer.signed)
    )
    left += [*COUNTS, *UNITS] * bool(patterns.left_out(question))  # code takes that away
    offer.need("remaining", *left, *["distinct"] * says("distinct"), strict=True)
    offer.need("median", "median", *extremes, strict=True)
    if "max" in offer.calls:
        offer.need("slowest", "max", "min", strict=True)
    if "start" in offer.calls and not (question.quoted or says("textual")):
        offer.need("title", "start", strict=True)
        placing = says("where", "what_number") and not says("per_section")
        sought = patterns.marked(question) or question.unexplained or says("first", "last")
        if placing and not ((offer.patterns and sought) or extremes) and len(question.scopes) == 1:
            offer.needs.append(Need(question.scopes[0].text, ["start"], strict=True))
    offer.need("compared")  # no call on text compares numbers
    offer.need("distinct", "distinct", *SPREADS, strict=says("a_word"))
    offer.need("synopsis", strict=True)
    offer.need("many_sentences", "classify")
    offer.need("average", "ratio", *SUMMARIES)
    if several:
        offer.need("summing", "plus", "either")
        offer.need("leading", "difference", "ratio", "percent")
    if "rarest" in offer.calls and "top" in offer.calls:
        offer.need("fewest", "rarest", *SPLITTING, "min", *compared, *extremes)
    for name in ARITHMETIC:
        if {
            "plus": several or taken_up or len(question.names) > 1,
            "difference": not says("ratio"),
        }.get(name, True):
            others = {"plus": ["also", "either"], "difference": ["non_blank_lines"]}
            offer.need(name, name, *others.get(name, ()))


def _options(offer: Offer, inherited: Sequence[Call]) -> None:
    question, says = offer.question, offer.question.says
    averaged = says("ratio", "average")
    for name in (*MATCHING, "skip_common", "of_length", *SPLITTING):
        asked = any(question.is_asked(match.start()) for match in question.found(name))
        if (
            name in offer.options
            and says(name)
            and (asked or name not in (*SPLITTING, "at_start", "at_end"))
            and not (averaged and name in SPLITTING)
        ):
            _settle(offer, question.found(name)[0][0], name)
    denied = [word.text for word in question.own_words if patterns.is_denied(question, word)]
    inside = (text for text in offer.patterns for word in denied if text != word and text in word)
    if "whole_word" in offer.options and any(inside):  # "ferry, not ferryman"
        _settle(offer, denied[0], "whole_word")
    if "regex" in offer.options and not says("regex"):
        _settle(offer, "regex", "regex")
    offer.need("negated", "negated", "without", "skip_common", "skip", "body", "non_blank_lines")
    placing = says("first", "last") and question.parts < 2
    if says("a_line", "a_paragraph") or placing or offer.calls.keys() & {*SPREADS}:
        for said, name in zip(("both", "without", "either"), PAIRING, strict=True):
            if name in offer.options:
                offer.need(said, name, "without", "negated", "whole_word", *ARITHMETIC)
    elif question.in_log and "without" in offer.options:
        offer.need("without", "without", "negated", "skip", "also", *ARITHMETIC)
    for name, values in offer.values.items():
        offer.needs += [Need(value, [value, name], apart=True) for value in values[:1]]
        offer.needs += [Need(value, [value], apart=True) for value in values * (len(values) > 1)]
        offer.settled.append(name)
    # From a count of chapters, such a part is left out anyway. From a sum, code takes it away.
    for scope in (scope for scope in question.scopes if patterns.is_denied(question, scope)):
        sums = [*COUNTS, *UNITS] * (scope in patterns.left_out(question))
        counts = ["chapters", "sections", "count_sections"]
        offer.needs.append(Need(f"not {scope.text}", [*counts, *sums]))
    if "within" in offer.values and says("whole_too"):
        offer.needs.append(Need("the whole", [WHOLE]))
    if says("among") and question.in_log:  # "Which host sent most of those?"
        counted = (call.values[0] for call in inherited if call.name in COUNTS)
        offer.needs += [Need(text, ways=["pattern", "also"], by_text=True) for text in counted]
    if says("elliptic") and not (question.own_words or question.quoted):  # "On how many lines?"
        sought = (call.values[0] for call in inherited if call.name in (*COUNTS, *PLACES))
        offer.needs += [Need(text, ways=["pattern"], by_text=True, apart=True) for text in sought]
        places = [call.name for call in inherited if call.name in PLACES]
        places = places or ["first"] * (
            says("a_place") and any(c.name in COUNTS for c in inherited)
        )
        if places and says("where") and not says("first", "last", "nth", "next", "every", "many"):
            offer.needs.append(Need("the same place", places, strict=True))  # "Which act is that?"
    ordinals = all(cue("an_ordinal").fullmatch(word.text) for word in question.own_words)
    moved = (says("a_place") and not says("whole_again")) or (
        says("next", "an_ordinal") and ordinals
    )
    # "And Tom?" changes the name and nothing else.
    next_down = says("rank") and not question.own_words
    for call in inherited if next_down or not question.parts else ():
        for name in call.options.keys() & offer.options.keys():
            _settle(offer, name.replace("_", " "), name)
        if (
            call.name == "start"
            or (call.name == "total" and question.scopes)
            or (call.name in (*COUNTS, *SPREADS, *PLACES) and not moved)
        ):
            same_unit = call.name == "total" and not says("a_unit", "long")
            measure = call.values[0].name if same_unit else call.name
            offer.needs.append(Need("the same measure", [measure], strict=True))


def _settle(offer: Offer, words: str, option: str) -> None:
    anyway = TALLIES if option in ("ignore_case", "whole_word") else ()
    strict = option in SPLITTING and offer.question.says("textual", "times")
    offer.needs.append(Need(words, [option, *anyway], strict=strict))
    offer.settled.append(option)


def _words(offer: Offer) -> None:
    question = offer.question
    named = patterns.sources_named(question).values()
    narrowing = [] if question.in_log else patterns.qualifiers(question)
    for term in patterns.required(question):
        if any(term.text in words for words in named) or term.text in _figures(offer):
            continue
        listed = patterns.is_listed(question, term) or question.parts > 1
        ways = ["pattern"] + [
            name for name in PAIRING if question.in_log or question.says("a_line")
        ]
        ways = [] if any(q.start <= term.start < q.end for q in narrowing) else ways
        words = term.text.rstrip("=:")
        implied = (
            _implying(offer, words) if question.in_log and not listed and words.islower() else []
        )
        if re.fullmatch(r"\d+,[\d,]+", words):
            implied.append(words.replace(",", ""))  # as an operand
        implied += [*SUMMARIES] * bool(cue("a_quantity").fullmatch(words))
        offer.needs.append(Need(words, implied, ways, by_text=True, apart=listed))
    offer.needs += [Need(term.text, by_text=True) for term in narrowing if term.text not in named]


def _implying(offer: Offer, word: str) -> list[str]:
    """The patterns whose lines all have this word too, so that it would narrow nothing."""
    lines = offer.question.sample
    return [
        pattern
        for pattern in offer.patterns
        if {word in line.lower() for line in lines if pattern in line} == {True}
    ]


def _figures(offer: Offer) -> list[str]:
    cues = (
        "amount",
        "line_n",
        "nth",
        "rank",
        "field",
        "rate",
        "per_unit",
        "pairs",
        "triples",
        "claimed",
        "of_length",
        "phrases",
    )
    return [
        word for name in cues for match in offer.question.found(name) for word in match[0].split()
    ]
