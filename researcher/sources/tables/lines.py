"""Any text as a table of its lines."""

import csv
from functools import partial
from pathlib import Path
from unicodedata import normalize

from researcher.sources.derived import derive
from researcher.sources.source import Source
from researcher.sources.tables.table import Table

COLUMNS = {"line": "BIGINT", "text": "VARCHAR"}


def lines_of(source: Source) -> Table:
    folder = source.folder / "lines-1"
    if not folder.is_dir():
        derive(source.workspace, folder, partial(_write, source))
    return Table("", COLUMNS, source.lines, folder / "lines.csv", main=False, nulls=False)


def _write(source: Source, folder: Path) -> None:
    with (
        source.text.open(encoding="utf-8", newline="\n") as text,
        (folder / "lines.csv").open("w", encoding="utf-8", newline="") as saved,
    ):
        lines = (normalize("NFC", line.removesuffix("\n")) for line in text)  # as any table's cells
        rows = ((number, number, line) for number, line in enumerate(lines, 1))
        csv.writer(saved, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
