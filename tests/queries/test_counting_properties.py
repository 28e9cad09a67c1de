"""Random texts, against GNU grep, wc, ripgrep, plain Python, and the other queries."""

import random
import re
import unicodedata
from collections import Counter

import pytest

from researcher.queries.common import lines as line_index
from researcher.queries.text import scan
from tests.queries.checked import checked, needs, output, pairs, run

WORDS = [
    "a", "a", "b", "b", "ab", "aa", "A", "Ab", "old", "old", "sport", "Old", "a.b", "axb", "a-b",
    "_a", "a1", "12", "-a", "$x", "@y", "a/b", "\\", "[a]", "don't", "don’t", "“a”", "Tür", "tür",
    "Tu\u0308r", "Türe", "café", "cafe\u0301", "cafe", "Straße", "STRASSE", "да", "Да", "悟", "空",
    "悟空", "😀",
]  # fmt: skip
GAPS = [*" " * 8, *"\n" * 4, "", "\n\n", "\n  ", " \n \n", "  ", "\t", "\f", "\u00a0", "\u2028"]
LITERALS = [
    "a", "b", "aa", "a a", "a b", "old sport", "old", "a.b", "a-b", "-a", "$x", "@y", "a/b", "\\",
    "[a]", "don't", '"a"', "Tür", "Tu\u0308r", "cafe", "café", "strasse", "да", "悟空", "😀", " a",
    "a  b",
]  # fmt: skip
REGEXES = r"""
a.b ^a b$ ^$ a+b? (old|Old)\s+\w+ [^a]b \bab?\b \d+ \w+ \S\s\S [a-c]{2} ^\s*$ \W\W (?i)tür
\p{Han}+ a.*b (?s)a.b \$x|@y a/b don\x27t [[:alpha:]]\D [$@]\w a|ab ^[^b]*$ don't|old
""".split()  # noqa: SIM905
SEEDS = range(14)


@pytest.fixture(autouse=True)
def tiny_blocks(monkeypatch):
    """Every text is cut in many places, as a huge one is."""
    monkeypatch.setattr(scan, "BLOCK", 40)
    monkeypatch.setattr(scan, "BATCH", 300)
    monkeypatch.setattr(scan, "REMAP", 256)
    monkeypatch.setattr(line_index, "STEP", 64)
    monkeypatch.setattr(line_index, "MAP_FROM", 400)


class Case:
    """A random text, saved with random line ends."""

    def __init__(self, seed, saved):
        self.random = pick = random.Random(seed)
        words = WORDS if seed % 2 else [word for word in WORDS if max(word) < "\u0300"]
        pieces = [pick.choice(words) + pick.choice(GAPS) for _ in range(pick.randint(1, 200))]
        long_line = " ".join(pick.choices(words, k=pick.choice([0, 200])))
        pieces.insert(pick.randrange(len(pieces)), long_line)
        self.text = "é\n" + "".join(pieces) + pick.choice(["", "\n", "\n\n"])
        self.lines = self.text.removesuffix("\n").split("\n")
        content = self.text.replace("\n", pick.choice(["\n", "\n", "\r\n", "\r"]))
        self.sources = saved(content.encode(pick.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))

    def tool(self, *command):
        return output(list(command), stdin=self.text.encode()).split("\n")[:-1]

    def numbers(self, *command):
        return [int(line.partition(":")[0]) for line in self.tool(*command)]

    def ask(self, kind, **fields):
        return checked(kind, self.sources, [self.random.choice(["C", "C.UTF-8"])], **fields)

    def agrees(self, expected, **fields):
        """`count` and every form of `locate` give these line numbers."""
        assert self.ask("count", **fields).value == len(expected), fields
        listing = run("locate", self.sources, limit=10_000, **fields)
        assert [row["line"] for row in listing.rows] == expected, fields
        nth = self.random.randint(1, len(expected) + 1)
        assert self.ask("locate", nth=nth, **fields).value == [*expected, None][nth - 1], fields
        page = run("locate", self.sources, offset=nth - 1, limit=3, **fields)
        assert page.rows == listing.rows[nth - 1 : nth + 2]
        return listing


@pytest.fixture(params=SEEDS)
def case(request, saved):
    return Case(request.param, saved)


def as_a_reader_sees(pattern, text, ignore_case=False):
    """Where each match starts, by Python's own engine."""

    def plain(text):
        return unicodedata.normalize("NFC", text).translate(str.maketrans("’“”", '\'""'))

    gap = "[ \t\u00a0]*"
    regex = re.sub(
        r"(?<=[^ ])\\ (?=[^\\])", lambda _: f"{gap}[ \t\u00a0\n]{gap}", re.escape(plain(pattern))
    )
    regex = regex.replace("悟空", f"悟(?:{gap}\n{gap})?空").replace(r"\-", rf"\-(?:{gap}\n{gap})?")
    text = plain(text)
    found = re.finditer(regex, text, re.IGNORECASE if ignore_case else 0)
    return [text.count("\n", 0, match.start()) + 1 for match in found]


def test_exact_literals_are_what_grep_finds(case):
    needs("grep")
    for pattern in case.random.sample(LITERALS, 2):
        ignore_case = case.random.random() < 0.4
        # To grep, a combining accent ends a word.
        whole_word = case.random.random() < 0.5 and unicodedata.is_normalized("NFC", case.text)
        unit = case.random.choice(["lines", "occurrences"])
        flags = "-anF" + "i" * ignore_case + "w" * whole_word + "o" * (unit == "occurrences")
        options = {"ignore_case": ignore_case, "whole_word": whole_word, "unit": unit}
        expected = case.numbers("grep", flags, "--", pattern)
        case.agrees(expected, pattern=pattern, exact=True, **options)


def test_regexes_are_what_ripgrep_finds(case):
    needs("rg")
    for pattern in case.random.sample(REGEXES, 2):
        ignore_case = case.random.random() < 0.3
        unit = case.random.choice(["lines", "occurrences"])
        flags = "-an" + "i" * ignore_case + "o" * (unit == "occurrences")
        # Given a last line with no line break, ripgrep 13 misses an empty match at its end.
        found = output(["rg", flags, "--", pattern], stdin="\n".join([*case.lines, ""]).encode())
        expected = [int(line.partition(":")[0]) for line in found.split("\n")[:-1]]
        case.agrees(expected, pattern=pattern, regex=True, unit=unit, ignore_case=ignore_case)


def test_literals_match_as_a_reader_sees_them(case):
    for pattern in [case.random.choice(LITERALS), case.random.choice(["a a", "a b", "悟空"])]:
        ignore_case = case.random.random() < 0.3
        expected = as_a_reader_sees(pattern, case.text, ignore_case)
        listing = case.agrees(expected, pattern=pattern, ignore_case=ignore_case)
        for row in listing.rows:
            shown = "\n".join([row["text"], *row.get("after", [])])
            assert as_a_reader_sees(pattern, shown, ignore_case), (pattern, row)


def test_two_patterns(case):
    pattern, also, without = case.random.sample(["a", "b", "old", "a b", "don't", "Tür", "12"], 3)
    without = case.random.choice([without, None])

    def fits(text):
        found = [
            bool(as_a_reader_sees(each or "absent", text)) for each in (pattern, also, without)
        ]
        return found == [True, True, False]

    fields = {"pattern": pattern, "also": also, "without": without}
    case.agrees([n for n, line in enumerate(case.lines, 1) if fits(line)], **fields)
    paragraphs = re.finditer(r"(?m)(?:^.*\S.*\n?)+", case.text)
    expected = [
        case.text.count("\n", 0, found.start()) + as_a_reader_sees(pattern, found[0])[0]
        for found in paragraphs
        if fits(found[0])
    ]
    case.agrees(expected, unit="paragraphs", **fields)


def test_sizes_are_what_wc_gives_and_quote_what_sed_gives(case):
    needs("wc", "sed")
    assert case.ask("size").value == len(case.lines) == case.numbers("grep", "-ac", "")[0]
    assert case.ask("size", unit="words").value == case.numbers("wc", "-w")[0]
    assert case.ask("size", unit="characters").value == len(case.text)
    paragraphs = [part for part in re.split(r"\n\s*\n", case.text) if part.strip()]
    assert case.ask("size", unit="paragraphs").value == len(paragraphs)
    first, last = sorted(case.random.choices(range(1, len(case.lines) + 1), k=2))
    quoted = run("quote", case.sources, lines=f"{first}-{last}").rows
    expected = list(enumerate(case.lines, 1))[first - 1 : last]
    assert [(row["line"], row["text"]) for row in quoted] == expected
    part = "".join(re.findall(r".*\n|.+", case.text)[first - 1 : last])
    within = f"lines {first}-{last}"
    assert case.ask("size", unit="characters", within=within).value == len(part)
    inside = [first - 1 + line for line in as_a_reader_sees("a b", part)]
    case.agrees(inside, pattern="a b", within=within)


def test_rows_add_up_to_the_total_wherever_sections_begin(case):
    by = {"by": "section", "headings": "^[aé]"}
    for kind, fields in [
        ("count", {"pattern": "a a"}),
        ("count", {"pattern": "b", "unit": "paragraphs"}),
        ("size", {"unit": case.random.choice(["lines", "words", "characters", "paragraphs"])}),
    ]:
        rows = run(kind, case.sources, **fields, **by).rows
        assert sum(row["value"] for row in rows) == run(kind, case.sources, **fields).value


def test_top_is_what_a_counter_gives(case):
    text = unicodedata.normalize("NFC", case.text).replace("’", "'")
    words = [word.casefold() for word in re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)]
    length = case.random.choice([1, 1, 2, 3])
    grams = Counter(" ".join(words[n : n + length]) for n in range(len(words) - length + 1))
    expected = sorted(grams.items(), key=lambda pair: (-pair[1], pair[0]))
    assert pairs(run("top", case.sources, n=10_000, ngram=length)) == expected
    assert case.ask("top", distinct=True, ngram=length).value == len(grams)
    regex = case.random.choice([r"old\s(\S+)", r"^(.)", r"a\b(-)\b", r"([a-z]+)$", r"\d+"])
    captured = Counter(value for line in case.lines for value in re.findall(regex, line))
    assert dict(pairs(run("top", case.sources, n=10_000, regex=regex))) == captured
