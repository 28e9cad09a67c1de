"""The gate: a model's draft goes in, and only what its findings prove comes out.

A sentence that gives a measured figure is never shown in the model's words, even when the figure
is right, since right figures can be attached to the wrong things. Code states the finding instead.
Prose about passages is kept, with each figure and quotation held against the passage cited.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from pydantic import BaseModel

from researcher.answers.answer import Part, Status
from researcher.answers.citation import Citation, Statement, nested
from researcher.answers.figures import Figure, figures_in, masked
from researcher.queries.finding import Finding

CITATION = re.compile(r"\[(\d{1,6}(?:\.\d{1,6})?(?:, ?\d{1,6}(?:\.\d{1,6})?)*)\]")
NULL = re.compile(r"[\s*`-]*null[*`]*\s*(?:[:—–-]+|\.?$)[*`]*\s*(.*)", re.IGNORECASE)
_QUOTATION = re.compile(
    r"“([^“”]*(?:“[^“”]*”[^“”]*)*)”|\"([^\"]+)\"|«([^»]+)»|„([^“”]+)[“”]|「([^」]+)」"
    r"|(?<!\w)[‘'](\w[^‘]*?\S)[’'](?!\w)|^>\s*(.+?)(?=\s*(?:\[[\d., ]+\])*$)"
)
_SENTENCE = re.compile(
    rf".+?(?:(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\b[A-Zp])[.!?](?:\s*{CITATION.pattern})*(?=\s|$)|。|$)"
)
_MARKER = re.compile(r"^(?:(?:[-*•]|#+|\d{1,2}[.)])(?:\s+|$))+")


class Verdict(BaseModel):
    """What may be shown, and what the model should repair if it gets the chance."""

    text: str
    parts: list[Part]
    objections: list[str] = []


class Objection(Exception):
    def __init__(self, reason: str, detail: str) -> None:
        self.reason = reason  # for the user, so without the figure that failed
        self.detail = detail


def settle(draft: str, findings: Sequence[Finding], question: str) -> Verdict:
    gate = _Gate(findings, question)
    shown = dict(statement for line in draft.split("\n") for statement in gate.line(line.strip()))
    if not any(part and part.findings for part in shown.values()):
        # Prose that rests on nothing is the model's memory, not an answer.
        shown = {line: part for line, part in shown.items() if part and part.value is None}
        if not shown:
            gate.objections.append("Cite a finding, or write `null: what — why`.")
            shown = dict([null("the answer", "no finding supports it")])
    parts = [part for part in shown.values() if part]
    lines = [*shown, *_notes(cited(parts, findings))]
    return Verdict(text="\n".join(lines), parts=parts, objections=gate.objections)


def unchecked(text: str) -> Verdict:
    """The word of an agent that has no gate, with what it declined set apart."""
    lines = text.strip().split("\n")
    parts = [_declined(match[1])[1] for line in lines if (match := NULL.fullmatch(line))]
    if said := "\n".join(line for line in lines if not NULL.fullmatch(line)).strip():
        parts.insert(0, Part(label="prose", value=said, prose=True))
    return Verdict(text=text.strip(), parts=parts or [_declined("")[1]])


def _declined(words: str) -> tuple[str, Part]:
    words = words if " — " in words else re.sub(r"\s[–-]+\s", " — ", words, count=1)
    label, _, reason = words.partition(" — ")
    return null(label.strip(" .") or "the answer", reason or "it could not be verified")


def null(label: str, reason: str) -> tuple[str, Part]:
    label, reason = (" ".join(words.split()) for words in (label, reason))
    return f"null: {label} — {reason}", Part(label=label, reason=reason)


def cited(parts: Sequence[Part], findings: Sequence[Finding]) -> list[Finding]:
    ids = {number for part in parts for number in part.findings}
    return [finding for finding in findings if finding.id in ids]


def status_of(parts: Sequence[Part], findings: Sequence[Finding]) -> Status:
    if not any(part.value is not None and part.findings for part in parts):
        return "unanswered"
    if any(part.value is None for part in parts):
        return "partial"
    estimated = any(finding.basis == "estimated" for finding in cited(parts, findings))
    return "estimated" if estimated else "verified"


def _notes(findings: Iterable[Finding]) -> list[str]:
    notes = (f"Note: {' '.join(note.split())}" for finding in findings for note in finding.notes)
    return list(dict.fromkeys(notes))


class _Gate:
    def __init__(self, findings: Sequence[Finding], question: str) -> None:
        self.findings = {finding.id: finding for finding in findings}
        self.notes = _notes(findings)
        self.question = question
        self.asked = figures_in(question)
        self.objections: list[str] = []

    def line(self, line: str) -> Iterator[Statement]:
        if not line or line in self.notes:
            return
        if statement := self._written_by_code(line):
            yield statement
        elif _MARKER.match(line):
            yield from self.line(_MARKER.sub("", line))
        elif declined := NULL.fullmatch(line):
            yield _declined(masked(CITATION.sub("", declined[1]).strip(), self.question))
        else:
            yield from self._prose(line)

    def _written_by_code(self, line: str) -> Statement | None:
        """A line that this gate printed passes it again, which is what `verify` relies on."""
        try:
            citations = self._citations(line[line.rfind("[") :])
        except Objection:
            return None
        own = (s for c in citations for s in c.recognised())
        return next((statement for statement in own if statement[0] == line), None)

    def _prose(self, line: str) -> Iterator[Statement]:
        # Quotations may hold full stops and brackets, so the line is read with them blanked.
        blanked = _QUOTATION.sub(lambda quotation: _blank(quotation[0]), line)
        kept: list[str] = []
        stated: list[Statement] = []
        ids: list[int] = []
        for match in _SENTENCE.finditer(blanked):
            sentence = line[match.start() : match.end()].strip()
            try:
                words, citations, statements = self._sentence(sentence, blanked[match.end() :])
            except Objection as objection:
                self.objections.append(f"In `{sentence}`: {objection.detail}")
                label = _QUOTATION.sub(self._unless_asked, CITATION.sub("", sentence))
                stated.append(
                    null(masked(label, self.question).strip(" .") or "…", objection.reason)
                )
                continue
            stated += statements
            if words:
                kept.append(words)
                ids += [citation.finding.id for citation in citations]
        if (prose := " ".join(kept)) and prose != line:
            yield from self.line(prose)  # what is left is held to the same rules
        elif prose:
            yield prose, Part(label="prose", value=prose, findings=sorted(set(ids)), prose=True)
        yield from stated

    def _sentence(self, sentence: str, rest: str) -> tuple[str, list[Citation], list[Statement]]:
        """The words to keep, what they cite, and what code states beside or instead of them."""
        bare = _QUOTATION.sub("“”", sentence)
        own = self._citations(bare)
        if own and not re.search(r"[^\W_]", CITATION.sub("", sentence)):
            return "", [], [statement for citation in own for statement in citation.statements()]
        # A sentence with no citation leans on the next one in its paragraph.
        following = re.search(f"(?:{CITATION.pattern}\\s*)+", rest)
        citations = own or self._citations(following[0] if following else "")
        words = _QUOTATION.sub(lambda quotation: self._quoted(quotation, citations), sentence)
        measured = [
            (figure, citation)
            for clause, bound in self._clauses(bare, citations)
            for figure in figures_in(clause)
            if (citation := self._bind(figure, bound))
        ]
        statements = [s for c in own if c.measured for s in c.statements()]
        for figure, citation in measured:
            statements += citation.statements()
            if citation.finding.value not in figure.values:
                readings = citation.other_readings()
                statements += [s for s in readings if s[1] and s[1].value in figure.values]
        if measured:
            return "", [], statements
        if not own and (figures_in(bare) or bare != sentence):
            own = citations
            words = f"{words} {''.join(map(str, own))}".strip()
            statements = [s for c in own if c.measured for s in c.statements()]
        return words, own, statements

    def _clauses(self, bare: str, last: list[Citation]) -> Iterator[tuple[str, list[Citation]]]:
        """A figure belongs to the next citation; after the last citation, to that one."""
        start = 0
        for group in re.finditer(f"(?:{CITATION.pattern}\\s*)+", bare):
            last = self._citations(group[0])
            yield bare[start : group.start()], last
            start = group.end()
        yield bare[start:], last

    def _bind(self, figure: Figure, citations: list[Citation]) -> Citation | None:
        """The measurement that gives a figure; None where a passage or the question does."""
        for citation in citations:
            if citation.measures(figure):
                return citation
        if any(citation.mentions(figure) for citation in citations):
            return None
        scalar = any(citation.measured for citation in citations)
        if not figure.tally and not scalar and any(map(figure.echoes, self.asked)):
            return None
        if not citations:
            raise Objection("the figure cites no finding", f"{figure.written} cites no finding.")
        raise Objection(
            "the figure is not that of the finding cited",
            f"{figure.written} is not a result of {''.join(map(str, citations))}. Cite the "
            "finding that measured it, or measure it (use calculate for arithmetic).",
        )

    def _quoted(self, quotation: re.Match[str], citations: list[Citation]) -> str:
        words = next(group for group in quotation.groups() if group is not None)
        ending = words[len(words.rstrip(",.;:")) :]
        for citation in citations:
            if original := citation.original(words):
                return f"“{nested(original)}{ending}”"
        # Naming a term of the question quotes nobody; a number in quotes is still a figure.
        term = words.removesuffix(ending)
        if term.casefold() in self.question.casefold() and not term.isdigit() and len(term) < 60:
            return quotation[0]
        raise Objection(
            "the quotation is not in the passage cited",
            f"“{words}” is not in the passage cited. To quote, put a citation alone on a line.",
        )

    def _unless_asked(self, quotation: re.Match[str]) -> str:
        return quotation[0] if quotation[0][1:-1] in self.question else "“…”"

    def _citations(self, text: str) -> list[Citation]:
        citations = []
        for mark in (m for group in CITATION.findall(text) for m in group.split(",")):
            number, _, row = mark.strip().partition(".")
            finding = self.findings.get(int(number))
            if finding is None or (row and not 1 <= int(row) <= len(finding.rows)):
                raise Objection("it cites a finding that does not exist", f"there is no [{mark}].")
            citations.append(Citation(finding, int(row) if row else None))
        return citations


def _blank(text: str) -> str:
    return "q" * len(text)
