"""Passages from all across a document, for a synopsis."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from researcher.queries.common import scope
from researcher.queries.common.fields import Within
from researcher.queries.common.wording import amount
from researcher.queries.finding import Finding
from researcher.queries.query import Option, Query
from researcher.sources.source import Source
lazy from researcher.queries.reading.passages import innermost
lazy from researcher.queries.reading.spread import size_of, spread


class Skim(Query):
    """Print passages from all across a document or a section, within a budget of characters."""

    kind = "skim"
    brief = "Read widely, for a synopsis."

    within: Within = None
    characters: Annotated[
        int, Field(ge=100, le=10_000_000), Option("How many characters to read, at most.")
    ] = 24_000

    def measure(self, sources: Sequence[Source]) -> Finding:
        stretches = [(source, span) for source in sources for span in self._spans(source)]
        chosen, complete = spread(stretches, self.characters)
        sections = {source.name: source.outline().sections for source in sources}
        rows = [p.row(source, sections[source.name], len(sources) > 1) for source, p in chosen]
        where = scope.describe(stretches)
        if complete:
            says = f"All of the text, in {amount(len(rows), 'passage')} ({where})"
            return self.found(rows=rows, says=says)
        reach = ""
        if len(sources) > 1:
            reach = f" from {len({row['source'] for row in rows}):,} of {len(sources):,} files"
        elif len(parts := {section.label for section in innermost(*stretches[0])}) > 1:
            read = parts & {row.get("section") for row in rows}
            reach = f" from {len(read):,} of {len(parts):,} sections"
        share = _share(sum(p.stop - p.start for _, p in chosen), stretches)
        says = f"{amount(len(rows), 'passage')}{reach}: {share} of the text, spread across it"
        return self.found(rows=rows, says=f"{says} ({where})")

    def _spans(self, source: Source) -> list[scope.Span]:
        wrapped = not self.within and source.outline().body != (1, source.lines)
        return scope.spans(source, "body" if wrapped else self.within)


def _share(read: int, stretches: Sequence[scope.Stretch]) -> str:
    share = read / max(1, sum(size_of(*stretch) for stretch in stretches))
    return "under 0.1%" if share < 0.001 else f"{share:.1%}"
