"""The passages that best match some words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field

from researcher.errors import QueryError
from researcher.queries.common import scope
from researcher.queries.common.fields import Within
from researcher.queries.common.wording import amount
from researcher.queries.finding import Finding, Row
from researcher.queries.query import Option, Query
from researcher.sources.source import Source
lazy from researcher.queries.reading.index import Index, idf, indexes
lazy from researcher.queries.reading.passages import Passage
lazy from researcher.queries.reading.terms import Forms, forms, is_pair, terms


class Search(Query):
    """Rank passages by how well they match some words (BM25, with stemming)."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind = "search"
    brief = "Find passages on a topic: why, who, what."

    text: Annotated[
        str, Field(max_length=10_000), Option("Words, or a whole question.", positional=True)
    ]
    n: Annotated[int, Field(ge=1, le=1000), Option("How many passages.", flags=("-n",))] = 5
    within: Within = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        stretches = scope.stretches(sources, self.within, None)
        spans = dict(stretches) if self.within else {}
        opened = indexes(sources)
        languages = {index.language for index in opened}
        weights = {language: self._weights(language, opened) for language in languages}
        hits = [
            (score, source, passage, index.language)
            for index in opened
            for score, source, passage in index.search(
                self.text, weights[index.language], spans, self.n
            )
        ]
        hits.sort(key=lambda hit: (-round(hit[0], 4), hit[1].name, hit[2].start))
        rows: list[Row] = []
        for _, source, passage, language in hits[: self.n]:
            passage = _clipped(passage, spans[source]) if spans else passage
            if coverage := _coverage(passage.text, language, weights[language]):
                row = passage.row(source, source.outline().sections, len(sources) > 1)
                rows.append(row | {"coverage": round(coverage, 2)})
        return self.found(rows=rows, says=self._says(len(rows), scope.describe(stretches)))

    def _weights(self, language: str, opened: list[Index]) -> dict[Forms, float]:
        """The IDF of each content word. One that no source has weighs most."""
        wanted = terms(self.text, language, content=True) or terms(self.text, language)
        if not wanted:
            raise QueryError(f"{self.text!r} holds no word to search for; locate finds any pattern")
        size = sum(index.size for index in opened)
        words = [forms(term, language) for term in wanted]
        holding = {word: sum(i.holding(term) for i in opened for term in word) for word in words}
        return {word: idf(min(count, size), size) for word, count in holding.items()}

    def _says(self, found: int, where: str) -> str:
        text = " ".join(self.text.split())
        if not found:
            return f"No passage holds a content word of “{text}” (stemmed, {where})"
        best = (
            "passage that best matches"
            if found == 1
            else f"{amount(found, 'passage')} that best match"
        )
        return f"The {best} “{text}” (ranked by BM25 on stemmed words, {where})"


def _coverage(text: str, language: str, weights: dict[Forms, float]) -> float:
    words = {word: weight for word, weight in weights.items() if not is_pair(word[0])} or weights
    held = set(terms(text, language))
    return sum(weight for word, weight in words.items() if held & {*word}) / sum(words.values())


def _clipped(passage: Passage, span: scope.Span) -> Passage:
    line, end = max(passage.line, span.first), min(passage.end, span.last)
    lines = passage.text.split("\n")[line - passage.line : end - passage.line + 1]
    return replace(passage, line=line, end=end, text="\n".join(lines))
