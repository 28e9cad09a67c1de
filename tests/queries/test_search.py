import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from evals.benchmarks.retrieval import ranks
from researcher.errors import QueryError
from researcher.queries.reading import index, passages
from researcher.queries.search import Search

FILLER = "The tide came in over the sand and the gulls rose from the rocks again. " * 7
BOOK = "\n\n".join(
    [
        "Chapter 1", FILLER + "\nThe keeper was painting\nthe lighthouse.", FILLER,
        "Chapter 2", FILLER, FILLER + "She bought a lighthouse of tin.",
        "Chapter 3", FILLER,
    ]
)  # fmt: skip


def search(text, sources, **fields):
    return Search(text=text, **fields).run(sources)


def test_the_best_passage_is_first_verbatim_and_placed(saved):
    finding = search("Who painted the lighthouses?", saved(BOOK))
    best, other = finding.rows
    assert best["text"] == "\n".join(BOOK.split("\n")[:5])
    assert (best["line"], best["end"], best["section"], best["coverage"]) == (1, 5, "Chapter 1", 1)
    assert (other["section"], 0 < other["coverage"] < 0.5) == ("Chapter 2", True)
    assert finding.value is None


def test_irregular_forms_are_one_word(saved):
    assert [row["section"] for row in search("buying", saved(BOOK)).rows] == ["Chapter 2"]


def test_what_the_document_lacks_weighs_most(saved):
    assert search("What does it say of quantum physics?", saved(BOOK)).empty
    assert search("lighthouse insurance", saved(BOOK)).rows[0]["coverage"] < 0.4


def test_within_holds_passages_to_its_lines(saved):
    (row,) = search("lighthouse", saved(BOOK), within="chapter 2").rows
    assert row["text"].endswith("of tin.")
    (row,) = search("lighthouse", saved(BOOK), within="lines 4-5").rows
    assert (row["line"], row["text"]) == (4, "The keeper was painting\nthe lighthouse.")
    assert search("keeper", saved(BOOK), within="lines 1-3").empty


@pytest.mark.parametrize("text", ['"keeper', "text:keeper AND (", "-keeper^9 *", "NOT keeper~"])
def test_the_text_is_never_query_syntax(saved, text):
    assert "keeper" in search(text, saved(BOOK)).rows[0]["text"]


def test_a_text_with_no_word_is_refused(saved):
    with pytest.raises(QueryError, match="no word"):
        search("?!", saved(BOOK))


def test_other_languages(saved):
    german = "Er ging nicht mit dem Hund zu den alten Häusern, weil es schon zu spät war."
    assert search("Haus", saved(german)).rows[0]["coverage"] == 1
    chinese = "天上有很多星星。" * 60 + "\n\n" + "山下有河。" * 90 + "孫悟\n空吃了桃子。"
    (row,) = search("誰是悟空？", saved(chinese)).rows
    assert (row["line"], row["coverage"]) == (3, 1)


@pytest.mark.parametrize("count", [3, 30], ids=["an index each", "one for all"])
def test_scores_compare_across_sources(store, count):
    """In its own file, "comet" is in every passage, and so would weigh nothing."""
    sources = store.add_bytes(f"{FILLER} A comet.\n\n{FILLER} A comet.".encode(), "comet.txt")
    for n in range(count):
        text = f"{FILLER} A boat {n}.\n\n{FILLER} A boat.\n\n" + f"{FILLER}\n\n" * 3
        sources += store.add_bytes(text.encode(), f"{n}.txt")
    rows = search("comet boat", sources, n=3).rows
    assert [row["source"] == "comet.txt" for row in rows] == [True, True, False]


def test_the_index_is_built_once_even_by_several_threads(saved, monkeypatch):
    sources = saved(BOOK)
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(search, ["gulls"] * 4, [sources] * 4)
    monkeypatch.setattr(index, "passages", None)
    assert [*others, search("gulls", sources)] == [first] * 4


@pytest.mark.parametrize("seed", range(25))
def test_passages_hold_the_whole_text_once(saved, monkeypatch, seed):
    monkeypatch.setattr(passages, "_CHUNK", 9000)
    chance = random.Random(seed)
    pieces = ["word ", "Été. ", "悟空。", "\n", "\n\n", " \f\n", "x" * 2000, "\n" * 3000]
    weights = [400, *(chance.choice([0, 1, 30]) for _ in range(5)), 0.2, 0.1]
    text = "".join(chance.choices(pieces, weights, k=5000))
    (source,) = saved(text)
    found, lines = list(passages.passages(source, 1, source.lines)), text.split("\n")
    assert "".join("".join(p.text.split()) for p in found) == "".join(text.split())
    for passage in found:
        assert 0 < len(passage.text) <= 900
        assert text.encode()[passage.start : passage.stop].decode() == passage.text
        assert passage.text in "\n".join(lines[passage.line - 1 : passage.end])


def test_a_log_is_cut_between_its_lines(saved):
    lines = [f"2024-01-01 10:00:00 Job {n} ended. All is well" for n in range(200)]
    (row,) = search("137", saved("\n".join(lines))).rows
    assert row["text"].split("\n") == lines[row["line"] - 1 : row["end"]]


def test_a_page_is_cited(corpus, store):
    sources = store.add(str(corpus / "federal-register-columns.pdf"))
    assert search("angle at which the wing meets the oncoming air", sources).rows[0]["page"] == 2


def test_xquad(corpus, store):
    found = ranks(corpus / "xquad-en.json", store)
    assert len(found) == 1190
    assert found.count(None) <= 0.05 * 1190
