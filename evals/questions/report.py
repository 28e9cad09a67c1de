"""The split to report. Whoever tunes the agents should not read it."""

from evals.questions.draft import Draft
from evals.questions.oracle import leader


def write(draft: Draft) -> None:
    for part in (shelley, tolstoy, carroll, journey, log, surplus, banking, reviews, formats):
        part(draft)


def shelley(draft: Draft) -> None:
    ask, book = draft.text("frankenstein.txt")
    chapters = book.chapters(r"Chapter \d+$", after=112)
    ask.count("Tell me the number of lines in which Clerval is named.", book.lines_with("Clerval"))
    ask.count("occurrences of 'my father' pls", book.count("my father"))
    ask.count(
        'Regardless of capitalisation, what\'s the tally for "heaven"?',
        book.count("heaven", any_case=True),
    )
    ask.count(
        "I want fiend on its own, as a complete word (so no fiendish). How many hits?",
        book.count("fiend", whole=True),
    )
    ask.count(
        "Looking only at Chapter 8, how often do we get Justine?", chapters[8].count("Justine")
    )
    ask.count("Does Igor occur anywhere? Give me a count.", book.count("Igor"))
    ask.place("Ingolstadt: earliest line number?", book.line_of("Ingolstadt"))
    ask.place("Safie gets introduced by name in what chapter?", chapters.holding("Safie"))
    ask.place("Could you print the text at line 720?", book.line(720))
    ask.size("Total number of words in this text, please.", book.words)
    ask.chapters(
        "Leaving the letters aside, the novel is divided into how many chapters?", len(chapters)
    )
    ask.chapters("Felix is named most in which chapter?", chapters.most(lambda c: c.count("Felix")))
    ask.frequency("Which single word gets used more than any other?", leader(book.frequencies()))
    ask.difference(
        "By how much does the count of Elizabeth exceed that of Justine?",
        book.count("Elizabeth"),
        book.count("Justine"),
    )
    ask.parts(
        "I need the number of occurrences of Geneva, plus the line where Walton is last named.",
        {"Geneva": book.word("Geneva"), "Walton": book.line_of("Walton", -1)},
    )
    ask.follow_up(["Count the occurrences of Felix.", "Do Agatha next."], book.count("Agatha"))
    ask.count(
        "I only care about lines 1 to 700. Number of times Margaret is in there?",
        book.between(1, 700).count("Margaret"),
    )
    ask.count(
        "Lines beginning with Chapter: how many have we got?", book.lines_matching("^Chapter")
    )
    ask.meaning("At which university does Victor study?", "Ingolstadt")
    ask.unanswerable("Give me the word count of Chapter 31.")
    ask.unanswerable("What was Mary Shelley paid for the manuscript?")


def tolstoy(draft: Draft) -> None:
    ask, book = draft.text("war-and-peace.txt")
    chapters = book.chapters(r"CHAPTER [IVXL]+$", after=835)
    books = book.chapters(r"BOOK [A-Z]+:|\w+ EPILOGUE", after=835, name="book")
    ask.count(
        "My book club has a bet going about this. Exactly how many times does Tolstoy write "
        "Prince Andrew?",
        book.count("Prince Andrew"),
    )
    ask.count("Сколько раз в тексте встречается Napoleon?", book.word("Napoleon"))
    ask.count(
        "lines where Pierre and Natásha occur together - how many",
        book.lines_with("Pierre", "Natásha"),
    )
    ask.count(
        "Within Book Two, what is the number of mentions of Denísov?", books[2].count("Denísov")
    )
    ask.place("Give the line of the 10th mention of Borodinó.", book.line_of("Borodinó", 10))
    ask.place("wich line has the final mention of Austerlitz", book.line_of("Austerlitz", -1))
    ask.size("wc -l", len(book.lines))
    ask.chapters(
        "Across all the books and epilogues, what's the total chapter count?", len(chapters)
    )
    ask.frequency("Size of the vocabulary, i.e. unique words?", len(book.frequencies()))
    ask.ratio(
        "Divide the number of times Moscow occurs by the number of times Petersburg does.",
        book.count("Moscow"),
        book.count("Petersburg"),
    )
    ask.parts(
        "Kutúzov vs Bagratión: how many mentions does each get?",
        {"Kutúzov": book.count("Kutúzov"), "Bagratión": book.word("Bagratión")},
    )
    ask.follow_up(
        ["What's the number of occurrences of Pierre?", "On how many lines is that?"],
        book.lines_with("Pierre"),
    )
    ask.place(
        "Anyone called Karatáev? Point me to the line where that starts.", book.line_of("Karatáev")
    )
    ask.chapters(
        "Of the numbered books, which has Dólokhov in it most?",
        books.most(lambda b: b.count("Dólokhov")),
    )
    ask.unanswerable("What share of readers give up before the end?")


def carroll(draft: Draft) -> None:
    ask, book = draft.text("alice.txt")
    chapters = book.chapters(r"CHAPTER [IVX]+\.")
    ask.count("Quantas linhas contêm Hatter?", book.lines_with("Hatter"))
    ask.count('Tally up "can\'t" for me', book.count("can't"))
    ask.count(
        "Of the lines that have Queen, how many don't have Alice?",
        book.lines_with("Queen", without="Alice"),
    )
    ask.place("À quelle ligne apparaît Cheshire pour la première fois ?", book.line_of("Cheshire"))
    ask.place("The Duchess is last named in which chapter?", chapters.holding("Duchess", -1))
    ask.place("line 43, verbatim", book.line(43))
    ask.size("Chapter V runs to how many words?", chapters.words(5))
    ask.chapters("Wie viele Kapitel hat das Buch?", len(chapters))
    ask.chapters("Going by words, what's the shortest chapter?", chapters.most(lambda c: -c.words))
    ask.total(
        "Add up the occurrences of Gryphon and Dormouse.",
        book.count("Gryphon"),
        book.count("Dormouse"),
    )
    ask.parts(
        "Quick stats please - number of chapters, number of words.",
        {"chapter": len(chapters), "word": book.words},
    )
    ask.follow_up(
        ["Tell me how often Rabbit is written.", "Restrict that to chapter XI."],
        chapters[11].count("Rabbit"),
    )
    ask.follow_up(
        ["Which line has the earliest Dodo?", "ok, Caterpillar?"], book.line_of("Caterpillar")
    )
    ask.frequency("Chapter I has a vocabulary of how many unique words?", chapters.vocabulary(1))
    ask.meaning("What is Alice's cat called?", "Dinah")
    ask.unanswerable("Tell me how often the Hatter is named in Chapter XV.")


def journey(draft: Draft) -> None:
    ask, book = draft.text("xiyouji-chinese.txt")
    chapters = book.chapters(r" ?第[一二三四五六七八九十○]+回\s")
    ask.count("「八戒」在全文中出現了多少次？", book.count("八戒"))
    ask.place("At what line do we first meet 白骨?", book.line_of("白骨"))
    ask.size("這個文件一共有多少行？", len(book.lines))
    ask.chapters("This is Journey to the West. It has how many chapters?", len(chapters))
    ask.unanswerable("這本書去年賣了多少本？")


def log(draft: Draft) -> None:
    ask, text = draft.text("postgres-vacuum.log.gz")
    tables = text.captures(r'of table "([^"]+)"')
    vacuums, analyses = text.lines_with("automatic vacuum"), text.lines_with("automatic analyze")
    ask.count('Need a count of log lines with "automatic vacuum".', vacuums)
    ask.count(
        'Number of lines matching "automatic analyze" that also include tab_queue_tmp?',
        text.lines_with("automatic analyze", "tab_queue_tmp"),
    )
    ask.place(
        "Where's the earliest tab_risclimits entry? Line no. is enough",
        text.line_of("tab_risclimits"),
    )
    ask.size("Once unzipped, this log comes to how many lines?", len(text.lines))
    ask.frequency(
        'Look at the names that follow "of table". Which one turns up most?', leader(tables)
    )
    ask.frequency('Count the unique table names (they follow "of table").', len(tables))
    ask.frequency(
        "The pid is the number in square brackets after CEST. How many unique ones are there?",
        len(text.captures(r"CEST \[(\d+)\]")),
    )
    ask.frequency(
        "Take the table that is named most often. It's named how many times?",
        leader(tables).count,
    )
    ask.difference(
        'Lines with "automatic vacuum" minus lines with "automatic analyze"?', vacuums, analyses
    )
    ask.follow_up(
        ["Count lines having tab_shop_stats.", "Try tab_replication_clock instead."],
        text.lines_with("tab_replication_clock"),
    )
    ask.unanswerable("What does this database server cost us per month?")


def surplus(draft: Draft) -> None:
    ask, table = draft.table("nebraska-1033.xlsx")
    ask.size("Excluding the header, what's the row count of this spreadsheet?", table.count())
    ask.table("Sum up the quantity column.", table.value("sum(quantity)"))
    ask.table("Which county got the most by total_cost?", table.top("county", "sum(total_cost)"))
    ask.table("rows for county LANCASTER - how many", table.count("county = 'LANCASTER'"))
    ask.table(
        "Tell me the largest acquisition_cost in the sheet.", table.value("max(acquisition_cost)")
    )
    ask.table(
        "Across how many different counties is the equipment spread?",
        table.value("count(DISTINCT county)"),
    )
    ask.table("¿Cuál es el promedio de total_cost?", table.value("avg(total_cost)"))
    ask.table("The item_name listed in the most rows is what?", table.top("item_name"))
    ask.parts(
        "I'd like the total quantity for DOUGLAS county and also for ADAMS.",
        {c: table.value("sum(quantity)", f"county = '{c}'") for c in ("DOUGLAS", "ADAMS")},
    )
    ask.follow_up(
        ["Count the rows whose acquisition_cost is above 1000.", "Make that above 50000."],
        table.count("acquisition_cost > 50000"),
    )
    ask.unanswerable("Sum up the officers_trained column.")
    ask.unanswerable("Which sheriff signed for the most items?")


def banking(draft: Draft) -> None:
    ask, table = draft.table("banking77-test.csv")
    ask.size("This dataset consists of how many data rows?", table.count())
    ask.table("unique categories - how many?", table.value("count(DISTINCT category)"))
    ask.table("Count the messages labelled card_arrival.", table.count("category = 'card_arrival'"))
    ask.table(
        "Hoeveel rijen hebben een category die met card_ begint?",
        table.count("category GLOB 'card_*'"),
    )
    ask.table("Length in characters of the shortest text?", table.value("min(length(text))"))
    ask.ratio(
        "The exchange_rate category is what percent of the rows?",
        table.count("category = 'exchange_rate'"),
        table.count(),
        100,
    )
    ask.unanswerable("On average, how old are the customers who wrote these?")


def reviews(draft: Draft) -> None:
    ask, text = draft.text("imdb-sentiment.txt")
    ask.count(
        "Each line ends in a 0 or a 1. Count the lines that end in 1.", text.lines_matching("1$")
    )
    ask.ratio(
        "Lines containing movie make up what percent of all lines?",
        text.lines_with("movie"),
        len(text.lines),
        100,
    )
    ask.parts(
        "Lines containing awful? Lines containing great?",
        {word: text.lines_with(word) for word in ("awful", "great")},
    )


def formats(draft: Draft) -> None:
    ask, pdf = draft.text("federal-register-columns.pdf")
    ask.size("page count of this notice", pdf.pages)
    ask.place(
        'Counting the first page as 1, what page has the words "meets the oncoming air"?',
        pdf.page_of("meets the oncoming air"),
    )
    ask.count("The acronym MCAS is used how many times in the document?", pdf.count("MCAS"))
    ask.place("Last PDF page to mention MCAS?", pdf.page_of("MCAS", -1))
    ask.meaning("By what date must the FAA receive comments?", ["September 21", "21 September"])
    ask.unanswerable("Quote the first sentence on page 40.")
    ask, epub = draft.text("alice.epub")
    ask.count("In this ebook, what's the frequency of Dormouse?", epub.count("Dormouse"))
    ask.difference(
        "Hatter outnumbers Duchess by how many occurrences?",
        epub.count("Hatter"),
        epub.count("Duchess"),
    )
    ask, page = draft.text("alice.html")
    ask.count("Going by the readable text, count Gryphon on this web page.", page.count("Gryphon"))
    ask.meaning(
        "What does the Queen use as croquet mallets?", ["flamingoes", "flamingos", "flamingo"]
    )
