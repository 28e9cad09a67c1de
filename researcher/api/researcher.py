"""`Researcher`, the one public class. The command line, the page and MCP are faces over it."""

import os
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from typing import Any

lazy from langchain_core.language_models import BaseChatModel
lazy from langchain_core.tools import BaseTool
lazy from langgraph.checkpoint.base import BaseCheckpointSaver

from researcher.agents.budget import Budget
from researcher.api.measurer import Location, Measurer
from researcher.api.streaming import awaitable, awaited, streamed
from researcher.errors import ResearcherError
from researcher.events import Event, Listener, ignore
from researcher.models.choose import ModelSettings, default_model, is_embedded, name_of
from researcher.queries import parse_query
lazy from researcher.agents.runner import Request, Runner
lazy from researcher.agents.tools.standalone import standalone_tools
lazy from researcher.answers.answer import Answer
lazy from researcher.answers.comparison import Comparison

Sources = Location | Sequence[Location]


class Researcher(Measurer):
    """Nothing is loaded, downloaded or written until it is needed. Threads may share one."""

    def __init__(
        self,
        model: str | BaseChatModel | None = None,
        *,
        workspace: str | Path | None = None,
        base_url: str | None = None,
        temperature: float | None = None,
        timeout: float = ModelSettings.timeout,
        max_output_tokens: int | None = None,
        rate: float | None = None,
        tools: Sequence[BaseTool | str | Path] = (),
        checkpointer: BaseCheckpointSaver | str | None = None,
        budget: Budget | None = None,
        allow_hosts: Sequence[str] = (),
        web: bool = False,
        on_event: Listener = ignore,
    ) -> None:
        super().__init__(workspace, on_event)
        if web and not os.environ.get("TAVILY_API_KEY"):
            raise ResearcherError("searching the web needs a key: set TAVILY_API_KEY")
        own = None if model is None or isinstance(model, str) else model
        self.model_name = name_of(own) if own is not None else str(model or default_model())
        settings = ModelSettings(
            self.model_name, base_url, temperature, timeout, max_output_tokens, rate
        )
        # The embedded model answers one request at a time.
        self.parallel = not (settings.local if own is None else is_embedded(own))
        self.checkpointer = checkpointer or os.environ.get("RESEARCHER_THREADS_DB")
        self._runner = Runner(
            self.workspace,
            settings,
            own,
            tools=tools,
            checkpointer=self.checkpointer,
            budget=budget or Budget(),
            hosts=allow_hosts,
            web=web,
        )

    def ask(
        self,
        question: str | None,
        sources: Sources = (),
        *,
        agent: str | None = None,
        thread: str | None = None,
        raw: bool = False,
        on_event: Listener | None = None,
        cancel: threading.Event | None = None,
    ) -> Answer:
        """Answer a question, or with None resume the thread's unfinished run.

        What prevents a start is raised. A run that has started returns its Answer, whatever
        stopped it: see `stopped` and `failed`.
        """
        listener = on_event or self.on_event
        request = Request(question, _listed(sources), agent, thread, listener, raw, cancel)
        return self._runner.answer(request)

    def compare(
        self,
        question: str,
        sources: Sources = (),
        *,
        threads: tuple[str, str] | None = None,
        raw: bool = False,
        on_event: Listener | None = None,
        cancel: threading.Event | None = None,
    ) -> Comparison:
        """Put one question to both agents, on the same saved copies. `threads` continues them."""
        saved, stop = self.open(*_listed(sources), raw=raw), cancel or threading.Event()

        def ask(agent: str, thread: str | None) -> Answer:
            def listener(event: Event) -> None:
                (on_event or self.on_event)(replace(event, agent=agent))

            return self.ask(
                question, saved, agent=agent, thread=thread, on_event=listener, cancel=stop
            )

        with ThreadPoolExecutor(2 if self.parallel else 1) as pool:
            try:
                pairs = zip(("deep", "plain"), threads or (None, None), strict=True)
                asking = [pool.submit(ask, *pair) for pair in pairs]
                while wait(asking, timeout=0.1).not_done:
                    pass  # in short waits, which Ctrl-C can end
                deep, plain = (future.result() for future in asking)
            except BaseException:
                stop.set()
                raise
        return Comparison(deep=deep, plain=plain)

    def classify(
        self,
        question: str,
        labels: Sequence[str],
        *sources: Location,
        thread: str | None = None,
        raw: bool = False,
        cancel: threading.Event | None = None,
        **options: Any,
    ) -> Answer:
        """Have the model label each record, and count the labels. No agent takes part."""
        query = parse_query({"kind": "classify", "question": question, "labels": labels, **options})
        asked, saved = (
            f"{question} ({' / '.join(labels)})",
            query.model_dump_json(exclude_defaults=True),
        )
        request = Request(asked, sources, "classify", thread, self.on_event, raw, cancel, saved)
        return self._runner.answer(request)

    def stream(
        self, question: str, sources: Sources = (), **options: Any
    ) -> Iterator[Event | Answer]:
        """`ask`, yielding each Event as it happens and then the Answer."""
        cancel = options.pop("cancel", None) or threading.Event()
        return streamed(
            lambda listener: self.ask(
                question, sources, on_event=listener, cancel=cancel, **options
            ),
            cancel,
        )

    def astream(
        self, question: str, sources: Sources = (), **options: Any
    ) -> AsyncIterator[Event | Answer]:
        cancel = options.pop("cancel", None) or threading.Event()
        return awaited(self.stream(question, sources, cancel=cancel, **options), cancel)

    def query_tools(self, *sources: Location) -> list[BaseTool]:
        """The queries over these documents, as LangChain tools for an agent of your own."""
        return standalone_tools(lambda: self.open(*sources))

    aask, acompare, aclassify = awaitable(ask), awaitable(compare), awaitable(classify)


def _listed(sources: Sources) -> Sequence[Location]:
    return sources if isinstance(sources, Sequence) and not isinstance(sources, str) else [sources]
