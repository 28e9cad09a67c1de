import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from researcher.evaluation import SuiteError, evaluate


@pytest.fixture
def site(tmp_path):
    """The address at which the suite's own folder is served."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "suite")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_corpus_supplies_a_copy_by_hash_not_name(researcher, write_suite, tmp_path, site):
    suite = write_suite(1, url=f"{site}/book.txt")
    (tmp_path / "corpus/deep").mkdir(parents=True)
    (tmp_path / "corpus/book.txt").write_text("another edition")
    copy = (suite.parent / "book.txt").rename(tmp_path / "corpus/deep/renamed.txt")
    evaluate(researcher, suite, corpus=[tmp_path / "corpus"])
    assert researcher.asked[0][1] == [str(copy)]


def test_a_document_is_downloaded_once(researcher, write_suite, site):
    suite = write_suite(1, url=f"{site}/book.txt")
    original = (suite.parent / "book.txt").read_bytes()
    evaluate(researcher, suite)
    (suite.parent / "book.txt").unlink()
    evaluate(researcher, suite)
    (copy,) = {Path(sources[0]) for _, sources, _, _ in researcher.asked}
    assert (copy.name, copy.read_bytes()) == ("book.txt", original)


@pytest.mark.parametrize("served", [False, True])
def test_a_wrong_hash_is_an_error(researcher, write_suite, site, served):
    suite = write_suite(1, url=f"{site}/book.txt") if served else write_suite(1)
    (suite.parent / "book.txt").write_text("another edition")
    with pytest.raises(SuiteError, match=r"document book: .* gives SHA-256"):
        evaluate(researcher, suite)
    assert not researcher.asked


def test_a_missing_file_is_named(researcher, write_suite):
    with pytest.raises(SuiteError, match=r"no file .*absent\.txt"):
        evaluate(researcher, write_suite(1, path="absent.txt"))
