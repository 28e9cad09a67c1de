"""Which of a question's words the model may look for, and which it must not pass over."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from researcher.agents.compact.log.spelling import labelled, logged
from researcher.agents.compact.question import Question, stem
from researcher.agents.compact.spans import Term
from researcher.agents.compact.wordings import HAN, cue, shape, words

LONGEST = 12  # words


def candidates(question: Question) -> list[str]:
    """Quotations, runs of the question's own words, and longer runs that the documents have."""
    found = [term.text for term in question.quoted]
    # Of a log, a plain word that it lacks is meant only where nothing else could be.
    absent_too = question.says("textual", "many_lines", "times", "tally") and not required(question)
    speaking, pairs = speakers(question), _labelled(question)
    found += [pair.text for pair in pairs]
    for run in (run for run in _runs(question) if run[0] not in speaking):
        if any(pair.start <= run[0].start < pair.end for pair in pairs):
            continue
        text = question.text[run[0].start : run[-1].end]
        if text.islower() and question.is_bracketed(run[0].start):
            continue
        if not question.in_english and (
            cue("lines").fullmatch(text) or re.fullmatch("[a-z]{1,2}", text)
        ):
            continue  # in English these are fillers
        if question.in_log and re.fullmatch("[a-z ]+", text):
            if question.is_title(text) and required(question):
                continue  # the program's own name narrows nothing
            asked = question.asks_of(run[0])
            found += filter(None, [logged(question, text) or text * (absent_too and asked)])
        elif question.in_log and len(run) == 1 and (form := logged(question, stem(text))):
            found.append(form)
        elif not question.in_log or len(run) == 1 or question.holds(text):
            found += [stem(text), *[text] * (not text[0].isdigit())]
            if text.islower() and not (question.says("one_spelling") or question.holds(text)):
                found += filter(question.holds, [text.title()])  # a name, typed in haste
    if not question.quoted:
        # A word of no weight may be the thing to count: "lines with the".
        small = (match[1] for match in shape("small_word").finditer(question.text))
        found += [(question.in_log and logged(question, word)) or word for word in small]
    if question.in_log and question.says("slow", "highest", "lowest", "average"):
        found = [text for text in found if not cue("a_quantity").fullmatch(text)]
    textual = any(not question.is_title(match[0]) for match in question.found("textual"))
    sought = textual or question.says("times") or question.quoted
    return [text for text in dict.fromkeys(found) if sought or not question.is_the_file(text)]


def required(question: Question) -> list[Term]:
    """What is marked; in a log, also any word that it has, since each one narrows the lines."""
    coded = re.search(r"\b\d{3}|HTTP", question.text)  # "status" then only says what that is
    held = [
        Term(form, word.start, word.end)
        for word in (_asked(question) if question.in_log and not question.quoted else ())
        if not (coded and cue("statuses").fullmatch(word.text))
        if not (question.is_title(word.text) or cue("addresses").match(question.text, word.end + 1))
        if word.text.islower() and word.text.isalpha() and (form := logged(question, word.text))
    ]
    terms, pairs = [*marked(question), *held], _labelled(question)
    if question.in_log:
        terms = [t for t in terms if not any(p.start <= t.start < p.end for p in pairs)]
        terms = [
            t if t.quoted else replace(t, text=logged(question, t.text) or t.text) for t in terms
        ]
    return sorted([*terms, *pairs], key=lambda term: term.start)


def _labelled(question: Question) -> list[Term]:
    """Each value that is named with its label, where a log writes the two in its own way."""
    own = sorted([*question.own_words, *question.quoted], key=lambda term: term.start)
    return [
        Term(f"{label.text} {value.text}", label.start, value.end)
        for label, value in pairwise(own * question.in_log)
        if value.start == label.end + 1 and labelled(question, f"{label.text} {value.text}")
    ]


def marked(question: Question) -> list[Term]:
    """Quotations and names."""
    named = [word for word in _asked(question) if _is_marked(question, word)]
    if (
        not (named or question.quoted)
        and question.says("pronoun")
        and question.says("textual", "a_place")
    ):
        named = [word for word in question.own_words if _is_marked(question, word)][-1:]
    quoted = [term for term in question.quoted if question.is_asked(term.start)]
    if question.says("whole_word"):  # the longer word, which is not to count
        quoted = [term for term in quoted if not is_denied(question, term)]
    named = [Term(stem(word.text), word.start, word.end) for word in named]
    if question.quoted or (question.says("a_word") and question.says("top", "distinct")):
        # Beside these, a name that the text lacks is its author's.
        authors = (t for t in named if t in question.names and not is_listed(question, t))
        absent = [t for t in authors if not (question.in_log or question.holds(t.text))]
        named = [term for term in named if term not in absent]
    return sorted([*(quoted or question.quoted[:1]), *named], key=lambda term: term.start)


def _asked(question: Question) -> list[Term]:
    speaking = speakers(question)
    along = shape("not_left_out").search(question.text)
    asked = (w for w in question.own_words if question.asks_of(w) and w not in speaking)
    asked = (w for w in asked if not (along and w.text.islower() and w.text in along.groups()))
    return [word for word in asked if not is_denied(question, word) or question.says("a_line")]


def speakers(question: Question) -> list[Term]:
    """The names in "how often does Captain Orlov say…"."""
    found = [match.span(1) for match in shape("speaker").finditer(question.text)]
    names = [name for name in question.names if any(a <= name.start < b for a, b in found)]
    worded = question.quoted or (question.says("a_word") and question.says("top", "distinct"))
    return [name for name in names if worded or not question.holds(name.text)]


def _is_marked(question: Question, word: Term) -> bool:
    if shape("introduced").search(question.text[: word.start]):
        return True
    if shape("a_kind").search(question.text[: word.start]):
        return False
    if (
        question.says("greatest", "fewest")
        and question.says("either", "choice")
        and is_listed(question, word)
    ):
        return question.holds(word.text)
    odd = word in question.names or re.search(r"\d", word.text) or shape("coded").search(word.text)
    sought = shape("sought").search(question.text[: word.start]) or not re.search(r"\w", word.text)
    return bool(odd and (sought or not question.is_title(word.text)))


def qualifiers(question: Question) -> list[Term]:
    """Words that narrow the question, as "in the footnotes" does."""
    found: list[Term] = []
    for word in question.own_words if question.in_english else ():
        if found and not question.text[found[-1].end : word.start].strip():
            start = found.pop().start
            found.append(Term(question.text[start : word.end], start, word.end))
        elif shape("narrows").search(question.text[: word.start]) and question.asks_of(word):
            found.append(word)
    found = [term for term in found if not cue("one_case").match(question.text, term.start)]
    found = [term for term in found if not cue("a_unit").fullmatch(term.text)]
    return [term for term in found if not question.is_title(term.text)]


def is_denied(question: Question, term: Term) -> bool:
    before = shape("denied").search(question.text[: term.start])
    return bool(before or shape("denied_after").match(question.text, term.end))


def left_out(question: Question) -> list[Term]:
    """The parts that are not to count: "outside chapter 2"."""
    return [s for s in question.scopes if shape("excluded").search(question.text[: s.start])]


def in_one_clause(question: Question) -> bool:
    """Two things to look for stand together, and so may be wanted on one line."""
    terms, clauses = required(question), question.clauses(shape("clause_end").pattern)
    return question.parts < 2 or any(sum(a <= t.start < b for t in terms) > 1 for a, b in clauses)


def goes_with(question: Question, cue: str) -> bool:
    """A clause with this cue has something to look for, or points back at it."""
    terms = [term.start for term in (*question.own_words, *question.quoted)]
    terms += [match.start() for name in ("elliptic", "that_one") for match in question.found(name)]
    return any(
        start <= match.start() < end and any(start <= at < end for at in terms)
        for start, end in question.clauses(shape("clause_end").pattern)
        for match in question.found(cue)
    )


def strangers(question: Question) -> list[Term]:
    """The words that a log has in no form. One may be its lines' name, as "requests" is."""
    words = (word for word in question.own_words if re.fullmatch("[a-z]+", word.text))
    words = (word for word in words if question.in_english and question.is_asked(word.start))
    return [word for word in words if not logged(question, word.text)]


def is_listed(question: Question, term: Term) -> bool:
    """It stands in a list with another of the question's own words."""
    between = (
        question.text[min(term.end, other.end) : max(term.start, other.start)]
        for other in (*question.own_words, *question.quoted)
    )
    return any(shape("listed").fullmatch(text) for text in between if text)


def _runs(question: Question) -> Iterator[list[Term]]:
    text, own, function = question.text, question.own_words, words("lists", "function")
    for at, first in enumerate(question.words):
        run: list[Term] = []
        for last in question.words[at : at + LONGEST]:
            if run and text[run[-1].end : last.start].strip(" :"):
                break
            run = [*run, last]
            han = len(run) > 1 and re.match(f"[{HAN}]", last.text)
            if all(word in own for word in run) and not han:
                yield run
            elif not question.holds(text[first.start : _end(last)]):
                break
            elif han or (len(run) > 1 and not {first.text.lower(), last.text} & function):
                yield run


def _end(word: Term) -> int:
    return word.start + len(stem(word.text))


def sources_named(question: Question) -> dict[str, str]:
    """Each of several sources that the question names, with the words that name it."""
    named = {}
    for source in question.sources if len(question.sources) > 1 else ():
        name = source.name.rpartition("/")[2]
        spoken = re.escape(name.rpartition(".")[0]).replace(r"\-", "[- ]")
        written = (
            rf"(?i)(?<![\w.-])({re.escape(name)})|\b(?:in|of|from) (?:the )?({spoken})\b(?![-.]\w)"
        )
        if match := re.search(written, question.text):
            named[source.name] = match[1] or match[2]
    return named
