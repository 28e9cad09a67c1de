"""`eval`."""

from pathlib import Path
from typing import Any

import click

from researcher.cli.asking import write_report
from researcher.cli.options import COUNT, json_option, report_option, with_researcher
from researcher.cli.terminal import say
from researcher.events import Event
lazy from researcher import evaluation
lazy from researcher.api import Researcher

FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command("eval")
@click.argument("suite", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--agent", "agents", multiple=True, metavar="NAME", help="deep, plain, stock or FILE.py."
)
@click.option("--corpus", multiple=True, type=FOLDER, help="A folder with copies of the documents.")
@click.option("--kind", "kinds", multiple=True, help="Only questions of this kind.")
@click.option("--sample", type=COUNT, help="Only this many questions, the same for every agent.")
@click.option("--seed", type=int, default=0, help="Chooses the sample.")
@click.option("--repeats", type=COUNT, default=1, help="Times to ask each question.")
@click.option("--concurrency", type=COUNT, default=4, show_default=True, help="Questions at once.")
@click.option("--out", type=FOLDER, help="Where results are saved, and resumed from.")
@click.option("--rescore", type=FOLDER, help="Score the results saved in this folder again.")
@click.option(
    "--min-accuracy", type=click.FloatRange(0, 1), help="Exit 1 if the first agent scores less."
)
@json_option
@report_option
@with_researcher
def eval_command(
    researcher: Researcher,
    suite: Path,
    rescore: Path | None,
    min_accuracy: float | None,
    as_json: bool,
    report: str | None,
    **choices: Any,
) -> int:
    """Score agents on questions with known answers."""
    if rescore:
        scored = evaluation.rescore(suite, rescore)
    else:
        scored = evaluation.evaluate(researcher, suite, on_event=researcher.on_event, **choices)
    say(scored.model_dump_json(indent=2) if as_json else scored.markdown().rstrip())
    write_report(researcher, scored, report)
    accuracy = scored.accuracy(scored.agents[0])
    if min_accuracy is not None and accuracy < min_accuracy:
        researcher.on_event(Event("error", f"accuracy {accuracy:.1%} is below {min_accuracy:.1%}"))
        return 1
    return 0
