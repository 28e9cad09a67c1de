"""A question as the checks see it: its cues, its quotations, its names and its other words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, partial
from itertools import pairwise, takewhile

from researcher.agents.compact import references, spans
from researcher.agents.compact.log.periods import period_in
from researcher.agents.compact.spans import BLANK, Term, blanked, numbers_in
from researcher.agents.compact.wordings import HAN, cue, shape, table, words
from researcher.queries.common.scope import read_lines
from researcher.sources.logs import is_log
from researcher.sources.source import Source

SAMPLED = 2000  # lines
TITLE = 65  # characters; a longer line is the text itself
_LETTER = rf"[^\s,;?!\"“”()，。？！¿¡、{BLANK}{HAN}]"
_WORD = re.compile(
    rf"\b(?:Mrs?|Ms|Dr|St|[A-Z])\.(?= [A-Z])|[{HAN}]|(?:{_LETTER}|(?<=\d),(?=\d{{3}}))+(?<![.:])"
)
_SENTENCE_END = r"(?<!\bMr)(?<!\bMrs)[.?!;](?=\s|$)|[。？！]"
_AUTHOR = r"(?m)^\W*(?i:by|author:)\s+(?:[A-Z][\w.]* ?){1,5}$"
_ASKING = (
    "many", "many_lines", "times", "where", "first", "last", "nth", "top", "every", "exists",
    "percent", "ratio", "difference", "plus", "versus", "distinct", "average", "highest", "lowest",
    "total", "median", "synopsis", "which_one",
)  # fmt: skip
_MEASURING = (
    "many", "times", "top", "first", "last", "distinct", "many_words", "many_characters",
    "many_paragraphs", "extreme_piece", "long",
)  # fmt: skip


class Question:
    def __init__(self, text: str, sources: Sequence[Source] = (), last_section: str = "") -> None:
        self.sources = sources
        self.holds = cache(partial(spans.holds, sources))
        self.first_match = cache(partial(spans.first_match, sources))
        self.in_log = bool(sources) and is_log(sources[0])
        self.text = spans.plainly(text, sources, self.in_log)
        labels: list[Term] = []
        if len(sources) == 1:
            self.text, labels = references.spelled_out(
                self.text, sources[0], last_section, self.is_title
            )
        self.quoted = list(spans.quotations(blanked(self.text, labels)))
        last_line = sources[0].lines if sources else 1
        self.scopes = [*labels, *spans.scopes(blanked(self.text, labels + self.quoted), last_line)]
        unmarked = blanked(self.text, [*self.quoted, *self.scopes])
        self.period = period_in(unmarked) if self.in_log and not sources[0].tables else None
        periods = [self.period] if self.period else []
        bounds = spans.bounds(blanked(unmarked, periods), self.in_log)
        # In SQL the model writes its own comparisons.
        self.bounds = [] if any(s.tables for s in sources) else [*bounds][:1]
        fixed = [*self.bounds, *periods]
        unmarked = blanked(unmarked, fixed)
        self.words = [Term(match[0], *match.span()) for match in _WORD.finditer(unmarked)]
        self.names = [word for word in self.words if self._is_name(word)]
        # Cues are looked for here, so that "First Citizen" asks for no first line.
        self.plain = blanked(self.text, [*self.quoted, *self.names, *self.scopes, *fixed])
        self._found: dict[str, list[re.Match[str]]] = {}
        if not self.says(*_MEASURING):  # lines to show
            self.scopes = [scope for scope in self.scopes if not scope.text.startswith("line")]
            self.plain = blanked(self.text, [*self.quoted, *self.names, *self.scopes, *fixed])
            self._found = {}

    def says(self, *cues: str) -> bool:
        return any(self.found(name) for name in cues)

    def allows(self, name: str) -> bool:
        """It asks for a thing, or has words by which it may."""
        return self.says(name, *{f"maybe_{name}"} & table("hints").keys())

    def found(self, name: str) -> list[re.Match[str]]:
        if name not in self._found:
            self._found[name] = list(cue(name).finditer(self.plain))
        return self._found[name]

    def numbers(self, name: str) -> list[int]:
        """The numbers in a cue's own words: "third field", "top five"."""
        return [number for match in self.found(name) for number in numbers_in(match[0])]

    def is_asked(self, at: int) -> bool:
        """This place is in a sentence that asks, and not in a greeting or an explanation."""
        return any(start <= at < end for start, end in self._asking_sentences)

    def is_bracketed(self, at: int) -> bool:
        return self.text.count("(", 0, at) > self.text.count(")", 0, at)

    def is_explained(self, start: int, end: int) -> bool:
        return {start, end - 1} <= self._in_cues

    def asks_of(self, word: Term) -> bool:
        return self.is_asked(word.start) and not self.is_bracketed(word.start)

    @cached_property
    def own_words(self) -> list[Term]:
        """Those that neither a cue nor a filler explains."""
        return [
            word
            for word in self.words
            if word in self.names
            or "_" in word.text
            or not (self.is_explained(word.start, word.end) or _is_filler(word.text))
        ]

    @cached_property
    def unexplained(self) -> list[Term]:
        """The words that a question about the story has, and one about its text has not."""
        own = self.own_words if self.in_english else ()
        return [word for word in own if self.asks_of(word) and not self.is_title(word.text)]

    @cached_property
    def sample(self) -> list[str]:
        """The first lines of the first document."""
        source = self.sources[0]
        return [line[:1000] for line in read_lines(source, 1, min(source.lines, SAMPLED))]

    @cached_property
    def sampled_text(self) -> str:
        return "\n".join(self.sample)

    @cached_property
    def sampled_words(self) -> Counter[str]:
        return Counter(re.findall(r"[^\W\d_]+", self.sampled_text))

    @cached_property
    def in_english(self) -> bool:
        """Only then do the fillers tell which of its words matter."""
        small = [
            word.text for word in self.words if word not in self.names and not word.text.isdigit()
        ]
        known = sum(word.lower() in words("lists", "fillers") for word in small)
        terse = len(small) < 4 and "".join(small).isascii()
        return 3 * known >= len(small) or terse or self.says("english")

    @cached_property
    def parts(self) -> int:
        """How many of its clauses ask for something."""
        clauses = self.clauses(shape("clause_end").pattern)
        asking = list(filter(self.is_asked, self._asking))
        asking += [match.start() for match in self.found("title") if asking and self.scopes]
        return sum(any(start <= at < end for at in asking) for start, end in clauses)

    @cached_property
    def follows_on(self) -> bool:
        """It says that it varies the last question, or makes no sense alone."""
        whole = self.parts or self.says("open", "long", "line_n", "many_words", "title")
        aimless = self.says("elliptic", "first", "last", "nth", "rank", "times") and not self.says(
            "line_n"
        )
        elliptic = aimless and not (self.own_words or self.quoted)
        return self.says("follow_up", "that_one", "points_back") or elliptic or not whole

    def is_bare(self, pattern: str) -> bool:
        """It stands in the question with no quotation marks."""
        return pattern in self.text and all(pattern != term.text for term in self.quoted)

    def is_title(self, text: str) -> bool:
        """Its words are among those of the documents' names, first lines and authors."""
        spellings = (text, re.sub("['’]", "", text))  # a file's name has no apostrophe
        return any({*re.findall(r"[^\W_]+", t.lower())} - {"s"} <= self._titles for t in spellings)

    def is_the_file(self, words: str) -> bool:
        """As "manual" in "the size of the manual", where the file is named so."""
        names = " ".join(source.name for source in self.sources[:20]).lower()
        named = {*words.lower().split()} <= {*re.findall(r"[^\W_]+", names), *names.split()}
        pointed = "." in words or re.search(rf"(?i)\b(?:the|this) {re.escape(words)}\b", self.text)
        return bool(named and (pointed or self.says("long")))

    def clauses(self, separator: str) -> list[tuple[int, int]]:
        ends = [match.end() for match in re.finditer(separator, self.plain, re.IGNORECASE)]
        return [(start, end) for start, end in pairwise([0, *ends, len(self.text)]) if start < end]

    @cached_property
    def _in_cues(self) -> set[int]:
        matches = (match for name in table("cues") for match in self.found(name))
        return {at for match in matches for at in range(*match.span())}

    @cached_property
    def _asking(self) -> list[int]:
        return sorted(match.start() for name in _ASKING for match in self.found(name))

    @cached_property
    def _asking_sentences(self) -> list[tuple[int, int]]:
        found, asking = [], self._asking or [match.start() for match in self.found("many_words")]
        for start, end in self.clauses(_SENTENCE_END):
            if (first := next((at for at in asking if start <= at < end), None)) is None:
                continue
            # "I am writing on Austen and need to know how often… for my essay."
            chat = any(start <= match.start() < first for match in self.found("chat"))
            if chat and not cue("done_to").match(self.text, first):  # "I want Ilse counted."
                start = first
            end = next((m.start() for m in self.found("reason") if first < m.start() < end), end)
            found.append((start, end))
        # Before a question, a statement is talk unless it plainly asks too.
        asks = [m.start() for name in ("many", "where", "synopsis") for m in self.found(name)]
        last = max((end for _, end in found if self.text[end - 1] == "?"), default=0)
        found = [
            (start, end)
            for start, end in found
            if end >= last or self.text[end - 1] == "?" or any(start <= at < end for at in asks)
        ]
        return found or [(0, len(self.text))]

    @cached_property
    def _titles(self) -> set[str]:
        prose = [s for s in self.sources[:20] if s.lines and not (s.tables or is_log(s))]
        heads = (takewhile(_is_no_contents, read_lines(s, 1, 12)) for s in prose)
        first = (" ".join(line[:200].split()) for head in heads for line in head)
        openings = (line for line in first if len(line) < TITLE or "Gutenberg" in line)
        fronts = ("\n".join(read_lines(s, 1, min(s.lines, 80)))[:8000] for s in prose)
        authors = (m[0] for text in fronts for m in re.finditer(_AUTHOR, text))
        text = " ".join([*authors, *(source.name for source in self.sources[:20]), *openings])
        return set(re.findall(r"[^\W_]+", text.lower()))

    def _is_name(self, word: Term) -> bool:
        """A capital that opens a sentence makes a name only of what is always written so."""
        if shape("a_format").match(self.text, word.start):
            return self.holds(word.text)  # as a thing to count, and not the file's own format
        if not word.text[0].isupper() or shape("not_a_name").fullmatch(word.text):
            return False
        if all(other.text[0].isupper() for other in self.words) and len(self.words) > 3:
            return False
        opens = re.search(r"(?:^|(?<!Mr)(?<!Mrs)[.?!:;¿–—-])\s*$", self.text[: word.start])
        if opens and not word.text[1:2].isupper():
            bare = stem(word.text)
            common = (
                _is_filler(word.text) or cue("title").fullmatch(bare) or self.holds(bare.lower())
            )
            return not common and self.holds(bare)
        return not cue("foreign_unit").fullmatch(word.text)


def stem(word: str) -> str:
    """A name without its ending, as in "Daisy's" and "404s"."""
    return re.sub(r"^(.+)['’]s$|^([A-Z\d]{2,})s$", r"\1\2", word)


def _is_no_contents(line: str) -> bool:
    return not line.strip(" :.").lower().endswith("contents")


def _is_filler(word: str) -> bool:
    word, fillers = word.lower().replace("’", "'"), words("lists", "fillers")
    if word in fillers or not re.search(r"[\w$€£@&]|##", word):
        return True
    pieces = re.split("['-]", word)
    return all(piece in fillers or cue("textual").fullmatch(piece) for piece in pieces)
