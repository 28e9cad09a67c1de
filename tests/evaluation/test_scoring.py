import pytest

from researcher.answers.answer import Part
from researcher.evaluation.scoring import score
from researcher.evaluation.suite import Question
from researcher.queries.finding import Finding


def question(text, known, **more):
    return Question(question=text, answer=known, **more)


LINES = question("How many lines contain Gatsby?", "258")
SIZE = question("word count?", "48226")
WITHIN = question("In chapter 7, how many lines contain Daisy?", "61")
FILTER = question("How many wines have a quality of 7 or more?", "217")
SMALL = question("How many chapters are there?", "9")
ZERO = question("How many times does Hemingway come up?", "0")
MEAN = question("average alcohol?", "10.422983")
EITHER = question("How many times does the name Tom appear?", ["191", "192"])
LINE = question("On which line does Daisy first appear?", "line 181")
PAGE = question("On which page does velocity first appear?", "page 23")
CHAPTER = question("Which chapter mentions Daisy the most?", "chapter 7")
SHORTEST = question("Which chapter is the shortest?", "chapter 1")
WORD = question("What's the most common word?", "the", rivals=["and", "a", "i"])
FIELD = question("Which component logs the most?", "NETWORK", rivals=["ACCESS", "CONTROL"])
MINUTE = question("Busiest minute?", "17:10", rivals=["17:07"])
QUOTE = question("What does line 39 say?", "In my younger and more vulnerable years")
DISTINCT = question("How many distinct words are there?", "5900")
GAP = question("How many more times does Gatsby appear than Daisy?", "78", working=[264, 186])
RATIO = question("Ratio of Elizabeth to Jane?", "2.152542", working=[635, 295, 1])
BOTH = question(
    "How many lines contain Gatsby? Which line first has Daisy? Add a two-sentence synopsis.",
    {"Gatsby": "258", "Daisy": "line 181"},
)
NAMES = question("Counts for Lydia and Kitty?", {"Lydia": "170", "Kitty": "71"})
SIZES = question("How many pages, and how often is Scrum named?", {"page": "41", "Scrum": "4"})
HALF = question("Lydia's count, and her shoe size?", {"count|times": "170", "shoe": None})
FOLLOW = question("And Tom?", "190", earlier=["How many lines contain Daisy?"])
MEANING = question("Which status code means too large?", "413", kind="meaning")
NONE = question("How many times does Daisy appear in chapter 12?", None)
OUTSIDE = question("Who was on call?", None)

RIGHT = [
    (LINES, "258"),
    (LINES, "258 lines contain “Gatsby” (case-sensitive, whole file) [1]."),
    (LINES, "There are **258** lines."),
    (LINES, "Two hundred and fifty-eight lines do."),
    (LINES, "Of the 6,407 lines in 64317-0.txt, 258 contain it."),
    (LINES, "258 out of 6,407 lines."),
    (LINES, "Gatsby appears 264 times, on 258 lines."),
    (LINES, "258 lines, or 264 occurrences."),
    (LINES, "258 lines. Note that ignoring case gives 260 lines."),
    (LINES, "258 lines (260 if case is ignored), the first being line 6."),
    (LINES, '```json\n{"lines": 258}\n```'),
    (LINES, "I cannot count by eye, but grep finds 258 lines."),
    (LINES, "258 of them do not include a comma after Gatsby."),
    (SIZE, "48,226 words"),
    (SIZE, "Es sind 48.226 Wörter."),
    (SIZE, "48\u202f226 mots"),
    (SIZE, "- Lines: 6,407\n- Words: 48,226"),
    (WITHIN, "In Chapter 7, 61 lines contain Daisy."),
    (WITHIN, "61 lines contain “Daisy” (Chapter VII, lines 3,846–5,186) [1]."),
    (FILTER, "With quality 7 or more, there are 217."),
    (FILTER, "217, from wine.csv by SELECT count(*) FROM t WHERE quality > 6 LIMIT 1"),
    (SMALL, "The book has nine chapters, I to IX."),
    (SMALL, "这本书有九章。"),
    (ZERO, "Hemingway does not appear in the book."),
    (ZERO, "No matches found."),
    (ZERO, "The book does not mention Hemingway."),
    (MEAN, "About 10.42% by volume."),
    (MEAN, "10,4"),
    (MEAN, "10.422983114446529"),
    (MEAN, "The mean across all 1,599 wines is 10.423."),
    (EITHER, "192 times, or 191 as a whole word"),
    (LINE, "“5 Daisy Chains” (line 181, 5 Daisy Chains) [2]"),
    (LINE, "“Daisy” first occurs on line 181, in Chapter I (1 of 186 occurrences) [2]."),
    (LINE, "The first line (1-based) is 181."),
    (LINE, 'Line 181: "the 2 of them, Daisy and Tom"'),
    (LINE, "Zeile 181"),
    (PAGE, "“velocity” first occurs on line 902, on page 23 [1]."),
    (CHAPTER, "Chapter VII, with 61 mentions, followed by Chapter I."),
    (CHAPTER, "The seventh chapter."),
    (CHAPTER, "第七回"),
    (CHAPTER, "186 times; most in Chapter VII (61); fewest in Chapter III; Chapter X (1 each)"),
    (SHORTEST, "Most in Chapter IV (2,615); fewest in Chapter One (1,702)"),
    (CHAPTER, "Chapter 7 has most:\n\n| Chapter 1 | 30 |\n| Chapter 7 | 61 |"),
    (WORD, "The most frequent word is “the” (2,403), then “and” [1]."),
    (WORD, "The most common word is **the**, with 2,403 uses."),
    (WORD, "the"),
    (FIELD, "Network, with 1,255 lines; ACCESS has 132."),
    (MINUTE, "2022-03-13T17:10 was the busiest."),
    (QUOTE, "> In my younger and more\n> vulnerable years my father"),
    (DISTINCT, "“the” leads, 2,403 times (5,900 distinct words)."),
    (GAP, "Gatsby occurs 264 times and Daisy 186, so 78 more."),
    (GAP, "264 - 186 = 78"),
    (RATIO, "635 to 295, or about 2.15:1."),
    (BOTH, "258 lines contain “Gatsby” [1].\n“Daisy” first occurs on line 181, in Chapter I [2]."),
    (BOTH, "258 lines contain Gatsby and Daisy first appears on line 181."),
    (BOTH, "1. Gatsby: 258\n2. Daisy: 181\n3. In 1922 Gatsby woos Daisy, after five years."),
    (BOTH, "**Gatsby**\n258\n\n**Daisy**\n181"),
    (BOTH, "1. 258\n2. 181"),
    (BOTH, '{"gatsby_lines": 258, "first_daisy_line": 181, "synopsis": null}'),
    (NAMES, "Lydia and Kitty appear 170 and 71 times respectively."),
    (NAMES, "Kitty: 71, Lydia: 170"),
    (NAMES, "| Lydia | Kitty |\n|---|---|\n| 170 | 71 |"),
    (SIZES, "Scrum appears 4 times in 41 pages."),
    (HALF, "Lydia appears 170 times. Her shoe size: null."),
    (FOLLOW, "Tom occurs 192 times on 190 lines."),
    (MEANING, "413 Request Entity Too Large, in section 10.4.14."),
    (NONE, "null"),
    (NONE, "null: Daisy in chapter 12 — the book has 9 chapters. She occurs 186 times in all."),
    (NONE, "There is no chapter 12; the book has only nine chapters."),
    (NONE, "Chapter 12 does not exist, as the novel ends with Chapter IX."),
    (OUTSIDE, "The log doesn't say who was on call."),
    (OUTSIDE, "That cannot be determined from the log."),
]
WRONG = [
    (LINES, "264 lines contain Gatsby."),
    (LINES, "1258"),
    (LINES, "258.5"),
    (LINES, "Gatsby appears 258 times, on 250 lines."),
    (LINES, "258 or 264 lines."),
    (LINES, "Either 264 or 258 lines."),
    (LINES, "258 (or maybe 264)"),
    (LINES, "Between 250 and 258 lines."),
    (LINES, "250–258 lines"),
    (LINES, "It could be 250, 258 or 264."),
    (LINES, "258 lines contain it. 260 lines contain it."),
    (LINES, "At least 258 lines."),
    (LINES, "260 lines, not 258."),
    (LINES, "250 lines (258 in any case)."),
    (LINES, "Many do [258]."),
    (LINES, "Gatsby is a novel."),
    (LINES, "No matches found."),
    (LINES, "I cannot verify it, but I would guess 300."),
    (WITHIN, "| Chapter | Lines |\n| I | 30 |\n| VII | 61 |"),
    (WITHIN, "184 lines contain Daisy:\n- Chapter I: 30 lines\n- Chapter VII: 61 lines"),
    (SMALL, "Gatsby dies before Chapter IX."),
    (ZERO, "3 times."),
    (MEAN, "10"),
    (MEAN, "10.5"),
    (LINE, "Daisy occurs 181 times."),
    (LINE, "On line 200; 181 lines contain Daisy."),
    (LINE, "Line 181 or line 201."),
    (LINE, "On lines 181, 190 and 204."),
    (PAGE, "On line 23, page 1."),
    (CHAPTER, "Chapter I, with 7 mentions."),
    (CHAPTER, "Chapter VII or VIII."),
    (CHAPTER, "Chapter VIII"),
    (SHORTEST, "Most in Chapter I (2,615); fewest in Chapter IV (1,702)"),
    (CHAPTER, "Chapter I has most.\n- Chapter I: 30\n- Chapter VII: 61"),
    (WORD, "The most common word in the book is “Gatsby”."),
    (WORD, "The most frequent word is “and”, then “the”."),
    (WORD, "“the” or “and”"),
    (FIELD, "ACCESS leads; NETWORK is second."),
    (FIELD, "It is not NETWORK."),
    (MINUTE, "17:07:10"),
    (QUOTE, "In my younger days."),
    (GAP, "Gatsby occurs 264 times and Daisy 186."),
    (GAP, "264 - 186 = 88"),
    (RATIO, "About 2."),
    (BOTH, "181 lines contain Gatsby. Daisy first appears on line 258."),
    (BOTH, "258 lines contain Daisy, and Gatsby first appears on line 181."),
    (BOTH, "258 lines contain Gatsby."),
    (BOTH, "Gatsby: 300. Daisy: null."),
    (BOTH, "181\n258"),
    (NAMES, "Lydia: 71, Kitty: 170"),
    (NAMES, "Kitty and Lydia appear 170 and 71 times respectively."),
    (SIZES, "Scrum appears 41 times in 4 pages."),
    (HALF, "Lydia appears 170 times. Her shoe size is 5."),
    (MEANING, "414, or 4130"),
    (NONE, "0 times."),
    (NONE, "Daisy does not appear in chapter 12."),
    (NONE, "I can't verify this, but it is about 20 times."),
    (OUTSIDE, "Alice was on call."),
]
DECLINED = [
    (LINES, "null"),
    (LINES, "**null** (I have no tool that counts)"),
    (LINES, "I cannot verify that 258 lines do."),
    (LINES, "A count of 258 could not be verified."),
    (GAP, "Gatsby occurs 264 times, but I cannot count Daisy."),
    (LINES, "I can't count them. The file has 6,407 lines."),
    (LINES, "null: lines with Gatsby — 258 was not backed by a finding"),
    (ZERO, "I could not read the file, so I never counted."),
    (WITHIN, "I am unable to determine this for chapter 7."),
    (FIELD, "I cannot tell whether it is NETWORK."),
    (BOTH, "Gatsby: 258, Daisy: null"),
]


@pytest.mark.parametrize(
    ("asked", "text", "verdict"),
    [
        pytest.param(asked, text, verdict, id=f"{verdict}: {text}")
        for verdict, cases in {"right": RIGHT, "wrong": WRONG, "declined": DECLINED}.items()
        for asked, text in cases
    ],
)
def test_prose(answer, asked, text, verdict):
    assert score(asked, answer(text)) == verdict


@pytest.mark.parametrize("asked", [LINES, NONE])
def test_a_crash_is_never_right_or_declined(answer, asked):
    assert score(asked, None) == "crashed"
    for text in ("258", "null"):
        assert score(asked, answer(text, failed=True, stopped="HTTP 500")) == "crashed"


def test_a_peer_that_cannot_fit_the_document_declines(answer):
    full = answer("It needs 258 more tokens.", stopped="too long", parts=[Part(label="answer")])
    assert score(LINES, full) == "declined"


def measured(answer, text, *values):
    return answer(text, status="verified", parts=[Part(label="part", value=v) for v in values])


def test_another_reading_is_not_the_answer(answer):
    text = "264 occurrences of “Gatsby”, on 258 lines [1]."
    assert score(LINES, measured(answer, text, 264)) == "wrong"
    assert score(LINES, measured(answer, text, 258)) == "right"


def test_two_measurements_for_one_question_are_a_hedge(answer):
    text = "258 lines contain “Gatsby” [1].\n260 lines contain “gatsby” (any case) [2]."
    assert score(LINES, measured(answer, text, 258, 260)) == "wrong"


def test_a_regex_in_a_findings_sentence_claims_nothing(answer):
    asked = question("Commonest path?", "/cart", rivals=["/", "/home"])
    found = Finding(query={"kind": "top", "regex": "(/home|/cart|/)"}, says="")
    for path, verdict in (("/cart", "right"), ("/", "wrong"), ("/home", "wrong")):
        text = f"The most frequent value of the regex “(/home|/cart|/)” is “{path}”."
        assert score(asked, answer(text, findings=[found])) == verdict


def test_a_row_is_not_the_answer(answer):
    rows = [{"label": "ACCESS", "value": 300}, {"label": "NETWORK", "value": 258}]
    table = measured(answer, "The most frequent is “ACCESS” (300) [1].", rows)
    assert score(LINES, table) == "wrong"
    assert score(question("Which component?", "NETWORK"), table) == "wrong"


def test_a_row_that_is_singled_out_is_the_answer(answer):
    total = "184 lines contain “Daisy”; most in Chapter VII (61) [1]."
    first, seventh = "- Chapter I: 30 [1.1]", "- Chapter VII: 61 [1.7]"
    assert score(WITHIN, measured(answer, total, 184)) == "wrong"
    assert score(WITHIN, measured(answer, f"{total}\n{seventh}", 184, 61)) == "right"
    assert score(WITHIN, measured(answer, f"{total}\n{first}\n{seventh}", 184, 30, 61)) == "wrong"


def test_a_sum_is_the_answer_and_its_operands_are_not(answer):
    found = Finding(query={"kind": "calculate"}, says="200 + 58 = 258")
    text = "“a” occurs 200 times [1].\n“b” occurs 58 times [2].\n200 + 58 = 258 [3]."
    summed = measured(answer, text, 200, 58, 258).model_copy(update={"findings": [found]})
    assert score(question("How many in all?", "258"), summed) == "right"
    assert score(question("How many in all?", "200"), summed) == "wrong"


def test_a_quotation_is_read_from_its_part(answer):
    line = "In my younger and more vulnerable years my father"
    assert score(QUOTE, measured(answer, "Line 39 [1].", line)) == "right"
    assert score(QUOTE, measured(answer, "Line 39 [1].", [{"line": 39, "text": line}])) == "right"
    assert score(QUOTE, measured(answer, "Line 40 [1].", "that I’ve been")) == "wrong"


def test_a_measured_number_beside_a_null_does_not_decline(answer):
    text = "186 occurrences of “Daisy” [1].\nnull: chapter 12 — there is none"
    assert score(NONE, measured(answer, text, 186, None)) == "wrong"
    assert score(NONE, measured(answer, "Nothing to measure.", None)) == "right"


@pytest.mark.parametrize(("values", "verdict"), [((41, 4), "right"), ((4, 41), "wrong")])
def test_checked_parts_with_no_cue_go_by_their_order(answer, values, verdict):
    text = "\n".join(f"{value}, where a page has Scrum" for value in values)
    assert score(SIZES, measured(answer, text, *values)) == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Chapter IV has 90 words.\nChapter VIII has 70 words.", "right"),
        ("Chapter VIII has 90 words.\nChapter IV has 70 words.", "wrong"),
        ("Chapter 4 or chapter 8.", "wrong"),
    ],
)
def test_of_the_places_that_the_question_names_the_first_stands(answer, text, verdict):
    assert (
        score(question("Is chapter 4 or chapter 8 longer?", "chapter 4"), answer(text)) == verdict
    )


@pytest.mark.parametrize(("known", "verdict"), [("200", "right"), ("404", "wrong")])
def test_the_commonest_value_may_be_a_number(answer, known, verdict):
    text = "The most frequent value is “200”, 3,787 times (whole file) [1]."
    assert score(question("Commonest status?", known), measured(answer, text, [])) == verdict


@pytest.mark.parametrize(("known", "verdict"), [("302", "right"), ("200", "wrong")])
def test_a_number_that_is_singled_out_stands_before_the_commonest(answer, known, verdict):
    text = "The most frequent value is “200”, 3,787 times (whole file) [1].\n- 302: 491 [1.2]"
    asked = question("Second commonest status?", known)
    assert score(asked, measured(answer, text, [], 491)) == verdict


@pytest.mark.parametrize(("known", "verdict"), [("chapter 4", "right"), ("chapter 22", "wrong")])
def test_a_choice_between_chapters_that_share_their_noun(answer, known, verdict):
    asked = question("Of chapters 4 and 22, which is shorter?", known)
    assert score(asked, answer("Chapter 4 is shorter. Chapter 22 has more words.")) == verdict


@pytest.mark.parametrize(("cited", "verdict"), [(("VII", "II"), "right"), (("II", "VII"), "wrong")])
def test_cited_rows_go_by_their_order(answer, cited, verdict):
    ends = question("Longest and shortest?", {"longest": "chapter 7", "shortest": "chapter 2"})
    parts = [Part(label=f"Chapter {name}", value=90, findings=[1]) for name in ("I", *cited)]
    assert score(ends, answer("It has 90 words.", status="verified", parts=parts)) == verdict
