"""The split to report. Whoever tunes the agents should not read it."""

from evals.questions import novels
from evals.questions.draft import Draft
from evals.questions.oracle import leader


def write(draft: Draft) -> None:
    for part in (shelley, tolstoy, carroll, journey, log, surplus, banking, reviews, formats):
        part(draft)


def shelley(draft: Draft) -> None:
    ask, book, chapters = novels.frankenstein(draft)
    ask.count("How many times is Clerval mentioned?", book.count("Clerval"))
    ask.count("How many lines contain the name Felix?", book.lines_with("Felix"))
    ask.count(
        'Count the occurrences of "misery", ignoring case.', book.count("misery", any_case=True)
    )
    ask.count('How often does "fiend" appear as a whole word?', book.count("fiend", whole=True))
    ask.count("How many times does Justine appear in chapter 8?", chapters[8].count("Justine"))
    ask.count("how many times is Igor mentioned in the book", book.count("Igor"))
    ask.count(
        "How many times does Geneva occur in the first 2000 lines?",
        book.between(1, 2000).count("Geneva"),
    )
    ask.place("What line is Ingolstadt first mentioned on?", book.line_of("Ingolstadt"))
    ask.place("In which chapter does the name Safie first appear?", chapters.holding("Safie"))
    ask.place("Print line 3200.", book.line(3200))
    ask.size("How many lines are in this file?", len(book.lines))
    ask.chapters("Which chapter has the most words?", chapters.most(lambda c: c.words))
    ask.chapters(
        "which chapter mentions Felix most often", chapters.most(lambda c: c.count("Felix"))
    )
    ask.frequency("How many unique words are in the text?", len(book.frequencies()))
    ask.difference(
        "How many more mentions does Elizabeth have than Agatha?",
        book.count("Elizabeth"),
        book.count("Agatha"),
    )
    ask.parts(
        "How many times does Walton appear, and what's the first line that mentions Agrippa?",
        {"Walton": book.count("Walton"), "Agrippa": book.line_of("Agrippa")},
    )
    ask.follow_up(["How often is Paris mentioned?", "What about London?"], book.count("London"))
    ask.meaning("At which university does Victor study?", "Ingolstadt")
    ask.unanswerable("How many words are in chapter 30?")
    ask.unanswerable("How much was Mary Shelley paid for this novel?")


def tolstoy(draft: Draft) -> None:
    ask, book, books = novels.war_and_peace(draft)
    ask.count(
        "Hey, I'm putting together some notes for my book club. "
        'Could you tell me how many times "Prince Andrew" appears?',
        book.count("Prince Andrew"),
    )
    ask.count("Сколько раз в тексте встречается Kutúzov?", book.count("Kutúzov"))
    ask.count(
        "How many lines mention both Pierre and Natásha?", book.lines_with("Pierre", "Natásha")
    )
    ask.count("How often is Napoleon mentioned in Book Ten?", books[10].count("Napoleon"))
    ask.place(
        "Give me the line number of the second occurrence of Austerlitz.",
        book.line_of("Austerlitz", 2),
    )
    ask.place("whats the last line that mentons Dólokhov", book.line_of("Dólokhov", -1))
    ask.place("¿En qué línea aparece Karatáev por primera vez?", book.line_of("Karatáev"))
    ask.size("What's the total word count of this file?", book.words)
    ask.chapters("How many chapters are in Book Two?", len(novels.tolstoy_chapters(books[2])))
    ask.chapters(
        "Which book has the most mentions of Bagratión?", books.most(lambda b: b.count("Bagratión"))
    )
    ask.frequency("What is the most frequently used word?", leader(book.frequencies()))
    ask.ratio(
        "What's the ratio of mentions of Moscow to mentions of Petersburg?",
        book.count("Moscow"),
        book.count("Petersburg"),
    )
    ask.parts(
        "How many times do Denísov, Borís and Rostopchín each appear?",
        {name: book.count(name) for name in ("Denísov", "Borís", "Rostopchín")},
    )
    ask.follow_up(
        ["How many times does Alpátych come up?", "and on how many lines?"],
        book.lines_with("Alpátych"),
    )
    ask.unanswerable("How many copies of War and Peace have been sold worldwide?")


def carroll(draft: Draft) -> None:
    ask, book, chapters = novels.alice(draft)
    ask.count("Wie viele Zeilen enthalten Gryphon?", book.lines_with("Gryphon"))
    ask.count('"said Alice" count', book.count("said Alice"))
    ask.count(
        "How many lines mention the Queen but not the King?",
        book.lines_with("Queen", without="King"),
    )
    ask.place(
        'Where does "Curiouser and curiouser" appear? I need the line number.',
        book.line_of("Curiouser and curiouser"),
    )
    ask.place(
        "What is the last chapter in which the Dodo is mentioned?", chapters.holding("Dodo", -1)
    )
    ask.place("what's on line 803?", book.line(803))
    ask.size("How many words are there in chapter 4?", chapters.words(4))
    ask.chapters("How many chapters does this book have?", len(chapters))
    ask.chapters(
        "Quel est le chapitre le plus court, en nombre de mots ?", chapters.most(lambda c: -c.words)
    )
    ask.total(
        "How many times are the Duchess and the Dormouse mentioned in total?",
        book.count("Duchess"),
        book.count("Dormouse"),
    )
    ask.parts(
        "Count the mentions of Dinah and tell me which line Cheshire first appears on.",
        {"Dinah": book.count("Dinah"), "Cheshire": book.line_of("Cheshire")},
    )
    ask.follow_up(
        ["How many times is the Hatter mentioned?", "Only in chapter 7?"],
        chapters[7].count("Hatter"),
    )
    ask.follow_up(
        ["Which line first mentions the Pigeon?", "And the last mention?"],
        book.line_of("Pigeon", -1),
    )
    ask.frequency("How many distinct words does chapter 6 have?", chapters.vocabulary(6))
    ask.meaning("What is Alice's cat called?", "Dinah")
    ask.unanswerable("Summarize chapter 15.")


def journey(draft: Draft) -> None:
    ask, book, chapters = novels.journey_to_the_west(draft)
    ask.count("「八戒」在書中出現了多少次？", book.count("八戒"))
    ask.place("On what line does 芭蕉扇 first occur?", book.line_of("芭蕉扇"))
    ask.size("這個檔案有多少行？", len(book.lines))
    ask.chapters(
        "Which chapter mentions 人參果 the most?", chapters.most(lambda c: c.count("人參果"))
    )
    ask.unanswerable("這本書去年賣了多少本？")


def log(draft: Draft) -> None:
    ask, text = draft.text("postgres-vacuum.log.gz")
    ask.count('How many lines contain "automatic analyze"?', text.lines_with("automatic analyze"))
    ask.count(
        'count lines with both "automatic vacuum" and tab_risclimits',
        text.lines_with("automatic vacuum", "tab_risclimits"),
    )
    ask.place("line number of the first pg_statistic entry", text.line_of("pg_statistic"))
    ask.size("how many lines in this log", len(text.lines))
    vacuumed = text.captures(r'automatic vacuum of table "([^"]+)"')
    ask.frequency(
        'Which table appears most often after "automatic vacuum of table"?', leader(vacuumed)
    )
    ask.frequency("How many different tables were vacuumed?", len(vacuumed))
    processes = text.captures(r"CEST \[(\d+)\]")
    ask.frequency(
        "How many unique process IDs (the number in brackets after CEST) are there?", len(processes)
    )
    ask.frequency(
        'What is the most common word right after "automatic"?',
        leader(text.captures(r"automatic (\w+)")),
    )
    ask.difference(
        "How many more lines mention tab_replication_clock than tab_shop_stats?",
        text.lines_with("tab_replication_clock"),
        text.lines_with("tab_shop_stats"),
    )
    ask.follow_up(
        ['How many lines have "WAL usage"?', 'now do "buffer usage"'],
        text.lines_with("buffer usage"),
    )
    ask.unanswerable("Which cloud provider is this database hosted on?")


def surplus(draft: Draft) -> None:
    ask, table = draft.table("nebraska-1033.xlsx")
    ask.size("How many rows of data does this spreadsheet have?", table.count())
    ask.table(
        "What is the total quantity for LANCASTER county?",
        table.value("sum(quantity)", "county = 'LANCASTER'"),
    )
    ask.table("Which item_name appears most often?", table.top("item_name"))
    ask.table("how many rows have a quantitiy greater than 10", table.count("quantity > 10"))
    ask.table("max acquisition_cost", table.value("max(acquisition_cost)"))
    ask.table("How many different counties are there?", table.value("count(DISTINCT county)"))
    ask.table(
        "¿Cuál es el promedio de total_cost en el condado de DAWSON?",
        table.value("avg(total_cost)", "county = 'DAWSON'"),
    )
    ask.table(
        "Which county has the highest total cost overall?", table.top("county", "sum(total_cost)")
    )
    ask.parts(
        "How many rows are there for BURT, and how many for SARPY?",
        {c: table.count(f"county = '{c}'") for c in ("BURT", "SARPY")},
    )
    ask.follow_up(
        ["What's the sum of total_cost?", "Just for Buffalo county?"],
        table.value("sum(total_cost)", "county = 'BUFFALO'"),
    )
    ask.unanswerable("What is the population of Holt county?")
    ask.unanswerable("Which officer signed for the most items?")


def banking(draft: Draft) -> None:
    ask, table = draft.table("banking77-test.csv")
    ask.size("number of records in this csv?", table.count())
    ask.table("How many unique categories are there?", table.value("count(DISTINCT category)"))
    ask.table(
        "How many rows have the category request_refund?",
        table.count("category = 'request_refund'"),
    )
    ask.table(
        "Hoeveel rijen hebben een category die begint met top_up?",
        table.count("category GLOB 'top_up*'"),
    )
    ask.table("How long is the longest text, in characters?", table.value("max(length(text))"))
    ask.ratio(
        "What percentage of rows have a question mark in the text column?",
        table.count("instr(text, '?')"),
        table.count(),
        100,
    )
    ask.unanswerable("What's the average age of the customers?")


def reviews(draft: Draft) -> None:
    ask, text = draft.text("imdb-sentiment.txt")
    ask.count("How many lines end with 1?", text.lines_matching("1$"))
    ask.count(
        "I'm looking at how people talk about performances in these reviews. "
        'How many lines contain "acting", in upper or lower case? Thanks!',
        text.lines_with("acting", any_case=True),
    )
    ask.ratio(
        'What percent of lines contain "movie"?', text.lines_with("movie"), len(text.lines), 100
    )
    ask.parts(
        'How many times does "awful" appear? And "excellent"?',
        {word: text.count(word) for word in ("awful", "excellent")},
    )


def formats(draft: Draft) -> None:
    ask, pdf = draft.text("federal-register-columns.pdf")
    ask.size("page count", pdf.pages)
    ask.place(
        "Which page of the PDF first mentions Ethiopian Airlines?",
        pdf.page_of("Ethiopian Airlines"),
    )
    ask.count("How many times does MCAS appear in this document?", pdf.count("MCAS"))
    ask.place('Find the PDF page with "Regulatory Findings".', pdf.page_of("Regulatory Findings"))
    ask.meaning("What is the deadline for comments?", ["September 21", "21 September"])
    ask.unanswerable("What was Boeing's share price on the day this was published?")
    ask, epub = draft.text("alice.epub")
    ask.count("Quantas vezes aparece Dodo no livro?", epub.count("Dodo"))
    ask.difference(
        "How many more times is the Gryphon mentioned than the Footman?",
        epub.count("Gryphon"),
        epub.count("Footman"),
    )
    ask, page = draft.text("alice.html")
    ask.count("how many tiems does Dinah appear on this page", page.count("Dinah"))
    ask.meaning(
        "Which birds are used as mallets in the croquet game?",
        ["flamingoes", "flamingos", "flamingo"],
    )
