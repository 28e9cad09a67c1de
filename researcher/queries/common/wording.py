"""The small pieces of English that findings are written in."""

from collections.abc import Sequence


def amount(number: int, noun: str) -> str:
    """A number and its noun: "1 line", "6,407 lines"."""
    singular = noun.removesuffix("s")
    plural = "appendices" if noun == "appendix" else f"{singular}s"
    return f"{number:,} {singular if number == 1 else plural}"


def times(number: int) -> str:
    return "once" if number == 1 else f"{number:,} times"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number:,}{ending or 'th'}"


def listed(names: Sequence[str], most: int = 5) -> str:
    """Names as in "a, b and c", cut short where there are many."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    # A label may hold a comma of its own: "Book Two, Chapter IV".
    comma = "; " if any(", " in name for name in names) else ", "
    return " and ".join(filter(None, [comma.join(names[:-1]), *names[-1:]]))
