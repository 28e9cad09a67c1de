"""The grammar for one question on text: the calls, options and values that it gives grounds for."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from researcher.agents.compact.calls import ARITHMETIC, CAPTURES, COUNTS, PLACES, UNITS, Call
from researcher.agents.compact.question import Question, numbers_in
from researcher.models.embedded.calls import literal, one_of, written
from researcher.queries.sections import kind_named
from researcher.sources.source import Source

MATCHING = ("ignore_case", "whole_word", "exact", "regex", "at_start", "at_end")
PAIRING = ("also", "without", "either")
SPLITTING = ("per_section", "per_page", "per_file")
NARROWING = ("within", "source")
OPTIONS = {
    "count": (*MATCHING, *SPLITTING, "either", *NARROWING),
    "count_lines": (*MATCHING, "negated", *SPLITTING, *PAIRING, *NARROWING),
    "count_paragraphs": (*MATCHING, *SPLITTING, *PAIRING, *NARROWING),
    **dict.fromkeys(PLACES, (*MATCHING, *PAIRING, *NARROWING)),
    "total": (*SPLITTING, *NARROWING),
    "top": ("skip_common", *NARROWING),
    "distinct": ("skip_common", *NARROWING),
    "show_lines": ("source",),
    **dict.fromkeys(("search", "synopsis", "classify"), NARROWING),
}


@dataclass
class Need:
    """Something that was asked, and the calls or options of which any one would serve it."""

    words: str
    served_by: Collection[str]


@dataclass
class Offer:
    calls: dict[str, str] = field(default_factory=dict)  # each name, with its arguments' rule
    options: dict[str, str] = field(default_factory=dict)  # each name, with its rule
    needs: list[Need] = field(default_factory=list)
    terms: list[str] = field(default_factory=list)  # each must turn up in a call
    rules: dict[str, str] = field(default_factory=dict)
    hint: str = ""  # what the model is told of the document

    def grammar(self, required: Collection[str] = (), at_least: int = 1) -> str:
        """`required` names calls and options that a first attempt left out."""
        forced = {name for name in required if name in self.options}
        rules = {name: self._rule(name, forced) for name in self.calls}
        able = [name for name in rules if forced <= set(OPTIONS.get(name, ()))]
        leading = [name for name in rules if name in required] or able or list(rules)
        numbers = [rules[name] for name in rules if name in NUMERIC]
        named = {
            "root": f'({" | ".join(rules[n] for n in leading)}) ("\\n" call){{{at_least - 1},4}}',
            "call": " | ".join(rules.values()),
            "operand": " | ".join(numbers) or '"0"',
            **self.rules,
        }
        return "\n".join(f"{name} ::= {rule}" for name, rule in named.items())

    def _rule(self, name: str, forced: Collection[str]) -> str:
        arguments = self.calls[name]
        for option in OPTIONS.get(name, ()):
            if option in self.options:
                comma = '", " ' if arguments else ""
                arguments += f" ({comma}{self.options[option]}){'' if option in forced else '?'}"
        return f'{literal(name + "(")} {arguments} ")"'


NUMERIC = (*COUNTS, "total", "count_rows", "sum", "average", "maximum", "minimum", "median")


def strings(texts: Sequence[str]) -> str:
    return one_of(map(written, texts))


def text_offer(question: Question, sources: Sequence[Source], earlier: Sequence[Call]) -> Offer:
    """`earlier` holds the last question's calls, where this one only varies them."""
    offer = Offer()
    named = _named(question, sources)
    inherited = [call for outer in earlier for call in outer.walk()]
    patterns = [p for p in question.patterns() if p not in named.values()]
    offer.terms = [term.text for term in question.asked if term.text not in named.values()]
    patterns = patterns or [
        call.values[0] for call in inherited if call.name in (*COUNTS, *PLACES, "after", "before")
    ]
    patterns = patterns or question.small_words()
    if patterns:
        offer.rules["pattern"] = strings(patterns)
    _options(offer, question, len(sources) > 1, named, len(patterns) > 1)
    _sizes(offer, question, sources, bool(offer.terms))
    _tallies(offer, question, bool(patterns))
    if patterns:
        _matches(offer, question, sources)
    _inherit(offer, question, inherited)
    add_arithmetic(offer, question)
    _meaning(offer, question, patterns)
    return offer


def need(offer: Offer, question: Question, cue: str, *served_by: str) -> None:
    if found := question.found(cue):
        words = question.text[found[0].start() : found[0].end()]
        offer.needs.append(Need(words, served_by or (cue,)))


def add_arithmetic(offer: Offer, question: Question) -> None:
    if offer.calls.keys() & set(NUMERIC):
        for name in ARITHMETIC:
            several = len(offer.terms) > 1 or len(question.scopes) > 1 or name != "plus"
            if (
                question.says(name)
                and several
                and not (name == "difference" and question.says("ratio"))
            ):
                offer.calls[name] = 'operand ", " operand'
                need(offer, question, name, name, *(("also",) if name == "plus" else ()))


def _matches(offer: Offer, question: Question, sources: Sequence[Source]) -> None:
    says = question.says
    marked = question.quoted or any(term.text.isupper() for term in question.asked)
    textual = says("textual", "regex") or marked or re.search(r"(?i)\b(count|tally)", question.text)
    lines = says("many_lines") or (says("many_entries") and textual)
    by_unit = lines or says("many_paragraphs", "many_pages", "many_sections", "many_words")
    compared = says("exists", "versus", "per_section", "per_page") or "per_file" in offer.options
    tallied = offer.calls.keys() & {"top", "distinct"}
    counted = (says("many") and textual) or compared or (says("ratio", "difference") and textual)
    if (says("times") or (counted and not by_unit)) and not (tallied and not says("many")):
        offer.calls["count"] = "pattern"
        if says("times") and says("many"):
            need(offer, question, "times", "count", "top", *PLACES)
    if lines:
        offer.calls["count_lines"] = "pattern"
    if says("many_paragraphs"):
        offer.calls["count_paragraphs"] = "pattern"
    if says("nth"):
        offer.calls["nth"] = f'pattern ", " {one_of(map(str, question.number_in("nth")))}'
    for name in ("first", "last", "nth", "every"):
        if says(name) and not (name == "every" and says("many", "first", "last")):
            offer.calls.setdefault(name, "pattern")
            need(offer, question, name)
    if says("where") and not (offer.calls.keys() & set(PLACES) or compared or tallied):
        offer.calls["first"] = "pattern"


def _sizes(offer: Offer, question: Question, sources: Sequence[Source], terms: bool) -> None:
    units = [unit for unit in UNITS[:-1] if question.says(f"many_{unit}")]
    if question.says("distinct"):
        units = [unit for unit in units if unit != "words"]
    for unit in units:
        need(
            offer, question, f"many_{unit}", unit, f"count_{unit}", "blank_lines", "non_blank_lines"
        )
    if question.says("non_blank", "blank") and "lines" in units:
        units[units.index("lines")] = (
            "non_blank_lines" if question.says("non_blank") else "blank_lines"
        )
    for match in question.found("many_sections"):
        kind = re.search(r"(?i)(section|part|book|act|scene|volume|letter|heading|sheet)", match[0])
        units.append(f"{kind_named(kind[1]) if kind else 'chapter'}s")
        need(offer, question, "many_sections", units[-1])
    for match in question.found("ratio"):
        units += [f"{unit}s" for unit in re.findall(r"per (\w+)", match[0].lower())]
    if question.says("long") and not units:
        units = ["words", "pages"] if sources and sources[0].kind == "pdf" else ["words"]
    if units:
        offer.calls["total"] = one_of(units)
    ranged = question.scopes and question.says("many", "times", "top", "first", "last")
    if (found := question.found("line_n")) and not ranged:
        end = sources[0].lines if sources else 1
        offer.calls["show_lines"] = one_of(_line_numbers(match[0], end) for match in found)
        need(offer, question, "line_n", "show_lines")


def _line_numbers(words: str, end: int) -> str:
    if edge := re.match(r"(?i)(first|opening)|last|final", words):
        count = (numbers_in(words[edge.end() :]) or [1])[0]
        first, last = (1, count) if edge[1] else (max(1, end - count + 1), end)
        return f"{first}, {last}" if count > 1 else str(first)
    return ", ".join(map(str, numbers_in(words)[:2]))


def _tallies(offer: Offer, question: Question, patterns: bool) -> None:
    says = question.says
    if (
        not says("top", "distinct")
        or says("per_section", "per_page")
        or "per_file" in offer.options
    ):
        return
    kinds = [f'"{name}(" pattern ")"' for name in ("after", "before") if says(name) and patterns]
    kinds += [literal(f"field({number})") for number in question.number_in("field")]
    kinds = kinds or [literal(name) for name in (*CAPTURES, "pairs", "triples") if says(name)]
    if (not kinds and says("top_words", "skip_common")) or "vocabulary" in question.text:
        kinds = [literal("words")]
    if not kinds:
        return
    if says("field", "after", "before"):
        # "Which component (the third field)…": the noun names what is tallied.
        asked = [t for t in question.asked if t.quoted or not t.text.islower()]
        offer.terms = [term.text for term in asked]
    name = "distinct" if says("distinct") else "top"
    sizes = re.findall(r"(?i)\btop[ -](\w+)|\b(\w+) (?:most|commonest)", question.plain)
    amounts = [str(n) for size in sizes for n in numbers_in("".join(size)) if name == "top"]
    offer.terms = [term for term in offer.terms if term not in amounts]
    offer.calls[name] = f"({' | '.join(kinds)})" + f' ", " {one_of(amounts)}' * bool(amounts)
    need(offer, question, name)


def _options(
    offer: Offer, question: Question, several: bool, named: dict[str, str], pairs: bool
) -> None:
    says = question.says
    for name in (*MATCHING, "negated", "skip_common", *SPLITTING):
        if says(name) and (several or name != "per_file"):
            offer.options[name] = literal(name)
            need(offer, question, name)
    if says("ratio") and (
        offer.options.pop("per_section", None) or offer.options.pop("per_page", None)
    ):
        offer.needs.pop()
    if several and says("per_file") and re.search(r"(?i)\bbooks?\b", question.text):
        offer.options.pop("per_section", None)
        offer.needs = [wanted for wanted in offer.needs if "per_section" not in wanted.served_by]
    if says("without"):
        offer.options.pop("negated", None)
        offer.needs = [wanted for wanted in offer.needs if "negated" not in wanted.served_by]
    if pairs:
        once = len(question.found("many") + question.found("first") + question.found("last")) == 1
        grounds = {
            "also": says("both") or (once and not says("without", "either", "versus", *ARITHMETIC)),
            "without": says("without") and not says("whole_word", "skip_common", "body"),
            "either": says("either") and not says("ignore_case", "versus", "top"),
        }
        offer.options |= {name: f'"{name}=" pattern' for name, given in grounds.items() if given}
        for cue, name in (("both", "also"), ("without", "without"), ("either", "either")):
            if grounds[name] and says("many_lines", "many_paragraphs"):
                need(offer, question, cue, name)
    scopes = [scope.text for scope in question.scopes] + ["body"] * says("body")
    for name, values in (("within", scopes), ("source", list(named) if several else [])):
        if values:
            offer.options[name] = f'"{name}=" {strings(values)}'
            offer.needs += [Need(value, (f"{name}={value}",)) for value in values]
    if says("line_n") and not says("many", "times", "top", "first", "last"):
        offer.needs = [wanted for wanted in offer.needs if not wanted.words.startswith("lines ")]


def _named(question: Question, sources: Sequence[Source]) -> dict[str, str]:
    """Each source that the question names, with the words that name it."""
    named = {}
    for source in sources[:200]:
        stem = source.name.rpartition("/")[2].rpartition(".")[0].lower()
        for term in question.terms:
            after_in = re.search(r"(?i)\b(in|of|from) (the )?$", question.text[: term.start])
            words = term.text.lower()
            if words == source.name.lower() or (
                after_in and len(sources) > 1 and words.replace(" ", "-") == stem
            ):
                named[source.name] = term.text
    return named


def _inherit(offer: Offer, question: Question, inherited: Sequence[Call]) -> None:
    """A follow-up keeps what it does not change."""
    own = offer.calls.keys() & {*COUNTS, *PLACES, "total", "top", "distinct", "show_lines"}
    for call in inherited:
        if (
            call.name in (*COUNTS, "first", "last", "every")
            and not own
            and "pattern" in offer.rules
        ):
            offer.calls[call.name] = "pattern"
        elif call.name in ("total", "top", "distinct", "nth") and not own:
            values = [
                v.name + (f"({written(v.values[0])})" if v.values else "")
                if isinstance(v, Call)
                else written(v)
                for v in call.values
            ]
            offer.calls[call.name] = (
                f'pattern ", {values[1]}"' if call.name == "nth" else literal(", ".join(values))
            )
        for name, value in call.options.items():
            lifted = re.search(
                r"(?i)whole (book|file|text|doc)|overall|everywhere|case.sensitive", question.text
            )
            if (
                name not in offer.options
                and not lifted
                and not (name in SPLITTING and question.scopes)
            ):
                offer.options[name] = literal(name if value is True else f"{name}={written(value)}")
                if not own:
                    offer.needs.append(Need(name.replace("_", " "), (name,)))


def _meaning(offer: Offer, question: Question, patterns: Sequence[str]) -> None:
    measurable = bool(offer.calls)
    if question.says("synopsis"):
        offer.calls["synopsis"] = ""
        need(offer, question, "synopsis")
    if question.says("judged") and patterns and not question.says("textual", "times"):
        labels = strings(
            list(dict.fromkeys([*patterns, *(w for p in patterns for w in p.split())]))
        )
        offer.calls["classify"] = f'{labels} (", " {labels}){{0,7}}'
    if not offer.calls or question.says("open") or (not measurable and offer.terms):
        offer.calls["search"] = ""
    if not measurable or question.says("open"):
        offer.calls["unknown"] = ""
