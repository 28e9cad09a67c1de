"""Roundabout wordings, on the documents of the split to report."""

from evals.questions import novels
from evals.questions.draft import Draft
from evals.questions.oracle import leader


def write(draft: Draft) -> None:
    for part in (shelley, tolstoy, carroll, journey, log, surplus, banking, reviews, formats):
        part(draft)


def shelley(draft: Draft) -> None:
    ask, book, chapters = novels.frankenstein(draft)
    ask.count("Beaufort - # of matching lines", book.lines_with("Beaufort"))
    ask.count(
        "Doing a seminar talk on the sublime tomorrow. Can you check how much Mont Blanc actually "
        "gets named? An exact figure would be great.",
        book.count("Mont Blanc"),
    )
    ask.count(
        'Treating Wretch and wretch as the same, how many matches would a search for "wretch" get?',
        book.count("wretch", any_case=True),
    )
    ask.count(
        'ctrl-F for "ice" keeps giving me voice and justice. How often is it really just the word '
        "ice?",
        book.count("ice", whole=True),
    )
    ask.count("ch. 7 only: William, how many mentions", chapters[7].count("William"))
    ask.count("My son swears Dracula is in this. How many times, if any?", book.count("Dracula"))
    ask.count(
        "From line 5000 onwards, England is written how often?",
        book.between(5000, len(book.lines)).count("England"),
    )
    ask.place("what line do i jump to for the first Krempe", book.line_of("Krempe"))
    ask.place(
        "I forget when Waldman enters the story. Chapter of his first mention?",
        chapters.holding("Waldman"),
    )
    ask.place("My notes cite line 2501 but I never copied it down. What's there?", book.line(2501))
    ask.size("A narrator charges by the word, so how many is the entire file?", book.words)
    ask.chapters(
        "If I read one numbered chapter a day and skip the letters, how many chapters is that?",
        len(chapters),
    )
    ask.chapters(
        "Break Kirwin down by chapter and tell me just the chapter where it peaks.",
        chapters.most(lambda c: c.count("Kirwin")),
    )
    ask.frequency(
        'Shelley writes "M." before some surnames. Which surname gets it most?',
        leader(book.captures(r"\bM\.\s+(\w+)")),
    )
    ask.difference(
        "William must be named more than Ernest. How big is the gap?",
        book.count("William"),
        book.count("Ernest"),
    )
    ask.parts(
        "For my footnote: (a) total mentions of Switzerland, (b) first line with Edinburgh",
        {"Switzerland": book.count("Switzerland"), "Edinburgh": book.line_of("Edinburgh")},
    )
    ask.follow_up(
        ["Scotland gets how many mentions?", "thanks, Ireland too please"], book.count("Ireland")
    )
    ask.meaning("remind me who gets executed for William's murder", "Justine")
    ask.unanswerable("Copy out the opening sentence of Letter 9 for me.")
    ask.unanswerable("how many libraries hold a first edition of this")


def tolstoy(draft: Draft) -> None:
    ask, book, books = novels.war_and_peace(draft)
    ask.count(
        "Finally finished it!! Felt like Princess Mary was on every page. What's the real number "
        'of times "Princess Mary" is printed?',
        book.count("Princess Mary"),
    )
    ask.count("Ile razy w tej powieści pada nazwisko Speránski?", book.count("Speránski"))
    ask.count(
        "Sónya sharing a line with Nicholas: on how many lines does that happen?",
        book.lines_with("Sónya", "Nicholas"),
    )
    ask.count(
        "Anatole mentions, but I just need the figure for Book Eight", books[8].count("Anatole")
    )
    ask.place(
        "Skip the first Tilsit, I want the second one. Line number?", book.line_of("Tilsit", 2)
    )
    ask.place("after what line is Davout never mentiond again", book.line_of("Davout", -1))
    ask.place(
        "Подскажите номер строки, где впервые упоминается Bald Hills.", book.line_of("Bald Hills")
    )
    ask.size("This thing freezes my editor. Just how many lines is it?", len(book.lines))
    ask.chapters(
        "We're only assigned Book Three. That's how many chapters?",
        len(novels.tolstoy_chapters(books[3])),
    )
    ask.chapters(
        "I want to reread the Pétya bits. Which book is heaviest on his name?",
        books.most(lambda b: b.count("Pétya")),
    )
    ask.frequency(
        "If I made a flashcard for every word in this file, no duplicates, how many cards?",
        len(book.frequencies()),
    )
    ask.ratio(
        "For each mention of Vienna, how many of Smolénsk are there? Two decimals is fine.",
        book.count("Smolénsk"),
        book.count("Vienna"),
    )
    ask.parts(
        "mention totals needed for a chart: Murat, Túshin, Bilíbin",
        {name: book.count(name) for name in ("Murat", "Túshin", "Bilíbin")},
    )
    ask.follow_up(
        ["Hélène is named how often?", "sorry, I meant lines that have her name"],
        book.lines_with("Hélène"),
    )
    ask.unanswerable("What's this translation's current rating on Goodreads?")


def carroll(draft: Draft) -> None:
    ask, book, chapters = novels.alice(draft)
    ask.count("På hur många rader står namnet Bill?", book.lines_with("Bill"))
    ask.count(
        "We're doing contractions in class. \"won't\" is in the book how many times?",
        book.count("won't"),
    )
    ask.count(
        "Find lines with Majesty, throw out any that also say Hatter. How many are left?",
        book.lines_with("Majesty", without="Hatter"),
    )
    ask.place('Dime el número de la primera línea que diga "Off with".', book.line_of("Off with"))
    ask.place("Up to which chapter does the Lory still get named?", chapters.holding("Lory", -1))
    ask.place("paste l. 1001 here", book.line(1001))
    ask.size("Reading chapter 9 aloud tonight, how many words am I in for?", chapters.words(9))
    ask.chapters("この本は全部で何章ありますか？", len(chapters))
    ask.chapters("Quel chapitre compte le plus de mots ?", chapters.most(lambda c: c.words))
    ask.total(
        "Mock Turtle and March Hare mentions combined, one number please",
        book.count("Mock Turtle"),
        book.count("March Hare"),
    )
    ask.parts(
        "When's Mabel first brought up (line no.)? Oh and how often is the Eaglet named?",
        {"Mabel": book.line_of("Mabel"), "Eaglet": book.count("Eaglet")},
    )
    ask.follow_up(
        ["Got a total for mushroom?", "how many of those fall in chapter 5"],
        chapters[5].count("mushroom"),
    )
    ask.follow_up(
        ["Take me to the line where Knave is first used.", "Where's the final one?"],
        book.line_of("Knave", -1),
    )
    ask.frequency(
        "With repeats removed, how many words does a child need to know for chapter 3?",
        chapters.vocabulary(3),
    )
    ask.meaning("The Duchess's baby turns into some animal, doesn't it? Which?", "pig")
    ask.unanswerable("which line does chapter 14 start on")


def journey(draft: Draft) -> None:
    ask, book, chapters = novels.journey_to_the_west(draft)
    ask.count("幫我數一下金箍棒被提到幾次，謝謝", book.count("金箍棒"))
    ask.place("請問火焰山最早是在第幾行提到的？", book.line_of("火焰山"))
    ask.size(
        "Sending this to a typesetter, just need the line total for an invoice.", len(book.lines)
    )
    ask.chapters("西遊記總共分成幾回？", len(chapters))
    ask.unanswerable("這個電子檔到目前為止被下載過幾次？")


def log(draft: Draft) -> None:
    ask, text = draft.text("postgres-vacuum.log.gz")
    scanned, skipped = text.lines_with("index scans: 1"), text.lines_with("index scans: 0")
    ask.count('quick one, "index scans: 1" is logged on how many lines?', scanned)
    ask.count(
        "Chasing bloat on lst_shop_numbers. Of the LOG: lines, how many name it?",
        text.lines_with("LOG:", "lst_shop_numbers"),
    )
    ask.place(
        "need to open this in vim at the last tab_destinations hit, what line",
        text.line_of("tab_destinations", -1),
    )
    ask.size("Our ingest bills per line. What would this whole file count as?", len(text.lines))
    ask.frequency(
        "Tables are written testdb.SCHEMA.table. Which schema dominates?",
        leader(text.captures(r"testdb\.(\w+)\.")),
    )
    ask.frequency(
        "how many separate schemas show up here (the part right after testdb.)",
        len(text.captures(r"testdb\.(\w+)\.")),
    )
    ask.frequency(
        'Among the "automatic analyze of table" entries only, which table is the top offender? '
        "Full name please.",
        leader(text.captures(r'automatic analyze of table "([^"]+)"')),
    )
    ask.frequency(
        'One "elapsed:" value repeats constantly. How many entries have that commonest value?',
        leader(text.captures(r"elapsed: ([\d.]+)")).count,
    )
    ask.difference(
        '"index scans: 0" seems far commoner than "index scans: 1". By how many?', skipped, scanned
    )
    ask.follow_up(
        ["lines mentioning tab_odds_history, total?", "pg_catalog?"], text.lines_with("pg_catalog")
    )
    ask.unanswerable("How much RAM is installed in the machine this came from?")


def surplus(draft: Draft) -> None:
    ask, table = draft.table("nebraska-1033.xlsx")
    ask.size("Just got this from a records request. How many entries are in it?", table.count())
    ask.table(
        "What's everything filed under WEAPONS worth, going by total_cost?",
        table.value("sum(total_cost)", "federal_supply_category_name = 'WEAPONS'"),
    )
    ask.table(
        "Rank federal_supply_category_name by summed quantity. What comes out on top?",
        table.top("federal_supply_category_name", "sum(quantity)"),
    )
    ask.table("how many entires went to Dakota county", table.count("county = 'DAKOTA'"))
    ask.table("biggest quantity on any single row", table.value("max(quantity)"))
    ask.table("If I dedupe the nsn column, how many remain?", table.value("count(DISTINCT nsn)"))
    ask.table(
        "Wie hoch ist acquisition_cost im Schnitt bei den Einträgen für CASS?",
        table.value("avg(acquisition_cost)", "county = 'CASS'"),
    )
    ask.table(
        "DOUGLAS obviously has the most rows. Who's second?",
        table.top("county", "sum(county != 'DOUGLAS')"),
    )
    ask.parts(
        "For my story: what does total_cost come to in HALL, and what in MADISON?",
        {c: table.value("sum(total_cost)", f"county = '{c}'") for c in ("HALL", "MADISON")},
    )
    ask.follow_up(
        ["How many entries have MILLIMETER in the item name?", "Leave out DOUGLAS county."],
        table.count("instr(item_name, 'MILLIMETER') AND county != 'DOUGLAS'"),
    )
    ask.unanswerable("How many of the rifles have since been fired on duty?")
    ask.unanswerable("total maintenance_cost for HALL")


def banking(draft: Draft) -> None:
    ask, table = draft.table("banking77-test.csv")
    ask.size("About to run my classifier on this. What's n, the number of samples?", table.count())
    ask.table(
        "How many of the intent labels have transfer somewhere in their name? Each label once.",
        table.value("count(DISTINCT category)", "instr(category, 'transfer')"),
    )
    ask.table("class size of pin_blocked?", table.count("category = 'pin_blocked'"))
    ask.table(
        "Em quantos registros o campo text passa de 200 caracteres?",
        table.count("length(text) > 200"),
    )
    ask.table(
        "Picking a max length. What do the texts average, in characters?",
        table.value("avg(length(text))"),
    )
    ask.ratio(
        "If I always predicted age_limit, what % of the samples would I get right?",
        table.count("category = 'age_limit'"),
        table.count(),
        100,
    )
    ask.unanswerable("How long did support take to reply to these, typically?")


def reviews(draft: Draft) -> None:
    ask, text = draft.text("imdb-sentiment.txt")
    ask.count(
        "The digit after the tab is the label, 0 = negative. So how many negatives?",
        text.lines_matching("\t0$"),
    )
    ask.count(
        'One review per line. How many open with "This" (capital T)?', text.lines_matching("^This")
    )
    ask.ratio(
        'As a % of the file\'s lines, how common are ones that say "terrible"?',
        text.lines_with("terrible"),
        len(text.lines),
        100,
    )
    ask.parts(
        'Checking complaints: on how many lines is "script", and on how many "plot"?',
        {word: text.lines_with(word) for word in ("script", "plot")},
    )


def formats(draft: Draft) -> None:
    ask, pdf = draft.text("federal-register-columns.pdf")
    ask.size("Before I hit print, how many pages will come out?", pdf.pages)
    ask.place(
        "What do I type in my PDF viewer's page box to get to Costs of Compliance?",
        pdf.page_of("Costs of Compliance"),
    )
    ask.count("How often does the FAA bring up Lion Air by name here?", pdf.count("Lion Air"))
    ask.place("Jakarta is on which page of the file (1, 2, 3...)?", pdf.page_of("Jakarta"))
    ask.meaning("Who's the person to get in touch with for more information?", "Ian Won")
    ask.unanswerable("sumarize the table on p. 27 of the pdf")
    ask, epub = draft.text("alice.epub")
    ask.count("Quante volte viene nominato Knave in questo libro?", epub.count("Knave"))
    ask.difference(
        "Take the Tortoise mentions away from the Lory mentions. What do you get?",
        epub.count("Lory"),
        epub.count("Tortoise"),
    )
    ask, page = draft.text("alice.html")
    ask.count("saved this from my browser, how many times does it say Mabel", page.count("Mabel"))
    ask.meaning("what's the Caterpillar smoking when she meets him", "hookah")
