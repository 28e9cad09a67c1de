"""The model's two folders: /sources, read-only, and /notes. No other path exists for it."""

import re
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path

from researcher.agents.cards import LISTED, card, path_of
from researcher.agents.run import Run
from researcher.agents.tools.results import written
from researcher.agents.tools.tool import Tool, tool
from researcher.errors import QueryError
from researcher.queries import parse_query
from researcher.queries.finding import Finding
from researcher.queries.query import Query
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.workspace import Workspace

MOST_PATHS = 100
LONGEST_NOTE = 1_000_000  # characters


def file_tools() -> list[Tool]:
    return [tool(function) for function in (ls, glob, read_file, grep, write_file, edit_file)]


def select(sources: list[Source], path: str) -> list[Source]:
    """The sources at a path, an address, a folder or a glob. Never a note."""
    if not sources:
        raise QueryError("no document has been given or fetched")
    if _is_note(path):
        raise QueryError("a note is your own text, not a source: it cannot be measured")
    chosen = [s for s in sources if path in (s.name, path_of(s), s.ref.origin)]
    wanted = path if path.startswith(("/", "*")) else f"/sources/{path.removeprefix('sources/')}"
    chosen = chosen or [s for s in sources if _under(path_of(s), wanted)]
    if not chosen:
        known = ", ".join(path_of(source) for source in sources[:LISTED])
        raise QueryError(f"there is no source at {path}; there are: {known}")
    return chosen


def ls(run: Run, path: str = "/") -> str:
    """List /sources (read-only) and /notes."""
    return glob(run, path)


def glob(run: Run, pattern: str) -> str:
    """Find paths."""
    sources = {path_of(source): source for source in run.thread.sources}
    wanted = pattern if pattern.startswith("/") else f"*/{pattern.removeprefix('.')}"
    found = [path for path in [*sources, *_notes(run)] if path == pattern or _under(path, wanted)]
    if not found:
        raise QueryError(f"nothing is at {pattern}; the folders are /sources and /notes")
    lines = [card(sources[p]) if p in sources and len(found) <= LISTED else p for p in found]
    more = len(found) - MOST_PATHS
    return "\n".join(lines[:MOST_PATHS] + [f"{more:,} more not shown"] * (more > 0))


def read_file(run: Run, path: str, line: int = 1, limit: int = 100) -> Finding | str:
    """Read from a line on."""
    if _is_note(path):
        total = _read(run, path).removesuffix("\n").count("\n") + 1
    else:
        total = select(run.thread.sources, path)[0].lines
    last = max(line, min(line + min(limit, 2000) - 1, total))
    return _apply(run, parse_query({"kind": "quote", "lines": f"{line}-{last}"}), path)


def grep(
    run: Run, pattern: str, path: str = "", ignore_case: bool = False, context: int = 0
) -> Finding | str:
    """Show lines that match a ripgrep regex."""
    options = {"pattern": pattern, "ignore_case": ignore_case, "context": context}
    query = parse_query({"kind": "locate", "regex": True, "unit": "lines", **options})
    return _apply(run, query, path)


def write_file(run: Run, path: str, content: str) -> str:
    """Write a note."""
    file = _note(run, path)
    if len(content) > LONGEST_NOTE:
        raise QueryError(f"a note holds at most {LONGEST_NOTE:,} characters")
    if file.is_dir() or any(parent.is_file() for parent in file.parents):
        raise QueryError(f"{path} is in the way of another note or folder")
    run.thread.store.workspace.write(file, content.encode(errors="replace").decode())
    return f"Wrote /notes/{file.relative_to(run.thread.notes)}"


def edit_file(run: Run, path: str, old: str, new: str) -> str:
    """Replace text in a note."""
    text = _read(run, path)
    if not old or text.count(old) != 1:
        raise QueryError(f"`old` must occur once in {path}, and occurs {text.count(old)} times")
    return write_file(run, path, text.replace(old, new))


def _apply(run: Run, query: Query, path: str) -> Finding | str:
    """Notes are read by the same engine as sources, in a store of their own, and prove nothing."""
    if not _is_note(path):
        return query.run(select(run.thread.sources, path))
    paths = [note for note in _notes(run) if _under(note, f"/{path.lstrip('/')}")] or [path]
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Workspace(folder))
        notes = [s for p in paths for s in store.add_bytes(_read(run, p).encode(), p[1:])]
        return written(query.run(notes), numbered=False)


def _is_note(path: str) -> bool:
    return path.lstrip("/").partition("/")[0] == "notes"


def _under(path: str, wanted: str) -> bool:
    wanted = re.sub(r"(\*+/?)+\*|\*\*/?", "*", wanted)
    return fnmatchcase(path, wanted) or fnmatchcase(path, f"{wanted.rstrip('/')}/*")


def _notes(run: Run) -> list[str]:
    root = run.thread.notes
    files = (file for file in sorted(root.rglob("[!.]*")) if file.is_file() and _inside(file, root))
    return [f"/notes/{file.relative_to(root).as_posix()}" for file in files]


def _read(run: Run, path: str) -> str:
    file = _note(run, path)
    if not file.is_file():
        raise QueryError(f"there is no note {path}")
    return file.read_bytes().decode(errors="replace")


def _note(run: Run, path: str) -> Path:
    """A list of what is allowed, so that no spelling of `..` or of a dotfile gets through."""
    if not _is_note(path):
        raise QueryError(f"{path} cannot be changed: sources are read-only, and notes go in /notes")
    names = path.lstrip("/").split("/")[1:]
    plain = all(
        re.fullmatch(r"\w[\w .,()+-]*", name) and len(name.encode()) < 200 for name in names
    )
    file = run.thread.notes.joinpath(*names)
    if not (plain and 1 <= len(names) <= 8 and _inside(file, run.thread.notes)):
        raise QueryError(f"{path} is not a note's path; use one like /notes/plan.md")
    return file


def _inside(file: Path, root: Path) -> bool:
    """No step of the way is a symbolic link."""
    return file.resolve() == root.parent.resolve() / file.relative_to(root.parent)
