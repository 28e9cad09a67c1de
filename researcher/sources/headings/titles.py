"""What one line says of itself: "CHAPTER VII. A Mad Tea-Party" is chapter 7."""

import re
from dataclasses import dataclass

from researcher.sources.headings.numerals import CHINESE, number_of

# For each language, the words for: chapter; part; book; volume; act; scene; letter; appendix.
_KINDS = ("chapter", "part", "book", "volume", "act", "scene", "letter", "appendix")
_VOCABULARY = {
    "en": "chapter chap stave canto; part; book; volume vol; act; scene; letter; appendix annex",
    "de": "kapitel capitel; teil theil; buch; band; akt aufzug; szene auftritt; brief; anhang",
    "fr": "chapitre chant; partie; livre; tome; acte; scène; lettre; annexe",
    "es": "capítulo capitulo; parte; libro; tomo; acto; escena; carta; apéndice anexo",
    "it": "capitolo; ; ; ; atto; scena; lettera; appendice",
    "pt": "; ; livro; ; ato; cena; ; apêndice",
    "la": "caput; pars; liber; ; actus; scoena scaena; ; ",
    "nl": "hoofdstuk; deel; boek; ; bedrijf; tooneel; ; bijlage",
    "ru": "глава rozdział kapitola розділ; часть część; книга księga; том; действие; явление; ; ",
}
WORDS = {"section": ("section", "en"), "article": ("article", "en"), "epilogue": ("epilogue", "en")}
WORDS |= {
    word: (kind, language)
    for language, groups in _VOCABULARY.items()
    for kind, group in zip(_KINDS, groups.split(";"), strict=True)
    for word in group.split()
}
CHINESE_WORDS = dict.fromkeys("回章話话", "chapter") | dict.fromkeys("部篇編编", "part")
CHINESE_WORDS |= {"卷": "volume", "幕": "act", "場": "scene", "场": "scene"}
CHINESE_WORDS |= dict.fromkeys("節节", "section")
UNNUMBERED = {
    "prologue": "prologue|prolog|prólogo|prologo|пролог|楔子|序章",
    "epilogue": "epilogue|épilogue|epilog|epílogo|epilogo|эпилог|尾声|尾聲",
    "preface": "preface|préface|foreword|vorwort|vorrede|prefacio|предисловие|前言",
    "introduction": "introduction|einleitung|introducción|introduzione",
    "appendix": "appendix|anhang",
    "heading": "afterword|conclusion|postscript|abstract|references|bibliography|glossary"
    "|acknowledge?ments|preamble|nachwort|(?:concepts? |general |subject )?index$"
    "|addendum|exhibit [a-z]"
    "|end of terms(?: and conditions)?|author(?:'s|s') address(?:es)?|full copyright statement",
}

_WORD = "|".join(sorted(WORDS, key=len, reverse=True))
_NAME = "|".join(UNNUMBERED.values())
_OF = r"(?-i:(?<=BOOK) OF [A-Z ]+\.?$)"  # THE FIRST BOOK OF OPTICS
_DECORATION = r"[\s#*_=\[~—–-]*"
_CHINESE = rf"第\s*({CHINESE})\s*([{''.join(CHINESE_WORDS)}])"
# A quick sieve for the lines that `read` should see.
SIEVE = (
    rf"^{_DECORATION}(?:{_CHINESE}|(?:[\p{{Lu}}\d]\S*\s+){{1,2}}(?i:{_WORD})(?:[.:—*_]| OF |\s*$)"
    rf"|(?i:{_WORD})(?:[.\s]|$)|(?i:the\s+)?(?i:{_NAME})(?:[.:—*_]|\s+[-–—]|\s*$))"
)


@dataclass
class Heading:
    line: int
    title: str
    label: str
    kind: str = "heading"
    number: int | None = None
    level: int = 0  # where the document gives one; else its kind decides
    path: tuple[int, ...] = ()  # of a bare numeral: 14.9 is (14, 9)
    filled: int = 0  # lines up to this one that are not blank
    last: int = 0  # the line of its number: "CHAPTER" may stand over "ONE"
    form: tuple[bool, ...] = ()  # how a bare numeral is set, which tells a list's from a title's


def plain(line: int, title: str) -> Heading:
    """A heading that names no division."""
    title = " ".join(re.sub(r"\[\s*edit\s*\]|[¶\u200b]|#$", "", title).split())
    label = title if len(title) <= 60 else title[:60].rsplit(" ", 1)[0] + "…"
    return Heading(line, title, label)


def read(line: int, title: str) -> list[Heading]:
    """The divisions that a line opens: none, one, or two for "ACT I. SCENE II."."""
    text = " ".join(re.sub(f"^{_DECORATION}", "", title).rstrip("#*_=]~- \t").split())
    found = _chinese(text) or _word_first(text) or _number_first(text) or _unnumbered(text)
    if not found:
        return []
    label, kind, number, rest = found
    heading = Heading(line, plain(line, title).title, label, kind, number)
    inner = _chinese(rest.strip()) or _word_first(rest.lstrip(" .,:—–-"))
    if inner and inner[1] in ("scene", "chapter") and kind in ("act", "part", "book", "volume"):
        return [heading, Heading(line, heading.title, *inner[:3])]
    return [heading]


Found = tuple[str, str, int | None, str] | None  # label, kind, number, and the rest of the line


def _chinese(text: str) -> Found:
    found = re.match(_CHINESE, text)
    if not found:
        return None
    rest = text[found.end() :]
    if re.match(r"[^\s:：、.].*[。，]|[。，]", rest):
        return None
    return found[0].replace(" ", ""), CHINESE_WORDS[found[2]], number_of(found[1]), rest


def _word_first(text: str) -> Found:
    found = re.match(rf"(?i)({_WORD})(?:\. ?| )(?:the )?", text)
    if not found or found[1].lower() not in WORDS:
        return None
    kind, language = WORDS[found[1].lower()]
    tail = text[found.end() :]
    ends = [word.end() for word in re.finditer(r"\d+(?:\.\d+)+|\w+", tail[:50])][:5]
    for end in reversed(ends):
        numeral, rest = tail[:end], tail[end:]
        lettered = kind in ("appendix", "part", "section") and re.fullmatch("[A-HJ-UWYZ]", numeral)
        number = ord(numeral) - 64 if lettered else _number(numeral, language)
        if number is not None or re.fullmatch(r"(?i)last|\d+(\.\d+)+", numeral):
            short = kind == "chapter" and len(text) < 45 and re.fullmatch(r" [\w ]+", rest)
            if not (_is_title(rest) or short) or (text[0].islower() and rest):
                return None
            return f"{found[1].capitalize()} {_cased(numeral)}", kind, number, rest
    return None


def _number_first(text: str) -> Found:
    found = re.match(rf"(?i)(?:the )?((?:\w+[- ])?\w+)(\.?) ({_WORD})(?=[.:—]|$|{_OF})", text)
    if not found or found[3].lower() not in WORDS or text[0].islower():
        return None
    kind, language = WORDS[found[3].lower()]
    number, rest = _number(found[1], language), text[found.end() :]
    # "1. Kapitel" and "First Book" are ordinals; "One letter" and "2. Letter" are not.
    ordinal = language != "en" or re.search("(?i)(?:st|nd|rd|th)$", found[1])
    if number is None or not ordinal or not _is_title(rest):
        return None
    return f"{_cased(found[1])}{found[2]} {found[3].capitalize()}", kind, number, rest


def _unnumbered(text: str) -> Found:
    for kind, names in UNNUMBERED.items():
        found = re.match(rf"(?i)(?:the )?({names})(?=\.?$|[:—]| [-–—]|\. .{{1,50}}$)", text)
        if found and not text[0].islower():
            lettered = found[1][-2] == " "  # Exhibit A
            return found[1].title() if lettered else found[1].capitalize(), kind, None, ""
    return None


def _number(numeral: str, language: str) -> int | None:
    # Neighbours share their words for divisions, but not their numbers.
    languages = {"es": ("es", "pt", "it"), "it": ("it", "la")}.get(language, (language,))
    return next((n for n in (number_of(numeral, x) for x in languages) if n is not None), None)


def _is_title(rest: str) -> bool:
    """What follows the number is a title, and not the rest of a sentence."""
    return not re.match(r"[;)’']|,? ?[a-zà-ÿа-я]|-\w*\d|, \d", rest)


def _cased(numeral: str) -> str:
    return numeral.upper() if re.fullmatch("(?i)[IVXLCDM]+", numeral) else numeral.title()
