"""Which of a question's terms are things to look for, which narrow it, and which are only talk."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import Term, holds
from researcher.agents.compact.wordings import HAN, cue, shape, words

QUOTED, NAMED, PLAIN = 3, 2, 1
JOINING = ("both", "without", "negated", "difference", "ratio", "plus", "versus")


@dataclass
class Subjects:
    patterns: list[str] = field(default_factory=list)  # the model may look for these
    required: list[str] = field(default_factory=list)  # and must for these
    qualifiers: list[str] = field(default_factory=list)  # "in dialogue": no call can honour them


def subjects_of(question: Question, sources_named: Collection[str] = ()) -> Subjects:
    terms = [term for term in question.asked if term.text not in sources_named]
    terms = _widened(question, [piece for term in terms for piece in _split(question, term)])
    subjects = Subjects()
    for start, end in _asks(question):
        inside = [term for term in terms if start <= term.start < end]
        chosen, sure = _chosen(question, [t for t in inside if not _is_category(question, t)])
        subjects.patterns += [term.text for term in chosen if term.text not in subjects.patterns]
        subjects.required += [t.text for t in chosen if sure and t.text not in subjects.required]
        rest = (term for term in inside if term not in chosen or not sure)
        subjects.qualifiers += [term.text for term in rest if narrows(question, term, chosen)]
    return _cautious(question, subjects, sources_named)


def _cautious(question: Question, subjects: Subjects, sources_named: Collection[str]) -> Subjects:
    """Neither a name in the talk nor a word that may be no pattern is let by in silence."""
    patterns = subjects.patterns
    pieces = (piece for term in question.terms for piece in _split(question, term))
    others = [
        term
        for term in pieces
        if _rank(question, term)
        and not (term.text in sources_named or question.is_title(term) or term.text.isdigit())
        and not any(term.text in pattern for pattern in patterns)
    ]
    names = [
        t.text for t in others if _rank(question, t) > PLAIN and holds(question.sources, t.text)
    ]
    if not patterns:
        return subjects
    if others and not any(_placed(question, pattern) for pattern in patterns):
        return Subjects(names, names) if names else Subjects(patterns, [], [others[0].text])
    alike = {pattern.casefold() for pattern in patterns if question.says("ignore_case")}
    subjects.qualifiers += [name for name in names if name.casefold() not in alike]
    return subjects


def _placed(question: Question, pattern: str) -> bool:
    """It is quoted, has no look of a word, or stands where a pattern would."""
    slots = [*shape("slot").findall(question.text), *(term.text for term in question.quoted)]
    after = (
        rf"(?i)\b(count|word|for|and|or|want|of) (the )?{re.escape(pattern)}|^{re.escape(pattern)}"
    )
    odd = not re.fullmatch(r"[a-z ]+", pattern)
    return odd or any(pattern in slot for slot in slots) or bool(re.search(after, question.text))


def _asks(question: Question) -> list[tuple[int, int]]:
    """The clauses, where several ask for something; else the question whole."""
    several = question.parts > 1
    return question.clauses(shape("clause_end").pattern) if several else [(0, len(question.text))]


def following(question: Question, own: Subjects, earlier: list[str]) -> Subjects:
    """In a follow-up, the last patterns stay unless new ones take their place."""
    new = [
        term.text
        for term in question.asked
        if _rank(question, term) > PLAIN
        or shape("before_a_new_term").search(question.text[: term.start])
    ]
    if own.patterns and question.says("among"):
        both = list(dict.fromkeys([*earlier[:1], *own.required]))
        return Subjects(both, both, own.qualifiers)
    return own if new and own.patterns else Subjects(earlier, [], own.qualifiers)


def small_word(question: Question) -> list[str]:
    """Where a question has no term, a word of no weight may be the thing to count."""
    found = shape("small_word").findall(question.text)
    return [word for word in found if word.lower() not in words("lists", "never_a_pattern")][:1]


def is_doubtful(question: Question, pattern: str) -> bool:
    """If this is not in the documents, it was more likely misread than meant."""
    if pattern not in question.text or any(pattern == term.text for term in question.quoted):
        return False
    first, *rest = pattern.split()
    mixed = re.search(r"[A-Za-z][^\W\x00-\u024f]|[^\W\x00-\u024f][A-Za-z]", pattern)
    clause = first[0].isupper() and any(word.islower() for word in rest)
    stray = pattern.islower() and not _placed(question, pattern) and len(question.asked) > 1
    return bool(mixed or clause or stray or re.search(f"[{HAN}]{{5}}", pattern))


def _chosen(question: Question, terms: list[Term]) -> tuple[list[Term], bool]:
    """The most marked terms of a clause, and those listed with them; and whether all are meant."""
    ranks = {term: _rank(question, term) for term in terms}
    least = NAMED if question.says(*JOINING) else QUOTED
    chosen = {term for term in terms if ranks[term] >= min(least, max(ranks.values()))}
    pairs, links = list(pairwise(terms)), set()
    for first, last in [*pairs, *reversed(pairs)]:
        between = question.text[first.end : last.start]
        alike = ranks[first] == ranks[last] or between.strip() != ","
        if {first, last} & chosen and alike and shape("listed").fullmatch(between):
            chosen |= {first, last}
            links |= {first, last}
    sure = max(ranks.values(), default=0) > PLAIN or len(chosen) == 1 or links == chosen
    if not sure:  # several plain words: the model picks, among those that the documents have
        chosen = {term for term in chosen if holds(question.sources, term.text)} or chosen
    ordered = sorted(chosen, key=lambda term: term.start)
    # "How often does Ahab say ivory in Nantucket" counts neither Ahab nor Nantucket.
    speakers = {t for t in ordered[:-1] if shape("speaks").match(question.text[t.end :])}
    places = {t for t in ordered[1:] if shape("placed").search(question.text[: t.start])}
    return [term for term in ordered if term.quoted or term not in speakers | places], sure


def _rank(question: Question, term: Term) -> int:
    before = question.text[: term.start]
    if term.quoted:
        return QUOTED
    if before.count("(") > before.count(")"):
        return 0
    if term.text.islower() and term.text.replace(" ", "").isalpha():
        return NAMED if term in question.phrases else PLAIN
    if re.match(f"[{HAN}]", term.text):
        return NAMED if holds(question.sources, term.text) else PLAIN
    # A capital that opens a sentence makes a name only of what the documents always write so.
    first = term.text.split()[0]
    if (
        first.istitle()
        and first.isalpha()
        and (not before.strip() or re.search(r"[.?!] $", before))
    ):
        proper = holds(question.sources, first) and not holds(question.sources, term.text.lower())
        return NAMED if proper else PLAIN
    return NAMED


def narrows(question: Question, term: Term, chosen: list[Term]) -> bool:
    before = question.text[: term.start]
    if question.is_title(term) or re.match(f"[{HAN}]", term.text) or not _rank(question, term):
        return False
    beside = any(
        not question.text[other.end : term.start].strip()
        for other in chosen
        if other.end <= term.start
    )
    return beside or _rank(question, term) > PLAIN or bool(shape("narrows").search(before))


def _widened(question: Question, terms: list[Term]) -> list[Term]:
    """Each term grown to the longest phrase of the question that the documents have too."""
    tokens = [match.span() for match in re.finditer(r"[^\s,;?!()]*[^\s,;?!().:]", question.text)]
    grown: list[Term] = []
    for term in terms:
        if grown and term.start < grown[-1].end:
            continue
        starts = [start for start, _ in tokens if start <= term.start][-4:]
        ends = [end for _, end in tokens if end >= term.end][:6]
        wider = (Term(question.text[a:b], a, b) for a in starts for b in ends if not term.quoted)
        fitting = [
            w for w in wider if len(w.text) > len(term.text) and _is_phrase(question, w, term)
        ]
        grown.append(max(fitting, key=lambda phrase: len(phrase.text), default=term))
    return grown


def _is_phrase(question: Question, phrase: Term, core: Term) -> bool:
    first, *_, last = phrase.text.split() * 2
    added = f"{question.plain[phrase.start : core.start]} {question.plain[core.end : phrase.end]}"
    before = question.text[: phrase.start]
    if re.search(r"[,;?!()]|\b(and|or|but|than)\b", added) or last in words("lists", "function"):
        return False
    if any(
        cue(name).search(added) for name in ("many", "times", "textual", "unit", "first", "last")
    ):
        return False
    # Neither "find Tom" nor "Tom run" is meant, though the book may have them.
    opens = not before.strip() or re.search(r"(?:[.?!:]|\b(?:you|to|please|we|I)) $", before)
    widened = phrase.start < core.start
    if widened and (
        opens
        or first in {"I", *words("lists", "function")}
        or first.islower() > core.text.islower()
    ):
        return False
    short = len(phrase.text.split()) < 3 and not core.text.islower()
    return not short and holds(question.sources, phrase.text)


def _split(question: Question, term: Term) -> Iterator[Term]:
    """A name with a word stuck to it, as "acronym NATO", unless the documents have just that."""
    if term.quoted or holds(question.sources, term.text):
        yield term
        return
    at = term.start
    for _, group in groupby(term.text.split(" "), key=str.islower):
        piece = " ".join(group)
        yield Term(piece, at, at + len(piece))
        at += len(piece) + 1


def _is_category(question: Question, term: Term) -> bool:
    """ "How many colours are named" and "lines with a colour" ask for no word."""
    before = shape("category").search(question.text[: term.start])
    if term.quoted or not (before and term.text.islower()):
        return False
    return term.text.endswith("s") or before[0].strip().lower() in ("a", "an", "any", "some")
