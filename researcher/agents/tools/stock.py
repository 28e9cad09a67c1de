"""The library's own tools, described in a tenth of the bytes."""

from typing import Any

_TEXT = {"type": "string"}
_STATUS = {"type": "string", "enum": ["pending", "in_progress", "completed"]}


def _object(**fields: Any) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields)}


BRIEF = {
    name: {"name": name, "description": description, "parameters": parameters}
    for name, description, parameters in (
        ("task", "Delegate a long task.", _object(description=_TEXT)),
        (
            "write_todos",
            "Set your plan.",
            _object(todos={"type": "array", "items": _object(content=_TEXT, status=_STATUS)}),
        ),
    )
}
