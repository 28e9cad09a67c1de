"""Stands in for the deep agent's model call, and asks the small model in its own terms."""

import re
import uuid
from collections.abc import Sequence

from langchain.agents.middleware import AgentMiddleware, ModelRequest
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessage, AnyMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool

from researcher.agents.compact import comparing, gathering, prose, review
from researcher.agents.compact.plan import UNMEASURED, Plan
from researcher.agents.compact.planning import plan
from researcher.agents.history import split
from researcher.agents.middleware import Handler
from researcher.agents.run import Run, current_run
from researcher.errors import ModelError, QueryError, ResearcherError
from researcher.models.calling import unexpected
from researcher.queries.finding import Finding

LONGEST_QUESTION = 2000  # characters
SHOWN_ROWS = 12


class Compact(AgentMiddleware):
    def __init__(self, own_tools: Sequence[BaseTool]) -> None:
        self.own_tools = own_tools

    def wrap_model_call(self, request: ModelRequest, handler: Handler) -> AIMessage:
        try:
            return self._reply(current_run(), request.state["messages"])
        except QueryError as error:  # a look at the documents, on the way to a plan
            return _null(_cause(str(error)))
        except ResearcherError, ContextOverflowError:
            raise
        except Exception as error:  # no server is at fault, and a second try would fail alike
            raise ModelError(unexpected(error)) from error

    def _reply(self, run: Run, messages: Sequence[AnyMessage]) -> AIMessage:
        steps = split(messages)[1]
        if len(run.question) > LONGEST_QUESTION:
            return _null(f"the embedded model takes up to {LONGEST_QUESTION:,} characters")
        if _plans(steps):
            return _conclude(run, steps)
        if reported := [finding for finding in run.findings if finding.basis == "reported"]:
            return AIMessage("\n".join(f"[{finding.id}]" for finding in reported))
        if reply := gathering.before_measuring(run, steps, self.own_tools):
            return reply
        if run.errors or not run.thread.sources:
            return _null(run.errors[-1] if run.errors else "no document was given")
        made = plan(run, _plans(messages))
        reading = all(name == "search" for name, _ in made.uses)
        return (reading and gathering.instead_of_reading(run, self.own_tools)) or _calling(
            run, made
        )


def _null(reason: str) -> AIMessage:
    return AIMessage(f"null: the answer — {reason}")


def _cause(error: str) -> str:
    """Without the list of what there is instead, whose figures the gate would blank."""
    return re.split(r"\. The table|; it has ", error.removeprefix("Error: "))[0]


def _plans(messages: Sequence[AnyMessage]) -> list[Plan]:
    return [Plan(**m.response_metadata["plan"]) for m in messages if "plan" in m.response_metadata]


def _calling(run: Run, made: Plan) -> AIMessage:
    calls = [ToolCall(name=name, args=given, id=uuid.uuid4().hex) for name, given in made.uses]
    run.meter.called(calls)
    draft = "" if calls else "\n".join(made.nulls)
    return AIMessage(draft, tool_calls=calls, response_metadata={"plan": made.model_dump()})


def _conclude(run: Run, steps: list[AnyMessage]) -> AIMessage:
    """The draft of the answer, once the calls have run."""
    *earlier, made = _plans(steps)
    last = max(at for at, step in enumerate(steps) if "plan" in step.response_metadata)
    results = [step for step in steps[last:] if isinstance(step, ToolMessage)]
    found = [run.finding_of(result) for result in results]
    if not earlier and any(finding and _in_another_case(finding, made) for finding in found):
        again = plan(run, [made], other_case=True)
        if len(again.uses) < len(made.uses):
            made.doubt("something that was not found is there in another letter case")
        elif again.uses != made.uses:
            return _calling(run, again)
    rivals = comparing.rivals_among(found, made)
    outcomes = sorted(  # the winner first, and any sum last
        zip(results, found, strict=True), key=lambda pair: [*rivals, pair[1]].index(pair[1])
    )
    repairing = steps[-1].type != "tool"
    lines = [
        _line(run, finding, made, repairing)
        if finding
        else f"null: {result.name} — {_cause(result.text)}"
        for result, finding in outcomes
    ]
    lines[:0] = comparing.winner(run, rivals, made)
    given = any(not line.startswith("null:") for line in lines)
    if made.in_log and any(map(_finds_nothing, filter(None, found))):
        made.doubt("no line meets the conditions that the embedded model set")
    settled = given and not (made.doubts or made.nulls)
    if settled and review.disagrees(run, made, list(filter(None, found))):
        made.doubt("on review, the embedded model thought not")
    return AIMessage("\n".join([*lines, *made.nulls, *made.doubts * given]))


def _line(run: Run, finding: Finding, made: Plan, repairing: bool) -> str:
    if write := {"search": prose.extract, "skim": prose.synopsis}.get(finding.query["kind"]):
        # Asked again, it would say the same, so after an objection the passage speaks for itself.
        return f"[{finding.id}]" if repairing else write(run, finding)
    missed = (
        finding.query["kind"] == "top" or finding.query.get("pattern") in made.misread_if_absent
    )
    if finding.empty and missed:
        return _null(UNMEASURED).text
    if made.on_table and 1 < len(finding.rows) <= SHOWN_ROWS:
        return "".join(f"[{finding.id}.{row}]" for row in range(1, len(finding.rows) + 1))
    if made.shows_line and finding.query["kind"] == "locate" and len(finding.rows) == 1:
        return f"[{finding.id}]\n[{finding.id}.1]"
    ends = [made]
    if made.both_ends and not made.rank and "by" in finding.query:
        ends = [made.model_copy(update={"rank": 1, "order": order}) for order in (-1, 1)]
    cited = (f"[{finding.id}.{row}]" for end in ends if (row := _singled_out(finding, end)))
    return "".join(cited) or f"[{finding.id}]"


def _singled_out(finding: Finding, made: Plan) -> int:
    row = made.rank and made.ranked_row(finding)
    tied = row and sum(r["value"] == finding.rows[row - 1]["value"] for r in finding.rows) > 1
    return 0 if tied and made.rank == 1 else row  # the finding's own sentence names a tie for first


def _finds_nothing(finding: Finding) -> bool:
    """Under more conditions than one, of which any may be the model's own."""
    if finding.query["kind"] == "sql":
        return not any(finding.rows[0].values())
    narrowed = finding.query.get("also") or finding.query.get("pattern", "").startswith("^")
    return finding.empty and bool(narrowed)


def _in_another_case(finding: Finding, made: Plan) -> bool:
    """Nothing was found, and something would be in another letter case."""
    readings = finding.other_readings if finding.query.get("pattern") in made.careless else []
    return finding.empty and any("case" in reading.says and reading.value for reading in readings)
