import json
import os
import shutil
import subprocess
import sys

import httpx
import pytest
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import HumanMessage
from langchain_core.tools import tool
from pydantic import BaseModel

from researcher import Researcher
from researcher.errors import ModelError
from researcher.events import ignore
from researcher.models.choose import ModelSettings, load_model
from researcher.models.embedded import calls, transcript
from researcher.models.embedded.server import BATCH, server_for

COMMAND = [sys.executable, "-m", "researcher"]


def ask(*arguments):
    """In a process of its own, as a user would."""
    done = subprocess.run([*COMMAND, "ask", "--json", *arguments], capture_output=True, text=True)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def values(answer):
    return [part["value"] for part in answer["parts"]]


def test_a_call_is_read_back_as_it_was_written():
    function = {"name": "f", "parameters": {"properties": {"a": {}, "b": {}}, "required": ["a"]}}
    arguments = {"a": 'say "é"\n\\', "b": [{"c": None, "d": True}, -1.5]}
    name, by_position, named = calls.read_call(calls.write_call("f", arguments, function))
    assert (name, calls.arguments_of(function, by_position, named)) == ("f", arguments)
    with pytest.raises(ValueError, match="malformed"):
        calls.read_call('f(open("x"))')


def test_a_transcript_ends_where_the_reply_begins():
    said = {"system": "Add.", "user": "1+1", "assistant": "2"}
    turns = [{"role": role, "content": text} for role, text in [*said.items(), ("user", "2+2")]]
    assert transcript.laid_out(turns) == "Add.\n\nQ: 1+1\nA: 2\n\nQ: 2+2\nA:"


def test_a_file_that_is_no_model(tmp_path, sample):
    (tmp_path / "x.gguf").write_text("hello")
    with pytest.raises(ModelError, match="not a GGUF model"):
        Researcher(f"local:{tmp_path}/x.gguf").ask("How many lines?", sample)


def test_an_interrupted_download_is_one_line_and_leaves_no_model(site, sample, tmp_path):
    whole, served = b"GGUF" + bytes(50_000), []
    headers = {"ETag": '"abc"', "X-Repo-Commit": "0" * 40, "Content-Length": len(whole)}

    def file(request):
        served.append(request.command)
        request.reply(b"", headers=headers)  # the length is promised, and nothing comes

    site.route("/org/repo/resolve/main/m.gguf", file)
    places = {
        "HF_ENDPOINT": site.url(""),
        "HF_HOME": tmp_path / "hub",
        "HF_HUB_ETAG_TIMEOUT": "10",
        "RESEARCHER_CACHE": tmp_path / "cache",
    }
    command = [*COMMAND, "ask", "q", "--file", sample, "-m", "local:org/repo/m.gguf"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | places)
    assert (done.returncode, done.stderr.count("\n"), "GET" in served) == (2, 1, True)
    assert "run the command again" in done.stderr
    assert not list(tmp_path.rglob("*.gguf"))


@pytest.fixture
def model():
    return load_model(ModelSettings("local"), ignore)


@pytest.mark.model
class TestOnTheRealModel:
    def test_two_parts_on_the_sample(self, sample):
        question = "How many lines contain lamp, and on which line does Tobias first appear?"
        answer = ask("--file", sample, question)
        assert (answer["status"], values(answer)) == ("verified", [4, 24])

    @pytest.mark.parametrize(
        ("name", "right"), [("gatsby.txt", [258, 181]), ("gatsby-2021.txt", [260, 201])]
    )
    def test_the_gatsby_question(self, corpus, site, name, right):
        question = (
            "How many lines contain the substring Gatsby, and what is the number of the first "
            "line that contains Daisy?"
        )
        answer = ask("--url", site.serve("/64317-0.txt", (corpus / name).read_bytes()), question)
        assert (answer["status"], values(answer)) == ("verified", right)
        assert answer["usage"]["model_calls"] == 1

    def test_with_a_synopsis(self, corpus):
        question = (
            "How many lines contain Gatsby? Which is the first line with Daisy? "
            "And give a two-sentence neutral synopsis."
        )
        answer = ask("--file", str(corpus / "gatsby.txt"), question)
        assert answer["status"] == "verified"
        assert [part["value"] for part in answer["parts"] if not part["prose"]][:2] == [258, 181]
        [synopsis] = [part["value"] for part in answer["parts"] if part["prose"]]
        assert "Gatsby" in synopsis

    def test_a_follow_up_in_a_new_process(self, corpus):
        ask("--file", str(corpus / "gatsby.txt"), "How many lines contain Daisy?")
        assert values(ask("-c", "And Tom?")) == [190]

    @pytest.mark.parametrize(
        ("name", "question", "right"),
        [
            ("gatsby.txt", "How many words are in the file?", "48,226 words"),
            ("gatsby.txt", "How many lines contain Daisy in each chapter?", "VII (61)"),
            ("gatsby.txt", "How many chapters mention Myrtle?", "4 of 9 chapters"),
            ("gatsby.txt", "Which word is the most frequent?", "2,403"),
            ("war-and-peace.txt", "How many chapters has it?", "365 chapters"),
            ("xiyouji-chinese.txt", "How often does 悟空 occur?", "512 times"),
            ("verwandlung-latin1.txt", "Count Tür as a whole word.", "56 times"),
            ("techfar-handbook.pdf", "How many pages?", "41 pages"),
            (
                "federal-register-columns.pdf",
                'On which page is "angle at which the airplane wing meets the oncoming air"?',
                "page 2",
            ),
            ("postgres-vacuum.log.gz", "How many lines contain automatic vacuum?", "2,094 lines"),
            ("mongod-3.6.log", "Which value is most common in the third field?", "1,255"),
            ("wine-red-semicolons.csv", "How many rows have quality 7 or more?", "217,"),
            ("nebraska-1033.xlsx", "What is the sum of quantity?", "2,915,"),
            ("xquad-en.json", "How many questions are there?", "1,190,"),
        ],
    )
    def test_a_question_of_each_kind(self, model, corpus, name, question, right):
        answer = Researcher(model).ask(question, corpus / name)
        assert (answer.status, right in answer.text) == ("verified", True), answer.text

    def test_compare_on_gatsby(self, model, corpus):
        both = Researcher(model).compare("How many lines contain Gatsby?", corpus / "gatsby.txt")
        assert (both.deep.parts[0].value, both.plain.failed) == (258, False)
        assert both.plain.status != "verified"

    def test_a_table(self, model, tmp_path):
        (tmp_path / "t.csv").write_text("port;weight\nOslo;3\nBergen;5\nOslo;7\n")
        answer = Researcher(model).ask("What is the total weight for Oslo?", tmp_path / "t.csv")
        assert (answer.status, answer.parts[0].value) == ("verified", 10)

    def test_meaning_is_quoted_or_declined(self, model, sample):
        researcher = Researcher(model)
        assert "sold" in researcher.ask("Why did she leave the rock in June?", sample).text
        assert researcher.ask("What was the mayor's salary?", sample).status == "unanswered"

    def test_it_calls_any_bound_tool(self, model):
        class Stop(BaseModel):
            town: str
            nights: int

        @tool
        def book(stops: list[Stop], breakfast: bool = False) -> str:
            """Book hotels."""

        reply = model.bind_tools([book], tool_choice="any").invoke("Book 2 nights in Oslo.")
        assert Stop(**reply.tool_calls[0]["args"]["stops"][0]) == Stop(town="Oslo", nights=2)

    def test_its_port_needs_a_key(self, model):
        address = server_for(model.path).address
        reply = httpx.post(f"{address}/completion", json={"prompt": "a"}, trust_env=False)
        assert (address.startswith("http://127.0.0.1:"), reply.status_code) == (True, 401)

    def test_a_prefix_that_was_read_in_part_is_not_read_again(self, model, tmp_path):
        server, seen = server_for(model.path), []
        turns = [
            {"role": "system", "content": f"{tmp_path} {os.getpid()}" + " word" * 400},
            {"role": "user", "content": "Hi"},
        ]

        def interrupt(done, total):
            if done:
                raise KeyboardInterrupt

        with pytest.raises(KeyboardInterrupt):
            server.complete(turns, 1, interrupt, n_predict=1)
        server.complete(turns, 1, lambda done, _: seen.append(done), n_predict=1)
        assert seen[0] == BATCH

    def test_too_much_is_refused_and_never_cut(self, model):
        with pytest.raises(ContextOverflowError):
            model.invoke("word " * 9000)

    def test_another_gguf_speaks_through_its_own_template(self, tmp_path, monkeypatch):
        from huggingface_hub import hf_hub_download

        from researcher.models.embedded import convert

        for name in ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"):
            shutil.copy(hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", name), tmp_path)
        monkeypatch.setattr(convert, "TEMPLATE", "Own words. " * 100 + convert.TEMPLATE)
        convert.convert(tmp_path, tmp_path / "small.gguf", ignore)
        small = load_model(
            ModelSettings(f"local:{tmp_path}/small.gguf", max_output_tokens=5), ignore
        )
        assert small.invoke([HumanMessage("Hi")]).usage_metadata["input_tokens"] > 300
