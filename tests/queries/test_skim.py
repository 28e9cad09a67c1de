import pytest

from researcher.queries.reading import spread
from researcher.queries.skim import Skim


def book(*lengths):
    paragraph = "Mr. Hale walked to the mill and back. It rained on him all the way there. " * 6
    chapters = (
        f"Chapter {n}\n\n" + "".join(f"Day {day} began. {paragraph}\n\n" for day in range(length))
        for n, length in enumerate(lengths, 1)
    )
    return "".join(chapters)


@pytest.mark.parametrize("budget", [100, 1000, 2500, 24_000])
def test_whole_sentences_within_the_budget(saved, budget):
    text = book(40, 40, 40)
    rows = Skim(characters=budget).run(saved(text)).rows
    assert budget / 3 < sum(len(row["text"]) for row in rows) <= budget
    for row in rows:
        assert row["text"] in "\n".join(text.split("\n")[row["line"] - 1 : row["end"]])
        assert row["text"].startswith(("Chapter", "Day", "Mr.", "It"))
        assert row["text"].endswith(("began.", "back.", "there."))


def test_every_section_is_read_from_the_opening_on(saved):
    text = book(100, 1, 1, 20)
    finding = Skim(characters=2500).run(saved(text))
    sections = [row["section"] for row in finding.rows]
    assert list(dict.fromkeys(sections)) == [f"Chapter {n}" for n in (1, 2, 3, 4)]
    assert sections.count("Chapter 1") > sections.count("Chapter 2")
    assert "Day 0 began" in finding.rows[0]["text"]
    share = sum(len(row["text"]) for row in finding.rows) / len(text)
    assert finding.says.startswith(f"{len(sections)} passages from 4 of 4 sections: {share:.1%}")


def test_many_sections_are_read_at_even_steps(saved):
    rows = Skim(characters=2500).run(saved(book(*[2] * 100))).rows
    assert {(int(row["section"].split()[1]) - 1) // 25 for row in rows} == {0, 1, 2, 3}


def test_the_typical_passage_is_chosen(saved):
    typical = "The whale rammed the ship, and the crew threw a harpoon from the boat. " * 4
    others = ["Whales sing. ", "Ships creak. ", "Crews yawn. ", "Boats leak. "]
    first, *rest = (sentence * 20 for sentence in others)
    text = book(3) + "Chapter 2\n\n" + "\n\n".join([first, typical, *rest])
    assert Skim(characters=600).run(saved(text)).rows[-1]["text"] == typical.strip()


def test_a_short_text_or_section_is_read_whole(saved):
    finding = Skim(within="chapter 2").run(saved(book(90, 2, 90)))
    assert finding.says.startswith("All of the text")
    assert " ".join(row["text"] for row in finding.rows).count("mill") == 12
    assert Skim().run(saved("")).empty


def test_a_very_long_text_is_looked_into_all_along(saved, monkeypatch):
    monkeypatch.setattr(spread, "_READ", 100_000)
    lines = [f"2024-01-01 10:00:00 événement {n}" for n in range(20_000)]
    rows = Skim(characters=2500).run(saved("\n".join(lines))).rows
    assert {row["line"] // 5000 for row in rows} == {0, 1, 2, 3}
    assert all(row["text"].split("\n") == lines[row["line"] - 1 : row["end"]] for row in rows)


def test_several_sources_are_all_read(saved):
    sources = saved(book(50, 50), "a.txt") + saved("A short note on the mill.", "b.txt")
    assert {row["source"] for row in Skim(characters=2500).run(sources).rows} == {"a.txt", "b.txt"}


def test_gatsby_is_read_without_its_wrapper(corpus, store):
    finding = Skim(characters=2500).run(store.add(str(corpus / "gatsby-2021.txt")))
    assert "In my younger and more vulnerable years" in finding.rows[0]["text"]
    assert "from 9 of 9 sections" in finding.says
    assert not any("Gutenberg" in row["text"] for row in finding.rows)
