"""The page's view of one result, as a file that needs no server.

It is made to be sent, so of each source it holds the counted lines and none of those around them.
"""

import base64
import hashlib
import html
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from researcher.answers.answer import Answer
from researcher.answers.comparison import Comparison
from researcher.errors import ResearcherError
from researcher.queries.finding import Finding
from researcher.web.evidence import Facet, evidence_for, facets, window
from researcher.web.guard import POLICY
from researcher.web.lines import ROWS
from researcher.web.view import view_of
lazy from researcher.api.measurer import Measurer

if TYPE_CHECKING:
    from researcher.evaluation.report import Report

STATIC = Path(__file__).with_name("static")
PLACES = 5000  # in one file
PLACES_A_FINDING = 500
FACETS = 10  # of one finding, besides its value; they share as many places again

_IMPORT = re.compile(r'^import [^;]* from "\./([\w-]+\.js)";\n', re.MULTILINE)


def write(researcher: Measurer, result: Answer | Comparison | Report, path: str | Path) -> None:
    view = view_of(result)
    findings = [
        (answer.run, f) for answer in _answers(result) for f in answer.findings if facets(f)
    ]
    share = min(PLACES_A_FINDING, PLACES // 2 // max(1, len(findings)))
    kept = {
        f"{run}/{finding.id}/{facet.reading or 0}/{facet.word or 0}": _kept(
            researcher, finding, facet, room
        )
        for run, finding in findings
        for facet in facets(finding)[: 1 + FACETS]
        if (room := share if facet == Facet() else share // FACETS)
    }
    page = _page(view.get("question") or view["suite"], {"view": view, "kept": kept})
    try:
        Path(path).write_text(page, encoding="utf-8", newline="")
    except OSError as error:
        raise ResearcherError(f"cannot write the report to {path}: {error.strerror}") from None


def _answers(result: Answer | Comparison | Report) -> list[Answer]:
    if isinstance(result, Comparison):
        return [result.deep, result.plain]
    return (
        [result] if isinstance(result, Answer) else [r.answer for r in result.results if r.answer]
    )


def _kept(researcher: Measurer, finding: Finding, facet: Facet, room: int) -> dict[str, Any]:
    """The places that the figure and its rows open at, and then the first of the rest."""
    try:
        evidence = evidence_for(finding, facet, researcher.store)
        overview = evidence.overview | {"rows": evidence.overview["rows"][:ROWS]}
        opened = [to["index"] for to in (overview["opening"], *overview["rows"]) if "index" in to]
        indexes = sorted(list(dict.fromkeys([*opened, *range(min(room, evidence.total))]))[:room])
        places = zip(indexes, evidence.places(indexes), strict=True)
        windows = [window.excerpt(evidence, place) | {"index": index} for index, place in places]
    except ResearcherError as error:
        return {"error": f"When this report was written, the lines could not be read: {error}"}
    return {"overview": overview, "windows": windows}


def _page(title: str, data: dict[str, Any]) -> str:
    sheets = re.findall(r'href="/(\w+\.css)"', _read("index.html"))
    style, script = "".join(map(_read, sheets)), _joined("report.js", set())
    policy = f"{POLICY}; script-src {_hash(script)}; style-src {_hash(style)}"
    # With no `<` in it, nothing in the data can end its element.
    inert = to_json(data, inf_nan_mode="strings").decode().replace("<", "\\u003c")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{html.escape(title[:120])}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<header class="top"><span class="name">researcher</span><span class="quiet">Report</span></header>
<main id="turns"><noscript>This report needs JavaScript. It loads nothing.</noscript></main>
<script type="application/json" id="data">{inert}</script>
<script type="module">{script}</script>
</html>
"""


def _joined(name: str, seen: set[str]) -> str:
    """A module after those that it imports, as one. Their top-level names must all differ."""
    if name in seen:
        return ""
    seen.add(name)
    code = _read(name)
    return "".join(_joined(each, seen) for each in _IMPORT.findall(code)) + _IMPORT.sub("", code)


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
