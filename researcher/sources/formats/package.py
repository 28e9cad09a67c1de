"""EPUB, DOCX and XLSX are zips of XML parts."""

import posixpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from researcher.sources import limits
from researcher.sources.archives import open_zip
from researcher.sources.streams import chunks_of

MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".emf", ".mp3", ".mp4", ".bin")


def open_package(path: Path) -> ZipFile:
    package = open_zip(path)
    parts = (part for part in package.infolist() if not part.filename.lower().endswith(MEDIA))
    limits.check_size(sum(part.file_size for part in parts), limits.MARKUP_BYTES, "unpacked, it")
    return package


def parse(package: ZipFile, name: str, target: object = None) -> Any:
    """A small part as a tree, or any part as events sent to `target`."""
    if target is None:
        limits.check_size(package.getinfo(name).file_size, limits.INDEX_BYTES, name)
    parser = etree.XMLParser(target=target, resolve_entities=False, recover=target is None)
    with package.open(name) as stream:
        for chunk in chunks_of(stream):
            parser.feed(chunk)
    return parser.close()


def beside(part: str, link: str) -> str:
    """The name of the part that a link in another part leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), unquote(link))).lstrip("/")
