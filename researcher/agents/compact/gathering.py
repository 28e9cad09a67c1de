"""What a small model may call instead of measuring: the user's tools, the web, an address."""

import re
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage
from langchain_core.tools import BaseTool

from researcher.agents.prompts import prompt
from researcher.agents.run import Run
from researcher.agents.tools.web import search_tool
from researcher.sources.addresses import addresses_in, redact

DOCUMENTS = {"name": "read_documents", "description": "Look for the answer in the user's files."}


def before_measuring(
    run: Run, steps: list[AnyMessage], own: Sequence[BaseTool]
) -> AIMessage | None:
    """The next call, where there is no document yet or the question names a new address."""
    made = [call["name"] for step in steps for call in getattr(step, "tool_calls", ())]
    if run.thread.sources:
        return None if made else _call(run, steps, _fetch(_new_addresses(run)))
    if not made:
        return _call(run, steps, [*own, *[search_tool()] * run.web])
    found = run.thread.record.search_results[-5:] if made == ["web_search"] else []
    return _call(run, steps, _fetch([redact(address) for address in found]))


def instead_of_reading(run: Run, own: Sequence[BaseTool]) -> AIMessage | None:
    """For a question that is no measurement, one of the user's tools may serve better."""
    reply = _call(run, [], [*own, DOCUMENTS]) if own else None
    chosen = {call["name"] for call in reply.tool_calls} if reply else set()
    return reply if chosen and DOCUMENTS["name"] not in chosen else None


def _call(run: Run, steps: list[AnyMessage], tools: list[Any]) -> AIMessage | None:
    if not tools:
        return None
    messages = [SystemMessage(prompt("compact_tools")), HumanMessage(run.question), *steps[1:]]
    return run.model.bind_tools(tools, tool_choice="any").invoke(messages)


def _fetch(addresses: list[str]) -> list[dict[str, Any]]:
    url = {"type": "object", "properties": {"url": {"enum": addresses}}, "required": ["url"]}
    return [{"name": "fetch_url", "description": "Save a page.", "parameters": url}] * bool(
        addresses
    )


def _new_addresses(run: Run) -> list[str]:
    """Those named as documents, not as something to count."""
    origins = {source.ref.origin for source in run.thread.sources}
    named = (m[1] for m in re.finditer(r"(?i)\b(?:in|at|from|for|url:|see) (\S+)", run.question))
    return [address for address in addresses_in(" ".join(named)) if address not in origins]
