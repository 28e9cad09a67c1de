"""The plain agent: the textbook loop. It reads whole documents, and counts by eye."""

from collections.abc import Sequence
from typing import Annotated, Any

from deepagents.graph import DeepAgentState
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import SystemMessage
from langchain_core.tools import BaseTool
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode

from researcher.agents.history import in_view
from researcher.agents.prompts import prompt
from researcher.agents.run import current_run
from researcher.agents.tools.queries import query_tools
from researcher.agents.tools.reading import fetch_tool, listing, with_texts
from researcher.agents.tools.web import search_tool
from researcher.models.calling import patiently


class State(DeepAgentState):
    """`messages` is the deep agent's channel, so that either agent can continue a thread."""

    model_calls: Annotated[int, lambda so_far, more: so_far + more]


def build(model: BaseChatModel, extra: Sequence[BaseTool]) -> CompiledStateGraph:
    tools = [fetch_tool(), *query_tools(["calculate"], checked=False), search_tool(), *extra]

    def call_model(state: State) -> dict[str, Any]:
        run = current_run()
        view = in_view(state["messages"], listing(run), run.context_window)
        messages = [SystemMessage(prompt("plain")), *with_texts(view, run)]
        bound = model.bind_tools([tool for tool in tools if run.web or tool.name != "web_search"])
        reply = patiently(lambda: bound.invoke(messages), run.meter.wait)
        return {"messages": [reply], "model_calls": 1}

    def next_step(state: State) -> str:
        return "tools" if getattr(state["messages"][-1], "tool_calls", None) else END

    graph = StateGraph(State)
    graph.add_node("model", call_model)
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model")
    graph.add_conditional_edges("model", next_step, ["tools", END])
    graph.add_edge("tools", "model")
    return graph.compile(name="plain")
