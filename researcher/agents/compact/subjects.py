"""Which of a question's terms are things to look for, which narrow it, and which are only talk."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from researcher.agents.compact.question import Question
from researcher.agents.compact.spans import Term, holds
from researcher.agents.compact.wordings import HAN, shape, words

QUOTED, NAMED, PLAIN = 3, 2, 1
JOINING = ("both", "without", "negated", "difference", "ratio", "plus", "versus")


@dataclass
class Subjects:
    patterns: list[str] = field(default_factory=list)  # each must turn up in a call
    qualifiers: list[str] = field(default_factory=list)  # "in dialogue": no call can honour them


def subjects_of(question: Question, sources_named: Collection[str] = ()) -> Subjects:
    terms = [term for term in question.asked if term.text not in sources_named]
    terms = [piece for term in _joined(question, terms) for piece in _split(question, term)]
    subjects = Subjects()
    for start, end in question.clauses(shape("clause_end").pattern):
        inside = [term for term in terms if start <= term.start < end]
        chosen = _chosen(question, [term for term in inside if not _is_category(question, term)])
        subjects.patterns += [term.text for term in chosen if term.text not in subjects.patterns]
        rest = (term for term in inside if term not in chosen)
        subjects.qualifiers += [term.text for term in rest if _narrows(question, term, chosen)]
    subjects.patterns = subjects.patterns or [term.text for term in question.quoted]
    return subjects


def small_word(question: Question) -> list[str]:
    """Where a question has no term, a word of no weight may be the thing to count."""
    found = shape("small_word").findall(question.text)
    return [word for word in found if word.lower() not in words("lists", "never_a_pattern")][:1]


def _chosen(question: Question, terms: list[Term]) -> list[Term]:
    """The most marked terms of a clause, and those that are listed with them."""
    ranks = {term: _rank(question, term) for term in terms}
    least = NAMED if question.says(*JOINING) else QUOTED
    chosen = {term for term in terms if ranks[term] >= min(least, max(ranks.values()))}
    pairs = list(pairwise(terms))
    for first, last in [*pairs, *reversed(pairs)]:
        between = question.text[first.end : last.start]
        if {first, last} & chosen and shape("listed").fullmatch(between):
            chosen |= {first, last}
    ordered = sorted(chosen, key=lambda term: term.start)
    # "How often does Ahab say ivory in Nantucket" counts neither Ahab nor Nantucket.
    speakers = {t for t in ordered[:-1] if shape("speaks").match(question.text[t.end :])}
    places = {t for t in ordered[1:] if shape("placed").search(question.text[: t.start])}
    return [term for term in ordered if term.quoted or term not in speakers | places]


def _rank(question: Question, term: Term) -> int:
    before = question.text[: term.start]
    if term.quoted:
        return QUOTED
    if before.count("(") > before.count(")"):
        return 0
    if term.text.islower() and term.text.replace(" ", "").isalpha():
        return NAMED if term in question.phrases else PLAIN
    # A capital that opens a sentence makes a name only of what the documents never write small.
    opening = not before.strip() or re.search(r"[.?!] $", before)
    common = opening and term.text.istitle() and holds(question.sources, f"{term.text.lower()}")
    return PLAIN if common else NAMED


def _narrows(question: Question, term: Term, chosen: list[Term]) -> bool:
    before = question.text[: term.start]
    if question.is_title(term) or re.match(f"[{HAN}]", term.text) or not _rank(question, term):
        return False
    beside = any(
        not question.text[other.end : term.start].strip()
        for other in chosen
        if other.end <= term.start
    )
    return beside or _rank(question, term) > PLAIN or bool(shape("narrows").search(before))


def _joined(question: Question, terms: list[Term]) -> list[Term]:
    """Two terms with small words between them are one, where the documents have it so."""
    joined: list[Term] = []
    for term in terms:
        last = joined[-1] if joined else term
        whole = Term(question.text[last.start : term.end], last.start, term.end)
        inside = shape("inside_a_phrase").fullmatch(question.text[last.end : term.start])
        if inside and not (last.quoted or term.quoted) and holds(question.sources, whole.text):
            joined[-1] = whole
        else:
            joined.append(term)
    return joined


def _split(question: Question, term: Term) -> Iterator[Term]:
    """A name with a word stuck to it, as "acronym NATO", unless the documents have just that."""
    pieces = list(re.finditer(r"[a-z]\S*(?: [a-z]\S*)*|[^a-z\s]\S*(?: [^a-z\s]\S*)*", term.text))
    if term.quoted or len(pieces) < 2 or holds(question.sources, term.text):
        yield term
    else:
        yield from (Term(m[0], term.start + m.start(), term.start + m.end()) for m in pieces)


def _is_category(question: Question, term: Term) -> bool:
    """ "How many colours are named" and "lines with a colour" ask for no word."""
    before = shape("category").search(question.text[: term.start])
    if term.quoted or not (before and term.text.islower()):
        return False
    return term.text.endswith("s") or before[0].strip().lower() in ("a", "an", "any", "some")
