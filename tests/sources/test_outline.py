import pytest

from researcher.errors import QueryError
from researcher.queries.common.sections import main_sections
from researcher.sources import limits, streams
from tests.sources.documents import pdf

PROSE = (
    "It was a dark night, and the rain fell on the roofs of the town until\n"
    "the gutters ran over and nobody who had a house would think to leave\n"
    "it for the street.\n"
)


def book(*headings, prose=PROSE):
    return "".join(f"{heading}\n\n{prose}\n" for heading in headings)


@pytest.fixture
def sections(saved):
    return lambda text, headings=None: saved(text)[0].outline(headings).sections


CHAPTERS = {
    "gatsby.txt": 9,
    "gatsby-2021.txt": 9,
    "moby-dick.txt": 135,
    "war-and-peace.txt": 365,
    "pride-and-prejudice.txt": 61,
    "frankenstein.txt": 24,
    "verwandlung-latin1.txt": 3,
    "xiyouji-chinese.txt": 100,
    "alice.txt": 12,
    "alice.html": 12,
    "alice.epub": 12,
}


@pytest.mark.parametrize("name", CHAPTERS)
def test_chapters_of_real_books(store, corpus, name):
    found = store.add(str(corpus / name))[0].outline().sections
    numbers = [section.number for section in found if section.kind == "chapter"]
    assert len(numbers) == CHAPTERS[name]
    assert all(b in (1, a + 1) for a, b in zip([0, *numbers], numbers, strict=False))
    assert len({section.label for section in found}) == len(found)


def test_other_real_documents(store, corpus):
    def outline(name):
        return store.add(str(corpus / name))[0].outline()

    assert outline("moby-dick.txt").body == (23, 21971)
    assert "Book Two, Chapter IV" in [s.label for s in outline("war-and-peace.txt").sections]
    assert [s.number for s in outline("rfc2616.txt").sections if s.number] == list(range(1, 22))
    for name in ("mongod-3.6.log", "postgres-vacuum.log.gz", "imdb-sentiment.txt", "xquad-en.json"):
        assert outline(name).sections == []


@pytest.mark.parametrize(
    "numbers", [("CHAPTER I", "CHAPTER II", "CHAPTER III"), ("I", "II", "III")]
)
def test_a_line_alone_under_a_bare_number_is_its_title(sections, numbers):
    names = ("THE FERRY", "Salt and Ash", "WHO KNOCKS?")
    found = sections(book(*(f"{n}\n\n{name}" for n, name in zip(numbers, names, strict=True))))
    assert [s.title for s in found] == [f"{n} {x}" for n, x in zip(numbers, names, strict=True)]


def test_one_chapter_that_opens_with_a_short_line_has_no_title(sections):
    found = sections(book("CHAPTER I", "CHAPTER II\n\nDear Ilse", "CHAPTER III"))
    assert [section.title for section in found] == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]


CONVENTIONS = [
    ("Chapter One", "Chapter Two: The Storm", "CHAPTER THREE"),
    ("CHAPTER THE FIRST", "CHAPTER THE SECOND", "CHAPTER THE THIRD"),
    ("Chapter 1 the start", "Chapter 2 the middle", "Chapter 3 - the end"),
    ("Kapitel 1", "Kapitel 2", "Kapitel 3"),
    ("Erstes Kapitel.", "Zweites Kapitel.", "3. Kapitel"),
    ("Chapitre premier", "Chapitre II", "Chapitre troisième"),
    ("Capítulo primero. Que trata", "Capítulo segundo", "Capítulo III"),
    ("Глава первая", "Глава вторая", "Глава 3"),
    ("STAVE I:  MARLEY'S GHOST", "Stave II", "STAVE THREE"),
    ("1. The Start", "2. The Middle", "3. The End"),
    ("I. A SCANDAL", "II. THE LEAGUE", "III. A CASE"),
    ("ADVENTURE I. THE KEY", "ADVENTURE II. THE DOOR", "III. THE ROOM"),
    ("Story 1: The Key", "Story 2: The Door", "Story 3: The Room"),
    ("TALE ONE", "TALE TWO", "TALE THREE"),
    ("   I", "   II", "   III"),
    ("1", "2", "3"),
    ("- 1 -", "- 2 -", "- 3 -"),
    ("ONE", "TWO", "THREE"),
    ("第一章 开始", "第二章", "第3章：结束"),
    ("## Chapter 1", "## Chapter 2", "## Chapter 3"),
    ("## I", "## II", "## III"),
]


@pytest.mark.parametrize("headings", CONVENTIONS, ids=lambda headings: headings[0])
@pytest.mark.parametrize("prose", [PROSE, "Short.\n"], ids=["long", "short"])
@pytest.mark.parametrize("between", [None, "\n", "\n\n"], ids=["bare", "list", "spaced list"])
def test_chapters_however_they_are_headed(sections, headings, prose, between):
    entries = between.join(heading.strip("# ") for heading in headings) if between else ""
    front = f"Contents\n\n{entries}\n\n" if between else ""
    step, first = prose.count("\n") + 3, front.count("\n") + 1
    found = sections(front + book(*headings, prose=prose))
    assert [(s.kind, s.number, s.start, s.end) for s in found] == [
        ("chapter", n + 1, first + n * step, first + (n + 1) * step - 1) for n in range(3)
    ]


def test_a_text_with_no_blank_lines(sections):
    found = sections("A Tale\nChapter 1\nOne.\nChapter 2. More\nTwo.\nChapter 3\nThree.\n")
    assert [(s.label, s.start) for s in found] == [(f"Chapter {n}", 2 * n) for n in (1, 2, 3)]


def test_a_sentence_is_no_heading(sections):
    prose = "As was said in\nChapter 2. It rained.\n\nChapter 3 shows why.\n\nPart of it.\n"
    assert [s.start for s in sections(book("Chapter 1", "Chapter 2", prose=prose))] == [1, 10]


PLAY = ["Act I", "Act I, Scene I", "Act I, Scene II", "Act II", "Act II, Scene I"]


@pytest.mark.parametrize(
    "headings",
    [
        ("ACT I\n\nSCENE I. A heath.", "SCENE II. A camp.", "ACT II\nSCENE I. A court."),
        ("ACT I. SCENE I.", "ACT I. SCENE II.", "ACT II. SCENE I."),
    ],
)
@pytest.mark.parametrize(
    "front", ["", "ACT I\nScene I. A heath\nScene II. A camp\n\nACT II\nScene I. A court\n\n"]
)
def test_a_play(sections, headings, front):
    found = sections(front + book(*headings))
    assert [s.label for s in found] == PLAY
    assert found[0].start == front.count("\n") + 1


@pytest.mark.parametrize("chapter", ["Chapter {}", "{}"])
def test_volumes_prologues_and_epilogues(sections, chapter):
    one, two = chapter.format("I"), chapter.format("II")
    text = book("PROLOGUE", f"VOLUME I\n\n{one}", two, f"VOLUME II\n\n{one}", two, "Epilogue")
    assert [(s.label, s.level) for s in sections(text)] == [
        ("Prologue", 1),
        ("Volume I", 1),
        ("Volume I, Chapter I", 2),
        ("Volume I, Chapter II", 2),
        ("Volume II", 1),
        ("Volume II, Chapter I", 2),
        ("Volume II, Chapter II", 2),
        ("Epilogue", 1),
    ]


@pytest.mark.parametrize("divided", [0, 1, 2])
def test_the_parts_of_one_story_are_no_chapters(sections, divided):
    stories = ["STORY I. THE KEY", "II. THE DOOR", "III. THE ROOM"]
    headings = [*stories[: divided + 1], "I.", "II.", "III.", "IV.", *stories[divided + 1 :]]
    found = sections("  I. The Key\n II. The Door\nIII. The Room\n\n" + book(*headings))
    assert [(s.title, s.number) for s in found] == list(zip(stories, (1, 2, 3), strict=True))


def test_captions_are_no_chapters(sections):
    assert sections(book("TABLE I. COSTS", "TABLE II. PRICES", "TABLE III. WAGES")) == []


def test_letters_stand_beside_chapters(sections):
    found = sections(book("Letter 1", "Letter 2", "Chapter 1"))
    assert [(s.kind, s.level) for s in found] == [("letter", 1), ("letter", 1), ("chapter", 1)]


def test_numbered_sections_and_the_lists_in_them(sections):
    text = book("1. Scope", "1.1 Terms\n\n1. Eggs\n2. Milk\n3. Tea", "1.2 404 errors", "2. Rules")
    assert [(s.label, s.level) for s in sections(text)] == [
        ("1. Scope", 1),
        ("1.1 Terms", 2),
        ("1.2 404 errors", 2),
        ("2. Rules", 1),
    ]


def test_a_contents_list_with_summaries_or_at_the_end(sections):
    headings, prose = ("Chapter 1", "Chapter 2", "Chapter 3"), PROSE * 20
    listed, text = book(*headings, prose="What happens.\n"), book(*headings, prose=prose)
    assert [s.start for s in sections(listed + text)] == [13, 76, 139]
    assert [s.start for s in sections(text + "\n".join(headings))] == [1, 64, 127]


def test_short_chapters_are_no_contents_list(sections):
    chapters = ("Chapter 1", "Chapter 2", "Chapter 3")
    text = f"BOOK I\n\n{book(*chapters, prose=PROSE * 30)}BOOK II\n\n{book(*chapters)}"
    assert [s.kind for s in sections(text)].count("chapter") == 6


def test_each_volume_has_its_own_contents(sections):
    chapters = "Chapter 1\nChapter 2\n\n" + book("Chapter 1", "Chapter 2", prose=PROSE * 4)
    found = sections(f"VOLUME I\n\n{chapters}VOLUME II\n\n{chapters}")
    assert [s.start for s in found] == [1, 6, 21, 36, 41, 56]


def test_titles_named_by_the_contents(sections):
    text = "Contents\n\nThe Door\nThe Search\n\n" + book("THE DOOR", "THE SEARCH")
    assert [(s.label, s.kind) for s in sections(text)] == [
        ("THE DOOR", "chapter"),
        ("THE SEARCH", "chapter"),
    ]


def test_numbered_steps_in_one_section_are_no_chapters(sections):
    found = sections(book("# Guide", "## Install", "### 1. Get", "### 2. Run", "## Use"))
    assert [s.kind for s in found] == ["heading"] * 5


def test_underlined_titles(sections):
    found = sections(book("Guide\n=====", "Setting up\n----------"))
    assert [(s.label, s.level) for s in found] == [("Guide", 1), ("Setting up", 2)]


def test_running_heads_open_no_chapter(sections):
    found = sections("\f".join(book(f"Chapter {n}") for n in (1, 1, 1, 2, 2)))
    assert [s.start for s in found] == [1, 19]


def test_gutenbergs_wrapper_is_outside_the_body(saved):
    start, end = (f"*** {word} OF THE PROJECT GUTENBERG EBOOK X ***\n" for word in ("START", "END"))
    text = f"Header\n{start}{book('Chapter 1', 'Chapter 2')}{end}\n{book('Section 1. Terms')}"
    outline = saved(text)[0].outline()
    assert (outline.body, [s.end for s in outline.sections]) == ((3, 14), [8, 14])


@pytest.mark.parametrize(
    "text",
    [
        "",
        PROSE,
        "1. Eggs\n\n2. Milk\n\n3. Tea\n",
        "1\n00:00:01,000 --> 00:00:02,000\nHello\n\n2\n00:00:03,000 --> 00:00:04,000\nBye\n",
        "2024-01-01 10:00:00 a\n2024-01-01 10:00:01 b\n\nChapter 1\n\n2024-01-01 10:00:02 c\n",
        "title,pages\nChapter 1,10\nChapter 2,12\n",
    ],
)
def test_no_outline(sections, text):
    assert sections(text) == []


def test_a_heading_pattern(sections):
    found = sections("== a\none\n== b\n== a\ntwo\n", "^== ")
    assert [(s.label, s.start, s.end) for s in found] == [
        ("== a", 1, 2),
        ("== b", 3, 3),
        ("== a (2)", 4, 5),
    ]


def test_a_pattern_cannot_hang_or_flood(sections, monkeypatch):
    assert sections("a" * 5000 + "!\n", "^(a+)+$") == []
    with pytest.raises(QueryError, match="unclosed group"):
        sections("a\n", "(")
    monkeypatch.setattr(limits, "HEADINGS", 2)
    with pytest.raises(QueryError, match="limit of 2"):
        sections("a\nb\nc\n", ".")


@pytest.mark.parametrize("chunk", [12, 13, 30, 71, 200])
def test_chunk_borders_change_nothing(sections, monkeypatch, chunk):
    monkeypatch.setattr(streams, "CHUNK", chunk)
    text = "Chapter 1\nChapter 2\n\n" + book("Chapter 1", "Chapter 2") + "Chapter 3"
    assert [s.start for s in sections(text)] == [4, 10, 16]


def test_it_is_worked_out_once(saved):
    [source] = saved(book("Chapter 1", "Chapter 2"))
    first = source.outline()
    source.text.unlink()
    assert source.outline() == first


def test_headings_in_a_frame(sections):
    framed = "*" * 30 + "".join(f"\n*  {text:<26}*" for text in ("", "3. No Warranty", "")) + "\n"
    found = sections(book("1. Terms", "2. Grants") + framed + "\n" + book("4. Disputes"))
    assert [section.number for section in found] == [1, 2, 3, 4]


def test_a_bookmark_takes_the_number_above_it_and_a_running_head_is_in_no_chapter(store, tmp_path):
    titles = ["Mooring", "Loading", "Sailing"]
    pages = [[f"Guide {n}", f"Chapter {n}", title, "Text."] for n, title in enumerate(titles, 1)]
    (tmp_path / "guide.pdf").write_bytes(
        pdf(*pages, bookmarks=list(zip(titles, (1, 2, 3), strict=True)))
    )
    found = store.add(str(tmp_path / "guide.pdf"))[0].outline().sections
    assert [(s.label, s.start, s.end) for s in found] == [
        ("Chapter 1", 2, 4),
        ("Chapter 2", 6, 8),
        ("Chapter 3", 10, 12),
    ]


def test_a_running_head_is_in_no_unnumbered_part(store, tmp_path):
    titles = ["Mooring", "Loading", "Sailing"]
    pages = [[f"Guide {n}", title, "Text."] for n, title in enumerate(titles, 1)]
    bookmarks = list(zip(titles, (1, 2, 3), strict=True))
    (tmp_path / "guide.pdf").write_bytes(pdf(*pages, bookmarks=bookmarks))
    found = store.add(str(tmp_path / "guide.pdf"))[0].outline().sections
    assert [(s.start, s.end) for s in found] == [(2, 3), (5, 6), (8, 9)]


@pytest.mark.parametrize(("lines", "found"), [(6, 6), (1, 0)])
def test_numbered_clauses_with_no_titles(sections, lines, found):
    more = "or by any other means that the parties may agree on from time to time,\n" * lines
    clauses = (
        f"  {n}. You may copy the work by hand, by press, by wire or by post,\n{more}\n"
        for n in range(6)
    )
    outline = sections("".join(clauses) + "END OF TERMS\n\nHow to apply them.\n")
    numbered = [section for section in outline if section.kind == "section"]
    assert [section.label for section in numbered] == [f"Section {n}" for n in range(found)]
    assert [section.end for section in numbered] == [8 * (n + 1) for n in range(found)]


@pytest.mark.parametrize(
    ("marker", "last"), [("", 2), ("*** END OF THIS PROJECT GUTENBERG ***\n", 3)]
)
def test_an_old_gutenberg_text_ends_without_a_marker(saved, marker, last):
    text = f"A tale.\n\nEnd of the Project Gutenberg Etext of A Tale\n{marker}"
    assert saved(text)[0].outline().body == (1, last)


def test_a_bookmark_takes_the_number_on_its_line_and_not_a_running_heads(store, tmp_path):
    titles = ["Mooring", "Loading", "Sailing"]
    pages = [[f"{n} {title}", "Text."] for n, title in enumerate(titles, 1)]
    pages[1:] = [[f"Chapter {n}: {titles[n - 1]} {n}", *pages[n - 1]] for n in (2, 3)]
    bookmarks = list(zip(titles, (1, 2, 3), strict=True))
    (tmp_path / "guide.pdf").write_bytes(pdf(*pages, bookmarks=bookmarks))
    found = store.add(str(tmp_path / "guide.pdf"))[0].outline().sections
    assert [(s.kind, s.number) for s in found] == [("chapter", n) for n in (1, 2, 3)]


def test_a_bookmark_called_introduction_is_still_chapter_one(sections):
    titles = ["Introduction", "Loading", "Sailing"]
    pages = [[f"Chapter {n}", title, "Text."] for n, title in enumerate(titles, 1)]
    found = sections(pdf(*pages, bookmarks=list(zip(titles, (1, 2, 3), strict=True))))
    assert [(s.kind, s.number) for s in found] == [("chapter", n) for n in (1, 2, 3)]


@pytest.mark.parametrize("bookmarks", [[("Mooring", 1), ("Loading", 2)], []])
def test_a_number_under_the_word_chapter_and_an_index_with_no_bookmark(sections, bookmarks):
    pages = [
        ["CHAPTER", "TWENTY", "MOORING", "Text."],
        ["CHAPTER", "TWENTYONE", "LOADING", "A table:", "Index", "Weight"],
        ["Index", "anchor, 1"],
    ]
    found = sections(pdf(*pages, bookmarks=bookmarks))
    assert [(s.number, s.start, s.end) for s in found] == [(20, 1, 4), (21, 5, 10), (None, 11, 12)]


def test_bookmarks_take_printed_sub_numbers_and_letters(sections):
    pages = [
        ["1 Mooring", "1.1 Ropes", "Text."],
        ["2 Loading", "Text."],
        ["Appendix A: Knots 3", "More on loading.", "Appendix A Knots", "Text."],
    ]
    bookmarks = [("Mooring", 1), ("Ropes", 1), ("Loading", 2), ("A Knots", 3)]
    assert [(s.kind, s.title, s.start) for s in sections(pdf(*pages, bookmarks=bookmarks))] == [
        ("chapter", "1 Mooring", 1),
        ("heading", "1.1 Ropes", 2),
        ("chapter", "2 Loading", 4),
        ("appendix", "Appendix A Knots", 8),
    ]


def test_running_heads_and_footnotes_do_not_stand_in_for_chapters(sections):
    footnote = ["2 Even then, " + "a rope may part, " * 4 + "and the ship", "drift."]
    pages = [
        ["1 Mooring", "Text."],
        ["Chapter 1: Mooring 2", *footnote],
        ["2 Loading", "Text."],
        ["Chapter 2: Loading 4", "Text."],
    ]
    assert [(s.number, s.start) for s in sections(pdf(*pages))] == [(1, 1), (2, 6)]


@pytest.mark.parametrize(
    "headings",
    [
        ("1. Scope", "1.1 Terms", "2. Stop the engine", "1.2 Units", "2. Rules"),
        ("1 Scope", "1.1 Terms", "1.2 Units", "1. Start it", "2. Stop it", "2 Rules"),
    ],
)
def test_an_item_of_a_list_does_not_take_a_sections_number(sections, headings):
    found = sections(book(*headings))
    assert [s.title.split()[1] for s in found] == ["Scope", "Terms", "Units", "Rules"]


def test_a_last_number_that_skips_one_is_no_chapter(sections):
    assert len(sections(book("1 Scope", "2 Terms", "3 Rules", "5 Bytes of Padding"))) == 3


@pytest.mark.parametrize(
    "back",
    [
        ["Index"],
        ["Exhibit A - Notice"],
        ["Authors' Addresses"],
        ["          END OF TERMS AND CONDITIONS"],
        ["A. Forms", "B. Fees"],
    ],
)
def test_back_matter_ends_the_last_chapter(sections, back):
    found = sections(book("1. Scope", "2. Terms", "3. Rules", *back))
    assert [s.end for s in found if s.kind == "chapter"] == [6, 12, 18]


@pytest.mark.parametrize("mark", ["", "## "])
def test_letters_after_the_numbers_are_appendices(sections, mark):
    headings = ("1. Scope", "2. Terms", "3. Rules", "A. Forms", "B. Fees")
    found = sections(book(*(mark + heading for heading in headings)))
    assert [s.label for s in found if s.kind == "appendix"] == ["Appendix A", "Appendix B"]


@pytest.mark.parametrize(("rule", "end"), [("*", 21), ("-", 28)])
def test_numbers_that_restart_at_the_same_rank_end_the_last_chapter(sections, rule, end):
    headings = [f"{title}\n********" for title in ("1. Scope", "2. Terms", "3. Rules")]
    assert sections(book(*headings, f"1. Tools\n{rule * 8}"))[2].end == end


def test_a_licence_in_an_appendix_keeps_its_addendum(sections):
    found = sections(book("Chapter 1", "Chapter 2", "Appendix A", "ADDENDUM: How to use it"))
    assert (found[-1].label, found[-1].end) == ("Appendix A", 24)


def test_each_chapter_keeps_its_own_conclusion(sections):
    found = sections(book("Chapter 1", "Conclusion", "Chapter 2", "Conclusion", "Glossary"))
    assert [(s.start, s.end) for s in found if s.level == 1] == [(1, 12), (13, 24), (25, 30)]


def test_a_bullet_is_no_heading(sections):
    assert len(sections(book("Chapter 1", "Chapter 2", "  * Chapter 1, Mooring"))) == 2


def test_a_book_named_again_over_each_of_its_parts(sections):
    first, second = "THE FIRST BOOK OF TIDES\n\nPART", "SECOND BOOK\n\nPART"
    found = sections(book(f"{first} I", f"{first} II", f"{second} I", prose=PROSE * 4))
    assert [(s.kind, s.number, s.level) for s in found] == [
        ("book", 1, 1),
        ("part", 1, 2),
        ("part", 2, 2),
        ("book", 2, 1),
        ("part", 1, 2),
    ]


def test_a_play_headed_in_latin(sections):
    text = book("Actus Primus. Scoena Prima.", "Scena Secunda.", "Actus Secundus. Scena Prima.")
    assert [s.number for s in sections(text)] == [1, 1, 2, 2, 1]


def test_sub_numbers_lie_in_their_chapter_however_they_are_marked(sections):
    found = sections(book("## Chapter 1", "## 1.1 Ropes", "## Chapter 2", "## 2.1 Crates"))
    assert [(s.level, s.end) for s in found] == [(1, 12), (2, 12), (1, 24), (2, 24)]


def test_two_titles_do_not_hide_the_numbered_sections(sections):
    found = sections(book("# Navigation", "# Guide", "## 1 Scope", "### 1.1 Terms", "## 2 Rules"))
    assert [s.number for s in main_sections(found)] == [1, 2]


def test_an_overlined_title_outranks_an_underlined_one(sections):
    listing = "$ make\nall done\n--------"
    found = sections(book("=======\n Guide\n=======", "Ropes\n=====", listing, "Knots\n*****"))
    assert [(s.label, s.level) for s in found] == [("Guide", 1), ("Ropes", 2), ("Knots", 3)]


def test_a_root_prompt_is_no_heading(sections):
    found = sections(book("1. Install", "# make install", "2. Run", "# service start"))
    assert [s.label for s in found] == ["1. Install", "2. Run"]


def test_asciidoc(sections):
    found = sections(book("= Guide", "== Ropes", "# A comment", "=== Knots", "# Another"))
    assert [(s.label, s.level) for s in found] == [("Guide", 1), ("Ropes", 2), ("Knots", 3)]


def test_stories_with_a_title_in_capitals(sections):
    story = f"{PROSE * 12}\nNO BATHING HERE\n\n{PROSE * 12}\n"  # a signboard is no title
    text = book("THE FERRY", "SALT", "TIDES: THE LATE ONE", prose=story) + "THE END\n"
    assert [s.title for s in sections(text)] == ["THE FERRY", "SALT", "TIDES: THE LATE ONE"]
    assert sections(book("ILSE", "BRUNO", "ILSE", "MARTA", prose=story)) == []
