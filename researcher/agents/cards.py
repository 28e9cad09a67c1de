"""A source in a line or two, so that a request's size does not grow with the document's."""

from collections import Counter
from collections.abc import Sequence

from researcher.queries.sql import table_names
from researcher.sources.source import Source

LISTED = 8
COLUMNS = 60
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
        columns = [f'"{column[:60]}" {kind}' for column, kind in table.columns.items()]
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
    if source.size <= OUTLINED and (sections := source.outline().sections):
        facts.append(f"sections “{sections[0].label[:50]}” to “{sections[-1].label[:50]}”")
    return f"{path_of(source)}: {', '.join([*facts, *source.gaps[:2]])}"
