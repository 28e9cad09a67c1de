"""The terms that search compares: stemmed words, or characters where there are no spaces."""

import re
import unicodedata
from functools import cache

from tantivy import Filter, TextAnalyzer, TextAnalyzerBuilder, Tokenizer

Forms = tuple[str, ...]

LANGUAGES = (
    "english", "german", "french", "spanish", "italian", "portuguese", "dutch",
    "russian", "swedish", "norwegian", "danish", "finnish", "hungarian",
)  # fmt: skip

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003134f"
# A pattern that opens with one plain class is searched for several times as fast.
_RUN = re.compile(rf"[{_UNSPACED}][{_UNSPACED}]*(?:\n[{_UNSPACED}]+)*")
_PAIR = re.compile(rf"[{_UNSPACED}]{{2}}")
# What a question is made of besides its subject. A language's own list is added to it.
_ASKING = """
a about after all also am an and any are as at be because been before being between both but by
can could d did didn do does doesn doing don during each for from had has have having he her here
hers him his how i if in into is isn it its ll m many may me might more most much must my no nor
not of on only or other our over re s shall she should so some such t than that the their them
then there these they this those through to too under until up us ve very was wasn we were what
when where whether which while who whom whose why will with would you your
according say says said tell tells mention mentions mentioned please anything something
的 了 是 在 和 与 與 吗 嗎 呢 什 么 麼 为 為 谁 誰 哪 怎 样 樣 何 这 這 那 有 个 個 被 把
の は が を に で と も か
"""
# Verbs and nouns that no stemmer brings together.
_IRREGULAR = """
become/became begin/began/begun break/broke/broken bring/brought build/built buy/bought catch/caught
choose/chose/chosen come/came die/dead/death draw/drew/drawn drink/drank/drunk drive/drove/driven
eat/ate/eaten fall/fell/fallen feel/felt fight/fought find/found flee/fled fly/flew/flown
forget/forgot/forgotten get/got give/gave/given go/went/gone grow/grew/grown hear/heard
hide/hid/hidden hold/held keep/kept know/knew/known lead/led leave/left lose/lost make/made
mean/meant meet/met pay/paid ride/rode/ridden rise/rose/risen run/ran see/saw/seen seek/sought
sell/sold send/sent shoot/shot sing/sang/sung sink/sank/sunk sit/sat sleep/slept speak/spoke/spoken
spend/spent stand/stood steal/stole/stolen strike/struck take/took/taken teach/taught think/thought
throw/threw/thrown wear/wore/worn win/won write/wrote/written
child/children foot/feet man/men mouse/mice tooth/teeth wife/wives woman/women
"""


def language_of(sample: str) -> str:
    """The language whose stop words the text is fullest of; English unless another is clear."""
    sample = sample[:20_000]
    words = len(_builder().build().analyze(sample))
    common = {
        language: words - len(_builder().filter(Filter.stopword(language)).build().analyze(sample))
        for language in LANGUAGES
    }
    best = max(LANGUAGES, key=common.__getitem__)
    return best if common[best] > max(0.2 * words, 2 * common["english"]) else "english"


def spaced(text: str) -> str:
    """Chinese, Japanese, Korean and Thai become characters and pairs, over line breaks too."""
    if text.isascii():
        return text
    return _RUN.sub(_characters, unicodedata.normalize("NFKC", text))


def _characters(found: re.Match[str]) -> str:
    run = found[0].replace("\n", "")
    return f" {' '.join([*run, *map(str.__add__, run, run[1:], strict=False)])} "


def analyzer(language: str, content: bool = False) -> TextAnalyzer:
    """With `content`, it leaves out the words that say nothing of a subject."""
    builder = _builder()
    if content:
        builder = builder.filter(Filter.stopword(language))
        builder = builder.filter(Filter.custom_stopword(_ASKING.split()))
    return builder.filter(Filter.stemmer(language)).filter(Filter.ascii_fold()).build()


def terms(text: str, language: str, content: bool = False) -> list[str]:
    return analyzer(language, content).analyze(spaced(text))


@cache
def _families() -> dict[str, Forms]:
    families = [tuple(terms(family, "english")) for family in _IRREGULAR.split()]
    return {term: family for family in families for term in family}


def forms(term: str, language: str) -> Forms:
    """The terms that are one word with this one: buy and bought."""
    return _families().get(term, (term,)) if language == "english" else (term,)


def is_pair(term: str) -> bool:
    """Two characters that may belong to different words: they help to rank, and mean little."""
    return bool(_PAIR.fullmatch(term))


def _builder() -> TextAnalyzerBuilder:
    builder = TextAnalyzerBuilder(Tokenizer.simple())
    return builder.filter(Filter.remove_long(200)).filter(Filter.lowercase())
