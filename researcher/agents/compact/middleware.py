"""Stands in for the deep agent's model call, and asks the small model in its own terms."""

import re
import uuid
from collections.abc import Sequence
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage, ToolCall
from langchain_core.tools import BaseTool

from researcher.agents.compact import prose
from researcher.agents.compact.planning import Plan, plan
from researcher.agents.history import split
from researcher.agents.middleware import Handler
from researcher.agents.prompts import prompt
from researcher.agents.run import Run, current_run
from researcher.queries.finding import Finding
from researcher.sources.addresses import addresses_in, redact


class Compact(AgentMiddleware):
    def __init__(self, outside: Sequence[BaseTool]) -> None:
        self.outside = list(outside)

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> ModelResponse | AIMessage:
        run, messages = current_run(), request.state["messages"]
        steps = split(messages)[1]
        planned = [step for step in steps if "plan" in step.response_metadata]
        if planned:
            return _conclude(
                run, steps, Plan(**planned[-1].response_metadata["plan"]), len(planned)
            )
        if reply := self._gather(run, request, handler, steps):
            return reply
        return _calling(plan(run, _earlier(messages)))

    def _gather(
        self, run: Run, request: ModelRequest, handler: Handler, steps: list[AnyMessage]
    ) -> ModelResponse | AIMessage | None:
        """Before there is a document to measure: the user's tools, the web, an address."""
        made = [call["name"] for step in steps for call in getattr(step, "tool_calls", ())]
        if reported := [finding for finding in run.findings if finding.basis == "reported"]:
            return AIMessage("\n".join(f"[{finding.id}]" for finding in reported))
        if run.thread.sources:
            origins = {source.ref.origin for source in run.thread.sources}
            new = [url for url in addresses_in(run.question) if url not in origins]
            wanted = new and not re.search(
                r"(?i)contain|mention|appear|occur", run.question.partition(new[0])[0][-20:]
            )
            tools = [_fetch(new)] if wanted and not made else []
        elif made[-1:] == ["web_search"]:
            found = [redact(url) for url in run.thread.record.search_results[-5:]]
            tools = [_fetch(found)] if found and getattr(steps[-1], "status", "") != "error" else []
        else:
            searching = [t for t in request.tools if getattr(t, "name", "") == "web_search"]
            tools = [] if made else [*self.outside, *searching]
        if tools:
            system = SystemMessage(prompt("compact_tools"))
            messages = [HumanMessage(run.question), *steps[1:]]
            return handler(
                request.override(
                    tools=tools, tool_choice="any", system_message=system, messages=messages
                )
            )
        if run.thread.sources:
            return None
        why = (
            run.errors[-1] if run.errors else "no document was given; name one with --file or --url"
        )
        return AIMessage(f"null: the answer — {why}")


def _fetch(addresses: list[str]) -> dict[str, Any]:
    url = {"properties": {"url": {"enum": addresses}}, "required": ["url"], "type": "object"}
    return {"name": "fetch_url", "description": "Save a page.", "parameters": url}


def _earlier(messages: Sequence[AnyMessage]) -> Plan | None:
    """The plan of the last question that had one."""
    plans = [m.response_metadata["plan"] for m in messages if "plan" in m.response_metadata]
    return Plan(**plans[-1]) if plans else None


def _calling(made: Plan) -> AIMessage:
    calls = [
        ToolCall(name=name, args=arguments, id=uuid.uuid4().hex[:12])
        for name, arguments in made.uses
    ]
    nulls = "" if calls else "\n".join(made.nulls)
    return AIMessage(nulls, tool_calls=calls, response_metadata={"plan": made.model_dump()})


def _conclude(run: Run, steps: list[AnyMessage], made: Plan, rounds: int) -> AIMessage:
    """The draft of the answer, once the calls have run."""
    at = max(at for at, step in enumerate(steps) if "plan" in step.response_metadata)
    results = [step for step in steps[at:] if step.type == "tool"]
    found = [
        run.thread.findings[r.artifact["finding"] - 1] if r.artifact else None for r in results
    ]
    if rounds == 1 and any(_other_case(finding) for finding in found if finding):
        again = plan(run, made, retry=True)
        if again.uses != made.uses:
            return _calling(again)
    lines = []
    for result, finding, shown in zip(results, found, made.shown, strict=False):
        if finding is None:
            lines.append(f"null: {result.name} — {result.text.removeprefix('Error: ')}")
        elif finding.query["kind"] in ("search", "skim") and steps[-1].type == "tool":
            lines.append(
                (prose.extract if result.name == "search" else prose.synopsis)(run, finding)
            )
        elif finding.query["kind"] in ("search", "skim"):
            lines.append(f"[{finding.id}.1]")  # its words failed the gate, so the passage speaks
        elif finding.empty and finding.query.get("pattern") in made.doubtful:
            lines.append(f"null: {run.question} — no measurement fits the question")
        elif shown:
            lines.append(f"[{finding.id}]")
    return AIMessage("\n".join([*lines, *made.nulls]))


def _other_case(finding: Finding) -> bool:
    """Nothing was found, and something would be in another letter case."""
    readings = finding.other_readings
    return finding.empty and any("case" in reading.says and reading.value for reading in readings)
