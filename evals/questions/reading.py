"""Documents as text and rows, read without researcher: the standard library, and pdftotext."""

import csv
import gzip
import html
import io
import json
import re
import subprocess
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree


def text_of(path: Path) -> str:
    """The text, with LF line ends. A form feed ends each page of a PDF."""
    match path.suffix:
        case ".pdf":
            command = ["pdftotext", "-raw", str(path), "-"]
            return subprocess.run(command, capture_output=True, check=True).stdout.decode()
        case ".html":
            return _without_tags(path.read_text(encoding="utf-8-sig"))
        case ".epub":
            return "\n".join(map(_without_tags, _members(path, r".*\.html")))
        case ".docx":
            parts = _members(path, r"word/(document|footnotes)\.xml")
            return _without_tags(re.sub(r"</w:p>|<w:(br|tab)/>", "\n", "".join(parts)))
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return data.decode("latin-1" if "latin1" in path.name else "utf-8-sig").replace("\r\n", "\n")


def records_of(path: Path) -> list[dict[str, Any]]:
    if path.suffix == ".xlsx":
        return _sheet(path)
    text = text_of(path)
    if path.suffix == ".json":
        return json.loads(text)
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.split("\n") if line]
    separator = ";" if ";" in text.partition("\n")[0] else ","
    return list(csv.DictReader(io.StringIO(text), delimiter=separator))


def _without_tags(markup: str) -> str:
    markup = re.sub(r"(?s)<(script|style|head)\b.*?</\1>|<!--.*?-->", "", markup)
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def _members(path: Path, names: str) -> list[str]:
    with zipfile.ZipFile(path) as archive:
        return [archive.read(n).decode() for n in archive.namelist() if re.fullmatch(names, n)]


def _sheet(path: Path) -> list[dict[str, Any]]:
    (shared,) = map(ElementTree.fromstring, _members(path, "xl/sharedStrings.xml"))
    (sheet,) = map(ElementTree.fromstring, _members(path, r"xl/worksheets/\w+\.xml"))
    strings = ["".join(item.itertext()) for item in shared]

    def cells(row: ElementTree.Element) -> dict[str, str]:
        return {
            cell.attrib["r"].rstrip("0123456789"): strings[int(v)] if cell.get("t") == "s" else v
            for cell in row
            if (v := cell.findtext("{*}v"))
        }

    header, *rows = map(cells, sheet.iterfind(".//{*}row"))
    return [{name: row.get(column) for column, name in header.items()} for row in rows]
