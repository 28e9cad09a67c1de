"""The questions of `fresh` on a manual, a specification and a log."""

import re
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Table, agreed, leader

FRONT_PAGES = 4  # of the manual, before the page that is printed as 1
TITLES = [
    "About the GNU Coding Standards",
    "Keeping Free Software Free",
    "General Program Design",
    "Program Behavior for All Programs",
    "Making The Best Use of C",
    "Documenting Programs",
    "The Release Process",
    "References to Non-Free Software",
]


def standards(draft: Draft) -> None:
    ask, pdf = draft.text("standards.pdf")
    contents = pdf.lines.index("1 About the GNU Coding Standards")
    chapters = pdf.chapters(rf"\d (?:{'|'.join(TITLES)})", after=contents)

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = pdf.page_of(literal, nth)
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = TITLES[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in TITLES if t != title])

    ask.count("How many times is DESTDIR mentioned in the coding standards?", uses(pdf, "DESTDIR"))
    ask.count(
        "We're thinking of dropping Automake. How often does this manual bring it up by name?",
        re.sub(r"-\n\s*", "", pdf.text).count("Automake"),  # one is hyphenated at a line's end
    )
    ask.count(
        "How many pages contain the term CFLAGS?", sum("CFLAGS" in p for p in pdf.text.split("\f"))
    )
    ask.place("On which page does POSIXLY_CORRECT first appear?", page("POSIXLY_CORRECT"))
    ask.place("What page is TMPDIR first mentioned on?", page("TMPDIR"))
    ask.place(
        "I remember it saying something about CORBA. What's the first page with that?",
        page("CORBA"),
    )
    ask.place("VPATH last occurrence page number", page("VPATH", -1))
    ask.size("What is the page count of this PDF?", pdf.pages)
    ask.chapters(
        "How many numbered chapters do the GNU Coding Standards have, not counting the "
        "appendix or index?",
        len(chapters),
    )
    ask.chapters("What is chapter 6 called?", TITLES[5], rivals=[TITLES[4], TITLES[6]])
    chapter(
        "which chapter talks about Texinfo most, going by mentions", densest(chapters, "Texinfo")
    )
    ask.frequency(
        "Which is mentioned more in the standards, Perl or Guile?", commonest(pdf, "Perl", "Guile")
    )
    ask.frequency(
        "Leaving out anything shorter than seven letters, what word does the manual use most?",
        leader(long_words(pdf, 7)),
    )
    ask.difference(
        "How many more times does DESTDIR appear than TMPDIR?",
        named(pdf, "DESTDIR"),
        named(pdf, "TMPDIR"),
    )
    ask.follow_up(
        ["How many times does it mention GNOME?", "what about Microsoft?"], uses(pdf, "Microsoft")
    )
    ask.follow_up(["Which page first mentions Bourne?", "And for VMS?"], page("VMS"))
    ask.parts(
        "How many times does INSTALL_PROGRAM occur, and how many times INSTALL_DATA? Match "
        "capitals exactly.",
        {word: pdf.word(word) for word in ("INSTALL_PROGRAM", "INSTALL_DATA")},
    )
    ask.parts(
        "Before I print this: how many pages is it, and how many times does it mention Bourne?",
        {"page|pages": pdf.pages, "Bourne": uses(pdf, "Bourne")},
    )
    ask.unanswerable("How many GNU packages currently comply with these standards?")


def gyp(draft: Draft) -> None:
    ask, spec = draft.text("InputFormatReference.md")
    ask.count("How many times does NDEBUG appear in this reference?", uses(spec, "NDEBUG"))
    ask.count("How many lines contain target_conditions?", lines(spec, "target_conditions"))
    ask.count(
        "Our style guide prefers mapping. How many times does the whole word dictionary "
        "appear, in any case?",
        spec.count("dictionary", any_case=True, whole=True),
    )
    ask.count("any TODO left in here? how many", uses(spec, "TODO"))
    ask.place(
        'What line does the section "Linking Dependencies" start on?',
        spec.line_of("## Linking Dependencies"),
    )
    ask.place(
        "Which line has the first use of SHARED_INTERMEDIATE_DIR?",
        spec.line_of("SHARED_INTERMEDIATE_DIR"),
    )
    ask.place("Quote line 698 of the reference.", spec.line(698))
    ask.place(
        'The spellchecker is complaining about "Conditonals". Which line is that on?',
        spec.line_of("Conditonals"),
    )
    ask.size("How many lines are in InputFormatReference.md?", len(spec.lines))
    ask.size("The translator bills by the word. How many words is this document?", spec.words)
    ask.size("What is the file's size in bytes?", len(spec.text.encode()))
    ask.size("words in the first 100 lines?", spec.between(1, 100).words)
    ask.frequency(
        "How many distinct words does the reference contain, without regard to case?",
        len(spec.frequencies()),
    )
    ask.frequency(
        "which key shows up most: defines, include_dirs or sources",
        commonest(spec, "defines", "include_dirs", "sources"),
    )
    ask.ratio(
        "On average, how many words are there per line, blank lines included?",
        spec.words,
        len(spec.lines),
    )
    ask.total(
        "Add the number of times static_library appears to the number of times "
        "shared_library appears.",
        agreed(*spec.word("static_library")),
        agreed(*spec.word("shared_library")),
    )
    ask.follow_up(
        ["Which line first mentions NDEBUG?", "and the second time?"], spec.line_of("NDEBUG", 2)
    )
    ask.follow_up(
        ["How many lines contain include_dirs?", "Try link_settings instead."],
        lines(spec, "link_settings"),
    )
    ask.parts(
        "Give me the number of words and the number of characters in the file, whitespace "
        "included.",
        {"word|words": spec.words, "character|characters": len(spec.text)},
    )
    ask.parts(
        "first line for USE_THREADS and first line for EXECUTABLE_SUFFIX",
        {name: spec.line_of(name) for name in ("USE_THREADS", "EXECUTABLE_SUFFIX")},
    )
    ask.unanswerable("How long did it take the authors to write this reference?")


def bro(draft: Draft) -> None:
    ask, log = draft.text("bro_http.log")
    fields = next(line for line in log.lines if line.startswith("#fields")).split("\t")[1:]
    rows = (line.split("\t") for line in log.lines if not line.startswith("#"))
    requests = Table([dict(zip(fields, row, strict=True)) for row in rows])
    status, hosts = (Counter(requests.column(name)) for name in ("status_code", "host"))
    total = requests.count()
    ask.count("How many requests got status code 304?", status[304])
    ask.count("How many log lines contain doubleclick.net?", lines(log, "doubleclick.net"))
    ask.count(
        "Checking how much Flash we still pull in. How many lines have "
        "application/x-shockwave-flash?",
        lines(log, "application/x-shockwave-flash"),
    )
    ask.count("lines starting with # - how many", log.lines_matching("^#"))
    ask.place("Which line of the log has the POST request?", log.line_of("POST"))
    ask.place(
        'Someone hit a "Not Found" in this capture. What line number is it at?',
        log.line_of("Not Found"),
    )
    ask.place("last line w/ api.twitter.com, just the number", log.line_of("api.twitter.com", -1))
    ask.size("How many lines does the log have in total, headers included?", len(log.lines))
    ask.size(
        "Our parser cuts off long lines. What's the length of the longest one here, in characters?",
        max(map(len, log.lines)),
    )
    ask.frequency("Which host was requested most often?", leader(hosts))
    ask.frequency("What is the most common status code in the log?", int(leader(status).name))
    ask.frequency("How many different values does the host field take?", len(hosts))
    ask.frequency(
        "most frequent destination IP (id.resp_h)?", leader(Counter(requests.column('"id.resp_h"')))
    )
    ask.ratio("What percentage of the requests returned status 200?", status[200], total, 100)
    ask.difference(
        "How many more lines contain image/png than image/gif?",
        log.lines_with("image/png"),
        log.lines_with("image/gif"),
    )
    ask.total(
        "redirect total: requests with status 301 plus those with 302", status[301], status[302]
    )
    ask.follow_up(["How many lines contain image/png?", "and image/jpeg"], lines(log, "image/jpeg"))
    ask.follow_up(
        ["How many lines mention slashdot.org?", "How many of them also have image/png?"],
        log.lines_with("slashdot.org", "image/png"),
    )
    ask.parts(
        "How many lines contain text/html, and how many contain text/plain?",
        {kind: log.lines_with(f"text/{kind}") for kind in ("html", "plain")},
    )
    ask.parts(
        "For the tracking audit I need line counts for google-analytics and for scorecardresearch.",
        {name: log.lines_with(name) for name in ("google-analytics", "scorecardresearch")},
    )
    ask.parts(
        "What's the first line that mentions youtube, and what's the last?",
        {"first|earliest": log.line_of("youtube"), "last|final|latest": log.line_of("youtube", -1)},
    )
    ask.unanswerable("What was the sensor's CPU load during this capture?")
