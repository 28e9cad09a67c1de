"""A second reading of a question that the model was not sure of.

It words a question plainly far better than it turns a roundabout one into calls. The plain wording
is planned afresh, and the two plans are held against each other.
"""

import re

from researcher.agents.compact.asking import ask
from researcher.agents.compact.log.spelling import labelled, logged
from researcher.agents.compact.plan import HOPELESS, PLAIN, TORN, UNSURE, Plan
from researcher.agents.compact.question import Question
from researcher.agents.compact.wordings import cue
from researcher.agents.run import Run

LONGEST = 60  # tokens
ASTRAY = 4.0  # calls that surprised it less are right more often than the restated ones
SURER = 0.75  # unless those surprised it this much less
_OPTIONS = ("ignore_case", "whole_word", "skip_common")
_QUOTED = re.compile(r'"([^"]+)"')


def restated(run: Run, question: Question, follows: Plan | None) -> str:
    """Empty where it adds nothing, or has options or words that the question or the text lacks."""
    turns = [follows.question] if follows else []
    said = "(log) " * question.in_log + " | ".join([*turns, question.text])
    plain = ask(
        run, "restate", [said], grammar='root ::= [^\\n?]+ "?"', n_predict=LONGEST, plain=True
    )
    if not plain.endswith("?") or plain == question.text or _strays(plain, question, turns):
        return ""
    for words in _QUOTED.findall(plain):
        if f'"{words}"' in said:
            continue
        if any(words.lower() == scope.text.lower() for scope in question.scopes):
            return ""
        if words.lower() not in said.lower() or not _is_there(question, words):
            return ""
        if question.is_the_file(words) and not question.says("textual", "times"):
            return ""
        if typed := re.search(rf"(?i)\b{re.escape(words)}\b", said) if words not in said else None:
            plain = plain.replace(f'"{words}"', f'"{typed[0]}"')
        elif re.fullmatch(r"\d+|\dxx", words):  # meant whole, and not as digits of any number
            plain = re.sub(r"\bcontain\b", "have", plain.replace(f'"{words}"', words))
        elif question.in_log and logged(question, words) != words:
            plain = plain.replace(f'"{words}"', words)  # to be spelled as the log has it
    return plain


def reconciled(first: Plan, second: Plan, plain: str) -> Plan:
    """The plain one stands in only where the first failed: it may have lost something."""
    sound = second.measures and not (second.nulls or second.unsure)
    sound = sound and _in_part(second) >= _in_part(first)
    if first.outcome == second.outcome and not first.nulls:
        # Of a log, both readings tend to pass over the same words: those that it spells otherwise.
        # And where the grammar cut the first short, both may have lost the same last step.
        if sound and not first.in_log:
            first.unsure = ""
            if first.surprise > HOPELESS:
                first.doubt(UNSURE)
        return first
    # It is surer of calls that say all that the first did, and more.
    completed = len(second.uses) == len(first.uses) and second.includes(first)
    completed &= first.surprise > TORN and second.surprise < PLAIN
    outvoted = sound and (completed or second.written == first.overruled)
    recalled = first.after and all(use in second.uses for use in first.uses)  # both turns
    other = sound and not (recalled or first.includes(second))
    outvoted |= other and second.surprise < first.surprise - SURER
    if first.measures and not (first.nulls or outvoted) and first.surprise < ASTRAY:
        if not first.unsure and (other or first.surprise > TORN):
            first.doubt("put in other words, it led the embedded model to another measurement")
        return first
    if not sound:
        return first
    second.shows_line = first.shows_line
    second.restated, second.doubts = plain, []
    second.doubt("the embedded model could measure it only in its own words")
    sought = _QUOTED.findall(plain)
    second.careless = [words for words in sought if f'"{words}"' not in first.question]
    return second


def _strays(plain: str, question: Question, earlier: list[str]) -> bool:
    """It adds an option, loses a sign or the lines, turns a ranking round, or repeats the last."""
    own = [term.text.lower() for term in (*question.own_words, *question.quoted)]
    said = Question(" ".join([*earlier, question.text]))
    before = {scope.text.lower() for turn in earlier for scope in Question(turn).scopes}
    anew = Question(plain)
    parts = {scope.text.lower() for scope in anew.scopes}
    signs = {term.text for term in question.quoted if len(term.text) == 1}
    return (
        not signs <= {term.text for term in anew.quoted}
        or (question.says("many_lines") and not (anew.says("a_line") or question.in_log))
        or bool(question.scopes and parts and parts <= before and not own)
        or any(cue(name).search(plain) and not said.allows(name) for name in _OPTIONS)
        or bool(
            cue("fewest").search(plain)
            and question.says("greatest")
            and not question.says("fewest")
        )
        or bool(earlier and own and not any(word in plain.lower() for word in own))
    )


def _in_part(plan: Plan) -> bool:
    return any("within" in fields for _, fields in plan.uses)


def _is_there(question: Question, words: str) -> bool:
    spelled = question.in_log and (logged(question, words) or labelled(question, words))
    return bool(spelled or question.first_match("(?i)" + re.escape(words)) or question.holds(words))
