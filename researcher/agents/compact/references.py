"""What a question names by title, or points at: "the next chapter", "the longest one"."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from text_to_num import alpha2digit

from researcher.agents.compact.spans import GLANCE, Term, numbers_in, unless_quoted
from researcher.agents.compact.wordings import cue, shape
from researcher.errors import QueryError
from researcher.queries.common.sections import main_sections, plain_title, sections_named
from researcher.queries.size import Size
from researcher.sources.source import Section, Source

_Found = Iterator[tuple[re.Match[str], Section | None]]
_NUMBERING = re.compile(r"^(?:\w+ )?(?:[\d.]+|[IVXLC]+\.?) +")


def spelled_out(
    text: str, source: Source, last: str, is_title: Callable[[str], bool]
) -> tuple[str, list[Term]]:
    """The question with each one's label in its place, and where those stand. `last` names the
    section that the last answer came to; `is_title` knows the document's own name."""
    if source.size > GLANCE or source.tables:
        return text, []
    # The model would take the document's own name for a part of it.
    text = shape("the_document").sub(lambda m: _unless_named(m, is_title), text)
    text = shape("before_a_size").sub(lambda m: _unless_named(m, is_title), text)
    text = shape("apposed").sub(lambda match: _without_title(match, source), text)
    if last or cue("any_section").search(text):
        text = shape("its_number").sub("Which number is that section", text)
    if last:
        text = shape("its_title").sub(r"the \1 of that section", text)
    if shape("story").search(text) and _has_titled_chapters(source):
        text = unless_quoted(shape("story"), lambda m: "chapter" + "s" * m[0].endswith("s"), text)
    text = shape("units_then_which").sub(r"\g<before> \g<unit>", text)
    if not last and (last := _mentioned(text, source, is_title)):
        text = text.rpartition(". ")[2]
    found = [*_pointed_at(text, source, last), *_by_title(text, source, is_title)]
    found += [*_by_rank(text, source), *_onward(text, source), *_in_outline(text, source, is_title)]
    written, terms, done = "", [], 0
    for match, section in sorted(found, key=lambda pair: (pair[0].start(), -pair[0].end())):
        if section and match.start() >= done:
            written += text[done : match.start()]
            written = re.sub(r"(?i)\b(which|what) ?$", r"\1 is ", written)
            written += "in " * (match.re is shape("onward") or written.endswith("times "))
            numbered = section.label.lower().startswith(section.kind)
            label = section.label if numbered else f'section "{section.label}"'
            terms.append(Term(section.label, len(written), len(written) + len(label)))
            written, done = written + label, match.end()
    return written + (shape("no_contents").sub("", text[done:]) if terms else text), terms


def _without_title(match: re.Match[str], source: Source) -> str:
    """ "Section 4, Harbour Dues" names it twice."""
    section = _named(match["named"].replace("opening", "first"), source.outline().sections)
    return match["named"] if section and _titled(match["title"], [section]) else match[0]


def _has_titled_chapters(source: Source) -> bool:
    chapters = main_sections(source.outline().sections)
    return bool(chapters) and all(c.number is None or len(c.title.split()) > 2 for c in chapters)


def _unless_named(match: re.Match[str], is_title: Callable[[str], bool]) -> str:
    before = ["", "", *match.string[: match.start()].split()][-2]
    whole = " " in match[0] or (match[1] and before.islower())
    whole = whole and not shape("scope").match(match[0])
    return "the text" if whole and is_title(match[0]) else match[0]


def _mentioned(text: str, source: Source, is_title: Callable[[str], bool]) -> str:
    """The section in "I must read Harbour Dues. Where does that section start?"."""
    before, _, asking = text.rpartition(". ")
    beside = shape("beside").search(asking)
    if shape("any_title").search(asking[1:]) or not (beside or any(_pointers(asking))):
        return ""
    if beside and (numbered := shape("scope").search(before)):
        return numbered[0]
    for match in shape("any_title").finditer(before):
        if " " in match[0] and (section := _a_part(match[1], source, is_title(match[1]))):
            return section.label
    return ""


def _pointers(text: str) -> Iterator[re.Match[str]]:
    """The words that stand for a section that was spoken of before."""
    yield from shape("that_section").finditer(text)
    measures = ("many_words", "long", "title", "spanned", "what_number")
    if any(cue(name).search(text) for name in measures):
        yield from shape("it").finditer(text)


def _a_part(title: str, source: Source, heads_the_file: bool) -> Section | None:
    """The section with this title, unless it is the whole document's."""
    sections = source.outline().sections
    section = _titled(title, sections)
    if not (section and heads_the_file):
        return section
    # A collection with no title page opens with the title of its first story.
    first, *others = main_sections(sections) or [section]
    story = others and section == first and section.kind == "chapter"
    return section if story and _words(title) not in _words(source.name) else None


def _pointed_at(text: str, source: Source, last: str) -> _Found:
    for match in shape("beside").finditer(text):
        sections = source.outline().sections
        if name := match["named"]:
            known = _titled(name, sections) or _named(name, sections)
        else:
            known = _named(last, sections)
        yield match, known and _beside(known, sections, bool(cue("backwards").search(match[0])))
    for match in _pointers(text) if last else ():
        yield match, _named(last, source.outline().sections)


def _by_title(text: str, source: Source, is_title: Callable[[str], bool]) -> _Found:
    numbered = {at for match in shape("scope").finditer(text) for at in range(*match.span())}
    sizes = ("many_words", "many_paragraphs", "spanned", "what_number", "many_subsections")
    sized = [s for s in text.split(". ") if any(cue(name).search(s) for name in sizes)]
    asking = shape("sized_by").sub("", " ".join(sized) or text)
    sought = cue("textual").search(asking) or cue("first").search(asking)
    for match in shape("dotted").finditer(text) if sized or cue("title").search(text) else ():
        titled = (s for s in source.outline().sections if s.title.split()[:1] == [match[0]])
        yield match, None if sought else next(titled, None)
    for name in (
        "titled",
        "in_title",
        "owner_title",
        *["is_title", *["any_title", "short_title"] * bool(sized)] * (not sought),
    ):
        for match in shape(name).finditer(text):
            title = match[match.lastindex or 0]
            counted = shape("sought_after").match(text, match.end()) and name.endswith("_title")
            if match.start(match.lastindex or 0) not in numbered and not (counted and sized):
                yield match, _a_part(title, source, name != "titled" and is_title(title))


def _in_outline(text: str, source: Source, is_title: Callable[[str], bool]) -> _Found:
    """Titles that the question has in full, where the words beside them speak of a section."""
    if not (re.search(r"[A-Z]", text[1:]) or cue("a_place").search(text)):
        return
    said = f" {_words(text)} "
    titles = {_words(_NUMBERING.sub("", plain_title(s))) for s in source.outline().sections}
    for title in (title for title in titles if len(title) > 3 and f" {title} " in said):
        spelled = r"[\W_]+".join(title.split())
        for match in re.finditer(rf'(?i)(?:the )?["“]?\b({spelled})\b["”]?', text):
            if _is_meant_as_a_title(match):
                yield match, _a_part(title, source, is_title(title))


def _is_meant_as_a_title(match: re.Match[str]) -> bool:
    """A title may also be a name or a phrase to look for."""
    before, after = match.string[: match.start()], match.string[match.end() :]
    alone = shape("which_section_is").match(before) and not re.search(r"\w", after)
    if shape("called_a_section").search(before) or (alone and " " in match[1]):
        return True
    sought = shape("sought_before").search(before) or shape("sought_after").match(after)
    if match[1][0].islower():
        return bool(shape("after_a_title").match(after) and match[0].startswith("the "))
    story = before and re.match("(?:The|An?) [A-Z]", match[0]) and before[-2:] != ". "
    return bool(
        shape("after_a_title").match(after)
        or shape("before_a_title").search(before)
        or ((story or shape("opening_verb").match(after)) and not sought)
    )


def _by_rank(text: str, source: Source) -> _Found:
    """The ninth, the third from last, the last few, and the longest as a step to more."""
    for match in shape("from_the_end").finditer(text):
        back = [*numbers_in(match["nth"] or ""), 2][0]
        yield match, next(iter(main_sections(source.outline().sections)[::-1][back - 1 :]), None)
    ordinals = [
        m for m in shape("scope").finditer(text) if re.fullmatch(r"\w+ (?:chapter|letter)", m[0])
    ]
    if any(cue("an_ordinal").match(match[0]) for match in ordinals):  # the model wants numbers
        for match in ordinals:
            whole = re.compile(f"[Tt]he {match[0]}").match(text, match.start() - len("the "))
            yield whole or match, _named(match[0], source.outline().sections)
    for match in shape("last_few").finditer(text):
        if some := main_sections(source.outline().sections)[-int(alpha2digit(match[1], "en", 0)) :]:
            yield match, replace(some[0], label=f"{some[0].label} to {some[-1].label}")
    worked = any(cue(name).search(text) for name in ("difference", "ratio", "percent"))
    ends = shape("extreme_section").finditer(text)
    steps = [match for match in ends if worked or text[: match.start()].endswith(" in ")]
    if not (steps and (chapters := main_sections(source.outline().sections))):
        return
    rows = Size(unit="words", by="section").run([source]).rows
    sizes = {row["label"]: row["value"] for row in rows}
    for match in steps:
        pick = min if cue("fewest").search(match[0]) else max
        yield match, pick(chapters, key=lambda chapter: sizes.get(chapter.label, 0))


def _onward(text: str, source: Source) -> _Found:
    """All the chapters on one side of one, as one section."""
    for match in shape("onward").finditer(text):
        chapters = main_sections(source.outline().sections)
        if (known := _named(match["named"], chapters)) in chapters and known:
            at, way = chapters.index(known), match[0].split()[0].lower()
            sides = {"after": chapters[at + 1 :], "before": chapters[:at], "from": chapters[at:]}
            if some := sides.get(way, chapters[: at + 1]):
                yield match, replace(known, label=f"{some[0].label} to {some[-1].label}")


def _titled(title: str, sections: Sequence[Section]) -> Section | None:
    """The one section with this title or, of several words, with this in its title."""
    words = re.escape(_words(title))
    whole = rf"(?:(?:\w+ )?(?:\d+|[ivxlc]+) )*(?:the |an? )?{words}"
    for pattern in (whole, *[rf".*\b{words}\b.*"] * (" " in words)):
        if fitting := [s for s in sections if re.fullmatch(pattern, _words(plain_title(s)))]:
            return fitting[0] if len(fitting) == 1 else None
    return None


def _named(name: str, sections: Sequence[Section]) -> Section | None:
    with suppress(QueryError):
        return sections_named(name, sections, "")[0] if name else None
    return None


def _beside(section: Section, sections: Sequence[Section], backwards: bool) -> Section | None:
    peers = [s for s in sections if (s.kind, s.level) == (section.kind, section.level)]
    at = peers.index(section) + (-1 if backwards else 1)
    return peers[at] if 0 <= at < len(peers) else None


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))
