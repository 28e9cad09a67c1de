"""Stretches of a question that can be told by their shape: quotations, parts, asides."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial

from text_to_num import alpha2digit

from researcher.agents.compact.wordings import cue, shape, table, words
from researcher.queries.common.lines import text_of
from researcher.sources.addresses import addresses_in
from researcher.sources.source import Source

BLANK, _ADDRESS = "\ue000", "\ue001"
GLANCE = 8_000_000  # bytes in which a phrase is looked for


@dataclass(frozen=True)
class Term:
    """The question's own words: a quotation, a part of the document, or a single word."""

    text: str
    start: int
    end: int
    quoted: bool = False


def numbers_in(text: str) -> list[int]:
    found = re.findall(
        r"\d(?:\d|,\d{3})*", alpha2digit(re.sub("runner-up|^next$", "2", text), "en", 0)
    )
    return [int(number.replace(",", "")) for number in found]


def holds(sources: Sequence[Source], phrase: str) -> bool:
    """Whether a phrase is in the documents, which tells a name from a name and the next word."""
    spelled = (re.escape(word).replace("'", "(?:'|’)") for word in phrase.split())
    whole = r"\s+".join(spelled) + "(?![a-z])"
    starts = ((match.string, match.start()) for match in _matches(sources, whole))
    return any(not (at and text[at - 1 : at].isalpha()) for text, at in starts)


def first_match(sources: Sequence[Source], regex: str) -> str:
    return next((match[0].decode(errors="replace") for match in _matches(sources, regex)), "")


def _matches(sources: Sequence[Source], regex: str) -> Iterator[re.Match[bytes]]:
    pattern = re.compile(regex.encode(errors="replace"))
    looked_at = [source for source in sources[:50] if source.size]
    for text in map(text_of, looked_at):
        yield from pattern.finditer(text, 0, GLANCE // len(looked_at))


def plainly(text: str, sources: Sequence[Source], in_log: bool) -> str:
    """The question as the model and the checks read it."""
    text = _respelled(_without_asides(text), sources)
    if in_log:
        text = shape("ranked_after").sub("Apart from", text)
    if len(sources) > 1:
        return text
    if sources and any(cue(name).search(text) for name in ("many", "times", "many_words")):
        text = unless_quoted(shape("edge_lines"), partial(_by_number, sources[0].lines), text)
    # In "the Ravn file", a name that the file does not have only says which file.
    named = shape("called_by_a_name")
    return unless_quoted(named, lambda m: m[0] * (not sources or holds(sources, m[0])), text)


def _by_number(lines: int, edge: re.Match[str]) -> str:
    """ "The last 40 lines", of a text of 100, as "lines 61-100"."""
    count = [*numbers_in(edge["count"] or ""), 1][0]
    first = 1 if edge["end"].lower() in ("first", "opening") else max(1, lines - count + 1)
    return f"lines {first}-{min(lines, first + count - 1)}"


def _without_asides(text: str) -> str:
    """Without the document's address, list marks, and what is said of the answer's form."""
    text = " ".join(text.split())
    for address in addresses_in(text):
        if not shape("before_a_pattern").search(text.partition(address)[0]):
            text = text.replace(address, _ADDRESS)
    text = shape("slashed_units").sub(", ", shape("slash_for_per").sub(" per ", text))
    text = unless_quoted(shape("stop_words"), lambda _: "stop words", text)
    text = shape("free_of").sub(r"do not mention \1", shape("hyphened_ratio").sub(" to ", text))
    text = _with_parts_in_full(shape("bound_said_before").sub(_with_its_bound, text))
    text = unless_quoted(shape("stressed"), lambda match: match[0].lower(), text)
    kept = unless_quoted(shape("aside"), lambda _: "", text).replace(_ADDRESS, "")
    if len(shape("item").findall(blanked(kept, quotations(kept)))) > 1:
        kept = shape("item").sub(".", kept)
    return re.sub(r"(?<=[.?!:]) +\.(?= )|^\W*?\. ", "", " ".join(kept.split())) or text


def _with_parts_in_full(text: str) -> str:
    text = unless_quoted(shape("section_sign"), lambda _: "section ", text)
    text = shape("both_sections").sub(r"the \1 \4 \2 the \3 \4", text)
    text = shape("units_then_them").sub(r"\g<before>\g<units>", text)
    text = shape("lines_then_longest").sub(r"\g<before> line", text)
    text = shape("mean_width").sub("average number of characters per line", text)
    text = shape("most_in_piece").sub(_of_that_piece, text)
    text = shape("followed_by").sub(r"\g<asks>\g<then> comes after \g<named>\g<first>", text)
    if any(cue(name).search(text) for name in ("difference", "change")):
        text = shape("from_one_to_another").sub(r"between \1 and \2", text)
    else:
        text = shape("from_one_to_another").sub(r"in \1 to \2", text)
        text = shape("between_sections").sub(r"in \1s \2-\3", text)
    text = shape("some_sections").sub(_one_by_one, shape("own_section").sub("the", text))
    text = shape("listed_section").sub(r"\1 \3", text)  # after a comma it would be a part's part
    text = shape("second_section").sub(_with_its_kind, text)
    text = shape("section_left_unsaid").sub(r"\g<before> \g<kind>", text)
    if re.search(r"(?i)(?:many|number of)(?: \w+)? chapters", text):  # these never count
        text = shape("no_chapters").sub(" ", text)
    if not cue("many_sections").search(text):  # a section always has its own
        text = shape("with_subsections").sub("", text)
    text = shape("which_piece").sub(r"\g<asks> \g<piece> is the \g<end> \g<piece>\g<place>", text)
    sized = any(cue(name).search(text) for name in ("many_words", "many_characters"))
    if sized and not cue("shown").search(text):
        text = unless_quoted(shape("one_line"), lambda line: f"lines {line[1]}-{line[1]}", text)
    return text


def _with_its_bound(match: re.Match[str]) -> str:
    """ "Lines are cut at 80 characters. How many are longer?" """
    compared = match["sign"] or f"{match['than']} than"
    return f"{match['before']}a limit{match['between']}{compared} {match['bound']}"


def _of_that_piece(match: re.Match[str]) -> str:
    """ "The most words on any line" are those of the longest."""
    end = "shortest" if cue("least").fullmatch(match["end"]) else "longest"
    return f"number of {match['unit']} in the {end} {match['piece']}"


def _with_its_kind(match: re.Match[str]) -> str:
    """ "Chapter 2 or 5", and "the first chapter than the eighth"."""
    kind = (match["kind"] or match["after"]).lower()
    place = f"{match['place']} {kind}" if match["place"] else f"{kind} {match['number']}"
    return match["before"] + place


def _one_by_one(match: re.Match[str]) -> str:
    """ "Chapters 2 and 5" as "chapter 2 and chapter 5"."""
    return re.sub(r"^|(?<=, )(?!and|or|&)|(?<=and )|(?<=or )|(?<=& )", f"{match[1]} ", match[2])


def _respelled(text: str, sources: Sequence[Source]) -> str:
    """Mends typing errors in the words of asking. A word that the documents have is no error."""
    if any(sign.isalpha() and not sign.isascii() for sign in text):
        return text  # another language's words are no slips
    known = sorted(words("lists", "spellings"))

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        near = (k for k in get_close_matches(word, known, 3, 0.65) if _one_slip(word, k))
        right = None if word in words("lists", "fillers") or word in known else next(near, None)
        meant = not right or any(cue(name).fullmatch(word) for name in table("cues"))
        meant = meant or holds(sources, match[0]) or holds(sources, word.title())
        return match[0] if meant else str(right)

    def singular(match: re.Match[str]) -> str:
        forms = (match[0], match[0][:-1], match[0].removesuffix("es"))
        return next((form for form in forms if holds(sources, form)), match[0])

    text = unless_quoted(re.compile(r"(?<=many )[A-Z][a-z]+s\b"), singular, text)  # "Holmeses"
    return unless_quoted(re.compile(r"(?:^[A-Z]|(?<!\S)[a-z])[a-z]{2,}\b"), mend, text)


def unless_quoted(
    pattern: re.Pattern[str], change: Callable[[re.Match[str]], str], text: str
) -> str:
    quoted = {at for term in quotations(text) for at in range(term.start, term.end)}
    return pattern.sub(lambda match: match[0] if match.start() in quoted else change(match), text)


def _one_slip(word: str, known: str) -> bool:
    """Letters swapped, or one missing; in a long word, one wrong or extra too."""
    if known != f"{word}e" and (known.startswith(word) or word.startswith(known)):
        return False  # another form of the word
    missing = any(known[:at] + known[at + 1 :] == word for at in range(1, len(known) - 1))
    doubled = re.sub(r"(.)\1", r"\1", word) == known
    close = (
        len(known) > 6 and word[:3] == known[:3] and bool(get_close_matches(word, [known], 1, 0.86))
    )
    return (
        sorted(word) == sorted(known)
        or (missing and len(word) > 3)
        or doubled
        or close
        or known == f"{word}e"
    )


def quotations(text: str) -> Iterator[Term]:
    """Signs that are given by name count as quoted too."""
    found = [Term(m[m.lastindex or 0], *m.span(), True) for m in shape("quoted").finditer(text)]
    yield from found
    for name, sign in table("signs").items():
        for match in re.finditer(rf"(?i)(?<![\w-])(?<!word )(?:{name})\b", blanked(text, found)):
            yield Term(sign, *match.span(), True)


def scopes(text: str, last_line: int) -> Iterator[Term]:
    """Each part of a document that is named, spelled as `within` takes it."""
    for match in shape("scope").finditer(text):
        named = re.sub(r"(?<=\d),(?=\d)", "", match[0])
        named = re.sub(r"(?i)^ch(?:ap)?\b\.? ?", "chapter ", named[0].lower() + named[1:])
        named = re.sub(r"(?i)^lines? (\d+)\D+(\d+)$", r"lines \1-\2", named)
        named = re.sub(r"(?i)^line (\d+) [a-z ]+$", rf"lines \1-{last_line}", named)
        named = re.sub(r"^after line (\d+)", lambda m: f"lines {int(m[1]) + 1}-{last_line}", named)
        named = re.sub(r"^before line (\d+)", lambda m: f"lines 1-{int(m[1]) - 1}", named)
        named = re.sub(
            r"^first (.+) (\w+s)$", lambda m: f"{m[2]} 1-{alpha2digit(m[1], 'en', 0)}", named
        )
        named = (
            named.replace("numbered ", "").replace("opening", "first").replace("closing", "last")
        )
        named = re.sub(r"^第(\d+).$", r"chapter \1", named)
        for foreign, english in table("kinds").items():
            named = re.sub(rf"(?i)\b(?:{foreign})[^\W\d]*", english, named)
        yield Term(named, *match.span())


def bounds(text: str, in_log: bool) -> Iterator[Term]:
    """ "More than ten times" as ">10 times". In a log, "over 2.5 ms" is one too."""
    for match in shape("once").finditer(text):
        yield Term(f"={2 if match['twice'] else 1} times", *match.span())
    for match in (*shape("bound").finditer(text), *[*shape("quantity").finditer(text)] * in_log):
        later = re.search(r"\. .*\?", text[match.end() :])
        if later and not cue("bounded_ones").search(later[0]):
            continue  # it is said on the way to the question
        if match["unit"].startswith("c") and not cue("a_line").search(text):
            continue  # "words of over 8 characters" are told by their form
        number = alpha2digit(match["number"], "en", 0).replace(",", "")
        before, after = text[: match.start()], match["after"] or ""
        if re.search(r"(?i)\btop $", before) and (float(number) <= 100 or "the top" in before):
            continue  # "the top 20 words"
        for sign, said in (table("after") if after else table("before")).items():
            found = re.search(rf"(?i)(?<!\w)(?:{said}) ?$", after or before)
            if found and sign != "!=" and not cue("a_time").fullmatch(found[0].strip()):
                start = match.start() if after else found.start()
                yield Term(f"{sign.replace('==', '=')}{number} {match['unit']}", start, match.end())
                break


def blanked(text: str, terms: Iterable[Term]) -> str:
    for term in terms:
        text = text[: term.start] + BLANK * (term.end - term.start) + text[term.end :]
    return text
