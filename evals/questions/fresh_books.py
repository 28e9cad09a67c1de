"""The questions of `fresh` on books."""

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Chapters, Text, agreed, leader


def lengths(chapters: Chapters, number: int) -> list[int]:
    """In words: with the heading, without its number, and without its title too."""
    text = chapters[number]
    heading = text.text.split("\n\n")[: 2 if text.text.startswith("CHAPTER") else 1]
    return sorted({*chapters.words(number), text.words - Text(" ".join(heading)).words})


def naming(chapters: Chapters, name: str) -> int:
    return sum(agreed(*map(bool, uses(text, name))) for text in chapters.texts)


def thursday(draft: Draft) -> None:
    ask, novel = draft.text("man-who-was-thursday.txt")
    chapters = novel.chapters(r"CHAPTER [IVX]+$")
    numbers = range(1, len(chapters) + 1)

    def chapter(question: str, answer: str) -> None:
        """By its number or by its title."""
        ask.chapters(question, [answer, chapters[int(answer.split()[1])].line(3).title()])

    ask.count("How many times is Gogol mentioned in the novel?", uses(novel, "Gogol"))
    ask.count(
        "Just finished this and it felt like dynamite was on every page. How often does the"
        " exact word dynamite actually appear?",
        sorted({novel.count("dynamite", any_case=fold, whole=True) for fold in (False, True)}),
    )
    ask.count('occurrences of "Saffron Park"', uses(novel, "Saffron Park"))
    ask.count(
        "Within Chapter X, how many times does the word Marquis occur?",
        uses(chapters[10], "Marquis"),
    )
    ask.count("How many exclamation marks are in the text?", novel.count("!"))
    ask.place("On which line does the name Ratcliffe first appear?", novel.line_of("Ratcliffe"))
    ask.place(
        "I remember a balloon at some point. In which chapter is that word first used?",
        chapters.holding("balloon"),
    )
    ask.place("last mention of Calais, which line", novel.line_of("Calais", -1))
    ask.place("Would you quote line 2500 for me?", novel.line(2500))
    ask.place(
        'What line is "cutting lilac before breakfast" on?',
        novel.line_of("cutting lilac before breakfast"),
    )
    ask.size("How many words are there in The Man Who Was Thursday?", novel.words)
    ask.size("total number of lines in the novel's file", len(novel.lines))
    ask.size(
        "We've been set chapter 5 for homework. How many words long is it?", lengths(chapters, 5)
    )
    ask.size("Please provide the word count of the opening chapter.", lengths(chapters, 1))
    ask.chapters("How many chapters did Chesterton split this novel into?", len(chapters))
    chapter(
        "Which chapter contains the greatest number of words?", chapters.most(lambda c: c.words)
    )
    chapter("shortest chapter by word count?", chapters.most(lambda c: -c.words))
    ask.chapters(  # by number alone: that chapter has the title of the novel
        "I'm writing an essay on Gregory. Which chapter names him most often?",
        densest(chapters, "Gregory"),
    )
    ask.chapters("In how many chapters does the name Gogol appear?", naming(chapters, "Gogol"))
    ask.chapters(
        "What's the title of Chapter XII?",
        chapters[12].line(3).title(),
        rivals=[chapters[n].line(3).title() for n in (11, 13)],
    )
    ask.chapters(
        "The Feast of Fear is which chapter number?", chapters.holding("THE FEAST OF FEAR")
    )
    ask.chapters(
        "How many of the chapters come in under 3,500 words?",
        agreed(*(sum(lengths(chapters, n)[end] < 3500 for n in numbers) for end in (0, -1))),
    )
    ask.chapters(
        "Does chapter 3 or chapter 14 have more words?",
        f"chapter {max((3, 14), key=lambda n: chapters[n].words)}",
    )
    ask.frequency("Which word is used most often in chapter 6?", leader(chapters[6].frequencies()))
    ask.frequency(
        "Of Ratcliffe, Gogol and Renard, who is named the most?",
        commonest(novel, "Gogol", "Ratcliffe", "Renard"),
    )
    ask.frequency(
        "How many different words does the novel use, treating upper and lower case as the same?",
        len(novel.frequencies()),
    )
    ask.frequency("most frequent word that's 7 letters or longer", leader(long_words(novel, 7)))
    ask.difference(
        "How many more times is Renard named than Ducroix?",
        named(novel, "Renard"),
        named(novel, "Ducroix"),
    )
    ask.total(
        "What's the sum of the mentions of Witherspoon and Calais?",
        named(novel, "Witherspoon"),
        named(novel, "Calais"),
    )
    ask.ratio(
        "On average, how many times per chapter does the name Gogol occur?",
        named(novel, "Gogol"),
        len(chapters),
    )
    ask.follow_up(
        ["How many times is Leicester mentioned?", "And the Thames?"], uses(novel, "Thames")
    )
    ask.follow_up(
        ["How many words are in chapter 9?", "How about the one before it?"], lengths(chapters, 8)
    )
    ask.follow_up(
        ["How often does Ducroix come up?", "Which chapter is he first named in?"],
        chapters.holding("Ducroix"),
    )
    ask.parts(
        "How many mentions does France get, and how many does England?",
        {name: uses(novel, name) for name in ("France", "England")},
    )
    ask.parts(
        "For the catalogue record, please supply the number of chapters and the number of words.",
        {"chapter|chapters": len(chapters), "word|words": novel.words},
    )
    ask.parts(
        "first line with Witherspoon, and first line with Renard",
        {name: novel.line_of(name) for name in ("Witherspoon", "Renard")},
    )
    ask.unanswerable("How many words does chapter 19 have?")
    ask.unanswerable("What did the first edition cost in the shops?")


def father_brown(draft: Draft) -> None:
    ask, book = draft.text("wisdom-of-father-brown.txt")
    stories = book.chapters(r"[IVX]+\. The ")
    titles = [text.line(1).partition(". The ")[2] for text in stories.texts]

    def story(question: str, answer: str) -> None:
        """By its number or by its title."""
        title = titles[int(answer.split()[1]) - 1]
        ask.chapters(question, [answer, title], rivals=[t for t in titles if t != title])

    def number(title: str) -> int:
        return titles.index(title) + 1

    ask.count("How often is Flambeau named in these stories?", uses(book, "Flambeau"))
    ask.count(
        "Doesn't he always carry an umbrella? Count that word for me, would you?",
        uses(book, "umbrella"),
    )
    ask.count("State the number of lines on which Muscari appears.", lines(book, "Muscari"))
    ask.count('"little priest" - how many times?', uses(book, "little priest"))
    ask.place("Where does Dreyfus first get mentioned? Give me the line.", book.line_of("Dreyfus"))
    ask.place("What line does the second mention of Cornwall fall on?", book.line_of("Cornwall", 2))
    ask.place("read me line 4000", book.line(4000))
    ask.place("At what line is Todhunter named for the last time?", book.line_of("Todhunter", -1))
    ask.size("What's the total word count of this Father Brown collection?", book.words)
    ask.size(
        "How many lines would I have to scroll through to reach the end of this file?",
        len(book.lines),
    )
    ask.size("How many words is The Purple Wig?", lengths(stories, number("Purple Wig")))
    ask.size("words in the first 100 lines", book.between(1, 100).words)
    ask.chapters("How many stories are in the collection?", len(stories))
    story("Which story is the longest in words?", stories.most(lambda s: s.words))
    story(
        "I've got a short train ride. Which story has the lowest word count?",
        stories.most(lambda s: -s.words),
    )
    story(
        "Which story has Fanshaw in it?",
        agreed(stories.holding("Fanshaw"), stories.holding("Fanshaw", -1)),
    )
    ask.chapters("Flambeau is named in how many of the stories?", naming(stories, "Flambeau"))
    ask.chapters("name of the sixth story", titles[5], rivals=[titles[4], titles[6]])
    ask.frequency(
        "Who comes up more often, Seymour or Muscari?", commonest(book, "Seymour", "Muscari")
    )
    ask.frequency(
        "Which of these places is named most frequently: Oxford, England or Malta?",
        commonest(book, "Oxford", "England", "Malta"),
    )
    ranked = book.frequencies()
    del ranked[leader(ranked).name]
    ask.frequency("What's the second most common word in the book?", leader(ranked))
    ask.total(
        "Dubosc and Armagnac between them are named how many times?",
        named(book, "Dubosc"),
        named(book, "Armagnac"),
    )
    ask.ratio(
        "What is the ratio of Muscari mentions to Fanshaw mentions, as a decimal?",
        named(book, "Muscari"),
        named(book, "Fanshaw"),
    )
    ask.follow_up(["How many times does Boulnois appear?", "Dalroy?"], uses(book, "Dalroy"))
    ask.follow_up(
        ["What line is Exmoor first mentioned on?", "Thanks. And the last time?"],
        book.line_of("Exmoor", -1),
    )
    ask.follow_up(
        ["How many words are in The Head of Caesar?", "Same question for The God of the Gongs."],
        lengths(stories, number("God of the Gongs")),
    )
    ask.parts(
        "Separate counts for Putnam, Parkinson and Falconroy, please.",
        {name: uses(book, name) for name in ("Putnam", "Parkinson", "Falconroy")},
    )
    ask.parts(
        "How often is Valognes named, and what line is Scarborough first on?",
        {"Valognes": uses(book, "Valognes"), "Scarborough": book.line_of("Scarborough")},
    )
    ask.parts(
        "Tell me how many lines mention Ezza and how many mention Carstairs.",
        {name: lines(book, name) for name in ("Ezza", "Carstairs")},
    )
    ask.unanswerable("Who narrates the audiobook of this collection?")
