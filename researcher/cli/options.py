"""Options that several commands share, and how a result leaves the program."""

import io
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from researcher.agents.budget import Budget
from researcher.cli.render import answer_text
from researcher.cli.terminal import Live, complain, safe, say
from researcher.models.choose import ModelSettings
lazy from researcher.answers.answer import Answer
lazy from researcher.api import Researcher
lazy from researcher.api.export import write_csv
lazy from researcher.api.measurer import Measurer
lazy from researcher.queries.finding import Row

Command = Callable[..., Any]
POSITIVE = click.FloatRange(0, min_open=True)
COUNT = click.IntRange(1)

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print the rows as CSV.")
raw_option = click.option("--raw", is_flag=True, help="Read a page as its markup.")
report_option = click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True),
    metavar="FILE.html",
    help="Also write the result as one HTML file.",
)
_workspace = click.option("--workspace", metavar="DIR", help="Default: ./workspace.")
threads_db_option = click.option(
    "--threads-db",
    envvar="RESEARCHER_THREADS_DB",
    metavar="URL",
    help="Keep threads' messages in PostgreSQL.",
)


def _option(*flags: str, help: str, **settings: Any) -> Callable[[Command], Command]:
    return click.option(*flags, help=help, show_default="default" in settings, **settings)


_MODEL = (
    _option("-m", "--model", metavar="PROVIDER:NAME", help="Default: Gemini if keyed, or local."),
    _option("--base-url", metavar="URL", help="Another server for the provider."),
    _option("--temperature", type=click.FloatRange(0), help="Default: the provider's; 0 if local."),
    _option("--timeout", type=POSITIVE, default=ModelSettings.timeout, help="Seconds a request."),
    _option("--max-output-tokens", type=COUNT, help="The longest reply of the model."),
    _option("--rate", type=POSITIVE, help="Most model requests a minute."),
    _option("--max-calls", type=COUNT, default=Budget.calls, help="Model calls a run."),
    _option("--max-tokens", type=COUNT, default=Budget.tokens, help="Tokens a run, in and out."),
    _option("--max-seconds", type=POSITIVE, default=Budget.seconds, help="Seconds a run."),
    _option("--tools", multiple=True, metavar="FILE.py", help="Add your own LangChain tools."),
    _option("--allow-host", "allow_hosts", multiple=True, metavar="HOST",
            help="Let the model fetch any address on this host."),
    _option("--web", is_flag=True, help="Let the model search the web, through Tavily."),
    threads_db_option,
    _workspace,
)  # fmt: skip


def with_settings(command: Command) -> Command:
    """Adds the model's options, and passes them as one dict of `Researcher` arguments."""

    @wraps(command)
    def call(**given: Any) -> Any:
        names = "model base_url temperature timeout max_output_tokens rate tools allow_hosts web"
        settings = {name: given.pop(name) for name in names.split()}
        settings["budget"] = Budget(
            *(given.pop(f"max_{n}") for n in ("calls", "tokens", "seconds"))
        )
        settings |= {"workspace": _chosen_workspace(given), "checkpointer": given.pop("threads_db")}
        return command(settings, **given)

    for option in reversed(_MODEL):
        call = option(call)  # type: ignore[assignment]
    return call


def with_researcher(command: Command) -> Command:
    """Adds the model's options, and passes the `Researcher` that they describe."""

    @wraps(command)
    def call(settings: dict[str, Any], **given: Any) -> Any:
        return command(Researcher(**settings, on_event=Live()), **given)

    return with_settings(call)


def with_measurer(command: Command) -> Command:
    """For commands that need no model."""

    @wraps(command)
    def call(**given: Any) -> Any:
        measurer: Measurer = Measurer(_chosen_workspace(given), Live())
        return command(measurer, **given)

    return _workspace(call)


def print_answer(answer: Answer, as_json: bool) -> int:
    """Returns the exit status."""
    if as_json:
        say(answer.model_dump_json(indent=2))
    elif answer.findings or not answer.failed:
        click.echo(answer_text(answer))
    if answer.failed:
        complain(str(answer.stopped))
        return 2
    return 0 if answer.complete else 1


def print_csv(rows: Sequence[Row]) -> None:
    write_csv(rows, text := io.StringIO())
    # A file gets the document's own characters; a terminal must not.
    sys.stdout.write(safe(text.getvalue()) if sys.stdout.isatty() else text.getvalue())


def _chosen_workspace(given: dict[str, Any]) -> str | None:
    """`--workspace` may stand before the command or after it."""
    return given.pop("workspace") or click.get_current_context().find_root().params["workspace"]
