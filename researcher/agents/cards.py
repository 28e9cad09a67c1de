"""A source in a line or two, so that a request's size does not grow with the document's."""

import re
from collections import Counter
from collections.abc import Sequence

from researcher.queries.sql import table_names
from researcher.sources.addresses import redact
from researcher.sources.logs import is_log
from researcher.sources.source import Source

LISTED = 8
COLUMNS = 60
LOG_LINE = 100  # characters
OUTLINED = 20_000_000  # bytes; a larger source is outlined only when a query needs it


def path_of(source: Source) -> str:
    return f"/sources/{source.name}"


def cards(sources: Sequence[Source]) -> str:
    if not sources:
        return "No document has been given."
    lines = [card(source) for source in sources[:LISTED]]
    if rest := sources[LISTED:]:
        kinds = ", ".join(
            f"{n:,} {kind}" for kind, n in Counter(s.kind for s in rest).most_common(6)
        )
        lines.append(f"and {len(rest):,} more ({kinds}); ls and glob list them")
    tables = list(table_names(sources).items())
    for name, table in tables[:LISTED]:
        columns = [f'"{column[:60]}" {_briefly(kind)}' for column, kind in table.columns.items()]
        more = f", and {len(columns) - COLUMNS} more" if len(columns) > COLUMNS else ""
        lines.append(f"table {name}({', '.join(columns[:COLUMNS])}{more})")
    if len(tables) > LISTED:
        lines.append(f"and {len(tables) - LISTED:,} more tables")
    return "\n".join(lines)


def card(source: Source) -> str:
    if source.problem:
        return f"{path_of(source)}: cannot be read: {source.problem}"
    facts = [source.kind, f"{source.lines:,} lines"]
    if source.pages:
        facts.append(f"{len(source.pages):,} pages")
    if not source.tables:
        facts += _layout(source)
    return f"{path_of(source)}: {', '.join([*facts, *source.gaps[:2]])}"


def _layout(source: Source) -> list[str]:
    """What columns are to a table: a book's sections, or the first line of a log."""
    if is_log(source):
        with source.text.open(encoding="utf-8") as text:
            first = redact(text.readline(4000).rstrip())[:LOG_LINE]
        return ["in SQL lines(line, text)", f"starting `{first}`"]
    sections = source.outline().sections if source.size <= OUTLINED else []
    ends = dict.fromkeys(f"“{section.label[:50]}”" for section in (*sections[:1], *sections[-1:]))
    return [f"sections {' to '.join(ends)}"] if ends else []


def _briefly(kind: str) -> str:
    """DuckDB's shorter name for a type, with no precision."""
    return re.sub(r"\(\d+,\d+\)", "", kind).replace("VARCHAR", "TEXT")
