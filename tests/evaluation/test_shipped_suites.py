import shutil
import subprocess
from pathlib import Path

import pytest

from evals.make_suites import SUITES, suite_text
from evals.make_xquad import write_suite
from evals.questions.draft import Draft, MissingDocument
from evals.questions.oracle import Ambiguous, Text, leader
from researcher.evaluation.scoring import score
from researcher.evaluation.suite import load_suite

EVALS = Path(__file__).parents[2] / "evals"


def shipped(name):
    return load_suite(EVALS / f"{name}.yaml")


@pytest.mark.parametrize("name", SUITES)
def test_the_yaml_is_current(corpus, name):
    if name in ("tune", "report", "indirect", "everyday", "fresh") and not shutil.which(
        "pdftotext"
    ):
        pytest.skip("pdftotext (poppler-utils) is not installed")
    try:
        text = suite_text(name, [corpus])
    except MissingDocument as missing:
        pytest.skip(str(missing))
    current = text == (EVALS / f"{name}.yaml").read_text(encoding="utf-8")
    assert current, "run: python -m evals.make_suites --corpus DIR"


def test_the_splits_share_no_document_or_wording():
    suites = [shipped(name) for name in ("tune", "report", "varied", "everyday", "fresh")]
    hashes = [document.sha256 for suite in suites for document in suite.documents.values()]
    assert len(hashes) == len(set(hashes))
    suites.append(shipped("indirect"))  # it alone may share documents, and only with report
    assert shipped("indirect").documents == shipped("report").documents
    wordings = [question.question.lower() for suite in suites for question in suite.questions]
    assert len(wordings) == len(set(wordings))


def stated(known, off_by=0):
    """A reply that gives the known answer, or one that just misses it."""
    match known:
        case dict():
            return "\n".join(f"{c.split('|')[0]} = {stated(k, off_by)}" for c, k in known.items())
        case list():
            return stated(known[-1], off_by * 1000)
        case None:
            return "42" if off_by else "null"
        case str():
            return "“something else”" if off_by else f"“{known}”"
    return f"{known + off_by:,}"


@pytest.mark.parametrize("name", SUITES)
def test_each_question_can_be_passed_and_failed(answer, name):
    for question in shipped(name).questions:
        replies = stated(question.answer), stated(question.answer, 1), question.question
        verdicts = [score(question, answer(reply)) for reply in replies]
        assert verdicts == ["right", "wrong", "wrong"], question.id


@pytest.mark.skipif(not shutil.which("grep"), reason="grep is not installed")
def test_the_oracle_agrees_with_grep(corpus):
    def grep(*arguments):
        command = ["grep", *arguments, corpus / "gatsby-2021.txt"]
        return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()

    _, book = Draft([corpus]).text("gatsby-2021.txt")
    for word in ("Tom", "Daisy", "party"):
        assert book.count(word) == len(grep("-o", word))
        assert book.count(word, any_case=True, whole=True) == len(grep("-oiw", word))
        assert [str(book.lines_with(word))] == grep("-c", word)
        assert book.line_of(word, -1) == f"line {grep('-n', word)[-1].split(':')[0]}"


def test_the_oracle_refuses_what_has_two_answers():
    with pytest.raises(Ambiguous):
        Text("_Tom_").count("Tom", whole=True)
    with pytest.raises(Ambiguous):
        leader(Text("a b").frequencies())


def test_the_xquad_suite_holds_its_answers(corpus, tmp_path):
    suite = load_suite(write_suite([corpus], tmp_path, sample=1000, seed=1))
    text = (tmp_path / "xquad.txt").read_text(encoding="utf-8").replace(",", "")
    assert len(suite.questions) == 1000
    assert all(str(question.answer).replace(",", "") in text for question in suite.questions)
