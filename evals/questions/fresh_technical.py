"""The questions of `fresh` on a manual, a specification and a log."""

import json
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import agreed, leader

FRONT_PAGES = 8  # of the manual, before the page that is printed as 1


def reference(draft: Draft) -> None:
    ask, pdf = draft.text("developers-reference.pdf")
    chapters = pdf.chapters(r"\f?CHAPTER\n")
    titles = [c.line(3).capitalize() for c in chapters.texts]

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = pdf.page_of(literal, nth)
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = titles[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in titles if t != title])

    ask.count(
        "How many times does OpenPGP appear in the Developer's Reference?", uses(pdf, "OpenPGP")
    )
    ask.count("occurrences of DELAYED, all caps only", pdf.word("DELAYED"))
    ask.count(
        "I'm updating our packaging notes. How often does this PDF mention lintian?",
        uses(pdf, "lintian"),
    )
    ask.count("On how many pages does BTS show up?", sum("BTS" in p for p in pdf.text.split("\f")))
    ask.place("What page first mentions CVE?", page("CVE"))
    ask.place("Could you point me to the first page with DDTP on it?", page("DDTP"))
    ask.place("WNPP in capitals, last page it appears on", page("WNPP", -1))
    ask.place(
        'Someone quoted "normative document" at me from this. Which page is that from?',
        page("normative document"),
    )
    ask.size("how many pages is the developers reference pdf", pdf.pages)
    ask.chapters("How many chapters is the Developer's Reference split into?", len(chapters))
    ask.chapters("What's the title of chapter 7?", titles[6], rivals=[titles[5], titles[7]])
    chapter(
        "Which chapter of the reference has the highest word count?",
        chapters.most(lambda c: c.words),
    )
    chapter("Tell me which chapter says debconf the most.", densest(chapters, "debconf"))
    ask.frequency(
        "Which suite name is used more in the text: unstable, testing or experimental?",
        commonest(pdf, "unstable", "testing", "experimental"),
    )
    ask.frequency("most common word in the pdf that has 7+ letters", leader(long_words(pdf, 7)))
    ask.total(
        "Taken together, how many times do OpenPGP and DDTP occur? Match the case.",
        agreed(*pdf.word("OpenPGP")),
        agreed(*pdf.word("DDTP")),
    )
    ask.follow_up(["How many times is dput mentioned?", "And piuparts?"], uses(pdf, "piuparts"))
    ask.follow_up(
        ["Does it say anything about French?", "which page is the first mention"], page("French")
    )
    ask.parts(
        "Give me counts for pbuilder and for dupload.",
        {word: uses(pdf, word) for word in ("pbuilder", "dupload")},
    )
    ask.parts(
        "How many chapters and how many pages does this manual have?",
        {"chapter|chapters": len(chapters), "page|pages": pdf.pages},
    )
    ask.unanswerable("How many times was this PDF downloaded last year?")


def abi(draft: Draft) -> None:
    ask, spec = draft.text("abi-internal.md")
    ask.count("How many times does the spec say ABI0?", uses(spec, "ABI0"))
    ask.count('Count the lines that begin with "### ".', spec.lines_matching("^### "))
    ask.count(
        'how often does "stack pointer" appear, case insensitive',
        spec.word("stack pointer", any_case=True),
    )
    ask.place("first line mentioning MXCSR?", spec.line_of("MXCSR"))
    ask.place(
        'Which line is the "Future directions" heading on?', spec.line_of("## Future directions")
    )
    ask.place("A reviewer left a comment on line 358. What does that line say?", spec.line(358))
    ask.place(
        "Give me the line number of the second occurrence of ABIInternal.",
        spec.line_of("ABIInternal", 2),
    )
    ask.size("How many lines is abi-internal.md?", len(spec.lines))
    ask.size("Would you mind giving me a word count for the Go ABI spec?", spec.words)
    ask.size(
        "number of empty lines in the markdown",
        sorted({spec.lines_matching(regex) for regex in (r"^\s*$", "^$")}),
    )
    ask.size("How many characters are in this spec, counting spaces and newlines?", len(spec.text))
    ask.size("How long is the longest line, in characters?", max(map(len, spec.lines)))
    ask.frequency(
        "Which architecture is named most often: arm64, amd64 or riscv64?",
        commonest(spec, "amd64", "arm64", "riscv64"),
    )
    ask.frequency(
        "I'm building a spellcheck list. How many unique words does this document have, "
        "case ignored?",
        len(spec.frequencies()),
    )
    ask.frequency("top word in the ABI doc by frequency", leader(spec.frequencies()))
    ask.difference(
        "How many more mentions does ABI0 get than ABIInternal?",
        named(spec, "ABI0"),
        named(spec, "ABIInternal"),
    )
    ask.ratio(
        "What percent of all the lines contain the text register, in any case?",
        spec.lines_with("register", any_case=True),
        len(spec.lines),
        100,
    )
    ask.follow_up(
        ["How many lines mention spill?", "and how many mention frame"], lines(spec, "frame")
    )
    ask.follow_up(
        ["On what line does R30 first appear?", "Now its final appearance."],
        spec.line_of("R30", -1),
    )
    ask.parts(
        "wc for this spec please: lines and words",
        {"line|lines": len(spec.lines), "word|words": spec.words},
    )
    ask.parts(
        "How many times does RSP occur, and what's the first line with FPCR?",
        {"RSP": uses(spec, "RSP"), "FPCR": spec.line_of("FPCR")},
    )
    ask.unanswerable("How many engineers reviewed this specification?")


def suricata(draft: Draft) -> None:
    ask, log = draft.text("eve.json")
    events = [json.loads(line) for line in log.lines]
    types, sources, ports, protocols = (
        Counter(event[key] for event in events if key in event)
        for key in ("event_type", "src_ip", "dest_port", "proto")
    )
    ask.count("How many events have event_type dns?", types["dns"])
    ask.count("lines with POST in them, count", log.lines_with("POST"))
    ask.count(
        "We think 192.168.10.130 is misbehaving. How many log lines contain that address?",
        log.lines_with("192.168.10.130"),
    )
    ask.count("How many entries have a dest_port of 443?", ports[443])
    ask.place('What line is the first "ET POLICY" alert on?', log.line_of("ET POLICY"))
    ask.place(
        "Find the last line containing IPv6-ICMP and give me its number.",
        log.line_of("IPv6-ICMP", -1),
    )
    ask.place("line no. of the first POST", log.line_of("POST"))
    ask.size("How many events did Suricata write to this log?", len(events))
    ask.size("How big is this log in bytes, exactly?", len(log.text.encode()))
    ask.frequency("What's the most common event_type?", leader(types))
    ask.frequency("top talker by src_ip, by number of events", leader(sources))
    ask.frequency("How many distinct src_ip addresses are in the log?", len(sources))
    ask.frequency("Which dest_port is seen most often?", int(leader(ports).name))
    ask.frequency("how many diferent event types are there", len(types))
    ask.difference(
        "How many more events have proto TCP than proto UDP?", protocols["TCP"], protocols["UDP"]
    )
    ask.ratio(
        "What percentage of all events have the event_type flow?", types["flow"], len(events), 100
    )
    ask.total(
        "Add up the events whose event_type is http or fileinfo.", types["http"], types["fileinfo"]
    )
    ask.follow_up(["How many events have event_type flow?", "and stats?"], types["stats"])
    ask.follow_up(
        ["How many lines contain Firefox?", "How many of those also contain POST?"],
        log.lines_with("Firefox", "POST"),
    )
    ask.follow_up(
        ["Which src_ip has the most events?", "how many does it have"], leader(sources).count
    )
    ask.parts(
        "Count the lines with GET and, separately, the lines with POST. Uppercase only.",
        {method: log.lines_with(method) for method in ("GET", "POST")},
    )
    ask.parts(
        "For the incident report I need the number of events with event_type alert and the "
        "number with event_type tls.",
        {"alert|alerts": types["alert"], "tls": types["tls"]},
    )
    ask.parts(
        "events per proto: how many TCP, how many UDP?",
        {name: protocols[name] for name in ("TCP", "UDP")},
    )
    ask.unanswerable("Which analyst was on call when these alerts fired?")
