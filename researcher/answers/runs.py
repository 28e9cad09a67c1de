"""Saved runs: one Answer in JSON each."""

import re
import secrets
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from researcher.answers.answer import Answer
from researcher.errors import WorkspaceError
from researcher.workspace import Workspace


def new_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def read_answer(text: str | bytes, name: str) -> Answer:
    try:
        return Answer.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise WorkspaceError(f"{name} is not an answer's JSON: {where} {fault['msg']}") from None


class Runs:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    def save(self, answer: Answer) -> None:
        self.workspace.write(self._path(answer.run), answer.model_dump_json())

    def has(self, run: str) -> bool:
        return self._path(run).exists()

    def load(self, run: str) -> Answer:
        return read_answer(self._saved(run).read_bytes(), f"run {run}")

    def remove(self, run: str) -> None:
        with self.workspace.writing():
            self._saved(run).unlink()

    def list(self, most: int | None = None) -> list[Answer]:
        """Newest first."""
        paths = sorted(self.workspace.runs.glob("[!.]*.json"), reverse=True)[:most]
        answers = [self.load(path.stem) for path in paths]
        return sorted(answers, key=lambda answer: answer.created, reverse=True)

    def _saved(self, run: str) -> Path:
        if not self.has(run):
            raise WorkspaceError(f"there is no run {run} in {self.workspace.root}")
        return self._path(run)

    def _path(self, run: str) -> Path:
        if not re.fullmatch(r"[\w-]{1,64}", run):
            raise WorkspaceError(f"{run} is neither a saved run nor a file")
        return self.workspace.runs / f"{run}.json"
