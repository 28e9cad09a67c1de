"""The half of `Researcher` that needs no model: the queries, and `verify`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from researcher.api.streaming import awaitable
from researcher.errors import QueryError
from researcher.events import Listener, ignore
from researcher.queries import parse_query
from researcher.queries.finding import Finding, Row
from researcher.queries.query import Query
from researcher.sources.names import distinct
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.workspace import Workspace
lazy from researcher.answers.answer import Answer
lazy from researcher.answers.replay import Verification, verify
lazy from researcher.answers.runs import Runs, read_answer
lazy from researcher.queries.classify import Classify

Location = str | Path | Source  # an address, a file, a folder, `-`, or a source already saved


class Measurer:
    def __init__(self, workspace: str | Path | None = None, on_event: Listener = ignore) -> None:
        self.workspace = Workspace(workspace)
        self.store = Store(self.workspace, on_event)
        self.on_event = on_event

    @property
    def runs(self) -> Runs:
        return Runs(self.workspace)

    def open(self, *locations: Location, raw: bool = False) -> list[Source]:
        """Save documents. `raw` reads a page as its markup."""
        return distinct(
            source
            for at in dict.fromkeys(locations)
            for source in ([at] if isinstance(at, Source) else self.store.add(str(at), raw=raw))
        )

    def measure(self, query: Query, *sources: Location, raw: bool = False) -> Finding:
        """Run any query: `measure(Count(pattern="sea", unit="lines"), "book.txt")`."""
        return query.run(self.open(*sources, raw=raw))

    def count(self, pattern: str, *sources: Location, **options: Any) -> Finding:
        return self._query("count", sources, pattern=pattern, **options)

    def locate(self, pattern: str, *sources: Location, **options: Any) -> Finding:
        return self._query("locate", sources, pattern=pattern, **options)

    def size(self, *sources: Location, **options: Any) -> Finding:
        return self._query("size", sources, **options)

    def top(self, *sources: Location, **options: Any) -> Finding:
        return self._query("top", sources, **options)

    def outline(self, source: Location, **options: Any) -> Finding:
        return self._query("outline", [source], **options)

    def quote(self, source: Location, lines: int | str, **options: Any) -> Finding:
        return self._query("quote", [source], lines=str(lines), **options)

    def search(self, text: str, *sources: Location, **options: Any) -> Finding:
        return self._query("search", sources, text=text, **options)

    def skim(self, *sources: Location, **options: Any) -> Finding:
        return self._query("skim", sources, **options)

    def sql(self, statement: str, *sources: Location) -> Finding:
        return self._query("sql", sources, statement=statement)

    def calculate(self, expression: str) -> Finding:
        return self._query("calculate", [], expression=expression)

    def verify(self, answer: Answer | str | Path, *sources: Location) -> Verification:
        """Replay an Answer, a run's id or a JSON file. `sources` are documents not saved here."""
        loaded = self.load(answer)
        for raw in {ref.raw for ref in loaded.sources} if sources else ():
            self.open(*sources, raw=raw)
        return verify(loaded, self.store)

    def labels(self, answer: Answer | str | Path, finding: int | None = None) -> list[Row]:
        """The model's label for each record of a `classify` finding: by default, the last."""
        for found in reversed(self.load(answer).findings):
            if found.query["kind"] == "classify" and finding in (None, found.id):
                query = parse_query(found.query)
                assert isinstance(query, Classify)
                return query.labelled(
                    [s for s in map(self.store.open, found.sources) if not s.problem]
                )
        raise QueryError("that run has no such classify finding")

    def load(self, answer: Answer | str | Path) -> Answer:
        """A saved run by its id, or an answer's JSON by its path."""
        if not isinstance(answer, str | Path):
            return answer
        if Path(answer).exists() and not Path(answer).is_dir():
            return read_answer(Path(answer).read_bytes(), str(answer))
        return self.runs.load(str(answer))

    def _query(
        self, kind: str, sources: Sequence[Location], raw: bool = False, **fields: Any
    ) -> Finding:
        return self.measure(parse_query({"kind": kind, **fields}), *sources, raw=raw)

    ameasure, averify = awaitable(measure), awaitable(verify)
    acount, alocate, asize, atop = (
        awaitable(count),
        awaitable(locate),
        awaitable(size),
        awaitable(top),
    )
    aoutline, aquote, asearch = awaitable(outline), awaitable(quote), awaitable(search)
    askim, asql, acalculate = awaitable(skim), awaitable(sql), awaitable(calculate)
