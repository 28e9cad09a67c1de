"""One SELECT over the sources' tables."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from researcher.errors import QueryError
from researcher.queries.common.digits import written
from researcher.queries.common.scope import only
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Finding, Row
from researcher.queries.query import Option, Query
from researcher.sources.source import Source
lazy from researcher.queries import sandbox
lazy from researcher.sources.tables import Table, why_no_table
lazy from researcher.sources.tables.lines import lines_of
lazy from researcher.sources.tables.table import unique

# Names that DuckDB reads only in quotes, and that a file or a sheet may well have.
_RESERVED = re.compile(
    "all|analy[sz]e|array|at|by|case|cast|check|columns?|default|desc|end|from|full|group|in|"
    "left|limit|map|on|order|pivot|primary|references|right|select|show|table|to|union|window|t"
)
_LINES = re.compile(r'(?i)\b(?:FROM|JOIN|DESCRIBE)\s+"?lines\b')


class Sql(Query):
    """Run one read-only DuckDB SELECT on CSV, TSV, XLSX or JSON. A lone table is named t.

    Any one text is also the table lines(line, text).
    """

    kind = "sql"
    brief = "One DuckDB SELECT: counts, sums and filters of records."

    statement: Annotated[str, Option('Such as "SELECT count(*) FROM t".', positional=True)]

    def measure(self, sources: Sequence[Source]) -> Finding:
        named = {name: (source, table) for name, source, table in _named(sources)}
        missing = [why_no_table(source) for source in sources if not source.tables]
        if "lines" not in named and _LINES.search(self.statement):
            source = only(sources, "the table lines")
            named["lines"], missing = (source, lines_of(source)), []
        if not named:
            raise QueryError(f"{listed(missing, 3)}; its text is the table lines(line, text)")
        if lone := _lone(sources):
            named["t"] = lone
        result = self._execute({name: table for name, (_, table) in named.items()})
        read = {name: named[name] for name in result["tables"]}
        notes = list(_notes(read, result["columns"]))
        if "error" in result:
            tables = {name: table for name, (_, table) in read.items()} or table_names(sources)
            raise QueryError(". ".join([result["error"].rstrip(".!"), *notes, _schema(tables)]))
        if re.search(r"(?:=|<>)\s*''(?!')", self.statement):
            notes.append("an empty cell is NULL, and never equals '': test it with IS NULL")
        rows, left_out = result["rows"], result["left_out"]
        cells = [cell for row in rows for cell in row.values()] if len(rows) == 1 else []
        lone_cell = len(cells) == 1 and not isinstance(cells[0], list | dict)
        where = listed(list(dict.fromkeys(origin(*pair) for pair in read.values())), 3)
        return self.found(
            value=cells[0] if lone_cell else None,
            rows=rows,
            left_out=left_out,
            says=f"{_result(rows, left_out)}, from {where} by {self._one_line()}",
            notes=notes + missing[:3],
        )

    def _execute(self, tables: dict[str, Table]) -> dict[str, Any]:
        if len(self.statement) > sandbox.STATEMENT_CHARACTERS:
            raise QueryError(
                f"the statement is over the limit of {sandbox.STATEMENT_CHARACTERS:,} characters"
            )
        if re.search(r"[\ud800-\udfff]", self.statement):
            raise QueryError("the statement is not valid text; is the terminal set to UTF-8?")
        statement = unicodedata.normalize("NFC", self.statement)
        mentioned = set(re.findall(r"\w+", statement.lower()))
        described = {
            name: vars(table) | {"path": str(table.path)}
            for name, table in tables.items()
            if name in mentioned
        }
        return sandbox.run({"statement": statement, "tables": described})

    def _one_line(self) -> str:
        text = self.statement.strip().rstrip(";")
        return text if "--" in text else re.sub(r"\s*\n\s*", " ", text)


def table_names(sources: Sequence[Source]) -> dict[str, Table]:
    """Each table under the name that a statement calls it by."""
    _, lone = _lone(sources) or (None, None)
    return {"t" if table is lone else name: table for name, _, table in _named(sources)}


def _lone(sources: Sequence[Source]) -> tuple[Source, Table] | None:
    """The table that is `t`: the main one, where a single source has tables."""
    holders = [source for source in sources if source.tables]
    if len(holders) == 1 and holders[0].tables[0].main:
        return holders[0], holders[0].tables[0]
    return None


def _named(sources: Sequence[Source]) -> Iterator[tuple[str, Source, Table]]:
    """Tables are named after their file, or their sheet or list, or both where both are needed."""
    holders = [source for source in sources if source.tables]
    taken: set[str] = set()
    for source in holders:
        file = re.sub(r"(?i)(\.[a-z]+)?(\.gz)?$", "", source.name, count=1)
        for table in source.tables:
            parts = [table.name or file]
            if len(holders) > 1:
                parts = [file] if table.main else [file, table.name]
            name = "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", " ".join(parts))))
            name = name.lower()
            if not name[:1].isalpha() or _RESERVED.fullmatch(name):
                name = f"t_{name}"
            yield unique(name, taken), source, table


def origin(source: Source, table: Table) -> str:
    return (
        f"“{table.name}” in {source.name}" if len(source.tables) > 1 and table.name else source.name
    )


def _notes(read: dict[str, tuple[Source, Table]], used: list[str]) -> Iterator[str]:
    """What the reader of this result should know of its tables, and of the columns in it."""
    for source, table in read.values():
        yield from (f"{origin(source, table)}: {note}" for note in table.notes)
        for column, remark in table.remarks.items():
            if column.lower() in used or "*" in used:
                yield f'Column "{column}": {remark}'


def _schema(tables: dict[str, Table]) -> str:
    described = []
    for name, table in list(tables.items())[:8]:
        columns = [f'"{column}" {kind.partition("(")[0]}' for column, kind in table.columns.items()]
        described.append(f"{name}({listed(columns, 60)})")
    more = f" and {len(tables) - 8:,} more" if len(tables) > 8 else ""
    return f"The {'table is' if len(tables) == 1 else 'tables are'} {', '.join(described)}{more}"


def _result(rows: list[Row], left_out: int) -> str:
    if len(rows) != 1 or left_out or len(rows[0]) > 8:
        shown = f" (the first {len(rows):,} are listed)" if left_out else ""
        total = amount(len(rows) + left_out, "row") + shown
        # The first row of a ranking is mostly the answer itself.
        first = len(rows) > 1 and len(rows[0]) <= 3
        return f"{total}, starting with {_result(rows[:1], 0)}" if first else total
    if len(rows[0]) == 1:
        return _cell(*next(iter(rows[0].items())))
    return ", ".join(f"{name} = {_cell(name, cell)}" for name, cell in rows[0].items())


def _cell(column: str, cell: Any) -> str:
    if cell is None or isinstance(cell, bool):
        return "NULL (no value)" if cell is None else str(cell).lower()
    if isinstance(cell, int | float):
        named = re.search(r"(?i)year|(?<![a-z])(id|zip|code)(?![a-z])", column)
        return str(cell) if named and not re.match(r"count|sum", column) else written(cell)
    text = " ".join(str(cell).split())
    return f"“{text}”" if len(text) <= 200 else f"“{text[:200]}…”"
