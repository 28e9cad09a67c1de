"""The calls, options and values that a question on text gives grounds for."""

import re
from collections.abc import Iterator, Sequence

from researcher.agents.compact.calls import (
    ARITHMETIC,
    CAPTURES,
    COUNTS,
    MATCHING,
    PLACES,
    SPLITTING,
    UNITS,
    Call,
    flat,
)
from researcher.agents.compact.meaning import add_meaning
from researcher.agents.compact.offer import WHOLE, Need, Offer, strings
from researcher.agents.compact.question import Question, numbers_in
from researcher.agents.compact.subjects import Subjects, following, narrows, small_word, subjects_of
from researcher.models.embedded.calls import literal, one_of, written
from researcher.sources.source import Source


def text_offer(question: Question, sources: Sequence[Source], earlier: Sequence[Call]) -> Offer:
    """`earlier` holds the last question's calls, where this one only varies them."""
    offer, inherited = Offer(question), flat(earlier)
    named = _named(question, sources)
    subjects = subjects_of(question, named.values())
    if before := [call.values[0] for call in inherited if call.name in (*COUNTS, *PLACES)]:
        subjects = following(question, subjects, before)
    offer.terms = subjects.required
    patterns = subjects.patterns or small_word(question)
    _options(offer, len(sources) > 1, len(patterns) > 1)
    _conjunction(offer)
    _narrowing(offer, list(named) if len(sources) > 1 else [])
    _sizes(offer, sources[0])
    _tallies(offer, bool(patterns))
    offer.others = {"total": one_of([*UNITS[:2], "chapters"]), "top": '"words"', "search": ""}
    if patterns:
        offer.rules.setdefault("pattern", strings(patterns))
        offer.others |= dict.fromkeys(("count", "count_lines", "first", "last"), "pattern")
        _counts(offer, patterns)
        _places(offer)
        _pair(offer, patterns)
    _inherit(offer, inherited)
    _leftovers(offer, subjects)
    offer.add_arithmetic(several=len(offer.terms) > 1 or len(question.scopes) > 1)
    if offer.calls:
        offer.heard += question.found("body") + question.found("non_blank")
        offer.need("top", "top", *SPLITTING, "last")
        offer.need("distinct")
        offer.add_unheard()
    add_meaning(offer, patterns, subjects)
    if question.parts <= 1 and not question.says("twice"):
        # With one thing asked, an option that was asked for can belong to nothing else.
        wanted = {name for need in offer.needs for name in need.served_by}
        offer.settled = [name for name in offer.options if name in wanted and WHOLE not in wanted]
    return offer


def _leftovers(offer: Offer, subjects: Subjects) -> None:
    """Terms that no call can take, and that narrow the question, must be named as left out."""
    question, tallying = offer.question, offer.calls.keys() & {"top", "distinct"}
    if tallying and question.says("field", "after", "before"):
        return
    offer.needs += [Need(words, [words]) for words in subjects.qualifiers]
    if offer.calls and not offer.calls.keys() & {*COUNTS, *PLACES}:
        own = [term for term in question.asked if term.text in offer.terms]
        offer.terms = [term.text for term in own if narrows(question, term, [])]


def _counts(offer: Offer, patterns: list[str]) -> None:
    question, says = offer.question, offer.question.says
    marked = all(re.search(r"[A-Z0-9_=/\[]", term) for term in patterns)
    split = offer.options.keys() & set(SPLITTING)
    textual = marked or says("textual", "regex", "tally", *MATCHING) or bool(question.quoted)
    measuring = says("many", "exists", "versus", *ARITHMETIC) or split
    placed = says("where", "first", "last", "nth", "every") and not measuring
    lines = says("many_lines") or (says("lines") and not placed and not _is_range(question))
    held = lines and not _is_size(question) and (textual or says("linked"))
    if held or (says("many_entries") and textual):
        offer.calls["count_lines"] = "pattern"
    if says("many_paragraphs"):
        offer.calls["count_paragraphs"] = "pattern"
    other_unit = "count_lines" in offer.calls or any(says(f"many_{unit}") for unit in UNITS)
    other_unit = other_unit or says("many_sections", "many_things", "long")
    counted = says("times") or (measuring and textual and not other_unit)
    if counted and not offer.calls.keys() & {"top", "distinct"}:
        offer.calls["count"] = "pattern"
        if measuring:
            offer.need("times", "count", *PLACES)
    offer.need("many_sentences", "classify")


def _is_size(question: Question) -> bool:
    """Lines are asked for bare, as in "how many lines, and how often…", after no term."""
    bare = question.found("bare_lines")
    before = bare and any(term.start < bare[0].start() for term in question.asked)
    return len(bare) == len(question.found("lines")) > 0 and not before and bool(question.asked)


def _places(offer: Offer) -> None:
    says = offer.question.says
    if says("nth"):
        offer.calls["nth"] = f'pattern ", " {one_of(map(str, offer.question.numbers("nth")))}'
    listing = says("every") and not says("many_lines", "times", "first", "last")
    for name in ("first", "last", "nth", *["every"] * listing):
        if says(name):
            offer.calls.setdefault(name, "pattern")
            offer.need(name, name, *["nth"] * (name == "first" and offer.question.parts < 2))
    ranked = offer.calls.keys() & {"top", *PLACES} or offer.options.keys() & set(SPLITTING)
    if says("where") and not ranked and "start" not in offer.calls and not says("long"):
        offer.calls["first"] = "pattern"


def _pair(offer: Offer, patterns: list[str]) -> None:
    """In a question of several parts, each call takes the terms of its own part."""
    cues = {"count": ["times"], "count_lines": ["many_lines"], "first": ["first"], "last": ["last"]}
    for name in offer.calls.keys() & cues:
        own = offer.question.beside(cues[name], patterns)
        if own and len(own) < len(patterns):
            offer.calls[name] = strings(own)


def _sizes(offer: Offer, source: Source) -> None:
    question, says = offer.question, offer.question.says
    units = [unit for unit in UNITS if says(f"many_{unit}")]
    units = [unit for unit in units if not (unit == "words" and says("distinct"))]
    for unit in units if not (says("top") and says("hours", "minutes", "days")) else ():
        offer.need(f"many_{unit}", unit, f"count_{unit}", "blank_lines", "non_blank_lines")
    if says("lines") and says("percent", "ratio") and "lines" not in units:
        units.append("lines")
    if says("non_blank", "blank") and "lines" in units:
        units[units.index("lines")] = "non_blank_lines" if says("non_blank") else "blank_lines"
    for match in question.found("many_sections"):
        kind = re.search(
            "section|part|book|act|scene|volume|letter|heading|sheet", match[0].lower()
        )
        units.append(f"{kind[0] if kind else 'chapter'}s")
        offer.need("many_sections", units[-1])
    for match in question.found("ratio"):
        units += [f"{unit}s" for unit in re.findall(r"per (\w+)", match[0].lower())]
        units += re.findall(r"(words|characters) $", question.plain[: match.start()].lower())
    measured = offer.options.keys() & {"per_section", "within"} or not question.asked
    if says("long") and measured and not (units or says("distinct")):
        units = ["words", "pages"] if source.kind == "pdf" else ["words"]
    if units:
        offer.calls["total"] = one_of(units)
    if says("line_n") and not _is_range(question):
        offer.calls["show_lines"] = one_of(_lines(m[0], source) for m in question.found("line_n"))
        offer.need("line_n", "show_lines")
    if says("opening") and question.scopes and not (units or says("textual")):
        offer.terms = []
        offer.calls["start"] = strings(scope.text for scope in question.scopes)


def _is_range(question: Question) -> bool:
    """Lines to measure within, not lines to show."""
    return bool(question.scopes) and question.says("many", "times", "top", "first", "last")


def _lines(words: str, source: Source) -> str:
    if edge := re.match(r"(?i)(first|opening)|last|final", words):
        count = [*numbers_in(words[edge.end() :]), 1][0]
        first = 1 if edge[1] else max(1, source.lines - count + 1)
        return f"{first}, {first + count - 1}" if count > 1 else str(first)
    return ", ".join(map(str, numbers_in(words)[:2]))


def _tallies(offer: Offer, patterns: bool) -> None:
    question, says = offer.question, offer.question.says
    if not says("top", "distinct") or offer.options.keys() & set(SPLITTING):
        return
    kinds = [f'"{side}(" pattern ")"' for side in _sides(question) if patterns]
    kinds += [literal(f"field({number})") for number in question.numbers("field")]
    if kinds:
        # In "which component (the third field)…", the noun only names what is tallied.
        marked = [t.text for t in question.terms if t.quoted or not t.text.islower()]
        offer.rules["pattern"] = strings(marked or offer.terms or [""])
        offer.terms = [term for term in offer.terms if term in marked]
    kinds = kinds or [literal(name) for name in (*CAPTURES, "pairs", "triples") if says(name)]
    if not kinds and (says("top_words", "skip_common") or "vocabulary" in question.text):
        kinds = [literal("words")]
    if kinds:
        name = "distinct" if says("distinct") else "top"
        amounts = [str(number) for number in question.numbers("amount") if name == "top"]
        offer.terms = [term for term in offer.terms if term not in amounts]
        offer.calls[name] = f"({' | '.join(kinds)})" + f' ", " {one_of(amounts)}' * bool(amounts)
        offer.need(name)


def _sides(question: Question) -> Iterator[str]:
    """ "After X", and "X comes before", both ask for what follows X."""
    marked = [term for term in question.terms if term.quoted or not term.text.islower()]
    for side, other in (("after", "before"), ("before", "after")):
        for match in question.found(side)[:1]:
            yield other if marked and marked[-1].start < match.start() else side


def _options(offer: Offer, several: bool, pairs: bool) -> None:
    question, says = offer.question, offer.question.says
    by_file = several and says("per_file")
    against = {
        "per_file": not several,
        "per_section": says("ratio") or (by_file and says("books")),
        "per_page": says("ratio") or not question.asks("per_page"),
        "negated": pairs,
    }
    for name in (*MATCHING, "negated", "skip_common", *SPLITTING):
        if says(name) and not against.get(name):
            offer.options[name] = literal(name)
            offer.need(name)
    if any(question.text[term.start] == "/" or term.text == r"\d" for term in question.quoted):
        offer.options["regex"] = literal("regex")
        offer.needs.append(Need("regex", ["regex"]))
    asks = sum(len(question.found(name)) for name in ("many", "first", "last"))
    grounds = {
        "also": (says("both", "among") and not says("without"))
        or (asks == 1 and not says("without", "either", "versus", *ARITHMETIC)),
        "without": says("without", "negated") and not says("whole_word", "skip_common", "body"),
        "either": says("either") and not says("ignore_case", "versus", "top"),
    }
    for name, cue in (("also", "both"), ("without", "without"), ("either", "either")):
        if pairs and grounds[name]:
            offer.options[name] = f'"{name}=" pattern'
            if says("lines", "many_lines", "many_paragraphs", "many_entries"):
                offer.need(cue, name)


def _conjunction(offer: Offer) -> None:
    """ "WARN lines that mention disk" and "how many of those have disk" each want one count."""
    question = offer.question
    if len(offer.terms) != 2 or question.says(*ARITHMETIC, "versus", "without"):
        return
    between = question.text.partition(offer.terms[0])[2].partition(offer.terms[1])[0]
    if question.says("among") or re.fullmatch(r" lines(?! and| or)( \w+){1,3} \W?", between):
        offer.options["also"] = '"also=" pattern'
        offer.needs.append(Need(" and ".join(offer.terms), ["also"]))


def _narrowing(offer: Offer, named: list[str]) -> None:
    question = offer.question
    shown = question.says("line_n") and not _is_range(question)
    scopes = [scope.text for scope in question.scopes if not shown] + ["body"] * question.says(
        "body"
    )
    for name, values in (("within", scopes), ("source", named)):
        if values:
            offer.options[name] = f'"{name}=" {strings(values)}'
            offer.needs += [
                Need(value, [value, name] if len(values) == 1 else [value]) for value in values
            ]

    if scopes and question.says("whole_too"):
        offer.needs.append(Need("the whole", [WHOLE]))


def _named(question: Question, sources: Sequence[Source]) -> dict[str, str]:
    """Each source that the question names, with the words that name it."""
    named = {}
    for term in question.terms:
        words = term.text.lower()
        placed = len(sources) > 1 and re.search(
            r"(?i)\b(in|of|from) (the )?$", question.text[: term.start]
        )
        for source in sources:
            name = source.name.lower().rpartition("/")[2]
            stem = name.rpartition(".")[0]
            if words in (name, source.name.lower()) or (placed and words.replace(" ", "-") == stem):
                named[source.name] = term.text
    return named


def _inherit(offer: Offer, inherited: Sequence[Call]) -> None:
    """A follow-up keeps what it does not change."""
    question, own = offer.question, bool(offer.calls)
    for call in inherited:
        if not own and call.name in (*COUNTS, *PLACES):
            offer.calls[call.name] = "pattern" + f' ", {call.values[-1]}"' * (call.name == "nth")
        elif not own and call.name in ("total", "top", "distinct"):
            offer.calls[call.name] = literal(", ".join(map(_spelled, call.values)))
        elif not own and call.name == "show_lines" and (numbers := numbers_in(question.text)):
            offer.calls[call.name] = literal(", ".join(map(str, numbers[:2])))
        for name, value in call.options.items():
            lifted = question.says("whole_again") or (name in SPLITTING and question.scopes)
            if name not in offer.options and not lifted:
                offer.options[name] = literal(name if value is True else f"{name}={written(value)}")
                offer.needs += [Need(name.replace("_", " "), [name])] * (not own)
    if inherited and not offer.terms and "count_lines" in offer.calls and question.says("many"):
        offer.calls.pop("total", None)  # "On how many lines?" is about the last pattern


def _spelled(value: object) -> str:
    if not isinstance(value, Call):
        return written(value)
    return value.name + f"({', '.join(map(written, value.values))})" * bool(value.values)
