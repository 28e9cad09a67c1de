"""The places in its sources that a figure rests on."""

from dataclasses import dataclass

from researcher.answers.passages import lists_passages
from researcher.errors import QueryError
from researcher.queries import parse_query
from researcher.queries.count import Count
from researcher.queries.finding import Finding
from researcher.queries.text.matching import Matching, alternatives
from researcher.queries.top import Top
from researcher.sources.source import Source
from researcher.sources.store import Store
from researcher.web.evidence.places import Evidence, Passages, Scope
lazy from researcher.web.evidence.matches import Matches


@dataclass(frozen=True)
class Facet:
    """A figure of a finding that counted other places than its value did. Numbered from 1."""

    reading: int | None = None
    word: int | None = None  # a row of `top`


def facets(finding: Finding) -> list[Facet]:
    kind = finding.query["kind"]
    if finding.basis == "reported" or not finding.sources:
        return []
    if kind == "top":
        return [Facet(), *(Facet(word=n) for n in range(1, len(finding.rows) + 1))]
    readings = len(finding.other_readings) if has_matches(finding) else 0
    return [Facet(), *(Facet(reading=n) for n in range(1, readings + 1))]


def has_matches(finding: Finding) -> bool:
    return finding.query["kind"] in ("count", "locate")


def evidence_for(finding: Finding, facet: Facet, store: Store) -> Evidence:
    if facet not in facets(finding):
        raise QueryError(f"finding {finding.id} has no such figure in a source")
    sources = [source for source in map(store.open, finding.sources) if not source.problem]
    query = parse_query(finding.query)
    if isinstance(query, Matching):
        return _matches(query, finding, facet, sources)
    if isinstance(query, Top) and facet.word:
        return _word(query, finding, facet.word, sources)
    if lists_passages(finding) and finding.rows:
        return Passages(finding, sources)
    return Scope(finding, sources)


def _matches(query: Matching, finding: Finding, facet: Facet, sources: list[Source]) -> Evidence:
    if not facet.reading:
        return Matches(query, sources, query.rule(), finding.rows)
    says = finding.other_readings[facet.reading - 1].says
    fitting = {rule: how for rule, how in alternatives(query.rule()).items() if says.endswith(how)}
    return Matches(query, sources, max(fitting, key=lambda rule: len(fitting[rule])))


def _word(query: Top, finding: Finding, number: int, sources: list[Source]) -> Evidence:
    """`top` keeps no places, so its word is looked for again, which may count differently."""
    row = finding.rows[number - 1]
    count = Count(
        pattern=row["label"],
        whole_word=not query.regex,
        exact=bool(query.regex),
        ignore_case=query.ignore_case or not query.regex,
        within=query.within,
        headings=query.headings,
    )
    matches = Matches(count, sources, count.rule())
    if matches.total != row["value"]:
        how = (
            "only what its regex captures"
            if query.regex
            else "words, with “Tom’s” apart from “Tom”"
        )
        matches.note = (
            f"The ranking has {row['value']:,}: it counts {how}. This is a search for the text."
        )
    return matches
