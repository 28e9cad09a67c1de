"""The regex for a thing that the model wants tallied in a log, such as "status code"."""

import re

from researcher.agents.compact.asking import ask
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
    "days": r"^.*?(\d{4}-\d\d-\d\d|\d\d/[A-Z][a-z]{2}/\d{4})",
    "levels": r"^.*?\b(TRACE|DEBUG|INFO|NOTICE|LOG|WARNING|WARN|ERROR|CRITICAL|FATAL|PANIC)\b",
    "emails": r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    "links": r"https?://[^\s<>]*[\w/]",
}
# For the format that web servers share.
SERVED = {
    "agents": r'"([^"]*)"\s*$',
    "referrers": r'" \d+ \S+ "([^"]*)"',
    "paths": r'"[A-Z]+ (\S+)',
    "statuses": r'" (\d{3}) ',
    "methods": r'"([A-Z]+) ',
}
VALUE = r"""[^\s"\[\](),;]+"""
SHOWN = 160  # characters of one
NONE = "none"


def status_regex(source: Source, pattern: str) -> str | None:
    """In a web server's log, "404" and "5xx" are statuses, and no number of bytes."""
    status = re.fullmatch(r"[1-5](\d\d|xx)", pattern) and _is_served(source)
    return '" ' + pattern.replace("x", r"\d") + " " if status else None


def field_regex(run: Run, question: Question, name: str, held: str = "") -> str | None:
    """`held` is a text that a line must have."""
    source = question.sources[0]
    held = f'" {held} ' if held.isdigit() and status_regex(source, held) else held
    lines = [line for line in question.sample if held in line and line.strip()]
    key = escaped(name.split()[0].removesuffix("s"))
    known = SERVED | USUAL if _is_served(source) else USUAL
    regexes = [regex for kind, regex in known.items() if cue(kind).search(name)]
    regexes.append(rf"\b{key}\w*(?:=\"?|:? \"|: )({VALUE})")
    if not lines:
        return None
    if numbers := question.numbers("field"):
        return _field(lines[0], numbers[0] - 1, held)
    for regex in regexes:
        if line := next((line for line in lines if re.search(regex, line)), ""):
            return _holding(regex, line, held)
    if not question.in_log:
        return None
    # Two lines must agree, since the model points at something even where nothing fits.
    lines = [line for line in lines if key in line] or lines
    found = {_by_example(run, name, key, line, held) for line in {lines[0], lines[len(lines) // 2]}}
    return found.pop() if len(found) == 1 else None


def _by_example(run: Run, name: str, key: str, line: str, held: str) -> str | None:
    """The model points at the thing in one line, and its place there gives the regex."""
    line = " ".join(line[:SHOWN].split())
    values = {match[0]: match.start() for match in reversed(list(re.finditer(VALUE, line)))}
    grammar = f"root ::= {one_of([*(value for value in values if value not in name), NONE])}"
    chosen = ask(run, "field", [f"{line}\nWanted: {name}"], grammar=grammar, n_predict=60)
    if chosen not in values:
        return None
    if re.search(rf"\b{key} $", line[: values[chosen]]):
        return _holding(rf"\b{key} ({VALUE})", line, held)
    return _field(line, line.count(" ", 0, values[chosen]), held)


def _is_served(source: Source) -> bool:
    return bool(re.search(r'\] "[A-Z]+ \S+.*" \d{3} ', "".join(read_lines(source, 1, 1))))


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
