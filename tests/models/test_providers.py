"""Each provider's real client, against a loopback server."""

import json
import os
import socket

import pytest

from researcher import Budget, Researcher
from researcher.errors import ModelError
from tests.provider import GEMINI, Provider, Raw, gemini_error
from tests.scripted import call

LAMP = call("count", pattern="lamp", unit="lines", final=True)
MODELS = [GEMINI, "openai:gpt-5", "anthropic:claude-sonnet-4-6", "ollama:llama3"]


@pytest.fixture
def waits(monkeypatch):
    """The waits that a run asks for, which then take no time."""
    asked = []
    monkeypatch.setattr("researcher.agents.meter.sleep", asked.append)
    return asked


def ask(provider, source, model=GEMINI, **options):
    return Researcher(model, base_url=provider.url, **options).ask("How many?", source)


def whole_journey(url):
    return (
        call("write_todos", todos=[{"content": "Fetch and count", "status": "in_progress"}]),
        call("fetch_url", url=url),
        [call("grep", pattern="^b"), call("write_file", path="/notes/n.md", content="b is there")],
        call("task", description="Count the lines with a."),
        call("count", pattern="a", unit="lines", source="two.txt"),
        "It is 3 [2].",
        "3 lines hold an a [2].",
    )


@pytest.mark.parametrize("model", MODELS)
def test_plan_fetch_grep_write_sub_agent_and_answer(site, sample, model):
    url, events = site.serve("/two.txt", "a\nba\nc\na\n"), []
    with Provider(*whole_journey(url)) as provider:
        researcher = Researcher(model, base_url=provider.url, on_event=events.append)
        answer = researcher.ask(f"Look at {url} too.", sample)
    assert (answer.status, answer.errors, answer.parts[0].value) == ("verified", [], 3)
    assert (answer.usage.model_calls, answer.usage.output_tokens) == (7, 70)
    assert (events[0].kind, events[0].text) == ("plan", "[>] Fetch and count")
    assert any(event.agent == "sub-agent" for event in events)
    if model == GEMINI:  # its server refuses a call that comes back unsigned
        assert json.dumps(provider.requests[-1]).count("thoughtSignature") == 4


@pytest.mark.live
def test_the_same_on_live_gemini(site, sample):
    if not (os.environ.get("GOOGLE_API_KEY") or os.environ.get("GEMINI_API_KEY")):
        pytest.skip("set GOOGLE_API_KEY")
    url = site.serve("/two.txt", "a\nba\nc\na\n")
    answer = Researcher(GEMINI).ask(
        f"Write a plan. Fetch {url}, grep it for b, and write what you saw to a note. Then have a "
        "sub-agent count the lines of that document that contain a, and tell me the count.",
        sample,
    )
    used = {step.partition("(")[0] for step in answer.steps}
    assert used >= {"write_todos", "fetch_url", "grep", "write_file", "task"}
    assert answer.status == "verified"
    assert 3 in [part.value for part in answer.parts]


def test_the_first_request_is_small_and_the_same_for_any_size_of_document(tmp_path, sample):
    (big := tmp_path / "lighthouse.txt").write_text(open(sample).read() * 2000)  # noqa: PTH123, SIM115
    with Provider(LAMP) as provider:
        answers = [ask(provider, source) for source in (sample, big)]
    assert [answer.parts[0].value for answer in answers] == [4, 8000]
    assert len(provider.sizes) == 2
    assert max(provider.sizes) <= 7400  # leaves room for a long question
    first, second = provider.requests
    assert (first["tools"], first["systemInstruction"]) == (
        second["tools"],
        second["systemInstruction"],
    )
    assert answers[0].usage.cost > 0


def test_gemini_is_the_default_where_its_key_is_set(monkeypatch):
    assert Researcher().model_name == "local"
    monkeypatch.setenv("GEMINI_API_KEY", "k")
    assert Researcher().model_name == GEMINI


def test_options_reach_the_provider(sample):
    with Provider(LAMP) as provider:
        ask(
            provider,
            sample,
            "google_genai:gemini-3.1-pro-preview",
            temperature=0.25,
            max_output_tokens=77,
        )
        ask(provider, sample, "ollama:llama3", max_output_tokens=77)
    config = provider.requests[0]["generationConfig"]
    assert (config["temperature"], config["maxOutputTokens"]) == (0.25, 77)
    assert provider.requests[1]["options"]["num_predict"] == 77


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (GEMINI, "set GOOGLE_API_KEY"),
        ("gpt-5", "PROVIDER:NAME"),
        ("nobody:x", "cannot use nobody:x"),
        ("local:missing.gguf", "no model file"),
    ],
)
def test_a_model_that_cannot_be_set_up(sample, model, message):
    with pytest.raises(ModelError, match=message):
        Researcher(model).ask("q", sample)


def empty(reason):
    return Raw({"candidates": [{"content": {"role": "model"}, "finishReason": reason}]})


REASONS = ["STOP", "MALFORMED_FUNCTION_CALL", "SAFETY", "RECITATION", "MAX_TOKENS", "OTHER"]


@pytest.mark.parametrize("reason", REASONS)
def test_no_parts_is_retried_and_never_an_empty_success(sample, reason):
    with Provider(empty(reason), LAMP) as provider:
        assert ask(provider, sample).parts[0].value == 4
    with Provider(empty(reason)) as provider:
        answer = ask(provider, sample)
    assert (answer.failed, answer.status, len(provider.requests)) == (True, "unanswered", 3)
    assert reason in answer.stopped


def test_a_blocked_prompt_is_named(sample):
    with Provider(Raw({"promptFeedback": {"blockReason": "PROHIBITED_CONTENT"}})) as provider:
        assert "PROHIBITED_CONTENT" in ask(provider, sample).stopped


RETRY_INFO = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "53s"}


@pytest.mark.parametrize(
    ("model", "refusal"),
    [
        (GEMINI, gemini_error(429, "RESOURCE_EXHAUSTED", "Quota exceeded.", [RETRY_INFO])),
        *((m, Raw({"error": {"message": "slow"}}, 429, {"Retry-After": 53})) for m in MODELS[1:3]),
    ],
)
def test_a_rate_limit_is_waited_out_saying_so(sample, waits, model, refusal):
    events = []
    with Provider(refusal, LAMP) as provider:
        answer = ask(provider, sample, model, on_event=events.append)
    assert (waits, answer.parts[0].value, len(provider.requests)) == ([53], 4, 2)
    assert "waiting 53 s" in events[0].text


def test_a_wait_past_the_budget_is_not_begun(sample, waits):
    with Provider(gemini_error(429, "RESOURCE_EXHAUSTED", "Quota", [RETRY_INFO])) as provider:
        answer = ask(provider, sample, budget=Budget(seconds=30))
    assert (waits, "--max-seconds" in answer.stopped) == ([], True)


KEY = "secret-key-123"
BAD_KEY = [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}]


@pytest.mark.parametrize(
    ("model", "reply", "message", "requests"),
    [
        (GEMINI, gemini_error(400, "INVALID_ARGUMENT", "API key not valid.", BAD_KEY), "key", 1),
        *(
            (m, Raw({"error": {"message": f"Bad key {KEY}"}}, 401), "refused the key", 1)
            for m in MODELS
        ),
        *((m, Raw({"error": {"message": "no such"}}, 404), "know this model", 1) for m in MODELS),
        *((m, Raw({"error": {"message": "overloaded"}}, 503), "try again", 3) for m in MODELS),
        (GEMINI, gemini_error(429, "RESOURCE_EXHAUSTED", "Quota"), "rate limit", 6),
    ],
)
def test_a_failure_is_one_line_that_says_what_to_do(
    sample, waits, monkeypatch, model, reply, message, requests
):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with Provider(reply) as provider:
        answer = ask(provider, sample, model)
    assert (answer.failed, len(provider.requests)) == (True, requests)
    assert message in answer.stopped
    assert "\n" not in answer.stopped
    assert KEY not in answer.model_dump_json()


@pytest.mark.parametrize("model", MODELS)
def test_a_silent_server_times_out(sample, waits, model):
    with Provider(Raw({}, drip=30)) as provider:
        answer = ask(provider, sample, model, timeout=0.2)
    assert "--timeout" in answer.stopped


def test_a_reply_that_drips_for_ever_ends_at_the_time_budget(sample):
    with Provider(call("count", pattern="lamp"), Raw("x" * 10_000, drip=0.1)) as provider:
        answer = ask(provider, sample, budget=Budget(seconds=3))
    assert "--max-seconds" in answer.stopped
    assert answer.parts[0].value == 5


def test_a_server_that_is_not_there(sample, waits):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        answer = Researcher(GEMINI, base_url=url).ask("q", sample)
    assert "cannot be reached" in answer.stopped


def test_a_context_overflow_is_retried_with_less(sample):
    message = "The input token count exceeds the maximum number of tokens allowed."
    overflow = gemini_error(400, "INVALID_ARGUMENT", message)
    with Provider(call("read_file", path="lighthouse.txt"), overflow, LAMP) as provider:
        assert ask(provider, sample).parts[0].value == 4
    assert provider.sizes[2] < provider.sizes[1] - 1000
    with Provider(overflow) as provider:
        assert "does not fit the model's context" in ask(provider, sample).stopped


def test_signatures_survive_a_resume_and_a_trimmed_history(sample):
    refusal = gemini_error(403, "PERMISSION_DENIED", "no")
    with Provider(LAMP, call("size"), refusal, "[2]") as provider:
        researcher = Researcher(GEMINI, base_url=provider.url)
        researcher.ask("first", sample, thread="t")
        assert researcher.ask("second", thread="t").failed
        answer = Researcher(GEMINI, base_url=provider.url).ask(None, thread="t")
    assert (answer.status, answer.question) == ("verified", "second")
    assert "thoughtSignature" in json.dumps(provider.requests[-1])
