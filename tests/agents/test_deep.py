import pytest

from researcher import Budget, Researcher
from tests.scripted import Scripted, call

LAMP = call("count", pattern="lamp", unit="lines", final=True)
TOBIAS = call("locate", pattern="Tobias", which="first", final=True)


def values(answer):
    return [part.value for part in answer.parts]


def test_findings_that_say_everything_end_the_run_after_one_call(sample):
    answer = Researcher(Scripted([LAMP, TOBIAS], "never asked")).ask("q", sample)
    assert (answer.status, values(answer), answer.usage.model_calls) == ("verified", [4, 24], 1)
    assert Researcher().verify(answer.run).ok


@pytest.mark.parametrize(
    "first",
    [
        call("count", pattern="zebra", final=True),
        call("count", pattern="(", regex=True, final=True),
        call("count", pattern="lamp"),
        [LAMP, call("size", unit="words")],
    ],
)
def test_an_empty_failed_or_unfinished_result_goes_back_to_the_model(sample, first):
    answer = Researcher(Scripted(first, "null: it — unsure")).ask("q", sample)
    assert (answer.usage.model_calls, answer.status) == (2, "unanswered")


def test_a_count_of_zero_is_an_answer(sample):
    answer = Researcher(Scripted(call("count", pattern="zebra"), "[1]")).ask("q", sample)
    assert (values(answer), answer.complete) == ([0], True)


@pytest.mark.parametrize(
    "lie",
    [
        "lamp is on 77 lines [1].",
        "lamp is on 24 lines [1], and Tobias comes on line 4 [2].",
        "lamp is on seventy-seven lines.",
        "lamp is on 77 lines [2].",
    ],
)
def test_a_wrong_figure_is_sent_back_twice_and_then_null(sample, lie):
    measuring = [call("count", pattern="lamp", unit="lines"), TOBIAS]
    model = Scripted(measuring, lie)
    answer = Researcher(model).ask("Are there 77?", sample)
    assert (answer.status, values(answer), answer.usage.model_calls) == ("unanswered", [None], 4)
    assert not any(character.isdigit() for character in answer.text)
    assert "was not shown" in model.requests[-1][-1].text
    assert Researcher().verify(answer).ok


def test_a_repaired_answer_is_shown(sample):
    model = Scripted(call("count", pattern="lamp", unit="lines"), "It is 9 [1].", "It is 4 [1].")
    assert values(Researcher(model).ask("q", sample)) == [4]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (call("count", pattern="a", source="other.txt"), "no source at other.txt"),
        (call("count", pattern="a", unit="miles"), "unit"),
        (call("count"), "pattern"),
        (call("quote", lines="900"), "900"),
        (call("read_file", path="/notes/none.md"), "no note"),
        (call("ls", path="/nowhere"), "nothing is at"),
        (call("grep", pattern="a", context="many"), "context"),
        (call("sql", statement="SELECT 1"), "holds no table"),
        (call("web_search", query="lamps"), "cannot be used"),
        (call("delete", file_path="/"), "not a valid tool"),
        (call("write_todos", todos="none"), "todos"),
    ],
)
def test_a_tools_error_reaches_the_model_and_the_answer(sample, mistake, message):
    model = Scripted(mistake, LAMP)
    answer = Researcher(model).ask("q", sample)
    assert message in model.results()[0]
    assert message in answer.errors[0]
    assert values(answer) == [4]


def test_calls_run_in_order_so_a_calculation_can_follow_its_operands(sample):
    counts = [call("count", pattern=word, final=True) for word in ("lamp", "Tobias")]
    model = Scripted([*counts, call("calculate", expression="#1 / #2", final=True)])
    answer = Researcher(model).ask("q", sample)
    assert (values(answer), answer.usage.model_calls) == ([5, 3, pytest.approx(5 / 3)], 1)
    assert Researcher().verify(answer).ok


def test_a_final_calculation_ends_the_run_without_its_operands_being_final(sample):
    counts = [call("count", pattern=word) for word in ("lamp", "Tobias")]
    model = Scripted([*counts, call("calculate", expression="#1 - #2", final=True)])
    answer = Researcher(model).ask("q", sample)
    assert (values(answer), len(answer.findings), answer.usage.model_calls) == ([2], 3, 1)
    assert Researcher().verify(answer).ok


def test_a_miss_that_the_model_mended_is_not_printed_as_an_answer(sample):
    tries = [call("count", pattern=word, final=True) for word in ("LAMP", "lamp")]
    assert values(Researcher(Scripted(*tries, "[2]")).ask("q", sample)) == [5]


def test_a_calculation_whose_numbers_a_failed_call_shifted_is_not_printed(sample):
    failed, lamp, tobias = (call("count", pattern=p, regex=True) for p in ("(", "lamp", "Tobias"))
    first = [failed, lamp, tobias, call("calculate", expression="#2 * 2", final=True)]
    model = Scripted(first, call("calculate", expression="#1 * 2", final=True), "[4]")
    assert values(Researcher(model).ask("Twice the lamps?", sample)) == [10]


def test_a_part_declined_beside_final_calls_stays_null(sample):
    class Declining(Scripted):
        def _generate(self, *arguments, **options):
            result = super()._generate(*arguments, **options)
            result.generations[0].message.content = "Counting.\nnull: its price — not given"
            return result

    answer = Researcher(Declining(LAMP)).ask("q", sample)
    assert (answer.status, values(answer), answer.usage.model_calls) == ("partial", [4, None], 1)


def test_passages_marked_final_go_back_to_the_model_without_an_error(sample):
    model = Scripted(call("search", text="lamp", final=True), "[1.1]")
    answer = Researcher(model).ask("q", sample)
    assert (answer.status, answer.errors, answer.usage.model_calls) == ("verified", [], 2)


@pytest.mark.parametrize("line", ["Red", 7])
def test_columns_named_line_and_text_are_no_passage(tmp_path, cli, line):
    (table := tmp_path / "t.csv").write_text(f"line,text,riders\n{line},up,30\n{line},down,4\n")
    model = Scripted(call("sql", statement="SELECT * FROM t"), "[1.2]")
    answer = Researcher(model).ask("q", table)
    assert answer.text.endswith(f"- line: {line}, text: down, riders: 4 [1.2]")
    assert '"riders": 30' in model.results()[0]
    assert cli("verify", answer.run)[0] == 0
    assert "riders" in cli("sql", "SELECT * FROM t", table)[1]


@pytest.mark.parametrize(
    "forgery",
    [
        call("calculate", expression="258", final=True),
        call("calculate", expression="#1", operands={"#1": "258"}, final=True),
    ],
)
def test_a_calculation_cannot_launder_a_guess(sample, forgery):
    answer = Researcher(Scripted(forgery, "[1]")).ask("q", sample)
    assert (answer.findings, answer.status) == ([], "unanswered")


def test_every_tool_takes_a_path_as_another_gave_it(tmp_path):
    (folder := tmp_path / "books/old [1]").mkdir(parents=True)
    (folder / "notes...md").write_text("a\n\f\nb\n")
    (folder / "other.txt").write_text("b\n")
    path = "/sources/old [1]/notes...md"
    model = Scripted(
        call("glob", pattern="*.md"),
        [
            call("ls", path=path),
            call("read_file", path=path, line=3),
            call("grep", pattern="^b", path=path),
            call("locate", pattern="b", source=path),
        ],
        "[1]",
    )
    answer = Researcher(model).ask("q", tmp_path / "books")
    assert model.results()[0].startswith(f"{path}: ")
    assert answer.errors == []
    assert [[row["line"] for row in finding.rows] for finding in answer.findings] == [[3]] * 3


def test_output_is_bounded_and_says_what_it_left_out(tmp_path):
    lines = ["start", "x" * 200_000 + "needle", *(f"row {n} " + "y" * 200 for n in range(3000))]
    (path := tmp_path / "long.txt").write_text("\n".join(lines))
    model = Scripted(
        call("read_file", path="long.txt", limit=5000),
        call("grep", pattern="needle"),
        call("grep", pattern="row"),
        "[2]",
    )
    Researcher(model).ask("q", path)
    read, needle, rows = model.results()
    assert max(map(len, model.results())) < 9000
    shown = sum(line.startswith("[1.") for line in read.split("\n"))
    assert f"more not shown, from line {shown + 1}" in read
    assert "more characters" in read
    assert "xneedle" in needle
    assert "2,980 more not shown" in rows


def test_notes_can_be_written_edited_read_and_searched(sample):
    model = Scripted(
        [
            call("write_file", path="/notes/a/plan.md", content="one\ntwo\n"),
            call("edit_file", path="/notes/a/plan.md", old="two", new="deux"),
            call("read_file", path="/notes/a/plan.md"),
            call("grep", pattern="DEUX", path="/notes", ignore_case=True),
            call("ls"),
        ],
        LAMP,
    )
    answer = Researcher(model).ask("q", sample)
    _, _, read, found, listed = model.results()
    assert "line 2: deux" in read
    assert "line 2: deux" in found
    assert "/notes/a/plan.md" in listed
    assert (answer.errors, len(answer.findings)) == ([], 1)


def test_a_folder_has_a_short_card_and_sql_is_offered_only_with_a_table(tmp_path):
    for number in range(300):
        (tmp_path / "many").mkdir(exist_ok=True)
        (tmp_path / f"many/{number}.txt").write_text(f"note {number}\n")
    (tmp_path / "t.csv").write_text("k,v\nx,1\ny,2\n")
    model = Scripted(call("size", final=True))
    assert values(Researcher(model).ask("q", tmp_path / "many")) == [300]
    Researcher(model).ask("q", tmp_path / "t.csv")
    assert len(model.requests[0][-1].text) < 600
    assert '"v"' in model.requests[1][-1].text
    assert ["sql" in {tool["name"] for tool in tools} for tools in model.offered] == [False, True]


def test_a_saved_copy_serves_when_the_server_is_gone_and_the_answer_gives_its_date():
    from tests.site import Site

    with Site() as site:
        url = site.serve("/a.txt", "lamp\n")
        first = Researcher(Scripted(LAMP)).ask("q", url)
    answer = Researcher(Scripted(LAMP)).ask("q", url)
    assert values(answer) == [1]
    assert f"the copy saved on {first.sources[0].saved[:10]}" in answer.text
    assert Researcher().verify(answer).ok


def test_an_address_in_the_question_is_saved_before_the_first_call(site):
    url = site.serve("/a.txt", "lamp\nlamp\n")
    answer = Researcher(Scripted(LAMP)).ask(f"How many lines of {url}, please?")
    assert (values(answer), answer.usage.model_calls) == ([2], 1)


@pytest.mark.parametrize("inside", [False, True])
def test_a_model_that_repeats_itself_is_stopped_with_its_findings(sample, inside):
    steps = [call("task", description="count")] * inside + [call("count", pattern="lamp")]
    answer = Researcher(Scripted(*steps)).ask("q", sample)
    assert "repeating" in answer.stopped
    assert answer.usage.model_calls == 4 + inside
    assert (values(answer), answer.status, answer.failed) == ([5, None], "partial", False)
    assert Researcher().verify(answer).ok


@pytest.mark.parametrize("inside", [False, True])
@pytest.mark.parametrize(
    ("budget", "option"), [(Budget(calls=3), "--max-calls"), (Budget(tokens=300), "--max-tokens")]
)
def test_budgets_cover_sub_agents(sample, inside, budget, option):
    def endless(messages):
        return call("count", pattern="lamp", within=f"lines 1-{20 + len(messages)}")

    model = Scripted(*[call("task", description="count")] * inside, endless)
    answer = Researcher(model, budget=budget).ask("q", sample)
    assert option in answer.stopped
    assert answer.text.endswith(f"stopped early: the budget of {option[6:]} is spent")
    assert Researcher().verify(answer).ok
    assert (answer.usage.model_calls, answer.usage.input_tokens) == (3, 300)
    assert len(answer.findings) == 3 - inside
