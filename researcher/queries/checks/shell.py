"""Putting a `check` together: safely quoted, and reading the right lines of the right files."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from shlex import quote

from researcher.queries.common.scope import Stretch
from researcher.sources.source import Source

LONGEST = 2000  # characters; nobody can read a longer command
MOST_SOURCES = 20

Command = tuple[str, str]  # what comes before the file's name, and what after


def over(scope: Sequence[Stretch], command: Command) -> str | None:
    """A command that prints a number, run on each stretch, with the numbers added up."""
    if len(scope) > MOST_SOURCES or any(s.lines and span.first > span.last for s, span in scope):
        return None
    if len(scope) == 1:
        return readable(_on(scope[0], command))
    if all(_is_whole(stretch) for stretch in scope):
        names = " ".join(path_of(source) for source, _ in scope)
        each = f'for f in {names}; do {command[0]} "$f"{command[1]}; done'
    else:
        each = f"{{ {'; '.join(_on(stretch, command) for stretch in scope)}; }}"
    return readable(f"{each} | awk '{{ n += $1 }} END {{ print n }}'")


def readable(command: str) -> str | None:
    """Control characters do not survive a terminal, and may do harm in one."""
    return None if len(command) > LONGEST or re.search("[\0-\b\n-\x1f\x7f]", command) else command


def path_of(source: Source) -> str:
    path, here = Path(source.local or source.text).absolute(), Path.cwd()
    name = os.fspath(path.relative_to(here) if path.is_relative_to(here) else path)
    return quote(f"./{name}" if name.startswith("-") else name)


def _is_whole(stretch: Stretch) -> bool:
    source, span = stretch
    return (span.first, span.last) == (1, source.lines)


def _on(stretch: Stretch, command: Command) -> str:
    (source, span), (start, rest) = stretch, command
    if _is_whole(stretch):
        return f"{start} {path_of(source)}{rest}"
    return f"sed -n {span.first},{span.last}p {path_of(source)} | {start.removesuffix(' <')}{rest}"
