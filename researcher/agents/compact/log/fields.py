"""The regex for a thing that the model wants tallied in a log, such as "status code"."""

import re
from collections import Counter

from researcher.agents.compact.asking import ask
from researcher.agents.compact.log.declared import (
    after_fields,
    declared_fields,
    declared_place,
    with_status,
)
from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import escaped
from researcher.agents.compact.wordings import cue
from researcher.agents.run import Run
from researcher.models.embedded.calls import one_of
from researcher.queries.common.scope import read_lines
from researcher.sources.source import Source

# The model writes regexes poorly, so the usual ones have names.
USUAL = {
    "addresses": r"\b(?:\d{1,3}\.){3}\d{1,3}\b",
    "hours": r"^.*?[ T:\[](\d\d):\d\d:\d\d(?:[^:\d]|$)",
    "minutes": r"^.*?[ T:\[](\d\d:\d\d):\d\d(?:[^:\d]|$)",
    "weekdays": r"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b",
    "days": r"^.*?(\d{4}[-/]\d\d[-/]\d\d|\d\d/[A-Z][a-z]{2}/\d{4}|\b[A-Z][a-z]{2} [ \d]\d\b)",
    "processes": r"^.*?\[(\d+)\]",
    "levels": r"^.*?\b(TRACE|DEBUG|INFO|NOTICE|LOG|WARNING|WARN|ERROR|CRITICAL|FATAL|PANIC)\b",
    "emails": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "links": r"https?://[^\s<>]*[\w/]",
}
# For any log of web requests; and for the format that web servers share, which a proxy's is not.
REQUESTED = {"paths": r'"[A-Z]+ (\S+)', "methods": r'"([A-Z]+) '}
SERVED = {
    "agents": r'"([^"]*)"\s*$',
    "referrers": r'" \d+ \S+ "([^"]*)"',
    **REQUESTED,
    "clients": r"^(\S+) ",
}
AFTER_REQUEST, AFTER_TIMINGS = '" ', r"\d/\+?\d+ "  # where a server and a proxy put the status
VALUE = r"""[^\s"\[\](),;]+"""
FIELDS = 8
SHOWN = 24  # characters of a value
NONE = "none"


def status_regex(source: Source, pattern: str) -> str | None:
    """In a web server's log, "404" and "5xx" are statuses, and no number of bytes."""
    before = re.fullmatch(r"[1-5](\d\d|xx)", pattern) and _before_status(source)
    return before + pattern.replace("x", r"\d") + " " if before else None


def field_regex(question: Question, name: str, held: str = "") -> str | None:
    """Of a field that is usual, labelled or numbered. `held` is a text that a line must have."""
    source = question.sources[0]
    before = _before_status(source)
    if held.isdigit() and status_regex(source, held):
        held = f"{before if before == AFTER_REQUEST else ' '}{held} "
    lines, key = _lines(question, held), _key(name)
    if lines and (place := declared_place(question, name)) is not None:
        if before and status_regex(source, held.strip()):
            return with_status(source, place, held.strip())
        return _declared_regex(place, lines[-1], held)
    web = SERVED if before == AFTER_REQUEST else REQUESTED
    known = web | {"statuses": rf"{before}(\d{{3}}) "} | USUAL if before else USUAL
    regexes = [regex for kind, regex in known.items() if cue(kind).search(name)]
    # The last word may be the label too, and "user" that of a "username".
    keys = [f"{key}\\w*", _key(name.split()[-1]), key.removesuffix("name") or key]
    regexes += [rf"\b{label}(?:=\"?|:? \"|: )({VALUE})" for label in keys]
    regexes += [rf"\b{key}-?\d[\d-]*\b"] * (" " not in name)  # as CVE-2020-1234, or node7
    if not lines:
        return None
    if numbers := question.numbers("field"):
        return _field(lines[0], numbers[0] - 1, held)
    for regex in regexes:
        if line := next((line for line in lines if re.search(regex, line)), ""):
            return _holding(regex, line, held)
    return None


def _declared_regex(place: int, line: str, held: str) -> str | None:
    at = len(line[: line.find(held.strip()) + 1].split()) - 1
    if held and at < place:
        return _field(line, place, held.strip())
    return _holding(after_fields(place) + r"([^#\s]\S*)", line, held)


def guessed_regex(run: Run, question: Question, name: str, held: str) -> str | None:
    """The model is shown the usual values at each place in a line, and picks among them."""
    if not (question.in_log and (lines := _lines(question, held))):
        return None
    keyed = rf"\b{_key(name)} ({VALUE})"
    line = next((line for line in lines if re.search(keyed, line)), lines[0])
    places = [
        _holding(keyed, line, held),
        held and rf"{escaped(held)}\W+({VALUE})",
        *(_field(line, at, held) for at in range(FIELDS)),
    ]
    shown: dict[str, str] = {}
    for regex in filter(None, places):
        found = Counter(m[1][:SHOWN] for line in lines if (m := re.search(regex, line)))
        values = [value for value, _ in found.most_common(3)]
        if values and not re.search(r"\d:\d\d|\d{4}-\d\d", values[0]):
            shown.setdefault(", ".join(values), regex)
    turn = "\n".join([*(f"- {values}" for values in shown), f"Wanted: {name}"])
    return shown.get(ask(run, "field", [turn], grammar=f"root ::= {one_of([*shown, NONE])}"))


def _lines(question: Question, held: str) -> list[str]:
    return [line for line in question.sample if held in line and line.strip()]


def _key(name: str) -> str:
    return escaped(name.split()[0].removesuffix("s"))


def _before_status(source: Source) -> str:
    """The regex for what stands before it; none, unless this is a log of web requests."""
    if "sc-status" in (fields := declared_fields(source)):
        return after_fields(fields.index("sc-status"))
    line = "".join(read_lines(source, 1, 1))[:4000]
    served = re.search(r' "[A-Z]+ \S', line)
    places = (AFTER_REQUEST, AFTER_TIMINGS)
    return next((r for r in places if served and re.search(rf"{r}\d{{3}} ", line)), "")


def _field(line: str, before: int, held: str) -> str | None:
    value = rf"[\"\[(]?({VALUE})"
    at = next((at for at, field in enumerate(line.split()[:before]) if held in field), -1)
    if held and at >= 0:
        rest = rf"\S*{escaped(held)}\S*\s+(?:\S+\s+){{{before - at - 1}}}{value}"
        return rf"^\s*(?:\S+\s+){{{at}}}{rest}"
    regex = _holding(rf"^\s*(?:\S+\s+){{{before}}}{value}", line, held)
    return regex if regex and regex.startswith("^") else None


def _holding(regex: str, line: str, held: str) -> str | None:
    """The engine has no look-ahead, so what a line must hold stands on the side where it is."""
    grouped = regex if re.compile(regex).groups else f"({regex})"
    if not held or not (match := re.search(grouped, line)):
        return None if held else regex
    if held in line[match.end(1) :]:
        return f"{grouped}.*{escaped(held)}"
    return f"{escaped(held)}.*?{grouped.removeprefix('^.*?')}" if held in line else None
