import pytest

from researcher.evaluation.suite import SuiteError, load_suite

HASH = "1" * 64  # all digits, which plain YAML would read as a number
HEAD = f"documents:\n  book: {{path: book.txt, sha256: {HASH}}}\nquestions:\n"


def load(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "suite.yaml"
    path.write_text(text, encoding=encoding)
    return load_suite(path)


@pytest.mark.parametrize(
    ("written", "known"),
    [
        ("258", 258),
        ("1,599", 1599),
        ("-7.1", -7.1),
        ("17:10", "17:10"),
        ("no", "no"),
        ("007", "007"),
        ("2020-09-21", "2020-09-21"),
        ("null", None),
        ("[191, 192]", [191, 192]),
        ("{Tom: 190, Daisy: line 181, age: ~}", {"Tom": 190, "Daisy": "line 181", "age": None}),
    ],
)
def test_known_answers_are_read_as_written(tmp_path, written, known):
    (question,) = load(tmp_path, f"{HEAD}- question: How?\n  answer: {written}\n").questions
    assert (question.answer, question.document, question.id) == (known, ["book"], "1")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_suite_saved_on_windows(tmp_path, encoding):
    text = f"{HEAD}- question: Tür?\n  answer: 1\n".replace("\n", "\r\n")
    assert load(tmp_path, text, encoding).questions[0].question == "Tür?"


ONE = "- {question: How, answer: 1}\n"
BAD = [
    ("", "a suite is a YAML mapping"),
    ("a: [1\nb: 2", "line 2"),
    ("[" * 5000, "nested too deeply"),
    (HEAD + "- question: How?", "question 1: answer: missing"),
    (HEAD + "- question: How?\n  answer:", "question 1: answer: must be a number"),
    (HEAD + "- {question: How, answer: []}", "answer: must be a number"),
    (HEAD + ONE + "- {question: Why, answer: 1, kinds: x}", "question 2: kinds: unknown key"),
    (HEAD + "- question: How\n  answer: 1\n  question: Why", "line 6: question is given twice"),
    (HEAD + "- How many?", "question 1: not a mapping"),
    (HEAD + ONE + ONE, "question 2 repeats question 1"),
    (HEAD + "- {question: How, answer: 1, document: tome}", "no document is named 'tome'"),
    (HEAD.replace(HASH, "abc") + ONE, "document book: sha256 must be"),
    (HEAD.replace("path", "url") + ONE, "a url starts with http"),
    (HEAD.replace("path: book.txt,", "") + ONE, "either a url or a path"),
    (HEAD.replace("\nq", f"\n  b: {{path: b, sha256: {HASH}}}\nq") + ONE, "must name its document"),
]


@pytest.mark.parametrize(("text", "cause"), BAD, ids=[cause for _, cause in BAD])
def test_a_bad_suite_gets_one_line_that_names_the_cause(tmp_path, text, cause):
    with pytest.raises(SuiteError, match=cause) as raised:
        load(tmp_path, text)
    assert "\n" not in str(raised.value)


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(SuiteError, match="No such file"):
        load_suite(tmp_path / "absent.yaml")
    with pytest.raises(SuiteError, match="UTF-8"):
        load(tmp_path, f"{HEAD}- question: Tür?\n  answer: 1\n", "latin-1")
