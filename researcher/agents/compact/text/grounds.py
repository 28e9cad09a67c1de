"""The calls that a question leaves open to the model."""

import re
from collections.abc import Sequence
from itertools import accumulate

from researcher.agents.compact.log.declared import declared_place
from researcher.agents.compact.log.fields import USUAL, field_regex
from researcher.agents.compact.log.numbers import number_names
from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import numbers_in
from researcher.agents.compact.text import options, patterns, pieces
from researcher.agents.compact.text.calls import (
    ARITHMETIC,
    COUNTS,
    PLACES,
    READING,
    SECTIONS,
    SPLITTING,
    SPREADS,
    SUMMARIES,
    UNITS,
    Call,
    flat,
)
from researcher.agents.compact.text.following import inherit
from researcher.agents.compact.text.needs import add_needs
from researcher.agents.compact.text.offer import Need, Offer, strings
from researcher.agents.compact.text.uses import scale
from researcher.agents.compact.wordings import cue, shape, words
from researcher.models.embedded.calls import literal, one_of

LISTED = 100  # a greater number is no length of a ranking


def offer_for(question: Question, earlier: Sequence[Call] = (), found: str = "") -> Offer:
    """`earlier` holds the last question's calls, where this one varies them; `found` is the
    value that a tally among them came to."""
    inherited = flat(earlier)
    seeking = (call for call in inherited if call.name in (*COUNTS, *SPREADS, *PLACES))
    before = [text for call in seeking for text in call.texts]
    if question.says("one_case") and not (question.own_words or question.quoted):
        before = [_recased(text, question) for text in before]
    offer = Offer(question, [*patterns.candidates(question), *before])
    if found and any(call.name == "top" for call in inherited):
        offer.patterns.append(found)
        offer.needs.append(Need(found, ways=["pattern", "also"], by_text=True))
        if any(call.name == "words" for call in inherited):  # as the tally counted it
            offer.options |= {name: literal(name) for name in ("ignore_case", "whole_word")}
            offer.settled += offer.options
    options.add_matching(offer, varies=bool(earlier) and not question.parts)
    options.add_narrowing(offer)
    _counts_and_places(offer, {call.name for call in inherited})
    _sizes(offer)
    _tallies(offer)
    _numbers(offer, inherited)
    options.add_bounds(offer)
    _arithmetic(offer)
    _reading(offer, {call.name for call in inherited})
    inherit(offer, inherited)
    add_needs(offer, inherited)
    return offer


def _recased(text: str, question: Question) -> str:
    """For "only in capitals"."""
    said = question.found("one_case")[0][0].lower()
    if said.startswith(("upper", "caps", "capitals")):
        return text.upper()
    return {"lower": text.lower(), "capit": text[:1].upper() + text[1:]}.get(said[:5], text)


def _counts_and_places(offer: Offer, before: set[str]) -> None:
    question, says = offer.question, offer.question.says
    if not offer.patterns:
        return
    foreign = not question.in_english
    textual = (says("textual") or question.quoted) and not question.in_log
    things = says("many_things") and not (says("times", "tally") or textual)
    only_lines = (
        says("many_lines") and not says("times") and (question.parts < 2 or says("percent"))
    )
    spread = says("textual", "holding", "negated") or patterns.marked(question)
    listing = says("every") and not says("many_lines", "times", "first", "last")
    placing = (
        says("where")
        and not listing
        and not says("many", "many_lines", "times", "greatest", "fewest", "exists", "per_section")
    )

    tallying = says("many", "percent") and (question.bounds or not says("times", *SPLITTING))

    def counted(many: str, one: str) -> bool:
        """The sections or pages that hold a word may be what is wanted."""
        asked = patterns.goes_with(question, many) or (question.parts < 2 and says(many))
        return asked or bool(tallying and patterns.goes_with(question, one))

    open_calls = {
        "count": not (only_lines or placing or question.period or (things and question.in_english)),
        "count_lines": not placing
        and (says("a_line", "many_lines") or question.in_log or (foreign and not says("times"))),
        "count_paragraphs": says("a_paragraph"),
        "count_sections": (spread or says("both")) and counted("many_sections", "any_section"),
        "count_pages": spread and counted("many_pages", "any_page"),
        "count_files": spread and patterns.goes_with(question, "many_files"),
        "first": not listing,
        "last": not listing,
        "every": listing
        or (question.allows("every") and not says("many", "first", "last", *SPLITTING)),
    }
    if before & {*COUNTS} and not (question.own_words or question.quoted):  # "In how many…?"
        open_calls |= {f"count_{unit}": says(f"many_{unit}") for unit in ("sections", "pages")}
    offer.calls |= {name: "pattern" for name, ok in open_calls.items() if ok or name in before}
    if numbers := question.numbers("nth") or question.numbers("an_ordinal"):
        offer.calls["nth"] = f'pattern ", " {one_of(map(str, numbers))}'


def _sizes(offer: Offer) -> None:
    question, says = offer.question, offer.question.says
    named = re.findall(rf"({SECTIONS})s\b|per ({SECTIONS})\b", question.plain.lower())
    kinds = [plural or each for plural, each in named]
    units = [*UNITS, "chapters", *(f"{kind}s" for kind in kinds)]
    if says("per_section") and says("long") and not says("many_sections"):
        # The longest chapter is not the one with most chapters.
        said = [u for u in UNITS if says(f"many_{u}") or u[:4] in question.plain.lower()]
        units = said or ["words"]
    if question.in_log:  # its whole is its lines, unless another unit is named
        units = [
            "lines",
            *(unit for unit in UNITS if says(f"many_{unit}") or unit in question.plain),
        ]
    if says("non_blank", "blank"):
        units = [unit for unit in units if unit != "lines"]
        units.append("non_blank_lines" if says("non_blank") else "blank_lines")
        units += ["lines"] * (says("percent", "ratio", "whole_too") or question.parts > 1)
    if (
        says("distinct")
        and says("a_word")
        and question.parts < 2
        and not says(*ARITHMETIC, "many_words")
    ):
        units = [unit for unit in units if unit != "words"]  # a vocabulary has another size
    units += ["bytes"] * ("bytes" in question.plain or says("many_bytes"))
    if extremes := pieces.units_for(question):
        # It likes to name the unit first, and `as_asked` takes that out.
        extremes += [f"{unit}, {piece}" for piece in extremes for unit in ("words", "characters")]
        units = extremes + units * (question.parts > 1 or says(*ARITHMETIC, "many_bytes"))
    units += ["subsections"] * bool(
        question.scopes and says("subsections") and says("many_sections")
    )
    # "The total for Ilse" is a count, and the word would lead it to a size.
    sizing = says("a_unit", "a_place", "a_word", "long", "percent", "ratio", "average", "rate")
    counting = says("total") and patterns.marked(question) and question.in_english
    if sizing or question.in_log or says("many_sections") or not counting:
        offer.calls["total"] = one_of(units)
    shown = [_lines(match[0], question) for match in question.found("line_n")]
    if shown:
        offer.calls["show_lines"] = one_of(shown)
    if question.scopes and not says("line_n"):
        offer.calls["start"] = strings(
            [*(scope.text for scope in question.scopes), *offer.respelled]
        )


def _lines(said: str, question: Question) -> str:
    if edge := re.match(r"(?i)(first|opening)|last|final", said):
        count = [*numbers_in(said[edge.end() :]), 1][0]
        first = 1 if edge[1] else max(1, question.sources[0].lines - count + 1)
        return f"{first}, {first + count - 1}" if count > 1 else str(first)
    return ", ".join(map(str, numbers_in(said)[:2]))


def _tallies(offer: Offer) -> None:
    question, says = offer.question, offer.question.says
    if says("per_section") and says("long", "many_words") and not says("distinct", "commonest"):
        return  # the wordiest chapter has nothing to do with the commonest word
    kinds = [literal(name) for name in ("pairs", "triples", "letters") if says(name)]
    if (not kinds or len(question.found("top")) > 1) and (
        says("a_word", "skip_common", "phrases") or not (question.in_english or question.in_log)
    ):
        kinds.append(literal("words"))
    if offer.patterns:
        kinds += [f'"{side}(" pattern ")"' for side in ("after", "before") if says(side)]
    other = kinds or says("maybe_per_section") or len(patterns.marked(question)) > 1
    if (question.in_log or not other) and (named := _things(question)):
        kinds.append(strings(named))  # `fields.py` finds it in the lines
    if kinds:
        what = f"({' | '.join(kinds)})"
        amounts = [str(number) for number in question.numbers("amount")]
        others = {n for n in numbers_in(question.plain) if 0 < n <= LISTED}
        others |= {1} if question.scopes else set()  # it likes a number before `within`
        free = f' (", " {one_of(str(n) for n in sorted(others))})?' if others else ""
        ends = {"top": says("greatest") or not says("least"), "rarest": says("least")}
        for end in filter(ends.__getitem__, ends):
            offer.calls[end] = what + (f' ", " {one_of(amounts)}' if amounts else free)
        offer.calls["distinct"] = what
    if literal("words") in kinds and says("top", "distinct", "least", "many_words"):
        options.add_forms(offer)


def _numbers(offer: Offer, inherited: Sequence[Call]) -> None:
    question = offer.question
    before = [call.values[0] for call in inherited if call.name in SUMMARIES]
    bounded = any(cue("a_quantity").fullmatch(bound.text.split()[1]) for bound in question.bounds)
    asked = bounded or question.says("highest", "lowest", "average", "median", "total", "slow")
    if question.in_log and (names := (asked and number_names(question)) or before):
        wanted = ["count_values"] if bounded and question.says("many", "percent") else SUMMARIES
        offer.calls |= dict.fromkeys(wanted, strings(names))
        if not question.bounds:
            del offer.calls["count_values"]


def _things(question: Question) -> list[str]:
    """What a question may want tallied, as "status code" in "the commonest status code"."""
    if not question.says("top", "distinct", "highest", "least", "which_one", "each", "many_things"):
        return []
    usual = [match for kind in ("field", *USUAL) for match in question.found(kind)]
    named = [match[0] for match in usual]
    leads = list(shape("tallied").finditer(question.text))
    for match in [m for m in leads if m[0].lower().startswith("wh")] or leads:
        head = range(match.start(1), max(match.end(1), match.end(2)))
        known = [m[0] for m in usual if m.start() in head and question.in_log]
        if known and not (question.says("distinct") and question.says("top")):
            return known[:1]  # "which source IP", "which day of the week"
        named += accumulate(filter(None, match.groups()))
    if question.in_log:
        said = (word.text for word in question.words if "-" in word.text)
        named += [word for word in said if declared_place(question, word) is not None]
    named += [name[:-1] for name in named if re.search("[^su]s$", name)]
    function = words("lists", "function")
    named = [name for name in named if not set(name.lower().split()) & function]
    named = [name for name in named if not re.search(r" \d", name) or question.says("field")]
    return [name for name in named if question.in_log or field_regex(question, name)]


def _arithmetic(offer: Offer) -> None:
    question = offer.question
    offer.last_step = scale("product", question) or scale("ratio", question)
    typed = re.findall(r"(?<![\w.])\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", "", question.plain))
    if question.in_log and question.says("plus", "difference"):
        typed = []  # these are statuses, to be counted
    elif question.says("equally"):
        typed = typed or [str(n) for n in numbers_in(question.plain) if n > 1]  # "four of us"
    if typed and question.says("remaining", "difference"):
        offer.signed = f' | operand " - " {one_of(typed)}'
    elif typed and question.says("equally") and question.says("each_apart", "each"):
        offer.signed = f' | operand " / " {one_of(typed)}'
        offer.needs.append(Need(question.found("equally")[0][0], ["ratio"], strict=True))
    elif not (typed or question.says("per_unit")):
        signs = (ARITHMETIC[name][0] for name in ("plus", "difference") if question.says(name))
        offer.signed = "".join(f' | operand " {sign} " operand' for sign in signs)
    second = f"(operand | {one_of(typed)})" if typed else "operand"
    choosing = question.says("which_one", "either", "the_two")
    choosing = (choosing and question.says("greatest", "fewest")) or question.says("ordering")
    for name in ARITHMETIC if question.says(*ARITHMETIC) or not choosing else ():
        offer.calls[name] = f'operand (", " {second}){{1,{5 if name == "plus" else 1}}}'
    if not typed and not question.says("product"):
        offer.calls.pop("product", None)
    if offer.patterns and question.says("first", "last"):
        offer.calls["difference"] = '(operand ", " operand | place ", " place)'
    per = next(iter(question.found("per_unit")), None)
    if price := shape("price").search(question.text):
        each = price["number"].replace(",", "")
        offer.calls["product"] = f'"total({price["unit"].lower()}s" {_within(offer)} "), {each}"'
        offer.needs.append(Need(price[0], ["product"], strict=True))
        offer.calls = {"product": offer.calls["product"], "total": offer.calls["total"]}
    elif question.says("copies") and question.says("many"):
        offer.needs.append(Need(question.found("copies")[0][0], ["product"], strict=True))
    elif rates := question.numbers("rate"):
        offer.calls["ratio"] = f'operand ", " {one_of(map(str, rates))}'
        offer.needs.append(Need(question.found("rate")[0][0], ["ratio"], strict=True))
    elif per and (per[1] or question.says("ratio", "average")):
        offer.calls["ratio"] = f'operand ", total({per[2] or per[3]}s)"'
        offer.signed = f' | operand " / total({per[2] or per[3]}s)"'
        offer.signed += f" {literal(offer.last_step)}?" * bool(offer.last_step)
        offer.calls.pop("percent", None)
        offer.needs.append(Need(per[0], ["ratio"], strict=True))


def _within(offer: Offer) -> str:
    return f'", " {offer.options["within"]}' if "within" in offer.options else ""


def _reading(offer: Offer, before: set[str]) -> None:
    question, says = offer.question, offer.question.says
    # A follow-up with no words of its own gives nothing new to read about.
    varies = before - set(READING) if not (question.own_words or question.quoted) else set()
    offer.calls |= {} if varies else {"search": ""}
    offer.calls |= {} if varies & {*COUNTS, *PLACES} else {"unknown": ""}
    if says("synopsis") or not question.in_english:
        offer.calls["synopsis"] = ""
    judged = says("judged") and not (says("textual", "times", "negated") or question.quoted)
    if judged and offer.patterns and not question.in_log:
        offer.calls["classify"] = 'pattern (", " pattern){0,7}'
