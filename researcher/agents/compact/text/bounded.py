"""The tool call for a measure with a bound: "chapters of under 1,000 words"."""

from typing import Any

from researcher.agents.compact.plan import ToolUse
from researcher.agents.compact.text.calls import NARROWING, UNITS
from researcher.errors import QueryError


def bounded(name: str, fields: dict[str, Any], bound: str) -> ToolUse:
    """`bound` is spelled as "<1000 words"."""
    having, unit = bound.split()
    unit = "characters" if unit.startswith(("char", "col")) else unit
    within = {key: fields[key] for key in NARROWING if key in fields}
    paged = fields.get("by") == "page" or fields.get("unit") == "pages"
    if name == "top" or (fields.get("groups") and unit not in UNITS):
        return name, fields | {"having": having}
    if fields.get("unit") == "words" and unit == "times":
        return "top", {"distinct": True, "having": having} | within
    if unit in UNITS and name != "count" and (name == "outline" or "by" in fields or paged):
        by = "page" if paged else "section"
        return "size", {"unit": unit, "by": by, "having": having} | within
    if fields.get("unit") == "lines" and unit == "characters":
        return "count", {"pattern": _of_width(having), "regex": True, "unit": "lines"} | within
    raise QueryError("no measurement compares these figures")


def _of_width(having: str) -> str:
    sign = having.rstrip("0123456789")
    width = int(having.removeprefix(sign))
    repeats = {">": f"{width + 1},", ">=": f"{width},", "<": f"0,{width - 1}", "<=": f"0,{width}"}
    return f"^.{{{repeats.get(sign, width)}}}$"
