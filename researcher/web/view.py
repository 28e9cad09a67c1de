"""Results as the page and the report show them: plain data, ready to draw."""

from typing import TYPE_CHECKING, Any

from researcher.answers.answer import Answer
from researcher.answers.comparison import Comparison
from researcher.queries.finding import Finding
from researcher.web.evidence import Facet, facets, has_matches
from researcher.web.lines import ROWS, View, lines_of

if TYPE_CHECKING:
    from researcher.evaluation.report import Report


def view_of(result: Answer | Comparison | Report) -> View:
    if isinstance(result, Answer):
        return _answer(result)
    if isinstance(result, Comparison):
        sides = {"deep": _answer(result.deep), "plain": _answer(result.plain)}
        asked = {"question": result.deep.question, "run": result.deep.run}
        return {"kind": "comparison", **asked, **sides, "disagreements": result.disagreements}
    results = [
        each.model_dump(exclude={"answer"})
        | {"answer": each.answer and _answer(each.answer)}
        | {"wrong_yet_verified": each.wrong_yet_verified}
        for each in result.results
    ]
    return {
        "kind": "evaluation",
        **result.model_dump(exclude={"results", "out"}),
        "results": results,
    }


def _answer(answer: Answer) -> View:
    return {
        "kind": "answer",
        **answer.model_dump(exclude={"text", "parts", "findings", "seal", "sources"}),
        "sources": [ref.name for ref in answer.sources],
        "lines": list(lines_of(answer)),
        "findings": [_finding(finding) for finding in answer.findings],
    }


def _finding(finding: Finding) -> View:
    rows = [{name: _cell(cell) for name, cell in row.items()} for row in finding.rows[:ROWS]]
    return finding.model_dump(include={"id", "basis", "says", "check", "notes", "interval"}) | {
        "kind": finding.query["kind"],
        "sources": [ref.name for ref in finding.sources],
        "rows": rows,
        "left_out": finding.left_out + len(finding.rows) - len(rows),
        "readings": [reading.says for reading in finding.other_readings],
        "reported": str(finding.value) if finding.basis == "reported" else None,
        "opens": Facet() in facets(finding),
        "matches": has_matches(finding),
    }


def _cell(cell: Any) -> Any:
    """A browser would round a long whole number."""
    return str(cell) if isinstance(cell, int) and abs(cell) >= 2**53 else cell
