"""Held out: do not read these questions, or their documents, while tuning."""

from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_tables import football, index, movies
from evals.questions.oracle import Text, agreed, leader

FRONT_PAGES = 6  # of the guide, before the page that is printed as 1


def write(draft: Draft) -> None:
    for part in (huxley, wells, guide, markup, tls_log, movies, football, index):
        part(draft)


def _name(text: Text, name: str) -> int:
    """A count that is the same on every fair reading."""
    return agreed(*_mentions(text, name))


def _mentions(text: Text, name: str) -> list[int]:
    """As it is written, and as a whole word in any case."""
    return sorted({*text.word(name), text.count(name, any_case=True, whole=True)})


def _word(text: Text, word: str) -> list[int]:
    """Whole or not, in any case or not."""
    return sorted({*text.word(word), *text.word(word, any_case=True)})


def huxley(draft: Draft) -> None:
    ask, book = draft.text("crome-yellow.txt")
    chapters = book.chapters(r"CHAPTER [IVX]+\.$")
    words = book.frequencies()
    ask.count("How many times is Gombauld mentioned in the novel?", _mentions(book, "Gombauld"))
    ask.count("how often does huxley use the word love", _word(book, "love"))
    ask.count(
        "My book club thinks Scogan hogs the second half. How many times does his name appear "
        "in chapter 27?",
        _mentions(chapters[27], "Scogan"),
    )
    ask.place("What line does Ivor first turn up on?", book.line_of("Ivor"))
    ask.place("In which chapter do we last hear of Bodiham?", chapters.holding("Bodiham", -1))
    ask.place(
        'Find "green heart of England" and give me the line number.',
        book.line_of("green heart of England"),
    )
    ask.size("What's the total word count of Crome Yellow?", book.words)
    ask.size("How many words long is the final chapter?", chapters.words(len(chapters)))
    ask.chapters("How many chapters does Crome Yellow have?", len(chapters))
    ask.chapters(
        "I only have a few minutes to read tonight. Which chapter has the fewest words?",
        chapters.most(lambda c: -c.words),
    )
    ask.chapters(
        "Which chapter has the most mentions of Mary?", chapters.most(lambda c: c.count("Mary"))
    )
    ask.chapters(
        "In how many chapters does the name Priscilla appear?",
        sum(bool(c.count("Priscilla")) for c in chapters.texts),
    )
    ask.chapters(
        "How many chapters are over 3000 words?", sum(c.words > 3000 for c in chapters.texts)
    )
    ask.frequency("Which word comes up most often in the book?", leader(words))
    ask.frequency("How many unique words are there in chapter 5?", chapters.vocabulary(5))
    ask.frequency(
        "Who gets named more often, Mary, Jenny or Anne?",
        leader(Counter({name: book.count(name) for name in ("Anne", "Mary", "Jenny")})),
    )
    ask.difference(
        "By how many mentions does Gombauld beat Priscilla?",
        _name(book, "Gombauld"),
        _name(book, "Priscilla"),
    )
    totals = [sum(chapters.words(n + 1)[way] for n in range(len(chapters))) for way in (0, 1)]
    ask.add(
        "arithmetic",
        "What's the average number of words per chapter?",
        [round(total / len(chapters), 6) for total in totals],
        working=[*totals, len(chapters)],
    )
    ask.follow_up(
        ["How many times does Jenny appear?", "What about in chapter 24 only?"],
        _mentions(chapters[24], "Jenny"),
    )
    ask.follow_up(
        ["Which chapter has the most words?", "And how many words is that?"],
        chapters.words(int(chapters.most(lambda c: c.words).split()[1])),
    )
    ask.parts(
        "How many times do Hercules and Filomena each appear?",
        {name: _mentions(book, name) for name in ("Hercules", "Filomena")},
    )
    ask.parts(
        "On which line is Knockespotch first mentioned, and on which line last?",
        {"first": book.line_of("Knockespotch"), "last": book.line_of("Knockespotch", -1)},
    )
    ask.unanswerable("How much was Huxley paid for this novel?")


def wells(draft: Draft) -> None:
    ask, book = draft.text("doctor-moreau.txt")
    chapters = book.chapters(r"[IVX]+\. [A-Z][A-Z ]")
    titles = [c.line(1).split(". ", 1)[1].rstrip('."') for c in chapters.texts]

    def chapter(kind: str, question: str, answer: str) -> None:
        """By its number or by its title."""
        title = titles[int(answer.split()[1]) - 1]
        ask.add(kind, question, [answer, title], rivals=[t for t in titles if t != title])

    ask.count("Montgomery - how many mentions?", _mentions(book, "Montgomery"))
    ask.count('How many times does the phrase "House of Pain" occur?', _word(book, "House of Pain"))
    ask.count("How many question marks are in the text?", book.count("?"))
    chapter("place", "Which chapter first mentions the Satyr?", chapters.holding("Satyr"))
    ask.place("On what line does chapter 14 start?", book.line_of("XIV. DOCTOR"))
    ask.place("Could you read me line 2500?", book.line(2500))
    ask.size("number of lines in this book", len(book.lines))
    ask.size("I have to read chapter 9 for class, how many words is it?", chapters.words(9))
    ask.chapters("Not counting the introduction, how many chapters are there?", len(chapters))
    ask.chapters("What is the title of chapter 12?", titles[11], rivals=[titles[10], titles[12]])
    chapter(
        "chapters",
        "which chapter is the biggest, word count wise",
        chapters.most(lambda c: c.words),
    )
    chapter(
        "chapters",
        "Where does the word Law appear most, which chapter?",
        agreed(
            chapters.most(lambda c: c.count("Law")),
            chapters.most(lambda c: c.count("law", any_case=True, whole=True)),
        ),
    )
    ask.chapters(
        "How many of the numbered chapters never mention Moreau?",
        sum(not c.count("Moreau") for c in chapters.texts),
    )
    ask.frequency("How many distinct words does Wells use?", len(book.frequencies()))
    ask.frequency("top word in chapter 16?", leader(chapters[16].frequencies()))
    ask.total(
        "How many times are Helmar and Arica mentioned in total?",
        _name(book, "Helmar"),
        _name(book, "Arica"),
    )
    ask.difference(
        "How many words longer is chapter 14 than chapter 13? Include the headings.",
        chapters[14].words,
        chapters[13].words,
    )
    ask.follow_up(
        ["How often is the puma mentioned?", "Do the same for schooner"], _word(book, "schooner")
    )
    ask.follow_up(
        ["What line is the first mention of Arica on?", "and the next one?"],
        book.line_of("Arica", 2),
    )
    ask.parts(
        "Tell me how many words the book has and how many times Ipecacuanha appears.",
        {"word": book.words, "Ipecacuanha": _mentions(book, "Ipecacuanha")},
    )
    ask.parts(
        "counts for revolver, hatchet and brandy please",
        {word: _word(book, word) for word in ("revolver", "hatchet", "brandy")},
    )
    ask.unanswerable("How many words are in chapter 31?")
    ask.unanswerable("How many languages has this book been translated into?")


def guide(draft: Draft) -> None:
    ask, pdf = draft.text("maint-guide.en.pdf")
    chapters = pdf.chapters(r"(?:Chapter \d|Appendix A)$")
    chapters.texts.pop()  # the appendix

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = pdf.page_of(literal, nth)
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    ask.count("How many times does the guide mention Makefile?", _word(pdf, "Makefile"))
    ask.count("count of SONAME", _word(pdf, "SONAME"))
    ask.count(
        "How many pages mention fakeroot?",
        sum("fakeroot" in text for text in pdf.text.split("\f")),
    )
    ask.place("What page is Autotools first mentioned on?", page("Autotools"))
    ask.place(
        "I remember seeing DEBEMAIL somewhere in here. Which page has it first?", page("DEBEMAIL")
    )
    ask.place("last page that mentions pbuilder", page("pbuilder", -1))
    ask.size("If I print this single-sided, how many sheets of paper will I need?", pdf.pages)
    ask.chapters("How many chapters are in the guide, leaving out the appendix?", len(chapters))
    ask.chapters(
        "Which chapter mentions quilt the most?", chapters.most(lambda c: c.count("quilt"))
    )
    ask.chapters("What's the shortest chapter in the guide?", chapters.most(lambda c: -c.words))
    ask.frequency("What is the most frequently used word in the guide?", leader(pdf.frequencies()))
    ask.total(
        "What do the counts of GPG and GNU add up to? Capitals only.",
        pdf.count("GPG"),
        pdf.count("GNU"),
    )
    ask.follow_up(["How many times does uscan appear?", "uupdate?"], _word(pdf, "uupdate"))
    ask.follow_up(
        ["Does the guide say anything about SONAME?", "Which page does it first appear on?"],
        page("SONAME"),
    )
    ask.parts(
        "Two things: the page count, and how often debhelper is mentioned.",
        {"page": pdf.pages, "debhelper": _word(pdf, "debhelper")},
    )
    ask.parts(
        "How many times does postinst appear? And how many times does dput?",
        {word: _word(pdf, word) for word in ("postinst", "dput")},
    )
    ask.unanswerable("How many times has this guide been downloaded?")


def markup(draft: Draft) -> None:
    ask, spec = draft.text("restructuredtext.txt")
    words = spec.frequencies()
    blank = [spec.lines_matching(regex) for regex in (r"^\s*$", "^$")]
    ask.count(
        'How many times does "whitespace" show up, upper or lower case?',
        spec.word("whitespace", any_case=True),
    )
    ask.count("how many lines have the word Doctree in them", spec.lines_with("Doctree"))
    ask.count('How many lines end with "::"?', spec.lines_matching("::$"))
    ask.place("Which line first mentions LaTeX?", spec.line_of("LaTeX"))
    ask.place("what's on line 1500", spec.line(1500))
    ask.place("Give me the line number of the third occurrence of RCS.", spec.line_of("RCS", 3))
    ask.size("How many words is this spec?", spec.words)
    ask.size("How many non-empty lines are there?", [len(spec.lines) - n for n in blank])
    ask.size(
        "I want to paste this into a form with a length limit. How many characters is it, "
        "spaces and line breaks included?",
        len(spec.text),
    )
    ask.frequency("How big is the vocabulary of this document?", len(words))
    ask.frequency(
        "Among words of at least 8 letters, which is used the most?",
        leader(Counter({word: n for word, n in words.items() if len(word) >= 8})),
    )
    ask.add(
        "arithmetic",
        "What percentage of the lines are blank?",
        [round(100 * n / len(spec.lines), 6) for n in blank],
        working=[*blank, len(spec.lines), 100],
    )
    ask.follow_up(
        ['How many lines contain "footnote", ignoring case?', 'Now try "citation".'],
        spec.lines_with("citation", any_case=True),
    )
    ask.parts(
        "How many times does POSIX occur and what line is Goodger first on?",
        {"POSIX": _mentions(spec, "POSIX"), "Goodger": spec.line_of("Goodger")},
    )
    ask.unanswerable("How many projects use reStructuredText for their docs?")


def tls_log(draft: Draft) -> None:
    ask, log = draft.text("tor_ssl.log")
    rows = [line.split("\t") for line in log.lines if not line.startswith("#")]
    sources, servers, ports, versions, ciphers = (
        Counter(row[column] for row in rows) for column in (2, 4, 5, 6, 7)
    )
    ask.count("How many connections used TLSv10?", versions["TLSv10"])
    ask.count("how many lines have 10.0.0.126 in them", log.lines_with("10.0.0.126"))
    ask.place("At what line does TLSv10 first appear in the log?", log.line_of("TLSv10"))
    ask.place(
        "We're chasing an alert on 10.5.29.31. What's the number of the last line it shows up on?",
        log.line_of("10.5.29.31", -1),
    )
    ask.size("How many lines is this log, headers and all?", len(log.lines))
    ask.frequency("Which source IP (id.orig_h) appears most often?", leader(sources))
    ask.frequency("What's the most common cipher?", leader(ciphers))
    ask.frequency("How many different cipher suites were used?", len(ciphers.keys() - {"-"}))
    ask.frequency("number of distinct destination IPs (id.resp_h)", len(servers))
    ask.difference(
        "How many more connections use TLSv12 than TLSv10?", versions["TLSv12"], versions["TLSv10"]
    )
    ask.ratio("What percent of the connections went to port 8443?", ports["8443"], len(rows), 100)
    ask.follow_up(
        ["How many lines contain TLSv12?", "How many of them also contain GCM?"],
        log.lines_with("TLSv12", "GCM"),
    )
    ask.parts(
        "How many lines mention AES_128 and how many AES_256?",
        {name: log.lines_with(name) for name in ("AES_128", "AES_256")},
    )
    ask.parts(
        "lines with CBC, lines with ECDHE: both numbers please",
        {name: log.lines_with(name) for name in ("CBC", "ECDHE")},
    )
    ask.unanswerable("How many megabytes were transferred over these connections?")
