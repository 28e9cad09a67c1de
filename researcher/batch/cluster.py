"""Answering cells on a Dask cluster: a document's bytes go out, and its Answer is saved here."""

from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import Any

from distributed import Client

from researcher.answers.answer import Answer
from researcher.answers.replay import seal_of
from researcher.answers.runs import new_id
from researcher.api.measurer import Measurer
from researcher.batch import worker
from researcher.batch.cells import BatchError, Cell
from researcher.events import Event
from researcher.models.choose import ModelSettings
from researcher.queries.checks.shell import path_of, readable

CONNECT_SECONDS = 10
STAY_HERE = ("workspace", "checkpointer", "tools")


class Cluster:
    def __init__(
        self,
        address: str,
        settings: dict[str, Any],
        agent: str,
        concurrency: int | None,
        measurer: Measurer,
    ) -> None:
        tools = [(Path(file).name, Path(file).read_bytes()) for file in settings.get("tools", ())]
        shared = {name: value for name, value in settings.items() if name not in STAY_HERE}
        self._job, self._measurer = worker.Job(new_id(), shared, agent, tools), measurer
        self._client, self._address = _connect(address), address
        if not self._client.nthreads():
            measurer.on_event(Event("note", f"Waiting for a worker to join {address}"))
            self._client.wait_for_workers(1)
        threads = self._client.nthreads().values()
        self.at_once = concurrency or sum(threads)
        if ModelSettings(settings["model"]).local:
            self.at_once = min(self.at_once, len(threads))

    def ask(self, cell: Cell) -> Answer:
        # The bytes travel in the task, so the scheduler can give it to another worker if one dies.
        task = (self._job, cell.question, cell.source.ref, cell.source.original.read_bytes())
        try:
            parcel = self._client.submit(worker.answer, *task, pure=False).result()
        except CancelledError:
            raise BatchError(f"lost the Dask scheduler at {self._address}") from None
        return self._unpack(parcel)

    def close(self) -> None:
        with suppress(OSError):  # the scheduler may be going
            if self._client.status == "running":
                self._client.run(worker.forget, self._job.id, on_error="ignore")
            self._client.close(CONNECT_SECONDS)

    def _unpack(self, parcel: worker.Parcel) -> Answer:
        store, answer = self._measurer.store, parcel.answer
        for ref, original in parcel.fetched.items():
            store.add_bytes(original, ref.name, ref.origin)
        for labels in parcel.labels:
            labels.save(store.workspace)
        for finding in answer.findings:
            for ref in finding.sources:
                here = path_of(store.open(ref))
                finding.check = finding.check and readable(
                    finding.check.replace(parcel.paths[ref], here)
                )
        answer.model, answer.seal = self._job.settings["model"], seal_of(answer)
        self._measurer.runs.save(answer)
        return answer


def _connect(address: str) -> Client:
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise BatchError(f"cannot reach a Dask scheduler at {address}: {error}") from None
