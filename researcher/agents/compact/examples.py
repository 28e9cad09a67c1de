"""A prompt file as messages: instructions, then examples as turns, each opened by `> `."""

from functools import cache

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from researcher.agents.prompts import prompt


@cache
def examples(name: str) -> tuple[AnyMessage, ...]:
    system, *turns = prompt(f"compact_{name}").split("\n\n> ")
    messages: list[AnyMessage] = [SystemMessage(system)]
    for turn in turns:
        asked, _, answered = turn.partition("\n< ")
        messages += [HumanMessage(asked), AIMessage(answered)]
    return tuple(messages)
