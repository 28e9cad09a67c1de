"""The tables in a source. They are read once, and kept beside it.

dialect -> delimited -+-> grid (header) -+
           workbook --+                  +-> draft (batches, columns) -> Table
json_stream -------------> nested -------+
"""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from researcher.sources.derived import derive
from researcher.sources.source import Source
from researcher.sources.tables.dialect import sniff
from researcher.sources.tables.json_stream import starts_as_json
from researcher.sources.tables.table import NotATable, Table
lazy from researcher.sources.tables import delimited, nested, workbook

__all__ = ["Table", "tables_of", "why_no_table"]

_HEAD = 2**17  # characters that tell a table from prose
_VERSION = 1  # raise it when the rules of reading change


def tables_of(source: Source) -> list[Table]:
    """The main table first. There is none in prose, or in a table that cannot be read."""
    return _load(source)[0]


def why_no_table(source: Source) -> str:
    problem = _load(source)[1]
    if problem:
        return f"{source.name} cannot be read as a table: {problem}"
    if not source.size:
        return f"{source.name} is empty"
    return f"{source.name} holds no table (CSV, TSV, XLSX, JSON or JSON Lines)"


def _load(source: Source) -> tuple[list[Table], str | None]:
    named = source.name.lower().removesuffix(".gz").endswith((".csv", ".tsv"))
    folder = source.folder / f"tables-{_VERSION}{'-csv' if named else ''}"
    if not folder.is_dir():
        reader = _reader(source, named)
        if reader is None:
            return [], None
        derive(source.workspace, folder, partial(_build, reader))
    saved = json.loads((folder / "tables.json").read_text(encoding="utf-8"))
    return [Table(**t | {"path": folder / t["path"]}) for t in saved["tables"]], saved["problem"]


def _reader(source: Source, named: bool) -> Callable[[Path], list[Table]] | None:
    if source.problem or source.kind not in ("text", "markdown", "xlsx"):
        return None
    if source.kind == "xlsx":
        return partial(workbook.read, source)
    with source.text.open(encoding="utf-8", newline="\n") as stream:
        head = stream.read(_HEAD)
    if starts_as_json(head):
        return partial(nested.read, source)
    if dialect := sniff(head, len(head) == _HEAD, named):
        return partial(delimited.read, source, dialect)
    return None


def _build(reader: Callable[[Path], list[Table]], folder: Path) -> None:
    try:
        tables, problem = reader(folder), None
    except NotATable as error:
        tables, problem = [], str(error)
        for unfinished in folder.iterdir():
            unfinished.unlink()
    described = [asdict(table) | {"path": table.path.name} for table in tables]
    (folder / "tables.json").write_text(json.dumps({"tables": described, "problem": problem}))
