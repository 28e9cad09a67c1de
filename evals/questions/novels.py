"""The novels that the report and indirect suites share, each opened and divided once."""

from evals.questions.draft import Asker, Draft
from evals.questions.oracle import Chapters, Text

Novel = tuple[Asker, Text, Chapters]


def frankenstein(draft: Draft) -> Novel:
    ask, book = draft.text("frankenstein.txt")
    return ask, book, book.chapters(r"Chapter \d+$", after=112)


def war_and_peace(draft: Draft) -> Novel:
    """Divided into books, each of which numbers its chapters anew."""
    ask, book = draft.text("war-and-peace.txt")
    return ask, book, book.chapters(r"BOOK [A-Z]+:|\w+ EPILOGUE", after=835, name="book")


def tolstoy_chapters(book: Text) -> Chapters:
    return book.chapters(r"CHAPTER [IVXL]+$")


def alice(draft: Draft) -> Novel:
    ask, book = draft.text("alice.txt")
    return ask, book, book.chapters(r"CHAPTER [IVX]+\.")


def journey_to_the_west(draft: Draft) -> Novel:
    ask, book = draft.text("xiyouji-chinese.txt")
    return ask, book, book.chapters(r" ?第[一二三四五六七八九十○]+回\s")
