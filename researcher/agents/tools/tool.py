"""What all our tools share: a small schema, a bounded result, and errors that go to the model."""

import inspect
from collections.abc import Callable
from typing import Any

from langchain_core.tools import BaseTool, ToolException
from pydantic import ValidationError, create_model

from researcher.agents.run import Run, current_run
from researcher.agents.tools.results import LONGEST, clipped, written
from researcher.errors import QueryError, SourceError
from researcher.queries.finding import Finding

# Arguments that work, and are seldom worth their bytes in every request.
UNLISTED = {
    "locate": ("headings", "exact", "without", "offset"),
    "count": ("having",),
    "size": ("having",),
    "top": ("headings", "ignore_case", "rarest", "having"),
    "search": ("n",),
    "skim": ("characters",),
    "grep": ("ignore_case", "context"),
}


class Tool(BaseTool):
    action: Callable[[Run, dict[str, Any]], str | Finding]
    offered: Callable[[Run], bool] = lambda run: True
    listed: Callable[[Run], bool] = lambda run: True  # worth its bytes; if not, it still works
    response_format: Any = "content_and_artifact"
    handle_tool_error: Any = True

    def _run(self, /, **arguments: Any) -> tuple[str, dict[str, int]]:
        run = current_run()
        try:
            if not self.offered(run):
                raise QueryError("this tool cannot be used in this conversation")
            # Some models fill every optional argument with null.
            result = self.action(run, {k: v for k, v in arguments.items() if v is not None})
        except (QueryError, SourceError, ValidationError) as error:
            message = clipped(_one_line(error), 1000)
            run.note_error(self.name, message)
            raise ToolException(f"Error: {message}") from error
        if isinstance(result, str):
            return clipped(result, LONGEST + 500), {}
        finding = run.keep(result)
        return written(finding), {"finding": finding.id}


def tool(function: Callable[..., str | Finding], **options: Any) -> Tool:
    """From a function whose first parameter is the run. Its docstring is what the model reads."""
    parameters = list(inspect.signature(function).parameters.values())[1:]
    fields: dict[str, Any] = {
        p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
    }
    arguments = create_model(function.__name__, __config__={"extra": "forbid"}, **fields)
    return Tool(
        name=function.__name__,
        description=inspect.getdoc(function) or "",
        args_schema=abridged(function.__name__, slim(arguments.model_json_schema())),
        action=lambda run, given: function(run, **dict(arguments(**given))),
        **options,
    )


def abridged(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    fields = {k: v for k, v in schema["properties"].items() if k not in UNLISTED.get(name, ())}
    return schema | {"properties": fields}


def slim(schema: dict[str, Any]) -> dict[str, Any]:
    """Only what every provider understands and a model needs: each byte is sent with each call."""
    schema = next((s for s in schema.get("anyOf", ()) if s.get("type") != "null"), {}) | schema
    kept = {
        key: schema[key] for key in ("type", "enum", "description", "required") if key in schema
    }
    if "items" in schema:
        kept["items"] = slim(schema["items"])
    if "properties" in schema:
        kept.pop("description", None)
        kept["properties"] = {name: slim(field) for name, field in schema["properties"].items()}
    return kept


def _one_line(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
