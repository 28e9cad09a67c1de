"""What a question gives grounds for: its cues, its own terms, and the parts that it names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise

from text_to_num import alpha2digit

from researcher.agents.compact.wordings import HAN, cue, shape, table, words
from researcher.sources.addresses import addresses_in

_TITLED = r"(?:Mrs?|Ms|Dr|St)\."
_TOKEN = re.compile(rf"{_TITLED}|[{HAN}]|[^\s,;?!\"“”()，。？！¿¡、{HAN}]+")
_SENTENCE_END = r"[.?!;](?=\s|$)|[。？！]"
_BLANK, _ADDRESS = "\ue000", "\ue001"
_ASKING = (
    "many", "many_lines", "times", "where", "first", "last", "nth", "top", "every", "exists",
    "percent", "ratio", "difference", "plus", "versus", "distinct", "average", "highest", "lowest",
    "total", "median",
)  # fmt: skip


@dataclass(frozen=True)
class Term:
    """The question's own words: a thing to count, a column, or something not understood."""

    text: str
    start: int
    end: int
    quoted: bool = False


class Question:
    def __init__(self, text: str, titles: Iterable[str] = ()) -> None:
        """`titles` are names for the documents, which are therefore nothing to look for."""
        self.text = _without_asides(text)
        self._titles = {word for title in titles for word in re.findall(r"[^\W_]+", title.lower())}
        self.quoted = list(_quoted(self.text))
        unquoted = _blanked(self.text, self.quoted)
        self._tokens = [
            Term(word, match.start(), match.start() + len(word))
            for match in _TOKEN.finditer(unquoted)
            if (word := _bare(match[0])) and _BLANK not in word
        ]
        self._language = max(
            table("fillers"),
            key=lambda code: sum(t.text.lower() in words("fillers", code) for t in self._tokens),
        )
        self._names = [token for token in self._tokens if self._is_name(token)]
        self.scopes = list(_scopes(unquoted))
        sections = [scope for scope in self.scopes if not scope.text.startswith("line")]
        # Cues are looked for here, so that "First Citizen" asks for no first line.
        self.plain = _blanked(self._respelled(_blanked(unquoted, self._names)), sections)
        self._found: dict[str, list[re.Match[str]]] = {}

    def says(self, *cues: str) -> bool:
        return any(self.found(name) for name in cues)

    def found(self, name: str) -> list[re.Match[str]]:
        if name not in self._found:
            self._found[name] = list(cue(name).finditer(self.plain))
        return self._found[name]

    def numbers(self, name: str) -> list[int]:
        """The numbers in a cue's own words: "third field", "top five"."""
        return [number for match in self.found(name) for number in numbers_in(match[0])]

    @cached_property
    def terms(self) -> list[Term]:
        """Quotations, and each longest run of words that neither a cue nor a filler explains."""
        spans = [match.span() for name in table("cues") for match in self.found(name)]
        spans += [(scope.start, scope.end) for scope in self.scopes]
        if self._language == "zh":
            fillers = "|".join(sorted(words("fillers", "zh"), key=len, reverse=True))
            spans += [match.span() for match in re.finditer(fillers, self.text)]
        explained = {at for start, end in spans for at in range(start, end)}
        runs: list[Term] = []
        for token in self._tokens:
            if token not in self._names and (token.start in explained or self._is_filler(token)):
                continue
            if runs and not self.text[runs[-1].end : token.start].strip():
                start = runs.pop().start
                token = Term(self.text[start : token.end], start, token.end)
            runs.append(token)
        own = [_without_ending(run) for run in runs if not self._is_title(run)]
        return sorted([*self.quoted, *own], key=lambda term: term.start)

    @cached_property
    def asked(self) -> list[Term]:
        """The terms of the sentences that ask, without those of greetings and explanations."""
        asking = sorted(match.start() for name in _ASKING for match in self.found(name))
        inside = []
        for start, end in self.clauses(_SENTENCE_END):
            if (first := next((at for at in asking if start <= at < end), None)) is None:
                continue
            # "I am writing on Austen and need to know how often… for my essay."
            if any(start <= match.start() < first for match in self.found("chat")):
                start = first
            end = next((m.start() for m in self.found("reason") if first < m.start() < end), end)
            inside += [term for term in self.terms if start <= term.start < end]
        names = [term for term in self.terms if term.quoted or term.text[0].isupper()]
        return inside or (self.quoted or names if asking else self.terms)

    def clauses(self, separator: str) -> list[tuple[int, int]]:
        ends = [match.end() for match in re.finditer(separator, self.plain, re.IGNORECASE)]
        return [(start, end) for start, end in pairwise([0, *ends, len(self.text)]) if start < end]

    def beside(self, cues: Iterable[str]) -> list[str]:
        """The patterns in the clauses that hold these cues: "first" goes with its own name."""
        starts = [match.start() for name in cues for match in self.found(name)]
        clauses = self.clauses(shape("clause_end").pattern)
        own = [self.text[a:b] for a, b in clauses if any(a <= at < b for at in starts)]
        held = [[pattern for pattern in self.patterns() if pattern in clause] for clause in own]
        return [pattern for patterns in held for pattern in patterns] if all(held) else []

    def between(self, terms: list[Term]) -> str:
        return "".join(self.text[first.end : last.start] for first, last in pairwise(terms))

    def patterns(self) -> list[str]:
        """What may be looked for: a term, or several with the small words between them."""
        found = [t.text for t in [*self.asked, *self.quoted] if not self._is_category(t)]
        bare = [term for term in self.asked if not term.quoted]
        for first, last in pairwise(bare):
            if shape("inside_a_phrase").fullmatch(self.text[first.end : last.start]):
                found.append(self.text[first.start : last.end])
        return list(dict.fromkeys(found))

    def small_words(self) -> list[str]:
        """Where a question has no term, a word of no weight may be the thing to count."""
        found = shape("small_word").findall(self.text)
        return [word for word in found if word.lower() not in words("lists", "never_a_pattern")][:1]

    def _is_category(self, term: Term) -> bool:
        """ "How many colours are named" and "lines with a colour" ask for no word."""
        before = shape("category").search(self.text[: term.start])
        plural = term.text.split()[-1].endswith("s") if term.text.strip() else False
        common = not term.quoted and term.text.islower()
        return bool(common and before and (plural or len(before[0]) < 6))

    def _is_filler(self, token: Term) -> bool:
        word = self.plain[token.start : token.end].lower().replace("’", "'").strip()
        fillers = words("fillers", self._language)
        if word in fillers or not re.search(r"[\w$€£@&]", word):
            return True
        return all(p in fillers or cue("textual").fullmatch(p) for p in re.split("['-]", word))

    def _is_name(self, token: Term) -> bool:
        """Capitals inside a sentence, or "the word" before it, make any word a term."""
        before = self.text[: token.start]
        if shape("introduced").search(before):
            return token.text not in words("lists", "after_the_word")
        opening = not before.strip() or re.search(r"(?<!Mr)(?<!Mrs)[.?!:;,¿–—-]\s*$", before)
        capitals = [other for other in self._tokens if other.text[0].isupper()]
        shouted = len(capitals) == len(self._tokens) > 3
        return (
            token.text[0].isupper()
            and not (opening or shouted or self._language == "de")
            and not shape("not_a_name").fullmatch(token.text)
        )

    def _is_title(self, run: Term) -> bool:
        """In "words in Moby Dick" it names the document; in "does Moby Dick occur" it does not."""
        own = set(re.findall(r"[^\W_]+", run.text.lower())) - {"s"}
        before = re.sub(r"(?:[A-Z]\w+ )+(?:and|of|in|&) $", "", self.text[: run.start])
        whose = re.match(r"(?i) (has|have|contains?|use|run)\b", self.text[run.end :])
        subject = whose and re.search(r"(?i)\bdoes (the )?$", before)
        return own <= self._titles and bool(subject or shape("before_a_title").search(before))

    def _respelled(self, text: str) -> str:
        """Mends typing errors in the words of asking, where no position moves."""
        for token in self._tokens if self._language == "en" else ():
            word = text[token.start : token.end]
            if len(word) < 4 or not word.islower() or word in words("fillers", "en"):
                continue
            for known in get_close_matches(word, sorted(words("lists", "spellings")), 1, 0.7):
                near = len(known) > 6 and get_close_matches(word, [known], 1, 0.88)
                if (sorted(known) == sorted(word) or near) and not cue("textual").fullmatch(word):
                    text = (
                        text[: token.start]
                        + known.ljust(len(word))[: len(word)]
                        + text[token.end :]
                    )
        return text


def numbers_in(text: str) -> list[int]:
    found = re.findall(r"\d(?:\d|,\d{3})*", alpha2digit(text, "en", 0))
    return [int(number.replace(",", "")) for number in found]


def _without_asides(text: str) -> str:
    """Without the document's address, list marks, and what is said of the answer's form."""
    text = " ".join(text.split())
    for address in addresses_in(text):
        if not re.search(
            rf"(?i)(contain|mention|with|does|is|of|[\"“`'])\w* ?{re.escape(address)}", text
        ):
            text = text.replace(address, _ADDRESS)
    kept = shape("aside").sub("", text).replace(_ADDRESS, "")
    if len(shape("item").findall(_blanked(kept, _quoted(kept)))) > 1:
        kept = shape("item").sub(".", kept)
    return re.sub(r"(?<=[.?!:]) +\.(?= )|^\W*?\. ", "", " ".join(kept.split())) or text


def _quoted(text: str) -> Iterator[Term]:
    found = [Term(m[m.lastindex or 0], *m.span(), True) for m in shape("quoted").finditer(text)]
    yield from found
    for name, sign in table("signs").items():
        for match in re.finditer(rf"(?i)(?<![\w-])(?<!word )(?:{name})\b", _blanked(text, found)):
            yield Term(sign, *match.span(), True)


def _scopes(text: str) -> Iterator[Term]:
    """Each part of a document that is named, spelled as `within` takes it."""
    for match in shape("scope").finditer(text):
        named = re.sub(r"(?<=\d),(?=\d)", "", match[0])
        named = re.sub(r"(?i)^lines? (\d+)\D+(\d+)$", r"lines \1-\2", named)
        named = re.sub(r"^first (\d+) (\w+)$", r"\2 1-\1", named)
        named = re.sub(r"^第(\d+).$", r"chapter \1", named)
        for foreign, english in table("kinds").items():
            named = re.sub(rf"(?i)\b(?:{foreign})[^\W\d]*", english, named)
        yield Term(named, *match.span())


def _bare(token: str) -> str:
    return token if re.fullmatch(_TITLED, token) else token.rstrip(".:")


def _without_ending(run: Term) -> Term:
    name = re.sub(r"^([A-Z].*)['’]s$|^([A-Z\d]{2,})s$", r"\1\2", run.text)
    return Term(name, run.start, run.start + len(name))


def _blanked(text: str, terms: Iterable[Term]) -> str:
    for term in terms:
        text = text[: term.start] + _BLANK * (term.end - term.start) + text[term.end :]
    return text
