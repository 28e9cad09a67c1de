"""Exact questions in varied wordings, on documents of their own, for tuning."""

from evals.questions.draft import Draft
from evals.questions.oracle import leader


def write(draft: Draft) -> None:
    for part in (twain, licences, tables):
        part(draft)


def twain(draft: Draft) -> None:
    ask, book = draft.text("Mark.Twain-Tom.Sawyer.txt")
    chapters = book.chapters(r"CHAPTER [IVX]+$")
    ask.count("Just curious: Becky gets how many mentions altogether?", book.count("Becky"))
    ask.count(
        'Search for "Injun Joe" and report how many matches you get.', book.count("Injun Joe")
    )
    ask.count("Huck as a standalone word, not Huckleberry: total?", book.count("Huck", whole=True))
    ask.count("Ile linii zawiera Polly?", book.lines_with("Polly"))
    ask.count(
        "For chapter 23 alone, give the number of times Potter is printed.",
        chapters[23].count("Potter"),
    )
    ask.place("I'm looking for the line number where Muff turns up first.", book.line_of("Muff"))
    ask.place(
        "What chapter brings in the name Huckleberry for the first time?",
        chapters.holding("Huckleberry"),
    )
    ask.place("Read me line 402.", book.line(402))
    ask.size("All told, how many words did this come to?", book.words)
    ask.chapters(
        "Not counting the preface or conclusion, how many chapters did Twain write here?",
        len(chapters),
    )
    ask.chapters(
        "Name the chapter with the highest count of Becky.",
        chapters.most(lambda c: c.count("Becky")),
    )
    ask.frequency("Top word by frequency?", leader(book.frequencies()))
    ask.difference(
        "Subtract the Polly count from the Becky count.", book.count("Becky"), book.count("Polly")
    )
    ask.follow_up(
        ["Thatcher shows up how often?", "Thanks. How about Harper?"], book.count("Harper")
    )


def licences(draft: Draft) -> None:
    ask, text = draft.text("gpl-3.0.txt")
    ask.count('Our lawyer asks how frequently "covered work" is used.', text.count("covered work"))
    ask.count(
        "warranty, in capitals or not: number of occurrences", text.count("warranty", any_case=True)
    )
    ask.count(
        "Give a count of lines holding patent as well as license.",
        text.lines_with("patent", "license"),
    )
    ask.place("At which line is Affero mentioned for the last time?", text.line_of("Affero", -1))
    ask.place(
        "Second occurrence of Installation Information - line?",
        text.line_of("Installation Information", 2),
    )
    ask.size("Quel est le nombre de lignes de ce fichier ?", len(text.lines))
    ask.frequency("Work out the number of different words in the licence.", len(text.frequencies()))
    ask.parts(
        "Report the occurrences of Program and, separately, of Copyright.",
        {word: text.count(word) for word in ("Program", "Copyright")},
    )
    ask, text = draft.text("LICENSE-2.0.txt")
    ask.count("on how many of the lines can i find Licensor", text.lines_with("Licensor"))
    ask.size("Length of this licence in characters?", len(text.text))
    ask.frequency(
        "The most repeated word is repeated how many times?", leader(text.frequencies()).count
    )
    ask.ratio(
        "How many occurrences of Work are there for each occurrence of Derivative?",
        text.count("Work"),
        text.count("Derivative"),
    )
    ask.parts(
        "Need the file's word total and the line on which APPENDIX stands.",
        {"word": text.words, "APPENDIX": text.line_of("APPENDIX")},
    )
    ask.follow_up(
        ["Locate the first NOTICE for me, by line.", "Where is the final one?"],
        text.line_of("NOTICE", -1),
    )


def tables(draft: Draft) -> None:
    ask, table = draft.table("seattle-weather.csv")
    ask.size("There's one row per day. How many rows is that?", table.count())
    ask.table("On how many days was the weather snow?", table.count("weather = 'snow'"))
    ask.table("Lowest temp_min on record here?", table.value("min(temp_min)"))
    ask.table("Wie hoch ist die Summe von precipitation?", table.value("sum(precipitation)"))
    ask.follow_up(
        ["Work out the mean of wind.", "Only for days where weather is rain."],
        table.value("avg(wind)", "weather = 'rain'"),
    )
    ask, table = draft.table("airports.csv")
    ask.table("Name the state with the greatest number of airports (its code).", table.top("state"))
    ask.table("airports with latitude over 60, count", table.count("latitude > 60"))
    ask.parts(
        "How many airports does state TX have, and how many does CA?",
        {"TX|Texas": table.count("state = 'TX'"), "CA|California": table.count("state = 'CA'")},
    )
    ask, table = draft.table("penguins.json")
    ask.size("The JSON array holds how many objects?", table.count())
    ask.table(
        "What does a Gentoo weigh on average, in grams?",
        table.value('avg("Body Mass (g)")', "Species = 'Gentoo'"),
    )
    ask.table("Most of these penguins live on which island?", table.top("Island"))
    ask.difference(
        "There are more Adelie than Chinstrap penguins here. How many more?",
        table.count("Species = 'Adelie'"),
        table.count("Species = 'Chinstrap'"),
    )
