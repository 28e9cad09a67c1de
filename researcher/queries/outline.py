"""A source's chapters, or its sections of another kind."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from researcher.errors import QueryError
from researcher.queries.fields import Headings
from researcher.queries.finding import Finding, Reading
from researcher.queries.query import Option, Query
from researcher.queries.scope import only
from researcher.queries.sections import kind_named, main_sections
from researcher.queries.wording import amount, listed
from researcher.sources.source import Section, Source


class Outline(Query):
    """List and count the chapters, or the sections of another kind."""

    kind = "outline"
    brief = "List and count chapters or other sections."

    of: Annotated[
        str | None,
        Field(description="part, act, scene, heading…"),
        Option("The kind of section: chapter, part, book, act, scene, heading…, or all."),
    ] = None
    headings: Headings = None

    def measure(self, sources: Sequence[Source]) -> Finding:
        source = only(sources, self.kind)
        sections = source.outline(self.headings).sections
        if not sections:
            if self.headings:
                return self.found(says=f"No line of {source.name} matches “{self.headings}”")
            return self.found(says=f"No outline was found in {source.name}")
        chosen = self._chosen(sections, source)
        kinds = Counter(section.kind for section in sections)
        noun = chosen[0].kind if len({section.kind for section in chosen}) == 1 else "section"
        says = f"{source.name} has {amount(len(chosen), noun)}"
        if len(chosen) < kinds.get(chosen[0].kind, 0) or noun == "section" != chosen[0].kind:
            says += f" at level {chosen[0].level}" if len(chosen) < len(sections) else ""
        rule = f"lines that match “{self.headings}”" if self.headings else "any contents list aside"
        return self.found(
            value=len(chosen),
            rows=[_row(section) for section in chosen],
            says=f"{says} ({rule})",
            other_readings=[
                Reading(value=n, says=amount(n, kind) + (" at all levels" if kind == noun else ""))
                for kind, n in kinds.items()
                if (kind, n) != (noun, len(chosen))
            ],
        )

    def _chosen(self, sections: list[Section], source: Source) -> list[Section]:
        kind = kind_named(self.of or "")
        if chosen := [section for section in sections if kind in (section.kind, "all")]:
            return chosen
        # `says` names their true kind, so a document's parts are not passed off as chapters.
        if kind in ("", "section", "chapter"):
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
