"""Prompts are text files. `$name` is a variable, and a missing one is an error."""

from importlib.resources import files
from string import Template


def prompt(name: str, /, **variables: object) -> str:
    text = files(__name__).joinpath(f"{name}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(variables).strip()
