"""Real documents, against values that were worked out with other tools."""

import pytest

from tests.queries.checked import checked, pairs

LINES, EXACT = {"unit": "lines"}, {"exact": True}
ANGLE = "angle at which the airplane wing meets the oncoming air"
VALUES = [
    ("gatsby.txt", "count", {"pattern": "Gatsby", **LINES}, 258),
    ("gatsby.txt", "count", {"pattern": "Gatsby"}, 264),
    ("gatsby.txt", "locate", {"pattern": "Daisy", "which": "first"}, 181),
    ("gatsby-2021.txt", "count", {"pattern": "Gatsby", **LINES}, 260),
    ("gatsby-2021.txt", "count", {"pattern": "Gatsby"}, 266),
    ("gatsby-2021.txt", "locate", {"pattern": "Daisy", "which": "first"}, 201),
    ("gatsby.txt", "size", LINES, 6407),
    ("gatsby.txt", "size", {"unit": "words"}, 48226),
    ("gatsby.txt", "count", {"pattern": "the", **LINES}, 2209),
    ("gatsby.txt", "count", {"pattern": "^Gatsby", "regex": True, **LINES}, 41),
    ("gatsby.txt", "count", {"pattern": "old sport", **EXACT}, 41),
    ("gatsby.txt", "count", {"pattern": "old sport"}, 44),
    ("gatsby.txt", "count", {"pattern": "old sport", "ignore_case": True}, 45),
    ("gatsby.txt", "count", {"pattern": "don't"}, 76),
    ("gatsby.txt", "count", {"pattern": "don't", **EXACT}, 0),
    ("gatsby.txt", "count", {"pattern": "Tom"}, 192),
    ("gatsby.txt", "count", {"pattern": "Tom", "whole_word": True}, 191),
    ("pride-and-prejudice.txt", "count", {"pattern": "Mr. Darcy"}, 273),
    ("pride-and-prejudice.txt", "count", {"pattern": "Mr. Darcy", **EXACT}, 258),
    ("rfc2616.txt", "size", LINES, 9859),
    ("rfc2616.txt", "locate", {"pattern": "Full Copyright Statement", "which": "last"}, 9807),
    ("rfc2616.txt", "count", {"pattern": "MUST NOT"}, 123),
    ("rfc2616.txt", "count", {"pattern": "MUST NOT", **EXACT}, 120),
    ("verwandlung-latin1.txt", "count", {"pattern": "Tür"}, 84),
    ("verwandlung-latin1.txt", "count", {"pattern": "Tür", "whole_word": True}, 56),
    ("xiyouji-chinese.txt", "size", LINES, 27121),
    ("xiyouji-chinese.txt", "count", {"pattern": "悟空"}, 512),
    ("xiyouji-chinese.txt", "count", {"pattern": "悟空", **EXACT}, 496),
    ("postgres-vacuum.log.gz", "size", LINES, 32405),
    ("postgres-vacuum.log.gz", "count", {"pattern": "automatic vacuum", **LINES}, 2094),
    ("poverty-codebook-multiline.csv", "size", LINES, 227),
    ("imdb-sentiment.txt", "size", LINES, 1000),
]
WITHOUT_A_CHECK = [
    ("moby-dick.txt", "outline", {}, 135),
    ("war-and-peace.txt", "outline", {}, 365),
    ("techfar-handbook.pdf", "size", {"unit": "pages"}, 41),
    ("wine-red-semicolons.csv", "size", {"unit": "records"}, 1599),
    ("poverty-codebook-multiline.csv", "size", {"unit": "records"}, 108),
    ("nebraska-1033.xlsx", "size", {"unit": "records"}, 1036),
    ("gsm8k-test.jsonl", "size", {"unit": "records"}, 1319),
]


@pytest.fixture
def document(store, corpus):
    return lambda name: store.add(str(corpus / name))


@pytest.mark.parametrize(("name", "kind", "fields", "value"), VALUES + WITHOUT_A_CHECK)
def test_value(document, name, kind, fields, value):
    finding = checked(kind, document(name), **fields)
    assert finding.value == value
    assert bool(finding.check) == ((name, kind, fields, value) in VALUES)


def test_the_gatsby_finding_in_full(document, corpus, monkeypatch):
    monkeypatch.chdir(corpus)
    finding = checked("count", document("gatsby.txt"), pattern="Gatsby", unit="lines")
    assert finding.query == {"kind": "count", "pattern": "Gatsby", "unit": "lines"}
    assert finding.says == "258 lines contain “Gatsby” (case-sensitive, whole file)"
    assert [(r.value, r.says) for r in finding.other_readings] == [(264, "264 occurrences")]
    assert finding.check == "grep -cF -- Gatsby gatsby.txt"


def test_daisy_by_chapter(document):
    finding = checked("count", document("gatsby.txt"), pattern="Daisy", unit="lines", by="section")
    assert [row["value"] for row in finding.rows] == [30, 4, 1, 15, 26, 19, 61, 19, 9]


def test_most_frequent(document):
    assert pairs(checked("top", document("gatsby.txt")))[0] == ("the", 2403)
    components = checked("top", document("mongod-3.6.log"), regex=r"^\S+ +\S+ +(\S+)", n=2)
    assert pairs(components) == [("NETWORK", 1255), ("ACCESS", 132)]


def test_the_page_of_a_phrase_in_columns(document):
    pdf = document("federal-register-columns.pdf")
    finding = checked("locate", pdf, pattern=ANGLE, which="first")
    assert finding.rows[0]["page"] == 2
    assert "page 2" in finding.says
    assert "extracted text" in finding.says
