"""What the workspace holds: `verify`, `labels`, `sources`, `runs` and `threads`."""

import json
import sys
from typing import Any

import click

from researcher.cli.options import (
    Command,
    csv_option,
    json_option,
    print_answer,
    print_csv,
    threads_db_option,
    with_measurer,
)
from researcher.cli.render import table
from researcher.cli.terminal import say
from researcher.errors import WorkspaceError
from researcher.queries.common.wording import amount
lazy from researcher.agents.housekeeping import (
    find_source,
    find_thread,
    remove_thread,
    runs_needing,
)
lazy from researcher.agents.thread import list_threads
lazy from researcher.api.measurer import Measurer
lazy from researcher.sources.source import Source


@click.command("verify")
@click.argument("answer", metavar="RUN|ANSWER.json")
@click.option("--source", "sources", multiple=True, help="A document that is not saved here.")
@json_option
@with_measurer
def verify_command(measurer: Measurer, answer: str, sources: tuple[str, ...], as_json: bool) -> int:
    """Replay an answer's findings, and check its text against them."""
    result = measurer.verify(answer, *sources)
    if as_json:
        say(result.model_dump_json(indent=2))
    else:
        replayed = f"{amount(result.replayed, 'finding')} replayed"
        lines = [f"differs: {d}" for d in result.differences] or [f"ok: {replayed}, no difference"]
        say("\n".join([*lines, *(f"not replayed: {note}" for note in result.not_replayed)]))
    return 0 if result.ok else 1


@click.command("labels")
@click.argument("answer", metavar="RUN")
@click.option("--finding", type=int, help="Default: the run's last classify finding.")
@json_option
@csv_option
@with_measurer
def labels_command(
    measurer: Measurer, answer: str, finding: int | None, as_json: bool, as_csv: bool
) -> None:
    """List the labels that the model gave in a run."""
    rows = measurer.labels(answer, finding)
    print_csv(rows) if as_csv else _print(rows, as_json)


def _catalogue(name: str) -> Command:
    def decorate(command: Command) -> click.Command:
        actions = click.Choice(["list", "show", "remove"])
        for parameter in (with_measurer, json_option, click.argument("name", required=False)):
            command = parameter(command)
        return click.command(name)(click.argument("action", type=actions, default="list")(command))

    return decorate


@_catalogue("sources")
@click.option("-y", "--yes", is_flag=True, help="Remove it even where saved runs need it.")
def sources_command(
    measurer: Measurer, action: str, name: str | None, as_json: bool, yes: bool
) -> None:
    """List, show or remove saved documents, by name or hash."""
    if action == "list":
        return _print([_about(source, whole=as_json) for source in measurer.store.list()], as_json)
    source = find_source(measurer.store, _named(name))
    runs = runs_needing(measurer.workspace, source.ref.sha256)
    if action == "show":
        facts = {"text": str(source.text), "problem": source.problem, "runs": runs}
        return _print_one(_about(source, whole=True) | facts, as_json)
    if runs and not yes:
        needed = f"{amount(len(runs), 'saved run')} cannot be verified without it"
        if not sys.stdin.isatty():
            raise WorkspaceError(f"{needed}; to remove it anyway, add --yes")
        if not click.confirm(f"{needed}. Remove it?", err=True):
            return None
    measurer.store.remove(source.ref.sha256)
    return _print_one({"removed": source.name}, as_json)


@_catalogue("runs")
def runs_command(measurer: Measurer, action: str, name: str | None, as_json: bool) -> None:
    """List, show or remove saved runs."""
    if action == "list":
        fields = ("run", "thread", "agent", "status", "question")
        _print([{f: getattr(a, f) for f in fields} for a in measurer.runs.list()], as_json)
    elif action == "show":
        print_answer(measurer.runs.load(_named(name)), as_json)
    else:
        measurer.runs.remove(_named(name))
        _print_one({"removed": name}, as_json)


@_catalogue("threads")
@threads_db_option
def threads_command(
    measurer: Measurer, action: str, name: str | None, as_json: bool, threads_db: str | None
) -> None:
    """List, show or remove conversations."""
    if action == "list":
        rows = [
            {
                "thread": t.id,
                "updated": t.updated[:19],
                "runs": len(t.runs),
                "unfinished": bool(t.pending),
                "first question": t.title,
            }
            for t in list_threads(measurer.workspace)
        ]
        return _print(rows, as_json)
    thread = find_thread(measurer.workspace, _named(name))
    if action == "remove":
        remove_thread(measurer.store, thread.id, threads_db)
        return _print_one({"removed": name}, as_json)
    answers = [measurer.runs.load(run) for run in thread.runs if measurer.runs.has(run)]
    if as_json:
        return _print([answer.model_dump(mode="json") for answer in answers], as_json)
    return say("\n\n".join(f"> {answer.question}\n{answer.text}" for answer in answers))


def _about(source: Source, whole: bool) -> dict[str, Any]:
    ref = source.ref
    return {
        "sha256": ref.sha256 if whole else ref.sha256[:12],
        "name": ref.name,
        "kind": source.kind,
        "lines": source.lines,
        "saved": ref.saved if whole else ref.saved[:10],
        "origin": ref.origin,
    }


def _named(name: str | None) -> str:
    if not name:
        raise click.UsageError("name the one that you mean; `list` shows them")
    return name


def _print(rows: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        say(json.dumps(rows, indent=2, ensure_ascii=False))
    else:
        click.echo("\n".join(table(rows)) if rows else "There are none.")


def _print_one(facts: dict[str, Any], as_json: bool) -> None:
    if as_json:
        say(json.dumps(facts, indent=2, ensure_ascii=False))
    else:
        shown = {name: ", ".join(v) if isinstance(v, list) else v for name, v in facts.items()}
        say(
            "\n".join(
                f"{name}: {value}" for name, value in shown.items() if value not in (None, "")
            )
        )
