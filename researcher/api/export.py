"""Rows as CSV that a spreadsheet opens safely."""

import csv
import json
import re
from collections.abc import Sequence
from typing import Any, TextIO


def write_csv(rows: Sequence[dict[str, Any]], file: TextIO) -> None:
    names = list(dict.fromkeys(name for row in rows for name in row))
    lines: list[list[Any]] = [names, *([row.get(name) for name in names] for row in rows)]
    csv.writer(file, lineterminator="\n").writerows(map(as_text, line) for line in lines)


def as_text(cell: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running a document's text as a formula."""
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False)
    formula = isinstance(cell, str) and re.match(r"\s*[=+@-](?!\d+(\.\d+)?\Z)|[\t\r]", cell)
    return f"'{cell}" if formula else cell
