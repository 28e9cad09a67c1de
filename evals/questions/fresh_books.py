"""The questions of `fresh` on books."""

import re
from collections import Counter

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Chapters, Text, agreed, leader

# The tales whose parts have headings like a tale's, each with the number of those headings.
SUBHEADINGS = {
    "JACK THE DULLARD": 1,
    "THE GOLOSHES OF FORTUNE": 6,
    "THE ICE MAIDEN": 15,
    "WHAT THE MOON SAW": 33,
    "OLE-LUK-OIE, THE DREAM-GOD": 7,
    "OLE THE TOWER-KEEPER": 3,
    "THE SNOW QUEEN": 14,
    "SOUP FROM A SAUSAGE SKEWER": 4,
}


def tales_of(book: Text) -> dict[str, Text]:
    sections = iter(re.split(r"(?m)(?<=\n\n)(?=[A-Z][^a-z\n]+$)", f"\n{book.text}")[1:])
    tales = {}
    for section in sections:
        title = section.partition("\n")[0]
        parts = [next(sections) for _ in range(SUBHEADINGS.get(title, 0))]
        tales[title] = Text("".join([section, *parts]))
    return tales


def mansfield(draft: Draft) -> None:
    ask, novel = draft.text("mansfield-park.txt")
    chapters = novel.chapters(r"CHAPTER [IVXL]+$")
    numbers = range(1, len(chapters) + 1)
    by_length = sorted(numbers, key=lambda n: chapters[n].words)

    def naming(name: str) -> int:
        return sum(agreed(*map(bool, uses(chapter, name))) for chapter in chapters.texts)

    ask.count("How often does Antigua come up in Mansfield Park?", uses(novel, "Antigua"))
    ask.count(
        "Our book club was arguing over how much the necklace matters. How many times does "
        "the word necklace turn up?",
        uses(novel, "necklace"),
    )
    ask.count('Please count the occurrences of "Thornton Lacey".', uses(novel, "Thornton Lacey"))
    ask.count("Edmund mentions, ch. 9 only", uses(chapters[9], "Edmund"))
    ask.count("How many question marks did Austen use in this one?", novel.count("?"))
    ask.place("Which chapter introduces the name Yates?", chapters.holding("Yates"))
    ask.place(
        'Could you find me the line number of "recipe for happiness"? I mean to cite it.',
        novel.line_of("recipe for happiness"),
    )
    ask.place("At which line does Sotherton get its last mention?", novel.line_of("Sotherton", -1))
    ask.place("show me line 7455", novel.line(7455))
    ask.place(
        "There's a gooseberry tart somewhere early on, I think. What chapter is that?",
        chapters.holding("gooseberry"),
    )
    ask.size("How long is Mansfield Park in words?", novel.words)
    ask.size("State the number of words in Chapter XXVII.", chapters.words(27))
    ask.size(
        "I've only got the final chapter left to read tonight. How many words is it?",
        chapters.words(len(chapters)),
    )
    ask.size("how many lines long is this txt", len(novel.lines))
    ask.chapters("Mansfield Park has how many chapters?", len(chapters))
    ask.chapters("By word count, what's the biggest chapter?", f"chapter {by_length[-1]}")
    ask.chapters(
        "I need a quick one to read aloud in class. Which chapter has the fewest words?",
        f"chapter {by_length[0]}",
    )
    ask.chapters("Identify the third-longest chapter in words.", f"chapter {by_length[-3]}")
    ask.chapters(
        "In which chapter does the name William occur most frequently?",
        densest(chapters, "William"),
    )
    ask.chapters("chapter with the most hits for Norris", densest(chapters, "Norris"))
    ask.chapters("How many separate chapters mention Portsmouth?", naming("Portsmouth"))
    ask.chapters(
        "Is Edmund in every chapter? Tell me the number of chapters that never name him.",
        len(chapters) - naming("Edmund"),
    )
    ask.chapters(
        "How many chapters run longer than 4,300 words?",
        agreed(*(sum(chapters.words(n)[reading] > 4300 for n in numbers) for reading in (0, 1))),
    )
    ask.chapters(
        "chapter 34 or chapter 13, which one's shorter in words?",
        f"chapter {min((13, 34), key=lambda n: chapters[n].words)}",
    )
    ask.chapters(
        "Of the first ten chapters, which has the highest word count?",
        f"chapter {max(range(1, 11), key=lambda n: chapters[n].words)}",
    )
    ask.chapters("Yates shows up in how many of the chapers?", naming("Yates"))
    ask.frequency(
        "Counting every word, even the little ones, which does Austen use most here?",
        leader(novel.frequencies()),
    )
    ask.frequency(
        "Whose name appears most: Maria, Julia or Susan?",
        commonest(novel, "Julia", "Maria", "Susan"),
    )
    ask.frequency(
        "How large is the vocabulary of chapter 17, in unique words, ignoring case?",
        chapters.vocabulary(17),
    )
    ask.difference(
        "By how many mentions does Sotherton beat Everingham?",
        named(novel, "Sotherton"),
        named(novel, "Everingham"),
    )
    ask.total(
        "Betsey plus Rebecca: combined number of mentions?",
        named(novel, "Betsey"),
        named(novel, "Rebecca"),
    )
    ask.add(
        "arithmetic",
        "How many words shorter is chapter 12 than chapter 7?",
        chapters[7].words - chapters[12].words,
        working=[*chapters.words(7), *chapters.words(12)],
    )
    ask.follow_up(
        ["How often is Brighton named?", "Twickenham, while you're at it?"],
        uses(novel, "Twickenham"),
    )
    ask.follow_up(
        ["How many words has chapter 30?", "What about the next one?"], chapters.words(31)
    )
    ask.follow_up(
        ["What's the earliest chapter to mention Everingham?", "and the latest?"],
        chapters.holding("Everingham", -1),
    )
    ask.follow_up(
        ["Count the name Susan for me.", "How many of those fall in chapter 40?"],
        uses(chapters[40], "Susan"),
    )
    ask.parts(
        "I need a tally for each of these: Shakespeare, Cowper, Baddeley.",
        {name: uses(novel, name) for name in ("Shakespeare", "Cowper", "Baddeley")},
    )
    ask.parts(
        "Which chapter first mentions Thrush, and which first mentions Anhalt?",
        {name: chapters.holding(name) for name in ("Thrush", "Anhalt")},
    )
    ask.parts(
        "How many times does Wimpole appear? Also, what line is Newmarket on?",
        {"Wimpole": uses(novel, "Wimpole"), "Newmarket": novel.line_of("Newmarket")},
    )
    ask.unanswerable("How many times is Fanny named in chapter 53?")
    ask.unanswerable("How much was Austen paid for this novel?")


def andersen(draft: Draft) -> None:
    ask, book = draft.text("andersen-fairy-tales.txt")
    tales = tales_of(book)
    titles, chapters = list(tales), Chapters(list(tales.values()), "tale")

    def tale(question: str, answer: str, *others: str) -> None:
        """By its title, with or without the article: the headings have no numbers."""
        names = [title.removeprefix("THE ").title() for title in (answer, *others)]
        ask.chapters(question, names[0], **({"rivals": names[1:]} if others else {}))

    def title_of(place: str) -> str:
        return titles[int(place.split()[1]) - 1]

    def by_length(*among: str) -> list[str]:
        ranked = leader(Counter({title: tales[title].words for title in among}))
        return [ranked.name, *ranked.rivals]

    ask.count(
        "How many mentions of Copenhagen are there across the tales?", uses(book, "Copenhagen")
    )
    ask.count(
        "My daughter is mad about nightingales. How many times does nightingale appear? "
        "Ignore case, and count the plural as well.",
        book.count("nightingale", any_case=True),
    )
    ask.count("On how many lines does the name Gerda appear?", lines(book, "Gerda"))
    ask.count('count "tin soldier", any capitalisation', book.word("tin soldier", any_case=True))
    ask.place("Give the line where Hjalmar is first named.", book.line_of("Hjalmar"))
    ask.place("third occurrence of Jutland is on which line?", book.line_of("Jutland", 3))
    ask.place("What does it say at line 20500 of the collection?", book.line(20500))
    ask.place(
        "I'm tracing the sculptor through the book. On what line do we last see Thorwaldsen?",
        book.line_of("Thorwaldsen", -1),
    )
    ask.size("How many lines does this collection run to?", len(book.lines))
    ask.size("wordcount of the entire Andersen file", book.words)
    ask.size(
        'Picking a bedtime story. How many words is "The Ugly Duckling"?',
        chapters.words(titles.index("THE UGLY DUCKLING") + 1),
    )
    tale(
        "Which is longer in words, The Wild Swans or The Little Mermaid?",
        *by_length("THE LITTLE MERMAID", "THE WILD SWANS"),
    )
    tale("Which tale has the name Karen in it the most?", title_of(densest(chapters, "Karen")))
    tale(
        "What is the title of the story that comes straight after The Fir Tree?",
        titles[titles.index("THE FIR TREE") + 1],
    )
    ask.chapters(
        "In how many different tales is Jutland mentioned?",
        sum(bool(named(text, "Jutland")) for text in tales.values()),
    )
    ask.frequency(
        "Norway, Sweden, Denmark: which country does the book name most often?",
        commonest(book, "Denmark", "Norway", "Sweden"),
    )
    ask.frequency(
        "Among words of at least eight letters, which occurs most?", leader(long_words(book, 8))
    )
    ask.frequency(
        "who gets more mentions, knud or helga or joanna",
        commonest(book, "Helga", "Knud", "Joanna"),
    )
    ask.ratio(
        "Divide the number of times Gerda is named by the number of times Karen is.",
        named(book, "Gerda"),
        named(book, "Karen"),
    )
    ask.total(
        "For a piece on Andersen abroad: how many times are Italy and Florence named altogether?",
        named(book, "Italy"),
        named(book, "Florence"),
    )
    ask.follow_up(
        ["How many times does Jurgen appear?", "Where's the first one? Line number, please."],
        book.line_of("Jurgen"),
    )
    ask.follow_up(["mentions of Knud?", "now do Hjalmar"], uses(book, "Hjalmar"))
    ask.parts(
        "Kindly report how often Jutland occurs and how often Odense does.",
        {name: uses(book, name) for name in ("Jutland", "Odense")},
    )
    ask.parts(
        "On which line is Helga named for the first time, and on which for the last?",
        {
            "first|earliest": book.line_of("Helga"),
            "last|final|latest": book.line_of("Helga", -1),
        },
    )
    ask.unanswerable("Who drew the illustrations for this edition?")
