"""Held out: do not read these questions, or their documents, while tuning."""

from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_tables import disasters, nuclides, occupations
from evals.questions.oracle import Leader, Text, agreed, leader

FRONT_PAGES = 5  # of the manual, before the page that is printed as 1


def write(draft: Draft) -> None:
    for part in (milton, faq, manual, webp, journal, disasters, nuclides, occupations):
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


def _lines(text: Text, *literals: str) -> list[int]:
    """In any case or not."""
    return sorted({text.lines_with(*literals, any_case=fold) for fold in (False, True)})


def _long_leader(words: Counter[str], letters: int) -> Leader:
    return leader(Counter({word: n for word, n in words.items() if len(word) >= letters}))


def _most_used(text: Text, *terms: str) -> Leader:
    """The same term leads, whole or not, in any case or not."""
    leaders = [
        leader(Counter({term: text.count(term, any_case=fold, whole=whole) for term in terms}))
        for fold in (False, True)
        for whole in (False, True)
    ]
    agreed(*(first.name for first in leaders))
    return leaders[0]


def milton(draft: Draft) -> None:
    ask, poem = draft.text("paradise-lost.txt")
    books = poem.chapters(r"Book [IVX]+ *$", name="book")
    by_length = sorted(range(1, len(books) + 1), key=lambda n: books[n].words)
    words = poem.frequencies()
    ask.count("Milton names Raphael on how many occasions?", _name(poem, "Raphael"))
    ask.count("number of hits for the word darkness pls", _word(poem, "darkness"))
    ask.count(
        "I'm writing a seminar paper on the Fall. Within Book IX, how many times is Adam's name "
        "used?",
        _mentions(books[9], "Adam"),
    )
    ask.count("He seems fond of exclamation marks. How many are in the file?", poem.count("!"))
    ask.place("Uriel makes his debut on what line of the file?", poem.line_of("Uriel"))
    ask.place("Which book do I have to reach before Abdiel is named?", books.holding("Abdiel"))
    ask.place(
        "Gabriel's name is seen for the last time in which book?", books.holding("Gabriel", -1)
    )
    ask.place("At which line of the file is the heading of Book VIII?", poem.line_of("Book VIII"))
    ask.place("Read me line 4321 of the file.", poem.line(4321))
    ask.size("Start to finish, this file is how many words?", poem.words)
    ask.size("book 7 - how many words", books.words(7))
    ask.size("If I opened this in an editor, how many lines would it show?", len(poem.lines))
    ask.size("The opening book runs to how many words?", books.words(1))
    ask.chapters("This edition of Paradise Lost is arranged in how many books?", len(books))
    ask.chapters("Going by words, which book will take me longest?", f"book {by_length[-1]}")
    ask.chapters(
        "We each have to recite one book and I'm lazy. Which is the shortest in words?",
        books.most(lambda b: -b.words),
    )
    ask.chapters(
        "Which book names Satan more than any other?", books.most(lambda b: b.count("Satan"))
    )
    ask.chapters("book with the highest Adam count?", books.most(lambda b: b.count("Adam")))
    ask.chapters(
        "Michael is named in how many of the books?",
        sum(bool(b.count("Michael")) for b in books.texts),
    )
    ask.chapters(
        "How many books get by without the name Satan?",
        sum(not b.count("Satan") for b in books.texts),
    )
    ask.chapters(
        "How many of the books come in under 6,500 words?", sum(b.words < 6500 for b in books.texts)
    )
    ask.chapters(
        "Book 11 versus book 4: which has more words?",
        f"book {max((4, 11), key=lambda n: books[n].words)}",
    )
    ask.chapters("By word count, which book is the runner-up?", f"book {by_length[-2]}")
    ask.frequency("If you ranked every word here by use, what would head the list?", leader(words))
    ask.frequency("How big is the vocabulary of Book V, in different words?", books.vocabulary(5))
    ask.frequency(
        "Of Gabriel, Michael and Raphael, whose name is written most?",
        _most_used(poem, "Gabriel", "Michael", "Raphael"),
    )
    ask.frequency("Milton's favourite word of nine or more letters?", _long_leader(words, 9))
    ask.difference(
        "What's the gap between the number of times Michael is named and the number for Gabriel?",
        _name(poem, "Michael"),
        _name(poem, "Gabriel"),
    )
    ask.total(
        "Lump Belial and Mammon together: how many mentions?",
        _name(poem, "Belial"),
        _name(poem, "Mammon"),
    )
    totals = [sum(books.words(n + 1)[way] for n in range(len(books))) for way in (0, 1)]
    ask.add(
        "arithmetic",
        "On average, one book of the poem has how many words?",
        [round(total / len(books), 6) for total in totals],
        working=[*totals, len(books)],
    )
    ask.follow_up(
        ["Count the mentions of Satan for me.", "ok and just inside book 6"],
        _mentions(books[6], "Satan"),
    )
    ask.follow_up(
        ["Which book has the lowest word count?", "How many words would that be?"],
        books.words(by_length[0]),
    )
    ask.follow_up(
        ["Where in the file is Belial first named? Line number.", "What about his final mention?"],
        poem.line_of("Belial", -1),
    )
    ask.parts(
        "Egypt and Canaan: how many mentions does each get?",
        {name: _mentions(poem, name) for name in ("Egypt", "Canaan")},
    )
    ask.parts(
        "Give me the file's first line to name Abdiel, then its last line to do so.",
        {
            "first|earliest": poem.line_of("Abdiel"),
            "last|final|latest": poem.line_of("Abdiel", -1),
        },
    )
    ask.parts(
        "For a quiz: how many books are there, and how many times is Messiah written?",
        {"book|books": len(books), "Messiah": _mentions(poem, "Messiah")},
    )
    ask.unanswerable("What's the word count for Book XV?")
    ask.unanswerable("How many copies did the first printing of the poem sell?")


def faq(draft: Draft) -> None:
    ask, book = draft.text("debian-faq.en.txt")
    chapters = book.chapters(r"Chapter\s\d+\.\s")
    ask.count("Knoppix gets how many mentions in this FAQ?", _mentions(book, "Knoppix"))
    ask.count('Could you count the uses of "free software"?', _word(book, "free software"))
    ask.count(
        "my colleague swears by aptitude. how many times does this thing actually say aptitude",
        _word(book, "aptitude"),
    )
    ask.count("What's the number of semicolons in the FAQ?", book.count(";"))
    ask.place(
        'I want to link to where it first says "Toy Story". What line is that?',
        book.line_of("Toy Story"),
    )
    ask.place("Murdock, first hit, line number", book.line_of("Murdock"))
    ask.place("Take me to the fourth mention of Ubuntu. Which line?", book.line_of("Ubuntu", 4))
    ask.place("Pentium first crops up in which chapter?", chapters.holding("Pentium"))
    ask.size("I've been asked to translate the whole FAQ. How many words am I facing?", book.words)
    ask.size("How wordy is chapter six? Give me the number.", chapters.words(6))
    ask.size("This FAQ spans how many lines?", len(book.lines))
    ask.size(
        "Of its lines, how many are blank?",
        sorted({book.lines_matching(regex) for regex in (r"^\s*$", "^$", r"^[ \t]*$")}),
    )
    ask.chapters("debian faq, number of chapters?", len(chapters))
    ask.chapters("Which chapter packs in the most words?", chapters.most(lambda c: c.words))
    ask.chapters(
        "Where is aptitude mentioned most? Name the chapter.",
        agreed(
            *(chapters.most(lambda c, f=f: c.count("aptitude", any_case=f)) for f in (False, True))
        ),
    )
    ask.chapters(
        "Which chapter uses the word unstable the greatest number of times?",
        agreed(
            *(chapters.most(lambda c, f=f: c.count("unstable", any_case=f)) for f in (False, True))
        ),
    )
    ask.chapters(
        "How many chapters say dpkg at least once?",
        sum(bool(c.count("dpkg")) for c in chapters.texts),
    )
    ask.chapters(
        "Count the chapters that exceed 1,800 words.", sum(c.words > 1800 for c in chapters.texts)
    )
    ask.frequency("With repeats removed, how many words does the FAQ use?", len(book.frequencies()))
    ask.frequency("What word dominates chapter 8, by raw count?", leader(chapters[8].frequencies()))
    ask.frequency(
        "Ubuntu, Knoppix or Red Hat: which does the FAQ name most?",
        _most_used(book, "Ubuntu", "Knoppix", "Red Hat"),
    )
    ask.add(
        "arithmetic",
        "How many words would I have to cut from chapter 3 to make it as short as chapter 4?",
        [a - b for a, b in zip(chapters.words(3), chapters.words(4), strict=True)],
        working=[*chapters.words(3), *chapters.words(4)],
    )
    ask.ratio(
        "Of all the occurrences of lowercase dpkg, what percent fall in chapter 8?",
        chapters[8].count("dpkg"),
        book.count("dpkg"),
        100,
    )
    ask.follow_up(
        ["Is Ubuntu mentioned much? Give me a count.", "do POSIX next"], _word(book, "POSIX")
    )
    ask.follow_up(
        ["How many times does Intel get a mention?", "What line is the first of them on?"],
        book.line_of("Intel"),
    )
    ask.follow_up(
        ["Chapter 12 has how many words?", "And the chapter before it?"], chapters.words(11)
    )
    ask.parts(
        "Tally these separately for me: firmware, mirror, maintainer.",
        {word: _word(book, word) for word in ("firmware", "mirror", "maintainer")},
    )
    ask.parts(
        "How many times is Google named, and where does Knoppix first show up (line number)?",
        {"Google": _mentions(book, "Google"), "Knoppix": book.line_of("Knoppix")},
    )
    ask.parts(
        "size of the faq in lines, and in words",
        {"line|lines": len(book.lines), "word|words": book.words},
    )
    ask.unanswerable("How many people read this FAQ each month?")


def manual(draft: Draft) -> None:
    ask, pdf = draft.text("R-lang.pdf")
    pages = pdf.text.split("\f")
    body = Text(pdf.text[: pdf.text.index("\nFunction and Variable Index\n")])
    chapters = body.chapters(r"\d+ [A-Z][A-Za-z -]+$")
    titles = [c.line(1).split(" ", 1)[1] for c in chapters.texts]

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = pdf.page_of(literal, nth)
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = titles[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in titles if t != title])

    ask.count("UseMethod is printed how many times in this PDF?", _mentions(pdf, "UseMethod"))
    ask.count("ctrl-f NaN gives how many results?", _word(pdf, "NaN"))
    ask.count("How often do the authors refer to Lisp by name?", _word(pdf, "Lisp"))
    ask.count("How many pages have TRUE, in capitals, on them?", sum("TRUE" in p for p in pages))
    ask.place("Which page should I open to see FORTRAN first mentioned?", page("FORTRAN"))
    ask.place("page where SPSS comes up", page("SPSS"))
    ask.place(
        "Lisp, spelled just so, is mentioned for the last time on what page?", page("Lisp", -1)
    )
    ask.place(
        "My lecturer said this document draws a comparison with Pascal somewhere. What page is "
        "that name on?",
        page("Pascal"),
    )
    ask.size("Before I print the R Language Definition, how many pages is the PDF?", pdf.pages)
    ask.chapters(
        "How many numbered chapters has it, not counting indexes or the appendix?", len(chapters)
    )
    ask.chapters("Chapter 9 goes by what name?", titles[8], rivals=[titles[7], titles[9]])
    chapter("Measured in words, which chapter is the heftiest?", chapters.most(lambda c: c.words))
    chapter(
        "Which chapter leans hardest on the word generic, by number of uses?",
        agreed(
            chapters.most(lambda c: c.count("generic")),
            chapters.most(lambda c: c.count("generic", any_case=True, whole=True)),
        ),
    )
    ask.frequency(
        "Across the manual, which single word is printed most?", leader(pdf.frequencies())
    )
    ask.frequency(
        "promise vs closure vs environment, which word wins on count",
        _most_used(pdf, "promise", "closure", "environment"),
    )
    ask.total(
        "Add the number of uppercase TRUE to the number of uppercase FALSE.",
        pdf.count("TRUE"),
        pdf.count("FALSE"),
    )
    ask.follow_up(
        ["Count UseMethod in the manual.", "How does NextMethod compare? Just its count."],
        _word(pdf, "NextMethod"),
    )
    ask.follow_up(["Is IEEE referred to anywhere?", "On which page?"], page("IEEE"))
    ask.parts(
        "Tell me how many pages there are, plus how often FORTRAN appears.",
        {"page|pages": pdf.pages, "FORTRAN": _word(pdf, "FORTRAN")},
    )
    ask.parts(
        "Becker is named how many times, and Chambers how many?",
        {name: _mentions(pdf, name) for name in ("Becker", "Chambers")},
    )
    ask.unanswerable("How many universities teach from this manual?")


def webp(draft: Draft) -> None:
    ask, spec = draft.text("webp-lossless-bitstream-spec.txt")
    words = spec.frequencies()
    blank = [spec.lines_matching(regex) for regex in (r"^\s*$", "^$")]
    ask.count('The term "color cache" is used how many times?', _word(spec, "color cache"))
    ask.count("lines containing ARGB - how many?", _lines(spec, "ARGB"))
    ask.count('How many of the lines have "~" as their first character?', spec.lines_matching("^~"))
    ask.count(
        "Regardless of capitals, what's the count for lossless?",
        spec.word("lossless", any_case=True),
    )
    ask.place(
        "On which line does the reader first meet DIV_ROUND_UP?", spec.line_of("DIV_ROUND_UP")
    )
    ask.place("paste line 787 here", spec.line(787))
    ask.place("Which line has ReadBits for the sixth time?", spec.line_of("ReadBits", 6))
    ask.place("I need the line number of the bottommost LZ77.", spec.line_of("LZ77", -1))
    ask.size("Our wiki caps articles by length. How many words is this WebP spec?", spec.words)
    ask.size(
        "What's its length in characters, whitespace and line breaks included?", len(spec.text)
    )
    ask.size(
        "How many lines actually have something on them?",
        sorted({len(spec.lines) - n for n in blank}),
    )
    ask.size("line count for the webp spec?", len(spec.lines))
    ask.frequency("Counting each word only once, how many are in the spec?", len(words))
    ask.frequency("Skip words under eight letters. What's commonest then?", _long_leader(words, 8))
    ask.frequency(
        "Which identifier is written most: Average2, ReadBits or ColorTransformDelta?",
        _most_used(spec, "Average2", "ReadBits", "ColorTransformDelta"),
    )
    ask.difference(
        "With exact capitalisation, ARGB outnumbers RIFF by how many?",
        spec.count("ARGB"),
        spec.count("RIFF"),
    )
    ask.ratio(
        "Divide the spec's word count by its line count, blank lines included. What's the result?",
        spec.words,
        len(spec.lines),
    )
    ask.follow_up(
        ['In any case, how many lines have "entropy"?', 'Repeat that with "distance".'],
        spec.lines_with("distance", any_case=True),
    )
    ask.follow_up(
        ["What line has the earliest Average2?", "next one?"], spec.line_of("Average2", 2)
    )
    ask.parts(
        "Keeping to exact case, how many times does WebP occur, and how many times LZ77?",
        {word: spec.word(word) for word in ("WebP", "LZ77")},
    )
    ask.parts(
        "How many times is PNG referred to, and which line first has ClampAddSubtractHalf?",
        {
            "PNG": _mentions(spec, "PNG"),
            "ClampAddSubtractHalf": spec.line_of("ClampAddSubtractHalf"),
        },
    )
    ask.parts(
        "Count the lines with alpha, then the lines with green.",
        {word: _lines(spec, word) for word in ("alpha", "green")},
    )
    ask.unanswerable("What did it cost Google to develop this format?")


def journal(draft: Draft) -> None:
    ask, log = draft.text("journal.log")
    programs = log.captures(r'"SYSLOG_IDENTIFIER" : "([^"]+)"')
    transports = log.captures(r'"_TRANSPORT" : "([^"]+)"')
    priorities = log.captures(r'"PRIORITY" : "(\d)"')
    agreed(len(log.lines), transports.total())
    ask.count("How many entries have useradd as their SYSLOG_IDENTIFIER?", programs["useradd"])
    ask.count("entries with PRIORITY 4, how many are there", priorities["4"])
    ask.count("The interface ens3 figures in how many lines?", _lines(log, "ens3"))
    ask.count(
        "This VM boots oddly and I suspect the firmware. How many lines have both ACPI and PCI?",
        _lines(log, "ACPI", "PCI"),
    )
    ask.place("How far down is the first dhclient? Give the line.", log.line_of("dhclient"))
    ask.place(
        'last line that says "Reached target", number only', log.line_of("Reached target", -1)
    )
    ask.place("Which line is the first with EXT4 in it?", log.line_of("EXT4"))
    ask.size("Altogether, the journal holds how many entries?", len(log.lines))
    ask.size("what would wc -w say for this log", log.words)
    ask.frequency("Which SYSLOG_IDENTIFIER is the chattiest?", leader(programs))
    ask.frequency("How many different values does _TRANSPORT take?", len(transports))
    ask.frequency(
        "most frequent _SYSTEMD_UNIT among entries that have one",
        leader(log.captures(r'"_SYSTEMD_UNIT" : "([^"]+)"')),
    )
    ask.frequency("Count the unique SYSLOG_IDENTIFIER values.", len(programs))
    ask.frequency(
        "Which _TRANSPORT carries more entries: syslog, stdout or audit?",
        leader(Counter({name: transports[name] for name in ("stdout", "syslog", "audit")})),
    )
    ask.ratio(
        "As a percentage of all lines, how many mention cloud-init?",
        agreed(*_lines(log, "cloud-init")),
        len(log.lines),
        100,
    )
    ask.total(
        "Lines with BIOS and lines with IPv6: what do the two counts add up to?",
        agreed(*_lines(log, "BIOS")),
        agreed(*_lines(log, "IPv6")),
    )
    ask.difference(
        'Case-sensitive: how many more lines say "Started" than say "Starting"?',
        log.lines_with("Started"),
        log.lines_with("Starting"),
    )
    ask.follow_up(
        ["How many lines mention cloud-init?", "Out of those, how many have ens3 as well?"],
        _lines(log, "cloud-init", "ens3"),
    )
    ask.follow_up(["How many lines have lxcfs in them?", "snapd?"], _lines(log, "snapd"))
    ask.parts(
        "I'm after two line counts, one for sudo and one for apparmor.",
        {word: _lines(log, word) for word in ("sudo", "apparmor")},
    )
    ask.parts(
        "# of lines with BIOS, # of lines with EXT4",
        {word: _lines(log, word) for word in ("BIOS", "EXT4")},
    )
    ask.unanswerable("What does the owner pay per month to host this machine?")
