"""The split to tune on. It shares no work and no wording with the split to report."""

from evals.questions.draft import Draft
from evals.questions.oracle import leader


def write(draft: Draft) -> None:
    for part in (gatsby, gatsby_2021, austen, melville, kafka, rfc, log, wine, records, formats):
        part(draft)


def gatsby(draft: Draft) -> None:
    ask, book = draft.text("gatsby.txt")
    chapters = book.chapters(r" +[IVX]+$")
    ask.count("How many lines mention Wilson?", book.lines_with("Wilson"))
    ask.count('how often does he say "old sport"', book.count("old sport"))
    ask.count("Count 'old sport', upper or lower case.", book.count("old sport", any_case=True))
    ask.count("How many times does Tom appear as a whole word?", book.count("Tom", whole=True))
    ask.count("number of times don't is used", book.count("don't"))
    ask.count("How many lines have both Tom and Daisy on them?", book.lines_with("Tom", "Daisy"))
    ask.count("How many lines start with Gatsby?", book.lines_matching("^Gatsby"))
    ask.count("In chapter 7, how many lines contain Daisy?", chapters[7].lines_with("Daisy"))
    ask.count("How many times does the name Hemingway come up?", book.count("Hemingway"))
    ask.place("On which line does Wolfshiem first appear?", book.line_of("Wolfshiem"))
    ask.place('last line with "green light"? just the number', book.line_of("green light", -1))
    ask.place("What does line 39 say?", book.line(39))
    ask.size("word count?", book.words)
    ask.chapters("How many chapters are there?", len(chapters))
    ask.chapters(
        "Which chapter mentions Daisy the most?", chapters.most(lambda c: c.count("Daisy"))
    )
    ask.frequency("What's the most common word in the book?", leader(book.frequencies()))
    ask.difference(
        "How many more times does Gatsby appear than Daisy?",
        book.count("Gatsby"),
        book.count("Daisy"),
    )
    ask.follow_up(["How many lines contain Jordan?", "And Myrtle?"], book.lines_with("Myrtle"))
    ask.frequency("How many different words are used in chapter 2?", chapters.vocabulary(2))
    ask.meaning("What was Gatsby's real name?", ["James Gatz", "Jimmy Gatz"])
    ask.unanswerable("How many times does Daisy appear in chapter 12?")
    ask.unanswerable("How much did the 2013 film version make at the box office?")


def gatsby_2021(draft: Draft) -> None:
    ask, book = draft.text("gatsby-2021.txt")
    chapters = book.chapters(r" +[IVX]+$")
    ask.count("¿Cuántas veces aparece Jordan en el texto?", book.count("Jordan"))
    ask.place("Which chapter is Klipspringer first mentioned in?", chapters.holding("Klipspringer"))
    ask.size("How many words long is chapter III?", chapters.words(3))
    ask.parts(
        "Two things: how many lines contain Nick, and on what line does Myrtle first show up?",
        {"Nick": book.lines_with("Nick"), "Myrtle": book.line_of("Myrtle")},
    )
    ask.follow_up(
        ["Where does Cody first appear? Give the line number.", "and the last time?"],
        book.line_of("Cody", -1),
    )


def austen(draft: Draft) -> None:
    ask, book = draft.text("pride-and-prejudice.txt")
    chapters = book.chapters(r"Chapter \d+$")
    ask.count(
        'Hi! I\'m writing an essay on Austen and need to know how many times "Mr. Darcy" occurs. '
        "Thanks!",
        book.count("Mr. Darcy"),
    )
    ask.count("how mnay times is Wickham mentoined", book.count("Wickham"))
    ask.count(
        "How many lines contain Elizabeth but not Darcy?",
        book.lines_with("Elizabeth", without="Darcy"),
    )
    ask.count("Count pride, case-insensitive.", book.count("pride", any_case=True))
    ask.place("What line is the third occurrence of Pemberley on?", book.line_of("Pemberley", 3))
    ask.size("How long is this file in lines?", len(book.lines))
    ask.chapters("number of chapters in Pride and Prejudice", len(chapters))
    ask.chapters("Which chapter is the longest by word count?", chapters.most(lambda c: c.words))
    ask.ratio(
        "What is the ratio of Elizabeth mentions to Jane mentions?",
        book.count("Elizabeth"),
        book.count("Jane"),
    )
    ask.parts(
        "Give me the counts for Lydia, Kitty and Charlotte.",
        {name: book.count(name) for name in ("Lydia", "Kitty", "Charlotte")},
    )
    ask.follow_up(
        ["How many times does Collins appear?", "What about just in chapter 19?"],
        chapters[19].count("Collins"),
    )
    ask.count(
        "How often does Bingley appear between lines 1000 and 2000?",
        book.between(1000, 2000).count("Bingley"),
    )
    ask.frequency("Which name most often follows 'Mrs.'?", leader(book.captures(r"Mrs\.\s+(\w+)")))
    ask.meaning("What is the name of Lady Catherine's estate?", "Rosings")
    ask.unanswerable("How many hours did Austen spend writing chapter 3?")


def melville(draft: Draft) -> None:
    ask, book = draft.text("moby-dick.txt")
    chapters = book.chapters(r"CHAPTER \d+\.", after=400)
    ask.count("Combien de lignes contiennent Queequeg ?", book.lines_with("Queequeg"))
    ask.count(
        "How many times does the word harpoon appear? Whole word only, not harpoons or harpooneer.",
        book.count("harpoon", whole=True),
    )
    ask.count("Starbuck count in chapter 36", chapters[36].count("Starbuck"))
    ask.place('Find the line number of "Call me Ishmael".', book.line_of("Call me Ishmael"))
    ask.place("What's the last chapter that mentions Bildad?", chapters.holding("Bildad", -1))
    ask.size(
        "How many characters are in the file, counting spaces?",
        [len(book.text), len(book.text) + len(book.lines)],  # CRLF as one character, or as two
    )
    ask.chapters("How many numbered chapters does Moby Dick have?", len(chapters))
    ask.chapters(
        "In which chapter does Pip come up most often?", chapters.most(lambda c: c.count("Pip"))
    )
    ask.frequency("How many distinct words does it use?", len(book.frequencies()))
    ask.total(
        "Stubb plus Flask: how many mentions in total?", book.count("Stubb"), book.count("Flask")
    )
    ask.follow_up(
        ["How many times does whale occur?", "Now ignore case."], book.count("whale", any_case=True)
    )
    ask.unanswerable("What does line 90000 say?")


def kafka(draft: Draft) -> None:
    ask, book = draft.text("verwandlung-latin1.txt")
    ask.count("Wie oft kommt Tür als ganzes Wort vor?", book.count("Tür", whole=True))
    ask.place("In welcher Zeile steht zum ersten Mal Prokurist?", book.line_of("Prokurist"))
    ask.size("Wie viele Zeilen hat die Datei?", len(book.lines))
    ask.difference(
        "What's the difference between the number of times Schwester and Mutter occur?",
        *sorted([book.count("Schwester"), book.count("Mutter")], reverse=True),
    )
    ask.chapters("How many numbered parts is the story split into?", len(book.chapters(r"I+\.$")))
    ask.unanswerable("Wie viele Schüler lesen dieses Buch jedes Jahr?")


def rfc(draft: Draft) -> None:
    ask, text = draft.text("rfc2616.txt")
    ask.count("How many MUST NOT are in this spec?", text.count("MUST NOT"))
    ask.place(
        "What is the last line containing Full Copyright Statement?",
        text.line_of("Full Copyright Statement", -1),
    )
    ask.place("show me line 359", text.line(359))
    ask.parts(
        "How many lines and how many words does the RFC have?",
        {"line": len(text.lines), "word": text.words},
    )
    ask.meaning("Which status code means that the request entity is too large?", 413)
    ask.unanswerable("How many web servers implement this RFC today?")


def log(draft: Draft) -> None:
    ask, text = draft.text("mongod-3.6.log")
    components = text.captures(r"^\S+ \w (\w+)")
    accepted, ended = text.lines_with("connection accepted"), text.lines_with("end connection")
    ask.count('grep -c "connection accepted"', accepted)
    ask.count(
        "How many ACCESS lines mention mms-automation?", text.lines_with("ACCESS", "mms-automation")
    )
    ask.place("first line that has STORAGE in it?", text.line_of("STORAGE"))
    ask.frequency("Which component (the third field) logs the most?", leader(components))
    ask.frequency("How many different components are there in the third column?", len(components))
    ask.frequency(
        'Which IP address appears most often after "connection accepted from"?',
        leader(text.captures(r"connection accepted from ([\d.]+)")),
    )
    ask.frequency(
        "What's the busiest minute in this log (HH:MM)?", leader(text.captures(r"^\S+T(\d\d:\d\d)"))
    )
    ask.ratio(
        "What percentage of the lines contain NETWORK?",
        text.lines_with("NETWORK"),
        len(text.lines),
        100,
    )
    ask.follow_up(
        ['How many lines say "Successfully authenticated"?', 'same for "end connection"'], ended
    )
    ask.unanswerable("Who was on call when this log was written?")


def wine(draft: Draft) -> None:
    ask, table = draft.table("wine-red-semicolons.csv")
    ask.size("How many records are in this CSV?", table.count())
    ask.table("How many wines have a quality of 7 or more?", table.count("quality >= 7"))
    ask.table("average alcohol?", table.value("avg(alcohol)"))
    ask.table("What's the highest residual sugar?", table.value('max("residual sugar")'))
    ask.table("What is the mean pH of the wines rated 8?", table.value("avg(pH)", "quality = 8"))
    ask.table(
        "Quanti vini hanno alcohol sopra 12 e quality uguale a 6?",
        table.count("alcohol > 12 AND quality = 6"),
    )
    commonest = table.top("quality")
    ask.table(
        "Which quality score is the most common?", int(commonest.name), working=[commonest.count]
    )
    ask.parts(
        "What are the minimum and the maximum alcohol?",
        {
            "min|minimum|lowest": table.value("min(alcohol)"),
            "max|maximum|highest": table.value("max(alcohol)"),
        },
    )
    ask.difference(
        "How many more wines are rated 5 than 7?",
        table.count("quality = 5"),
        table.count("quality = 7"),
    )
    ask.follow_up(["How many wines have quality 5?", "and 3?"], table.count("quality = 3"))
    ask.unanswerable("What's the average price per bottle?")
    ask.unanswerable("Which vineyard has the most wines in this table?")


def records(draft: Draft) -> None:
    ask, table = draft.table("poverty-codebook-multiline.csv")
    ask.size("How many records does the codebook have, not counting the header?", table.count())
    ask.table(
        'In how many rows does the "column" field start with headcount?',
        table.count("\"column\" GLOB 'headcount*'"),
    )
    ask, table = draft.table("gsm8k-test.jsonl")
    ask.size("how many examples are in this jsonl", table.count())
    ask.table("How many of the questions contain a $ sign?", table.count("instr(question, '$')"))
    ask.table(
        "How many characters long is the longest question?", table.value("max(length(question))")
    )


def formats(draft: Draft) -> None:
    ask, pdf = draft.text("techfar-handbook.pdf")
    ask.size("How many pages is this PDF?", pdf.pages)
    ask.place("On which PDF page does velocity first appear?", pdf.page_of("velocity"))
    ask.parts(
        "How many pages are there, and how many times is Scrum mentioned?",
        {"page": pdf.pages, "Scrum": pdf.count("Scrum")},
    )
    ask.unanswerable("How many people have downloaded this handbook?")
    ask, docx = draft.text("techfar-handbook.docx")
    ask.count("How many times does this Word doc say Playbook?", docx.count("Playbook"))
    ask, page = draft.text("wikipedia-hermitian-matrix.html")
    ask.count("How often is Rayleigh mentioned in the text of this page?", page.count("Rayleigh"))
    ask.meaning("Who are Hermitian matrices named after?", "Charles Hermite")
