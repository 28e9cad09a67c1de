"""Sections that a question names by title, or by their place beside another."""

import pytest

from researcher.agents.compact.question import Question
from tests.agents.test_compact_runs import BOOK, ask  # noqa: F401

MANUAL = """\
# Kiln guide

## Loading

Stack the shelves.

### Glazed ware

Leave room for the cones.

## Firing

Close the door.

## Cooling down

Wait a day.
"""


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("Title of the chapter following chapter 1?", "Chapter 2"),
        ("What is the next chapter after chapter 1?", "Chapter 2"),
        ("What follows chapter 2?", "Chapter 3"),
        ("Name the chapter preceding Salt and Ash.", "Chapter 1"),
        ("The chapter prior to chapter 3 is called what?", "Chapter 2"),
        ("The Ferry is followed by which chapter?", "Chapter 2"),
        ("After Salt and Ash, which chapter comes next?", "Chapter 3"),
        ("I just finished chapter 1. What's the next one called?", "Chapter 2"),
        ("What is the title of the third chapter from the end?", "Chapter 1"),
        ("which chapter is salt and ash", "Chapter 2"),
        ("how many words in the ferry chapter", "Chapter 1"),
        ("What line does Salt and Ash begin on?", "Chapter 2"),
        ("Which chapter is the one titled Home?", "Chapter 3"),
    ],
)
def test_in_a_book(saved, question, label):
    assert [scope.text for scope in Question(question, saved(BOOK)).scopes] == [label]


@pytest.mark.parametrize(
    ("question", "labels"),
    [
        ("What heading follows Firing?", ["Cooling down"]),
        ("Which section precedes the Firing section?", ["Loading"]),
        ("how many lines does the cooling down section have", ["Cooling down"]),
        ("Which word most often follows Firing?", []),
        ("In which section is firing first mentioned?", []),
    ],
)
def test_in_a_manual(saved, question, labels):
    scopes = Question(question, saved(MANUAL, "guide.md")).scopes
    assert [scope.text for scope in scopes] == labels


def test_a_section_that_only_leads_to_another_is_not_verified(ask):  # noqa: F811
    answer = ask("Which chapter does chapter 2 come after?", 'start("chapter 2")', "no rewording")
    assert "may only be next to the one that is meant" in answer.text


@pytest.mark.parametrize(("unit", "named"), [("chapter", True), ("line", False)])
def test_a_place_in_a_subsection_comes_with_its_chapter(ask, unit, named):  # noqa: F811
    question = f'In which {unit} is "cones" first used?'
    answer = ask(question, 'first("cones")', text=MANUAL, name="guide.md")
    assert (answer.status, "Loading" in answer.text) == ("verified", named)


def test_a_heading_needs_no_second_reading(ask):  # noqa: F811
    answer = ask("Which chapter number is Home?", [("start", -4), ('("Chapter 3")', 0)])
    assert (answer.status, answer.parts[0].value) == ("verified", "Chapter 3. Home")
