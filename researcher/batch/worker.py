"""What runs on a Dask worker. It shares no disk with the caller, and uses its own keys."""

import asyncio
import threading
import time
from contextlib import nullcontext
from dataclasses import dataclass, fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from distributed import get_client, get_worker
from langchain_core.rate_limiters import BaseRateLimiter

from researcher.answers.answer import Answer
from researcher.api import Researcher
from researcher.events import ignore
from researcher.models.choose import ModelSettings, load_model
from researcher.queries.checks.shell import path_of
from researcher.queries.labelling.labels import Labels
from researcher.sources.source import SourceRef


@dataclass(frozen=True)
class Job:
    """What all the cells of a batch share."""

    id: str
    settings: dict[str, Any]
    agent: str
    tools: list[tuple[str, bytes]]  # each file's name and content


@dataclass(frozen=True)
class Parcel:
    """An Answer, and what the caller needs to verify it."""

    answer: Answer
    fetched: dict[SourceRef, bytes]  # documents that the model fetched
    labels: list[Labels]
    paths: dict[SourceRef, str]  # how `check` commands name each source here


class Desk:
    """One job's `Researcher` on this worker, in a workspace that is deleted with the desk."""

    def __init__(self, job: Job) -> None:
        self._folder = TemporaryDirectory(
            dir=get_worker().local_directory, ignore_cleanup_errors=True
        )
        root, tools = Path(self._folder.name), []
        for number, (name, content) in enumerate(job.tools):
            tools.append(root / f"{number}-{name}")
            tools[-1].write_bytes(content)
        settings: dict[str, Any] = {**job.settings, "workspace": root / "workspace", "tools": tools}
        chosen = {f.name: settings[f.name] for f in fields(ModelSettings) if f.name in settings}
        model = ModelSettings(settings["model"], **chosen)
        if model.rate and not model.local:
            settings["model"] = load_model(model, ignore)
            settings["model"].rate_limiter = SharedRate(job.id, 60 / model.rate)
        self.researcher = Researcher(**settings)
        self.turn = nullcontext() if self.researcher.parallel else threading.Lock()


_desks: dict[str, Desk] = {}
_setting_up = threading.Lock()


def answer(job: Job, question: str, ref: SourceRef, original: bytes) -> Parcel:
    with _setting_up:
        desk = _desks[job.id] = _desks.get(job.id) or Desk(job)
    store = desk.researcher.store
    store.add_bytes(original, ref.name, ref.origin)
    with desk.turn:
        given = desk.researcher.ask(question, store.open(ref), agent=job.agent)
    sources = [store.open(ref) for ref in given.refs]
    saved = [f.query["saved"] for f in given.findings if f.query["kind"] == "classify"]
    return Parcel(
        given,
        {s.ref: s.original.read_bytes() for s in sources if s.ref.sha256 != ref.sha256},
        [Labels.load(store.workspace, sha256) for sha256 in saved],
        {source.ref: path_of(source) for source in sources},
    )


def forget(job: str) -> None:
    _desks.pop(job, None)


class SharedRate(BaseRateLimiter):
    """The scheduler hands out the moments for requests, so all workers keep one pace."""

    def __init__(self, job: str, gap: float) -> None:
        self._client, self._job, self._gap = get_client(), job, gap

    def acquire(self, *, blocking: bool = True) -> bool:
        time.sleep(self._client.run_on_scheduler(_reserve, self._job, self._gap))
        return True

    async def aacquire(self, *, blocking: bool = True) -> bool:
        return await asyncio.to_thread(self.acquire)


def _reserve(job: str, gap: float, dask_scheduler: Any) -> float:
    """Seconds until the next free moment, by the scheduler's clock."""
    now, key = time.monotonic(), ["researcher", job]
    moment = max(now, dask_scheduler.get_metadata(key, now))
    dask_scheduler.set_metadata(key, moment + gap)
    return moment - now
