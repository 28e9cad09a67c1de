"""The questions of `fresh` on a manual, a specification and a log."""

import re
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Table, Text, agreed, leader

FRONT_PAGES = 5  # of the manual, before the page that is printed as 1
TITLES = [
    "Description",
    "Installation",
    "Tutorial",
    "Drawing commands",
    "Bezier curves",
    "Programming",
    "LaTeX usage",
    "Base modules",
    "Command-line options",
    "Interactive mode",
    "Graphical User Interface",
    "Command-Line Interface",
    "Language server protocol",
    "PostScript to Asymptote",
    "Help",
    "Debugger",
    "Acknowledgments",
]


def asymptote(draft: Draft) -> None:
    ask, pdf = draft.text("asymptote.pdf")
    joined = Text(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", pdf.text))
    body = pdf.between(1, pdf.lines.index("Index"))
    chapters = body.chapters(rf"\d+ (?:{'|'.join(TITLES)})$")

    def mentions(word: str) -> list[int]:
        """With words that are hyphenated at a line's end joined, or not."""
        return sorted({*uses(pdf, word), *uses(joined, word)})

    def page(literal: str, nth: int = 1) -> list[str]:
        """By its position in the file, or by its printed number."""
        place = agreed(pdf.page_of(literal, nth), joined.page_of(literal, nth))
        return [place, f"page {int(place.split()[1]) - FRONT_PAGES}"]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = TITLES[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in TITLES if t != title])

    ask.count("How many times does the Asymptote manual say OpenGL?", mentions("OpenGL"))
    ask.count(
        "I'm coming over from MetaPost. How often is it referred to by name in this PDF?",
        mentions("MetaPost"),
    )
    ask.count(
        "number of pages that have UNIX on them",
        agreed(*(sum("UNIX" in p for p in t.text.split("\f")) for t in (pdf, joined))),
    )
    ask.place("What's the first page to mention Fedora?", page("Fedora"))
    ask.place("ASYMPTOTE_DIR is on what page?", page("ASYMPTOTE_DIR"))
    ask.place(
        "I do signal processing. Where does Fourier first come up? A page number will do.",
        page("Fourier"),
    )
    ask.place("On which page is Knuth mentioned for the final time?", page("Knuth", -1))
    ask.size("How many pages does the whole PDF have, front matter and all?", pdf.pages)
    ask.chapters("Index aside, how many chapters does the manual have?", len(chapters))
    ask.chapters("title of chapter 10?", TITLES[9], rivals=[TITLES[8], TITLES[10]])
    chapter("Which chapter has the most mentions of MacOS?", densest(chapters, "MacOS"))
    chapter(
        "Which chapter of the manual is the longest, going by words?",
        chapters.most(lambda c: c.words),
    )
    ask.frequency(
        "Does OpenGL or WebGL get mentioned more often?", commonest(pdf, "WebGL", "OpenGL")
    )
    ask.frequency(
        "top word in the manual with 9+ letters",
        agreed(*(leader(long_words(text, 9)).name for text in (pdf, joined))),
        rivals=leader(long_words(pdf, 9)).rivals,
    )
    ask.difference(
        "Subtract the number of mentions of MacOS from the number of mentions of UNIX.",
        agreed(*mentions("UNIX")),
        agreed(*mentions("MacOS")),
    )
    ask.follow_up(["How often does Knuth come up?", "And Hobby?"], mentions("Hobby"))
    ask.follow_up(
        ["Find the first page with Fedora on it.", "same for Hobby"],
        page("Hobby"),
    )
    ask.parts(
        "With exact capitals, how many times do ImageMagick and Ghostscript each occur?",
        {
            word: sorted({*pdf.word(word), *joined.word(word)})
            for word in ("ImageMagick", "Ghostscript")
        },
    )
    ask.parts(
        "Two quick ones: the total number of pages, and how many times Fourier is mentioned.",
        {"page|pages": pdf.pages, "Fourier": mentions("Fourier")},
    )
    ask.unanswerable("How many people downloaded Asymptote last year?")


def openapi(draft: Draft) -> None:
    ask, spec = draft.text("openapi-3.1.0.md")
    ask.count(
        "How many times does the spec use MUST NOT, in capitals?", agreed(*spec.word("MUST NOT"))
    )
    ask.count("Count the lines that include operationId.", lines(spec, "operationId"))
    ask.count(
        "I'm writing a validator. How many times does discriminator occur as a whole word, "
        "upper or lower case?",
        spec.count("discriminator", any_case=True, whole=True),
    )
    ask.count("allOf occurrences?", uses(spec, "allOf"))
    ask.place(
        'At what line is the heading "Security Filtering"? Not the contents entry.',
        spec.line_of("</a>Security Filtering"),
    )
    ask.place("Where does deepObject first appear (line number)?", spec.line_of("deepObject"))
    ask.place("Please print the text of line 183.", spec.line(183))
    ask.place(
        "A colleague swears mutualTLS is in here somewhere. What line?", spec.line_of("mutualTLS")
    )
    ask.size("What's the line count of the OpenAPI spec?", len(spec.lines))
    ask.size("I have to review this by Friday. How many words am I in for?", spec.words)
    ask.size("how many bytes is this md file", len(spec.text.encode()))
    ask.size("How many words do lines 200 through 400 hold?", spec.between(200, 400).words)
    ask.frequency(
        "Case-insensitively, how many unique words does the specification use?",
        len(spec.frequencies()),
    )
    ask.frequency(
        "Which media type is cited most: text/plain, application/xml or application/json?",
        commonest(spec, "text/plain", "application/xml", "application/json"),
    )
    ask.ratio(
        "What percentage of the file's lines contain application/json?",
        agreed(*lines(spec, "application/json")),
        len(spec.lines),
        100,
    )
    ask.total(
        "What do the occurrences of oneOf and anyOf come to in total?",
        named(spec, "oneOf"),
        named(spec, "anyOf"),
    )
    ask.follow_up(
        ["On what line does tokenUrl first occur?", "Where's the next one after that?"],
        spec.line_of("tokenUrl", 2),
    )
    ask.follow_up(
        ["How many lines have application/xml in them?", "Swap that for multipart."],
        lines(spec, "multipart"),
    )
    ask.parts(
        "lines and words in this file, both totals please",
        {"line|lines": len(spec.lines), "word|words": spec.words},
    )
    ask.parts(
        "Which line first has bearerFormat, and which first has spaceDelimited?",
        {name: spec.line_of(name) for name in ("bearerFormat", "spaceDelimited")},
    )
    ask.unanswerable("How many companies have adopted this version of the specification?")


def iis(draft: Draft) -> None:
    ask, log = draft.text("iis.log")
    fields = next(line for line in log.lines if line.startswith("#Fields:")).split()[1:]
    rows = (line.split() for line in log.lines if not line.startswith("#"))
    requests = Table([dict(zip(fields, row, strict=True)) for row in rows])
    status, clients, paths = (
        Counter(requests.column(f'"{name}"')) for name in ("sc-status", "c-ip", "cs-uri-stem")
    )
    ask.count("How many requests ended in a 404 status?", status[404])
    ask.count("How many entries mention bingbot?", lines(log, "bingbot"))
    ask.count(
        "Looks like we got scanned. How many lines have 183.60.244.30 in them?",
        lines(log, "183.60.244.30"),
    )
    ask.count("how many lines begin with #Date", log.lines_matching("^#Date"))
    ask.place("At what line does the favicon request appear?", log.line_of("favicon"))
    ask.place(
        "When Googlebot first shows up, what line of the log are we on?", log.line_of("Googlebot")
    )
    ask.place("line no. of the final robots.txt hit", log.line_of("robots.txt", -1))
    ask.size("Counting the comment lines too, how many lines is this log?", len(log.lines))
    ask.size("How many characters are on the log's longest line?", max(map(len, log.lines)))
    ask.frequency("Which client IP made the most requests?", leader(clients))
    ask.frequency("most requested path (cs-uri-stem)?", leader(paths))
    ask.frequency("How many unique client addresses are in the c-ip field?", len(clients))
    ask.frequency(
        "Which time-taken value is recorded most often?",
        int(leader(Counter(requests.column('"time-taken"'))).name),
    )
    ask.ratio(
        "Leaving out the # lines, what percent of requests have status 200?",
        status[200],
        requests.count(),
        100,
    )
    ask.difference(
        "Lines with bingbot outnumber lines with MJ12bot by how many?",
        log.lines_with("bingbot"),
        log.lines_with("MJ12bot"),
    )
    ask.total(
        "Add up the lines containing /forum/ and the lines containing /shop/.",
        log.lines_with("/forum/"),
        log.lines_with("/shop/"),
    )
    ask.follow_up(["How many lines have /bbs/?", "and /blog/ ?"], lines(log, "/blog/"))
    ask.follow_up(
        ["How many lines ask for robots.txt?", "Of those, how many say bingbot?"],
        log.lines_with("robots.txt", "bingbot"),
    )
    ask.parts(
        "Give me the number of lines with Macintosh and the number with Trident.",
        {name: log.lines_with(name) for name in ("Macintosh", "Trident")},
    )
    ask.parts(
        "Crawler report: on how many lines does Googlebot appear, and on how many bingbot?",
        {name: log.lines_with(name) for name in ("Googlebot", "bingbot")},
    )
    ask.parts(
        "For the incident ticket, I need the first and the last line number with 183.60.244.30.",
        {
            "first|earliest": log.line_of("183.60.244.30"),
            "last|final|latest": log.line_of("183.60.244.30", -1),
        },
    )
    ask.unanswerable("How much free disk space did the server have that day?")
