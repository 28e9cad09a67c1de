"""Fetching under the address policy, and searching the web."""

import mmap
import os
from pathlib import Path

import httpx

from researcher.agents.cards import cards
from researcher.agents.run import Run
from researcher.agents.tools.tool import Tool, tool
from researcher.errors import SourceError
from researcher.sources.addresses import HIDDEN, Policy, addresses_in, redact
from researcher.sources.source import Source

TAVILY = "https://api.tavily.com"
ADVICE = {
    401: "check TAVILY_API_KEY",
    403: "the key may not search",
    429: "too many requests; try later",
    432: "the plan's limit is reached",
    433: "the spending limit is reached",
}


def search_tool() -> Tool:
    return tool(web_search, offered=lambda run: run.web)


def fetch_url(run: Run, url: str, raw: bool = False) -> str:
    """Save a document as a source. raw: as markup."""
    fetched = save(run, url, raw)
    return cards(run.thread.sources if len(fetched) == len(run.thread.sources) else fetched)


def save(run: Run, url: str, raw: bool = False) -> list[Source]:
    thread = run.thread
    named = (e.location for e in thread.record.entries if e.location and not e.fetched)
    earlier = [location for location in named if HIDDEN not in location]
    policy = Policy([*earlier, *run.typed], run.hosts, lambda address: _seen(run, address))
    return thread.fetch(url, raw, policy)


def web_search(run: Run, query: str) -> str:
    """Find addresses. To cite a page, fetch it."""
    try:
        response = httpx.post(
            f"{os.environ.get('TAVILY_BASE_URL', TAVILY)}/search",
            headers={"Authorization": f"Bearer {os.environ.get('TAVILY_API_KEY', '').strip()}"},
            json={"query": query[:400], "max_results": 5},
            timeout=30,
        )
        if response.is_error:
            advice = ADVICE.get(response.status_code, response.reason_phrase)
            raise SourceError(f"Tavily answered {response.status_code}: {advice}")
        results = [(r["url"], r["title"], r["content"]) for r in response.json()["results"]]
    except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
        raise SourceError(f"the search gave no usable reply ({type(error).__name__})") from None
    run.thread.record.search_results += [url for url, _, _ in results]
    run.thread.save()
    lines = [f"{url}\n{title}: {' '.join(text.split())[:300]}" for url, title, text in results]
    return redact("\n\n".join(lines)) or "No results."


def _seen(run: Run, address: str) -> bool:
    """In a search result or a source, links included. The model's own notes are neither."""
    files = (file for s in run.thread.sources if not s.problem for file in (s.text, s.original))
    return address in run.thread.record.search_results or any(_holds(f, address) for f in files)


def _holds(file: Path, address: str) -> bool:
    """The whole address: choosing among the beginnings of a long one would spell a message."""
    if not file.stat().st_size:
        return False
    with file.open("rb") as handle, mmap.mmap(handle.fileno(), 0, access=mmap.ACCESS_READ) as data:
        for spelling in {address, address.replace("&", "&amp;")}:
            needle, at = spelling.encode(errors="replace"), -1
            while (at := data.find(needle, at + 1)) >= 0:
                around = data[at : at + len(needle) + 200].decode(errors="replace")
                if addresses_in(around)[:1] == [spelling]:
                    return True
    return False
