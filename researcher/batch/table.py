"""A batch's table, as CSV or JSON Lines."""

import hashlib
import io
import json
import os
from collections.abc import Sequence
from pathlib import Path

from researcher.api.export import write_csv
from researcher.errors import ResearcherError
from researcher.queries.finding import Row
from researcher.sources.streams import sha256_of
from researcher.workspace import Workspace

JSON_LINES = (".jsonl", ".ndjson")


def json_lines(rows: Sequence[Row]) -> str:
    # As ASCII, since some readers also end a line at U+2028.
    return "".join(f"{json.dumps(row)}\n" for row in rows)


class TableFile:
    """It replaces only a table that a batch wrote, and that nobody has changed since."""

    def __init__(self, path: Path, workspace: Workspace) -> None:
        """What would stop the table being written is raised now, before anything is paid for."""
        self.path, self._workspace = path, workspace
        self.as_json = path.suffix.lower() in JSON_LINES
        self._real = Path(os.path.realpath(path.expanduser()))
        if not self.as_json and path.suffix.lower() != ".csv":
            raise ResearcherError(f"the table's name must end in .csv or .jsonl, not {path.name}")
        if not self._real.parent.is_dir() or not os.access(self._real.parent, os.W_OK):
            raise ResearcherError(f"cannot write {path}: its folder is missing or read-only")
        self._refuse_unrelated()

    def write(self, rows: Sequence[Row]) -> None:
        text = io.StringIO()
        text.write(json_lines(rows)) if self.as_json else write_csv(rows, text)
        data = text.getvalue().encode(errors="replace")
        self._refuse_unrelated()
        self._workspace.write(self._receipt(hashlib.sha256(data).hexdigest()), "")
        draft = self._real.with_name(f".{os.urandom(4).hex()}.draft")
        try:
            draft.write_bytes(data)
            if self._real.exists():
                draft.chmod(self._real.stat().st_mode)
            draft.replace(self._real)
        except OSError as error:
            raise ResearcherError(f"cannot write {self.path}: {error.strerror}") from error
        finally:
            draft.unlink(missing_ok=True)

    def _refuse_unrelated(self) -> None:
        file = self._real
        if file.exists() and not (
            file.is_file() and (not file.stat().st_size or self._receipt(sha256_of(file)).exists())
        ):
            raise ResearcherError(
                f"{self.path} exists, and is not a table as a batch in this workspace left it; "
                "move it, or choose another name with --out"
            )

    def _receipt(self, sha256: str) -> Path:
        return self._workspace.root / "batch" / "tables" / sha256
