"""One verdict for an answer, by the same rules for every agent. docs/evaluation.md lists them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Literal

from researcher.answers.answer import Answer
from researcher.answers.figures import in_digits
from researcher.evaluation.claims import PLACES, Claim, by_part, claims_in, units_in
from researcher.evaluation.prose import Prose, Sentence, fold, read_prose, without_opposite
from researcher.evaluation.suite import Accepted, Known, Question

Verdict = Literal["right", "wrong", "declined", "crashed"]

_PLACE = re.compile(rf"({'|'.join(PLACES)}) (\d+)")
_EITHER = re.compile(
    r" ?(?:\w+ ?)?[,(]? ?(?:or|to)(?: maybe| perhaps| possibly)?(?: \w+)? |, | ?[-–/] ?"
)
_DESCRIBES = re.compile(r"\b(?:has|have|only|just|contains|limit|exceeds|than)\b(?: \w+)? $")
_CITED_ROW = re.compile(r"^.*\[\d+\.\d+\]$", re.MULTILINE)
_LEADER = re.compile(r"^The (?:most|least) frequent .* is “([\d.]+)”, ", re.MULTILINE)
_CITED_VALUE = re.compile(r"^- ([\d.]+): [\d,]+ \[\d+\.\d+\]$", re.MULTILINE)
_HOW_MANY = re.compile(r"how many|number of|count\b", re.IGNORECASE)
_NOTHING = re.compile(
    r"\b(?:none|never (?:mention|used)|no (?:match|mention|occurrence|hit))"
    r"|(?:\bnot|n['’]t) (?:found|appear|occur|mention|contain)",
    re.I,
)


@dataclass(frozen=True)
class Target:
    """A known number, or a known place such as line 181."""

    value: Decimal
    place: str | None = None

    def met_by(self, claim: Claim) -> bool:
        return not claim.bound and any(_same(said, self.value) for said in claim.values)


def score(question: Question, answer: Answer | None) -> Verdict:
    """`answer` is None where the run raised an exception."""
    if answer is None or answer.failed:
        return "crashed"
    verdict = _verdict(question, answer)
    if verdict == "right" or question.answer is None or answer.status == "unchecked":
        return verdict
    if isinstance(question.answer, dict) and _in_order(list(question.answer.values()), answer):
        return "right"
    # A row that the agent singled out, a sum or a commonest number stands among other figures.
    sums = [finding.says for finding in answer.findings if finding.query["kind"] == "calculate"]
    results = [line for line in answer.text.split("\n") if line.startswith(tuple(sums))]
    results = [re.split(" [=≈] ", line)[-1] for line in results]
    leaders = _LEADER.findall(answer.text)
    leaders = leaders and (_CITED_VALUE.findall(answer.text) or leaders)
    for lines in filter(None, (_CITED_ROW.findall(answer.text), results, results[-1:], leaders)):
        if _verdict(question, answer.model_copy(update={"text": "\n".join(lines)})) == "right":
            return "right"
    return verdict


def _in_order(parts: Sequence[Accepted], answer: Answer) -> bool:
    """The checked values are the known ones, no more and in their order, whatever the cues."""
    given: list[object] = []
    rows: list[object] = []
    for at, part in enumerate(answer.parts):
        if (
            at and part.findings and answer.parts[at - 1].findings == part.findings
        ):  # a row singled out
            given[-1:] = [part.label, part.value]
            rows.append(part.label)
        elif isinstance(part.value, list) and len(part.value) == 1:
            given += part.value[0].values()
        elif part.value is not None:
            given.append(part.value)

    def same(known: Known | None, value: object) -> bool:
        target = None if known is None else _target(known)
        if target and _is_number(value):
            return _same(Decimal(str(value)), target.value) and target.place in (None, "line")
        return _target(str(value)) == target if target else fold(str(known)) == fold(str(value))

    return any(
        all(
            any(same(known, value) for known in (part if isinstance(part, list) else [part]))
            for part, value in zip(parts, values, strict=True)
        )
        for values in (given, rows)
        if len(values) == len(parts)
    )


def _verdict(question: Question, answer: Answer) -> Verdict:
    marker = _Marker(question, answer)
    if marker.refused():
        return "right" if question.answer is None else "declined"
    if not isinstance(question.answer, dict):
        return marker.mark(question.answer, marker.claims)
    owned = by_part(marker.sentences, list(question.answer))
    verdicts = [marker.mark(known, owned[cue]) for cue, known in question.answer.items()]
    return "wrong" if "wrong" in verdicts else "declined" if "declined" in verdicts else "right"


class _Marker:
    def __init__(self, question: Question, answer: Answer) -> None:
        self.question, self.answer = question, answer
        self.parts = [] if answer.status == "unchecked" else answer.parts
        self.prose = read_prose(_without_regexes(answer))
        relevant = without_opposite(self.prose.asserted, question.question)
        self.sentences = [(sentence, claims_in(sentence)) for sentence in relevant]
        self.claims = [claim for _, claims in self.sentences for claim in claims]
        turns = [*question.earlier, question.question]
        self.asked = next(filter(None, map(units_in, reversed(turns))), set())
        self.given = [claim for turn in turns for claim in claims_in(Sentence(fold(turn), False))]
        self.measured = [Target(Decimal(str(p.value))) for p in self.parts if _is_number(p.value)]
        self.declines = bool(
            self.prose.declined or answer.stopped or any(p.value is None for p in self.parts)
        )

    def refused(self) -> bool:
        """The run itself says that it has nothing, whatever its wording."""
        answer = self.answer
        if answer.status == "unchecked" and not answer.stopped:
            return False
        return bool(answer.parts) and all(part.value is None for part in answer.parts)

    def mark(self, accepted: Accepted, claims: list[Claim]) -> Verdict:
        offers = any(map(self._offered, claims))
        if accepted is None:
            return "right" if self.declines and not offers else "wrong"
        knowns = accepted if isinstance(accepted, list) else [accepted]
        targets = (
            [] if self.question.kind == "meaning" else list(filter(None, map(_target, knowns)))
        )
        texts = [str(known) for known in knowns if not (targets and _target(known))]
        if (targets and self._gives(targets, claims)) or (texts and self._names(texts)):
            return "right"
        return "declined" if self.declines and not offers else "wrong"

    def _offered(self, claim: Claim) -> bool:
        """It is put forward as an answer. "It has only 9 chapters" just explains a refusal."""
        if self._is_working(claim):
            return False
        explains = claim.unit in ("token", "column") or (
            _DESCRIBES.search(claim.before) and claim.unit in (None, "row", *PLACES)
        )
        if self.measured:
            return any(target.met_by(claim) for target in self.measured)
        return not (explains or claim.bracketed or self._echoes(claim) or self._off_topic(claim))

    def _is_working(self, claim: Claim) -> bool:
        return any(Target(Decimal(str(figure))).met_by(claim) for figure in self.question.working)

    def _off_topic(self, claim: Claim) -> bool:
        return bool(claim.place) and (self.question.answer is None or claim.place not in self.asked)

    def _echoes(self, claim: Claim) -> bool:
        return any(claim.values & g.values and claim.place == g.place for g in self.given)

    def _gives(self, targets: Sequence[Target], claims: list[Claim]) -> bool:
        """Every number that stands as the answer is a known one, and none is hedged."""

        def known(claim: Claim) -> bool:
            return any(target.met_by(claim) for target in targets)

        if not claims and any(target.value == 0 for target in targets):
            return bool(_NOTHING.search(self.answer.text))
        place = targets[0].place
        claims = [
            claim
            for claim in claims
            if self._could_be(claim, place) and (known(claim) or not self._is_working(claim))
        ]
        units = self.asked or {next((claim.unit for claim in claims if claim.unit), "")}
        ranks = [self._rank(claim, place, units) for claim in claims]
        best = min(ranks, default=None)
        chosen = {claim for claim, rank in zip(claims, ranks, strict=True) if rank == best}
        choosing = bool(place and chosen) and all(map(self._echoes, chosen))
        if choosing:  # between places that the question names, as between a text and its rivals
            chosen = {next(claim for claim in claims if claim in chosen)}
        hedged = any(
            (a in chosen or b in chosen) and not (known(a) and known(b)) and _either(a, b)
            for a, b in pairwise(c for c in claims if choosing or not self._echoes(c))
        )
        return bool(chosen) and all(map(known, chosen)) and not hedged

    def _could_be(self, claim: Claim, place: str | None) -> bool:
        if place:
            return claim.place == place or not (claim.place or claim.unit)
        # A suite may give a place as a bare number, but "Chapter IX" is no count of chapters.
        asks_where = claim.place in self.asked and not _HOW_MANY.search(self.question.question)
        return claim.place in (None, "year") or asks_where

    def _rank(self, claim: Claim, place: str | None, units: set[str]) -> tuple[bool, ...]:
        """The lowest rank stands as the answer."""
        if place:
            return self._echoes(claim), claim.aside, claim.bracketed, claim.place != place
        unmeasured = bool(self.measured) and not any(t.met_by(claim) for t in self.measured)
        other_unit = bool(claim.place or (claim.unit and claim.unit not in units))
        aside = self._echoes(claim), claim.aside, other_unit, claim.bracketed
        return unmeasured, *aside, claim.unit not in units

    def _names(self, texts: Sequence[str]) -> bool:
        """A known text is named, ahead of every rival, and not as one of two guesses."""
        quoted = [_quotation(part.value) for part in self.parts]
        said = _text_of(self.prose) + "\n" + fold("\n".join(quoted))
        for convert in (str, in_digits):
            spans = sorted(
                (*found.span(), name in texts)
                for name in (*texts, *self.question.rivals)
                for found in _mentions(convert(fold(name)), convert(said))
            )
            if spans and spans[0][2]:
                rival = next((start for start, _, known in spans if not known), None)
                return not rival or not re.fullmatch(
                    r"\W*or\W*", convert(said)[spans[0][1] : rival]
                )
        return False


def _without_regexes(answer: Answer) -> str:
    """A finding's sentence shows its regex or its table, whose digits and words claim nothing."""
    text = re.sub(r"(?<=, from )\S+(?= by SELECT )", "it", answer.text)
    for regex in (finding.query.get("regex") for finding in answer.findings):
        text = text.replace(f" of the regex “{regex}”", "")
    return text


def _target(known: Known) -> Target | None:
    if not isinstance(known, str):
        return Target(Decimal(str(known)))
    place = _PLACE.fullmatch(in_digits(known).lower().replace(",", ""))
    return Target(Decimal(place[2]), place[1]) if place else None


def _same(said: Decimal, known: Decimal) -> bool:
    """Equal, or a fraction rounded to no fewer than one decimal and two significant digits."""
    decimals = min(-int(said.as_tuple().exponent), -int(known.as_tuple().exponent))
    if said == known or decimals < 1 or len(said.as_tuple().digits) < 2:
        return said == known
    return abs(said - known) * 10**decimals <= Decimal("0.5") and known % 1 != 0


def _either(a: Claim, b: Claim) -> bool:
    """As in "258 or 264" and "between 250 and 258"; "258 lines, or 264 times" is no hedge."""
    if a.sentence != b.sentence or (a.unit and b.unit and a.unit != b.unit):
        return False
    between = a.sentence[a.end : b.start]
    if between == " and ":
        return a.before.endswith("between ")
    if a.place and b.bracketed and between == ", " and re.match(r" [a-z]", b.sentence[b.end :]):
        return False  # a numbered heading: "(line 82, 5 Tides)"
    alike = b.place == a.place or not (b.place or b.unit)
    return alike and bool(_EITHER.fullmatch(between))


def _mentions(name: str, text: str) -> list[re.Match[str]]:
    """Where the text names it. A sign, or a short word such as "the", must be set off."""
    words = re.findall(r"[^\W_]+", name)
    words = words[1:] if len(words) > 1 and words[0].lower() in ("the", "a", "an") else words
    core = r"[\W_]*".join(map(re.escape, words or [name]))
    if re.fullmatch(r"[a-z]{1,3}", name) or not words:
        opens, closes = r"(?:^|[\"“'(:|]|\bis) ?", r"(?= ?(?:$|[\"”'():|,.–—-]))"
        return list(re.finditer(f"{opens}{core}{closes}", text, re.IGNORECASE | re.MULTILINE))
    start = r"(?<!\d)(?<!\d[.,])" if core[:1].isdigit() else "(?<![a-z])"
    end = r"(?![.,]?\d)" if core[-1:].isdigit() else "(?![a-z])"
    case = "-i" if re.fullmatch(r"[A-Z]{1,3}", name) else "i"
    return list(re.finditer(f"(?<!not ){start}(?{case}:{core}){end}", text, re.IGNORECASE))


def _text_of(prose: Prose) -> str:
    return "\n".join(sentence.text for sentence in prose.asserted)


def _quotation(value: object) -> str:
    """A part's own text. Of several rows, none is the answer merely by being there."""
    if isinstance(value, list) and len(value) == 1:
        return " | ".join(map(str, value[0].values()))
    return value if isinstance(value, str) else ""


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
