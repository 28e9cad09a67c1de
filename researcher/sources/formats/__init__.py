"""One reader for each format. The content decides which, never a name or a header."""

import re
from importlib import import_module
from pathlib import Path

from researcher.sources.archives import compression_of, open_zip
from researcher.sources.formats import markdown, sniffing, text
from researcher.sources.reading import Reading, Unreadable, explaining
from researcher.sources.streams import head_of
lazy from researcher.sources.formats import html

MAGIC = {
    "pdf": rb"(?:\xef\xbb\xbf)?\s*%PDF-\d",
    "zip": rb"PK(?:\x03\x04|\x05\x06)",
    "tar": rb"(?s).{257}ustar(?:\0|  \0)",
    "image": rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(?:hei|avif)",
    "office": rb"\xd0\xcf\x11\xe0",
    "rtf": rb"\{\\rtf1",
}
PACKAGES = {
    "epub": r"META-INF/container\.xml",
    "docx": r"word/document\d?\.xml",
    "xlsx": r"xl/workbook\.xml",
    "pptx": r"ppt/presentation\.xml",
    "opendocument": r"META-INF/manifest\.xml",
}
PROBLEMS = {
    "image": "it is an image, and text is not recognised in images",
    "office": "it is an encrypted or old-format Office file; save it as plain DOCX or XLSX",
    "rtf": "it is an RTF file; save it as DOCX or text",
    "pptx": "it is a PowerPoint file; save it as PDF",
    "opendocument": "it is an OpenDocument file; save it as DOCX, XLSX or PDF",
}


def kind_of(path: Path) -> str:
    """What the first bytes tell. HTML and Markdown are `text` until they have been decoded."""
    head = head_of(path, 1024)
    if compression_of(head):
        return "compressed"
    kind = next((kind for kind, magic in MAGIC.items() if re.match(magic, head)), "text")
    if kind != "zip":
        return kind
    with explaining("zip"), open_zip(path) as archive:
        names = "\n".join(archive.namelist())
    return next((k for k, part in PACKAGES.items() if re.search(f"(?m)^{part}$", names)), "zip")


def read(kind: str, content: Path, target: Path) -> Reading:
    """Write the text of `content` to `target`."""
    if kind in PROBLEMS:
        raise Unreadable(PROBLEMS[kind])
    if kind in ("text", "markup"):
        reading = text.read(content, target)
        return reading if kind == "markup" or reading.problem else _by_markup(reading, target)
    with explaining(kind.upper()):
        return import_module(f"{__name__}.{kind}").read(content, target)


def _by_markup(plain: Reading, target: Path) -> Reading:
    if sniffing.is_markdown(target):
        plain.kind, plain.marks = "markdown", markdown.marks_in(target)
    elif sniffing.is_html(target):
        markup = target.rename(target.with_name("markup"))
        try:
            with explaining("HTML"):
                page = html.read(markup, target)
        finally:
            markup.unlink()
        page.gaps += plain.gaps
        return page
    return plain
