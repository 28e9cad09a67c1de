"""Held out: do not read these questions, or their documents, while tuning."""

from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_tables import municipalities, readings, unemployment
from evals.questions.oracle import Leader, Text, agreed, leader

FRONT_PAGES = 5  # of the manual, before the page that is printed as 1


def write(draft: Draft) -> None:
    for part in (wilde, eliot, manual, zstandard, dhcp_log, readings, municipalities, unemployment):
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


def wilde(draft: Draft) -> None:
    ask, book = draft.text("dorian-gray.txt")
    chapters = book.chapters(r"CHAPTER \d+$")
    words = book.frequencies()
    by_length = sorted(range(1, len(chapters) + 1), key=lambda n: chapters[n].words)
    ask.count("How many times do we see the name Hallward in the novel?", _name(book, "Hallward"))
    ask.count("how often does wilde reach for the word exquisite", _word(book, "exquisite"))
    ask.count(
        "Our book club is doing the theatre scene next week. How often is Sibyl named in "
        "chapter 7?",
        _mentions(chapters[7], "Sibyl"),
    )
    ask.count("Tally up the question marks, would you?", book.count("?"))
    ask.place("Narborough enters the story on which line?", book.line_of("Narborough"))
    ask.place("In which chapter do we first hear of Hetty?", chapters.holding("Hetty"))
    ask.place("latest chapter where Juliet is still mentioned", chapters.holding("Juliet", -1))
    ask.place("What line does chapter 14 start on?", book.line_of("CHAPTER 14"))
    ask.place("What is written on line 6120?", book.line(6120))
    ask.size("How many words does this Dorian Gray file come to?", book.words)
    ask.size("chapter 13 length in words thx", chapters.words(13))
    ask.size("What's the total number of lines in this ebook?", len(book.lines))
    ask.size("How many words make up the final chapter?", chapters.words(len(chapters)))
    ask.chapters("Wilde split the novel into how many chapters?", len(chapters))
    ask.chapters("Which chapter is the biggest one?", f"chapter {by_length[-1]}")
    ask.chapters(
        "I've only got ten minutes before my train. Which chapter has the fewest words?",
        chapters.most(lambda c: -c.words),
    )
    ask.chapters(
        "Which chapter does the name Henry turn up in most?",
        chapters.most(lambda c: c.count("Henry")),
    )
    ask.chapters("top chapter for mentions of Harry?", chapters.most(lambda c: c.count("Harry")))
    ask.chapters(
        "In how many of the chapters does Sibyl's name appear?",
        sum(bool(c.count("Sibyl")) for c in chapters.texts),
    )
    ask.chapters(
        "How many chapters never once mention Hallward?",
        sum(not c.count("Hallward") for c in chapters.texts),
    )
    ask.chapters("How many chapters top 5,000 words?", sum(c.words > 5000 for c in chapters.texts))
    ask.chapters(
        "Is chapter 15 or chapter 6 the shorter one?",
        f"chapter {min((6, 15), key=lambda n: chapters[n].words)}",
    )
    ask.chapters("Which chapter ranks third for length?", f"chapter {by_length[-3]}")
    ask.chapters(
        "Campbell features most heavily in which chapter?",
        chapters.most(lambda c: c.count("Campbell")),
    )
    ask.frequency("Which word does Wilde repeat the most?", leader(words))
    ask.frequency("Chapter 12 uses how many distinct words?", chapters.vocabulary(12))
    ask.frequency(
        "Who gets named more often, Sibyl, Basil or Alan?",
        leader(Counter({name: book.count(name) for name in ("Sibyl", "Basil", "Alan")})),
    )
    ask.frequency("top word that's at least 10 letters long", _long_leader(words, 10))
    ask.difference(
        "By how many mentions does Basil beat Sibyl?", _name(book, "Basil"), _name(book, "Sibyl")
    )
    ask.total(
        "What do the mentions of Gladys and Geoffrey sum to?",
        _name(book, "Gladys"),
        _name(book, "Geoffrey"),
    )
    totals = [sum(chapters.words(n + 1)[way] for n in range(len(chapters))) for way in (0, 1)]
    ask.add(
        "arithmetic",
        "What's the mean word count of the chapters?",
        [round(total / len(chapters), 6) for total in totals],
        working=[*totals, len(chapters)],
    )
    ask.follow_up(
        ["How often does the name Harry appear?", "what if you only look at chapter 4"],
        _mentions(chapters[4], "Harry"),
    )
    ask.follow_up(
        ["Which chapter has the most words in it?", "And how many is that exactly?"],
        chapters.words(by_length[-1]),
    )
    ask.follow_up(
        ["Which line first mentions Selby?", "And the last time it comes up?"],
        book.line_of("Selby", -1),
    )
    ask.parts(
        "How often is London named, and how often Venice?",
        {name: _mentions(book, name) for name in ("London", "Venice")},
    )
    ask.parts(
        "On which line does Kelso appear first, and on which line last?",
        {"first": book.line_of("Kelso"), "last": book.line_of("Kelso", -1)},
    )
    ask.parts(
        "Two things: the chapter count, and how often Agatha is named.",
        {"chapter": len(chapters), "Agatha": _mentions(book, "Agatha")},
    )
    ask.unanswerable("How many words long is chapter 26?")
    ask.unanswerable("How much was Wilde paid for the manuscript?")


def eliot(draft: Draft) -> None:
    ask, book = draft.text("brother-jacob.txt")
    chapters = book.chapters(r"CHAPTER I+$")
    ask.count("David's name appears how often?", _mentions(book, "David"))
    ask.count('How often does the phrase "West Indies" occur?', _word(book, "West Indies"))
    ask.count(
        "feels like the guineas come up on every page lol, how many times is that word really used",
        _word(book, "guineas"),
    )
    ask.count("How many colons did Eliot put in this story?", book.count(":"))
    ask.place(
        'For a footnote I need the line that has "yeast dumplings". Which is it?',
        book.line_of("yeast dumplings"),
    )
    ask.place("earliest line with Grimworth in it", book.line_of("Grimworth"))
    ask.place("Jamaica is named for the third time on what line?", book.line_of("Jamaica", 3))
    ask.place("Which chapter has the reference to Caliban?", chapters.holding("Caliban"))
    ask.size("Brother Jacob is how many words?", book.words)
    ask.size("What's the length of the third chapter, in words?", chapters.words(3))
    ask.size("Would you mind counting the lines in this story?", len(book.lines))
    ask.size(
        "How many empty lines has it got?",
        agreed(*(book.lines_matching(regex) for regex in (r"^\s*$", "^$"))),
    )
    ask.chapters("brother jacob has how many chapters", len(chapters))
    ask.chapters("Which chapter is the wordiest?", chapters.most(lambda c: c.words))
    ask.chapters(
        "Mentions of David peak in which chapter?", chapters.most(lambda c: c.count("David"))
    )
    ask.chapters(
        "Which chapter has the fewest mentions of Jacob?",
        chapters.most(lambda c: -c.count("Jacob")),
    )
    ask.chapters(
        "The word pitchfork is found in how many chapters?",
        sum(bool(c.count("pitchfork")) for c in chapters.texts),
    )
    ask.frequency("How many different words does Eliot use in all?", len(book.frequencies()))
    ask.frequency("In chapter 2, which word is used most?", leader(chapters[2].frequencies()))
    ask.frequency(
        "Which word occurs more often here: pastry, lozenges or sugar-plums?",
        leader(Counter({word: book.count(word) for word in ("pastry", "lozenges", "sugar-plums")})),
    )
    ask.difference(
        "Chapter 2 is how many words longer than chapter 1?", chapters[2].words, chapters[1].words
    )
    ask.ratio(
        "Chapter 1 accounts for what percentage of the times David is named?",
        _name(chapters[1], "David"),
        _name(book, "David"),
        100,
    )
    ask.follow_up(
        ["How often is the word pastry used?", "right, now pitchfork"], _word(book, "pitchfork")
    )
    ask.follow_up(
        ["How often does Letitia get named?", "Give me the line of the earliest one."],
        book.line_of("Letitia"),
    )
    ask.follow_up(
        ["What's the word count of chapter 1?", "Now do the next chapter."], chapters.words(2)
    )
    ask.parts(
        "I'd like a count for each of these words: lozenges, idiot, pastry.",
        {word: _word(book, word) for word in ("lozenges", "idiot", "pastry")},
    )
    ask.parts(
        "How often does Jonathan come up, and which line is the first to mention the Woolpack?",
        {"Jonathan": _mentions(book, "Jonathan"), "Woolpack": book.line_of("Woolpack")},
    )
    ask.parts("word total + line total please", {"word": book.words, "line": len(book.lines)})
    ask.unanswerable("Into how many languages has this story been translated?")


def manual(draft: Draft) -> None:
    ask, pdf = draft.text("nettle.pdf")
    pages = pdf.text.split("\f")
    body = Text(pdf.text[: pdf.text.index("\nFunction and Concept Index\n")])
    chapters = body.chapters(r"\d [A-Z][A-Za-z ]+$")
    titles = [c.line(1).split(" ", 1)[1] for c in chapters.texts]

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = pdf.page_of(literal, nth)
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = titles[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in titles if t != title])

    ask.count("How many occurrences of NIST does the manual have?", _mentions(pdf, "NIST"))
    ask.count("search for entropy, how many matches?", _word(pdf, "entropy"))
    ask.count("How many times does the author bring up Alice?", _word(pdf, "Alice"))
    ask.count(
        "Rivest is named on how many different pages?", sum("Rivest" in text for text in pages)
    )
    ask.place("On what page is Schneier named for the first time?", page("Schneier"))
    ask.place("earliest page that says NaCl", page("NaCl"))
    ask.place("Which page holds the final reference to FIPS?", page("FIPS", -1))
    ask.place(
        "Someone in code review said the manual talks about Pollard. Which page do I turn to for "
        "the first mention?",
        page("Pollard"),
    )
    ask.size("What's the page count of the Nettle manual?", pdf.pages)
    ask.chapters("Leaving out the index, how many chapters are there?", len(chapters))
    ask.chapters("What's the title of chapter 5?", titles[4], rivals=[titles[3], titles[5]])
    chapter("Which chapter takes up the most words?", chapters.most(lambda c: c.words))
    chapter(
        "In which chapter is the word pointer most frequent?",
        agreed(
            chapters.most(lambda c: c.count("pointer")),
            chapters.most(lambda c: c.count("pointer", any_case=True, whole=True)),
        ),
    )
    ask.frequency("What's the number one word in this PDF by count?", leader(pdf.frequencies()))
    ask.frequency(
        "which gets used more, nonce, salt or digest",
        leader(Counter({word: pdf.count(word) for word in ("nonce", "salt", "digest")})),
    )
    ask.total(
        "Counting capitals only, what's the total for RFC plus GMP?",
        pdf.count("RFC"),
        pdf.count("GMP"),
    )
    ask.follow_up(
        ["How often does Alice appear in the manual?", "Does Bob too? How many times?"],
        _word(pdf, "Bob"),
    )
    ask.follow_up(
        ["Does the manual mention Bernstein?", "Which page is the earliest?"], page("Bernstein")
    )
    ask.parts(
        "What's the number of pages, and the number of times ECB is written?",
        {"page": pdf.pages, "ECB": _word(pdf, "ECB")},
    )
    ask.parts(
        "How many mentions each for Schneier and Rivest?",
        {name: _mentions(pdf, name) for name in ("Schneier", "Rivest")},
    )
    ask.unanswerable("How many times was Nettle downloaded last year?")


def zstandard(draft: Draft) -> None:
    ask, spec = draft.text("zstd_compression_format.md")
    words = spec.frequencies()
    blank = [spec.lines_matching(regex) for regex in (r"^\s*$", "^$")]
    ask.count(
        'How often is "Sequences Section" written in this spec?', _word(spec, "Sequences Section")
    )
    ask.count("count of lines with RLE on them", _lines(spec, "RLE"))
    ask.count('How many lines begin with a "|" character?', spec.lines_matching(r"^\|"))
    ask.count(
        "Upper or lower case, how many times does skippable occur?",
        spec.word("skippable", any_case=True),
    )
    ask.place("Which line introduces Window_Size for the first time?", spec.line_of("Window_Size"))
    ask.place("gimme line 1358", spec.line(1358))
    ask.place(
        "Find the line with the fifth occurrence of Regenerated_Size.",
        spec.line_of("Regenerated_Size", 5),
    )
    ask.place("Block_Type is last used where? Line number, please.", spec.line_of("Block_Type", -1))
    ask.size("The proofreader wants a quote based on length. What's the word count?", spec.words)
    ask.size("Counting spaces and newlines, how many characters long is it?", len(spec.text))
    ask.size(
        "How many lines are left if you drop the empty ones?",
        sorted({len(spec.lines) - n for n in blank}),
    )
    ask.size("total lines in the .md?", len(spec.lines))
    ask.frequency("How many unique words would a word list of this document have?", len(words))
    ask.frequency(
        "Among words of at least twelve letters, which appears most?", _long_leader(words, 12)
    )
    ask.frequency(
        "Which term shows up most, Block_Size, Window_Size or Regenerated_Size?",
        leader(
            Counter({t: spec.count(t) for t in ("Block_Size", "Window_Size", "Regenerated_Size")})
        ),
    )
    ask.difference(
        "Matching case, how far ahead is the count of Huffman over that of Zstandard?",
        spec.count("Huffman"),
        spec.count("Zstandard"),
    )
    ask.ratio(
        "Averaged over every line, empty ones too, how many words does a line have?",
        spec.words,
        len(spec.lines),
    )
    ask.follow_up(
        ['Ignoring case, how many lines say "checksum"?', 'Same thing for "dictionary".'],
        spec.lines_with("dictionary", any_case=True),
    )
    ask.follow_up(
        ["Where does Magic_Number first occur, which line?", "and the one after that"],
        spec.line_of("Magic_Number", 2),
    )
    ask.parts(
        "Case-sensitively, give separate counts for Baseline and Zstandard.",
        {word: spec.word(word) for word in ("Baseline", "Zstandard")},
    )
    ask.parts(
        "How often is Kunitz credited, and on what line does Accuracy_Log first occur?",
        {"Kunitz": _mentions(spec, "Kunitz"), "Accuracy_Log|Log": spec.line_of("Accuracy_Log")},
    )
    ask.parts(
        "How many lines have bitstream in them? And how many have decoder?",
        {word: _lines(spec, word) for word in ("bitstream", "decoder")},
    )
    ask.unanswerable("How many engineers does Meta have working on Zstandard?")


def dhcp_log(draft: Draft) -> None:
    ask, log = draft.text("dhcpd.log")
    messages = log.captures(r" dhcpd: (DHCP[A-Z]+) ")
    hours = log.captures(r"^Nov 16 (\d\d):")
    acked = log.captures(r" DHCPACK on (\S+) ")
    agreed(len(log.lines), hours.total())

    def sent(kind: str) -> int:
        """As a line's type, and anywhere in a line."""
        return agreed(messages[kind], log.lines_with(kind))

    ask.count("How many DHCPNAK messages did the server send?", sent("DHCPNAK"))
    ask.count("how many entries were logged from 07:00 onwards", hours["07"])
    ask.count("On how many lines is mtv_wireless present?", _lines(log, "mtv_wireless"))
    ask.count(
        "Users say they can't get online. How many requests were flagged as wrong network?",
        _lines(log, "DHCPREQUEST", "wrong network"),
    )
    ask.place("The first DHCPRELEASE is on which line?", log.line_of("DHCPRELEASE"))
    ask.place("need the line no. of the very last DHCPOFFER", log.line_of("DHCPOFFER", -1))
    ask.place("At what line does the earliest xid mismatch occur?", log.line_of("xid mismatch"))
    ask.size("How many messages were written to this log in all?", len(log.lines))
    ask.size("whitespace-separated words in the log, how many", log.words)
    ask.frequency("Which message type (DHCPxxx) is logged most often?", leader(messages))
    ask.frequency("How many different DHCP message types, like DHCPACK, occur?", len(messages))
    ask.frequency(
        "most common IP address in the log", leader(log.captures(r"\b\d+\.\d+\.\d+\.\d+\b"))
    )
    ask.frequency('How many distinct addresses come after "DHCPACK on"?', len(acked))
    ask.frequency(
        "Which is seen most: DHCPOFFER, DHCPINFORM or DHCPDISCOVER?",
        leader(Counter({k: messages[k] for k in ("DHCPOFFER", "DHCPINFORM", "DHCPDISCOVER")})),
    )
    ask.ratio(
        "DHCPACK lines make up what percent of the log?", sent("DHCPACK"), len(log.lines), 100
    )
    ask.total(
        "DHCPNAK plus DHCPRELEASE, what does that come to?", sent("DHCPNAK"), sent("DHCPRELEASE")
    )
    ask.difference(
        "By how much do DHCPDISCOVER lines exceed DHCPOFFER lines?",
        sent("DHCPDISCOVER"),
        sent("DHCPOFFER"),
    )
    ask.follow_up(
        ["How many lines say DHCPREQUEST?", "How many among them also mention eth0?"],
        _lines(log, "DHCPREQUEST", "eth0"),
    )
    ask.follow_up(["How many DHCPOFFER messages are there?", "DHCPINFORM?"], sent("DHCPINFORM"))
    ask.parts(
        "How many lines mention eth0, and how many mention failover?",
        {word: _lines(log, word) for word in ("eth0", "failover")},
    )
    ask.parts(
        "totals for DHCPDISCOVER and for DHCPRELEASE, thanks",
        {kind: sent(kind) for kind in ("DHCPDISCOVER", "DHCPRELEASE")},
    )
    ask.unanswerable("What proportion of the clients were iPhones?")
