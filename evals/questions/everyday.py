"""Everyday wordings, on documents of their own."""

from evals.questions.draft import Draft
from evals.questions.everyday_tables import cars, countries, strikes
from evals.questions.oracle import Text, leader

STORIES = (
    "Scandal in Bohemia|Red-headed League|Case of Identity|Boscombe Valley|Five Orange Pips|"
    "Twisted Lip|Blue Carbuncle|Speckled Band|Engineer's Thumb|Noble Bachelor|Beryl Coronet|"
    "Copper Beeches"
)


def write(draft: Draft) -> None:
    for part in (doyle, macbeth, standard, commonmark, access_log, strikes, cars, countries):
        part(draft)


def doyle(draft: Draft) -> None:
    ask, book = draft.text("pg1661.txt")
    stories = book.chapters(r"(?:ADVENTURE )?[IVX]+\. (?:A|THE) [A-Z]")
    titles = STORIES.split("|")

    def story(kind: str, question: str, chapter: str) -> None:
        """By its number or by its title."""
        title = titles[int(chapter.split()[1]) - 1]
        ask.add(kind, question, [chapter, title], rivals=[t for t in titles if t != title])

    ask.count("How many times does Watson's name come up in the book?", book.count("Watson"))
    ask.count('does "Baker Street" appear a lot? how many times', book.count("Baker Street"))
    ask.count('Count the word "pipe" (whole word only)', book.count("pipe", whole=True))
    ask.count("¿Cuántas veces se menciona a Lestrade?", book.count("Lestrade"))
    ask.place("On which line is Irene Adler first mentioned?", book.line_of("Irene Adler"))
    ask.place(
        'I need to cite the quote "You see, but you do not observe". What line is it on?',
        book.line_of("You see, but you do not observe"),
    )
    ask.place("show me line 7220", book.line(7220))
    story("place", "Which chapter does Roylott first show up in?", stories.holding("Roylott"))
    ask.size("How long is this book in words?", book.words)
    ask.size("word count of chapter 3", stories.words(3))
    ask.chapters("How many stories are in this collection?", len(stories))
    story("chapters", "Which chapter is the longest by words?", stories.most(lambda s: s.words))
    story(
        "chapters",
        "In which story is Lestrade mentioned the most?",
        stories.most(lambda s: s.count("Lestrade")),
    )
    ask.chapters(
        "How many of the chapters mention Scotland Yard?",
        sum(bool(s.count("Scotland Yard")) for s in stories.texts),
    )
    ask.frequency("What word does Doyle use most?", leader(book.frequencies()))
    ask.frequency(
        "Could you tell me the vocabulary size of this text, i.e. the number of distinct words?",
        len(book.frequencies()),
    )
    ask.follow_up(["How many times is Rucastle mentioned?", "and Toller?"], book.count("Toller"))
    ask.follow_up(
        ["How often does Hosmer appear?", "What line is the first one on?"], book.line_of("Hosmer")
    )
    ask.follow_up(
        ["count inspector", "same thing but case insensitive"],
        book.count("inspector", any_case=True),
    )
    ask.difference(
        "How many more times does Holmes appear than Watson?",
        book.count("Holmes"),
        book.count("Watson"),
    )
    ask.total(
        "Add up the mentions of London and England.", book.count("London"), book.count("England")
    )
    ask.parts(
        "Give me counts for Openshaw, McCarthy and Hatherley.",
        {name: book.count(name) for name in ("Openshaw", "McCarthy", "Hatherley")},
    )
    ask.parts(
        "How often is Bradstreet mentioned, and on what line does Peterson first appear?",
        {"Bradstreet": book.count("Bradstreet"), "Peterson": book.line_of("Peterson")},
    )
    ask.unanswerable("How many actors have played Holmes on screen?")
    ask.unanswerable("How many times is Watson mentioned in chapter 16?")


def macbeth(draft: Draft) -> None:
    ask, play = draft.text("macbeth_gut.txt")
    acts = play.chapters(r"ACT [IV]+\.$", name="act")

    def act(question: str, answer: str) -> None:
        others = [f"act {n}" for n in range(1, len(acts) + 1) if f"act {n}" != answer]
        ask.chapters(question, answer, rivals=others)

    ask.count(
        'I\'m writing an essay on imagery in Macbeth. How many times does "blood" occur, '
        "including inside words like bloody, and regardless of capitalisation?",
        play.count("blood", any_case=True),
    )
    ask.count("how many times is Cawdor mentionned", play.count("Cawdor"))
    ask.count("How many times does Birnam appear in Act 5?", acts[5].count("Birnam"))
    ask.place('What line is "Out, damned spot" on?', play.line_of("Out, damned spot"))
    ask.place("last mention of Duncan, line number pls", play.line_of("Duncan", -1))
    ask.place('À quelle ligne se trouve "Is this a dagger" ?', play.line_of("Is this a dagger"))
    ask.size("How many lines does the file have?", len(play.lines))
    ask.size("How many words are in Act 1?", acts.words(1))
    ask.chapters("How many acts are there?", len(acts))
    ask.chapters("How many scenes does Act 3 have?", acts[3].lines_matching("^SCENE [IVX]"))
    act("Which act is the shortest, by word count?", acts.most(lambda a: -a.words))
    act("Which act mentions Banquo the most?", acts.most(lambda a: a.count("Banquo")))
    ask.frequency("how many different words does shakespeare use here", len(play.frequencies()))
    words = play.frequencies()
    del words[leader(words).name]
    ask.frequency("What's the second most common word in the play?", leader(words))
    ask.follow_up(
        ["How many times is Dunsinane mentioned?", "How many of those are in Act 5?"],
        acts[5].count("Dunsinane"),
    )
    ask.follow_up(
        ["Where is Glamis first mentioned? Line number please.", "What about Fife?"],
        play.line_of("Fife"),
    )
    ask.ratio(
        "Divide the number of times Scotland appears in the file by the number of acts.",
        play.count("Scotland"),
        len(acts),
    )
    ask.difference(
        "MACDUFF vs MALCOLM, in capitals: what's the difference in their counts?",
        play.count("MACDUFF"),
        play.count("MALCOLM"),
    )
    ask.parts(
        "How many lines and how many words does the text have?",
        {"line": len(play.lines), "word": play.words},
    )
    ask.unanswerable("How many times was Macbeth performed during Shakespeare's lifetime?")


def standard(draft: Draft) -> None:
    ask, pdf = draft.text("fhs-3.0.pdf")
    chapters = pdf.chapters(r"Chapter \d\. ")
    ask.count('How many times does the standard say "must not"?', pdf.count("must not"))
    ask.count("occurrences of /usr/local", pdf.count("/usr/local"))
    ask.place("Which PDF page mentions lilo.conf?", pdf.page_of("lilo.conf"))
    ask.place(
        "Hi, can you find the first page of the PDF where fstab is mentioned?", pdf.page_of("fstab")
    )
    ask.place("In what chapter is /var/crash last mentioned?", chapters.holding("/var/crash", -1))
    ask.size("Wie viele Seiten hat das PDF?", pdf.pages)
    ask.chapters("How many chapters is this document divided into?", len(chapters))
    ask.chapters("What's the longest chapter?", chapters.most(lambda c: c.words))
    ask.chapters(
        "which chapter has the most occurences of /etc", chapters.most(lambda c: c.count("/etc"))
    )
    ask.frequency("most common word in this pdf", leader(pdf.frequencies()))
    ask.follow_up(["How many times does Linux appear?", "Now BSD"], pdf.count("BSD"))
    ask.parts(
        "How many pages is it, and how many times does it mention POSIX?",
        {"page": pdf.pages, "POSIX": pdf.count("POSIX")},
    )
    ask.unanswerable("How many Linux distributions comply with this standard today?")


def commonmark(draft: Draft) -> None:
    ask, spec = draft.text("spec.txt")
    prose = Text(_without_fences(spec.text))
    ask.count(
        'How many lines mention "block quote"? Ignore case.',
        spec.lines_with("block quote", any_case=True),
    )
    ask.count("How many lines start with ###?", spec.lines_matching("^###"))
    ask.place("Where is Gruber mentioned for the first time?", spec.line_of("Gruber"))
    ask.place("What does line 300 say?", spec.line(300))
    ask.size("How many characters are in the spec?", len(spec.text))
    ask.size("line count", len(spec.lines))
    ask.chapters(
        "How many top-level sections does the spec have, including the appendix?",
        prose.lines_matching("^# "),
    )
    ask.frequency("Number of unique words?", len(spec.frequencies()))
    ask.frequency(
        "How many times does the most frequent word occur?", leader(spec.frequencies()).count
    )
    ask.follow_up(
        ["How many times does HTML occur in this file?", "How many lines is that?"],
        spec.lines_with("HTML"),
    )
    ask.ratio(
        'What percentage of the lines contain "foo"?', spec.lines_with("foo"), len(spec.lines), 100
    )
    ask.parts(
        "count Unicode and ASCII separately", {w: spec.count(w) for w in ("Unicode", "ASCII")}
    )
    ask.unanswerable("How many GitHub stars does the CommonMark repo have?")


def _without_fences(markdown: str) -> str:
    kept, fence = [], ""
    for line in markdown.split("\n"):
        ticks = line[: len(line) - len(line.lstrip("`"))]
        if fence:
            fence = "" if line.rstrip() == ticks and len(ticks) >= len(fence) else fence
        elif len(ticks) >= 3 and "`" not in line[len(ticks) :]:
            fence = ticks
        else:
            kept.append(line)
    return "\n".join(kept)


def access_log(draft: Draft) -> None:
    ask, log = draft.text("example.log")
    statuses = log.captures(r'HTTP/1\.\d" (\d{3}) ')
    hosts, paths = log.captures(r"^(\S+) "), log.captures(r'"(?:GET|HEAD) (\S+)')
    ask.count("How many requests returned a 404?", statuses["404"])
    ask.count("how many hits on robots.txt", log.lines_with("robots.txt"))
    ask.count(
        "How many lines have both Firefox and news.html in them?",
        log.lines_with("Firefox", "news.html"),
    )
    ask.place("What line is the first HEAD request on?", log.line_of("HEAD"))
    ask.place("find the last line with favicon.ico", log.line_of("favicon.ico", -1))
    ask.size("How many entries are in this access log?", len(log.lines))
    ask.frequency("Which host made the most requests?", leader(hosts))
    ask.frequency("What's the most requested URL?", leader(paths))
    ask.frequency("how many unique clients (first field)?", len(hosts))
    ask.frequency("Qual è il codice di stato HTTP più frequente?", leader(statuses))
    ask.frequency(
        "We had a traffic spike and I'm trying to see who was behind it. How many requests came "
        "from the single busiest host?",
        leader(hosts).count,
    )
    ask.follow_up(
        ['How many lines contain "MSIE 7.0"?', 'ok and "MSIE 6.0"?'], log.lines_with("MSIE 6.0")
    )
    ask.follow_up(
        ["How many lines mention googlebot?", "Which line is the last of them?"],
        log.line_of("googlebot", -1),
    )
    ask.ratio(
        "What share of the requests come from Firefox, in percent?",
        log.lines_with("Firefox"),
        len(log.lines),
        100,
    )
    ask.total(
        "lines with .css plus lines with .gif, total?",
        log.lines_with(".css"),
        log.lines_with(".gif"),
    )
    ask.parts(
        "How many GET requests and how many HEAD requests are there?",
        {method: log.lines_with(f'"{method} ') for method in ("GET", "HEAD")},
    )
    ask.parts(
        "I need the number of lines containing Windows and the number containing Safari.",
        {word: log.lines_with(word) for word in ("Windows", "Safari")},
    )
    ask.unanswerable("What was the server's CPU load during this period?")
    ask.unanswerable("How many of these visitors were under 18?")
