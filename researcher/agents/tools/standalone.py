"""The queries as plain LangChain tools, for an agent that is not ours."""

from collections.abc import Callable
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool, ToolException

from researcher.agents.tools.files import select
from researcher.agents.tools.queries import query_schema
from researcher.agents.tools.results import written
from researcher.errors import ResearcherError
from researcher.queries import MODEL_FREE, parse_query, query_class
from researcher.queries.finding import Finding
from researcher.sources.source import Source


def standalone_tools(sources: Callable[[], list[Source]]) -> list[BaseTool]:
    """They reach the given sources and nothing else. A tool message's artifact is the Finding."""

    def tool(kind: str) -> BaseTool:
        def measure(source: str = "", **fields: Any) -> tuple[str, Finding]:
            try:
                query = parse_query({**fields, "kind": kind})
                finding = query.run(select(sources(), source) if query.reads_sources else [])
            except ResearcherError as error:
                raise ToolException(str(error)) from error
            return written(finding, numbered=False), finding

        return StructuredTool(
            name=kind,
            description=query_class(kind).brief,
            args_schema=query_schema(kind),
            func=measure,
            response_format="content_and_artifact",
            handle_tool_error=True,
        )

    return [tool(kind) for kind in MODEL_FREE]
