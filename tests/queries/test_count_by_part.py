import pytest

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


@pytest.mark.parametrize(
    ("within", "rows"),
    [
        (None, {"Oars": 3, "Sails": 0, "Keels": 1, "outside the subsections": 1}),
        ("Gear", {"Oars": 3, "Sails": 0, "outside the subsections": 1}),
        ("Oars", {"Blades": 2, "outside the subsections": 1}),
    ],
)
def test_subsections_lie_one_level_inside(store, tmp_path, within, rows):
    (path := tmp_path / "boats.md").write_text(
        "# Gear\n\ngull\n\n## Oars\n\ngull\n\n### Blades\n\ngull gull\n\n## Sails\n\n"
        "# Hull\n\n## Keels\n\ngull\n"
    )
    found = Count(pattern="gull", by="subsection", within=within).run(store.add(str(path)))
    assert {row["label"]: row["value"] for row in found.rows} == rows
