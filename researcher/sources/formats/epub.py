"""An EPUB, in the reading order of its spine."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from researcher.sources.formats import text
from researcher.sources.formats.html import Page
from researcher.sources.formats.package import beside, open_package, parse
from researcher.sources.formats.writer import writing
from researcher.sources.reading import Mark, Reading, Unreadable
from researcher.sources.streams import chunks_of, read_chunks, write_chunks


def read(content: Path, target: Path) -> Reading:
    reading = Reading("epub")
    places: dict[str, int] = {}
    with open_package(content) as book, writing(target) as writer:
        index = parse(book, "META-INF/container.xml").find(".//{*}rootfile").get("full-path")
        package = parse(book, index)
        items = {item.get("id"): item for item in package.iter("{*}item")}
        spine = [items[entry.get("idref")] for entry in package.iter("{*}itemref")]
        present, locked = set(book.namelist()), _locked(book)
        for part in dict.fromkeys(beside(index, item.get("href")) for item in spine):
            if part in locked:
                raise Unreadable("it is encrypted (DRM)")
            page, places[part] = Page(writer, titled=False), writer.next_line
            if part in present and (markup := _as_utf8(book, part, target)):
                page.parse(read_chunks(markup))
                markup.unlink()
            else:
                reading.gaps.append(f"its part {part} is missing, or is not text")
            places |= {f"{part}#{anchor}": line for anchor, line in page.anchors.items()}
        if not writer.size:
            raise Unreadable("it holds no text, only images")
        listed = [
            Mark(min(places[link], writer.line), " ".join(title.split()), level)
            for link, title, level in _contents(book, index, list(items.values()))
            if link in places
        ]
    # Some books style plain paragraphs as headings, and name them only in their contents.
    reading.marks = sorted(listed) if len(listed) > 2 * len(writer.marks) else writer.marks
    return reading


def _as_utf8(book: ZipFile, part: str, target: Path) -> Path | None:
    packed, markup = target.with_name("part"), target.with_name("markup")
    with book.open(part) as stream:
        write_chunks(chunks_of(stream), packed)
    problem = text.read(packed, markup).problem
    packed.unlink()
    return None if problem else markup


def _locked(book: ZipFile) -> set[str]:
    if "META-INF/encryption.xml" not in book.namelist():
        return set()
    references = parse(book, "META-INF/encryption.xml").iter("{*}CipherReference")
    return {beside("", reference.get("URI")) for reference in references}


def _contents(book: ZipFile, index: str, items: list[Any]) -> Iterator[tuple[str, str, int]]:
    """Each entry's link, title and level, from EPUB 3's `nav` or EPUB 2's NCX."""
    navs = [item for item in items if "nav" in item.get("properties", "").split()]
    ncxs = [item for item in items if "dtbncx" in item.get("media-type", "")]
    parts = [beside(index, item.get("href")) for item in navs + ncxs]
    part = next((part for part in parts if part in book.namelist()), None)
    if part is None or (tree := parse(book, part)) is None:
        return
    for link in tree.iterfind(".//{*}navPoint/{*}content[@src]"):
        title = link.getparent().findtext("{*}navLabel/{*}text", "")
        yield beside(part, link.get("src")), title, len(list(link.iterancestors("{*}navPoint")))
    for nav in tree.findall(".//{*}nav")[:1]:
        for link in nav.iterfind(".//{*}a[@href]"):
            level = len(list(link.iterancestors("{*}li")))
            yield beside(part, link.get("href")), "".join(link.itertext()), level
