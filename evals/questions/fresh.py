"""Held out: do not read these questions, or their documents, while tuning."""

from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_tables import flights, passengers, weather
from evals.questions.oracle import Text, agreed, leader

FRONT_PAGES = 5  # of the manual, before the page that is printed as 1


def write(draft: Draft) -> None:
    for part in (woolf, conrad, manual, openapi, proxy_log, weather, passengers, flights):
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


def woolf(draft: Draft) -> None:
    ask, book = draft.text("voyage-out.txt")
    chapters = book.chapters(r"Chapter [IVX]+$")
    words = book.frequencies()
    ask.count("How often does Terence's name come up in the book?", _mentions(book, "Terence"))
    ask.count("how many times does woolf write the word silence", _word(book, "silence"))
    ask.count(
        "I'm writing an essay on the Dalloways' cameo. How many times is Clarissa named in "
        "chapter 4?",
        _mentions(chapters[4], "Clarissa"),
    )
    ask.count("Count the semicolons for me.", book.count(";"))
    ask.place("On which line does Hewet make his first appearance?", book.line_of("Hewet"))
    ask.place("Which chapter is Lesage first mentioned in?", chapters.holding("Lesage"))
    ask.place("what's the last chapter that mentions Gibbon", chapters.holding("Gibbon", -1))
    ask.place("Chapter 20 begins at which line number?", book.line_of("Chapter XX"))
    ask.place("Show me the text of line 4321.", book.line(4321))
    ask.size("How long is The Voyage Out in words?", book.words)
    ask.size("word count for chapter 11 pls", chapters.words(11))
    ask.size("How many lines does the text file run to?", len(book.lines))
    ask.size("How many words does the opening chapter have?", chapters.words(1))
    ask.chapters("The Voyage Out is divided into how many chapters?", len(chapters))
    ask.chapters("Which of the chapters runs longest?", chapters.most(lambda c: c.words))
    ask.chapters(
        "I need a short one to read aloud to my class. What's the shortest chapter by words?",
        chapters.most(lambda c: -c.words),
    )
    ask.chapters(
        "In which chapter is Evelyn named most often?", chapters.most(lambda c: c.count("Evelyn"))
    )
    ask.chapters("chapter with the most Hirst mentions?", chapters.most(lambda c: c.count("Hirst")))
    ask.chapters(
        "How many chapters mention Susan at least once?",
        sum(bool(c.count("Susan")) for c in chapters.texts),
    )
    ask.chapters(
        "How many chapters go by without the name Ridley?",
        sum(not c.count("Ridley") for c in chapters.texts),
    )
    ask.chapters(
        "How many of the chapters come in under 4,000 words?",
        sum(c.words < 4000 for c in chapters.texts),
    )
    ask.chapters(
        "Which is longer, chapter 9 or chapter 16?",
        f"chapter {max((9, 16), key=lambda n: chapters[n].words)}",
    )
    ask.chapters(
        "What's the second longest chapter of the novel?",
        f"chapter {sorted(range(1, len(chapters) + 1), key=lambda n: chapters[n].words)[-2]}",
    )
    ask.chapters(
        "Richard gets talked about most in which chapter?",
        chapters.most(lambda c: c.count("Richard")),
    )
    ask.frequency("What word does Woolf use more than any other?", leader(words))
    ask.frequency("How many different words appear in chapter 18?", chapters.vocabulary(18))
    ask.frequency(
        "Out of Susan, Evelyn and Arthur, whose name appears the most?",
        leader(Counter({name: book.count(name) for name in ("Susan", "Evelyn", "Arthur")})),
    )
    ask.frequency(
        "most common word with 10 or more letters",
        leader(Counter({word: n for word, n in words.items() if len(word) >= 10})),
    )
    ask.difference(
        "How many more times is Rachel named than Evelyn?",
        _name(book, "Rachel"),
        _name(book, "Evelyn"),
    )
    ask.total(
        "Add up the mentions of Chailey and Perrott.",
        _name(book, "Chailey"),
        _name(book, "Perrott"),
    )
    totals = [sum(chapters.words(n + 1)[way] for n in range(len(chapters))) for way in (0, 1)]
    ask.add(
        "arithmetic",
        "On average, how many words long is a chapter?",
        [round(total / len(chapters), 6) for total in totals],
        working=[*totals, len(chapters)],
    )
    ask.follow_up(
        ["How many times is Helen mentioned?", "and just within chapter 2?"],
        _mentions(chapters[2], "Helen"),
    )
    ask.follow_up(
        ["Which chapter is the shortest?", "How many words does it have?"],
        chapters.words(int(chapters.most(lambda c: -c.words).split()[1])),
    )
    ask.follow_up(
        ["On what line is the Euphrosyne first named?", "What about its final mention?"],
        book.line_of("Euphrosyne", -1),
    )
    ask.parts(
        "How many mentions does Cambridge get, and how many does Oxford get?",
        {name: _mentions(book, name) for name in ("Cambridge", "Oxford")},
    )
    ask.parts(
        "I need the first and the last line where Sappho appears, line numbers only.",
        {"first": book.line_of("Sappho"), "last": book.line_of("Sappho", -1)},
    )
    ask.parts(
        "Number of chapters, and number of times Rodriguez is mentioned?",
        {"chapter": len(chapters), "Rodriguez": _mentions(book, "Rodriguez")},
    )
    ask.unanswerable("How many times is Rachel mentioned in chapter 34?")
    ask.unanswerable("How big was the novel's first print run?")


def conrad(draft: Draft) -> None:
    ask, book = draft.text("heart-of-darkness.txt")
    chapters = book.chapters(r"I+$")
    ask.count("Kurtz is mentioned how many times?", _mentions(book, "Kurtz"))
    ask.count('How many times do the words "The horror" appear?', _word(book, "The horror"))
    ask.count(
        "my teacher says ivory is everywhere in this book, how many times is it actually there",
        _word(book, "ivory"),
    )
    ask.count("How many exclamation marks does Conrad use?", book.count("!"))
    ask.place(
        'I want to cite "whited sepulchre". Which line is it on?', book.line_of("whited sepulchre")
    )
    ask.place("line number where Kurtz first comes up", book.line_of("Kurtz"))
    ask.place("Which line has the second mention of Towson?", book.line_of("Towson", 2))
    ask.place("In what chapter does the word harlequin show up?", chapters.holding("harlequin"))
    ask.size("Heart of Darkness word count?", book.words)
    ask.size("How many words are there in the second chapter?", chapters.words(2))
    ask.size("Could you tell me how many lines there are altogether?", len(book.lines))
    ask.size(
        "How many of the lines are blank?",
        agreed(*(book.lines_matching(regex) for regex in (r"^\s*$", "^$"))),
    )
    ask.chapters("how many chapters are in heart of darkness", len(chapters))
    ask.chapters("Which chapter has the highest word count?", chapters.most(lambda c: c.words))
    ask.chapters(
        "Which chapter names Kurtz the most times?",
        chapters.most(lambda c: c.count("Kurtz")),
    )
    ask.chapters(
        "Where is Kurtz mentioned least, which chapter?",
        chapters.most(lambda c: -c.count("Kurtz")),
    )
    ask.chapters(
        "How many chapters contain the word helmsman?",
        sum(bool(c.count("helmsman")) for c in chapters.texts),
    )
    ask.frequency("How many unique words does the whole story contain?", len(book.frequencies()))
    ask.frequency("What's the commonest word in chapter 3?", leader(chapters[3].frequencies()))
    ask.frequency(
        "Which does Conrad use more: forest, river or jungle?",
        leader(
            Counter({word: book.count(word, whole=True) for word in ("river", "forest", "jungle")})
        ),
    )
    ask.difference(
        "What's the difference in word count between chapter 1 and chapter 3?",
        chapters[1].words,
        chapters[3].words,
    )
    ask.ratio(
        "What percent of all the mentions of Kurtz fall in chapter 3?",
        _name(chapters[3], "Kurtz"),
        _name(book, "Kurtz"),
        100,
    )
    ask.follow_up(
        ["How many times does the word darkness appear?", "ok and wilderness"],
        _word(book, "wilderness"),
    )
    ask.follow_up(
        ["How many times is Fresleven mentioned?", "What line is the first of them on?"],
        book.line_of("Fresleven"),
    )
    ask.follow_up(["How many words are in chapter 1?", "Same for the last one."], chapters.words(3))
    ask.parts(
        "How often does each of these appear: pilgrims, steamboat, helmsman?",
        {word: _word(book, word) for word in ("pilgrims", "steamboat", "helmsman")},
    )
    ask.parts(
        "How many times is Marlow named, and on what line does the Thames first appear?",
        {"Marlow": _mentions(book, "Marlow"), "Thames": book.line_of("Thames")},
    )
    ask.parts("lines and words in this file?", {"line": len(book.lines), "word": book.words})
    ask.unanswerable("How many film adaptations of this story have been made?")


def manual(draft: Draft) -> None:
    ask, pdf = draft.text("R-lang.pdf")
    pages = pdf.text.split("\f")
    body = Text(pdf.text[: pdf.text.rindex("\nFunction and Variable Index\n")])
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

    ask.count("How many times does UseMethod occur in the manual?", _word(pdf, "UseMethod"))
    ask.count("pairlist, how many hits?", _word(pdf, "pairlist"))
    ask.count("How often do the authors refer to Lisp?", _word(pdf, "Lisp"))
    ask.count(
        "On how many pages does Chambers get a mention?", sum("Chambers" in text for text in pages)
    )
    ask.place("Which page has the first mention of Unicode?", page("Unicode"))
    ask.place("first page with NaN on it", page("NaN"))
    ask.place("What's the last page on which Becker is cited?", page("Becker", -1))
    ask.place(
        "A colleague told me to look up the bit about CDR. What page does it first appear on?",
        page("CDR"),
    )
    ask.size("How many pages long is this PDF?", pdf.pages)
    ask.chapters("How many numbered chapters does the manual have?", len(chapters))
    ask.chapters("What is chapter 8 called?", titles[7], rivals=[titles[6], titles[8]])
    chapter("Which chapter of the manual is the longest?", chapters.most(lambda c: c.words))
    chapter(
        "Which chapter uses the word substitute most?",
        agreed(
            chapters.most(lambda c: c.count("substitute")),
            chapters.most(lambda c: c.count("substitute", any_case=True, whole=True)),
        ),
    )
    ask.frequency("Which single word occurs most in this manual?", leader(pdf.frequencies()))
    ask.frequency(
        "what comes up more, matrix, factor or vector",
        leader(Counter({word: pdf.count(word) for word in ("vector", "matrix", "factor")})),
    )
    ask.total(
        "How many times do TRUE and FALSE appear combined? Upper case only.",
        pdf.count("TRUE"),
        pdf.count("FALSE"),
    )
    ask.follow_up(
        ["How many times is UseMethod mentioned?", "How about NextMethod?"],
        _word(pdf, "NextMethod"),
    )
    ask.follow_up(["Is Wilks cited anywhere?", "On what page first?"], page("Wilks"))
    ask.parts(
        "How many pages are there, and how many times does on.exit appear?",
        {"page": pdf.pages, "on.exit|exit": _word(pdf, "on.exit")},
    )
    ask.parts(
        "Give me a count for Unicode and a count for Chambers.",
        {name: _mentions(pdf, name) for name in ("Unicode", "Chambers")},
    )
    ask.unanswerable("How many people worldwide program in R?")


def openapi(draft: Draft) -> None:
    ask, spec = draft.text("openapi-3.1.0.md")
    words = spec.frequencies()
    blank = [spec.lines_matching(regex) for regex in (r"^\s*$", "^$")]
    ask.count('How many times does the spec say "MUST NOT"?', _word(spec, "MUST NOT"))
    ask.count("number of lines that mention RFC", _lines(spec, "RFC"))
    ask.count('How many lines start with "####"?', spec.lines_matching("^####"))
    ask.count(
        "Ignoring case, how often does deprecated appear?", spec.word("deprecated", any_case=True)
    )
    ask.place("At which line is JWT mentioned for the first time?", spec.line_of("JWT"))
    ask.place("print line 3427", spec.line(3427))
    ask.place("What line is the fourth occurrence of ErrorModel on?", spec.line_of("ErrorModel", 4))
    ask.place("Where's the final mention of TLS? I need the line number.", spec.line_of("TLS", -1))
    ask.size("We're getting this translated and pay by the word. How many words?", spec.words)
    ask.size("How many characters does the file contain, whitespace included?", len(spec.text))
    ask.size("Line count without the blank lines?", sorted({len(spec.lines) - n for n in blank}))
    ask.size("how many lines of markdown is this", len(spec.lines))
    ask.frequency("What's the number of distinct words in the specification?", len(words))
    ask.frequency(
        "Which is the most frequent word that has ten letters or more?",
        leader(Counter({word: n for word, n in words.items() if len(word) >= 10})),
    )
    ask.frequency(
        "Of the capitalised keywords MUST, SHOULD and MAY, which one is used most?",
        leader(Counter({word: spec.count(word) for word in ("MUST", "SHOULD", "MAY")})),
    )
    ask.difference(
        "In capitals, how many more times does SHOULD appear than RECOMMENDED?",
        agreed(*spec.word("SHOULD")),
        agreed(*spec.word("RECOMMENDED")),
    )
    ask.ratio(
        "What's the mean number of words per line, blank lines included?",
        spec.words,
        len(spec.lines),
    )
    ask.follow_up(
        ['How many lines contain "webhook", in any case?', 'And "callback"?'],
        spec.lines_with("callback", any_case=True),
    )
    ask.follow_up(
        ["What line is Lizard first on?", "where's the second one"], spec.line_of("Lizard", 2)
    )
    ask.parts(
        "Count SHALL and REQUIRED separately, upper case only.",
        {word: spec.word(word) for word in ("SHALL", "REQUIRED")},
    )
    ask.parts(
        "How many times does CommonMark appear, and which line first has GeneralError?",
        {"CommonMark": _mentions(spec, "CommonMark"), "GeneralError": spec.line_of("GeneralError")},
    )
    ask.parts(
        "How many lines contain oneOf? How many contain allOf?",
        {word: _lines(spec, word) for word in ("oneOf", "allOf")},
    )
    ask.unanswerable("How many companies have adopted version 3.1.0?")


def proxy_log(draft: Draft) -> None:
    ask, log = draft.text("haproxy.log")
    servers = log.captures(r" default/(instance\d+) ")
    statuses = log.captures(r" default/\S+ \S+ (\d{3}) ")
    methods = log.captures(r'\} "([A-Z]+) ')
    agreed(len(log.lines), servers.total(), statuses.total(), methods.total())
    ask.count("How many requests got a 404 status?", statuses["404"])
    ask.count("how many POST requests are in here", methods["POST"])
    ask.count(
        "How many lines include notifications_quickview?", _lines(log, "notifications_quickview")
    )
    ask.count(
        "We suspect instance7 is overloaded. How many requests did it handle?", servers["instance7"]
    )
    ask.place("Which line has the first POST?", log.line_of("POST"))
    ask.place("last line containing .png, what number is it", log.line_of(".png", -1))
    ask.place("On what line does instance9 first show up?", log.line_of("instance9"))
    ask.size("How many entries does this log have?", len(log.lines))
    ask.size("wc -w on this log gives what?", log.words)
    ask.frequency("Which backend server (instanceN) got the most requests?", leader(servers))
    ask.frequency("How many different instances appear in the log?", len(servers))
    ask.frequency("most frequent HTTP status code", leader(statuses))
    ask.frequency("How many distinct status codes are there?", len(statuses))
    ask.frequency("Which HTTP method is used the most?", leader(methods))
    ask.ratio(
        "What percentage of the requests returned status 200?", statuses["200"], len(log.lines), 100
    )
    ask.total("301 and 302 responses together, how many is that?", statuses["301"], statuses["302"])
    ask.difference(
        "How many more lines have HTTP/1.1 than HTTP/1.0?",
        log.lines_with("HTTP/1.1"),
        log.lines_with("HTTP/1.0"),
    )
    ask.follow_up(
        ["How many lines contain RSS?", "Of those, how many have instance4 too?"],
        _lines(log, "RSS", "instance4"),
    )
    ask.follow_up(["How many requests went to instance3?", "instance8?"], servers["instance8"])
    ask.parts(
        "How many lines have .jpg in them and how many have .png?",
        {kind: _lines(log, f".{kind}") for kind in ("jpg", "png")},
    )
    ask.parts(
        "request counts for instance2 and instance5 please",
        {name: servers[name] for name in ("instance2", "instance5")},
    )
    ask.unanswerable("What share of the visitors were using Firefox?")
