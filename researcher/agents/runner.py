"""Starts runs: holds the model and the compiled graphs that they share."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

lazy from langchain_core.language_models import BaseChatModel
lazy from langchain_core.tools import BaseTool
lazy from langgraph.graph.state import CompiledStateGraph

from researcher.agents.budget import Budget
from researcher.agents.scripts import load_script
from researcher.agents.thread import Pending, Thread
from researcher.answers.answer import Answer
from researcher.answers.runs import new_id
from researcher.errors import ResearcherError, WorkspaceError
from researcher.events import Listener
from researcher.models.choose import ModelSettings, load_model
from researcher.sources.addresses import addresses_in, redact
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.workspace import Workspace
lazy from researcher.agents import deep, labelling, plain
lazy from researcher.agents.conduct import conduct
lazy from researcher.agents.meter import Meter
lazy from researcher.agents.run import Run
lazy from researcher.agents.tools.outside import outside_tools
lazy from researcher.agents.tools.reading import page_tool

AGENTS = ("deep", "plain")
LONGEST_QUESTION = 20_000  # characters


@dataclass(frozen=True)
class Request:
    question: str | None  # None resumes the thread's unfinished run
    sources: Sequence[str | Path | Source]
    agent: str | None  # None keeps the thread's
    thread: str | None
    on_event: Listener
    raw: bool = False
    cancel: threading.Event | None = None
    query: str | None = None  # in JSON, for `classify` with no agent


class Runner:
    def __init__(
        self,
        workspace: Workspace,
        settings: ModelSettings,
        model: BaseChatModel | None,
        *,
        tools: Sequence[BaseTool | str | Path],
        checkpointer: Any,
        budget: Budget,
        hosts: Sequence[str],
        web: bool,
    ) -> None:
        self.workspace, self.settings, self._model = workspace, settings, model
        self.tools, self.checkpointer, self.budget = tools, checkpointer, budget
        self.hosts, self.web = hosts, web
        self._graphs: dict[str, CompiledStateGraph] = {}
        self._building = threading.RLock()

    def answer(self, request: Request) -> Answer:
        _check(request.question)
        store = Store(self.workspace, request.on_event)
        with Thread(store, request.thread or new_id()).held() as thread:
            record = thread.record
            typed = [str(s) for s in request.sources if isinstance(s, str) and "://" in s]
            in_question = addresses_in(request.question or "")
            # Beside a named document, an address in the question may be only a pattern to count.
            named = request.sources or (() if record.entries else in_question)
            resumed = self._unfinished(thread, request)
            thread.attach(named, request.raw, refresh=not resumed)
            agent = request.agent or (record.agent if resumed or record.agent in AGENTS else "deep")
            graph = self.graph(agent, request.on_event)
            start = resumed or Pending(
                run=new_id(),
                question=redact(str(request.question)),
                first_finding=len(thread.findings) + 1,
                query=request.query and redact(request.query),
            )
            thread.begin(start, agent)

            run = Run(
                start,
                thread,
                self.model(request.on_event),
                Meter(self.budget, request.on_event),
                request.on_event,
                typed=[*typed, *in_question],
                hosts=self.hosts,
                web=self.web,
                resumed=bool(resumed),
            )
            return conduct(graph, run, self.settings.name, self.checkpointer, request.cancel)

    def model(self, on_event: Listener) -> BaseChatModel:
        with self._building:
            if self._model is None:
                self._model = load_model(self.settings, on_event)
            return self._model

    def graph(self, agent: str, on_event: Listener) -> CompiledStateGraph:
        """`deep`, `plain`, or a Python file whose `build(model, fetch)` returns a graph."""
        if agent not in (*AGENTS, "classify") and not agent.endswith(".py"):
            raise ResearcherError(f"there is no agent named {agent}; choose deep or plain")
        with self._building:
            if agent not in self._graphs:
                self._graphs[agent] = build_graph(agent, self.model(on_event), self.tools)
            return self._graphs[agent]

    def _unfinished(self, thread: Thread, request: Request) -> Pending | None:
        pending = thread.record.pending
        if request.question is None and pending is None:
            raise WorkspaceError(f"thread {thread.record.id} has no unfinished run to resume")
        return pending if request.question is None else None


def build_graph(
    agent: str, model: BaseChatModel, tools: Sequence[BaseTool | str | Path] = ()
) -> CompiledStateGraph:
    if agent == "classify":
        return labelling.build()
    if agent in AGENTS:
        return (deep if agent == "deep" else plain).build(model, outside_tools(tools))
    return load_script(agent).build(model, page_tool())


def _check(question: str | None) -> None:
    if question is not None and not question.strip():
        raise ResearcherError("the question is empty")
    if len(question or "") > LONGEST_QUESTION:
        raise ResearcherError(
            f"the question is over {LONGEST_QUESTION:,} characters; give long text as a source"
        )
