"""The user's own LangChain tools. What they return is kept as a `reported` finding."""

import asyncio
import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_function

from researcher.agents.run import Run
from researcher.agents.scripts import load_script
from researcher.agents.tools.tool import Tool
from researcher.errors import QueryError, ResearcherError
from researcher.queries import KINDS
from researcher.queries.finding import Finding
from researcher.sources.addresses import redact

TAKEN = {
    *KINDS, "ls", "glob", "read_file", "grep", "write_file", "edit_file",
    "write_todos", "task", "fetch", "fetch_url", "web_search",
}  # fmt: skip


def outside_tools(given: Iterable[BaseTool | str | Path]) -> list[Tool]:
    tools = [
        t for item in given for t in ([item] if isinstance(item, BaseTool) else _defined(item))
    ]
    names = [tool.name for tool in tools]
    if clash := next((name for name in names if name in TAKEN or names.count(name) > 1), None):
        raise ResearcherError(f"there is already a tool named {clash}; rename yours")
    return [
        Tool(
            name=tool.name,
            description=tool.description,
            args_schema=convert_to_openai_function(tool)["parameters"],
            action=partial(_report, tool),
        )
        for tool in tools
    ]


def _defined(file: str | Path) -> list[BaseTool]:
    tools = {id(v): v for v in vars(load_script(file)).values() if isinstance(v, BaseTool)}
    if not tools:
        raise ResearcherError(f"{file} defines no tool; mark a function with langchain's @tool")
    return list(tools.values())


def _report(tool: BaseTool, run: Run, arguments: dict[str, Any]) -> Finding:
    try:
        # `ainvoke` runs either kind of tool, and the graph's threads have no event loop.
        result = asyncio.run(tool.ainvoke(arguments))
    except Exception as error:
        raise QueryError(
            redact(f"{type(error).__name__}: {' '.join(str(error).split())}")
        ) from error
    if not isinstance(result, int | float):
        text = (
            result
            if isinstance(result, str)
            else json.dumps(result, default=str, ensure_ascii=False)
        )
        result = redact(text)
    given = ", ".join(f"{name}={value!r}" for name, value in arguments.items())
    shown = " ".join(str(result).split())
    return Finding(
        basis="reported",
        query={"kind": "tool", "tool": tool.name, "arguments": arguments},
        value=result,
        says=f"{tool.name}({given}) reported: {shown[:500]}{'…' * (len(shown) > 500)}",
    )
