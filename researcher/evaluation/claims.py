"""The numbers that prose asserts: what each one counts or names, and which part it is given for."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from researcher.answers.figures import in_digits
from researcher.evaluation.prose import Sentence, fold, unquoted

UNITS = {
    "distinct": "distinct|different|unique",
    "line": "lines?|zeilen?|lignes?|lineas?|linhas?|行",
    "times": "times?|often|occurrences?|mentions|matches|instances|hits|mal|fois|veces|次",
    "word": "words?|worter|mots|palabras",
    "character": "characters?|zeichen",
    "page": "pages?|seiten?|paginas?",
    "chapter": "chapters?|kapitel|chapitres?|capitulos?|回|章",
    "book": "books?",
    "part": "parts?",
    "section": "sections?",
    "row": "rows?|records?",
    "column": "columns?",
    "token": "tokens?",
    "year": "years?",
    "sentence": "sentences?",
}
PLACES = ("line", "page", "chapter", "book", "part", "section")
_UNIT = "|".join(f"(?P<{unit}>{words})" for unit, words in UNITS.items())
_ANY_UNIT = re.compile(rf"(?<![a-z])(?:{_UNIT})(?![a-z])", re.IGNORECASE)
_UNIT_AFTER = re.compile(rf"[ -]?(?:(?:total|more|matching|numbered|data) )?(?:{_UNIT})(?![a-z])")
_LABEL = re.compile(rf"(?:{_UNIT})(?: count)?\W*[:=|]\W*$")
_PLACE_BEFORE = re.compile(
    rf"(?<![a-z])(?:{_UNIT})(?P<sign>[ _](?:number|no\.?)(?: is)?)?[ :#\"]+$"
)
_SECOND_PLACE = re.compile(rf"\b({'|'.join(PLACES)})s \d+ (?:and|or) $")
_NAMES = re.compile(  # digits that are no quantity
    r"(?<![\w.-])(?:https?://\S+|[\w.-]+\.[a-z]{2,5}\b|\d{4}-\d\d-\d\d|\d\d?(?::\d\d)+\b"
    r"|\d+(?:\.\d+){3}|\d+-(?:based|indexed)|(?:utf|sha)-\d+)"
)
_NUMBER = re.compile(
    r"(?<![a-z\d_.])(?:(?<![^\s(:=])-)?(?:\d{1,3}(?: \d{3})+(?![\d,.]\d|\d)|\d+(?:[.,]\d+)*)"
    r"(?P<ordinal>st|nd|rd|th)?(?![a-wyz\d])"
)
_BACKGROUND = re.compile(
    r"(?:^\W*of|\bout of|\d of|\b(?:of|in|for|among|across) (?:the|its)|\ball)"
    r"(?: \w+'s)?(?: a total of| total)? $"
)
_ASIDE = re.compile(
    r"^\W*(?:note|if|ignoring|for (?:comparison|reference|context))\b|followed by|compared"
    r"|ahead of|\bnext (?:is|are|comes?|most)\b|runner|\bselect\b"
)
_BOUND = re.compile(r"(?:\b(?:at least|at most|more than|less than|fewer than|over|not)|[<>]) ?$")
_SECOND_NUMERAL = re.compile(r"(\w+)( [IVXLC]+ or )(?=[IVXLC]+\b)")  # Chapter VII or VIII
_PLACE_ONE = re.compile(rf"\b({'|'.join(PLACES)}) one\b(?![ -](?:hundred|thousand))", re.IGNORECASE)
_PIECE = re.compile(r", |\b(?:and|but|while|whereas|vs|versus|und|et)\b")


@dataclass(frozen=True)
class Claim:
    values: frozenset[Decimal]  # 1.599 has two readings
    place: str | None  # "line", in "line 181"
    unit: str | None  # "line", in "258 lines"
    aside: bool  # in a list, a quotation or a remark, or the whole that something is a share of
    bracketed: bool
    bound: bool  # "at least 258" gives no count
    sentence: str
    start: int
    end: int

    @property
    def before(self) -> str:
        return self.sentence[: self.start]


def units_in(text: str) -> set[str]:
    return {match.lastgroup or "" for match in _ANY_UNIT.finditer(fold(text))}


def claims_in(sentence: Sentence) -> list[Claim]:
    text = _SECOND_NUMERAL.sub(r"\1\2\1 ", sentence.text)
    text = in_digits(_PLACE_ONE.sub(r"\1 1", text)).lower()
    own = unquoted(text)
    numbers = _NUMBER.finditer(_NAMES.sub(lambda m: "_" * len(m[0]), text))
    claims = (_claim(number, text, own, sentence.listed) for number in numbers)
    return [claim for claim in claims if claim]


def _claim(number: re.Match[str], text: str, own: str, listed: bool) -> Claim | None:
    start, end = number.span()
    before = text[max(0, start - 60) : start]
    after = _UNIT_AFTER.match(text, end)
    unit = after.lastgroup if after else None
    place = _place(before, text[end : end + 6])
    if number["ordinal"] or before.rstrip().endswith("第"):
        if unit not in PLACES:
            return None
        place = unit
    elif not unit and re.search(r"\b(?:in|summer of) $", before) and len(number[0]) == 4:
        place = "year"
    if label := _LABEL.search(before):
        unit = unit or label.lastgroup
    return Claim(
        values=_values(number[0].rstrip("stndrh")),
        place=place,
        unit=None if place else unit,
        aside=bool(
            listed or own[start] == "_" or _BACKGROUND.search(before) or _ASIDE.search(own[:start])
        ),
        bracketed=own.count("(", 0, start) > own.count(")", 0, start),
        bound=bool(_BOUND.search(before)),
        sentence=text,
        start=start,
        end=end,
    )


def _place(before: str, after: str) -> str | None:
    """In "line 5" and "lines 5–9", not in "lines: 5" or "in the book 5 times"."""
    if listed := _SECOND_PLACE.search(before):
        return listed[1]
    found = _PLACE_BEFORE.search(before)
    place = next((place for place in PLACES if found and found[place]), None)
    if not found or not place or re.search(r"\b(?:the|this) (?:book|page|part) $", before):
        return None
    plural = found[place].endswith(("s", "en"))
    return place if not plural or re.match(r" ?(?:[-–,]|to|and) ?\d", after) else None


def _values(written: str) -> frozenset[Decimal]:
    written, readings = written.replace(" ", ""), set()
    for group, point in (",.", ".,"):
        whole = rf"[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+|\d+"
        if re.fullmatch(rf"-?(?:{whole})(?:[{point}]\d+)?", written):
            readings.add(Decimal(written.replace(group, "").replace(point, ".")))
    return frozenset(readings)


def by_part(
    sentences: Iterable[tuple[Sentence, list[Claim]]], cues: Sequence[str]
) -> dict[str, list[Claim]]:
    """Give each claim to the part whose cue it stands with, or failing that, by its order."""
    owned: dict[str, list[Claim]] = {cue: [] for cue in cues}
    loose: list[Claim] = []
    heading: list[str] = []
    for sentence, claims in sentences:
        text = claims[0].sentence if claims else sentence.text.lower()
        marks = _cues_in(text, cues)
        named = list(dict.fromkeys(cue for _, cue in marks)) or heading
        if len(named) == 1:
            owned[named[0]] += claims
        elif len(named) == len(claims) and (not marks or "respectively" in text):
            for cue, claim in zip(named, claims, strict=True):
                owned[cue].append(claim)
        elif marks:
            cuts = [cut.start() for cut in _PIECE.finditer(unquoted(text))]
            for claim in claims:
                owned[_owner(claim, marks, cuts)].append(claim)
        else:
            loose += claims
        heading = [] if claims else named
    unnamed = [cue for cue in cues if not owned[cue]]
    if len(unnamed) == len(loose):
        owned.update((cue, [claim]) for cue, claim in zip(unnamed, loose, strict=True))
    return owned


def _cues_in(text: str, cues: Sequence[str]) -> list[tuple[int, str]]:
    """Where each cue stands. Those in brackets count only where there is no other."""
    marks = sorted(
        (found.start(), cue)
        for cue in cues
        for word in fold(cue).lower().split("|")
        for found in re.finditer(rf"(?<![a-z]){re.escape(word.strip())}s?(?![a-z])", text)
    )
    return [m for m in marks if text.count("(", 0, m[0]) <= text.count(")", 0, m[0])] or marks


def _owner(claim: Claim, marks: list[tuple[int, str]], cuts: list[int]) -> str:
    """The cue that it counts, else the nearest in its clause, else the last one before it."""

    def distance(mark: tuple[int, str]) -> tuple[bool, ...]:
        apart = bisect(cuts, mark[0]) != bisect(cuts, claim.start)
        return mark[0] != claim.end + 1, apart, mark[0] > claim.start

    return min(marks, key=lambda mark: (distance(mark), abs(mark[0] - claim.start)))[1]
