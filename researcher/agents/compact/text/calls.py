"""The short calls that a small model writes, and the tool calls that they stand for."""

import ast
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from researcher.agents.compact.plan import ToolUse
from researcher.agents.compact.wordings import table

WORD = r"(\w(?:[\w.-]*\w)?(?:['’][^s\W]\w*)?)"  # without a possessive's ending
LETTER = r"[^\W\d_]"
GRAMS = {"words": 1, "pairs": 2, "triples": 3}
UNITS = ("lines", "words", "characters", "paragraphs", "pages")
SECTIONS = "section|part|book|act|scene|volume|letter|heading|sheet"
ARITHMETIC = {
    "difference": ("-", "abs({})"),
    "ratio": ("/", "{}"),
    "percent": ("/", "100 * {}"),
    "plus": ("+", "{}"),
    "product": ("*", "{}"),
}
_SIGNS = {ast.Sub: "difference", ast.Div: "ratio", ast.Add: "plus"}
COUNTS = {"count": "occurrences", "count_lines": "lines", "count_paragraphs": "paragraphs"}
SPREADS = {"count_sections": "section", "count_pages": "page", "count_files": "source"}
PLACES = {"first": "first", "last": "last", "every": "all", "nth": "all"}
TALLIES = ("top", "rarest", "distinct")
# Of the numbers that stand beside a word in a log.
SUMMARIES = {
    "max": "max(n)",
    "min": "min(n)",
    "mean": "avg(n)",
    "median": "median(n)",
    "sum": "sum(n)",
    "count_values": "count(n)",
}
NUMERIC = (*COUNTS, *SPREADS, "total", "distinct", "count_values")
READING = ("search", "synopsis", "classify", "unknown")  # these take the question's words whole

MATCHING = ("ignore_case", "whole_word", "exact", "regex", "at_start", "ignore_indent", "at_end")
CASED = (*MATCHING, "as_typed")
PAIRING = ("also", "without", "either")
SPLITTING = ("per_section", "per_page", "per_file")
BOUNDS = ("over", "under", "exactly")
FORMS = ("skip_common", "of_length", "starting", "ending", "skip")
NARROWING = ("within", "source")
# It likes to say that the letter case matters, which it always does.
AS_TYPED = ("case_sensitive", "lower_case", "lowercase", "lower", "capital", "upper_case")
FLAGS = (*MATCHING, *SPLITTING, "negated", "skip_common", "of_length", "timed")
OPTIONS = {
    "count": (*CASED, *SPLITTING, *NARROWING),
    "count_lines": (*CASED, "negated", *SPLITTING, *PAIRING, "timed", *NARROWING),
    "count_paragraphs": (*CASED, *SPLITTING, *PAIRING, *NARROWING),
    **dict.fromkeys(PLACES, (*CASED, *PAIRING, *NARROWING)),
    **dict.fromkeys(SPREADS, (*CASED, "negated", *PAIRING, *BOUNDS, *NARROWING)),
    "total": (*SPLITTING, *BOUNDS, "timed", *NARROWING),
    **dict.fromkeys(SUMMARIES, ("also", *BOUNDS, "timed", "source")),
    **dict.fromkeys(TALLIES, (*FORMS, "also", *BOUNDS, *NARROWING)),
    **dict.fromkeys(("show_lines", "start"), ("source",)),
    **dict.fromkeys(("search", "synopsis", "classify"), NARROWING),
}


@dataclass(frozen=True)
class Call:
    name: str
    values: list[Any] = field(default_factory=list)  # strings, numbers and calls
    options: dict[str, Any] = field(default_factory=dict)
    line: str = ""  # as the model wrote it
    surprise: float = 0  # how unlikely the model found it

    @property
    def texts(self) -> list[str]:
        """The question's own words that the call uses."""
        given = [*self.values, *self.options.values()]
        return [str(value) for value in given if not isinstance(value, Call | bool)]


def flat(calls: Iterable[Any]) -> list[Call]:
    """The calls, and those inside them."""
    return [
        inner for call in calls if isinstance(call, Call) for inner in (call, *flat(call.values))
    ]


def texts_of(calls: Iterable[Call]) -> set[str]:
    return {text for call in flat(calls) for text in call.texts}


def names_of(calls: Iterable[Call]) -> set[str]:
    """Of the calls and of their options."""
    return {name for call in flat(calls) for name in (call.name, *call.options)}


def are_split(calls: Iterable[Call]) -> bool:
    return any(call.options.keys() & {*SPLITTING} for call in calls)


def as_spread(call: Call, split: str) -> Call:
    """A count for each section or page, as the number of those that hold its pattern."""
    options = {name: value for name, value in call.options.items() if name != split}
    return replace(call, name=f"count_{split.removeprefix('per_')}s", options=options)


def surprise_of(calls: Iterable[Call]) -> float:
    return max((call.surprise for call in calls), default=0)


def read_calls(text: str) -> list[Call]:
    """Nothing is executed. A line that the output limit cut off is dropped."""
    calls = []
    for line in dict.fromkeys(text.split("\n")):
        try:
            calls.append(replace(_read(ast.parse(line.strip(), mode="eval").body), line=line))
        except SyntaxError, ValueError:
            continue
    return calls


def _read(node: ast.expr) -> Any:
    match node:
        case ast.Call(func=ast.Name(id=name), args=given, keywords=named):
            flags = dict.fromkeys(filter(None, map(_flag, given)), True)
            values = [_read(a) for a in given if not (_flag(a) or getattr(a, "id", "") in AS_TYPED)]
            return Call(name, values, flags | {str(k.arg): _read(k.value) for k in named})
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _SIGNS:
            return Call(_SIGNS[type(sign)], [_read(left), _read(right)])
        case ast.Name(id=name):
            return Call(name)
    return ast.literal_eval(node)


def _flag(node: ast.expr) -> str:
    name = re.sub(f"^per_(?:{SECTIONS})$", "per_section", getattr(node, "id", ""))
    return name if name in FLAGS else ""


def tool_use(call: Call) -> ToolUse:
    """The tool call for a short call on text."""
    options = call.options
    shared: dict[str, Any] = {
        name: options[name] for name in ("within", "source") if name in options
    }
    for flag, by in (("per_section", "section"), ("per_page", "page"), ("per_file", "source")):
        if flag in options:
            shared["by"] = by
    if call.name in COUNTS:
        unit = {"unit": COUNTS[call.name]} if call.name != "count" else {}
        return "count", _matching(call) | unit | shared
    if call.name in SPREADS:
        return "count", _matching(call) | {"by": SPREADS[call.name], "groups": True} | shared
    if call.name in PLACES:
        which = {"nth": call.values[1]} if call.name == "nth" else {"which": PLACES[call.name]}
        return "locate", _matching(call) | which | shared
    if call.name == "total":
        unit = call.values[0].name
        if unit in ("blank_lines", "non_blank_lines"):
            pattern = r"^\s*$" if unit == "blank_lines" else r"\S"
            return "count", {"pattern": pattern, "regex": True, "unit": "lines"} | shared
        if unit == "longest_line":
            return "size", {"unit": "width"} | shared
        if unit in (*UNITS, "bytes"):
            return "size", {"unit": unit} | shared
        shared.pop("by", None)
        return "outline", {"of": unit} | shared
    if call.name == "show_lines":
        return "quote", {"lines": "-".join(map(str, call.values))} | shared
    if call.name in TALLIES:
        return "top", _tallied(call) | shared
    if call.name == "classify":
        labels = list(dict.fromkeys(call.values))
        labels += [table("opposites").get(labels[0], f"not {labels[0]}")] * (len(labels) == 1)
        question = f"Is the text {' or '.join(labels)}?"
        return "classify", {"question": question, "labels": labels} | shared
    return {"synopsis": "skim"}.get(call.name, call.name), shared


def _matching(call: Call) -> dict[str, Any]:
    options, pattern = call.options, str(call.values[0])
    kept = ("ignore_case", "whole_word", "exact", "regex", "also", "without")
    fields = {"pattern": pattern} | {name: options[name] for name in kept if name in options}
    if fields.get("also") == pattern:
        del fields["also"]
    if not options.keys() & {"at_start", "at_end", "either", "negated"}:
        return fields
    spell = str if "regex" in options else escaped
    fields |= {name: spell(fields[name]) for name in ("also", "without") if name in fields}
    pattern = spell(pattern)
    if "either" in options:
        pattern = f"(?:{pattern}|{spell(options['either'])})"
    start = r"^\s*" if "ignore_indent" in options else "^"
    pattern = start * ("at_start" in options) + pattern + "$" * ("at_end" in options)
    if "negated" in options:
        return fields | {"pattern": "^", "without": pattern, "regex": True}
    return fields | {"pattern": pattern, "regex": True}


def _tallied(call: Call) -> dict[str, Any]:
    what = call.values[0]
    fields: dict[str, Any] = {} if call.name == "top" else {call.name: True}
    if call.values[1:] not in ([], [1]):  # one row would hide a tie
        fields["n"] = call.values[1]
    if "skip_common" in call.options:
        fields["skip_stop_words"] = True
    if isinstance(what, str):
        return fields  # `fields.py` finds its regex
    if what.name == "letters":
        return fields | {"regex": LETTER, "ignore_case": True}
    if what.name in GRAMS:
        return fields | ({"ngram": GRAMS[what.name]} if what.name != "words" else {})
    words = escaped(what.values[0])
    edge = r"\b" if what.values[0][0].isalnum() else ""
    after = rf"{edge}{words}[\s:=\"\[(]{'+' if what.values[0][-1].isalnum() else '*'}{WORD}"
    return fields | {"regex": after if what.name == "after" else rf"{WORD}\s+{words}"}


def escaped(text: str) -> str:
    """For the engine of queries, which rejects the needless escapes of `re.escape`."""
    return re.sub(r"['’]", "['’]", re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", text))
