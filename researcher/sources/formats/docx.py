"""A Word document: its body with tables and text boxes, then its notes, diagrams and margins."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from researcher.sources import limits
from researcher.sources.formats.package import open_package, parse
from researcher.sources.formats.writer import PARAGRAPH, Writer, writing
from researcher.sources.reading import Mark, Reading, Unreadable

APPENDED = {
    "Footnotes": r"word/footnotes\.xml",
    "Endnotes": r"word/endnotes\.xml",
    "Diagrams": r"word/diagrams/data\d*\.xml",
    "Comments": r"word/comments\.xml",
    "Headers and footers": r"word/(?:header|footer)\d*\.xml",
}
# A fallback repeats its text box for old programs; the rest is deleted text and settings.
UNSEEN = {"Fallback", "del", "moveFrom", "pPrChange", "rPrChange", "tabs"}
SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(content: Path, target: Path) -> Reading:
    with open_package(content) as package, writing(target) as writer:
        names = sorted(package.namelist(), key=lambda name: (len(name), name))
        story = Story(writer, _heading_styles(package))
        parse(package, next(n for n in names if re.fullmatch(r"word/document\d?\.xml", n)), story)
        if not writer.size and any(name.startswith("word/media/") for name in names):
            raise Unreadable("it holds no text, only images")
        # Many authors use no styles, and set a heading in bold.
        writer.marks = writer.marks or story.bold_titles[: limits.HEADINGS]
        for title, pattern in APPENDED.items():
            line, size, marks = writer.next_line, writer.size, len(writer.marks)
            for name in names:
                if re.fullmatch(pattern, name):
                    parse(package, name, story)
            if writer.size > size:
                writer.marks[marks:] = [Mark(line, title, 0, "notes")]
    gaps = ["a document embedded in it was not read"] if story.embeds else []
    return Reading("docx", marks=writer.marks, gaps=gaps)


def _heading_styles(package: ZipFile) -> dict[str, int]:
    """The level of each heading style. Ids are in the author's language, but names are not."""
    if "word/styles.xml" not in package.namelist():
        return {f"Heading{level}": level for level in range(1, 10)}
    levels: dict[str, int] = {}
    for style in parse(package, "word/styles.xml").iter("{*}style"):
        values = {_local(e.tag): _attribute(e.attrib, "val") for e in style.iter("{*}*")}
        named = re.fullmatch(r"(?i)heading (\d)", values.get("name", ""))
        level = int(named[1]) if named else levels.get(values.get("basedOn", ""), 0)
        if "outlineLvl" in values:
            level = _level(values["outlineLvl"])
        levels[_attribute(style.attrib, "styleId")] = level
    return levels


@dataclass
class Paragraph:
    parts: list[str] = field(default_factory=list)
    level: int = 0
    bold: bool = True  # all of its text so far


class Story:
    """Takes the parser's events. A text box is written before the paragraph that anchors it."""

    def __init__(self, writer: Writer, styles: dict[str, int]) -> None:
        self.embeds = False
        self.bold_titles: list[Mark] = []
        self._writer = writer
        self._styles = styles
        self._open = [Paragraph()]
        self._hidden = 0
        self._tables = 0
        self._in_text = self._in_bold = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag = _local(tag)
        self._hidden += tag in UNSEEN
        self._in_text = tag == "t" and not self._hidden
        self.embeds |= tag == "altChunk"
        if self._hidden:
            return
        if tag == "p":
            self._open.append(Paragraph())
        elif tag == "pStyle":
            self._open[-1].level = self._styles.get(_attribute(attributes, "val"), 0)
        elif tag == "outlineLvl":
            self._open[-1].level = _level(_attribute(attributes, "val"))
        elif tag in SIGNS:
            self._open[-1].parts.append(SIGNS[tag])
        elif tag == "tc":
            self._writer.cell()
        elif tag in ("r", "b"):
            self._in_bold = tag == "b" and _attribute(attributes, "val") not in ("0", "false")
        self._tables += tag == "tbl"

    def end(self, tag: str) -> None:
        tag, self._in_text = _local(tag), False
        if self._hidden:
            self._hidden -= tag in UNSEEN
        elif tag == "p":
            self._write(self._open.pop())
        elif tag == "tr":
            self._writer.row()
        elif tag == "tbl":
            self._tables -= 1
            self._writer.end(PARAGRAPH)

    def data(self, text: str) -> None:
        if self._in_text:
            self._open[-1].parts.append(text)
            self._open[-1].bold &= self._in_bold or text.isspace()

    def close(self) -> None:
        self._writer.end(PARAGRAPH)

    def _write(self, paragraph: Paragraph) -> None:
        text = "".join(paragraph.parts).replace("\xa0", " ").strip()
        if paragraph.level:
            self._writer.open_heading(paragraph.level)
        self._writer.write(text, keep_spacing=not paragraph.level)
        self._writer.close_heading()
        in_body = not self._tables and len(self._open) == 1
        if paragraph.bold and in_body and re.fullmatch(r"[^\t\n]{1,120}[^.:,]", text):
            self.bold_titles.append(Mark(self._writer.line, text, 1))


def _level(outline_level: str) -> int:
    """Word counts from 0, and 9 is body text."""
    return (int(outline_level) + 1) % 10 if outline_level.isdecimal() else 0


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attribute(attributes: Mapping[str, str], name: str) -> str:
    return next((value for key, value in attributes.items() if _local(key) == name), "")
