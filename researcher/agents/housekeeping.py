"""Finding and removing what a workspace holds, without breaking what is left."""

import shutil
from typing import Any

from researcher.agents.thread import Thread, ThreadRecord, folder_of, list_threads
from researcher.answers.runs import Runs
from researcher.errors import WorkspaceError
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.workspace import Workspace
lazy from researcher.agents.checkpoints import checkpoints


def find_source(store: Store, name: str) -> Source:
    """By its name, its origin, or the start of its hash."""
    found = {
        source.ref.sha256: source
        for source in store.list()
        if name in (source.name, source.ref.origin)
        or (len(name) >= 4 and source.ref.sha256.startswith(name))
    }
    if len(found) != 1:
        fit = ", ".join(sha256[:12] for sha256 in list(found)[:8])
        raise WorkspaceError(f"{name} could be {fit}" if found else f"there is no source {name}")
    return found.popitem()[1]


def runs_needing(workspace: Workspace, sha256: str) -> list[str]:
    return [
        answer.run
        for answer in Runs(workspace).list()
        if any(ref.sha256 == sha256 for ref in answer.refs)
    ]


def find_thread(workspace: Workspace, thread: str | None = None) -> ThreadRecord:
    """The latest, where none is named."""
    found = [record for record in list_threads(workspace) if thread in (None, record.id)]
    if not found:
        raise WorkspaceError(f"there is no thread {thread or 'to continue'} in {workspace.root}")
    return found[0]


def remove_thread(store: Store, thread: str, checkpointer: Any) -> None:
    """Its messages, findings and notes. Its runs and sources stay, and still verify."""
    find_thread(store.workspace, thread)
    folder = folder_of(store.workspace, thread)
    with Thread(store, thread).held():
        if checkpointer:
            with checkpoints(checkpointer, folder) as saver:
                saver.delete_thread(thread)
        with store.workspace.writing():
            shutil.rmtree(folder)
