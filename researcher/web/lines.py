"""An answer's text as lines of pieces, in which each figure and citation says where it leads."""

import re
from collections.abc import Iterator
from typing import Any

from researcher.answers.answer import Answer, Part
from researcher.answers.gate import CITATION, NULL
from researcher.queries.common.digits import written
from researcher.queries.finding import Finding
from researcher.web.evidence import has_matches

View = dict[str, Any]
Link = tuple[int, int, View]  # some characters of a line, and the piece that stands for them

ROWS = 1000  # of one finding are shown
_NUMBER = (
    r"(?<![\w.,/-])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\w/-]|[.,]\w)|(?<=occurs )once|(?<=matches )once"
)
_TOKEN = re.compile(rf"“[^“”]*”|(?P<citation>{CITATION.pattern})|(?P<number>{_NUMBER})")


def lines_of(answer: Answer) -> Iterator[View]:
    findings = {finding.id: finding for finding in answer.findings}
    nulls = (_null(part, answer) for part in answer.parts if part.value is None)
    prose = [str(part.value) for part in answer.parts if part.prose]
    if answer.status == "unchecked":
        yield from ({"kind": "unchecked", "pieces": [{"text": text}]} for text in prose)
        yield from nulls
        return
    for line in answer.text.split("\n"):
        if line in prose:
            yield {"kind": "prose", "pieces": _pieces(line, _in_prose(line, findings))}
        else:
            yield (NULL.fullmatch(line) and next(nulls, None)) or _stated(line, findings)


def _null(part: Part, answer: Answer) -> View:
    reason = "stopped early" if part.reason == answer.stopped else part.reason  # told below it
    return {"kind": "null", "label": part.label, "reason": reason}


def _stated(line: str, findings: dict[int, Finding]) -> View:
    """A line that code wrote. Only its last brackets cite: any others are the document's."""
    end = re.search(rf" {CITATION.pattern}(\.?)$", line)
    cited = _cited(end, findings) if end else []
    if not (end and cited):
        return {"kind": "note", "pieces": [{"text": line}]}
    words, to = line[: end.start()].removeprefix("- ") + end[2], cited[0][2]["to"]
    citation = [{"text": " "}, cited[0][2]]
    if quoted := re.fullmatch(r"“(.*)” \(((?:.*?, )?lines? \d.*)\)", words):
        place = {"text": f" {quoted[2]}", "place": True}
        return {"kind": "quotation", "pieces": [{"text": quoted[1]}, place, *citation]}
    figures = list(_figures(words, findings[to["finding"]], to))
    return {"kind": "measured", "pieces": _pieces(words, figures) + citation}


def _figures(line: str, finding: Finding, to: View) -> Iterator[Link]:
    """The numbers that are results, each once. Those that only describe the query stay text."""
    results = _results(line, finding, to)
    for token in _TOKEN.finditer(line):
        number = (token["number"] or "").replace("once", "1").replace(",", "")
        named = re.search(r"(?i)\b(chapter|book|part|act|scene|page) $", line[: token.start()])
        if number and not named and results.get(number):
            yield *token.span(), {"text": token[0], "to": results[number].pop(0)}


def _results(line: str, finding: Finding, to: View) -> dict[str, list[View]]:
    """Where each number that the line may give leads, in the order that it would give them."""
    found: list[tuple[Any, View]] = [
        (reading.value, to | {"reading": number} if has_matches(finding) else to)
        for number, reading in enumerate(finding.other_readings, 1)
        if line.startswith(f"Read another way: {reading.says}.")
    ]
    if "row" not in to:
        found.append((finding.value, to))
    for number, row in enumerate(finding.rows[:ROWS], 1):
        label = re.escape(str(row.get("label")))
        if to.get("row") == number or len(finding.rows) == 1:
            found += [(cell, to | {"row": number}) for cell in row.values()]
        elif "row" not in to and "value" in row and re.search(rf"{label}(?!\w)", line):
            found.append((row["value"], to | {"row": number}))
    results: dict[str, list[View]] = {}
    for value, target in found:
        if type(value) in (int, float):
            results.setdefault(written(value).replace(",", ""), []).append(target)
    return results


def _in_prose(line: str, findings: dict[int, Finding]) -> list[Link]:
    """As for the gate, a figure belongs to the next citation."""
    links: list[Link] = []
    numbers: list[re.Match[str]] = []
    for token in _TOKEN.finditer(line):
        if token["number"]:
            numbers.append(token)
        elif token["citation"] and (cited := _cited(token, findings)):
            links += [(*n.span(), {"text": n[0], "to": cited[0][2]["to"]}) for n in numbers] + cited
            numbers = []
    return links


def _cited(brackets: re.Match[str], findings: dict[int, Finding]) -> list[Link]:
    links = []
    for mark in re.findall(r"\d[\d.]*", brackets[0]):
        finding, _, row = mark.partition(".")
        to = {"finding": int(finding)} | ({"row": int(row)} if row else {})
        if to["finding"] in findings:
            links.append((*brackets.span(), {"text": mark, "to": to, "citation": True}))
    return links


def _pieces(line: str, links: list[Link]) -> list[View]:
    pieces, at = [], 0
    for start, end, piece in links:
        pieces += [{"text": line[at:start]}, piece]
        at = end
    return [piece for piece in [*pieces, {"text": line[at:]}] if piece["text"]]
