"""Checking an answer again, with no model."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel

from researcher.answers.answer import Answer
from researcher.answers.gate import settle, status_of
from researcher.errors import ResearcherError, SourceError
from researcher.queries import parse_query
from researcher.queries.calculate import Calculate
from researcher.queries.finding import Finding
from researcher.sources.source import Source, SourceRef
from researcher.sources.store import Store


class Verification(BaseModel):
    run: str
    ok: bool
    replayed: int
    differences: list[str]
    not_replayed: list[str]


def seal_of(answer: Answer) -> str:
    """Shows an accidental or casual edit. Anyone can recompute it: the proof is the replay."""
    sealed = answer.model_dump(
        mode="json",
        include={"question", "status", "text", "parts", "findings"},
        exclude_defaults=True,  # so that a field added later breaks no seal
    )
    # Tools such as jq rewrite 2.0 as 2.
    plain = json.loads(json.dumps(sealed), parse_int=float)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()


def with_operands(findings: Iterable[Finding], known: Sequence[Finding]) -> list[Finding]:
    """A calculation can be replayed only beside the findings that it draws on."""
    ids = {finding.id for finding in findings}
    for finding in reversed(known):
        if finding.id in ids:
            ids |= {int(float(name[1:])) for name in finding.query.get("operands", ())}
    return [finding for finding in known if finding.id in ids]


def verify(answer: Answer, store: Store) -> Verification:
    differences = []
    if answer.seal != seal_of(answer):
        differences.append("the answer was changed after it was given")
    sources: dict[SourceRef, Source] = {}
    for ref in answer.refs:
        try:
            sources[ref] = _source(ref, store)
        except SourceError as error:
            differences.append(f"source {ref.name}: {error}")
    reported = [finding for finding in answer.findings if finding.basis == "reported"]
    replayable = [
        finding
        for finding in answer.findings
        if finding not in reported and all(ref in sources for ref in finding.sources)
    ]
    for finding in replayable:
        found = _replay(finding, [sources[ref] for ref in finding.sources], answer)
        differences += [f"finding {finding.id}: {difference}" for difference in found]
    skipped = [f"finding {finding.id} records what an outside tool said" for finding in reported]
    if answer.status == "unchecked" and answer.agent != "deep":
        skipped.append(f"the {answer.agent} agent's figures rest on no finding")
    else:
        differences += _regate(answer)
    return Verification(
        run=answer.run,
        ok=not differences,
        replayed=len(replayable),
        differences=differences,
        not_replayed=skipped,
    )


def _source(ref: SourceRef, store: Store) -> Source:
    """The saved copy, intact. An answer's JSON is data: the origins in it are never opened."""
    try:
        source = store.open(ref)
    except SourceError:
        raise SourceError(
            f"it is not in this workspace; give the document with --source (from {ref.origin})"
        ) from None
    if change := store.check(ref):
        raise SourceError(change)
    return source


def _replay(finding: Finding, sources: list[Source], answer: Answer) -> Iterator[str]:
    try:
        query = parse_query(finding.query)
        if isinstance(query, Calculate):
            query = query.bound(answer.findings)
        # Through JSON, as the saved finding went.
        again = Finding.model_validate_json(query.run(sources).model_dump_json())
    except ResearcherError as error:
        yield str(error)
        return
    if again.value != finding.value:
        yield f"its value is {again.value}, and the answer has {finding.value}"
    elif again.says != finding.says:
        yield f"it says “{again.says}”, and the answer has “{finding.says}”"
    for field in ("rows", "other_readings", "interval"):
        if getattr(again, field) != getattr(finding, field):
            yield f"the answer has different {field.replace('_', ' ')}"


def _regate(answer: Answer) -> Iterator[str]:
    verdict = settle(answer.text, answer.findings, answer.question)
    if verdict.objections or verdict.text != answer.text:
        yield "the text says something that its findings do not"
    elif [(p.value, p.findings) for p in verdict.parts] != [
        (p.value, p.findings) for p in answer.parts
    ]:
        yield "the parts do not match the text and its findings"
    elif status_of(verdict.parts, answer.findings) != answer.status:
        yield f"the status is not {answer.status}"
