"""The command line. A command parses, calls `Researcher`, and prints."""

import gc
import logging
import os
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from researcher.cli.terminal import complain
from researcher.errors import ResearcherError
from researcher.queries import MODEL_FREE

# Each command's module is imported only when the command is wanted.
GROUPS = {
    "With a model": {
        "ask": "asking", "chat": "asking", "compare": "asking", "classify": "queries",
        "batch": "batch", "eval": "evaluate", "serve": "serve",
    },
    "With no model": {**dict.fromkeys(MODEL_FREE, "queries"), "verify": "saved", "mcp": "mcp"},
    "The workspace, and more": {
        "sources": "saved", "runs": "saved", "threads": "saved", "labels": "saved",
        "graph": "asking",
    },
}  # fmt: skip
MODULES = {name: module for group in GROUPS.values() for name, module in group.items()}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in MODULES:
            return None
        module = import_module(f"{__name__}.{MODULES[name]}")
        return getattr(module, f"{name}_command", None) or module.command_for(name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in GROUPS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(title):
                formatter.write_dl(
                    [(n, c.get_short_help_str(64)) for n, c in commands.items() if c]
                )


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--workspace", metavar="DIR", help="Where sources, runs and threads are saved.")
@click.option("--debug", is_flag=True, help="Show tracebacks, and libraries' warnings.")
@click.version_option(package_name="researcher")
def researcher(workspace: str | None, debug: bool) -> None:
    """Exact, checkable answers about long documents."""
    if debug:
        logging.basicConfig()
        logging.getLogger("researcher").setLevel(logging.DEBUG)
    else:
        logging.disable()
        warnings.simplefilter("ignore")


def run(arguments: list[str]) -> int:
    """0: answered. 1: a part is null, or verify found a difference. 2: error. 130: interrupted."""
    try:
        return researcher.main(arguments, "researcher", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.ClickException as error:
        complain(error.format_message())
    except click.Abort, KeyboardInterrupt:
        return 130
    except Exception as error:
        if "--debug" in arguments:
            raise
        expected = isinstance(error, ResearcherError | OSError)
        complain(str(error) if expected else f"unexpected {error!r}; see researcher --debug …")
    return 2


def main() -> NoReturn:
    gc.set_threshold(100_000)  # imports make many lasting objects, and scanning them is slow
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    status = run(sys.argv[1:])
    if tracing := sys.modules.get("langchain_core.tracers.langchain"):
        tracing.wait_for_all_tracers()
    with suppress(OSError):
        sys.stdout.flush()
    # Everything is saved by now. A stopped run's request may still be out: do not wait for it.
    os._exit(status)
