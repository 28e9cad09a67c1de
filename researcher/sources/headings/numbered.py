"""Headings that are only numbered: "IV", "3. Title", "14.9 Title". Their order gives them away."""

import re
from collections.abc import Iterable

from researcher.sources.headings.numerals import number_of
from researcher.sources.headings.titles import Heading, plain

_NUMERAL = r"[0-9]{1,3}(?:\.[0-9]{1,3})*|[IVXLC]{1,9}|[A-Z]\."
_FORMS = (
    rf"(?:{_NUMERAL})[.:]?[\s\])—–*-]*",
    rf"(?:{_NUMERAL})[.:]?[\s—]+[^\s\p{{Ll}}\d].{{0,110}}",
    r"[0-9]{1,3}(?:\.[0-9]{1,3})+\.?\s+.{0,40}\pL.{0,70}",
    r"[A-Z][A-Za-z]{2,8}(?:-[A-Za-z]+)?\.?\s*",
)
# A collection may call some of its pieces "STORY I. TITLE", and others just "II. TITLE".
_PIECE = r"(?:(?i:adventure|story|tale|fable|episode|sketch|essay|lecture) +)?"
SIEVE = rf"^[\s\[(—–*-]*{_PIECE}(?:{'|'.join(_FORMS)})$"
Style = tuple[str, bool]  # the kind of numeral, and whether a title follows it


def styles_of(line: int, text: str) -> Iterable[tuple[Style, Heading]]:
    """Each way to read a line as a numbered heading: "C. Title" is the third, or the hundredth."""
    bare = re.sub(f"^(?=[A-Z]){_PIECE}", "", text.strip(" \t\f[]()—–*-"))
    found = re.fullmatch(rf"({_NUMERAL})([.:]?)(?:[\s—]+(\S.*))?", bare)
    if not found:
        word = re.fullmatch(r"([A-Z][A-Za-z-]+)\.?", bare)
        if word and (number := number_of(word[1])):
            yield ("words", False), _heading(line, text, word[1].title(), (number,))
        return
    numeral, titled = found[1].rstrip("."), bool(found[3])
    dotted = bool(found[2]) or numeral != found[1]
    if titled and (re.search(r"[,;:]$", bare) or text.lstrip()[0] in "-*[("):
        return
    if numeral[0].isdigit():
        path = tuple(map(int, numeral.split(".")))
        if titled or len(path) == 1:
            heading = _heading(line, text, "" if titled else f"Chapter {numeral}", path)
            heading.form = (dotted,)
            yield ("arabic", titled), heading
        return
    if (dotted or not titled or bare.isupper()) and (number := number_of(numeral)):
        yield ("roman", titled), _heading(line, text, f"Chapter {numeral}", (number,))
    if dotted and titled and len(numeral) == 1:
        yield ("letters", True), _heading(line, text, "", (ord(numeral) - 64,))


def _heading(line: int, text: str, label: str, path: tuple[int, ...]) -> Heading:
    heading = plain(line, text)
    heading.label, heading.path = label or heading.label, path
    return heading


def sequences(headings: list[Heading]) -> list[list[Heading]]:
    """The runs that count up from 1. A list inside a section makes a run of its own."""
    runs: list[list[Heading]] = []
    live: list[list[Heading]] = []  # the latest first
    for heading in headings:
        fits = [run for run in live if _follows(run[-1].path, heading.path, 1)]
        # One heading may be missing, or too unusual to have been seen.
        alike = (run for run in live if len(run) > 2 and _is_alike(run, heading))
        fits = fits or [run for run in alike if _follows(run[-1].path, heading.path, 2)]
        if fits:
            max(fits, key=lambda run: (_is_alike(run, heading), len(run))).append(heading)
        elif heading.path in ((0,), (1,)):
            runs.append([heading])
            longest = max(live, key=len, default=None)
            live = [runs[-1], *live[:8], *([longest] if longest else [])]
        elif live and len(heading.path) > 1:
            _resume(max(live, key=len), heading)
    for run in runs:  # nothing bears out a last number that skips one
        if len(run) > 1 and len(run[-1].path) == 1 and not _follows(run[-2].path, run[-1].path, 1):
            run.pop()
    return [run for run in runs if len(run) > 1]


def _is_alike(run: list[Heading], heading: Heading) -> bool:
    return len(heading.path) > 1 or run[0].form == heading.form


def _resume(run: list[Heading], heading: Heading) -> None:
    """Where 3.4 follows 3.3 and then 4, that 4 was an item of a list."""
    for index in reversed(range(max(len(run) - 20, 0), len(run))):
        if _follows(run[index].path, heading.path, 1):
            run[index + 1 :] = [heading]
            return
        if len(run[index].path) > 1:
            return


def appendices(main: list[Heading], lettered: list[list[Heading]]) -> list[Heading]:
    """A run of letters that comes after all the numbers."""
    run = next((run for run in lettered if main and run[0].line > main[-1].line), [])
    for heading in run:
        heading.kind, heading.number = "appendix", heading.path[0]
        heading.label, heading.path = f"Appendix {chr(64 + heading.number)}", ()
    return run


def _follows(last: tuple[int, ...], path: tuple[int, ...], step: int) -> bool:
    depth = len(path) - 1
    before = last[depth] if depth < len(last) else 0
    if step > 1 and depth and path[depth] == 1 and _follows(last, path[:depth], 1):
        return True
    return path[:depth] == last[:depth] and path[depth] == before + step


def name(headings: list[Heading], style: Style) -> list[Heading]:
    """Plain numbers head chapters. Letters, and numbers with sub-numbers, head sections."""
    nested = any(len(heading.path) > 1 for heading in headings)
    for heading in headings:
        heading.kind = "section" if nested or style[0] == "letters" else "chapter"
        heading.number = heading.path[0] if len(heading.path) == 1 else None
    return headings
