"""Rows that are lines of a source, and how their place is written."""

lazy from researcher.queries.finding import Finding, Row

READING = ("search", "skim", "quote")  # these only return passages; the others measure


def lists_passages(finding: Finding) -> bool:
    """Told by the query, since a table may have columns named `line` and `text` too."""
    return finding.query["kind"] in (*READING, "locate", "outline")


def place_of(row: Row, lines: str | None = None) -> str:
    """Such as "a.pdf, lines 4–9, page 2, Chapter I", as far as it is known."""
    page = row.get("page") and f"page {row['page']}"
    return ", ".join(map(str, filter(None, [row.get("source"), lines, page, row.get("section")])))


def with_context(row: Row) -> list[str]:
    return [*row.get("before", ()), row["text"], *row.get("after", ())]
