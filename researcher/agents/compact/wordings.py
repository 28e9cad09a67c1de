"""Reads `wordings.toml`."""

import re
import tomllib
from functools import cache
from importlib.resources import files

HAN = "\u3400-\u9fff"


@cache
def _file() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("wordings.toml").read_text(encoding="utf-8"))


def table(name: str) -> dict[str, str]:
    return _file()[name]


@cache
def words(group: str, name: str) -> frozenset[str]:
    return frozenset(table(group)[name].split())


@cache
def cue(name: str) -> re.Pattern[str]:
    """As whole words, in the scripts that have spaces."""
    pattern, letter = _expanded((table("cues") | table("hints"))[name]), rf"[^\W{HAN}]"
    whole = rf"(?<!{letter}(?={letter}))(?:{pattern})(?!(?<={letter}){letter})"
    return re.compile(whole, re.IGNORECASE)


@cache
def shape(name: str) -> re.Pattern[str]:
    return re.compile(_expanded(table("shapes")[name]), re.IGNORECASE)


def _expanded(pattern: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda part: _expanded(table("parts")[part[1]]), pattern)
