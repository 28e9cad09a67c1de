"""The questions of `fresh` on a manual, a style guide and a log."""

import re
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, lines, named, uses
from evals.questions.oracle import Text, agreed, leader


def gnuplot(draft: Draft) -> None:
    ask, pdf = draft.text("gnuplot.pdf")  # its printed page numbers are their positions
    joined = Text(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", pdf.text))
    parts = re.findall(r"(?m)^Part [IVX]+\n(.*)", pdf.text)

    def mentions(word: str) -> list[int]:
        """With words that are hyphenated at a line's end joined, or not."""
        return sorted({*uses(pdf, word), *uses(joined, word)})

    def page(literal: str, nth: int = 1) -> str:
        texts = [(pdf, literal), (joined, literal), (Text(pdf.text.lower()), literal.lower())]
        return agreed(*(text.page_of(word, nth) for text, word in texts))

    def opening(part: str) -> int:
        return pdf.text.count("\f", 0, pdf.text.index(f"\nPart {part}\n")) + 1

    def pages_with(word: str) -> int:
        texts = [(pdf.text, word), (joined.text, word), (pdf.text.lower(), word.lower())]
        return agreed(*(sum(w in each for each in text.split("\f")) for text, w in texts))

    ask.count("How many times does the manual mention Microsoft?", mentions("Microsoft"))
    ask.count("WSSR - how many hits in the pdf?", mentions("WSSR"))
    ask.count("How many pages have the name Marquardt on them?", pages_with("Marquardt"))
    ask.place("What page is ImageMagick first mentioned on?", page("ImageMagick"))
    ask.place(
        "We still use Illustrator here. What's the last page it's on?", page("Illustrator", -1)
    )
    ask.place("Orear, first page it appears", page("Orear"))
    ask.place("Which page do I turn to for the first mention of Consolas?", page("Consolas"))
    ask.size("How many pages are in the gnuplot manual?", pdf.pages)
    ask.size(
        "I only want to print Part II. How many pages is that?", opening("III") - opening("II")
    )
    ask.chapters("What is Part IV of the manual called?", parts[3], rivals=[parts[1], parts[4]])
    ask.chapters("On which page does Part III begin?", f"page {opening('III')}")
    ask.frequency(
        "Does the manual say Adobe or Microsoft more often?", commonest(pdf, "Adobe", "Microsoft")
    )
    ask.frequency(
        "Which gets the most mentions: Gaussian, Bessel or Levenberg?",
        commonest(pdf, "Gaussian", "Bessel", "Levenberg"),
    )
    ask.total(
        "What do the counts for Sunday and Monday add up to?",
        agreed(*mentions("Sunday")),
        agreed(*mentions("Monday")),
    )
    ask.follow_up(["How often does GNUTERM appear?", "GDFONTPATH?"], mentions("GDFONTPATH"))
    ask.follow_up(
        ["How many times is OpenOffice mentioned?", "What page is the first one on?"],
        page("OpenOffice"),
    )
    ask.parts(
        "How many pages long is it, and how many times does IEEE appear?",
        {"page|pages": pdf.pages, "IEEE": mentions("IEEE")},
    )
    ask.parts(
        "On which page does Hewlett first appear, and on which does Acrobat?",
        {name: page(name) for name in ("Hewlett", "Acrobat")},
    )
    ask.unanswerable("How many people downloaded gnuplot in 2021?")


def coding_style(draft: Draft) -> None:
    ask, guide = draft.text("systemd-coding-style.md")
    sections = guide.chapters("## ")
    titles = [text.line(1).removeprefix("## ") for text in sections.texts]
    words = Counter({title: sections[n].words for n, title in enumerate(titles, 1)})

    ask.count("How often does OOM appear, uppercase only?", guide.word("OOM"))
    ask.count("How many lines of the style guide contain errno?", lines(guide, "errno"))
    ask.count(
        "I'm prepping my first patch. How many times does this guide bring up glibc?",
        uses(guide, "glibc"),
    )
    ask.count('number of times it says "please", any case', guide.word("please", any_case=True))
    ask.place("Which line mentions Coverity?", guide.line_of("Coverity"))
    ask.place("first line that has O_CLOEXEC", guide.line_of("O_CLOEXEC"))
    ask.place("Could you paste line 720 here?", guide.line(720))
    ask.place("What line is POSIX last mentioned on?", guide.line_of("POSIX", -1))
    ask.size("How many lines long is the coding style doc?", len(guide.lines))
    ask.size("How big is this Markdown file in bytes?", len(guide.text.encode()))
    ask.size("New hires have to read all of this. How many words is it?", guide.words)
    ask.chapters("How many level-2 headings does the guide have?", len(titles))
    ask.chapters("Which ## section has the most words?", leader(words))
    ask.chapters(
        "Which section is PascalCase mentioned in?",
        agreed(*(t for n, t in enumerate(titles, 1) if sections[n].count("PascalCase"))),
    )
    ask.frequency(
        "Which shows up more in the guide, EINTR or EINVAL?", commonest(guide, "EINTR", "EINVAL")
    )
    ask.frequency("How many distinct words are there, case-insensitive?", len(guide.frequencies()))
    ask.total(
        "Combined, how many times do glibc and Coverity occur?",
        named(guide, "glibc"),
        named(guide, "Coverity"),
    )
    ask.follow_up(
        ["How many lines mention malloc?", "Do the same for kernel."], lines(guide, "kernel")
    )
    ask.follow_up(
        ["Where's EINVAL first used? Line number.", "and the last one?"],
        guide.line_of("EINVAL", -1),
    )
    ask.parts(
        "How many times does the guide say Linux, and how many times GitHub?",
        {name: uses(guide, name) for name in ("Linux", "GitHub")},
    )
    ask.parts(
        "Give me the number of EINTR mentions and the line where PATH_MAX first occurs.",
        {"EINTR": uses(guide, "EINTR"), "PATH_MAX": guide.line_of("PATH_MAX")},
    )
    ask.unanswerable("How many pull requests were rejected for breaking these rules?")


def sftp(draft: Draft) -> None:
    ask, log = draft.text("sftp_chroot.log")
    clients = log.captures(r"Connection from ([\d.]+)")

    ask.count('How many "Accepted password" lines are in the log?', lines(log, "Accepted password"))
    ask.count("opendir count", uses(log, "opendir"))
    ask.count(
        'We keep seeing "Did not receive identification string". How many times was it logged?',
        uses(log, "Did not receive identification string"),
    )
    ask.count("How many entries mention user6? Lowercase only.", log.lines_with("user6"))
    ask.place("What line is the Permission denied on?", log.line_of("Permission denied"))
    ask.place("On which line does 192.168.0.4 first show up?", log.line_of("192.168.0.4"))
    ask.place('last "No such file" in the log, line number?', log.line_of("No such file", -1))
    ask.size("How many lines did this log end up with?", len(log.lines))
    ask.size("The upload form has a size limit. How many bytes is the log?", len(log.text.encode()))
    ask.frequency("Which IP address connected most often?", leader(clients))
    ask.frequency(
        "How many unique IPs are in this log?",
        agreed(len(clients), len(log.captures(r"\d+\.\d+\.\d+\.\d+"))),
    )
    ask.frequency(
        "Which program wrote the most lines: sshd, scponly or sftp-server?",
        leader(log.captures(r"^.{15} \S+ ([\w-]+)\[")),
    )
    ask.ratio(
        "What percent of the lines contain sshd?", log.lines_with("sshd"), len(log.lines), 100
    )
    ask.difference(
        'How many more "session opened" lines are there than "session closed" lines?',
        log.lines_with("session opened"),
        log.lines_with("session closed"),
    )
    ask.follow_up(
        ["How many lines have closedir?", "How many of those are for user2?"],
        lines(log, "closedir", "user2"),
    )
    ask.follow_up(
        ["How many lines have 192.168.0.2 in them?", "Oops, wrong address. I meant 192.168.0.5."],
        lines(log, "192.168.0.5"),
    )
    ask.parts(
        "How many lines contain incoming, and how many contain outgoing?",
        {name: lines(log, name) for name in ("incoming", "outgoing")},
    )
    ask.parts(
        'How many times does "Failed none" occur, and what line is the first one on?',
        {"times|occurs|count": uses(log, "Failed none"), "line|first": log.line_of("Failed none")},
    )
    ask.unanswerable("How much free disk space did the server have?")
