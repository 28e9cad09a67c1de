"""Each query as a tool, derived from its definition."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from researcher.agents.labelling import classify
from researcher.agents.run import Run
from researcher.agents.tools.files import select
from researcher.agents.tools.tool import Tool, abridged, slim
from researcher.answers.citation import Citation
from researcher.answers.figures import figures_in
from researcher.errors import QueryError
from researcher.queries import KINDS, parse_query, query_class
from researcher.queries.calculate import Calculate
from researcher.queries.classify import Classify
from researcher.queries.finding import Finding
from researcher.queries.skim import Skim
from researcher.sources.logs import is_log

NEED_WORDING = ("search", "skim")  # their passages are no answer until the model has read them
FOR_PROSE = ("outline", "skim")
CONSTANTS = {0, 1, 2, 3, 4, 7, 12, 24, 60, 365, 1024, 3600, *(10**n for n in range(10))}


def query_tools(kinds: Sequence[str] = KINDS, *, checked: bool = True) -> list[Tool]:
    """`checked` is for an agent behind the gate: it can end on findings, and invents no operand."""
    described: set[tuple[str, str]] = set()
    return [_tool(kind, checked, described) for kind in kinds]


def query_schema(kind: str) -> dict[str, Any]:
    definition = query_class(kind)
    schema = slim(definition.model_json_schema())
    if definition.reads_sources:
        schema["properties"]["source"] = {"type": "string"}
    return schema


def _tool(kind: str, checked: bool, described: set[tuple[str, str]]) -> Tool:
    schema = query_schema(kind)
    known = {*schema["properties"], "final"}
    if checked and kind not in NEED_WORDING:
        schema["properties"]["final"] = {"type": "boolean"}
    schema = abridged(kind, schema)
    for name, field in schema["properties"].items():
        if (name, field.get("description", "")) in described:
            field.pop("description", None)  # an earlier tool has explained it
        described.add((name, field.get("description", "")))
    return Tool(
        name=kind,
        description=query_class(kind).brief,
        args_schema=schema,
        action=partial(_measure, kind, known, checked),
        listed=_has_records
        if kind == "sql"
        else lambda run: kind not in FOR_PROSE or not _only_records(run),
    )


def _measure(kind: str, known: set[str], checked: bool, run: Run, given: dict[str, Any]) -> Finding:
    # Fields that the schema hides, such as a calculation's operands, are for code alone.
    if unknown := sorted(given.keys() - known):
        raise QueryError(f"{kind} takes no {unknown[0]}; it takes {', '.join(sorted(known))}")
    given.pop("final", None)
    source = str(given.pop("source", ""))
    query = parse_query({"kind": kind, **given})
    if isinstance(query, Calculate):
        if checked:
            _refuse_invented(query, run)
        return query.bound(run.thread.findings).run([])
    sources = select(run.thread.sources, source)
    if isinstance(query, Classify):
        return classify(query, sources, run)
    if isinstance(query, Skim):
        room = min(query.characters, 30_000, run.context_window or query.characters)
        query = query.model_copy(update={"characters": room})
    return query.run(sources)


def _refuse_invented(query: Calculate, run: Run) -> None:
    """Else `calculate("258")` would turn a guess into a finding."""
    passages = (Citation(f).passage for f in run.thread.findings if not Citation(f).measured)
    given: set[Decimal | int] = set(CONSTANTS)
    missing = {abs(number) for number in query.literals()} - given
    for text in (run.question, *(passages if missing else ())):
        missing -= {value for figure in figures_in(text) for value in figure.values}
    if missing:
        raise QueryError(
            f"{min(missing)} is in neither the question nor a passage; "
            "write #2 for the value of finding 2"
        )


def _only_records(run: Run) -> bool:
    return _has_records(run) and all(s.tables or is_log(s) for s in run.thread.sources)


def _has_records(run: Run) -> bool:
    return any(source.tables or is_log(source) for source in run.thread.sources)
