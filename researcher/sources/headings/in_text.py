"""The headings of a text that does not declare any."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from itertools import islice, pairwise

from researcher.sources import limits
from researcher.sources.headings import numbered, titles
from researcher.sources.headings.capitals import CAPITALS, in_capitals
from researcher.sources.headings.contents import OUTER, has_page_reference, without_contents
from researcher.sources.headings.scan import Line, page_tops, scan
from researcher.sources.headings.titles import Heading
from researcher.sources.source import Source

Body = tuple[int, int]
_INDEX = r"(?i)(?:\w+ )?index$"
_TITLE = r"[^\W\d_a-z](?:[^a-z]{2,70}|.{2,70}\w)"  # in capitals, or with no full stop
_RULE = r"^(?:={3,}|-{3,}|~{3,}|\^{3,}|\*{3,})\s*$"


def lines_in(source: Source, body: Body, pattern: str) -> list[Line]:
    found = (line for line in scan(source, pattern) if body[0] <= line.number <= body[1])
    lines = list(islice(found, limits.HEADINGS + 1))
    limits.check_count(len(lines), limits.HEADINGS, "lines that look like headings")
    return lines


def headings_in(source: Source, body: Body) -> list[Heading]:
    """Named divisions come first. Weaker signs count only where those leave the text undivided."""
    paged = bool(source.pages)
    lines = _without_running_heads(lines_in(source, body, titles.SIEVE), source)
    if source.kind == "pdf":  # with no blank lines, a table's cell looks like the index's title
        tops = page_tops(source)
        lines = [x for x in lines if x.number in tops or not re.match(_INDEX, x.text)]
    named = _named(lines, paged)
    kinds = Counter(heading.kind for heading in named if heading.number is not None)
    if max(kinds[kind] for kind in ("chapter", "act", "scene", "article", "letter")) > 1:
        return _with_titles_below(named, lines)
    numerals = lines_in(source, body, numbered.SIEVE)
    others = _with_titles_below(_numbered(numerals, named, body, paged), numerals)
    if not others and max(kinds.values(), default=0) < 2:
        others = _listed(source, body) or _underlined(source, body) or _clauses(source, body)
        others = others or in_capitals(source, lines_in(source, body, CAPITALS), body)
    taken = {heading.line for heading in others}
    found = sorted(others + [h for h in named if h.line not in taken], key=lambda h: h.line)
    return found if len(found) > 1 or kinds["chapter"] else []


def _without_running_heads(lines: list[Line], source: Source) -> list[Line]:
    """They stand at a page's edge, and end in a number that keeps step with the pages."""
    edges = {start - offset for start in source.pages for offset in (0, 1)}
    shifts = {
        line.number: bisect(source.pages, line.number) - int(found[1])
        for line in lines
        if line.number in edges and (found := re.search(r"\S \S.* (\d{1,4})$", line.text))
    }
    counts = Counter(shifts.values())
    heads = {number for number, shift in shifts.items() if counts[shift] > 1}
    return [line for line in lines if line.number not in heads]


def _named(lines: list[Line], paged: bool) -> list[Heading]:
    found = [(line, heading) for line in lines for heading in _read(line)]
    line_of = {line.number: line for line, _ in found}
    headings = without_contents([heading for _, heading in found])
    return without_repeats(_convincing(headings, line_of), paged)


def _read(line: Line) -> list[Heading]:
    bullet = re.match(r"\s*[*-] .*[^*\s-]\s*$", line.text)
    if bullet or has_page_reference(line.text) or has_page_reference(line.below):
        return []
    wraps = line.text.strip() in ("CHAPTER", "APPENDIX") and line.below.isalnum()
    headings = titles.read(line.number, f"{line.text} {line.below}" if wraps else line.text)
    for heading in headings:
        heading.filled, heading.last = line.filled + wraps, line.number + wraps
        bare = heading.label.casefold() == heading.title.rstrip(".").casefold()
        if bare and not wraps and _has_subtitle(line):
            heading.title += f" {line.below}"
    return headings


def _has_subtitle(line: Line) -> bool:
    short = re.fullmatch(r"[^a-z].{1,60}(?<![.,;:])", line.below)
    return (
        bool(short)
        and not line.beyond
        and not _is_rule(line.below)
        and not titles.read(0, line.below)
    )


def _with_titles_below(headings: list[Heading], lines: list[Line]) -> list[Heading]:
    """A short line alone under a bare number is its title, where most chapters have one."""
    starts = {heading.line for heading in headings}
    below = {line.number: line.alone for line in lines if line.number + 2 not in starts}
    bare = [h for h in headings if h.kind == "chapter" and len(h.title.split()) <= 2]
    titled = [h for h in bare if re.fullmatch(_TITLE, below.get(h.line, ""))]
    for heading in titled if 3 * len(titled) > 2 * len(bare) else ():
        heading.title += f" {below[heading.line]}"
    return headings


def _is_rule(text: str) -> bool:
    return re.match(_RULE, text) is not None


def _convincing(headings: list[Heading], line_of: dict[int, Line]) -> list[Heading]:
    """A heading that is not set apart may be a sentence's start: it must fit the numbering."""
    apart = [line_of[heading.line].apart for heading in headings]
    spaced = 2 * sum(apart) > len(apart)
    following: list[Heading | None] = []  # the next likely heading of the same kind
    upcoming: dict[str, Heading] = {}
    for heading, sure in zip(reversed(headings), reversed(apart), strict=True):
        following.append(upcoming.get(heading.kind))
        if sure or not spaced:
            upcoming[heading.kind] = heading
    kept: list[Heading] = []
    last: dict[str, int] = {}
    for heading, sure, after in zip(headings, apart, reversed(following), strict=True):
        bare = heading.title.rstrip(":").casefold() == heading.label.casefold()
        under_outer = kept and kept[-1].kind in OUTER and heading.line - kept[-1].line <= 1
        in_order = _in_order(heading, last.get(heading.kind), after)
        if (sure and len(heading.title) < 200) or (bare and not spaced) or under_outer or in_order:
            kept.append(heading)
            last[heading.kind] = heading.number or 0
    return kept


def _in_order(heading: Heading, last: int | None, after: Heading | None) -> bool:
    number, next_number = heading.number, after and after.number
    if number is None or (after and after.line == heading.line + 1):  # an item of a list
        return False
    return (number, next_number) == (1, 2) or (number - 1 == last and next_number != number)


def without_repeats(headings: list[Heading], paged: bool) -> list[Heading]:
    """Drops a page's running head, the act named with each scene, and a chapter's own title."""
    kept: list[Heading] = []
    current: dict[str, int | str] = {}
    for heading, after in zip(headings, [*headings[1:], None], strict=False):
        shares_line = after is not None and after.line == heading.line
        resumes = heading.kind in OUTER and after and after.kind != heading.kind and after.number
        repeats = paged or shares_line or (resumes or 0) > 1
        if repeats and current.get(heading.kind) == (heading.number or heading.label):
            continue
        titles_last = bool(kept) and kept[-1].kind == "chapter" and heading.number is None
        if titles_last and heading.filled == kept[-1].filled + 1:
            continue
        if "appendix" in current and heading.label.startswith(("Addendum", "End of terms")):
            continue  # of a licence that is itself the appendix
        if heading.kind in OUTER:
            current = {kind: name for kind, name in current.items() if kind in OUTER}
        current[heading.kind] = heading.number or heading.label
        kept.append(heading)
    return kept


def _numbered(lines: list[Line], named: list[Heading], body: Body, paged: bool) -> list[Heading]:
    """The one style of numeral that divides the text best."""
    styles: dict[tuple[numbered.Style, bool], list[Heading]] = defaultdict(list)
    spaced = not paged or 4 * sum(line.apart for line in lines) > len(lines)
    for line in lines:
        footnote = len(line.text) > 80 and line.below[:1].islower() and paged
        if footnote or has_page_reference(line.text) or (spaced and not line.apart):
            continue
        for style, heading in numbered.styles_of(line.number, line.text):
            # Alone on its line, a number may be a page's or a subtitle's.
            if style != ("arabic", False) or not (paged or line.below[:1].isdigit()):
                heading.filled = line.filled
                heading.form += (_is_rule(line.below),)
                indented = style == ("arabic", True) and line.text.startswith((" ", "\t"))
                styles[style, indented].append(heading)
    outer = [heading.line for heading in named if heading.kind in OUTER]
    items = {line.number for line in lines if _is_sentence(line)}
    rivals, lettered = [], []
    for (style, _), headings in styles.items():
        runs = numbered.sequences(without_contents(headings))
        runs = [run for run in runs if not _is_list(run, items)]
        # Numbers restart only under a new part, so each part keeps its longest run.
        chosen = {bisect(outer, run[0].line): run for run in sorted(runs, key=len)}
        found = sorted((h for run in chosen.values() for h in run), key=lambda h: h.line)
        lettered += runs if style[0] == "letters" else []
        if found and 5 * (found[-1].line - found[0].line) > body[1] - body[0]:
            rivals.append(numbered.name(found, style))
    outermost = (found for found in rivals if not any(_holds(other, found) for other in rivals))
    best = max(outermost, key=len, default=[])
    return best + (numbered.appendices(best, lettered) or _restart(best, lines))


def _restart(main: list[Heading], lines: list[Line]) -> list[Heading]:
    """A title numbered 1 again, and underlined as the first was, ends the last chapter."""
    rules = {line.number: line.below[0] for line in lines if _is_rule(line.below)}
    if not main or main[0].line not in rules:
        return []
    alike = (line for line in lines if rules.get(line.number) == rules[main[0].line])
    firsts = (x for x in alike if x.number > main[-1].line and re.match(r"1\.? ", x.text))
    return [titles.plain(line.number, line.text) for line in islice(firsts, 1)]


def _holds(stories: list[Heading], parts: list[Heading]) -> bool:
    """The parts all lie under one title in capitals, so they divide that story alone."""
    starts = [story.line for story in stories]
    inside = 0 < bisect(starts, parts[0].line - 1) == bisect(starts, parts[-1].line)
    return inside and all(story.title.isupper() for story in stories)


def _is_sentence(line: Line) -> bool:
    words = line.text.split()
    ends = words[-1].endswith(".") and sum(word.islower() for word in words) > len(words) / 2
    return ends or (len(line.text) > 55 and line.below[:1].islower())


def _is_list(run: list[Heading], sentences: set[int]) -> bool:
    """The items of a numbered list are sentences, or have no text between them."""
    adjacent = sum(b.filled - a.filled == 1 for a, b in pairwise(run))
    return 2 * adjacent > len(run) - 1 or 2 * sum(h.line in sentences for h in run) >= len(run)


def _listed(source: Source, body: Body) -> list[Heading]:
    """Chapters that have titles and no numbers, found by the contents list that names them."""
    lists = lines_in(source, body, r"(?i)^\s*(?:table of )?contents[.:]?\s*$")
    if not lists:
        return []
    entries: dict[str, None] = {}
    found: list[Heading] = []
    for line in scan(source, r"^\s*[^\s\p{Ll}].{0,70}$"):
        if not lists[0].number < line.number <= body[1]:
            continue
        key = " ".join(re.findall(r"[^\W\d]+", line.text.casefold()))
        if key in entries and line.apart and not line.below:
            del entries[key]
            found += titles.read(line.number, line.text)[:1] or [
                titles.plain(line.number, line.text)
            ]
            found[-1].kind = "chapter" if found[-1].kind == "heading" else found[-1].kind
        elif not found and line.filled == lists[0].filled + len(entries) + 1 < limits.HEADINGS:
            entries[key] = None
        elif not entries:
            break
    return found if len(found) > max(len(entries), 1) else []


def _underlined(source: Source, body: Body) -> list[Heading]:
    """A title over a rule of about its length, as in reStructuredText."""
    rules = {line.number: line for line in lines_in(source, body, _RULE)}
    levels: dict[tuple[str, bool], int] = {}
    found = []
    for line in scan(source, r"^\s?[\w`\"].{0,100}$") if rules else ():
        rule, over = rules.get(line.number + 1), rules.get(line.number - 1)
        opens = over or not line.before  # the last line of a listing may stand over a rule too
        if rule and opens and rule.before <= len(rule.text) + 2 <= 2 * rule.before + 4:
            found.append(titles.plain(line.number, line.text))
            style = rule.text[0], over is not None and not over.before
            found[-1].level = levels.setdefault(style, len(levels) + 1)
    return found


def _clauses(source: Source, body: Body) -> list[Heading]:
    """Numbered paragraphs with no titles, as a licence has them. A list's items are shorter."""
    lines = lines_in(source, body, r"^\s{0,8}[0-9]{1,3}\.\s+[\p{Lu}\"“]")
    clauses = [
        Heading(line.number, title, f"Section {n}", "section", n, path=(n,))
        for line in lines
        if not line.before and (title := " ".join(line.text.split()))
        for n in [int(title.partition(".")[0])]
    ]
    run = max(numbered.sequences(clauses), key=len, default=[])
    length = run[-1].line - run[0].line if len(run) > 4 else 0
    return [] if length < 5 * len(run) or 2 * length <= body[1] - body[0] else run
