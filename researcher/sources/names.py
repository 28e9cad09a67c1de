"""Telling sources apart by name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from researcher.sources.source import Source


def distinct(sources: Iterable[Source]) -> list[Source]:
    """Each document once, so that none is counted twice, and no two under one name."""
    once = {(source.ref.origin, source.ref.sha256): source for source in sources}
    real = {source.name for source in once.values()}
    taken: Counter[str] = Counter()
    named = []
    for source in once.values():
        taken[source.name] += 1
        if taken[source.name] > 1:
            while (name := f"{source.name} ({taken[source.name]})") in real:
                taken[source.name] += 1
            source = replace(source, ref=source.ref.model_copy(update={"name": name}))
        named.append(source)
    return named
