"""Where a thread's messages and unfinished steps are kept."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
lazy from langgraph.checkpoint.sqlite import SqliteSaver

from researcher.errors import WorkspaceError
from researcher.sources.addresses import redact


@contextmanager
def checkpoints(
    choice: BaseCheckpointSaver | str | None, folder: Path
) -> Iterator[BaseCheckpointSaver]:
    """The caller's own checkpointer, PostgreSQL by its address, or the thread's SQLite file."""
    if isinstance(choice, BaseCheckpointSaver):
        yield choice
    else:
        with _postgres(choice) if choice else _sqlite(folder / "checkpoints.sqlite") as saver:
            yield saver


@contextmanager
def _sqlite(path: Path) -> Iterator[BaseCheckpointSaver]:
    try:
        with closing(sqlite3.connect(path, check_same_thread=False)) as connection:
            connection.execute("PRAGMA synchronous=NORMAL")  # with WAL, a crash corrupts nothing
            yield SqliteSaver(connection)
    except sqlite3.Error as error:
        raise WorkspaceError(
            f"cannot use {path}: {error}; free some space, or choose another --workspace"
        ) from error


@contextmanager
def _postgres(address: str) -> Iterator[BaseCheckpointSaver]:
    if not address.startswith(("postgresql://", "postgres://")):
        raise WorkspaceError("--threads-db takes an address that starts with postgresql://")
    try:
        import psycopg
        from langgraph.checkpoint.postgres import PostgresSaver
    except ImportError:
        raise WorkspaceError("--threads-db needs an extra: pip install '.[postgres]'") from None
    try:
        with PostgresSaver.from_conn_string(address) as saver:
            _set_up(saver)
            yield saver
    except psycopg.Error as error:
        cause = redact(str(error).replace(address, "the address")).strip().partition("\n")[0]
        raise WorkspaceError(f"cannot use the database {redact(address)}: {cause}") from None


def _set_up(saver: Any) -> None:
    """One process at a time. Polling, since a blocked statement would stall `CREATE INDEX`."""
    lock = "hashtext('researcher set-up')"
    while not saver.conn.execute(f"SELECT pg_try_advisory_lock({lock}) AS ours").fetchone()["ours"]:
        time.sleep(0.05)
    saver.setup()
    saver.conn.execute(f"SELECT pg_advisory_unlock({lock})")
