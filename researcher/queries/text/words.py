"""What a word is, for `size` and for `top`."""

from collections.abc import Mapping
from functools import cache

lazy import polars as pl
lazy from bm25s import stopwords

# As for GNU wc: no-break spaces part words, and a control character alone is not a word.
_SEPARATOR = r"\t-\r\p{Zs}\u2060"
WC_WORD = rf"[^{_SEPARATOR}\p{{Cc}}\p{{Cn}}\u2028\u2029][^{_SEPARATOR}]*"

_RUN = r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*"
WORD = rf"{_RUN}(?:['’]{_RUN})*"


@cache
def special_folds() -> dict[str, str]:
    """The letters, such as ß, whose folded form is not their lower case."""
    letters = map(chr, [*range(0x2000), *range(0xAB70, 0xABC0), *range(0xFB00, 0xFB18)])
    return {c: c.casefold() for c in letters if c.casefold() != c.lower()}


def folded(word: pl.Expr) -> pl.Expr:
    """One spelling for a word, whatever its case, apostrophes and way of writing accents."""
    lower = word.str.normalize("NFC").str.to_lowercase()
    return lower.str.replace_many({**special_folds(), "’": "'"})


def stop_words(counts: Mapping[str, int]) -> tuple[str, set[str]]:
    """The language, and its stop words, that cover most of a text's frequent words."""
    lists = {
        name.removeprefix("STOPWORDS_").replace("EN_PLUS", "ENGLISH").title(): words
        for name, words in vars(stopwords).items()
        if name.startswith("STOPWORDS_") and name != "STOPWORDS_EN"
    }
    known = {language: {word.casefold() for word in words} for language, words in lists.items()}

    def cover(language: str) -> tuple[int, bool]:
        words = (word for word in known[language] if word.isalpha())
        return sum(counts.get(word, 0) for word in words), language == "English"

    language = max(known, key=cover)
    return language, known[language]
