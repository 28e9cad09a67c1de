"""The questions of `fresh` on a manual, a specification and a log."""

import re
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, named, uses
from evals.questions.oracle import Text, agreed, leader

FRONT_PAGES = 1  # of the manual, before the page that is printed as 1


def maxima(draft: Draft) -> None:
    ask, pdf = draft.text("maxima-book.pdf")
    joined = Text(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", pdf.text))
    body = pdf.text[: pdf.text.index("\fList of Figures\n")]
    chapters = Text(body.replace("\f", "\n")).chapters(r"CHAPTER \d+$")

    def mentions(word: str) -> list[int]:
        """With words that are hyphenated at a line's end joined, or not."""
        return sorted({*uses(pdf, word), *uses(joined, word)})

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        texts = [(pdf, literal), (joined, literal), (Text(pdf.text.lower()), literal.lower())]
        place = agreed(*(text.page_of(word, nth) for text, word in texts))
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def opening(number: int) -> int:
        return pdf.text.count("\f", 0, pdf.text.index(f"\fCHAPTER {number}\n"))

    def title(number: int) -> str:
        return chapters[number].line(2)

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        ask.chapters(question, [answer, title(int(answer.split()[1]))])

    ask.count("How many times is Maple brought up in the Maxima book?", mentions("Maple"))
    ask.count("Schelter, number of mentions", mentions("Schelter"))
    ask.count(
        "On how many pages of the PDF can the name Berkeley be found?",
        agreed(*(sum("Berkeley" in p for p in t.text.split("\f")) for t in (pdf, joined))),
    )
    ask.place("Which page talks about Punimax?", page("Punimax"))
    ask.place("I'm after the earliest page with Bessel on it, can you find it?", page("Bessel"))
    ask.place("last page that mentions Pascal", page("Pascal", -1))
    ask.place("Kindly indicate the page on which Nebraska is first referred to.", page("Nebraska"))
    ask.size("I want to print this. How many pages is it?", pdf.pages)
    ask.size("How many pages does chapter 4 take up?", opening(5) - opening(4))
    ask.chapters("How many numbered chapters is the book divided into?", len(chapters))
    ask.chapters("What is chapter 8 called?", title(8), rivals=[title(7), title(9)])
    chapter("Which chapter mentions Emacs more than any other?", densest(chapters, "Emacs"))
    chapter("In what chapter does Bernoulli first come up?", chapters.holding("Bernoulli"))
    ask.frequency(
        "Is it Berkeley or Cambridge that gets named more?", commonest(pdf, "Berkeley", "Cambridge")
    )
    ask.frequency(
        "Out of Japan, Germany and Sweden, which is mentioned the most?",
        commonest(pdf, "Japan", "Germany", "Sweden"),
    )
    ask.difference(
        "How many more times is Germany mentioned than Sweden?",
        agreed(*mentions("Germany")),
        agreed(*mentions("Sweden")),
    )
    ask.follow_up(["How many times does Tokyo occur?", "ok, and NASA?"], mentions("NASA"))
    ask.follow_up(
        ["On what page does Wolfram first appear?", "And Schelter, where's he first?"],
        page("Schelter"),
    )
    ask.parts(
        "How often do Bessel and Wolfram appear? One figure for each.",
        {name: mentions(name) for name in ("Bessel", "Wolfram")},
    )
    ask.parts(
        "Give the first page for Tokyo and the first page for Vaxima.",
        {name: page(name) for name in ("Tokyo", "Vaxima")},
    )
    ask.unanswerable("How many copies of this book have been printed?")


def dockerfile(draft: Draft) -> None:
    ask, spec = draft.text("dockerfile-reference.md")
    headings = [line.removeprefix("## ") for line in spec.lines if line.startswith("## ")]

    def capitals(word: str) -> int:
        return agreed(*spec.word(word))

    ask.count("How many times does ONBUILD appear in all caps?", spec.word("ONBUILD"))
    ask.count(
        "How many lines start with FROM, in capitals and with no indent?",
        spec.lines_matching("^FROM"),
    )
    ask.count(
        "We're moving off busybox, so I'm wondering how often the reference mentions it.",
        uses(spec, "busybox"),
    )
    ask.count('lines containing "docker build"', lines(spec, "docker build"))
    ask.place("On what line is SIGKILL first mentioned?", spec.line_of("SIGKILL"))
    ask.place("bzip2 line number", spec.line_of("bzip2"))
    ask.place(
        "Someone's review comment points at line 1027. What's written there?", spec.line(1027)
    )
    ask.place("Which line has the final occurrence of nginx?", spec.line_of("nginx", -1))
    ask.size("How many lines make up the Dockerfile reference?", len(spec.lines))
    ask.size("The translator charges by the word. What's the word count of this file?", spec.words)
    ask.size("file size in bytes?", len(spec.text.encode()))
    ask.chapters(
        "Which ## section comes right after the one on VOLUME?",
        headings[headings.index("VOLUME") + 1],
        rivals=["ENTRYPOINT", "WORKDIR"],
    )
    ask.frequency(
        "Which instruction is named most: WORKDIR, ENTRYPOINT or HEALTHCHECK?",
        commonest(spec, "WORKDIR", "ENTRYPOINT", "HEALTHCHECK"),
    )
    ask.frequency(
        "What's the single most frequent word in the reference, stop words included?",
        leader(spec.frequencies()),
    )
    ask.total(
        "Add up the mentions of SIGTERM and SIGKILL.",
        named(spec, "SIGTERM"),
        named(spec, "SIGKILL"),
    )
    ask.difference(
        "Counting upper case only, how many more times does ENTRYPOINT occur than WORKDIR?",
        capitals("ENTRYPOINT"),
        capitals("WORKDIR"),
    )
    ask.follow_up(
        ["How many times does ubuntu appear?", "What about nginx, then?"], uses(spec, "nginx")
    )
    ask.follow_up(
        ["Which line first mentions Golang?", "And the second time?"], spec.line_of("Golang", 2)
    )
    ask.parts(
        "Upper case only: how many TCP and how many UDP?",
        {name: spec.word(name) for name in ("TCP", "UDP")},
    )
    ask.parts(
        "How many times is SIGTERM mentioned, and on which line does busybox first appear?",
        {"SIGTERM": uses(spec, "SIGTERM"), "busybox": spec.line_of("busybox")},
    )
    ask.unanswerable("How many times has the busybox image been pulled from Docker Hub?")


def rsyncd(draft: Draft) -> None:
    ask, log = draft.text("rsyncd.log")
    days = log.captures(r"^(\d{4}/\d\d/\d\d) ")
    connects = log.captures(r"connect from \S+ \(([\d.]+)\)")
    errors = Counter(re.findall(r"rsync error: .*\(code (\d+)\)", log.text))

    ask.count('How many "connect from" entries has the log got?', connects.total())
    ask.count("how many lines say Permission denied", lines(log, "Permission denied"))
    ask.count("Please count the log entries dated 2011/02/23.", days["2011/02/23"])
    ask.count(
        "I'm checking up on one client. How many lines involve 192.168.0.45?",
        lines(log, "192.168.0.45"),
    )
    ask.place(
        'Where is the first "rsync error"? I need the line number.', log.line_of("rsync error")
    )
    ask.place("Which line reports a timeout?", log.line_of("timeout"))
    ask.place("line no. of the last module-list request", log.line_of("module-list request", -1))
    ask.size("How long is this log, in lines?", len(log.lines))
    ask.size("How many bytes does rsyncd.log take up?", len(log.text.encode()))
    ask.frequency(
        "How many distinct IP addresses connected?",
        agreed(len(connects), len(log.captures(r"192\.168\.0\.\d+"))),
    )
    ask.frequency(
        "Which date has the most entries? Give it the way the log writes it.", leader(days)
    )
    ask.frequency(
        'In the "rsync error" lines, which code number is the commonest?', int(leader(errors).name)
    )
    ask.ratio(
        'What percentage of the log\'s lines are "building file list"?',
        log.lines_with("building file list"),
        len(log.lines),
        100,
    )
    ask.difference(
        'Take the number of "connect from" lines minus the number of "rsync on" lines.'
        " What's left?",
        connects.total(),
        log.lines_with("rsync on"),
    )
    ask.follow_up(
        ['How many lines contain "failed"?', 'How many of them also contain "bind"?'],
        lines(log, "failed", "bind"),
    )
    ask.follow_up(
        ["How many lines mention 192.168.0.36?", "Try 192.168.0.106 instead."],
        lines(log, "192.168.0.106"),
    )
    ask.parts(
        'Count the lines with "rsync on repo" and the lines with "rsync on module".',
        {name: log.lines_with(f"rsync on {name}") for name in ("repo", "module")},
    )
    ask.parts(
        'What are the line numbers of the first and last "Address already in use"?',
        {
            "first|earliest": log.line_of("Address already in use"),
            "last|final|latest": log.line_of("Address already in use", -1),
        },
    )
    ask.unanswerable("What was the server's CPU load during these transfers?")
