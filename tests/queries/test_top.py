import pytest

from researcher.errors import QueryError
from tests.queries.checked import checked, pairs, readings, run


def test_words_are_folded_and_ties_go_by_label(saved):
    finding = run("top", saved("b _B_ Don’t don't 'a' Straße STRASSE\n"), n=3)
    assert pairs(finding) == [("b", 2), ("don't", 2), ("strasse", 2)]
    assert finding.says == (
        "The most frequent words are “b”, “don't” and “strasse”, 2 times each "
        "(any letter case, whole file)"
    )
    assert (finding.value, finding.left_out, readings(finding)) == (None, 1, ["4 distinct words"])


def test_distinct(saved):
    finding = checked("top", saved("a b A\n"), distinct=True)
    assert (finding.value, finding.rows) == (2, [])
    assert finding.check


def test_a_phrase_does_not_run_from_one_source_into_the_next(saved):
    sources = saved("a\nb", "1.txt") + saved("c d", "2.txt")
    assert pairs(run("top", sources, ngram=2)) == [("a b", 1), ("c d", 1)]


@pytest.mark.parametrize(
    ("text", "language", "kept"),
    [
        ("the cat and the old cat", "English", ["cat", "old"]),
        ("die Tür und der", "German", ["tür"]),
    ],
)
def test_stop_words_are_those_of_the_texts_language(saved, text, language, kept):
    finding = run("top", saved(text), skip_stop_words=True)
    assert [label for label, _ in pairs(finding)] == kept
    assert language in finding.says


def test_a_stop_word_may_stand_inside_a_phrase(saved):
    finding = run("top", saved("the bill of rights"), ngram=3, skip_stop_words=True)
    assert pairs(finding) == [("bill of rights", 1)]


def test_a_regex_gives_its_first_group(saved):
    sources = saved("09:15 ERROR\n09:40 error\n10:01 INFO\n")
    assert pairs(run("top", sources, regex=r"^(\d\d):(\d\d)")) == [("09", 2), ("10", 1)]
    levels = run("top", sources, regex="error|info", ignore_case=True)
    assert pairs(levels) == [("error", 2), ("info", 1)]


@pytest.mark.parametrize("fields", [{}, {"ngram": 2}, {"regex": "(x)"}, {"skip_stop_words": True}])
@pytest.mark.parametrize("text", ["", "...\n"])
def test_nothing_to_count(saved, text, fields):
    finding = run("top", saved(text), **fields)
    assert finding.empty
    assert finding.says.startswith("No ")


@pytest.mark.parametrize("fields", [{"regex": "("}, {"regex": "a", "ngram": 2}, {"n": 0}])
def test_bad_fields(saved, fields):
    with pytest.raises(QueryError):
        run("top", saved("a\n"), **fields)


def test_words_that_are_used_once(saved):
    finding = run("top", saved("a b A c c d"), distinct=True, having="=1")
    assert (finding.value, finding.check) == (2, None)


def test_the_rarest_come_first(saved):
    finding = run("top", saved("a a a b c c\n"), rarest=True, n=2)
    assert pairs(finding) == [("b", 1), ("c", 2)]
    assert finding.says.startswith("The least frequent word is “b”, once")


def test_a_part_may_be_headed_by_its_numeral_alone(saved):
    text = "".join(
        f"{n}\n\n{word} and {word} again.\n\n"
        for n, word in zip(("I", "II", "III"), "abc", strict=True)
    )
    assert pairs(run("top", saved(text), within="part II", n=1)) == [("b", 2)]
    with pytest.raises(QueryError, match="no section “part II”"):
        run("top", saved(text.replace("I\n", "I. Title\n"), "titled.txt"), within="part II")
