"""The most frequent words, phrases, or values of a regex."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field
lazy import polars as pl

from researcher.errors import QueryError
from researcher.queries.checks import check
from researcher.queries.common.bounds import Bound
from researcher.queries.common.fields import Having, Headings, IgnoreCase, Within
from researcher.queries.common.scope import Stretch, describe, stretches
from researcher.queries.common.wording import amount, listed, times
from researcher.queries.finding import Finding, Reading
from researcher.queries.query import Option, Query
from researcher.queries.text.syntax import compile_regex, validate, within_a_line
from researcher.queries.text.words import stop_words
from researcher.sources.source import Source
lazy from researcher.queries.text import frequencies
lazy from researcher.queries.text.words import folded


class Top(Query):
    """List the most frequent words, runs of words, or values that a regex captures."""

    kind = "top"
    brief = "Commonest words, phrases or values of a regex's group."

    n: Annotated[int, Field(ge=1), Option("How many to list.", flags=("-n",))] = 10
    ngram: Annotated[
        int, Field(ge=1, le=20, description="words in a phrase"), Option("Words in a phrase.")
    ] = 1
    regex: Annotated[
        str | None, Option("Count a regex's matches, or its first group, in place of words.")
    ] = None
    ignore_case: IgnoreCase = False
    skip_stop_words: Annotated[bool, Option("Leave out words such as “the” and “of”.")] = False
    distinct: Annotated[
        bool,
        Field(description="just how many differ"),
        Option("Give only the number of different values."),
    ] = False
    rarest: Annotated[bool, Option("List the least frequent first.")] = False
    having: Having = None
    within: Within = None
    headings: Headings = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        scope = stretches(sources, self.within, self.headings)
        counts = self._counts(scope)
        case = "case-sensitive" if self.regex and not self.ignore_case else "any letter case"
        skipped = ""
        if self.skip_stop_words:
            counts, skipped = self._without_stop_words(counts, scope)
        often = ""
        if self.having:
            bound = Bound(self.having)
            counts = counts.filter(bound.holds(counts["value"]))
            often = f"only those seen {bound.words} {times(bound.number)}"
        terms = f"({', '.join(filter(None, [often, case, skipped, describe(scope)]))})"
        noun = "word" if self.ngram == 1 else f"{self.ngram}-word phrase"
        noun, of = ("value", f" of the regex “{self.regex}”") if self.regex else (noun, "")
        distinct = amount(counts.height, f"distinct {noun}")
        if self.distinct:
            plain_words = not (self.regex or self.skip_stop_words or often or self.ngram > 1)
            among = "" if often else f" among {counts['value'].sum():,} in all"
            return self.found(
                value=counts.height,
                says=f"{distinct}{of}{among} {terms}",
                check=check.distinct_words(scope) if plain_words else None,
            )
        if not counts.height:
            return self.found(says=f"No {noun}{of} was found {terms}")
        n = min(self.n, counts.height)
        return self.found(
            rows=_first(counts, n, self.rarest).to_dicts(),
            says=f"{_leaders(counts, noun, of, self.rarest)} {terms}",
            other_readings=[Reading(value=counts.height, says=distinct)],
            left_out=counts.height - n,
        )

    def _counts(self, scope: list[Stretch]) -> pl.DataFrame:
        if not self.regex and self.ngram == 1:
            return frequencies.of_words(scope)
        if not self.regex:
            return frequencies.of_ngrams(scope, self.ngram)
        if self.ngram > 1:
            raise QueryError("top takes a regex or an ngram, not both")
        validate(self.regex, regex=True)
        compile_regex(f"(?{'i' * self.ignore_case}:{within_a_line(self.regex)})", self.regex)
        return frequencies.of_captures(scope, self.regex, self.ignore_case)

    def _without_stop_words(
        self, counts: pl.DataFrame, scope: list[Stretch]
    ) -> tuple[pl.DataFrame, str]:
        words = frequencies.of_words(scope) if self.regex or self.ngram > 1 else counts
        language, skipped = stop_words(dict(_first(words, 1000).iter_rows()))
        label = folded(pl.col("label")) if self.regex else pl.col("label")
        if self.ngram == 1:
            return counts.remove(label.is_in(skipped)), f"without {language} stop words"
        parts = label.str.split(" ").list
        kept = counts.remove(parts.first().is_in(skipped) | parts.last().is_in(skipped))
        return kept, f"no {language} stop word at either end"


def _first(counts: pl.DataFrame, n: int, rarest: bool = False) -> pl.DataFrame:
    order = ["value", "label"]
    kept = counts.top_k(n, by=order, reverse=[rarest, True])
    return kept.sort(order, descending=[not rarest, False])


def _leaders(counts: pl.DataFrame, noun: str, of: str, rarest: bool) -> str:
    most = _first(counts, 1, rarest)["value"][0]
    noun = f"{'least' if rarest else 'most'} frequent {noun}"
    tied = counts.filter(counts["value"] == most)
    names = [f"“{label[:200]}{'…' * (len(label) > 200)}”" for label in _first(tied, 5)["label"]]
    if tied.height == 1:
        return f"The {noun}{of} is {names[0]}, {times(most)}"
    names = names if tied.height <= 5 else [*names[:4], f"{tied.height - 4:,} more"]
    return f"The {noun}s{of} are {listed(names)}, {times(most)} each"
