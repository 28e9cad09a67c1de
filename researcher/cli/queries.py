"""Each query as a command, derived from its definition."""

import inspect
from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

import click
from pydantic.fields import FieldInfo

from researcher.cli.options import (
    Command,
    csv_option,
    json_option,
    print_answer,
    print_csv,
    raw_option,
    with_measurer,
    with_researcher,
)
from researcher.cli.render import finding_text
from researcher.cli.terminal import say
from researcher.events import Event
from researcher.queries import parse_query, query_class
from researcher.queries.query import Option
lazy from researcher.api import Researcher
lazy from researcher.api.measurer import Measurer

ONE_SOURCE = ("outline", "quote")


def command_for(kind: str) -> click.Command:
    definition = query_class(kind)

    def measure(measurer: Measurer, as_json: bool, as_csv: bool, **given: Any) -> int:
        sources, raw = _sources(given), given.pop("raw", False)
        finding = measurer.measure(parse_query({"kind": kind, **_set(given)}), *sources, raw=raw)
        if as_json:
            say(finding.model_dump_json(indent=2))
        elif as_csv:
            print_csv(finding.rows or [{"label": finding.says, "value": finding.value}])
            for note in finding.notes + [f"{finding.left_out:,} more rows"] * bool(
                finding.left_out
            ):
                measurer.on_event(Event("note", note))
        else:
            click.echo(finding_text(finding))
        return int(finding.value is None and not finding.rows)

    def classify(researcher: Researcher, as_json: bool, **given: Any) -> int:
        sources, fields = _sources(given), _set(given)
        question, labels = fields.pop("question"), fields.pop("labels", ())
        return print_answer(researcher.classify(question, labels, *sources, **fields), as_json)

    callback = (
        with_researcher(classify) if kind == "classify" else csv_option(with_measurer(measure))
    )
    parameters = [
        p for name, field in definition.model_fields.items() for p in _parameters(name, field)
    ]
    if kind in ONE_SOURCE:
        parameters.insert(0, click.argument("source"))
    elif definition.reads_sources:
        parameters.append(click.argument("source", nargs=-1, required=True))
    for parameter in reversed([*parameters, *[raw_option] * definition.reads_sources, json_option]):
        callback = parameter(callback)
    # An expression may start with a minus sign.
    settings = {"ignore_unknown_options": kind == "calculate"}
    return click.command(kind, help=inspect.getdoc(definition), context_settings=settings)(callback)


def _parameters(name: str, field: FieldInfo) -> Iterator[Command]:
    option = next((mark for mark in field.metadata if isinstance(mark, Option)), None)
    if option is None:
        return
    if option.positional:
        yield click.argument(name)
        return
    flags = [*option.flags, *[f"--{name.replace('_', '-')}"] * (len(name) > 1)]
    shown = not field.is_required() and field.default not in (None, False, "", 0)
    text = f"{option.help.rstrip('.')}." + f" Default: {field.default}." * shown
    yield click.option(
        *dict.fromkeys(flags), name, help=text, default=None, **_type(field.annotation)
    )
    for value in option.shortcuts:
        yield click.option(
            f"--{value}", name, flag_value=value, help=f"Short for {flags[-1]} {value}."
        )


def _type(annotation: Any) -> dict[str, Any]:
    if get_origin(annotation) is Literal:
        return {"type": click.Choice(get_args(annotation))}
    if get_origin(annotation) is list:
        return {"multiple": True}
    if type(None) in get_args(annotation):
        return _type(get_args(annotation)[0])
    return {"is_flag": True} if annotation is bool else {"type": annotation}


def _sources(given: dict[str, Any]) -> tuple[str, ...]:
    source = given.pop("source", ())
    return (source,) if isinstance(source, str) else source


def _set(given: dict[str, Any]) -> dict[str, Any]:
    """What the user left out keeps the query's own default."""
    return {name: value for name, value in given.items() if value not in (None, ())}
