"""A workbook as text: a row to a line with tabs between its cells, and a section for each sheet."""

import re
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import IO

from python_calamine import CalamineWorkbook, CellError

from researcher.sources import limits
from researcher.sources.formats.package import open_package
from researcher.sources.reading import Mark, Reading
from researcher.sources.streams import chunks_of, write_chunks


def read(content: Path, target: Path) -> Reading:
    with open_package(content) as package:
        for name in package.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+", name):
                with package.open(name) as sheet:
                    limits.check_count(_span(sheet), limits.CELLS, "cells in one sheet")
    reading = Reading("xlsx")
    with content.open("rb") as stream:
        workbook = CalamineWorkbook.from_filelike(stream)
        write_chunks(_lines(workbook, reading.marks), target, "its text")
    return reading


def _span(sheet: IO[bytes]) -> int:
    """The reader sets memory aside for every cell up to the farthest one, filled or not."""
    width = height = 0
    for chunk in chunks_of(sheet):
        cells = re.findall(rb"""\sr=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>""", chunk)
        for letters in {column for column, _ in cells}:
            width = max(width, sum((c - 64) * 26**i for i, c in enumerate(reversed(letters))))
        height = max(height, max((int(row) for _, row in cells), default=0))
    return width * height


def _lines(workbook: CalamineWorkbook, marks: list[Mark]) -> Iterator[bytes]:
    line = 1
    for name in workbook.sheet_names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        if not sheet.height:
            continue
        marks.append(Mark(line, name, 1, "sheet"))
        for row in sheet.iter_rows(preserve_errors=True):
            line += 1
            yield "\t".join(map(_shown, row)).rstrip("\t").encode() + b"\n"


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"  # the digits that a spreadsheet shows
    if isinstance(cell, datetime) and cell.time() == time():
        return str(cell.date())
    return re.sub(r"[\t\r\n]+", " ", cell.value if isinstance(cell, CellError) else str(cell))
