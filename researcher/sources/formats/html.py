"""All the readable text of a page, hidden or not. No article is picked out: that loses text."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from lxml import etree

from researcher.sources.formats.writer import LINE, PARAGRAPH, Writer, writing
from researcher.sources.reading import Reading, Unreadable
from researcher.sources.streams import read_chunks

UNSEEN = {"script", "style", "template", "iframe", "noembed", "noframes", "annotation", "rp"}
UNSEEN |= {"annotation-xml", "metadata"}
HEADINGS = {f"h{level}": level for level in range(1, 7)}
BREAKS = dict.fromkeys(("li", "dt", "dd", "option", "caption", "summary", "legend"), LINE)
BREAKS |= dict.fromkeys(
    (
        "p", "div", "pre", "blockquote", "ul", "ol", "dl", "menu", "table", "hr", "title", "body",
        "article", "section", "main", "header", "footer", "nav", "aside", "address", "center",
        "figure", "figcaption", "details", "dialog", "form", "fieldset", "textarea", "hgroup",
    ),
    PARAGRAPH,
)  # fmt: skip
SET_APART = {"button", "label", "select", "input", "text", "mtd", "rt"}


def read(markup: Path, target: Path) -> Reading:
    with writing(target) as writer:
        page = Page(writer)
        page.parse(read_chunks(markup))
    if page.scripted and not page.has_body:
        raise Unreadable("the page has no text of its own; scripts, frames or images fill it")
    return Reading("html", marks=writer.marks)


class Page:
    """Takes the parser's events as they come, so no tree is built, however deep or long."""

    def __init__(self, writer: Writer, titled: bool = True) -> None:
        self.writer = writer
        self.anchors: dict[str, int] = {}  # the line of each id, in a book
        self.scripted = self.has_body = False
        self._unseen = UNSEEN if titled else UNSEEN | {"title"}
        self._titled = titled
        self._hidden = self._preformatted = self._aside = 0

    def parse(self, utf8: Iterable[bytes]) -> None:
        parser = etree.HTMLParser(target=self, encoding="utf-8", huge_tree=True)
        for chunk in utf8:
            parser.feed(chunk)
        parser.feed(b"\n")
        parser.close()

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.scripted |= tag in ("script", "iframe", "frame", "img", "embed")
        self._count(tag, 1)
        if self._hidden:
            return
        if tag in HEADINGS:
            self.writer.open_heading(HEADINGS[tag])
        elif tag in ("td", "th"):
            self.writer.cell()
        elif tag == "br":
            self.writer.end(LINE)
        else:
            self._edge(tag)
        if not self._titled and (anchor := attributes.get("id") or attributes.get("name")):
            self.anchors.setdefault(anchor, self.writer.next_line)

    def end(self, tag: str) -> None:
        if not self._hidden and tag in HEADINGS:
            self.writer.close_heading()
        elif not self._hidden:
            self._edge(tag)
        self._count(tag, -1)

    def data(self, text: str) -> None:
        if not self._hidden:
            self.has_body = self.has_body or not (self._aside or text.isspace())
            self.writer.write(text, keep_spacing=bool(self._preformatted))

    def close(self) -> None:
        self.writer.close_heading()

    def _count(self, tag: str, step: int) -> None:
        self._hidden += step * (tag in self._unseen)
        self._preformatted += step * (tag in ("pre", "textarea"))
        self._aside += step * (tag in ("title", "noscript"))

    def _edge(self, tag: str) -> None:
        if tag == "tr":
            self.writer.row()
        elif tag in BREAKS:
            self.writer.end(BREAKS[tag])
        elif tag in SET_APART:
            self.writer.space()
