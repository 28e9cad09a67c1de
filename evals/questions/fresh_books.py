"""The questions of `fresh` on books."""

from evals.questions.draft import Draft
from evals.questions.fresh_readings import commonest, densest, lines, long_words, named, uses
from evals.questions.oracle import Text, agreed, leader


def northanger(draft: Draft) -> None:
    ask, novel = draft.text("northanger-abbey.txt")
    chapters = novel.chapters(r"CHAPTER \d+$")
    numbers = range(1, len(chapters) + 1)
    by_length = sorted(numbers, key=lambda n: chapters[n].words)
    # The last chapter is the shortest only without the notes that follow it.
    story = Text(novel.text.partition("*Vide")[0]).chapters(r"CHAPTER \d+$")
    shortest = [each.most(lambda c: -c.words) for each in (chapters, story)]

    def naming(name: str) -> int:
        return sum(bool(named(chapter, name)) for chapter in chapters.texts)

    ask.count("How many times is Fullerton mentioned in the book?", uses(novel, "Fullerton"))
    ask.count(
        "My essay is about Gothic reading. How many references to Udolpho by name are there?",
        uses(novel, "Udolpho"),
    )
    ask.count('How often does the phrase "Pulteney Street" occur?', uses(novel, "Pulteney Street"))
    ask.count("number of times Isabella is named in chapter 15", uses(chapters[15], "Isabella"))
    ask.count("Austen seems to love semicolons. How many does this text have?", novel.count(";"))
    ask.place("In what chapter is Woodston first mentioned?", chapters.holding("Woodston"))
    ask.place(
        'I need a line reference for the quote "must be intolerably stupid".',
        novel.line_of("intolerably stupid"),
    )
    ask.place(
        "What is the last line on which Clifton appears? Give the line number.",
        novel.line_of("Clifton", -1),
    )
    ask.place("whats on line 3310", novel.line(3310))
    ask.place(
        "Which chapter has the bit about baseball?",
        chapters.holding("baseball"),
    )
    ask.size("What is the total word count of Northanger Abbey?", novel.words)
    ask.size("How many words long is chapter 14?", chapters.words(14))
    ask.size(
        "We're recording the opening chapter as a sample. How many words will the narrator "
        "have to read?",
        chapters.words(1),
    )
    ask.size("line count for the whole novel pls", len(novel.lines))
    ask.chapters("How many chapters are there in Northanger Abbey?", len(chapters))
    ask.chapters("Which chapter contains the greatest number of words?", f"chapter {by_length[-1]}")
    ask.chapters("Which is the shortest chapter, measured in words?", shortest)
    ask.chapters("runner-up for longest chapter, wordcount wise?", f"chapter {by_length[-2]}")
    ask.chapters("Which chapter mentions Eleanor the most?", densest(chapters, "Eleanor"))
    ask.chapters(
        "I'm presenting on the villains. Which chapter uses the name Thorpe more than any other?",
        densest(chapters, "Thorpe"),
    )
    ask.chapters("In how many chapters does the name Henry appear?", naming("Henry"))
    ask.chapters(
        "From how many chapters is the name Isabella absent?", len(chapters) - naming("Isabella")
    )
    ask.chapters(
        "I'd like to assign only the short ones. How many chapters come in under 2,000 words?",
        agreed(*(sum(chapters.words(n)[reading] < 2000 for n in numbers) for reading in (0, 1))),
    )
    ask.chapters(
        "Which has more words, chapter 20 or chapter 22?",
        f"chapter {max((20, 22), key=lambda n: chapters[n].words)}",
    )
    ask.chapters(
        "Between chapters 21 and 30, which chapter is the shortest in words?",
        f"chapter {min(range(21, 31), key=lambda n: chapters[n].words)}",
    )
    ask.chapters("how many chaptres does Woodston come up in", naming("Woodston"))
    ask.frequency(
        "What is the most frequently used word in the novel, stop words included?",
        leader(novel.frequencies()),
    )
    ask.frequency(
        "Out of London, Oxford and Fullerton, which place gets named the most?",
        commonest(novel, "London", "Oxford", "Fullerton"),
    )
    ask.frequency(
        "For a vocabulary exercise: how many different words does chapter 6 use? Treat "
        "capitals and lower case as the same.",
        chapters.vocabulary(6),
    )
    ask.difference(
        "What is the difference between the number of mentions of Isabella and of Eleanor?",
        named(novel, "Isabella"),
        named(novel, "Eleanor"),
    )
    ask.total(
        "How many mentions do Woodston and Clifton have between them?",
        named(novel, "Woodston"),
        named(novel, "Clifton"),
    )
    ask.add(
        "arithmetic",
        "Chapter 10 felt endless next to chapter 4. How many more words does it have?",
        chapters[10].words - chapters[4].words,
        working=[*chapters.words(10), *chapters.words(4)],
    )
    ask.follow_up(
        ["How many times is Frederick named?", "How about Hughes?"], uses(novel, "Hughes")
    )
    ask.follow_up(
        ["What's the word count of chapter 25?", "and the chapter before it?"], chapters.words(24)
    )
    ask.follow_up(
        [
            "In which chapter does Udolpho first come up?",
            "And in which does it come up for the last time?",
        ],
        chapters.holding("Udolpho", -1),
    )
    ask.follow_up(
        ["How many times does the name Catherine occur?", "ok now only in chapter 21"],
        uses(chapters[21], "Catherine"),
    )
    ask.parts(
        "How many times do Oxford, Salisbury and Gloucestershire each appear?",
        {name: uses(novel, name) for name in ("Oxford", "Salisbury", "Gloucestershire")},
    )
    ask.parts(
        "Which chapter is the longest in words, and which is the shortest?",
        {"longest|most": f"chapter {by_length[-1]}", "shortest|fewest": shortest},
    )
    ask.parts(
        "Two things for my notes: how often Radcliffe is named, and the line where Blaize "
        "first shows up.",
        {"Radcliffe": uses(novel, "Radcliffe"), "Blaize": novel.line_of("Blaize")},
    )
    ask.unanswerable("How many words are in chapter 40?")
    ask.unanswerable("What rating does this edition have on Goodreads?")


def swann(draft: Draft) -> None:
    ask, novel = draft.text("swanns-way.txt")
    titles = ["Overture", "Combray", "Swann in Love", "Place-Names"]
    chapters = novel.chapters(r"(?:OVERTURE|COMBRAY|SWANN IN LOVE|PLACE-NAMES: THE NAME)$")

    def chapter(question: str, answer: str) -> None:
        """By its position or by its title: the headings have no numbers."""
        number = int(answer.split()[1])
        title = titles[number - 1]
        accepted = [answer, f"section {number}", title]
        ask.chapters(question, accepted, rivals=[t for t in titles if t != title])

    ask.count("How many times does the name Vinteuil appear?", uses(novel, "Vinteuil"))
    ask.count(
        "Everyone goes on about the madeleine. How many times is that actually in the book? "
        "Any case, plurals too.",
        novel.count("madeleine", any_case=True),
    )
    ask.count("How many lines mention Gilberte?", lines(novel, "Gilberte"))
    ask.count('"little phrase" - how many hits?', uses(novel, "little phrase"))
    ask.place("On what line is Forcheville first named?", novel.line_of("Forcheville"))
    ask.place(
        "Where is the fifth mention of Balbec? I need the line number.", novel.line_of("Balbec", 5)
    )
    ask.place("My proofreader flagged line 9021, can you read it back to me?", novel.line(9021))
    ask.place("final mention of Legrandin, which line", novel.line_of("Legrandin", -1))
    ask.size("How many words are in Swann's Way?", novel.words)
    ask.size("How many lines does the Proust file contain?", len(novel.lines))
    ask.size(
        "Our seminar is only reading the Overture. How long is it, in words?", chapters.words(1)
    )
    ask.chapters("How many titled chapters is this book divided into?", len(chapters))
    chapter(
        "Which of the titled chapters runs to the most words?", chapters.most(lambda c: c.words)
    )
    chapter("In which chapter is Gilberte named most often?", densest(chapters, "Gilberte"))
    chapter(
        "I want to reread the pages on Francoise. Which chapter has her name the most times?",
        densest(chapters, "Francoise"),
    )
    ask.chapters(
        "how many of the chapters mention Balbec at all",
        sum(bool(named(c, "Balbec")) for c in chapters.texts),
    )
    ask.frequency(
        "Who is mentioned most often: Cottard, Legrandin or Forcheville?",
        commonest(novel, "Cottard", "Legrandin", "Forcheville"),
    )
    ask.frequency(
        "What is the commonest word with nine or more letters?", leader(long_words(novel, 9))
    )
    ask.frequency(
        "florence vs venice vs balbec, which comes up most?",
        commonest(novel, "Florence", "Venice", "Balbec"),
    )
    ask.ratio(
        "What is the ratio of mentions of Odette to mentions of Gilberte, as a decimal?",
        named(novel, "Odette"),
        named(novel, "Gilberte"),
    )
    ask.total(
        "I'm indexing the two walks. What do the mentions of Meseglise and Guermantes add up to?",
        named(novel, "Meseglise"),
        named(novel, "Guermantes"),
    )
    ask.follow_up(
        ["How often is Bergotte mentioned?", "On which line does he first appear?"],
        novel.line_of("Bergotte"),
    )
    ask.follow_up(
        ["Count the mentions of Charlus.", "same thing for Eulalie"], uses(novel, "Eulalie")
    )
    ask.parts(
        "How many times is Tansonville named, and how many times Roussainville?",
        {name: uses(novel, name) for name in ("Tansonville", "Roussainville")},
    )
    ask.parts(
        "first and last line numbers for Saniette",
        {
            "first|earliest": novel.line_of("Saniette"),
            "last|final|latest": novel.line_of("Saniette", -1),
        },
    )
    ask.unanswerable("What is the ISBN of this translation?")
