"""A question's words as a log spells them."""

import calendar
import re

from researcher.agents.compact.question import Question
from researcher.agents.compact.text.calls import escaped
from researcher.agents.compact.wordings import cue

_DATES = {name.lower(): name[:3] for name in (*calendar.month_name[1:], *calendar.day_name)}
_ENDINGS = ("(?<!s)s", "", "ed", "d", "ing")


def logged(question: Question, word: str) -> str:
    """ "connections" as "connection", "passed" as "Passed", "March" as "Mar"; or else nothing."""
    if not word.islower():
        forms = [word, _DATES.get(word.lower(), word), re.sub(r"(?<=[A-Z]{3})e?d$", "", word)]
        return next(filter(question.holds, forms), "")
    roots = [re.sub(f"(?<=[a-z]{{3}}){end}$", "", word) for end in _ENDINGS]
    forms = [*roots, f"{roots[0]}d", f"{roots[0]}ed", f"{roots[-1]}ed", f"{word}ly"]
    level = [roots[0].upper()] * bool(cue("a_level").fullmatch(roots[0]))
    plain = next(filter(question.holds, [*level, *forms, _DATES.get(word, word)]), "")
    cased = (case(form) for case in (str.upper, str.capitalize) for form in forms)
    usual = max(cased, key=question.sampled_words.__getitem__)
    # One line's "Passed" may be chance, but not where it is the rule.
    return (
        usual if question.sampled_words[usual] > 2 + 10 * question.sampled_words[plain] else plain
    )


def labelled(question: Question, text: str) -> str:
    """The regex for a value after its label, as "user ann" may stand for `user="ann"`."""
    label, _, value = text.rpartition(" ")
    if not label or " " in label:
        return ""
    regexes = [rf"\b(?i:{escaped(label[:4])})\w*[=: \"']{{1,3}}{escaped(value)}\b"]
    if cue("processes").fullmatch(label) and value.isdigit():
        regexes.insert(0, rf"\[{value}\]")
    elif question.holds(text) or not re.search(r"[=:\"']", question.first_match(regexes[0])):
        return ""
    return next(filter(question.first_match, regexes), "")
