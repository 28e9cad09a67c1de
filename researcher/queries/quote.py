"""Lines of a source, word for word."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import ConfigDict, Field

from researcher.queries.common import scope
from researcher.queries.finding import Finding
from researcher.queries.query import Option, Query
from researcher.sources.source import Source


class Quote(Query):
    """Print a line, or a range of lines, word for word."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind = "quote"
    brief = "Read lines by number."

    lines: Annotated[
        str,
        Field(description="181 or 181-190"),
        Option("A line number, or FROM-TO.", positional=True),
    ]

    def measure(self, sources: Sequence[Source]) -> Finding:
        source = scope.only(sources, self.kind)
        first, last = scope.read_range(self.lines, "line", source.lines, source, clip=False)
        sections = source.outline().sections
        rows = [
            {"line": line, "text": text, **scope.place(source, line, sections)}
            for line, text in enumerate(scope.read_lines(source, first, last), first)
        ]
        lines = scope.range_label("line", first, last).capitalize()
        of = f"the text extracted from {source.name}" if scope.is_extracted(source) else source.name
        shared = {key: value for key, value in rows[0].items() if rows[-1].get(key) == value}
        return self.found(rows=rows, says=f"{lines} of {of}{scope.cite(shared)}")
