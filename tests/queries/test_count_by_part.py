from researcher.queries.count import Count
from researcher.queries.outline import Outline


def test_counts_by_part_and_chapters_within_one(saved):
    filler = "Some words of the story go on here.\n" * 30
    chapters = {"ONE": (1, 2), "TWO": (4, 0)}
    text = "".join(
        f"BOOK {book}\n\n"
        + "".join(
            f"CHAPTER {numeral}\n\n{'gull ' * gulls}\n{filler}\n"
            for numeral, gulls in zip(("I", "II"), counts, strict=True)
        )
        for book, counts in chapters.items()
    )
    rows = Count(pattern="gull", by="part").run(saved(text)).rows
    assert rows == [{"label": "Book One", "value": 3}, {"label": "Book Two", "value": 4}]
    assert Outline(within="book 2").run(saved(text)).value == 2
