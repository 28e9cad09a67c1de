"""Asking the small model: a prompt file's instructions and examples, then the real turns."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from researcher.agents.prompts import prompt
from researcher.agents.run import Run

_INSIDE_A_TEXT = re.compile(r'(?:[^"]*"[^"]*")*[^"]*(?:(?<==)"|"[^"])[^"]*')


def ask(run: Run, name: str, turns: Sequence[str], **options: Any) -> str:
    """`turns` alternate, from the user's to the user's."""
    return _reply(run, name, turns, **options).text


def ask_and_weigh(run: Run, name: str, turns: Sequence[str], **options: Any) -> dict[str, float]:
    """Each line of the reply, with the surprise (-ln p) of its least likely token. It is high
    where the model was torn, or where the grammar kept it from what it meant to write."""
    reply = _reply(run, name, turns, n_probs=1, **options)
    lines = reply.text.split("\n")
    surprises, written = dict.fromkeys(lines, 0.0), ""
    for token, logprob in reply.response_metadata.get("logprobs", ()):
        # To go on where it meant to stop counts against the line that follows.
        line = lines[min((written + token).count("\n"), len(lines) - 1)]
        # Once a text is begun, the grammar only spells it out, unless into one that it has already.
        if '"' in token or lines.count(line) > 1 or not _INSIDE_A_TEXT.fullmatch(written):
            surprises[line] = max(surprises[line], -logprob)
        written += token
    return surprises


def _reply(run: Run, name: str, turns: Sequence[str], **options: Any) -> AIMessage:
    fixed = _examples(name)
    said = [(AIMessage if at % 2 else HumanMessage)(turn) for at, turn in enumerate(turns)]
    return run.model.invoke([*fixed, *said], fixed=len(fixed), **options)


@cache
def _examples(name: str) -> tuple[AnyMessage, ...]:
    """In the file, `> ` opens a request and `< ` its reply."""
    system, *turns = prompt(f"compact_{name}").split("\n\n> ")
    messages: list[AnyMessage] = [SystemMessage(system)]
    for turn in turns:
        asked, _, answered = turn.partition("\n< ")
        messages += [HumanMessage(asked), AIMessage(answered)]
    return tuple(messages)
