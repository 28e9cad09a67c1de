"""Runs a statement in a process of its own, the one sure way to bound its time and memory."""

import json
import os
import subprocess
import sys
from typing import Any

from researcher.errors import QueryError

SECONDS = 60
MEMORY = 2**30  # for the engine's operators; the whole process may take twice as much
ROWS = 10_000
RESULT_CHARACTERS = 2**24
STATEMENT_CHARACTERS = 100_000

OUT_OF_MEMORY = "the statement needs more memory than its limit; filter or aggregate sooner"


def run(job: dict[str, Any]) -> dict[str, Any]:
    """See `engine.execute` for the job and its result."""
    # With -P, a duckdb.py in the user's folder is not imported.
    command = [sys.executable, "-P", "-m", f"{__name__}.engine"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    request = json.dumps(job | {"seconds": SECONDS, "memory": MEMORY}).encode()
    try:
        done = subprocess.run(
            command, input=request, capture_output=True, timeout=SECONDS, env=environment
        )
    except subprocess.TimeoutExpired:
        raise QueryError(f"the statement ran past the limit of {SECONDS} seconds") from None
    if done.returncode:
        last = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise QueryError(f"the SQL engine stopped: {last or OUT_OF_MEMORY}")
    return json.loads(done.stdout)
