"""What every query has. The tool, the command, the MCP tool and the replay derive from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from researcher.errors import QueryError, SourceError
from researcher.queries.finding import Finding
from researcher.sources.source import Source


@dataclass(frozen=True)
class Option:
    """A field on the command line, given in its `Annotated`.

    `help` is for people. The field's `description` is for models, who pay for it in every
    request, so a field whose name says enough has none.
    """

    help: str
    flags: tuple[str, ...] = ()  # `--field-name` where empty
    shortcuts: tuple[str, ...] = ()  # values that are flags too: `--lines` for `--unit lines`
    positional: bool = False


class Query(BaseModel):
    """A request for one measurement. The docstring is the command's help."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    kind: ClassVar[str]
    brief: ClassVar[str]  # the tool's description, for models
    reads_sources: ClassVar[bool] = True

    def measure(self, sources: Sequence[Source]) -> Finding:
        """Measure sources that all have text."""
        raise NotImplementedError

    def run(self, sources: Sequence[Source]) -> Finding:
        """Measure what can be read, and name what cannot."""
        readable = [source for source in sources if not source.problem]
        unread = [f"{s.name} could not be read: {s.problem}" for s in sources if s.problem]
        if self.reads_sources and not sources:
            raise QueryError(f"{self.kind} needs a source, and none was given")
        if self.reads_sources and not readable:
            raise SourceError("; ".join(_first(unread)))
        finding = self.measure(readable)
        gaps = [f"{source.name}: {gap}" for source in readable for gap in source.gaps]
        finding.sources = [source.ref for source in sources]
        stale = [
            f"{source.name} could not be reached; this is the copy saved on {source.ref.saved[:10]}"
            for source in readable
            if source.ref.stale
        ]
        finding.notes += _first(unread + gaps + stale)
        return finding

    def found(self, **result: Any) -> Finding:
        """A finding of this query."""
        query = {"kind": self.kind, **self.model_dump(mode="json", exclude_defaults=True)}
        return Finding(query=query, **result)


def _first(notes: list[str], most: int = 10) -> list[str]:
    more = len(notes) - most
    return notes if more <= 0 else [*notes[:most], f"{more:,} more could not be read in full"]
