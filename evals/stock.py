"""The peer: `create_deep_agent` unchanged, with one tool that returns a page's whole text."""

from typing import Any

from deepagents import create_deep_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

PROMPT = (
    "You answer questions about documents. Get a document with the fetch tool. A long one is saved "
    "to a file: use grep and read_file on that file to count and find lines. Do not guess. For a "
    "part of the question that you cannot verify, write a line with `null:`, that part, a dash and "
    "the reason."
)


def build(model: BaseChatModel, fetch: BaseTool) -> Any:
    return create_deep_agent(model, [fetch], system_prompt=PROMPT)
