"""A document, saved once and never changed."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pydantic import BaseModel

from researcher.events import Listener, ignore
lazy from researcher.sources.outline import outline_of
lazy from researcher.sources.tables import Table, tables_of
lazy from researcher.workspace import Workspace


class SourceRef(BaseModel, frozen=True):
    """How a finding or a thread names a source."""

    name: str
    origin: str
    sha256: str
    saved: str = ""  # when these bytes first came from this origin, ISO 8601
    raw: bool = False  # read as markup, not as readable text
    stale: bool = False  # the server could not be reached, so this is the saved copy


@dataclass(frozen=True)
class Section:
    """A heading and the lines under it, sub-sections included."""

    label: str  # unique in its source: "Book Two, Chapter IV"
    title: str  # as the document prints it
    kind: str  # chapter, part, book, act, scene, letter, sheet, heading…
    number: int | None
    level: int  # 1 is outermost
    start: int
    end: int


@dataclass(frozen=True)
class Outline:
    sections: list[Section]  # in reading order; empty where none was found
    body: tuple[int, int]  # first and last line, without Gutenberg's header and licence


@dataclass(frozen=True)
class Source:
    ref: SourceRef
    workspace: Workspace = field(repr=False, compare=False)
    folder: Path  # also the place for what is derived from it, such as a search index
    kind: str  # text, markdown, html, pdf, epub, docx, xlsx, or what could not be read
    size: int  # bytes of text
    lines: int
    pages: tuple[int, ...] = ()  # the first line of each page
    problem: str | None = None  # why there is no text at all; never to be counted as zero
    gaps: tuple[str, ...] = ()  # parts that could not be read: "pages 3–4 have no text layer"
    local: str | None = None  # the user's own path, where that file is byte for byte the text
    # Hears how the first reading of its outline, tables or search index gets on.
    on_event: Listener = field(default=ignore, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.ref.name

    @property
    def original(self) -> Path:
        """The bytes as they came."""
        return self.folder / "original"

    @property
    def text(self) -> Path:
        """UTF-8 with LF line ends and no BOM. Every query reads this file."""
        return self.folder / "text.txt"

    def outline(self, headings: str | None = None) -> Outline:
        """The format's own outline, the one found in the text, or one from a heading regex."""
        return outline_of(self, headings)

    @cached_property
    def tables(self) -> list[Table]:
        """The tables that the source holds; none for prose."""
        return tables_of(self)
