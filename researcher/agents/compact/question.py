"""What a question gives grounds for: its cues, its own terms, and the parts that it names."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from text_to_num import alpha2digit

from researcher.agents.compact import spans
from researcher.agents.compact.spans import BLANK, Term, blanked
from researcher.agents.compact.wordings import HAN, cue, shape, table, words
from researcher.queries.common.scope import read_lines
from researcher.sources.source import Source

_TITLED = r"\b(?:Mrs?|Ms|Dr|St)\."
_TOKEN = re.compile(rf"{_TITLED}|[{HAN}]|[^\s,;?!\"“”()，。？！¿¡、{BLANK}{HAN}]+")
_SENTENCE_END = r"[.?!;](?=\s|$)|[。？！]"
_ASKING = (
    "many", "many_lines", "times", "where", "first", "last", "nth", "top", "every", "exists",
    "percent", "ratio", "difference", "plus", "versus", "distinct", "average", "highest", "lowest",
    "total", "median",
)  # fmt: skip


class Question:
    def __init__(self, text: str, sources: Sequence[Source] = ()) -> None:
        self.text, self.sources = spans.respelled(spans.without_asides(text), sources), sources
        self.quoted = list(spans.quotations(self.text))
        self.scopes = list(
            spans.scopes(blanked(self.text, self.quoted), sources[0].lines if sources else 1)
        )
        unmarked = blanked(self.text, [*self.quoted, *self.scopes])
        self.phrases = list(spans.phrases(unmarked, sources))
        unmarked = blanked(unmarked, self.phrases)
        self._tokens = [
            Term(word, match.start(), match.start() + len(word))
            for match in _TOKEN.finditer(unmarked)
            if (word := _bare(match[0]))
        ]
        self._language = max(
            table("fillers"),
            key=lambda code: sum(t.text.lower() in words("fillers", code) for t in self._tokens),
        )
        self._names = [token for token in self._tokens if self._is_name(token)]
        sections = [scope for scope in self.scopes if not scope.text.startswith("line")]
        # Cues are looked for here, so that "First Citizen" asks for no first line.
        own = [*self.quoted, *self.phrases, *self._names, *sections]
        self.plain = blanked(self.text, own)
        self._found: dict[str, list[re.Match[str]]] = {}

    def says(self, *cues: str) -> bool:
        return any(self.found(name) for name in cues)

    def found(self, name: str) -> list[re.Match[str]]:
        if name not in self._found:
            self._found[name] = list(cue(name).finditer(self.plain))
        return self._found[name]

    def asks(self, name: str) -> bool:
        """The cue is in a sentence that asks, and not only in talk."""
        asking = [
            s for s in self.clauses(_SENTENCE_END) if any(s[0] <= a < s[1] for a in self._asking)
        ]
        return any(start <= m.start() < end for m in self.found(name) for start, end in asking)

    def numbers(self, name: str) -> list[int]:
        """The numbers in a cue's own words: "third field", "top five"."""
        return [
            number for match in self.found(name) for number in numbers_in(match[0], self._language)
        ]

    @cached_property
    def terms(self) -> list[Term]:
        """Quotations, and each longest run of words that neither a cue nor a filler explains."""
        known = [match.span() for name in table("cues") for match in self.found(name)]
        if self._language == "zh":
            fillers = "|".join(sorted(words("fillers", "zh"), key=len, reverse=True))
            known += [match.span() for match in re.finditer(fillers, self.text)]
        explained = {at for start, end in known for at in range(start, end)}
        runs: list[Term] = []
        for token in self._tokens:
            covered = {token.start, token.end - 1} <= explained or (
                token.start in explained and token.text.isalpha()
            )
            verb = token.text.islower() and shape("before_a_verb").search(self.text[: token.start])
            if token not in self._names and (covered or verb or self._is_filler(token)):
                continue
            alone = runs and shape("introduced").search(self.text[: runs[-1].start])
            if runs and not (alone or self.text[runs[-1].end : token.start].strip()):
                start = runs.pop().start
                token = Term(self.text[start : token.end], start, token.end)
            runs.append(token)
        own = [_without_ending(run) for run in runs if not self._names_the_document(run)]
        return sorted([*self.quoted, *self.phrases, *own], key=lambda term: term.start)

    @cached_property
    def asked(self) -> list[Term]:
        """The terms of the sentences that ask, without those of greetings and explanations."""
        asking, inside = self._asking, []
        for start, end in self.clauses(_SENTENCE_END):
            if (first := next((at for at in asking if start <= at < end), None)) is None:
                continue
            # "I am writing on Austen and need to know how often… for my essay."
            if any(start <= match.start() < first for match in self.found("chat")):
                start = first
            end = next((m.start() for m in self.found("reason") if first < m.start() < end), end)
            inside += [term for term in self.terms if start <= term.start < end]
        # "I want fiend as a whole word. How many?" has its term in the other sentence.
        sure = [*self.phrases, *self._names]
        marked = [
            t
            for t in self.terms
            if t in sure or (not t.text.islower() and spans.holds(self.sources, t.text))
        ]
        wanted = self.says("times", "textual", "where")
        if inside or not asking:
            return inside or self.terms
        sizing = self.says("many_sections", "many_words", "many_pages", "top", "line_n")
        return self.quoted or ([] if sizing else marked or self.terms * wanted)

    @cached_property
    def parts(self) -> int:
        """How many of its clauses ask for something."""
        starts = [*self._asking, *(match.start() for match in self.found("synopsis"))]
        clauses = self.clauses(shape("clause_end").pattern)
        return sum(any(start <= at < end for at in starts) for start, end in clauses)

    def is_title(self, term: Term) -> bool:
        """Its words are among those of the documents' names and first lines."""
        return set(re.findall(r"[^\W_]+", term.text.lower())) - {"s"} <= self._titles

    def clauses(self, separator: str) -> list[tuple[int, int]]:
        ends = [match.end() for match in re.finditer(separator, self.plain, re.IGNORECASE)]
        return [(start, end) for start, end in pairwise([0, *ends, len(self.text)]) if start < end]

    def beside(self, cues: Iterable[str], patterns: list[str]) -> list[str]:
        """The patterns in the clauses that hold these cues: "first" goes with its own name."""
        starts = [match.start() for name in cues for match in self.found(name)]
        clauses = self.clauses(shape("clause_end").pattern)
        own = [self.text[a:b] for a, b in clauses if any(a <= at < b for at in starts)]
        held = [[pattern for pattern in patterns if pattern in clause] for clause in own]
        return [pattern for found in held for pattern in found] if all(held) else []

    @cached_property
    def _asking(self) -> list[int]:
        return sorted(match.start() for name in _ASKING for match in self.found(name))

    @cached_property
    def _titles(self) -> set[str]:
        prose = [source for source in self.sources[:20] if source.lines and not source.tables]
        openings = (line[:200] for s in prose for line in read_lines(s, 1, min(s.lines, 12)))
        text = " ".join([*(source.name for source in self.sources[:20]), *openings])
        return set(re.findall(r"[^\W_]+", text.lower()))

    def _is_filler(self, token: Term) -> bool:
        word = self.plain[token.start : token.end].lower().replace("’", "'").strip()
        fillers = words("fillers", self._language)
        if word in fillers or not re.search(r"[\w$€£@&]", word):
            return True
        pieces = re.split("['-]", word)
        return all(piece in fillers or cue("textual").fullmatch(piece) for piece in pieces)

    def _is_name(self, token: Term) -> bool:
        """Capitals inside a sentence, or "the word" before it, make any word a term."""
        before = self.text[: token.start]
        if shape("introduced").search(before):
            return token.text not in words("lists", "after_the_word")
        after_stop = re.search(r"(?<!Mr)(?<!Mrs)[.?!:;,¿–—-]\s*$", before)
        capitals = [other for other in self._tokens if other.text[0].isupper()]
        acronym = token.text.isupper() and len(token.text) > 2
        opening = (after_stop or not before.strip()) and not acronym
        shouted = len(capitals) == len(self._tokens) > 3
        return (
            token.text[0].isupper()
            and not (opening or shouted or self._language == "de")
            and not shape("not_a_name").fullmatch(token.text)
        )

    def _names_the_document(self, run: Term) -> bool:
        """In "words in Moby Dick" it names the document; in "does Moby Dick occur" it does not."""
        before = re.sub(r"(?:[A-Z]\w+ )+(?:and|of|in|&) $", "", self.text[: run.start])
        whose = re.match(r"(?i) (has|have|contains?|use|run)\b", self.text[run.end :])
        subject = whose and re.search(r"(?i)\bdoes (the )?$", before)
        return self.is_title(run) and bool(subject or shape("before_a_title").search(before))


def numbers_in(text: str, language: str = "en") -> list[int]:
    language = language if language in ("de", "fr", "es", "it", "pt", "nl") else "en"
    found = re.findall(r"\d(?:\d|,\d{3})*", alpha2digit(text, language, 0))
    return [int(number.replace(",", "")) for number in found]


def _bare(token: str) -> str:
    return token if re.fullmatch(_TITLED, token) else token.rstrip(".:")


def _without_ending(run: Term) -> Term:
    name = re.sub(r"^([A-Z].*)['’]s$|^([A-Z\d]{2,})s$", r"\1\2", run.text)
    return Term(name, run.start, run.start + len(name))
