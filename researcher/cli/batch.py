"""`batch`."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from researcher.cli.asking import AGENT
from researcher.cli.options import COUNT, print_csv, raw_option, with_settings
from researcher.cli.terminal import Live
from researcher.errors import ResearcherError
from researcher.events import Event
from researcher.queries.common.wording import amount
lazy from researcher.batch import Batch, TableFile
lazy from researcher.batch.inputs import lines_of, locations_in
lazy from researcher.batch.table import json_lines


@click.command("batch")
@click.argument("locations", metavar="[SOURCE]...", nargs=-1)
@click.option("-q", "--question", "asked", multiple=True, help="A question; may be repeated.")
@click.option("--questions", multiple=True, metavar="FILE", help="Questions, one on each line.")
@click.option("--list", "lists", multiple=True, metavar="FILE", help="Sources, one on each line.")
@click.option(
    "-o", "--out", type=Path, metavar="FILE", help="NAME.csv or NAME.jsonl. Default: stdout."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, not CSV.")
@click.option("--concurrency", type=COUNT, help="Cells at once. Default: 4, or the cluster's size.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
@click.option("--fresh", is_flag=True, help="Ask again what was answered before.")
@click.option("--agent", type=AGENT, default="deep", show_default=True)
@raw_option
@with_settings
def batch_command(settings: dict[str, Any], out: Path | None, as_json: bool, **given: Any) -> int:
    """Put questions to each of many documents, for one table.

    A SOURCE is an address, a file, a folder or an archive. To resume, run the same command again.
    """
    batch = Batch(settings, given["agent"], Live())
    file = TableFile(out, batch.measurer.workspace) if out else None
    if file and as_json and not file.as_json:
        raise click.UsageError("with --json, the table's name must end in .jsonl")
    own = [*given["questions"], *given["lists"], *([out] if out else [])]
    batch.prepare(*_inputs(given), raw=given["raw"], fresh=given["fresh"], skip=own)
    if not batch.cells:
        raise ResearcherError("there is no document to ask about")
    if batch.reused:
        reused = f"{batch.reused:,} of {amount(len(batch.cells), 'cell')}"
        batch.on_event(Event("note", f"Reusing {reused}, answered before (--fresh asks again)"))
    try:
        batch.run(given["concurrency"], given["scheduler"] or None)
    except ResearcherError, KeyboardInterrupt:
        if any(cell.text for cell in batch.cells):
            _deliver(batch, file, as_json)
            how = ", without --fresh" if given["fresh"] else ""
            batch.on_event(Event("note", f"To resume, run the same command again{how}"))
        raise
    _deliver(batch, file, as_json)
    if not any(cell.text for cell in batch.cells):
        raise ResearcherError(f"every cell failed: {batch.cells[-1].error}")
    return 0 if all(cell.complete for cell in batch.cells) else 1


def _inputs(given: dict[str, Any]) -> tuple[list[str], list[str]]:
    questions = [question.strip() for question in given["asked"]]
    questions += [line for file in given["questions"] for line in lines_of(file)]
    locations = [*given["locations"], *(at for file in given["lists"] for at in locations_in(file))]
    if not questions or not all(questions):
        raise click.UsageError("give a question with -q, or a file of them with --questions")
    if not locations:
        raise click.UsageError("give files, folders or addresses, or a file of them with --list")
    return questions, list(dict.fromkeys(locations))


def _deliver(batch: Batch, file: TableFile | None, as_json: bool) -> None:
    rows = [cell.row() for cell in batch.cells]
    statuses = Counter(row["status"] for row in rows).most_common()
    summary = f"{amount(len(rows), 'cell')}: {', '.join(f'{n:,} {s}' for s, n in statuses)}"
    if file:
        summary += f"; {'replaced' if file.path.exists() else 'wrote'} {file.path}"
        file.write(rows)
    elif as_json:
        click.echo(json_lines(rows), nl=False)
    else:
        print_csv(rows)
    batch.on_event(Event("note", summary))
