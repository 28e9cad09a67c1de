"""The plain agent's fetch, which puts a document's whole text into the conversation."""

import json
from collections.abc import Sequence

from langchain_core.messages import AnyMessage
from langchain_core.tools import BaseTool, StructuredTool

from researcher.agents.run import Run, current_run
from researcher.agents.tools.tool import Tool, tool
from researcher.agents.tools.web import save
from researcher.errors import SourceError, Stopped
from researcher.sources.source import Source

LARGEST_CONTEXT = 2_000_000  # tokens, for a model that does not say
BYTES_A_TOKEN = 4
STANDS_FOR = "\ue000text of "


def fetch_tool() -> Tool:
    return tool(fetch)


def page_tool() -> BaseTool:
    """The same for a peer's graph, which knows nothing of marks and gets the text itself."""

    def page(url: str) -> str:
        try:
            sources = documents(current_run(), url)
        except SourceError as error:
            return f"Error: {error}"
        return "\n\n".join(source.text.read_text(encoding="utf-8") for source in sources)

    return StructuredTool.from_function(page, name="fetch", description=fetch.__doc__)


def fetch(run: Run, url: str) -> str:
    """Return the whole text of a document, given its address or name."""
    # A checkpoint keeps only this mark; `with_texts` swaps the text in for each model call.
    return STANDS_FOR + json.dumps([source.ref.sha256 for source in documents(run, url)])


def documents(run: Run, url: str) -> list[Source]:
    named = [source for source in run.thread.sources if url in (source.name, source.ref.origin)]
    if not named and "://" not in url:
        raise SourceError(f"there is no document {url}. {listing(run)}")
    sources = named or save(run, url)
    if unread := next((source for source in sources if source.problem), None):
        raise SourceError(f"{unread.name} could not be read: {unread.problem}")
    return sources


def listing(run: Run) -> str:
    """All of them: an agent with no `ls` can only fetch what it is told of."""
    names = ", ".join(f'"{source.name}"' for source in run.thread.sources)
    return f"To read the documents, call fetch with the url {names}." if names else ""


def with_texts(messages: Sequence[AnyMessage], run: Run) -> list[AnyMessage]:
    by_hash = {source.ref.sha256: source for source in run.thread.sources}
    window, used = run.context_window or LARGEST_CONTEXT, 0
    whole = list(messages)
    for at, message in enumerate(messages):
        if message.type == "tool" and message.name == "fetch" and message.text[:1] == STANDS_FOR[0]:
            hashes = json.loads(message.text.removeprefix(STANDS_FOR))
            sources = [by_hash[sha256] for sha256 in hashes if sha256 in by_hash]
            used += sum(source.size for source in sources) // BYTES_A_TOKEN
            if used > window:
                raise Stopped(
                    "the document is too large for the model's context "
                    f"({sources[0].name}: about {used:,} tokens, where {window:,} fit)"
                )
            text = "\n\n".join(source.text.read_text(encoding="utf-8") for source in sources)
            whole[at] = message.model_copy(update={"content": text})
    return whole
