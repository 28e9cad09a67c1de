"""The fields that a log in the W3C format, which IIS writes, names in its `#Fields:` line."""

from researcher.agents.compact.question import Question
from researcher.agents.compact.wordings import cue
from researcher.queries.common.scope import read_lines
from researcher.sources.source import Source

HEADER = 8  # lines
STANDARD = {
    "agents": "cs(user-agent)",
    "referrers": "cs(referer)",
    "statuses": "sc-status",
    "methods": "cs-method",
    "paths": "cs-uri-stem",
    "clients": "c-ip",
    "addresses": "c-ip",
}


def declared_place(question: Question, name: str) -> int | None:
    """Where a log's header lists the field: under its own name, which the question may add."""
    fields = declared_fields(question.sources[0])
    said = [word.text.lower() for word in question.words if "-" in word.text]
    said += ["s-ip"] * question.says("own_address")
    usual = (field for kind, field in STANDARD.items() if cue(kind).search(name))
    return next(
        (fields.index(f) for f in (*name.lower().split(), *said, *usual) if f in fields), None
    )


def after_fields(count: int) -> str:
    """The regex for so many fields of a line that is no comment."""
    return rf"^[^#\s]\S* (?:\S+ ){{{count - 1}}}" if count else "^"


def with_status(source: Source, place: int, status: str) -> str:
    """The regex for a field of the lines with this status, which a size may equal by chance."""
    at = declared_fields(source).index("sc-status")
    fields = [r"[^#\s]\S*", *[r"\S+"] * max(at, place)]
    fields[at] = status.replace("x", r"\d")
    fields[place] = f"({fields[place]})"
    return "^" + " ".join(fields) + r"(?:\s|$)"


def declared_fields(source: Source) -> list[str]:
    head = (line.lower().split() for line in read_lines(source, 1, min(source.lines, HEADER)))
    return next((words[1:] for words in head if words[:1] == ["#fields:"]), [])
