"""A workbook's tables, one a sheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

lazy from python_calamine import CalamineError, CalamineWorkbook

from researcher.sources.source import Source
from researcher.sources.tables import grid
from researcher.sources.tables.draft import Draft
from researcher.sources.tables.table import NotATable, Record, Table


def read(source: Source, folder: Path) -> list[Table]:
    drafts = []
    try:
        with source.original.open("rb") as stream, CalamineWorkbook.from_filelike(stream) as book:
            for number, name in enumerate(book.sheet_names, 1):
                draft = Draft(folder / f"{number}.csv", name, "row")
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                grid.fill(draft, _rows(sheet, draft))
                if draft.names:
                    drafts.append(draft)
    except CalamineError as error:
        raise NotATable(f"the workbook is damaged: {error}") from error
    # A sheet of notes beside the data leaves no doubt about which is "the table".
    data = [d for d in drafts if d.records and sum(map(bool, d.names)) != 1] or drafts
    drafts.sort(key=lambda draft: draft not in data)
    return [draft.finish(source.on_event, main=data == [draft]) for draft in drafts]


def _rows(sheet: Any, draft: Draft) -> Iterator[Record]:
    if sheet.start is None:
        return
    for place, values in enumerate(sheet.iter_rows(preserve_errors=True), 1):
        cells = []
        for at, value in enumerate(values):
            if isinstance(value, float):
                # A spreadsheet shows 15 digits; the rest is the noise of binary fractions.
                cells.append(f"{value:.0f}" if value.is_integer() else f"{value:.15g}")
                if "." in cells[-1]:
                    draft.native.add(at)
            else:
                cells.append(str(getattr(value, "value", value)).strip())
        yield place, cells
