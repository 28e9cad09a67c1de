"""A source's sections and body, worked out when first wanted and then kept beside it."""

import json
from contextlib import suppress

from researcher.errors import QueryError, WorkspaceError
from researcher.sources.limits import OverLimit
from researcher.sources.shelf import key_of, read_json
from researcher.sources.source import Outline, Section, Source
lazy from researcher.sources.headings.find import find_outline

RULES = 1  # stays when the rules improve: saved findings replay on the outline that they saw


def outline_of(source: Source, headings: str | None = None) -> Outline:
    """`headings` is a regex for the lines that are headings, in place of the usual rules."""
    path = source.folder / f"outline-{key_of(f'{RULES} {headings or None}')[:16]}.json"
    if saved := read_json(path):
        return Outline([Section(*fields) for fields in saved["sections"]], tuple(saved["body"]))
    try:
        outline = find_outline(source, headings)
    except OverLimit as error:
        raise QueryError(f"the heading pattern fits too much of {source.name}: {error}") from None
    fields = {
        "sections": [list(vars(section).values()) for section in outline.sections],
        "body": outline.body,
    }
    with suppress(WorkspaceError):  # a read-only workspace still gives outlines
        source.workspace.write(path, json.dumps(fields))
    return outline
