"""What stands around the deep agent's model and tools."""

from collections.abc import Callable
from typing import Any

from langchain.agents.middleware import (
    AgentMiddleware,
    ModelRequest,
    ModelResponse,
    ToolCallRequest,
    hook_config,
)
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph.types import Command

from researcher.agents.cards import cards
from researcher.agents.conclusion import concluded
from researcher.agents.history import in_view, shortened, split
from researcher.agents.prompts import prompt
from researcher.agents.run import current_run
from researcher.agents.tools.stock import BRIEF
from researcher.agents.tools.tool import Tool
from researcher.answers.gate import settle
from researcher.events import Event
from researcher.models.calling import patiently

HELPER = "general-purpose"  # under this name, ours replaces the stock sub-agent
REPAIRS = 2

Handler = Callable[[ModelRequest], ModelResponse]


class Sandbox(AgentMiddleware):
    """Runs tool calls. It takes the stock file middleware's name, and so its place and tools."""

    @property
    def name(self) -> str:
        return "FilesystemMiddleware"

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolMessage | Command]
    ) -> ToolMessage | Command:
        run, call = current_run(), request.tool_call
        if call["name"] == "task":
            arguments = {**call["args"], "subagent_type": HELPER}
            request = request.override(tool_call={**call, "args": arguments})
        with run.turn_of(str(call["id"])):
            result = handler(request)
        if getattr(result, "status", None) == "error" and not isinstance(request.tool, Tool):
            run.note_error(call["name"], " ".join(str(result.content).split())[:300])  # type: ignore[union-attr]
        return result


class Requests(AgentMiddleware):
    """Shapes and retries model calls. It replaces the stock summariser, which costs calls."""

    @property
    def name(self) -> str:
        return "SummarizationMiddleware"

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> AIMessage:
        run = current_run()
        preface = f"{cards(run.thread.sources)}\nNext finding: [{run.start.first_finding}]"
        messages = in_view(request.messages, preface, run.context_window)
        tools = [
            BRIEF.get(getattr(tool, "name", ""), tool)
            for tool in request.tools
            if not isinstance(tool, Tool) or (tool.offered(run) and tool.listed(run))
        ]

        def call(messages: list[AnyMessage]) -> AIMessage:
            shaped = request.override(messages=messages, tools=tools)
            return patiently(lambda: handler(shaped).result[0], run.meter.wait)  # type: ignore[arg-type,return-value]

        try:
            reply = call(messages)
        except ContextOverflowError:
            run.on_event(Event("note", "The context overflowed; asking again with less"))
            reply = call(shortened(in_view(request.messages, preface, window=1)))
        run.line_up([str(call["id"]) for call in reply.tool_calls if call["name"] != "task"])
        return reply


class Gate(AgentMiddleware):
    """Ends a run on findings that say it all, and holds any answer to its findings."""

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> ModelResponse | AIMessage:
        draft = concluded(split(request.state["messages"])[1], current_run())
        return AIMessage(draft) if draft else handler(request)

    @hook_config(can_jump_to=["model"])
    def after_model(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        run, steps = current_run(), split(state["messages"])[1]
        reply = steps[-1]
        if not isinstance(reply, AIMessage) or reply.tool_calls:
            return None
        verdict = settle(reply.text, run.thread.findings, run.question)
        repairs = sum(isinstance(message, HumanMessage) for message in steps[1:])
        if verdict.objections and repairs < REPAIRS:
            run.on_event(Event("note", "The answer failed the gate, and goes back for repair"))
            objections = "\n".join(f"- {objection}" for objection in verdict.objections[:10])
            repair = HumanMessage(prompt("repair", objections=objections))
            return {"messages": [repair], "jump_to": "model"}
        metadata = {
            **reply.response_metadata,
            "verdict": verdict.model_dump(exclude={"objections"}),
        }
        return {"messages": [reply.model_copy(update={"response_metadata": metadata})]}
