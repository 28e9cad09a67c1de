"""The user's own tools, and the web."""

import json
from pathlib import Path

import pytest
from langchain_core.tools import tool

from researcher import Researcher, ResearcherError
from tests.provider import Provider, Raw
from tests.scripted import Scripted, call

WEATHER = Path(__file__).parents[2] / "examples/weather.py"


@pytest.fixture
def open_meteo(site, monkeypatch):
    def places(request):
        found = [{"name": "Tromsø", "latitude": 69.6, "longitude": 18.9}]
        request.reply(json.dumps({"results": found} if "Troms" in request.path else {}))

    forecast = site.serve("/v1/forecast", json.dumps({"current": {"temperature_2m": -3.5}}))
    monkeypatch.setenv("WEATHER_PLACES_URL", site.route("/v1/search", places))
    monkeypatch.setenv("WEATHER_FORECAST_URL", forecast)


@pytest.mark.parametrize("agent", ["deep", "plain"])
def test_an_async_tool_from_a_file_gives_a_reported_finding(open_meteo, agent):
    model = Scripted(
        call("weather", city="Atlantis"), call("weather", city="Tromsø"), "It is -3.5 °C [1]."
    )
    answer = Researcher(model, tools=[WEATHER]).ask("How warm?", agent=agent)
    [finding] = answer.findings
    assert (finding.basis, finding.value) == ("reported", "-3.5 °C in Tromsø")
    assert answer.text == "It is -3.5 °C [1]."
    assert answer.errors == ["weather: ValueError: no place is called Atlantis"]
    verification = Researcher().verify(answer)
    assert verification.ok
    assert "outside tool" in verification.not_replayed[0]


@pytest.mark.model
def test_the_embedded_model_calls_it_too(open_meteo):
    answer = Researcher("local", tools=[WEATHER]).ask("How warm is it in Tromsø?")
    assert "-3.5 °C in Tromsø" in answer.text


def test_a_sync_tools_number_can_be_calculated_with():
    @tool
    def depth(place: str) -> int:
        """How deep."""
        return 21

    model = Scripted(call("depth", place="x"), call("calculate", expression="#1 * 2", final=True))
    answer = Researcher(model, tools=[depth]).ask("q")
    assert (answer.parts[0].value, answer.findings[-1].basis) == (42, "reported")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "not a Python file"),
        ("x = 1", "defines no tool"),
        ("1 / 0", "failed to load: ZeroDivisionError"),
        ("from langchain_core.tools import tool\n@tool\ndef count():\n 'x'", "already a tool"),
    ],
)
def test_a_bad_tools_file(tmp_path, text, message):
    if text:
        (tmp_path / "t.py").write_text(text)
    with pytest.raises(ResearcherError, match=message):
        Researcher(Scripted("x"), tools=[tmp_path / "t.py"]).ask("q")


@pytest.fixture
def tavily(monkeypatch):
    with Provider(None) as server:
        monkeypatch.setenv("TAVILY_BASE_URL", server.url)
        monkeypatch.setenv("TAVILY_API_KEY", "tvly-secret")
        yield server


@pytest.fixture
def found(tavily, site, monkeypatch):
    """A search result. It is on loopback, so the guard is told to take that for a public host."""
    monkeypatch.setattr("researcher.sources.guard.is_public", lambda address: True)
    url = site.serve("/tides", "The highest tides are in the Bay of Fundy.\n")
    result = {"title": "Tides", "url": url, "content": "The highest…", "score": 0.9}
    tavily.script.steps = [Raw({"query": "tides", "results": [result], "response_time": 1.2})]
    return url


def test_the_deep_agent_fetches_what_it_finds_and_cites_the_saved_copy(tavily, found):
    steps = (
        call("web_search", query="tides"),
        call("fetch_url", url=found),
        call("search", text="tides"),
    )
    answer = Researcher(Scripted(*steps, "In Fundy [1.1]."), web=True).ask("Where?")
    assert (answer.status, answer.findings[0].sources[0].origin) == ("verified", found)
    assert (tavily.paths, tavily.requests[0]["query"]) == (["/search"], "tides")
    assert Researcher().verify(answer).ok


def test_the_plain_agent_searches_too(found):
    model = Scripted(call("web_search", query="tides"), call("fetch", url=found), "Fundy")
    Researcher(model, web=True).ask("Where?", agent="plain")
    assert "Bay of Fundy" in model.results()[1]


@pytest.mark.model
def test_the_embedded_model_searches_fetches_and_quotes(found):
    assert "Fundy" in Researcher("local", web=True).ask("Where are the highest tides?").text


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, "400"),
        (401, "TAVILY_API_KEY"),
        (429, "too many"),
        (432, "plan"),
        (433, "spending"),
        (500, "500"),
        (200, "no usable reply"),
    ],
)
def test_tavilys_errors_go_back_to_the_model(tavily, status, message):
    tavily.script.steps = [Raw({"detail": {"error": "no"}}, status)]
    answer = Researcher(Scripted(call("web_search", query="x"), "null"), web=True).ask("q")
    assert message in answer.errors[0]
    assert "tvly-secret" not in answer.model_dump_json()


@pytest.mark.parametrize("agent", ["deep", "plain"])
def test_nothing_is_searched_unless_switched_on(tavily, agent):
    answer = Researcher(Scripted(call("web_search", query="x"), "null")).ask("q", agent=agent)
    assert (len(answer.errors), tavily.requests) == (1, [])


def test_the_web_needs_a_key():
    with pytest.raises(ResearcherError, match="TAVILY_API_KEY"):
        Researcher(web=True)
