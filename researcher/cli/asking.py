"""`ask`, `chat`, `compare` and `graph`."""

import sys
from contextlib import suppress
from typing import Any
lazy from pathlib import Path

import click

from researcher.cli.options import (
    Command,
    json_option,
    print_answer,
    raw_option,
    report_option,
    with_researcher,
)
from researcher.cli.render import comparison_text
from researcher.cli.terminal import complain, say
from researcher.errors import Interrupted, ResearcherError, SourceError
from researcher.events import Event
lazy from researcher.agents.housekeeping import find_thread
lazy from researcher.agents.runner import build_graph
lazy from researcher.answers.runs import new_id
lazy from researcher.api import Researcher
lazy from researcher.models.embedded.chat import EmbeddedChat
lazy from researcher.web.report import write

AGENT = click.Choice(["deep", "plain"])


def _sources(command: Command) -> Command:
    url = click.option("--url", "urls", multiple=True, metavar="URL", help="A document's address.")
    file = click.option(
        "--file", "files", multiple=True, metavar="PATH", help="A file, a folder, or - for stdin."
    )
    return url(file(raw_option(command)))


def _conversation(command: Command) -> Command:
    agent = click.option("--agent", type=AGENT, help="Default: deep, or the thread's own.")
    thread = click.option("--thread", metavar="ID", help="Start or continue a conversation.")
    latest = click.option("-c", "--continue", "latest", is_flag=True, help="Continue the latest.")
    return agent(thread(latest(command)))


@click.command("ask")
@click.argument("question", required=False)
@_sources
@_conversation
@json_option
@report_option
@with_researcher
def ask_command(
    researcher: Researcher, question: str | None, as_json: bool, report: str | None, **given: Any
) -> int:
    """Answer a question about documents.

    With -c or --thread and no question, resume the run that was interrupted there.
    """
    if question is None and not (given["thread"] or given["latest"]):
        raise click.UsageError("give a question, or -c to resume an interrupted run")
    try:
        answer = researcher.ask(question, **_request(researcher, **given))
    except Interrupted as interruption:
        print_answer(interruption.answer, as_json)
        resume = f"researcher ask --thread {interruption.answer.thread}"
        researcher.on_event(Event("note", f"To resume: {resume}"))
        return 130
    status = print_answer(answer, as_json)
    write_report(researcher, answer, report)
    return status


@click.command("chat")
@_sources
@_conversation
@json_option
@with_researcher
def chat_command(researcher: Researcher, as_json: bool, **given: Any) -> int:
    """Ask one question after another.

    Type /add and a file or address to add a document, /resume to finish an interrupted run, and
    /quit or Ctrl-D to leave.
    """
    with suppress(ImportError):
        import readline  # noqa: F401  (line editing, by being imported)

    request = _request(researcher, **given)
    request["thread"] = request["thread"] or new_id()
    researcher.open(*request["sources"], raw=request["raw"])
    researcher.on_event(Event("note", f"Thread {request['thread']}. /add PATH, /resume, /quit"))
    while (line := _next_line()) != "/quit":
        try:
            if line.startswith("/add "):
                added = researcher.open(location := line.removeprefix("/add ").strip())
                request["sources"].append(location)
                researcher.on_event(Event("note", f"Added {', '.join(s.name for s in added[:5])}"))
            elif line:
                print_answer(
                    researcher.ask(None if line == "/resume" else line, **request), as_json
                )
                request["sources"] = []
        except Interrupted as interruption:
            print_answer(interruption.answer, as_json)
        except ResearcherError as error:
            complain(str(error))
    return 0


@click.command("compare")
@click.argument("question")
@_sources
@json_option
@report_option
@with_researcher
def compare_command(
    researcher: Researcher, question: str, as_json: bool, report: str | None, **given: Any
) -> int:
    """Put one question to the deep agent and the plain one."""
    comparison = researcher.compare(question, _locations(given), raw=given["raw"])
    if as_json:
        say(comparison.model_dump_json(indent=2))
    else:
        click.echo(comparison_text(comparison))
    write_report(researcher, comparison, report)
    if comparison.deep.failed and comparison.plain.failed:
        complain(str(comparison.deep.stopped))
        return 2
    return 0 if comparison.deep.complete else 1


@click.command("graph")
@click.option("--agent", type=AGENT, default="deep", show_default=True)
def graph_command(agent: str) -> None:
    """Print an agent's graph as Mermaid."""
    unloaded = EmbeddedChat(path=Path())  # the graph's shape is the same for every model
    say(build_graph(agent, unloaded).get_graph().draw_mermaid())


def write_report(researcher: Researcher, result: Any, path: str | None) -> None:
    if path:
        write(researcher, result, path)


def _locations(given: dict[str, Any]) -> list[str]:
    if wrong := next((url for url in given["urls"] if "://" not in url), None):
        raise SourceError(f"{wrong} is not an address: start it with https://, or use --file")
    return [*given["urls"], *given["files"]]


def _request(researcher: Researcher, **given: Any) -> dict[str, Any]:
    if given["latest"] and given["thread"]:
        raise click.UsageError("give -c or --thread, not both")
    thread = find_thread(researcher.workspace).id if given["latest"] else given["thread"]
    sources = _locations(given)
    return {"sources": sources, "agent": given["agent"], "thread": thread, "raw": given["raw"]}


def _next_line() -> str:
    try:
        return input("> " if sys.stdin.isatty() else "").strip()
    except EOFError:
        return "/quit"
