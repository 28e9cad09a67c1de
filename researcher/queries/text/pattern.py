"""How a pattern becomes a regex for the engine. Every rule of matching is in this file."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from researcher.queries.text.syntax import escape, within_a_line

Unit = Literal["occurrences", "lines", "paragraphs"]

QUOTES = ("'‘’‚‛", '"“”„‟')
SPACE = r"[\t\p{Zs}]"
BREAK = rf"{SPACE}*\n{SPACE}*"
PARAGRAPH = r"(?m:^.*\S.*(?:\n.*\S.*)*)"

_DASHES = "-‐–—"
# Thai, Lao, Myanmar, Khmer, Chinese and Japanese put no space between words, and wrap anywhere.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff"
    "\uff00-\uffef\U00020000-\U0003ffff]"
)


@dataclass(frozen=True)
class Rule:
    """One reading of a question: what is matched, how, and what is counted."""

    pattern: str
    unit: Unit = "occurrences"
    also: str | None = None
    without: str | None = None
    regex: bool = False
    ignore_case: bool = False
    whole_word: bool = False
    exact: bool = False
    ascii: bool = False  # letter case and words as grep knows them in the C locale

    @property
    def patterns(self) -> list[str]:
        return [text for text in (self.pattern, self.also, self.without) if text is not None]

    @property
    def lenient(self) -> bool:
        """It matches as a reader would, and so runs on the text with its accents composed."""
        return not (self.regex or self.exact)

    @property
    def by_unit(self) -> bool:
        """Each line or paragraph has to be looked at by itself."""
        return self.unit == "paragraphs" or len(self.patterns) > 1

    @property
    def wraps(self) -> bool:
        """A match may run over a line break."""
        return self.lenient and any(BREAK in regex for regex in self.regexes if regex)

    @property
    def unspaced(self) -> bool:
        return bool(_UNSPACED.search(self.pattern))

    @cached_property
    def regexes(self) -> tuple[str, str | None, str | None]:
        """`pattern`, `also` and `without`, for a text of many lines."""
        also, without = (text and self._regex(text) for text in (self.also, self.without))
        return self._regex(self.pattern), also, without

    def literal(self, text: str) -> str:
        """A literal's regex, before letter case and whole words."""
        if self.exact:
            return escape(text)
        wraps = self.unit != "lines"
        gap = f"(?:{BREAK}|{SPACE}+)" if wraps else f"{SPACE}+"
        # A lone space between words stands for any gap. Other spacing was typed on purpose.
        words = re.split(r"(?<=\S) (?=\S)", unicodedata.normalize("NFC", text))
        return gap.join(_word(word, wraps) for word in words)

    def _regex(self, text: str) -> str:
        if self.regex:
            regex = within_a_line(text)
        elif self.ascii and self.ignore_case:
            regex = "".join(
                f"[{c.lower()}{c.upper()}]" if c.isascii() and c.isalpha() else escape(c)
                for c in text
            )
        else:
            regex = self.literal(text)
        regex = f"(?{'i' if self.ignore_case and not self.ascii else ''}:{regex})"
        if not self.whole_word:
            return regex
        flags = "-u" if self.ascii else ""
        return rf"(?{flags}:\b{{start-half}}){regex}(?{flags}:\b{{end-half}})"

    def may_cross(self, before: str, after: str) -> bool:
        """Could a match run from one line's end to the next one's start? In doubt, yes."""
        last, first = _skeleton(before)[-1:], _skeleton(after)[:1]
        return any(last + first in _skeleton(text) for text in self.patterns)

    @cached_property
    def loose_marks(self) -> str:
        """What shows, besides a Latin accent, that a text must be composed before it is matched."""
        typed = "".join(self.patterns)
        composed, pieces = (unicodedata.normalize(form, typed) for form in ("NFC", "NFD"))
        marks = {c for c in pieces if c > "\u033f" and unicodedata.combining(c)}
        marks |= {c for c in pieces if c > "\u033f"}.union(typed) - set(composed)
        if re.search("[\u3041-\u30ff]", typed):
            marks |= {"\u3099", "\u309a"}  # they turn one kana into another
        if re.search("[\u0386-\u03ce]", composed):
            marks |= set(map(chr, range(0x1F71, 0x1F7E, 2)))  # Greek has two codes for an acute
        return "".join(sorted(marks))


def _word(word: str, wraps: bool) -> str:
    regex = _character(word[0])
    for left, right in pairwise(word):
        breakable = _UNSPACED.search(left + right) or left in _DASHES or right == "—"
        if wraps and breakable and not (left.isspace() or right.isspace()):
            regex += f"(?:{BREAK})?"
        regex += _character(right)
    return regex


def _character(character: str) -> str:
    return next((f"[{alike}]" for alike in QUOTES if character in alike), escape(character))


def _skeleton(text: str) -> str:
    """What stays the same under every reading: no spaces, accents, case or kinds of quote."""
    pieces = unicodedata.normalize("NFD", text.casefold())
    kept = (c for c in pieces if not c.isspace() and not unicodedata.combining(c))
    return "".join("'" if c in "".join(QUOTES) else c for c in kept)
