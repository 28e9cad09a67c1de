"""The BM25 index of a source's passages. It is built once, and kept beside the source."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

import tantivy
from tantivy import FieldType, Occur, Query

from researcher.errors import WorkspaceError
from researcher.events import Advance, progress
from researcher.queries.common.lines import text_of
from researcher.queries.common.scope import Span
from researcher.queries.reading.passages import Passage, passages
from researcher.queries.reading.terms import Forms, analyzer, language_of, spaced, terms
from researcher.sources.derived import derive
from researcher.sources.source import Source

_VERSION = 1  # raise it when passages or terms change
_SMALL = 2**16  # bytes
_MANY = 20  # small sources; past that, an index for each costs more than reading them all
_PHRASE = 0.2  # the worth of two words being neighbours, against their own
_NUMBERS = ("source", "start", "stop", "line", "end")

Hit = tuple[float, Source, Passage]


class Index:
    def __init__(self, sources: Sequence[Source], folder: Path | None, advance: Advance) -> None:
        self.sources, self._advance = sources, advance
        self.language = language_of(" ".join(map(_sample, sources[:10])))
        if folder and not folder.is_dir():
            derive(sources[0].workspace, folder, self._build)
        try:
            self._index = tantivy.Index.open(str(folder)) if folder else self._build(None)
            self._index.config_reader("manual")
            self._searcher = self._index.searcher()
        except ValueError as error:
            raise WorkspaceError(
                f"cannot read the search index; delete {folder}: {error}"
            ) from error
        self.size = self._searcher.num_docs

    def _build(self, folder: Path | None) -> tantivy.Index:
        schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="terms")
        for name in _NUMBERS:
            schema.add_unsigned_field(name, stored=True, fast=True)
        try:
            index = tantivy.Index(schema.build(), path=str(folder) if folder else None)
            index.register_tokenizer("terms", analyzer(self.language))
            # One thread keeps the passages in order, so that ties fall the same way every time.
            writer = index.writer(heap_size=150_000_000, num_threads=1)
            for number, source in enumerate(self.sources):
                done = 0
                for passage in passages(source, 1, source.lines):
                    writer.add_document(_document(number, passage))
                    self._advance(passage.stop - done)
                    done = passage.stop
            writer.commit()
            writer.wait_merging_threads()
        except ValueError as error:
            raise OSError(str(error)) from error
        return index

    def holding(self, term: str) -> int:
        return self._searcher.doc_freq("text", term)

    def search(
        self, text: str, weights: dict[Forms, float], spans: dict[Source, Span], most: int
    ) -> Iterator[Hit]:
        """`weights` are the words' IDF in all the sources, so scores compare across indexes."""
        query = self._matching(text, weights)
        if spans:
            inside = _any([self._inside(n, spans[s]) for n, s in enumerate(self.sources)])
            query = query.and_must_match(Query.const_score_query(inside, 0))
        for score, address in self._searcher.search(query, most, count=False).hits:
            found = self._searcher.doc(address)
            number, start, stop, line, end = (found[name][0] for name in _NUMBERS)
            source = self.sources[number]
            yield (
                score,
                source,
                Passage(start, stop, line, end, text_of(source)[start:stop].decode()),
            )

    def _matching(self, text: str, weights: dict[Forms, float]) -> Query:
        """Built from terms and never parsed, so nothing in the text is query syntax."""
        schema = self._index.schema
        boosts = {
            term: weight / idf(self.holding(term), self.size)
            for word, weight in weights.items()
            for term in word
        }
        single = {
            term: Query.boost_query(Query.term_query(schema, "text", term), boost)
            for term, boost in boosts.items()
        }
        wanted = [Query.disjunction_max_query([single[term] for term in word]) for word in weights]
        for pair in dict.fromkeys(pairwise(terms(text, self.language))):
            if all(term in boosts for term in pair):
                phrase = Query.phrase_query(schema, "text", list(pair))
                wanted.append(Query.boost_query(phrase, _PHRASE * min(boosts[t] for t in pair)))
        return _any(wanted)

    def _inside(self, number: int, span: Span) -> Query:
        between = partial(Query.range_query, self._index.schema, field_type=FieldType.Unsigned)
        return between("source", lower_bound=number, upper_bound=number).and_must_match(
            between("end", lower_bound=span.first), between("line", upper_bound=span.last)
        )


def indexes(sources: Sequence[Source]) -> list[Index]:
    small = [source for source in sources if source.size < _SMALL]
    pooled = len(small) > _MANY
    own = [source for source in sources if not pooled or source.size >= _SMALL]
    folders = {source: source.folder / f"search-{_VERSION}" for source in own}
    new = [source for source in own if not folders[source].is_dir()]
    with _indexing(new or sources) as advance:
        saved = [Index([source], folders[source], advance) for source in own]
    return [*saved, _pool(tuple(small))] if pooled else saved


@lru_cache(maxsize=1)
def _pool(sources: tuple[Source, ...]) -> Index:
    with _indexing(sources) as advance:
        return Index(sources, None, advance)


def _indexing(sources: Sequence[Source]) -> AbstractContextManager[Advance]:
    what = sources[0].name if len(sources) == 1 else f"{len(sources):,} files"
    return progress(sources[0].on_event, f"Indexing {what}", sum(s.size for s in sources))


def idf(holding: int, passages: int) -> float:
    return math.log(1 + (passages - holding + 0.5) / (holding + 0.5))


def _any(queries: list[Query]) -> Query:
    return Query.boolean_query([(Occur.Should, query) for query in queries])


def _document(number: int, passage: Passage) -> tantivy.Document:
    document = tantivy.Document(text=spaced(passage.text))
    values = (number, passage.start, passage.stop, passage.line, passage.end)
    for name, value in zip(_NUMBERS, values, strict=True):
        document.add_unsigned(name, value)
    return document


def _sample(source: Source) -> str:
    """From well inside, past a title page or a licence in another language."""
    start = source.size // 3 if source.size > _SMALL // 8 else 0
    return text_of(source)[start : start + 8000].decode(errors="ignore")
