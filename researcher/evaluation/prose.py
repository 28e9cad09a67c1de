"""An answer's text as sentences, with what it declines set apart from what it asserts."""

import re
import unicodedata
from dataclasses import dataclass

_CITATION = re.compile(r"\s*\[\d+(?:\.\d+)?(?:,\s*\d+(?:\.\d+)?)*\]")
_LIST_MARK = re.compile(r"\s*(?:[-*•+]\s|\(?\d{1,3}[.)]\s+(?=\S)|(?=\|))")
_QUOTATION = re.compile(r"“[^”]*”|\"[^\"]*\"|「[^」]*」|«[^»]*»|(?<!\w)'[^']*'(?!\w)|^\s*>.*")
_EMPHASISED_WORD = re.compile(r"(\*\*?|`)([^\W\d]+)\1")
_FULL_STOP = re.compile(r"(?<!\b[Mm]r)(?<!Mrs)(?<!\b[Nn]o)(?<!\bvs)(?<!\bp)[.!?;]\s+|。")
_CONTRAST = re.compile(r"(?=\b(?:but|however|although|though)\b)", re.IGNORECASE)
_NULL_LINE = re.compile(r"\W*null\b\s*[:—–-]", re.IGNORECASE)
_NULL = re.compile(r"\bnull\b(?! values?)(?:\W{0,4}[(:—–].*)?", re.IGNORECASE)
_EXTREME = re.compile(
    r"(?<!at )\b(?:(?P<top>most|longest|highest|largest|biggest|greatest)"
    r"|(?P<bottom>least|fewest|shortest|lowest|smallest))\b",
    re.IGNORECASE,
)
_DECLINES = re.compile(
    r"""\b(?:
      (?:cannot|can't|could\ not|couldn't|unable\ to|not\ able\ to|(?:not\ |im)possible\ to)
        (?:\ \w+){0,2}?\ (?:verif|determin|answer|tell|say|find|found|provid|count|give|confirm
        |access|read|know|comput|calculat|quot|retriev|locat|measur|see\b|help)
    | (?:does|do|did)(?:\ not|n't)\ (?:\w+ly\ )?
        (?:know|say|state|exist|specify|provide|give|include|record|fit|tell)
    | I\ (?:do\ not|don't)\ have
    | (?:does\ not|doesn't)\ (?:mention|(?:have|contain)\ (?:an?|any|that|this|such|information
        |data|chapter|page|line))
    | there(?:'s|\ is|\ are)\ no\ (?!(?:line|row|record|occurrence|mention|matche)s)
    | (?:has|have|contains)\ no\ | no\ (?:such|information|data|way|\S+\ column)
    | (?:not|n't)\ (?:available|stated|specified|provided|given|known|recorded|included)
    | unknown | unanswerable | unverifiable | out\ of\ range
    | (?:kann|lasst)\b.*\bnicht | keine\ (?:angabe|information) | ne\ (?:peux|peut)\ pas
    | no\ (?:puedo|se\ puede)
    )|无法|無法|沒有提|没有提""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Sentence:
    text: str
    listed: bool  # an item of a list, or a row of a table


@dataclass(frozen=True)
class Prose:
    asserted: list[Sentence]
    declined: list[str]


def read_prose(text: str) -> Prose:
    prose = Prose([], [])
    for line in fold(_CITATION.sub("", text)).split("\n"):
        mark = _LIST_MARK.match(line)
        line = line[mark.end() :] if mark else line
        line = re.sub(r"[*`]", "", _EMPHASISED_WORD.sub(r"“\2”", line))
        if _NULL_LINE.match(line):
            prose.declined.append(line)
            continue
        for sentence in _split(line, _FULL_STOP):
            clauses = [_part(clause, prose.declined) for clause in _split(sentence, _CONTRAST)]
            if kept := "".join(clause for clause in clauses if re.search(r"\w", clause)):
                prose.asserted.append(Sentence(kept, listed=bool(mark)))
    return prose


def without_opposite(sentences: list[Sentence], question: str) -> list[Sentence]:
    """Asked for the most, what is said of the fewest is beside the point, and the reverse."""
    asked, kept, named = _extremes(question), [], set[str]()
    for sentence in sentences:
        named = _extremes(sentence.text) or named
        if not asked or not named or named & asked:
            kept.append(sentence)
    return kept


def _extremes(text: str) -> set[str]:
    return {found.lastgroup or "" for found in _EXTREME.finditer(unquoted(text))}


def fold(text: str) -> str:
    """Without accents, wide forms or curly apostrophes, which no answer should be marked on."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").replace("‘", "'"))
    return "".join(c for c in letters if not unicodedata.combining(c)).replace("−", "-")


def unquoted(text: str) -> str:
    """The same length, with quoted phrases blanked: they are the document's words, or a pattern."""
    return _QUOTATION.sub(lambda m: "_" * len(m[0]) if " " in m[0] else m[0], text)


def _split(text: str, at: re.Pattern[str]) -> list[str]:
    cuts = [0, *(edge for cut in at.finditer(unquoted(text)) for edge in cut.span()), len(text)]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _part(clause: str, declined: list[str]) -> str:
    """What the clause asserts. A refusal runs to its end; a bare null may be one item in it."""
    own = unquoted(clause)
    if refusal := _DECLINES.search(own):
        # "258 could not be verified" takes its subject back.
        start = own.rfind(", ", 0, refusal.start()) + 1 if " be " in refusal[0] else refusal.start()
        declined.append(clause[start:])
        clause = clause[:start]
    pieces = _split(clause, _NULL)
    declined += ["null"] * (len(pieces) - 1)
    return "".join(pieces)
