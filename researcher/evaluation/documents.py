"""A copy of each document, checked against its hash before any model is asked."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from researcher.evaluation.suite import Document, SuiteError
from researcher.events import Listener
from researcher.sources.fetch import fetch
from researcher.sources.streams import sha256_of
from researcher.workspace import Workspace


def find_copies(
    documents: Mapping[str, Document],
    beside: Path,
    corpus: Sequence[Path],
    workspace: Workspace,
    on_event: Listener,
) -> dict[str, Path]:
    """A file for each document: the one at its path, else one of the corpus, else a download."""
    by_hash = _index(corpus)
    copies = {}
    for name, document in documents.items():
        path = beside / Path(document.path).expanduser() if document.path else None
        if path and path.is_file():
            _check(name, document, str(path), sha256_of(path))
            copies[name] = path
        elif document.sha256 in by_hash:
            copies[name] = by_hash[document.sha256]
        elif document.url:
            copies[name] = _download(name, document, workspace, on_event)
        else:
            raise SuiteError(f"document {name}: there is no file {path}")
    return copies


def _index(corpus: Sequence[Path]) -> dict[str, Path]:
    for folder in corpus:
        if not folder.is_dir():
            raise SuiteError(f"the corpus {folder} is not a folder")
    files = (path for folder in corpus for path in sorted(folder.rglob("*")) if path.is_file())
    return {sha256_of(path): path for path in files}


def _download(name: str, document: Document, workspace: Workspace, on_event: Listener) -> Path:
    """Kept under its own name, so that every question, agent and later run gets the same bytes."""
    folder = workspace.root / "evals" / "documents" / document.sha256
    for kept in folder.glob("*"):
        if sha256_of(kept) == document.sha256:
            return kept
    with workspace.scratch() as scratch:
        draft = scratch / "original"
        got = fetch(str(document.url), draft, typed=True, version="", on_event=on_event)
        assert got is not None  # no version was offered for the server to confirm
        _check(name, document, "its address", got.sha256)
        folder.mkdir(parents=True, exist_ok=True)
        return draft.replace(folder / (Path(got.name).name.strip(".") or "document"))


def _check(name: str, document: Document, where: str, found: str) -> None:
    if found != document.sha256:
        raise SuiteError(
            f"document {name}: {where} gives SHA-256 {found}, and the suite's answers are for "
            f"{document.sha256}"
        )
