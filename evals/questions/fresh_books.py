"""The questions of `fresh` on books."""

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Chapters, agreed, leader


def lengths(chapters: Chapters, number: int, heading_lines: int = 1) -> list[int]:
    """In words: with the heading, without its number, and without its title too."""
    text = chapters[number]
    return sorted({text.words, text.words - 1, text.words - text.between(1, heading_lines).words})


def naming(chapters: Chapters, name: str) -> int:
    return sum(agreed(*map(bool, uses(text, name))) for text in chapters.texts)


def ball_and_cross(draft: Draft) -> None:
    ask, novel = draft.text("ball-and-the-cross-latin1.txt")
    chapters = novel.chapters(r"[IVX]+\. [A-Z ]{4}")
    titles = [text.line(1).partition(". ")[2].title() for text in chapters.texts]

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        ask.chapters(question, [answer, titles[int(answer.split()[1]) - 1]])

    ask.count("How many times does Turnbull's name come up?", uses(novel, "Turnbull"))
    ask.count("Ludgate Hill mentions", uses(novel, "Ludgate Hill"))
    ask.count(
        "Our reading group argued about this last night. How often is the word asylum used?",
        uses(novel, "asylum"),
    )
    ask.count("How often does MacIan get named in chapter 4?", uses(chapters[4], "MacIan"))
    ask.count("Can you count the question marks in this book?", novel.count("?"))
    ask.place("What line does Madeleine first show up on?", novel.line_of("Madeleine"))
    ask.place("Find me the line number of the last Wilkinson.", novel.line_of("Wilkinson", -1))
    ask.place("What does line 3479 say?", novel.line(3479))
    ask.place(
        'I want to cite "high hedges in Hertfordshire". Which line is that?',
        novel.line_of("high hedges in Hertfordshire"),
    )
    ask.place("Tolstoy is first brought up in which chapter?", chapters.holding("Tolstoy"))
    ask.size("How many words does the whole file come to?", novel.words)
    ask.size("ball and the cross line count", len(novel.lines))
    ask.size("How long is chapter 12, in words?", lengths(chapters, 12))
    ask.size(
        "I'm recording The Peacemaker chapter tomorrow. How many words will I be reading?",
        lengths(chapters, titles.index("The Peacemaker") + 1),
    )
    ask.chapters("How many chapters does The Ball and the Cross have?", len(chapters))
    chapter("Which of the chapters has the fewest words?", chapters.most(lambda c: -c.words))
    chapter("Where is Durand named most, which chapter?", densest(chapters, "Durand"))
    ask.chapters("What's chapter 9 titled?", titles[8], rivals=[titles[7], titles[9]])
    ask.chapters("How many chapters mention Lucifer at least once?", naming(chapters, "Lucifer"))
    ask.chapters(
        'What number is the chapter called "A Museum of Souls"?',
        chapters.holding("A MUSEUM OF SOULS"),
    )
    chapter(
        "I lost track of Beatrice. What's the last chapter she's named in?",
        chapters.holding("Beatrice", -1),
    )
    chapter(
        "Which is longer in words, chapter 2 or chapter 16?",
        f"chapter {max((2, 16), key=lambda n: chapters[n].words)}",
    )
    ask.frequency(
        "Whose name appears more, MacIan's or Turnbull's?", commonest(novel, "MacIan", "Turnbull")
    )
    ask.frequency("top word in chapter 13", leader(chapters[13].frequencies()))
    ask.frequency(
        "Ignoring case, how many unique words are in chapter 7?",
        sorted({*chapters.vocabulary(7), len(chapters[7].frequencies()) - 1}),
    )
    ask.difference(
        "Madeleine gets how many more mentions than Beatrice?",
        named(novel, "Madeleine"),
        named(novel, "Beatrice"),
    )
    ask.total(
        "How many times are Quayle and Hutton named in total?",
        named(novel, "Quayle"),
        named(novel, "Hutton"),
    )
    ask.ratio(
        "What percentage of the chapters have the name Madeleine in them?",
        naming(chapters, "Madeleine"),
        len(chapters),
        100,
    )
    ask.follow_up(["How often is Culloden mentioned?", "and Margate"], uses(novel, "Margate"))
    ask.follow_up(
        ["What's the word count for chapter 14?", "What about the next chapter?"],
        lengths(chapters, 15),
    )
    ask.follow_up(
        ["How many times is Wimpey named?", "On what line does he first appear?"],
        novel.line_of("Wimpey"),
    )
    ask.parts(
        "How many times do Lucifer and Camille each appear?",
        {name: uses(novel, name) for name in ("Lucifer", "Camille")},
    )
    ask.parts(
        "Which lines have the first and the last mention of Quayle?",
        {"first": novel.line_of("Quayle"), "last": novel.line_of("Quayle", -1)},
    )
    ask.parts(
        "I need two things for my notes: how often Wilkinson is named, and the chapter where "
        "Hutton first appears.",
        {"Wilkinson": uses(novel, "Wilkinson"), "Hutton": chapters.holding("Hutton")},
    )
    ask.unanswerable("What's the title of chapter 24?")
    ask.unanswerable("How much was Chesterton paid for writing this?")


def buster_bear(draft: Draft) -> None:
    ask, book = draft.text("buster-bear.txt")
    chapters = book.chapters(r"[IVX]+$")

    def title(number: int) -> str:
        return chapters[number].line(3).capitalize()

    def words(number: int) -> list[int]:
        return lengths(chapters, number, heading_lines=3)

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        ask.chapters(question, [answer, title(int(answer.split()[1]))])

    ask.count("How many times does the book say Green Forest?", uses(book, "Green Forest"))
    ask.count(
        "My son is convinced trout is in here a hundred times. What's the real count?",
        uses(book, "trout"),
    )
    ask.count("How many lines have Chatterer in them?", lines(book, "Chatterer"))
    ask.count("count the word pail", uses(book, "pail"))
    ask.place("Which line is the first to name Jerry Muskrat?", book.line_of("Jerry Muskrat"))
    ask.place("show line 1000", book.line(1000))
    ask.place("Which line has the third mention of Reddy?", book.line_of("Reddy", 3))
    ask.place("When does Jimmy Skunk first turn up? Chapter, please.", chapters.holding("Jimmy"))
    ask.size("How many words is the Buster Bear book?", book.words)
    ask.size("How many lines does this text run to?", len(book.lines))
    ask.size("Tonight's bedtime reading is chapter 17. How many words is that?", words(17))
    ask.size("word count of lines 200 to 300", book.between(200, 300).words)
    ask.chapters(
        "We read one chapter a night. How many chapters are there altogether?", len(chapters)
    )
    chapter("What's the longest chapter, going by words?", chapters.most(lambda c: c.words))
    chapter("Which chapter has the most mentions of Sammy?", densest(chapters, "Sammy"))
    ask.chapters("title of chapter XIV", title(14), rivals=[title(13), title(15)])
    ask.chapters("How many different chapters is Blacky named in?", naming(chapters, "Blacky"))
    ask.chapters("What is the final chapter called?", title(len(chapters)), rivals=[title(22)])
    ask.chapters(
        "How many chapters are longer than 750 words?",
        agreed(*(sum(words(n + 1)[end] > 750 for n in range(len(chapters))) for end in (0, -1))),
    )
    ask.frequency("What word does Burgess use more than any other?", leader(book.frequencies()))
    ask.frequency(
        "Who's mentioned most out of Sammy, Blacky and Chatterer?",
        commonest(book, "Sammy", "Blacky", "Chatterer"),
    )
    ask.frequency(
        "I'm making a spelling list. What's the most common word with at least 9 letters?",
        leader(long_words(book, 9)),
    )
    ask.difference(
        "What's the difference between the number of times Billy and Reddy are named?",
        named(book, "Billy"),
        named(book, "Reddy"),
    )
    ask.total("Peter mentions plus Bobby mentions", named(book, "Peter"), named(book, "Bobby"))
    ask.follow_up(
        ["How many times does Laughing Brook appear?", "Now do Old Pasture."],
        uses(book, "Old Pasture"),
    )
    ask.follow_up(
        ["How often is Billy named in the book?", "And in chapter 9 alone?"],
        uses(chapters[9], "Billy"),
    )
    ask.follow_up(["What's chapter 10 called?", "How many words does it have?"], words(10))
    ask.parts(
        "How many lines and how many words has this book got?",
        {"line|lines": len(book.lines), "word|words": book.words},
    )
    ask.parts(
        "counts for Mink, Possum and Coyote",
        {name: uses(book, name) for name in ("Mink", "Possum", "Coyote")},
    )
    ask.parts(
        "What line is Spotty introduced on, and what line for Stickytoes?",
        {name: book.line_of(name) for name in ("Spotty", "Stickytoes")},
    )
    ask.unanswerable("How many languages has this book been translated into?")
