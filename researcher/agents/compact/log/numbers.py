"""SQL on a log's lines, for the numbers in them and for a stretch of time."""

import re

from researcher.agents.compact.log.declared import after_fields, declared_place
from researcher.agents.compact.log.spelling import labelled, logged
from researcher.agents.compact.question import Question
from researcher.agents.compact.table.sheet import text
from researcher.agents.compact.text.calls import BOUNDS, SUMMARIES, Call, escaped
from researcher.agents.compact.wordings import cue, words
from researcher.errors import QueryError

NUMBER = r"(\d+(?:,\d{3})*(?:\.\d+)?)"
TIME = r"(?:^|[ T\[]|\d{4}:)(\d\d:\d\d(?::\d\d)?)"
SERVED = rf'" \d{{3}} {NUMBER}'  # the bytes of a web server's reply
_DURATIONS = ("duration", "elapsed", "took", "latency", "time-taken", "ms")


def number_names(question: Question) -> list[str]:
    """The question's words that a number stands beside, or else the log's word for a duration."""
    said = [word.text for word in question.words if word.text.replace("-", "").isalpha()]
    said = [word for word in said if word.lower() not in words("lists", "function")]
    units = [bound.text.split()[1] for bound in question.bounds]
    # A unit may follow several of a line's numbers, so it names one only where nothing else does.
    units += filter(cue("a_quantity").fullmatch, said)
    found = [word for word in said if word not in units and _regex(question, word)]
    found = found or [word for word in units if _regex(question, word)]
    implied = (word for word in _DURATIONS if question.says("slow") and _regex(question, word))
    return found or [*implied][:1]


def statement(call: Call, question: Question) -> str:
    """For one of `SUMMARIES`, or for a count of lines that is `timed`."""
    other_unit = call.name == "total" and call.values[0].name != "lines"
    if other_unit or call.options.keys() - {"also", "timed", "ignore_case", "source", *BOUNDS}:
        raise QueryError("no measurement takes in all of these conditions")
    sought = [*call.values[: call.name == "count_lines"], call.options.get("also")]
    tests = [_holds(question, words, "ignore_case" in call.options) for words in sought if words]
    if "timed" in call.options and question.period:
        tests.append(_during(question.period.text))
    shown, table = "count(*)", "lines"
    if call.name in SUMMARIES:
        if not (regex := _regex(question, call.values[0])):
            raise QueryError("no numbers in one unit stand beside this word")
        number = f"regexp_extract(text, {text(regex)}, 1)"
        table = f"(SELECT *, try(replace({number}, ',', '')::DOUBLE) AS n FROM lines)"
        tests += [f"n {bound.text.split()[0]}" for bound in question.bounds]
        shown = SUMMARIES[call.name]
        if call.name in ("max", "min") and question.says("where", "which_one", "a_line"):
            shown = f"arg_{call.name}(line, n) AS line, {shown} AS {call.name}"
    return f"SELECT {shown} FROM {table}" + f" WHERE {' AND '.join(tests)}" * bool(tests)


def _holds(question: Question, said: str, any_case: bool) -> str:
    regex = "(?i)" * any_case + (labelled(question, said) or escaped(said))
    if said.isdigit():
        regex = rf"\b{said}\b"
    return f"regexp_matches(text, {text(regex)})"


def _during(period: str) -> str:
    start, end = period.split("-")
    if start > end:
        raise QueryError("no measurement takes a stretch of time that runs past midnight")
    return f"regexp_extract(text, {text(TIME)}, 1) BETWEEN {text(start)} AND {text(end)}"


def _regex(question: Question, word: str) -> str:
    return _declared(question, word) or _after(question, word) or _before(question, word)


def _declared(question: Question, word: str) -> str:
    place = declared_place(question, word) if "-" in word else None
    return "" if place is None else after_fields(place) + NUMBER + r"(?:\s|$)"


def _after(question: Question, word: str) -> str:
    """As in `duration: 2.5 ms`. Numbers in several units cannot be added up."""
    regex = rf"\b{escaped(logged(question, word) or word)}[:= ]+{NUMBER}"
    sample = question.sampled_text
    after = {unit.strip() for _, unit in re.findall(rf"{regex}(?![\d:]|\.\d)( ?[a-zµ]*)", sample)}
    units = set(filter(cue("a_quantity").fullmatch, after))
    if not after or len(units) > 1:
        return ""
    return regex + "".join(f" ?{unit}" for unit in units)


def _before(question: Question, word: str) -> str:
    """As in `2.5ms` and `12 removed`."""
    space = " ?" if cue("a_quantity").fullmatch(word) else " "
    regexes = [*[SERVED] * (word == "bytes"), rf"[ (=]{NUMBER}{space}{escaped(word)}\b"]
    return next((r for r in regexes if re.search(r, question.sampled_text)), "")
