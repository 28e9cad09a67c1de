"""What a question gives grounds for: its cues, its own terms, its numbers and the part it names."""

import re
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from importlib.resources import files

from text_to_num import alpha2digit

_HAN = "\u3400-\u9fff"
_QUOTED = re.compile(
    r"\"([^\"]+)\"|“([^”]+)”|`([^`]+)`|«\s*([^»]+?)\s*»|„([^“”]+)[“”]|「([^」]+)」"
    r"|(?<![\w])['‘](\S(?:.*?\S)?)['’](?!\w)|(?<!\S)/(\S+)/(?![\w/])"
)
_TOKEN = re.compile(rf"(?:Mrs?|Ms|Dr|St)\.|[{_HAN}]|[^\s,;?!\"“”()，。？！¿¡、{_HAN}]+")
_NUMERAL = r"(?:\d+(?:\.\d+)*|(?-i:[IVXLC]+|[ivx]+)\b|{words})"
_NUMBER_WORDS = (
    r"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ]\w+(?<=one|two|ree|our|ive|six|ven|ght|ine))?"
    r"|\w+teen|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b"
)
_ORDINAL = r"(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|final|\d+(?:st|nd|rd|th))"
_KINDS = {"kapitel": "chapter", "chapitre": "chapter", "capít": "chapter", "capit": "chapter"}
_KINDS |= {
    "teil": "part",
    "seite": "page",
    "página": "page",
    "pagina": "page",
    "hoofdstuk": "chapter",
}
_INTRODUCES = re.compile(
    r"\b(?:the|das|le|la) (?:word|term|string|substring|wort|mot|palabra) $", re.I
)
BLANK = "\ue000"


@dataclass(frozen=True)
class Term:
    """Words that are the question's own: a thing to count, a column, or something not understood."""

    text: str
    start: int
    end: int
    quoted: bool = False


@cache
def _data() -> dict:
    return tomllib.loads(files(__package__).joinpath("cues.toml").read_text(encoding="utf-8"))


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda part: _data()["parts"][part[1]], pattern)


@cache
def _cue(name: str) -> re.Pattern[str]:
    letter = rf"[^\W{_HAN}]"
    whole = (
        rf"(?<!{letter}(?={letter}))(?:{_expanded(_data()['cues'][name])})(?!(?<={letter}){letter})"
    )
    return re.compile(whole, re.IGNORECASE)


@cache
def _spellings() -> list[str]:
    """Words that are worth recognising through a typing error."""
    return ["many", "times", "lines", "words", "pages", "chapter", "chapters", "first", "last", "appear", "appears", "occur", "occurs", "contain", "contains", "mention", "mentions", "mentioned", "occurrences", "often", "count", "number", "average", "frequent", "common", "paragraphs", "characters", "records", "which", "what", "does", "where", "there"]


class Question:
    def __init__(self, text: str, titles: Iterable[str] = ()) -> None:
        """`titles` are names for the documents, which are therefore nothing to look for."""
        self.text = " ".join(text.split())
        self._titles = {word for title in titles for word in re.findall(r"[^\W_]+", title.lower())}
        self.quoted = [
            Term(next(filter(None, m.groups())), *m.span(), quoted=True)
            for m in _QUOTED.finditer(self.text)
        ]
        self._tokens = [
            Term(word, m.start(), m.start() + len(word))
            for m in _TOKEN.finditer(_blanked(self.text, self.quoted))
            if BLANK not in m[0] and (word := _bare(m[0]))
        ]
        self.language = max(
            _data()["fillers"],
            key=lambda code: sum(t.text.lower() in _fillers(code) for t in self._tokens),
        )
        self._names = [token for token in self._tokens if self._is_name(token)]
        plain = self._respelled(_blanked(self.text, self.quoted + self._names))
        self.scopes = list(_scopes(_blanked(self.text, self.quoted)))
        self.plain = _blanked(plain, [s for s in self.scopes if not s.text.startswith("line")])

    def says(self, *cues: str) -> bool:
        return any(self.found(cue) for cue in cues)

    def found(self, cue: str) -> list[re.Match[str]]:
        return self._matches[cue]

    def number_in(self, cue: str) -> list[int]:
        """The numbers in a cue's own words: "third field", "lines 3 to 5"."""
        return [n for match in self.found(cue) for n in numbers_in(match[0])]

    @cached_property
    def terms(self) -> list[Term]:
        """Quotations, and each longest run of words that neither a cue nor a filler explains."""
        known = [False] * len(self.text)
        spans = [m.span() for name, ms in self._matches.items() for m in ms if name not in _LOOSE]
        for start, end in [*spans, *((scope.start, scope.end) for scope in self.scopes)]:
            known[start:end] = [True] * (end - start)
        if self.language == "zh":
            for match in re.finditer(
                "|".join(sorted(_fillers("zh"), key=len, reverse=True)), self.text
            ):
                known[match.start() : match.end()] = [True] * len(match[0])
        runs: list[Term] = []
        for token in self._tokens:
            if token not in self._names and (known[token.start] or self._is_filler(token)):
                continue
            last = runs[-1] if runs else None
            if last and not self.text[last.end : token.start].strip():
                runs[-1] = Term(self.text[last.start : token.end], last.start, token.end)
            else:
                runs.append(token)
        own = [_without_possessive(run) for run in runs if not self._is_title(run)]
        return sorted([*self.quoted, *own], key=lambda term: term.start)

    @cached_property
    def asked(self) -> list[Term]:
        """The terms of the clauses that ask, without those of greetings and explanations."""
        asking = [m.start() for name in _ASKING for m in self.found(name)]
        inside = []
        for start, end in self.clauses(r"[.?!;](?=\s|$)|[。？！]|\s[—–-]\s"):
            if cues := [at for at in asking if start <= at < end]:
                # "I am writing on Austen and need to know how…": what comes before is chat.
                chat = re.search(r"(?i)\b(I|I'm|my|we|our)\b", self.text[start : min(cues)])
                after = re.search(
                    r"(?i)\b(for (my|an?|our)|because|since|so I)\b", self.text[min(cues) : end]
                )
                first, last = (
                    min(cues) if chat else start,
                    min(cues) + after.start() if after else end,
                )
                inside += [term for term in self.terms if first <= term.start < last]
        return inside or self.quoted or self.terms

    def clauses(self, separator: str) -> list[tuple[int, int]]:
        ends = [m.end() for m in re.finditer(separator, self.plain)] + [len(self.text)]
        return [(start, end) for start, end in zip([0, *ends], ends, strict=False) if start < end]

    def patterns(self) -> list[str]:
        """What may be looked for: a term, or several with the small words between them."""
        terms = [*self.asked, *(term for term in self.quoted if term not in self.asked)]
        found = [term.text for term in terms]
        bare = [term for term in terms if not term.quoted]
        for at, first in enumerate(bare):
            for last in bare[at + 1 : at + 3]:
                between = self.text[first.end : last.start]
                if re.fullmatch(
                    r"(?: (?:of|the|me|a|an|to|my|his|her|de|la|der|von|is|for|on))+ ", between
                ):
                    found.append(self.text[first.start : last.end])
        return list(dict.fromkeys(found))

    def small_words(self) -> list[str]:
        """Where a question has no term, a word of no weight may be the thing to count."""
        lead = r"(?i)\b(?:contain\w*|with|does|is|of|count|mention\w*|ha(?:ve|s)|says?|word) (?=([\w'’]+))"
        follows = r"(?i)[\w'’]+(?:\W*$| (?:appear|occur|is |used|in |show|come|mention))"
        return [m[1] for m in re.finditer(lead, self.text) if re.match(follows, self.text[m.end() :])
                and not re.match(r"(?i)the (?!appear|occur|in )\w", self.text[m.end() :])
                and m[1].lower() not in _NEVER_A_PATTERN]  # fmt: skip

    @cached_property
    def _matches(self) -> dict[str, list[re.Match[str]]]:
        return {name: list(_cue(name).finditer(self.plain)) for name in _data()["cues"]}

    def _is_filler(self, token: Term) -> bool:
        word = self.plain[token.start : token.end].lower().replace("’", "'").strip()
        pieces = [word] if word in _fillers(self.language) else re.split(r"['-]", word)
        return not re.search(r"[\w$€£@#&]", word) or all(
            piece in _fillers(self.language) or _cue("textual").fullmatch(piece) for piece in pieces
        )

    def _is_name(self, token: Term) -> bool:
        """Capitals inside a sentence, or "the word" before it, make any word a term."""
        before = self.text[: token.start]
        if _INTRODUCES.search(before) and token.text not in ("count", "that", "which", "after"):
            return True
        opening = not before.strip() or re.search(r"(?<!Mr)(?<!Mrs)[.?!:,¿]\s*$", before)
        return (
            token.text[0].isupper()
            and not (opening or self.language == "de" or self.text.isupper() or self.text.istitle())
            and not re.fullmatch(_NOT_A_NAME, token.text)
        )

    def _is_title(self, run: Term) -> bool:
        """ "in Moby Dick" names the document; "does Moby Dick appear" does not."""
        words = set(re.findall(r"[^\W_]+", run.text.lower())) - {"s"}
        title = r"(?i)(\b(in|within|from|throughout|across|dans|en|im|nel)( the| this)?( great)?|《)\s*$"
        before = re.sub(r"(?:[A-Z]\w+ )+(?:and|of|in|&) $", "", self.text[: run.start])
        return words <= self._titles and bool(re.search(title, before))

    def _respelled(self, text: str) -> str:
        """Swapped or doubled letters, mended where no position moves."""
        for token in self._tokens:
            word = text[token.start : token.end]
            if (
                self.language == "en"
                and len(word) > 3
                and word.islower()
                and word not in _fillers("en")
            ):
                close = get_close_matches(word, _spellings(), 1, 0.7)
                same = close and (sorted(close[0]) == sorted(word) or _near(word, close[0]))
                if same and len(close[0]) <= len(word) and not _cue("textual").fullmatch(word):
                    text = text[: token.start] + close[0].ljust(len(word)) + text[token.end :]
        return text


# These cues span other words, or are ordinary words too, so they explain nothing.
_LOOSE = ("judged", "follow_up", "many_entries", "every")
_ASKING = (
    "many", "times", "where", "first", "last", "nth", "top", "every", "exists", "percent", "ratio",
    "difference", "plus", "versus", "distinct", "average", "highest", "lowest", "total", "median",
    "many_lines",
)  # fmt: skip
_NOT_A_NAME = (
    r"I(['’]\w+)?|PDF|CSV|TSV|JSONL?|EPUB|DOCX|HTML|XLSX|Excel|Word|Markdown|IPs?|URLs?|HH:MM|RFC|OK"
    r"|Chapters?|Book|Part|Act|Scene|Page|Section|Project|Gutenberg(['’]s)?"
)
_NEVER_A_PATTERN = set(
    ["it", "this", "there", "file", "text", "book", "document", "novel", "lines", "line", "words", "word", "times", "pages", "chapters", "characters", "total", "all", "them", "here"]
)


def numbers_in(text: str) -> list[int]:
    return [
        int(n.replace(",", "")) for n in re.findall(r"\d(?:\d|,\d{3})*", alpha2digit(text, "en", 0))
    ]


@cache
def _fillers(language: str) -> frozenset[str]:
    return frozenset(_data()["fillers"][language].split())


def _near(word: str, known: str) -> bool:
    return len(known) > 6 and bool(get_close_matches(word, [known], 1, 0.88))


def _bare(token: str) -> str:
    return token if re.fullmatch(r"(Mrs?|Ms|Dr|St)\.", token) else token.rstrip(".:")


def _without_possessive(run: Term) -> Term:
    name = re.sub(r"(?<=\w)['’]s$", "", run.text) if run.text[0].isupper() else run.text
    return Term(name, run.start, run.start + len(name))


def _blanked(text: str, terms: Iterable[Term]) -> str:
    for term in terms:
        text = text[: term.start] + BLANK * (term.end - term.start) + text[term.end :]
    return text


def _scopes(text: str) -> Iterable[Term]:
    """Each part of a document that is named, spelled as `within` takes it."""
    kind = _expanded("(?:{section}|{page})")
    numeral = _NUMERAL.replace("{words}", _NUMBER_WORDS)
    one = rf"{kind} ?{numeral}(?: ?(?:-|–|to|through) ?(?:{kind} )?{numeral})?"
    forms = [
        rf"(?<!\w){one}(?:(?:,? | of | in ){one})*(?:(?: of| in) the {_ORDINAL} epilogue)?",
        rf"(?:(?<=in the )|(?<=is the )|(?<=of the )|(?<=does the )){_ORDINAL} {kind}\b(?! (?:that|to|where|with|in which|mention|contain))",
        r"(?:(?<=between )|(?<=from )|(?<=in )|(?<=within )|(?<=on ))lines? \d[\d,]* ?(?:-|–|to|and|through) ?(?:line )?\d[\d,]*\b",
        r"(?<=in the )first \d[\d,]* (?:lines|pages|chapters)",
        r"(?<=the )(?:epilogue|prologue|preface|introduction|appendix|foreword)\b",
        r"第[\d一二三四五六七八九十百零○]+[回章]",
    ]
    for match in re.finditer("|".join(forms), text, re.IGNORECASE):
        named = re.sub(r"(?<=\d),(?=\d)|(?<=\d )line ", "", match[0])
        named = re.sub(r"^lines? (\d+)\D+(\d+)$", r"lines \1-\2", named)
        named = re.sub(r"^first (\d+) (\w+)$", r"\2 1-\1", named)
        named = re.sub(r"^第(\d+).$", r"chapter \1", named)
        for foreign, english in _KINDS.items():
            named = re.sub(rf"(?i)\b{foreign}[^\W\d]*", english, named)
        yield Term(named, *match.span())
