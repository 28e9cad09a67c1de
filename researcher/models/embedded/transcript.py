"""Examples and a request as one plain text, for the model to continue.

A chat template wraps each turn in tokens that take as long to read as a short question does.
"""

from typing import Any

END = "\n\n"
_MARKS = {"system": "{}", "user": f"{END}Q: {{}}\nA:", "assistant": " {}"}


def laid_out(turns: list[dict[str, str]]) -> str:
    return "".join(_MARKS[turn["role"]].format(turn["content"]) for turn in turns)


def one_reply(grammar: str) -> dict[str, Any]:
    """The options under which the model writes one reply, and no further example."""
    reply = grammar.replace("root ::=", "reply ::=", 1)
    return {"grammar": f'root ::= " " reply "\\n\\n"\n{reply}', "stop": [END]}
