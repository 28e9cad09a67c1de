"""Stretches of a question that can be told by their shape: quotations, parts, phrases to find."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from researcher.agents.compact.wordings import shape, table, words
from researcher.queries.common.lines import text_of
from researcher.sources.addresses import addresses_in
from researcher.sources.source import Source

BLANK, _ADDRESS = "\ue000", "\ue001"
GLANCE = 20_000_000  # bytes of a source in which a phrase is looked for


@dataclass(frozen=True)
class Term:
    """The question's own words: a thing to count, a column, or something not understood."""

    text: str
    start: int
    end: int
    quoted: bool = False


def holds(sources: Sequence[Source], phrase: str) -> bool:
    """Whether a phrase is in the documents, which tells a name from a name and the next word."""
    spelled = (re.escape(word).replace("'", "(?:'|’)") for word in phrase.split())
    pattern = re.compile((r"\s+".join(spelled) + "(?![a-z])").encode(errors="replace"))
    return any(pattern.search(text_of(s), 0, GLANCE) for s in sources[:50] if s.size)


def without_asides(text: str) -> str:
    """Without the document's address, list marks, and what is said of the answer's form."""
    text = " ".join(text.split())
    for address in addresses_in(text):
        if not shape("before_a_pattern").search(text.partition(address)[0]):
            text = text.replace(address, _ADDRESS)
    kept = shape("aside").sub("", text).replace(_ADDRESS, "")
    if len(shape("item").findall(blanked(kept, quotations(kept)))) > 1:
        kept = shape("item").sub(".", kept)
    return re.sub(r"(?<=[.?!:]) +\.(?= )|^\W*?\. ", "", " ".join(kept.split())) or text


def quotations(text: str) -> Iterator[Term]:
    """Signs that are given by name count as quoted too."""
    found = [Term(m[m.lastindex or 0], *m.span(), True) for m in shape("quoted").finditer(text)]
    yield from found
    for name, sign in table("signs").items():
        for match in re.finditer(rf"(?i)(?<![\w-])(?<!word )(?:{name})\b", blanked(text, found)):
            yield Term(sign, *match.span(), True)


def phrases(text: str, sources: Sequence[Source]) -> Iterator[Term]:
    """What stands where a pattern would, as in "contain … in", and is in the documents."""
    for match in shape("slot").finditer(text):
        for piece in re.finditer(
            r"(?:^|(?<=, )|(?<= and )|(?<= or ))(?:the |and |or )?(.+?)(?=,| and | or |$)", match[1]
        ):
            first, *rest = piece[1].split() or [BLANK]
            name_and_more = first[0].isupper() and rest and rest[-1] in words("fillers", "en")
            vague = {first.lower(), *rest[-1:]} & words("lists", "never_a_pattern")
            if not (vague or name_and_more or BLANK in piece[1]) and holds(sources, piece[1]):
                yield Term(piece[1], match.start(1) + piece.start(1), match.start(1) + piece.end(1))


def scopes(text: str) -> Iterator[Term]:
    """Each part of a document that is named, spelled as `within` takes it."""
    for match in shape("scope").finditer(text):
        named = re.sub(r"(?<=\d),(?=\d)", "", match[0])
        named = re.sub(r"(?i)^lines? (\d+)\D+(\d+)$", r"lines \1-\2", named)
        named = re.sub(r"^first (\d+) (\w+)$", r"\2 1-\1", named)
        named = re.sub(r"^第(\d+).$", r"chapter \1", named)
        for foreign, english in table("kinds").items():
            named = re.sub(rf"(?i)\b(?:{foreign})[^\W\d]*", english, named)
        yield Term(named, *match.span())


def blanked(text: str, terms: Iterable[Term]) -> str:
    for term in terms:
        text = text[: term.start] + BLANK * (term.end - term.start) + text[term.end :]
    return text
