"""Finding the figures in a sentence, in digits or in words."""

import re
from dataclasses import dataclass
from decimal import Decimal

from text_to_num import alpha2digit

TALLIED = (
    "time|line|occurrence|mention|match|matche|instance|word|character|record|row|page|"
    "paragraph|chapter|section|hit|appearance|entrie|x|mal|zeilen|foi|ligne|vece|línea|次|行"
)
PLACES = "line|page|chapter|section|paragraph|row|part|book|act|scene|p|pp|zeile|seite|ligne"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|and"
_KEPT = "\u2060"  # placed inside a word that looks like a number and is none here

# "One of them" and "at first" give no figure; "one line" and "the third page" do.
_NO_FIGURE = re.compile(
    rf"(\b(?:{_TENS})[ -])?\b(?:first|o[hs]?|(?:one|second|third|fourth|fifth)"
    rf"(?![ -](?:hundred|thousand|million|(?:{TALLIED})s?\b)))\b",
    re.IGNORECASE,
)
_IDIOMS = [
    (r"\b(only|just|exactly|appears|occurs|mentioned|used) once\b", r"\1 1 time"),
    (r"\b(only|just|exactly) one\b(?![ -](hundred|thousand))", r"\1 1"),
    (r"\btwice\b", "2 times"),
    (r"\bthrice\b", "3 times"),
    (r"\b(a )?dozens?\b", "12"),
    (r"\b(hundreds|thousands) of\b", "100"),
    (r"\bno (?=(line|occurrence|mention|matche|instance|record|row)s\b)", "0 "),
    (r"\b(?:never|(?:does|do) not) (appear|occur)s?\b", r"\1s 0 times"),
]
_ENGLISH = re.compile(r"\b(the|and|of|with|that|lines|times|are|his|her)\b", re.IGNORECASE)
# One language's number is another's ordinary word ("none", "once"), so each needs a sign of itself.
_LANGUAGES = {
    "de": "der|das|und|ist|mal|zeilen|kommt|es",
    "fr": "le|les|et|est|fois|lignes|il",
    "es": "el|los|las|veces|líneas|hay|aparece",
    "it": "il|gli|volte|righe|sono|compare",
    "pt": "os|vezes|linhas|há",
    "nl": "het|een|keer|regels",
}
_CHINESE = re.compile(r"[零〇二两兩三四五六七八九十百千万萬一]+(?=[次行回章页頁字])")
_ROMAN = re.compile(rf"\b((?i:{PLACES})) ([IVXLC]+)\b")
# Digits that follow a letter belong to a name: B737, HTTP/1.1, gatsby-2021.txt.
_FIGURE = re.compile(
    r"(?<![A-Za-z\d_.,])(?<![A-Za-z][-/])\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*"
)


@dataclass(frozen=True)
class Figure:
    written: str
    before: str  # the neighbouring words, in lower case
    after: str

    @property
    def values(self) -> set[Decimal]:
        """1,599 and 1.599 each have two readings."""
        bare = re.sub(r"\s", "", self.written)
        readings = (bare.replace(",", ""), bare.replace(".", "").replace(",", "."))
        return {Decimal(reading) for reading in readings if reading.count(".") <= 1}

    @property
    def tally(self) -> bool:
        """It says how often or how many, which only a measurement can prove."""
        return not self.place and bool(re.fullmatch(f"({TALLIED})s?", self.after))

    @property
    def place(self) -> bool:
        return bool(re.fullmatch(f"({PLACES})s?", self.before))

    def echoes(self, other: Figure) -> bool:
        """The same number beside the same word, as "chapter 3" in question and answer."""
        beside = (self.before and self.before == other.before) or self.after == other.after
        return bool(self.values & other.values and beside)


def in_digits(text: str) -> str:
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text, flags=re.IGNORECASE)
    text = _NO_FIGURE.sub(lambda m: m[0] if m[1] else f"{m[0][0]}{_KEPT}{m[0][1:]}", text)
    text = alpha2digit(text, "en", 0)
    for language, signs in () if _ENGLISH.search(text) else _LANGUAGES.items():
        if re.search(rf"(?i)\b({signs})\b", text):
            text = alpha2digit(text, language, 2)  # their word for one is also their article
    text = _CHINESE.sub(lambda m: str(_chinese(m[0])), text)
    return _ROMAN.sub(lambda m: f"{m[1]} {_roman(m[2])}", text).replace(_KEPT, "")


def figures_in(text: str) -> list[Figure]:
    text = in_digits(text)
    return [_figure(match) for match in _FIGURE.finditer(text)]


def masked(text: str, question: str) -> str:
    """The text without any figure that is not the question's own."""
    asked = figures_in(question)

    def mask(match: re.Match[str]) -> str:
        figure = _figure(match)
        return match[0] if not figure.tally and any(map(figure.echoes, asked)) else "…"

    def piece(words: str) -> str:
        if words.startswith("“") and words[1:-1] in question:
            return words
        digits = in_digits(words)
        shown = _FIGURE.sub(mask, digits)
        return words if shown == digits else shown

    return "".join(map(piece, re.split("(“[^“”]+”)", text)))


def _figure(match: re.Match[str]) -> Figure:
    text = match.string.lower() if match.string.isascii() else match.string
    # A place may be one of several: "lines 3, 5 and 9".
    before = re.search(
        r"([^\W\d]+)\.?[\s:#(*]*(?:[\d,]+\s*(?:[-–,]|and|to)\s*)*$",
        text[max(0, match.start() - 60) : match.start()],
    )
    after = re.match(
        r"(?:st|nd|rd|th)?[\s*-]*(?:(?:separate|different|distinct|total|matching) )?"
        r"([次行]|[^\W\d]+|%)",
        text[match.end() : match.end() + 40],
    )
    return Figure(match[0], before[1].lower() if before else "", after[1].lower() if after else "")


def _roman(numeral: str) -> int:
    values = [{"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}[letter] for letter in numeral]
    return sum(-v if v < after else v for v, after in zip(values, [*values[1:], 0], strict=True))


def _chinese(numeral: str) -> int:
    total = digit = 0
    for sign in numeral.translate(str.maketrans("〇两兩萬", "零二二万")):
        if sign == "万":
            total, digit = (total + digit) * 10_000, 0
        elif sign in "十百千":
            total, digit = total + (digit or 1) * 10 ** ("十百千".index(sign) + 1), 0
        else:
            digit = digit * 10 + "零一二三四五六七八九".index(sign)
    return total + digit
