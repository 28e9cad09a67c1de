"""Ending a run on the findings that the model marked `final`, with no further model call."""

from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage

from researcher.agents.run import Run
from researcher.agents.tools.queries import NEED_WORDING
from researcher.answers.gate import NULL
from researcher.answers.replay import with_operands


def concluded(steps: list[AnyMessage], run: Run) -> str | None:
    """The draft of the answer, or None where the model must see its results first."""
    if steps[-1].type != "tool":
        return None
    results = {step.tool_call_id: step for step in steps if isinstance(step, ToolMessage)}
    found = {call: run.finding_of(result) for call, result in results.items()}
    replies = [step for step in steps if isinstance(step, AIMessage)]
    marked = (call for reply in replies for call in reply.tool_calls if _is_final(call))
    final = [finding for call in marked if (finding := found.get(str(call["id"])))]
    used = with_operands(final, run.findings)
    last = [found.get(str(c["id"])) for c in replies[-1].tool_calls if c["name"] != "write_todos"]
    if not last or any(finding not in used for finding in last):
        return None
    # Only the model knows whether an empty result was an answer, or a miss that it has mended.
    if any(finding.empty for finding in used) or any(_misnumbered(r, results) for r in replies):
        return None
    declined = filter(NULL.fullmatch, replies[-1].text.split("\n"))
    return "\n".join([*(f"[{finding.id}]" for finding in final), *declined])


def _is_final(call: ToolCall) -> bool:
    return call["args"].get("final") is True and call["name"] not in NEED_WORDING


def _misnumbered(reply: AIMessage, results: dict[str, ToolMessage]) -> bool:
    """A failed call takes no number, so a calculation after it may have had other operands."""
    failed = False
    for call in reply.tool_calls:
        result = results.get(str(call["id"]))
        if result is None or result.status == "error":
            failed = True
        elif failed and call["name"] == "calculate" and _is_final(call):
            return True
    return False
