"""Choosing among an outline's sections: the main ones, and the one that a person names."""

import re
import unicodedata
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

lazy from text_to_num import alpha2digit

from researcher.errors import QueryError
from researcher.queries.common.wording import listed
from researcher.sources.source import Section
lazy from researcher.sources.headings.numerals import number_of

_SHORT = {
    "ch": "chapter",
    "chap": "chapter",
    "sec": "section",
    "clause": "section",
    "vol": "volume",
    "appendice": "appendix",
}
_ANY_KIND = ("", "section", "chapter")  # these name the main sections, where none is so called
_LAST = -1


def main_sections(sections: Sequence[Section]) -> list[Section]:
    """The chapters; without any, the outermost level that is more than a lone title."""
    if chapters := [section for section in sections if section.kind == "chapter"]:
        return chapters
    sections = [section for section in sections if section.kind != "notes"] or sections
    levels = Counter(section.level for section in sections)
    several = [level for level, count in levels.items() if count > 1]
    level = min(several) if several else max(levels, default=0)
    peers = [section for section in sections if section.level == level]
    # A title and a navigation bar may both outrank the numbered sections.
    numbered = [s for s in sections if s.kind == "section" and s.number is not None]
    if all(s.number is None for s in peers) and 2 * _lines(numbered) > _lines(peers):
        return numbered
    # Five acts and a list of persons are five acts.
    for kind, count in Counter(section.kind for section in peers).most_common(1):
        if kind != "heading" and count > len(peers) / 2:
            return [section for section in peers if section.kind == kind]
    return peers


def subsections(sections: Sequence[Section], first: int, last: int) -> list[Section]:
    """Those one level inside the section with just these lines, or else inside the main ones."""
    own = [section for section in sections if (section.start, section.end) == (first, last)]
    outer = own[:1] or main_sections(sections)
    starts = [section.start for section in outer]
    found: list[Section] = []
    for section in sections:
        parent = outer[max(0, bisect_right(starts, section.start) - 1)]
        inside = parent.start <= section.start <= parent.end and section.level > parent.level
        if inside and not (found and section.start <= found[-1].end):
            found.append(section)
    return found


def _lines(sections: Sequence[Section]) -> int:
    return sum(section.end - section.start + 1 for section in sections)


def plain_title(section: Section) -> str:
    """Without Markdown's anchors."""
    return re.sub(r"<[^<>]*>", "", section.title)


def kind_named(word: str) -> str:
    """One form for "Chapters", "chapter" and "ch"."""
    word = word.strip().lower().removesuffix("s")
    return _SHORT.get(word, word)


def sections_named(name: str, sections: Sequence[Section], source: str) -> tuple[Section, Section]:
    """The first and last section of what a name means: one section twice, unless it is a range."""
    if not sections:
        raise QueryError(
            f"no outline was found in {source}, so “{name}” names nothing; "
            "give a heading regex in headings, or a range such as “lines 10-200”"
        )
    found = _find(name, sections)
    if len(found) == 1:
        return found[0], found[0]
    if not found and (ends := _range(name, sections)):
        return ends
    labels = listed([f"“{section.label}”" for section in found or main_sections(sections)], 6)
    if found:
        raise QueryError(f"“{name}” is ambiguous in {source}: it fits {labels}")
    raise QueryError(f"{source} has no section “{name}”; it has {labels}")


def _find(name: str, sections: Sequence[Section]) -> list[Section]:
    """The sections that fit best: by label, by title, by number, then by a part of the title."""
    words = _words(name)
    titles = [(s, _words(plain_title(s))) for s in sections]
    numbered = _numbered(name, sections)
    part = re.sub(r"^ (?:section|clause)(?= \d)", "", words)
    return (
        [section for section in sections if section.label == name]
        or numbered
        or [section for section in sections if _words(section.label) == words]
        or [section for section, title in titles if title == words]
        or [section for section, title in titles if _unnumbered(title, section) == words]
        or [section for section, title in titles if title.startswith(part)]
        or [section for section, title in titles if part in title and not _is_number(part.strip())]
    )


def _unnumbered(title: str, section: Section) -> str:
    """The words of "Chapter 1. Loomings" or "14.9 Cache-Control" that follow the number."""
    first, _, rest = title.removeprefix(f" {section.kind}")[1:].partition(" ")
    return f" {rest}" if first[:1].isdigit() or _is_number(first) else title


def _range(name: str, sections: Sequence[Section]) -> tuple[Section, Section] | None:
    """The ends of "chapters 1-3", "Chapter I to Chapter III", "book 2 chapters 4 to 6"."""
    ends = re.split(r"[-–—]|\s(?:to|through)\s", name, flags=re.IGNORECASE)
    if len(ends) != 2:
        return None
    start, end = (text.strip() for text in ends)
    first = _find(start, sections)
    # The end may leave out what it shares with the start.
    shared = start.split()[: -len(end.split()) or None]
    last = _numbered(" ".join([*shared, end]), sections) or _find(end, sections)
    if len(first) == len(last) == 1 and first[0].start <= last[0].start:
        return first[0], last[0]
    return None


def page_named(name: str, pages: int) -> int | None:
    """The number in "page five" or "the last page"."""
    match _path(name):
        case [("page", number)]:
            return pages if number == _LAST else number
    return None


def _numbered(name: str, sections: Sequence[Section]) -> list[Section]:
    """The sections that a path such as "book 2 chapter 4" or "chapter 4 of book 2" leads to."""
    found: list[Section] = []
    for kind, number in _path(name):
        inside = [
            section
            for section in sections
            if not found
            or (
                any(outer.start <= section.start <= outer.end for outer in found)
                and section.level > found[0].level
            )
        ]
        peers = [section for section in inside if section.kind == kind]
        if not peers and (kind in _ANY_KIND or (kind == "part" and _are_bare(inside))):
            peers = main_sections(inside)
        if number == _LAST:
            found = peers[-1:]
        elif all(section.number is None for section in peers):
            found = peers[number - 1 : number]
        else:
            found = [section for section in peers if section.number == number]
        if not found:
            break
    return found


def _are_bare(sections: Sequence[Section]) -> bool:
    """They are headed by numerals or titles alone, so a reader may as well call them parts."""
    main = main_sections(sections)
    return all(s.number is None or _is_number(_words(s.title).strip()) for s in main)


def _path(name: str) -> list[tuple[str, int]]:
    """Kinds and numbers, outermost first; nothing where the name is not such a path."""
    path = []
    text = _words(alpha2digit(name.lower(), "en", 0))
    text = re.sub(r"第(\w+)[回章]", r"chapter \1", text)
    for piece in reversed(re.split(" of | in ", text)):
        words = [word for word in piece.split() if word != "the"]
        words = ["", *words] if len(words) == 1 else words
        if len(words) % 2:
            return []
        for pair in zip(words[::2], words[1::2], strict=True):
            kind, numeral = pair if _is_number(pair[1]) else pair[::-1]
            if (number := _number(numeral)) is None:
                return []
            path.append((kind_named(kind), number))
    return path


def _is_number(word: str) -> bool:
    return _number(word) is not None


def _number(word: str) -> int | None:
    return _LAST if word in ("last", "final") else number_of(word.upper())


def _words(text: str) -> str:
    """Letters and numbers alone, with a space at each end so that `in` finds whole words."""
    words = re.findall(r"\d+(?:\.\d+)+|[^\W_]+", unicodedata.normalize("NFC", text).casefold())
    return f" {' '.join(words)} "
