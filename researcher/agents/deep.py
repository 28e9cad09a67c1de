"""The deep agent: `create_deep_agent` with our tools, behind the gate."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from deepagents import create_deep_agent
from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, TodoListMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable, RunnableLambda
from langchain_core.tools import BaseTool
from langgraph.graph.state import CompiledStateGraph

from researcher.agents.middleware import HELPER, Gate, Requests, Sandbox
from researcher.agents.prompts import prompt
from researcher.agents.tools.files import file_tools
from researcher.agents.tools.queries import query_tools
from researcher.agents.tools.tool import tool
from researcher.agents.tools.web import fetch_url, search_tool
from researcher.models.choose import is_embedded
lazy from researcher.agents.compact.middleware import Compact


def build(model: BaseChatModel, extra: Sequence[BaseTool]) -> CompiledStateGraph:
    tools = [*query_tools(), *file_tools(), tool(fetch_url), search_tool(), *extra]

    @cache
    def helper() -> Runnable:
        """The sub-agent: same tools, same limits. Few runs need one, so it is built on demand."""
        return create_agent(model, tools, system_prompt=prompt("helper"), middleware=_shared())

    def delegate(state: dict[str, Any]) -> Any:
        return helper().invoke(state)

    middleware: list[AgentMiddleware[Any, Any, Any]] = [*_shared(), Gate()]
    if is_embedded(model):
        middleware.append(Compact(extra))
    return create_deep_agent(
        model,
        tools,
        system_prompt=prompt("deep"),
        middleware=middleware,
        subagents=[{"name": HELPER, "description": "", "runnable": RunnableLambda(delegate)}],
    )


def _shared() -> list[AgentMiddleware[Any, Any, Any]]:
    planning = TodoListMiddleware(system_prompt="Plan only long work.")
    return [Sandbox(), Requests(), planning]
