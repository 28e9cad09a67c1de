"""Driving any agent's graph to an Answer, however the run ends."""

import re
import threading
from concurrent.futures import Future
from contextvars import copy_context
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AnyMessage, HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph

from researcher.agents.checkpoints import checkpoints
from researcher.agents.history import QUESTION
from researcher.agents.run import Run
from researcher.agents.tools.reading import listing
from researcher.answers.answer import Answer, Status
from researcher.answers.gate import Verdict, cited, settle, status_of, unchecked
from researcher.answers.replay import seal_of, with_operands
from researcher.answers.runs import Runs
from researcher.errors import Interrupted, ResearcherError, Stopped
from researcher.models.calling import explain, unexpected

INTERRUPTED = "interrupted"


def conduct(
    graph: CompiledStateGraph,
    run: Run,
    model: str,
    checkpointer: Any,
    cancel: threading.Event | None,
) -> Answer:
    """The Answer is saved first. Only Ctrl-C is raised again, and it carries the Answer."""
    ending: BaseException | None = None
    reply = None
    try:
        reply = _await(_start(graph, run, checkpointer), run, cancel or threading.Event())
    except (Exception, KeyboardInterrupt) as error:
        ending = error
    run.meter.halted = "the run has ended"
    answer = _answer(run, model, reply, ending)
    Runs(run.thread.store.workspace).save(answer)
    if ending is None:
        run.thread.record.pending = None
        run.thread.save()
    if isinstance(ending, KeyboardInterrupt):
        raise Interrupted(answer) from None
    return answer


def _start(graph: CompiledStateGraph, run: Run, checkpointer: Any) -> Future[AnyMessage]:
    """On a thread of its own, so that neither Ctrl-C nor the time budget waits for a model."""
    result: Future[AnyMessage] = Future()

    def work() -> None:
        try:
            with checkpoints(checkpointer, run.thread.folder) as saver:
                reply = _invoke(graph.copy({"checkpointer": saver}), run)
            result.set_result(reply)
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=copy_context().run, args=(work,), daemon=True).start()
    return result


def _invoke(graph: CompiledStateGraph[Any, Any], run: Run) -> AnyMessage:
    config: RunnableConfig = {
        "configurable": {"thread_id": run.thread.record.id},
        "callbacks": [run.meter],
        "recursion_limit": 1_000_000,  # the budget is the limit
        "max_concurrency": 32,
    }
    # Our agents are told of the documents at each call; a peer's graph must hear it here.
    preface = listing(run) if run.thread.record.agent.endswith(".py") else ""
    question = HumanMessage(f"{preface}\n\n{run.question}".strip(), id=QUESTION + run.start.run)
    begun = run.resumed and any(
        message.id == question.id for message in graph.get_state(config).values.get("messages", ())
    )
    start = None if begun else {"messages": [question]}
    return graph.invoke(start, config, context=run, durability="sync")["messages"][-1]


def _await(result: Future[AnyMessage], run: Run, cancel: threading.Event) -> AnyMessage:
    done = threading.Event()
    result.add_done_callback(lambda _: done.set())
    while not done.wait(0.05):
        if cancel.is_set():
            raise Stopped(INTERRUPTED)
        run.meter.check()
    return result.result()


def _answer(run: Run, model: str, reply: AnyMessage | None, ending: BaseException | None) -> Answer:
    known = run.thread.findings
    stopped, failed = _reason(ending, run) if ending else (None, False)
    status: Status | None = None
    if reply is None:
        verdict = _so_far(run, str(stopped))
    elif "verdict" in reply.response_metadata:
        verdict = Verdict(**reply.response_metadata["verdict"])
    else:
        verdict, status = unchecked(reply.text), "unchecked"
    answer = Answer(
        run=run.start.run,
        thread=run.thread.record.id,
        agent=Path(run.thread.record.agent).stem,
        model=model,
        question=run.question,
        status=status or status_of(verdict.parts, known),
        text=verdict.text,
        parts=verdict.parts,
        findings=with_operands([*cited(verdict.parts, known), *run.findings], known),
        errors=run.errors,
        usage=run.meter.total(model),
        sources=[source.ref for source in run.thread.sources],
        steps=run.meter.steps,
        stopped=stopped,
        failed=failed,
        created=datetime.now(UTC).isoformat(),
    )
    answer.seal = seal_of(answer)
    return answer


def _so_far(run: Run, stopped: str) -> Verdict:
    """The text gives only the reason's first clause: the gate would blank the figures after it."""
    found = [f"[{finding.id}]" for finding in run.findings if finding.value is not None]
    cause = re.split(r"[:;] | \(|\n", stopped)[0]
    rest = f"null: {'the rest' if found else 'the answer'} — stopped early: {cause}"
    verdict = settle("\n".join([*found, rest]), run.thread.findings, run.question)
    verdict.parts[-1].reason = stopped
    return verdict


def _reason(ending: BaseException, run: Run) -> tuple[str, bool]:
    """Why the run ended early, and whether that is a failure."""
    if isinstance(ending, KeyboardInterrupt):
        return INTERRUPTED, False
    if isinstance(ending, ResearcherError):
        return str(ending), not isinstance(ending, Stopped)
    if isinstance(ending, ContextOverflowError):
        return explain(ending), False
    return unexpected(ending), True
