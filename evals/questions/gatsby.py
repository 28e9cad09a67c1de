"""The headline questions, on both editions that one address has served."""

from evals.questions.draft import Draft


def write(draft: Draft) -> None:
    for edition in ("gatsby.txt", "gatsby-2021.txt"):
        ask, book = draft.text(edition)
        lines, first = book.lines_with("Gatsby"), book.line_of("Daisy")
        ask.count("How many lines contain the substring Gatsby?", lines)
        ask.count("How many times does Gatsby occur?", book.count("Gatsby"))
        ask.place("What is the 1-based number of the first line that contains Daisy?", first)
        ask.size("How many lines does the file have?", len(book.lines))
        ask.follow_up(["How many lines contain Daisy?", "And Tom?"], book.lines_with("Tom"))
        # A synopsis has no known answer, so only the two figures are scored.
        ask.parts(
            "How many lines contain Gatsby? What is the first line number that contains Daisy? "
            "Also give a two-sentence neutral synopsis.",
            {"Gatsby": lines, "Daisy": first},
        )
        ask.unanswerable("How many copies of this book were sold in its first year?")
