"""The questions of `fresh` on books."""

from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import leader


def persuasion(draft: Draft) -> None:
    ask, novel = draft.text("persuasion.txt")
    chapters = novel.chapters(r"Chapter \d+$")
    by_length = sorted(range(1, len(chapters) + 1), key=lambda n: chapters[n].words)
    ask.count("How many times does Uppercross come up in Persuasion?", uses(novel, "Uppercross"))
    ask.count(
        "Our book club was arguing over whether the title is ever really used. How often does "
        "the word persuasion appear, upper or lower case?",
        novel.word("persuasion", any_case=True),
    )
    ask.count('count "Lady Russell"', uses(novel, "Lady Russell"))
    ask.count("how many times is Louisa mentoined in chapter 12", uses(chapters[12], "Louisa"))
    ask.count("Please count the question marks in the novel.", novel.count("?"))
    ask.place(
        "When does Benwick enter the story? I mean the chapter where his name first appears.",
        chapters.holding("Benwick"),
    )
    ask.place(
        'Find "You pierce my soul" and tell me the line number.',
        novel.line_of("You pierce my soul"),
    )
    ask.place("last chapter that mentions Winthrop", chapters.holding("Winthrop", -1))
    ask.place("On which line is the Cobb named for the third time?", novel.line_of("Cobb", 3))
    ask.place("Could you show me what's written on line 2500?", novel.line(2500))
    ask.size(
        "I'm trying to work out my reading time. How long is Persuasion in words?", novel.words
    )
    ask.size("ch. 17 word count", chapters.words(17))
    ask.size(
        "How many words does Austen spend on the final chapter?", chapters.words(len(chapters))
    )
    ask.size("Tell me the total number of lines in this text file.", len(novel.lines))
    ask.chapters(
        "I'm reading a chapter a night. How many chapters does Persuasion have?", len(chapters)
    )
    ask.chapters("longest chapter of Persuasion by word count?", f"chapter {by_length[-1]}")
    ask.chapters(
        "I only have ten minutes, which chapter has the fewest words?",
        chapters.most(lambda c: -c.words),
    )
    ask.chapters(
        "In which chapter does the name Wentworth appear most often?",
        densest(chapters, "Wentworth"),
    )
    ask.chapters("Find the chapter where Lyme gets the most mentions.", densest(chapters, "Lyme"))
    ask.chapters(
        "How many different chapters mention Kellynch?",
        sum(bool(c.count("Kellynch")) for c in chapters.texts),
    )
    ask.chapters(
        "are there chapters where Louisa is never named? how many",
        sum(not c.count("Louisa") for c in chapters.texts),
    )
    ask.chapters(
        "How many chapters are longer than 4,500 words?",
        sum(c.words > 4500 for c in chapters.texts),
    )
    ask.chapters(
        "Is chapter 5 or chapter 18 the longer one, in words?",
        f"chapter {max((5, 18), key=lambda n: chapters[n].words)}",
    )
    ask.chapters("What's the third longest chapter, going by words?", f"chapter {by_length[-3]}")
    ask.chapters(
        "Of the first ten chapters, which one has the most words?",
        f"chapter {max(range(1, 11), key=lambda n: chapters[n].words)}",
    )
    ask.chapters(
        "In how many chapters do the names Benwick and Harville both turn up?",
        sum(bool(c.count("Benwick") and c.count("Harville")) for c in chapters.texts),
    )
    ask.frequency(
        "Which word does Austen use most in this book? Little words count too.",
        leader(novel.frequencies()),
    )
    ask.frequency(
        "who's named more often, Henrietta, Louisa or Elizabeth",
        commonest(novel, "Henrietta", "Louisa", "Elizabeth"),
    )
    ask.frequency(
        "How many distinct words are there in chapter 3, ignoring case?", chapters.vocabulary(3)
    )
    ask.frequency(
        "Give me the most frequent word that's at least 8 letters long. Names are fine.",
        leader(long_words(novel, 8)),
    )
    ask.difference(
        "How many more times is Louisa named than Henrietta?",
        named(novel, "Louisa"),
        named(novel, "Henrietta"),
    )
    ask.total(
        "mentions of Lyme plus mentions of Taunton, one total please",
        named(novel, "Lyme"),
        named(novel, "Taunton"),
    )
    ask.ratio(
        "What share of the Benwick mentions are in chapter 12, as a percentage?",
        named(chapters[12], "Benwick"),
        named(novel, "Benwick"),
        100,
    )
    ask.add(
        "arithmetic",
        "I've been set chapters 7 and 8 for Monday. How many words is that altogether?",
        [a + b for a, b in zip(chapters.words(7), chapters.words(8), strict=True)],
        working=[*chapters.words(7), *chapters.words(8)],
    )
    ask.follow_up(
        ["How often is Kellynch mentioned?", "and Camden Place?"], uses(novel, "Camden Place")
    )
    ask.follow_up(
        [
            "Which chapter of the novel has the most words?",
            "How many times is Anne named in that one?",
        ],
        uses(chapters[by_length[-1]], "Anne"),
    )
    ask.follow_up(
        ["Which chapter first mentions Dalrymple?", "what about Wallis"], chapters.holding("Wallis")
    )
    ask.follow_up(["How many words in chapter 9?", "Thanks. And the next one?"], chapters.words(10))
    ask.parts(
        "I need mention counts for Plymouth, Monkford and Winthrop.",
        {name: uses(novel, name) for name in ("Plymouth", "Monkford", "Winthrop")},
    )
    ask.parts(
        "For my reading log: number of chapters and number of words, please.",
        {"chapter|chapters": len(chapters), "word|words": novel.words},
    )
    ask.parts(
        "In which chapter is Lyme first mentioned, and in which one last?",
        {
            "first|earliest": chapters.holding("Lyme"),
            "last|final|latest": chapters.holding("Lyme", -1),
        },
    )
    ask.parts(
        "how many times does Carteret appear, and whats the first line number with Laconia",
        {"Carteret": uses(novel, "Carteret"), "Laconia": novel.line_of("Laconia")},
    )
    ask.unanswerable("How many times is Anne named in chapter 31?")
    ask.unanswerable("How much did the publisher pay for the manuscript of Persuasion?")


def opticks(draft: Draft) -> None:
    ask, treatise = draft.text("Isaac.Newton-Opticks.txt")
    # A book's heading stands again over each of its later parts.
    heading = r"THE\s+(?:FIRST|SECOND|THIRD) BOOK\s+OF\s+OPTICKS\s+_PART I\._"
    books = treatise.chapters(heading, name="book")

    def book(question: str, answer: str) -> None:
        """By its number or by its heading."""
        titles = ["First Book", "Second Book", "Third Book"]
        title = titles.pop(int(answer.split()[1]) - 1)
        ask.chapters(question, [answer, title], rivals=titles)

    ask.count("How often does Newton write Refrangibility?", uses(treatise, "Refrangibility"))
    ask.count(
        "Count Prism as a whole word, any capitalisation. Prisms shouldn't count.",
        treatise.count("Prism", any_case=True, whole=True),
    )
    ask.count("how many lines have the word violet on them", lines(treatise, "violet"))
    ask.count(
        "I teach history of science and I'm curious how many times Vitriol is mentioned "
        "in the Opticks.",
        uses(treatise, "Vitriol"),
    )
    ask.place("What line does Hugenius first get mentioned on?", treatise.line_of("Hugenius"))
    ask.place(
        "Speculum, with a capital S: line number of the last occurence?",
        treatise.line_of("Speculum", -1),
    )
    ask.place(
        'I\'m citing the sentence that starts "My Design in this Book". Which line is it on?',
        treatise.line_of("My Design in this Book"),
    )
    ask.place("Print line 7004.", treatise.line(7004))
    ask.size("What's the word count of the entire Opticks file?", treatise.words)
    ask.size("opticks, how many lines long", [treatise.text.count("\n"), len(treatise.lines)])
    ask.size(
        "How many words are there in lines 1000 through 2000?", treatise.between(1000, 2000).words
    )
    ask.chapters("Newton divides the Opticks into Books. How many?", len(books))
    book("Which of the Books is the longest, in words?", books.most(lambda b: b.words))
    book("Which Book mentions Rings the most?", densest(books, "Rings"))
    book("in which book does he say Salt most often", densest(books, "Salt"))
    ask.frequency(
        "Which colour word does he use most: green, yellow, blue or orange?",
        commonest(treatise, "green", "yellow", "blue", "orange"),
    )
    ask.frequency(
        "Looking only at words of ten letters or more, which is the most common?",
        leader(long_words(treatise, 10)),
    )
    ask.frequency(
        "What's the second most used word in the treatise?",
        leader(treatise.frequencies() - Counter(dict(treatise.frequencies().most_common(1)))),
    )
    ask.difference(
        "Whole words, ignoring case: by how much does orange outnumber indigo?",
        treatise.count("orange", any_case=True, whole=True),
        treatise.count("indigo", any_case=True, whole=True),
    )
    ask.ratio(
        "What percentage of the file's lines contain Light, with a capital L?",
        treatise.lines_with("Light"),
        len(treatise.lines),
        100,
    )
    ask.follow_up(
        ["How many times does Antimony appear?", "Where's the first one? Line number is fine."],
        treatise.line_of("Antimony"),
    )
    ask.follow_up(["Count the word Gold.", "Now Copper."], uses(treatise, "Copper"))
    ask.parts(
        "How many times does he mention Sulphur, and how many times Mercury?",
        {name: uses(treatise, name) for name in ("Sulphur", "Mercury")},
    )
    ask.parts(
        "Fringes (capital F): give me the line of its first use and the line of its last.",
        {
            "first|earliest": treatise.line_of("Fringes"),
            "last|final|latest": treatise.line_of("Fringes", -1),
        },
    )
    ask.unanswerable("How many copies of this fourth edition were printed?")
