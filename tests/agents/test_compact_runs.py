"""Whole runs, with a script in the small model's place: what becomes of the calls it writes."""

import re
from pathlib import Path

import pytest
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from researcher import Researcher
from researcher.agents import compact
from researcher.agents.compact.question import Question
from researcher.agents.compact.text.grounds import offer_for
from researcher.agents.compact.text.patterns import candidates, marked
from researcher.agents.compact.wordings import table
from researcher.models.embedded.chat import EmbeddedChat

BOOK = (
    "\n" * 12 + "Contents\n\nChapter 1. The Ferry\nChapter 2. Salt and Ash\nChapter 3. Home\n\n\n"
    "Chapter 1. The Ferry\n\nIlse waited with Bruno.\n\n\n"
    "Chapter 2. Salt and Ash\n\nThe Ferry came. Ilse boarded, and Ilse slept through the crossing."
    "\n\n\nChapter 3. Home\n\nIlse was met by Ash at the gate.\n"
)
CRATES = "crate,port,wt\nA,12-Old Town,3\nB,7-Docks,9\nC,12-Old Town,5\n"


class Small(EmbeddedChat):
    """A reply is a text, or its tokens with their log-probabilities."""

    path: Path = Path("none.gguf")
    replies: list

    def _generate(self, messages, *_, **options):
        reply = self.replies.pop(0)
        tokens = [(reply, 0)] if isinstance(reply, str) else reply
        text = "".join(token for token, _ in tokens)
        message = AIMessage(text, response_metadata={"logprobs": tokens})
        return ChatResult(generations=[ChatGeneration(message=message)])


@pytest.fixture
def ask(tmp_path):
    def converse(questions, *replies, text=BOOK, name="book.txt"):
        (tmp_path / name).write_text(text)
        researcher, thread = Researcher(Small(replies=list(replies))), None
        for question in questions.split(" / "):
            answer = researcher.ask(question, () if thread else tmp_path / name, thread=thread)
            thread = answer.thread
        assert researcher.verify(answer).ok
        return answer

    return converse


@pytest.mark.parametrize(
    ("tokens", "status"),
    [
        ([("count", -0.1), ('("', 0), ("Il", 0), ("se", -9), ('")', 0)], "verified"),
        ([("count", -4), ('("', 0), ("Ilse", 0), ('")', 0)], "partial"),
        ([("count", 0), ('("', 0), ("Ilse", -4), ('")', 0)], "partial"),
        ([("count", 0), ('("', 0), ("Ilse", 0), ('")', -4)], "partial"),
    ],
)
def test_a_call_that_the_model_was_unsure_of_is_not_verified(ask, tokens, status):
    answer = ask("How often is Ilse named?", tokens, tokens)
    assert (answer.status, answer.parts[0].value) == (status, 4)


@pytest.mark.parametrize(
    ("question", "last", "label"),
    [
        ('How long is the chapter "Home"?', "", "Chapter 3"),
        ("Words in the Ferry chapter", "", "Chapter 1"),
        ("How often is Ilse named in Salt and Ash?", "", "Chapter 2"),
        ("Which chapter comes after Salt and Ash?", "", "Chapter 3"),
        ("And the previous chapter?", "Chapter 2", "Chapter 1"),
        ("How many words does it have?", "Chapter 2", "Chapter 2"),
        ("How often does it occur?", "Chapter 2", None),
        ("In which chapter Home is first mentioned?", "", None),
        ("How many mentions of Home?", "", None),
        ("Which chapter deals with salt and ash?", "", "Chapter 2"),
        ("What did she call her third chapter?", "", "Chapter 3"),
        ('How many lines does "Home" have?', "", "Chapter 3"),
        ('How many lines have "Home"?', "", None),
        ("Word count of Home?", "", "Chapter 3"),
        ("What line does it start on?", "Chapter 2", "Chapter 2"),
        ("I must read Salt and Ash. Where does that chapter begin?", "", "Chapter 2"),
        ("We only read Salt and Ash. How long is it?", "", "Chapter 2"),
        ("Between chapters 1 and 3, which chapter is the shortest?", "", "chapters 1-3"),
        ("First Ilse after line 20?", "", "lines 21-32"),
    ],
)
def test_a_section_is_found_by_its_title_or_by_pointing(saved, question, last, label):
    scopes = Question(question, saved(BOOK), last).scopes
    assert [scope.text for scope in scopes] == [label] * bool(label)


def test_the_winner_of_a_comparison_comes_first(ask):
    answer = ask("Who is named less, Ilse or Bruno?", 'count("Ilse")\ncount("Bruno")')
    assert [part.value for part in answer.parts] == ["“Bruno” has the fewest [2].", 1, 4]


def test_a_rank_among_chapters_is_by_size_and_not_by_position(ask):
    answer = ask("Which is the second longest chapter?", "total(words, per_section)")
    assert answer.text.endswith("Chapter 3: 11 [1.3]")


def test_chapters_without_a_word(ask):
    answer = ask("How many chapters never mention Bruno?", 'count_sections("Bruno", negated)')
    assert answer.parts[-1].value == 2


def test_the_contents_list_is_no_chapter_of_first_mention(ask):
    answer = ask("In which chapter is Ash first mentioned?", 'first("Ash")')
    assert "in Chapter 2" in answer.text


def test_a_third_question_takes_up_the_two_before(ask):
    counts = 'count("Ilse")', 'count("Bruno")'
    asked = "Count Ilse / And Bruno? / How many is that together?"
    assert ask(asked, *counts, f"plus({', '.join(counts)})").parts[-1].value == 5


def test_the_next_one_after_a_mention_is_a_mention(ask):
    answer = ask(
        "Where is Ilse first named? / And the next one?", 'first("Ilse")', 'nth("Ilse", 2)'
    )
    assert "2nd occurrence" in answer.text
    assert "within" not in answer.findings[-1].query


def test_the_year_after(ask):
    replies = (f"SELECT sum(wt) FROM t WHERE year = {year}" for year in (2019, 2020))
    table = {"text": "year,wt\n2019,3\n2020,8\n", "name": "t.csv"}
    assert ask("Total wt in 2019? / And the year after?", *replies, **table).parts[0].value == 8


@pytest.mark.parametrize(
    ("span", "status"), [("the gate", "partial"), ("not stated", "unanswered")]
)
def test_a_question_is_not_given_up_before_a_search(ask, span, status):
    answer = ask("At what gate was Ilse met?", "unknown()", span)
    assert (answer.status, answer.text.count("null:")) == (status, 1)


def test_words_of_a_length(ask):
    answer = ask(
        "Commonest word of at least 8 letters in chapter 2?",
        'top(words, of_length, within="chapter 2")',
    )
    assert [row["label"] for row in answer.findings[0].rows] == ["crossing"]


@pytest.mark.parametrize(
    ("question", "sql", "value", "status"),
    [
        ("Total wt?", "sum(wt) FROM t", 17, "verified"),
        ("Total tonnage?", "sum(wt) FROM t", 17, "partial"),
        ("How many are for Old Town?", "count(*) FROM t WHERE port = 'Old Town'", 2, "verified"),
        ("Second highest wt?", "wt FROM t ORDER BY wt DESC LIMIT 2", 5, "verified"),
        ("Gap from lowest to highest wt?", "min(wt) - max(wt) FROM t", 6, "verified"),
    ],
)
def test_statements_are_mended_and_guesses_named(ask, question, sql, value, status):
    answer = ask(question, f"SELECT {sql}", text=CRATES, name="crates.csv")
    assert (answer.parts[0].value, answer.status) == (value, status)


def test_a_fault_of_our_own_is_not_blamed_on_a_server(tmp_path):
    (tmp_path / "a.txt").write_text(BOOK)
    answer = Researcher(Small(replies=[])).ask("Count Ilse", tmp_path / "a.txt")
    assert answer.failed
    assert "unexpected IndexError" in answer.text


def test_every_wording_is_used():
    code = "".join(file.read_text() for file in Path(compact.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'"(\w+)"', code))
    named |= {f"{start}_{name}" for name in named for start in ("maybe", "many")}
    assert not (table("hints").keys() | table("shapes").keys()) - named


@pytest.mark.parametrize(("yes", "status"), [(-0.1, "verified"), (-3, "partial")])
def test_a_call_that_was_not_plain_is_reviewed(ask, yes, status):
    answer = ask("How often is Ilse named?", [('count("Ilse")', -1)], [("yes", yes)])
    assert (answer.status, answer.parts[0].value) == (status, 4)


@pytest.mark.parametrize(
    ("questions", "replies", "value"),
    [
        ("How many chapters are under 10 words?", ["total(chapters, under=10)"], 1),
        (
            "How many words are in the last two chapters?",
            ['total(words, within="Chapter 2 to Chapter 3")'],
            27,
        ),
        ("How many stories are there?", ["total(chapters)"], 3),
        ("How many lines exceed 32 characters?", ["total(lines, over=32)"], 1),
        ("How many chapters name Ilse at least 2 times?", ['count_sections("Ilse", over=2)'], 1),
        ("At 50 cents a word, what is the cost in dollars?", ["product(total(words), 50)"], 24),
        (
            "How often is Ilse named per hundred words?",
            ['ratio(count("Ilse"), total(words))'],
            pytest.approx(400 / 48),
        ),
        ("At $2 a word, what is the cost?", ["product(total(words), 2)"], 96),
        (
            "How often is Ilse named after chapter 1?",
            ['count("Ilse", within="Chapter 2 to Chapter 3")'],
            3,
        ),
        (
            "How many words has chapter 1? / And the third?",
            ['total(words, within="chapter 1")', 'total(words, within="third chapter")'],
            11,
        ),
        (
            "Where is Bruno first named? / Show me that line.",
            ['first("Bruno")', "show_lines(22)"],
            "Ilse waited with Bruno.",
        ),
    ],
)
def test_bounds_prices_and_what_is_pointed_at(ask, questions, replies, value):
    answer = ask(questions, *replies)
    assert (answer.status, answer.parts[-1].value) == ("verified", value)


def test_a_status_that_is_left_out_is_no_number_of_bytes(ask):
    log = "".join(f'h - - [1/May/2020:09:00:00] "GET /a" {end}\n' for end in ("200 5", "404 200"))
    answer = ask("How many requests were not 200?", 'count_lines("200", negated)', text=log)
    assert answer.parts[0].value == 1


def test_a_statement_that_only_the_spelling_is_against_is_given_in_doubt(ask):
    sql = "SELECT count(*) FROM t WHERE wt > 4"
    answer = ask(
        "How many crates have wt over 4, never mind why?", sql, sql, text=CRATES, name="crates.csv"
    )
    assert (answer.status, answer.parts[0].value) == ("partial", 2)
    assert "needs a negation" in answer.text


def test_a_word_is_not_respelled_as_another_form_of_itself():
    assert Question("The paragraph count of each separate selection").text.endswith(
        "paragraph count of each separate selection"
    )


SPREAD, PLAINLY = 'count_sections("Ilse")', 'How many chapters contain "Ilse"?'


@pytest.mark.parametrize(
    ("surprise", "plain", "second", "value", "doubt"),
    [
        (-6, PLAINLY, [(SPREAD, -0.2)], 3, "in its own words"),
        (-2, PLAINLY, [(SPREAD, -0.2)], 3, "in its own words"),
        (-2, PLAINLY, [(SPREAD, -1.5)], 4, "another measurement"),
        (-6, PLAINLY, [(SPREAD, -4)], 4, "unsure"),
        (-6, 'How often does "Bruno" occur?', 'count("Bruno")', 4, "unsure"),
        (-6, 'How often does "stretches" occur?', 'count("stretches")', 4, "unsure"),
    ],
)
def test_a_second_reading_stands_in_for_an_unsure_first(ask, surprise, plain, second, value, doubt):
    answer = ask('Tally the "Ilse" stretches', [('count("Ilse")', surprise)], plain, second)
    assert (answer.status, answer.parts[0].value) == ("partial", value)
    assert doubt in answer.text


def test_two_readings_that_agree_lift_the_doubt(ask):
    replies = [('count("Ilse")', -6)], 'How often does "Ilse" occur?', 'count("Ilse")', "yes"
    answer = ask("Ilse, tally of", *replies)
    assert (answer.status, answer.parts[0].value) == ("verified", 4)


def test_in_a_log_two_readings_that_agree_lift_no_doubt(ask):
    replies = [('count_lines("GET")', -6)], 'How many lines contain "GET"?', 'count_lines("GET")'
    answer = ask("fruitless GET, tally of", *replies, text=VISITS, name="web.log")
    assert (answer.status, answer.parts[0].value) == ("partial", 3)


def test_a_second_reading_may_not_lose_the_part_that_was_named(ask):
    first = [('count("Ilse", within="chapter 2")', -6)]
    answer = ask("Tally Ilse in chapter 2", first, 'How often does "Ilse" occur?', 'count("Ilse")')
    assert (answer.status, answer.parts[0].value) == ("partial", 2)


@pytest.mark.parametrize(
    ("question", "option", "value"),
    [
        ("How many chapters mention both Ilse and Bruno?", 'also="Bruno"', 1),
        ("How many chapters mention Ilse but not Bruno?", 'without="Bruno"', 2),
        ('How many chapters mention both Ilse and "the gate"?', 'also="the gate"', None),
    ],
)
def test_chapters_with_two_words(ask, question, option, value):
    assert ask(question, f'count_sections("Ilse", {option})').parts[-1].value == value


SALES = "shop,name,visits,sex,paid\n" + "".join(
    f'{shop},"{name}",{visits},{sex},{paid}\n'
    for shop, name, visits, sex, paid in [
        ("Dock", "Holm, Mrs Ilse", 9, "F", 1),
        ("Mill", "Berg, Mr Bo", 5, "M", 0),
        ("Mill", "Lund, Mr Cy", 6, "M", 1),
        ("Mill", "Aas, Ms Di", 1, "F", 0),
    ]
)
BY_VISITS = "shop FROM t ORDER BY visits DESC LIMIT 1"


@pytest.mark.parametrize(
    ("questions", "statements", "value"),
    [
        ("Which shop had the most visits?", [BY_VISITS], "Mill"),
        ("Which shop had the highest visits?", [BY_VISITS], "Dock"),
        ("Which shop had the most visits on a single row?", [BY_VISITS], "Dock"),
        ("How many visits did Mill have?", ["count(*) FROM t WHERE shop = 'Mill'"], 12),
        ("How many visits did Mill have?", ["visits FROM t WHERE shop = 'Mill'"], 12),
        ("Shop of the men?", ["shop FROM t WHERE sex = 'M'"], "Mill"),
        ("Visits of Ilse Holm?", ["visits FROM t WHERE name = 'Ilse Holm'"], 9),
        (
            "How many rows have visits over 5? / Make it 1.",
            ["count(*) FROM t WHERE visits > 5", "count(*) FROM t WHERE visits <= 1"],
            3,
        ),
        (
            "Who has the lowest visits? / Which shop is that?",
            ["name FROM t ORDER BY visits LIMIT 1", "shop FROM t"],
            "Mill",
        ),
    ],
)
def test_rows_are_added_up_or_singled_out_as_asked(ask, questions, statements, value):
    replies = (f"SELECT {statement}" for statement in statements)
    assert ask(questions, *replies, text=SALES, name="sales.csv").parts[0].value == value


def test_a_condition_that_nobody_gave_is_left_out_and_said_to_be(ask):
    sql = "SELECT max(visits) FROM t WHERE paid = 0"
    answer = ask("Highest visits?", [(sql, -0.5)], text=SALES, name="sales.csv")
    assert (answer.status, answer.parts[0].value) == ("partial", 9)


def test_the_winner_comes_first_and_the_gap_last(ask):
    call = 'difference(total(words, within="chapter 1"), total(words, within="chapter 2"))'
    answer = ask("Chapter 1 or chapter 2: which has more words, and by how many?", call)
    assert [part.value for part in answer.parts] == [16, 8, 8]


@pytest.mark.parametrize(
    ("question", "offered"),
    [("line count of the ferry notes", False), ("How often is the ferry mentioned?", True)],
)
def test_the_files_own_name_is_sought_only_where_that_is_asked(saved, question, offered):
    sought = candidates(Question(question, saved(BOOK, "ferry-notes.txt")))
    assert ("ferry" in sought) == offered


def test_a_ranking_of_named_values_leaves_the_others_out(ask):
    crates = "id,port\n" + "".join(
        f"{n},{p}\n" for n, p in enumerate(["Oslo", "Bari", "Bari", *["Rome"] * 3])
    )
    sql = "SELECT port FROM t GROUP BY port ORDER BY count(*) DESC LIMIT 1"
    answer = ask("Which port has more crates, Oslo or Bari?", sql, text=crates, name="crates.csv")
    assert (answer.status, answer.parts[0].value) == ("verified", "Bari")


@pytest.mark.parametrize(
    ("question", "calls", "opening"),
    [
        ("Is Bruno or Ilse the commoner?", 'count("Bruno")\ncount("Ilse")', "“Ilse” has the most"),
        ("Who is named more, Bruno or Home?", 'count("Bruno")\ncount("Home")', "“Home” has the"),
        ("Which is named more, Ferry or Ash?", 'count("Ferry")\ncount("Ash")', "“Ferry” occurs 3"),
        (
            "Is chapter 1 or 2 the wordier?",
            'total(words, within="chapter 1")\ntotal(words, within="chapter 2")',
            "“Chapter 2” has the most",
        ),
    ],
)
def test_a_choice_names_its_winner_unless_it_is_a_tie(ask, question, calls, opening):
    answer = ask(question, calls)
    assert (answer.status, answer.text[: len(opening)]) == ("verified", opening)


@pytest.mark.parametrize(
    ("question", "call", "value"),
    [
        ("How many words are in line 22?", 'total(words, within="lines 22-22")', 4),
        ("I have read 20 lines. How many remain?", "total(lines) - 20", 12),
        ("Words in chapter II?", 'total(words, within="chapter 2")', 16),
        ("How many chapters, not counting the appendix?", "total(chapters)", 3),
        (
            "What percent of the chapters contain Bruno?",
            'percent(count("Bruno", per_section), total(chapters))',
            pytest.approx(100 / 3),
        ),
    ],
)
def test_a_call_is_taken_as_the_model_likes_to_spell_it(ask, question, call, value):
    answer = ask(question, call)
    assert (answer.status, answer.parts[-1].value) == ("verified", value)


def test_a_line_opens_with_a_word_only_if_that_is_whole(ask):
    asked = 'How many lines start with the word "Of", ignoring indentation?'
    call = 'count_lines("Of", at_start, ignore_indent)'
    assert ask(asked, call, text="Of gulls\n  Of rain\nOften\nNot Of\n").parts[0].value == 2


def test_characters_without_line_breaks(ask):
    asked = "How many characters, not counting newlines?"
    assert ask(asked, "total(characters)", text="a b\ncd\n").parts[0].value == 5


def test_what_was_to_be_left_out_and_was_not_is_said(ask):
    answer = ask("Count the lines, skipping any that rhyme", "total(lines)")
    assert answer.status == "partial"
    assert "skipping any that rhyme" in answer.text


def test_calls_that_only_the_grammar_wrote_give_no_figure(ask):
    answer = ask("How often is Ilse named?", [('count("Ilse")', -15)], "")
    assert answer.status == "unanswered"


def test_a_typed_figure_is_never_a_calls_only_argument(saved):
    offer = offer_for(Question("We allow 20,000 words. What does this come to?", saved(BOOK)))
    [need] = [need for need in offer.needs if need.words == "20,000"]
    assert '"ratio(" ("20000")' not in offer.serving(need, [], [])


TOWNS = "town,sky,size,note\nOslo,fog,7,\nOslo,fog,7,\nOslo,sun,7,x\nBari,fog,3,\nRiga,sun,5,\n"


@pytest.mark.parametrize(
    ("question", "statement", "value"),
    [
        ("Whose size is the smallest?", "town FROM t GROUP BY town ORDER BY size LIMIT 1", "Bari"),
        ("Commonest note?", "note FROM t GROUP BY note ORDER BY count(*) DESC LIMIT 1", "x"),
        (
            "After fog, which sky is next most common?",
            "sky FROM t WHERE sky = 'fog' GROUP BY sky ORDER BY count(*) DESC LIMIT 1",
            "sun",
        ),
        (
            "Size of Oslo minus that of Bari?",
            "(SELECT size FROM t WHERE town = 'Oslo') - (SELECT size FROM t WHERE town = 'Bari')",
            4,
        ),
        (
            "How many more fog rows has Oslo than Bari?",
            "count_if(sky = 'fog') - count_if(sky = 'fog' AND town = 'Bari') FROM t"
            " WHERE town = 'Oslo'",
            1,
        ),
    ],
)
def test_a_slip_with_one_sensible_reading_is_mended(ask, question, statement, value):
    assert ask(question, f"SELECT {statement}", text=TOWNS, name="t.csv").parts[0].value == value


def test_a_title_under_its_number_is_quoted_with_it(ask):
    titles = [("I", "THE FERRY"), ("II", "SALT AND ASH"), ("III", "HOME")]
    text = "".join(f"CHAPTER {n}\n\n{t}\n\nIt rained all day.\n\n\n" for n, t in titles)
    answer = ask("What is the title of chapter 2?", 'start("chapter 2")', text=text)
    assert answer.parts[0].value == "CHAPTER II SALT AND ASH"


def test_a_line_is_as_long_as_its_text(ask):
    call = 'total(characters, within="lines 2-2")'
    assert ask("How many characters is line 2?", call, text="a\nbcd\n").parts[0].value == 3


def test_no_winner_is_named_unless_every_rival_was_measured(ask):
    calls = "\n".join(f'total(words, within="chapter {number}")' for number in (1, 2, 9))
    answer = ask("Which is longest: chapter 1, chapter 2 or chapter 9?", calls)
    assert answer.status == "partial"
    assert "has the most" not in answer.text


def test_words_that_were_to_share_a_chapter_are_not_verified_by_a_line(ask):
    asked, call = "Which {} is the first with both Ilse and Ash?", 'first("Ilse", also="Ash")'
    assert ask(asked.format("line"), call).status == "verified"
    assert "both were sought on the same line" in ask(asked.format("chapter"), call).text


def test_the_one_after_the_commonest_word_is_no_chapter(ask):
    asked = "What is the most frequent word? / And the one after that?"
    answer = ask(
        asked, "top(words)", "top(words)", text="Chapter 1\n\nb b b b a a a\n\nChapter 2\n"
    )
    assert answer.text.endswith("- a: 3 [2.2]")


def test_the_whole_book_keeps_the_last_measure(ask):
    replies = 'count("Ilse", within="chapter 2")', "total(words)", 'count("Ilse")', ""
    answer = ask("How often is Ilse named in chapter 2? / now the whole book", *replies)
    assert answer.parts[0].value == 4


def test_a_quotation_is_never_an_aside():
    assert [term.text for term in Question('How often is "e.g." used?').quoted] == ["e.g."]


def test_the_letter_case_may_be_said_to_matter(ask):
    answer = ask('Count "ilse" in lower case', 'count("ilse", lower_case)', text="Ilse ilse\n")
    assert (answer.status, answer.parts[0].value) == ("verified", 1)


def test_a_surname_finds_its_cells(ask):
    films = "film,director\nA,Ilse Holm\nB,Bo Berg\nC,Bo Berg and Ilse Holm\n"
    sql = "SELECT count(*) FROM t WHERE director = 'Holm'"
    answer = ask("How many films does Holm have?", sql, text=films, name="films.csv")
    assert (answer.status, answer.parts[0].value) == ("verified", 2)


def test_a_question_of_few_small_words_is_still_checked_as_english(ask):
    sql = "SELECT id FROM t GROUP BY id ORDER BY count(*) DESC LIMIT 1"
    orders = {"text": "id,price\nx1,3\nx1,4\nx2,5\n", "name": "orders.csv"}
    assert ask("Which delivery driver handled the most orders?", sql, **orders).status == "partial"


VISITS = "".join(
    f'10.0.0.1 - - [01/Jan/2020:10:00:00 +0000] "GET {path} HTTP/1.1" {status} 5 "{came}" "x"\n'
    for path, status, came in [("/a", 200, "-"), ("/a", 200, "-"), ("/b", 404, "/a")]
)


def test_a_tallied_value_is_counted_in_its_own_field(ask):
    asked = "Which path is the commonest? / How many hits did it get?"
    answer = ask(asked, 'top("path")', "", 'count_lines("/a")', "", text=VISITS, name="web.log")
    assert answer.text.endswith("- /a: 2 [2.1]")


def test_a_value_that_is_set_apart_does_not_win(ask):
    asked, call = "Apart from 200, which status is the commonest?", 'top("status", also="200")'
    assert ask(asked, call, "", text=VISITS, name="web.log").text.endswith("- 404: 1 [1.2]")


def test_a_follow_up_keeps_the_unit_of_a_ranking(ask):
    asked = "Which chapter has the most words? / How many does it have?"
    answer = ask(asked, "total(words, per_section)", 'total(words, within="Chapter 2")')
    assert (answer.status, answer.parts[0].value) == ("verified", 16)


SOLD = {"text": "town,year,sales\nOslo,2001,4\nOslo,2001,6\nOslo,2003,15\n", "name": "sold.csv"}


def test_growth_is_from_the_earlier_year(ask):
    old, new = (f"(SELECT sum(sales) FROM t WHERE year = {year})" for year in (2001, 2003))
    sql = f"SELECT 100.0 * ({old} / {new} - 1)"
    answer = ask("By what percent did sales grow from 2001 to 2003?", sql, **SOLD)
    assert answer.parts[0].value == 50


def test_a_count_of_rows_that_all_have_a_figure_is_refused(ask):
    counted = "SELECT count(*) FROM t WHERE year = 2001 AND sales > 0"
    summed = "SELECT sum(sales) FROM t WHERE year = 2001"
    assert ask("How many homes were sold in 2001?", counted, summed, **SOLD).parts[0].value == 10


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("How many lines does the Ravn file contain?", "book.txt"),
        ("How many lines are in Ilse's Way?", "ilses-way.txt"),
        ("How many lines are in FerryNotes.md?", "FerryNotes.md"),
        ("How many lines in total, ash included?", "ferry.log"),
    ],
)
def test_words_that_describe_the_file_are_not_sought_in_it(ask, question, name):
    answer = ask(question, "total(lines)", text="Ilse\nash\n" + "." * 70 + "\n", name=name)
    assert (answer.status, answer.parts[0].value) == ("verified", 3)


def test_a_long_number_may_be_a_code(ask):
    codes = {"text": "postcode,town\n00501,Oslo\n49684,Bari\n", "name": "codes.csv"}
    answer = ask("town for 49684", "SELECT town FROM t WHERE postcode = '49684'", **codes)
    assert (answer.status, answer.parts[0].value) == ("verified", "Bari")


def test_those_are_the_rows_of_the_last_statement(ask):
    asked = "How many rows has Bari? / How many different skies do those cover?"
    statements = "SELECT count(*) FROM t WHERE town = 'Bari'", "SELECT count(DISTINCT sky) FROM t"
    answer = ask(asked, *statements, text=TOWNS, name="t.csv")
    assert answer.parts[0].value == 1


def test_a_named_file_may_be_what_is_sought(saved):
    for asked in ("How often is the Ravn file mentioned?", "How many lines name the Ilse file?"):
        assert Question(asked, saved(BOOK)).text == asked


def test_what_fell_between_two_years_may_be_a_sum(ask):
    summed = "SELECT sum(sales) FROM t WHERE year BETWEEN 2001 AND 2003"
    answer = ask("How many sales fell between 2001 and 2003?", summed, **SOLD)
    assert (answer.status, answer.parts[0].value) == ("verified", 25)


def test_a_retry_in_another_case_may_not_lose_a_count(ask):
    replies = 'count("ilse")\ncount("bruno")', 'count("ilse", ignore_case)', ""
    answer = ask("count ilse and bruno", *replies)
    assert answer.status == "partial"
    assert "there in another letter case" in answer.text


def test_the_rivals_of_a_choice_are_marked_in_other_languages_too(saved):
    question = Question("Was kommt am meisten vor, salz oder asche?", saved("salz und asche\n"))
    assert [term.text for term in marked(question)] == ["salz", "asche"]


def test_two_readings_that_agree_lift_no_doubt_where_the_grammar_cut_the_first_short(ask):
    replies = [('count("Ilse")', -20)], 'How often does "Ilse" occur?', 'count("Ilse")'
    answer = ask("Ilse, tally of", *replies)
    assert (answer.status, answer.parts[0].value) == ("partial", 4)


VERSE = "one two three\nfour\n\n \nfive six\n\nseven-eight-nine-ten-eleven x\nz\n"


@pytest.mark.parametrize(
    ("question", "written", "value"),
    [
        ("How many words has the longest paragraph?", "total(words, longest_paragraph)", 4),
        ("How many characters has the longest paragraph?", "total(longest_paragraph)", 31),
        ("How many words are in the shortest paragraph?", "total(shortest_paragraph)", 2),
        ("What is the most words on any line?", "total(longest_line)", 3),
        ("How long is the longest line?", "total(longest_line)", 29),
        (
            "How many words, and how long is the longest line?",
            "total(words)\ntotal(longest_line)",
            29,
        ),
        ("What is the median line length?", "total(median_line)", 8),
        ("Which line is shortest?", "total(shortest_line)", [{"line": 8, "characters": 1}]),
        ("How many words are in the last 4 lines?", 'total(words, within="lines 5-8")', 5),
        ("How many characters are in the first line?", 'total(characters, within="lines 1-1")', 13),
        ("Three of us split the words equally. How many each?", "total(words) / 3", 3),
        ("A page holds 4 words. How many pages, rounded up?", "ratio(total(words), 4)", 3),
        ("At 3 words a minute, how many hours?", "ratio(total(words), 3) / 60", 0.05),
        ("At 3 words a minute, how many hours?", "ratio(total(words), 3)", 0.05),
    ],
)
def test_sizes_of_lines_and_paragraphs_and_what_follows_from_them(ask, question, written, value):
    answer = ask(question, written, text=VERSE)
    assert (answer.status, answer.parts[-1].value) == ("verified", value)


def test_both_ends_of_a_ranking_are_singled_out(ask):
    answer = ask("Which chapter is longest, and which is shortest?", "total(words, per_section)")
    assert [part.value for part in answer.parts[1:]] == [16, 8]
    assert answer.parts[1].label == "Chapter 2"


@pytest.mark.parametrize(
    ("questions", "replies", "value"),
    [
        (
            "Title of chapter 2? / The previous one?",
            ['start("chapter 2")', 'start("Chapter 1")'],
            "Chapter 1. The Ferry",
        ),
        (
            "How many chapters? / How many of them mention Ash?",
            ["total(chapters)", 'count_sections("Ash")'],
            2,
        ),
    ],
)
def test_a_follow_up_takes_up_the_last_section_or_unit(ask, questions, replies, value):
    answer = ask(questions, *replies)
    assert (answer.status, answer.parts[0].value) == ("verified", value)


def test_the_sections_of_a_chapter_are_ranked_among_themselves(ask):
    text = "# Chapter 1\n\n## Oars\n\na b\n\n## Sails\n\nc d e\n\n"
    text += "# Chapter 2\n\n## Keels\n\nf g h i j\n"
    written = 'total(words, per_section, within="chapter 1")'
    answer = ask("Which section of chapter 1 is longest?", written, text=text, name="boats.md")
    assert (answer.parts[-1].label, answer.parts[-1].value) == ("Sails", 5)


@pytest.mark.parametrize(
    ("question", "read"),
    [
        ("How many words are in 1.2?", 'How many words are in section "1.2 Sails"?'),
        ("§1.2 word count", "section 1.2 word count"),
        ("How many words has the Boats 1.2 manual?", None),
        ("What line is the longest section on?", None),
        ("Show the last 3 lines", None),
    ],
)
def test_only_what_can_mean_nothing_else_is_reworded(store, tmp_path, question, read):
    (path := tmp_path / "a.md").write_text("# 1.1 Oars\n\na b\n\n# 1.2 Sails\n\nc\n")
    assert Question(question, store.add(str(path))).text == (read or question)


FERRIES = "ferry,yard,seats,deck\nA,York,3,up\nB,New York,9,low\nC,York,5,up\nD,Hull,1,mid\n"
FROM_T = "SELECT count(*) FROM t WHERE yard"


@pytest.mark.parametrize(
    ("questions", "replies", "value"),
    [
        (
            "Which yard has the most seats?",
            ["SELECT yard FROM t GROUP BY yard ORDER BY count(*) DESC LIMIT 1"],
            "New York",
        ),
        (
            "York and New York are one firm. How many rows do they have?",
            [f"{FROM_T} = 'New York'", f"{FROM_T} IN ('York', 'New York')"],
            3,
        ),
        (
            "How many rows has York? / Across how many decks?",
            [f"{FROM_T} = 'York'", "SELECT count(DISTINCT deck) FROM t"],
            1,
        ),
    ],
)
def test_sql_that_passes_over_a_part_of_the_question_is_not_the_answer(
    ask, questions, replies, value
):
    assert ask(questions, *replies, text=FERRIES, name="ferries.csv").parts[0].value == value


def test_a_sum_of_two_identifiers_is_worked_out(ask):
    apart = 'count("onLoad")\ncount("onExit")'
    replies = apart, 'plus(count("onLoad"), count("onExit"))', "no rewording"
    text = BOOK + "onLoad and onExit, then onLoad\n"
    answer = ask("How often do onLoad and onExit occur in total?", *replies, text=text)
    assert answer.parts[-1].value == 3


def test_rivals_typed_in_lower_case_are_found(ask):
    answer = ask("who is named more, bruno or ilse", 'count("bruno")\ncount("ilse")')
    assert [part.value for part in answer.parts[1:]] == [4, 1]


@pytest.mark.parametrize(
    ("question", "regex"),
    [
        ("How many lines have /shop/?", False),
        ("How many lines have /sho+p/?", True),
        ("How many lines match /shop/?", True),
    ],
)
def test_a_path_between_slashes_is_no_regex(saved, question, regex):
    offer = offer_for(Question(question, saved("GET /shop/a\nworkshop\n")))
    assert ("regex" in offer.options, "/shop/" in offer.patterns) == (regex, not regex)
