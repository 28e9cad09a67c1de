"""Text and parts that cite findings."""

from typing import Literal

from pydantic import BaseModel

from researcher.queries.finding import Finding, Row, Value
from researcher.sources.source import SourceRef

Status = Literal["verified", "estimated", "partial", "unanswered", "unchecked"]


class Part(BaseModel):
    """One thing that was asked. `value` is null where it could not be verified."""

    label: str
    value: Value | list[Row] = None
    findings: list[int] = []
    reason: str | None = None
    prose: bool = False  # the model's wording: only its figures and quotations are checked


class Usage(BaseModel):
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    request_bytes: int = 0  # messages and tool schemas as JSON, the same for every provider
    seconds: float = 0.0
    cost: float | None = None  # US dollars, where the price is known


class Answer(BaseModel):
    run: str
    thread: str
    agent: str
    model: str
    question: str
    status: Status
    text: str  # cites `[2]` for a finding, and `[2.3]` for its third row
    parts: list[Part] = []
    findings: list[Finding] = []
    errors: list[str] = []
    usage: Usage = Usage()
    sources: list[SourceRef] = []
    steps: list[str] = []  # the tool calls, in order
    stopped: str | None = None  # why the run ended early: a budget, a failure, an interruption
    failed: bool = False  # it was stopped by an error, not by a budget
    created: str = ""
    seal: str = ""  # a digest of the question, text, parts and findings, which `verify` recomputes

    @property
    def refs(self) -> list[SourceRef]:
        """The run's sources, and any older copies that its findings measured."""
        measured = (ref for finding in self.findings for ref in finding.sources)
        return list(dict.fromkeys([*self.sources, *measured]))

    @property
    def complete(self) -> bool:
        """Nothing is null, and nothing cut the run short."""
        return not self.stopped and all(part.value is not None for part in self.parts)
