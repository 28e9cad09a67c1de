"""Asking the small model: a prompt file's instructions and examples, then the real turns."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from researcher.agents.prompts import prompt
from researcher.agents.run import Run


def ask(run: Run, name: str, turns: Sequence[str], **options: Any) -> str:
    """`turns` alternate, from the user's to the user's."""
    fixed = _examples(name)
    said = [(AIMessage if at % 2 else HumanMessage)(turn) for at, turn in enumerate(turns)]
    return run.model.invoke([*fixed, *said], fixed=len(fixed), **options).text


@cache
def _examples(name: str) -> tuple[AnyMessage, ...]:
    """In the file, `> ` opens a request and `< ` its reply."""
    system, *turns = prompt(f"compact_{name}").split("\n\n> ")
    messages: list[AnyMessage] = [SystemMessage(system)]
    for turn in turns:
        asked, _, answered = turn.partition("\n< ")
        messages += [HumanMessage(asked), AIMessage(answered)]
    return tuple(messages)
