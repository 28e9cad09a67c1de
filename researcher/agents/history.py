"""What a model is shown of a thread: this question's steps, and earlier questions' answers."""

from collections.abc import Sequence
from itertools import pairwise

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage

QUESTION = "question-"  # starts the id of a message that opens a run
LONGEST_HISTORY = 24_000  # characters


def split(messages: Sequence[AnyMessage]) -> tuple[list[tuple[str, str]], list[AnyMessage]]:
    """Earlier questions with their answers, and the current question with what followed it."""
    starts = [at for at, message in enumerate(messages) if (message.id or "").startswith(QUESTION)]
    earlier = [
        (str(messages[start].text), answer)
        for start, end in pairwise(starts)
        if (answer := shown(messages[end - 1]))
    ]
    return earlier, list(messages[starts[-1] if starts else 0 :])


def shown(message: AnyMessage) -> str | None:
    """The answer that the user saw, where this message ended a run."""
    if not isinstance(message, AIMessage) or message.tool_calls:
        return None
    return message.response_metadata.get("verdict", {}).get("text") or message.text


def in_view(messages: Sequence[AnyMessage], preface: str, window: int | None) -> list[AnyMessage]:
    """Whole turns only, so that no tool call is parted from its result or its signature."""
    earlier, (question, *steps) = split(messages)
    room = min(LONGEST_HISTORY, (window or LONGEST_HISTORY) // 2)
    history: list[AnyMessage] = []
    for asked, answered in reversed(earlier):
        room -= len(asked) + len(answered)
        if room < 0:
            break
        history[:0] = [HumanMessage(asked), AIMessage(answered)]
    return [*history, HumanMessage(f"{preface}\n\n{question.text}".strip()), *steps]


def shortened(messages: Sequence[AnyMessage]) -> list[AnyMessage]:
    """For a context that overflowed: each tool result keeps only its start."""
    cut = "\n(The rest was left out to fit the context. Ask for less at a time.)"
    return [
        message.model_copy(update={"content": message.text[:400] + cut})
        if message.type == "tool" and len(message.text) > 600
        else message
        for message in messages
    ]
