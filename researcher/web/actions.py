"""What the page can ask for. Each method's arguments are the fields of a request's JSON."""

import secrets
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from researcher.answers.comparison import Comparison
from researcher.answers.replay import Verification
from researcher.api import Researcher
from researcher.errors import QueryError, SourceError, WorkspaceError
from researcher.sources.addresses import is_address, redact
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.web.evidence import Facet, evidence_for, window
from researcher.web.evidence.places import Evidence
from researcher.web.history import History
from researcher.web.jobs import Job
from researcher.web.view import view_of

Count = Annotated[int, Field(ge=0)]
Reply = dict[str, Any]

NAMES = ("about", "ask", "job", "stop", "runs", "conversation", "verify", "overview", "text")


class Actions:
    def __init__(self, researcher: Researcher) -> None:
        self.researcher = researcher
        self.history = History(researcher.runs)
        self._jobs: dict[str, Job] = {}
        # The page names an upload by a key of ours, so it has no way to name a local path.
        self._uploads: dict[str, list[Source]] = {}
        self._evidence = lru_cache(32)(self._gather)

    def about(self) -> Reply:
        return {"model": self.researcher.model_name}

    def upload(self, data: bytes, name: str) -> Reply:
        sources = self.researcher.store.add_bytes(data, name)
        if all(source.problem for source in sources):
            raise SourceError(f"cannot read {sources[0].name}: {sources[0].problem}")
        self._uploads[key := secrets.token_hex(8)] = sources
        return {"key": key, "files": len(sources), "lines": sum(s.lines for s in sources)}

    def ask(
        self,
        question: str,
        addresses: tuple[str, ...] = (),
        uploads: tuple[str, ...] = (),
        agent: Literal["deep", "plain", "both"] = "deep",
        earlier: str | None = None,
    ) -> Reply:
        """Start a run. One that follows an `earlier` run keeps its thread, and so its agents."""
        sources: list[str | Source] = [*map(_address, addresses), *self._uploaded(uploads)]
        turn = self.history.turn(earlier) if earlier else None
        job = Job(redact(question), earlier)
        watch: dict[str, Any] = {"on_event": job.hear, "cancel": job.cancel}

        def ask() -> str:
            assert not isinstance(turn, Comparison)
            named, thread = (None, turn.thread) if turn else (agent, None)
            return self.researcher.ask(question, sources, agent=named, thread=thread, **watch).run

        def compare() -> str:
            # Fetched here, where the job hears of the download and can stop it.
            store = Store(self.researcher.workspace, job.hear)
            saved = [s for at in sources for s in (store.add(at) if isinstance(at, str) else [at])]
            threads = (
                (turn.deep.thread, turn.plain.thread) if isinstance(turn, Comparison) else None
            )
            comparison = self.researcher.compare(question, saved, threads=threads, **watch)
            self.history.pair(comparison)
            return comparison.deep.run

        self._jobs[job.id] = job
        job.start(compare if (isinstance(turn, Comparison) if turn else agent == "both") else ask)
        return {"job": job.id}

    def job(self, job: str) -> Reply:
        return self._job(job).state()

    def stop(self, job: str) -> Reply:
        self._job(job).cancel.set()
        return {}

    def runs(self, most: Count = 40) -> Reply:
        return self.history.latest(most)

    def conversation(self, run: str) -> Reply:
        turns, lasts = self.history.conversation(run)
        return {"turns": [view_of(turn) for turn in turns], "continues": lasts}

    def verify(self, run: str) -> Verification:
        # Loaded here: given a string, `verify` would take a path too.
        return self.researcher.verify(self.researcher.runs.load(run))

    def overview(self, run: str, finding: int, facet: Facet) -> Reply:
        return self._evidence(run, finding, facet).overview

    def text(
        self,
        run: str,
        finding: int,
        facet: Facet,
        index: Count | None = None,
        source: Count = 0,
        line: int = 1,
        before: Count | None = None,
        after: Count | None = None,
    ) -> Reply:
        """A source around the place with this `index`, around a `line`, or beside a byte."""
        evidence = self._evidence(run, finding, facet)
        if source >= len(evidence.sources):
            raise QueryError(f"finding {finding} has no source {source + 1}")
        if index is not None:
            return window.at_index(evidence, index)
        if (offset := before if after is None else after) is not None:
            return window.beside(evidence, source, offset, later=after is not None)
        return window.at_line(evidence, source, line)

    def close(self) -> None:
        """Stop the runs under way, and give each a moment to save what it has found."""
        jobs = list(self._jobs.values())
        for job in jobs:
            job.cancel.set()
        for job in jobs:
            job.done.wait(2)

    def _job(self, job: str) -> Job:
        if job not in self._jobs:
            raise WorkspaceError("that run is no longer under way; look for it in the past runs")
        return self._jobs[job]

    def _uploaded(self, keys: tuple[str, ...]) -> list[Source]:
        if not all(key in self._uploads for key in keys):
            raise SourceError("the server was restarted since a file was added; add it again")
        return [source for key in keys for source in self._uploads[key]]

    def _gather(self, run: str, finding: int, facet: Facet) -> Evidence:
        for found in self.researcher.runs.load(run).findings:
            if found.id == finding:
                return evidence_for(found, facet, self.researcher.store)
        raise QueryError(f"run {run} has no finding {finding}")


def _address(text: str) -> str:
    if not is_address(text):
        raise SourceError(
            f"{redact(text)} is not an address: start it with https://, or drop the file"
        )
    return text
