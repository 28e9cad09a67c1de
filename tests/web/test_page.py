"""The page and the report, in Chromium."""

import hashlib
import re
import threading

import pytest
import yaml
from playwright.sync_api import expect

from researcher import Researcher
from researcher.evaluation import evaluate
from researcher.web import report
from tests.scripted import Scripted, call
from tests.site import Site

FILLER = "calm water and a long quiet day of sailing\n"
BOOK = "".join(
    f"CHAPTER {n}\n\n{text}\n{FILLER * 1000}\n"
    for n, text in enumerate(["the sea, the sea\na sea", "land", "open sea"], 1)
)
SEA = [n for n, line in enumerate(BOOK.split("\n"), 1) if "sea" in line]
BY_CHAPTER = call("count", pattern="sea", unit="lines", by="section", final=True)
MARKUP = "</script><img src=x onerror=alert(1)><script>alert(2)</script><b>&amp;</b><!--"


def ask(page, question, text=None, name="book.txt"):
    if text:
        page.set_input_files("#files", {"name": name, "mimeType": "", "buffer": text.encode()})
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")


def expect_line(page, line):
    row = page.locator(".row:has(mark.current)")
    expect(row).to_have_attribute("data-line", str(line))
    expect(row).to_be_in_viewport()


def either(deep, plain):
    """One script for both agents; only the deep one is told to measure."""
    return lambda messages: deep if "final=true" in messages[0].text else plain


def test_from_a_dropped_file_to_the_counted_lines_by_keyboard(serve, page):
    page.goto(serve(BY_CHAPTER).address)
    expect(page.get_by_label("Question")).to_be_focused()
    assert "token" not in page.url
    dropped = page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'b')); return d }",
        BOOK,
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    page.keyboard.type("Lines with sea?\n")
    expect(page.locator(".bars .value")).to_have_text(["2", "0", "1"])
    expect(page.locator(".status")).to_contain_text("Verified")
    expect(page.locator(".check")).to_contain_text("grep")

    page.keyboard.press("Tab")
    expect(figure := page.locator(".figure:focus")).to_have_text("3")
    page.keyboard.press("Enter")
    expect_line(page, SEA[0])
    expect(page.locator(".row.at mark")).to_have_text(["sea", "sea"])
    for key, line in [("n", SEA[1]), ("n", SEA[2]), ("n", SEA[0]), ("p", SEA[2])]:
        page.keyboard.press(key)
        expect_line(page, line)
    page.keyboard.press("Escape")
    expect(figure).to_have_text("3")

    page.locator(".bars button").last.press("Enter")
    expect(page.locator(".position")).to_contain_text("3 of 3")
    page.locator(".finding .strip").press("Enter")
    expect_line(page, SEA[0])
    page.get_by_role("button", name="4 occurrences").click()
    expect(page.locator(".position")).to_contain_text("1 of 4")
    page.get_by_role("button", name="Verify again").click()
    expect(page.locator("footer")).to_contain_text("1 finding replayed, no difference")


def test_at_phone_width_the_whole_book_scrolls_by(serve, page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(serve(BY_CHAPTER).address)
    ask(page, "Lines with sea? " + "long" * 40, BOOK)
    expect(page.locator(".dispersion")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.locator(".figure").first.click()
    expect_line(page, SEA[0])
    last = BOOK.count("\n")
    while not page.locator(f".row[data-line='{last}']").count():
        page.locator(".sheet").evaluate("sheet => { sheet.scrollTop = sheet.scrollHeight }")
    held = page.locator(".row").evaluate_all("rows => rows.map(row => +row.dataset.line)")
    assert held == list(range(held[0], last + 1))
    assert len(held) < last / 2
    page.get_by_label("Go to line").fill("1,500")
    page.keyboard.press("Enter")
    expect(page.locator(".row[data-line='1500']")).to_be_in_viewport()


def test_the_plan_and_steps_outlast_a_reload_and_the_run_can_be_stopped(serve, page):
    release = threading.Event()
    plan = call("write_todos", todos=[{"content": "Count the sea", "status": "in_progress"}])
    page.goto(
        serve([plan, call("count", pattern="sea")], lambda _: release.wait(30) and "").address
    )
    ask(page, "How often?", BOOK)
    expect(page.get_by_role("log")).to_contain_text("occurs 4 times")
    page.reload()
    expect(page.locator(".plan .doing")).to_have_text("Count the sea")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator("#turns")).to_contain_text("Stopped: interrupted")
    expect(page.locator(".figure")).to_have_text("4")
    release.set()


def test_a_failed_address_keeps_the_question_then_follow_ups_and_past_runs(serve, page):
    prose = "The book opens at sea [2.3].\nnull: the ship’s name — the book does not say"
    page.goto(serve(BY_CHAPTER, call("quote", lines="1-4"), prose).address)
    with Site() as site:
        page.get_by_label("Address").fill(site.url("/book.txt"))
        ask(page, "Lines with sea?")
        expect(page.locator("#problem")).to_contain_text("404")
        site.serve("/book.txt", BOOK)
        page.get_by_role("button", name="Ask").click()
        expect(page.locator(".figure").first).to_have_text("3")
        ask(page, "Where, and on what ship?")
        expect(page.locator(".null")).to_contain_text("the book does not say")
    expect(page.locator(".wording")).to_contain_text("The model’s wordingThe book opens at sea")
    page.get_by_label("Finding 2, row 3").click()
    expect(page.locator(".row.at")).to_have_text("the sea, the sea")

    page.get_by_role("link", name="New").click()
    expect(page.locator(".turn")).to_have_count(0)
    page.get_by_role("button", name="Past runs").click()
    page.get_by_role("link", name="Lines with sea?").click()
    expect(page.locator(".question")).to_have_text(["Lines with sea?", "Where, and on what ship?"])


def test_a_comparison_is_side_by_side_and_continues_as_one(serve, page):
    served = serve(either(BY_CHAPTER, "The sea is on 7 lines."))
    page.goto(served.address)
    page.get_by_label("Compare").check()
    ask(page, "Lines with sea?", BOOK)
    expect(page.locator(".disagreement")).to_contain_text("the plain agent says 7")
    deep, plain = (side.bounding_box() for side in page.locator(".sides > section").all())
    assert deep["y"] == plain["y"] and deep["x"] < plain["x"]
    ask(page, "And again?")
    expect(page.locator(".sides")).to_have_count(2)
    page.reload()
    expect(page.locator(".badge")).to_have_text(["Verified", "Unchecked"] * 2)
    assert len({answer.thread for answer in served.researcher.runs.list()}) == 2


@pytest.mark.parametrize("face", ["page", "report"])
def test_markup_stays_text(serve, page, tmp_path, face):
    text = f"Notes on markup\n{FILLER * 40}" + f"a {MARKUP}\n" * 3
    queries = [call("locate", pattern=MARKUP), call("top", regex="<img.*?>")]
    served = serve(queries, "[1]\n[2]\n[1.1]\nnull: <i>x</i> — <u>y</u>")
    page.goto(served.address)
    ask(page, MARKUP, text, name="<img src=x>.txt")
    expect(page.locator("#turns .question")).to_have_text(MARKUP)
    if face == "report":
        report.write(served.researcher, served.researcher.runs.list()[0], tmp_path / "r.html")
        page.goto((tmp_path / "r.html").as_uri())
    expect(page.locator(".null")).to_contain_text("<i>x</i> — <u>y</u>")
    expect(page.locator(".bars .label")).to_have_text("<img src=x onerror=alert(1)>")
    expect(page.locator(".quotation")).to_contain_text(MARKUP)
    page.locator(".figure").first.click()
    expect(page.locator("mark")).to_have_text([MARKUP] * 3)
    expect(page.locator(".reader h2")).to_contain_text("<img src=x>.txt")
    assert page.locator("img, u, main script, dialog script").count() == 0
    assert MARKUP in page.title()


def test_another_site_can_neither_read_nor_drive_the_page(serve, page):
    served = serve(BY_CHAPTER)
    page.goto(served.address)
    expect(page.locator("#model")).not_to_be_empty()
    with Site() as site:
        page.goto(site.serve("/", "<p>Elsewhere", headers={"Content-Type": "text/html"}))
        assert page.evaluate("[document.cookie, localStorage.length]") == ["", 0]
        send = """([url, mode]) => fetch(url, {method: "POST", mode, body: '{"question": "?"}'})
            .then(reply => reply.text(), () => "refused")"""
        for action, mode in [("runs", "cors"), ("ask", "no-cors")]:
            assert page.evaluate(send, [f"{served.origin}/api/{action}", mode]) == "refused"
    assert served.post("runs").json()["runs"] == served.model.requests == []


def test_without_the_token_the_page_says_what_to_do(serve, page):
    page.goto(serve().origin)
    expect(page.locator("#problem")).to_contain_text("the whole address")


def test_a_report_is_one_file_with_some_counted_lines_and_no_others(page, tmp_path):
    book, file = tmp_path / "book.txt", tmp_path / "report.html"
    book.write_text(BOOK)
    count = call("count", pattern="calm", unit="lines", by="section", final=True)
    researcher = Researcher(Scripted(either(count, "About 12 lines are calm.")))
    report.write(researcher, researcher.compare("Calm lines?", book), file)
    assert "open sea" not in file.read_text()

    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    expect(page.locator(".disagreement")).to_be_visible()
    page.locator(".bars button").last.click()
    expect_line(page, SEA[2] + 1)
    expect(page.locator(".position")).to_contain_text("2,001 of 3,000")
    expect(page.locator(".reader")).to_contain_text("the other 2,500 were left out")
    page.keyboard.press("p")
    expect(page.locator(".position")).to_contain_text("1,001 of 3,000")
    assert requests == [file.as_uri()]


def test_the_report_of_an_evaluation(page, tmp_path):
    (tmp_path / "book.txt").write_text(BOOK)
    book = {"path": "book.txt", "sha256": hashlib.sha256(BOOK.encode()).hexdigest()}
    questions = [{"question": "Lines with sea?", "answer": 3}, {"question": "Land?", "answer": 9}]
    suite = tmp_path / "sea.yaml"
    suite.write_text(yaml.safe_dump({"documents": {"book": book}, "questions": questions}))
    researcher = Researcher(Scripted(call("count", pattern="sea", unit="lines", final=True)))
    report.write(researcher, evaluate(researcher, suite), tmp_path / "report.html")

    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("table").first).to_contain_text("1/2 (50%)")
    page.get_by_text(re.compile("Wrong yet verified Land")).click()
    page.locator(".figure").click()
    expect_line(page, SEA[0])
