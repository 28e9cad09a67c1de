"""A source's chapters, or its sections of another kind."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from researcher.errors import QueryError
from researcher.queries.common.fields import Headings, Within
from researcher.queries.common.scope import only, spans
from researcher.queries.common.sections import kind_named, main_sections
from researcher.queries.common.wording import amount, listed
from researcher.queries.finding import Finding, Reading
from researcher.queries.query import Option, Query
from researcher.sources.source import Section, Source


class Outline(Query):
    """List and count the chapters, or the sections of another kind."""

    kind = "outline"
    brief = "List and count chapters or sections."

    of: Annotated[
        str | None,
        Field(description="part, act, scene, all"),
        Option("The kind of section: chapter, part, book, act, scene, heading…, or all."),
    ] = None
    within: Within = None
    headings: Headings = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        source = only(sources, self.kind)
        sections = source.outline(self.headings).sections
        if not sections:
            if self.headings:
                return self.found(says=f"No line of {source.name} matches “{self.headings}”")
            return self.found(says=f"No outline was found in {source.name}")
        [span] = spans(source, self.within, self.headings)
        inside = [s for s in sections if span.first <= s.start <= span.last]
        sections = [s for s in inside if not self.within or s.label != span.label]
        if not sections:
            return self.found(says=f"No outline was found in {span.label} of {source.name}")
        chosen = self._chosen(sections, source)
        kinds, listed_kinds = (Counter(s.kind for s in some) for some in (sections, chosen))
        noun = chosen[0].kind if len(listed_kinds) == 1 else "section"
        says = f"{source.name} has {amount(len(chosen), noun)}"
        says += f" in {span.label}" if self.within else ""
        if any(count < kinds[kind] for kind, count in listed_kinds.items()):
            says += f" at level {chosen[0].level}"
        rule = f"lines that match “{self.headings}”" if self.headings else "any contents list aside"
        return self.found(
            value=len(chosen),
            rows=[_row(section) for section in chosen],
            says=f"{says} ({rule})",
            other_readings=[
                Reading(value=n, says=amount(n, kind) + " at all levels" * (kind in listed_kinds))
                for kind, n in kinds.items()
                if n > listed_kinds[kind]
            ],
        )

    def _chosen(self, sections: list[Section], source: Source) -> list[Section]:
        kind = kind_named(self.of or "")
        if chosen := [s for s in sections if kind in (kind_named(s.kind), "all")]:
            return chosen
        # `says` names their true kind, so a document's parts are not passed off as chapters.
        if kind in ("", "section", "chapter", "part"):
            return main_sections(sections)
        if kind == "heading":
            return sections
        kinds = Counter(section.kind for section in sections)
        has = listed([amount(count, name) for name, count in kinds.items()])
        raise QueryError(f"no {kind} was found in the outline of {source.name}; it has {has}")


def _row(section: Section) -> dict[str, int | str]:
    return {
        "line": section.start,
        "text": section.title,
        "label": section.label,
        "kind": section.kind,
        "level": section.level,
        "end": section.end,
    }
