"""Shell commands that give a finding's value with ordinary tools, in any locale.

grep is used where it was measured to agree. Otherwise Perl spells the rule out.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from shlex import quote

from researcher.queries.checks import perl
from researcher.queries.checks.shell import Command, over
from researcher.queries.common.scope import Stretch
from researcher.queries.text.pattern import Rule
from researcher.queries.text.scan import holds
lazy from researcher.queries.text.tally import Tally

# Regexes that mean the same to grep -E, whatever the locale.
_PLAIN_REGEX = re.compile(r"(?:(?:[\w ,:;=/@#%\"'<>-]|\\[.()\[*+?|$]|\))[*+?]?|\.\*|[(|^$])+", re.A)
_SIZES: dict[str, Command] = {
    "lines": ("grep -ac ''", ""),  # wc -l misses a last line that has no line break
    "words": ("LC_ALL=C.UTF-8 wc -w <", ""),
    "characters": ("LC_ALL=C.UTF-8 wc -m <", ""),
    "paragraphs": (perl.PARAGRAPHS, ""),
}


def witnesses(rule: Rule) -> list[Rule]:
    """The readings that must agree with a rule for grep to stand in for it."""
    if rule.regex or rule.unit == "paragraphs":
        return []
    exact = replace(rule, exact=True)
    return [exact, replace(exact, ascii=True)] if rule.ignore_case or rule.whole_word else [exact]


def total(tally: Tally) -> str | None:
    rule = tally.rules[0]
    if not _grep_agrees(tally):
        program = perl.counting(tally)
        return program and over(tally.scope, (program, ""))
    if rule.unit == "occurrences":
        return over(tally.scope, (_grep(rule, rule.pattern, "ao"), " | wc -l"))
    # Without -a, grep ends a line at a NUL too.
    text = "a" if len(rule.patterns) > 1 or holds(tally.scope, r"\x00") else ""
    steps = [(rule.pattern, ""), (rule.also, ""), (rule.without, "v")]
    *filters, (last, flag) = [(pattern, flag) for pattern, flag in steps if pattern]
    greps = [*(_grep(rule, p, text + f) for p, f in filters), _grep(rule, last, f"{text}c{flag}")]
    return over(tally.scope, (greps[0], "".join(f" | {grep}" for grep in greps[1:])))


def line(tally: Tally, index: int, stretch: int) -> str | None:
    """The line of the hit at `index`, which is in the given stretch."""
    rule, totals = tally.rules[0], tally.totals(tally.rules[0])
    nth, scope = index - sum(totals[:stretch]) + 1, tally.scope[stretch : stretch + 1]
    skipped = scope[0][1].first - 1
    if len(rule.patterns) > 1 or not _grep_agrees(tally):
        program = perl.locating(tally, nth, skipped)
        return program and over(scope, (program, ""))
    grep = _grep(rule, rule.pattern, "ano" if rule.unit == "occurrences" else "an")
    pick = {totals[stretch]: "tail -n 1", 1: "head -n 1"}.get(nth, f"sed -n {nth}p")
    number = f"awk -F: '{{ print $1 + {skipped} }}'" if skipped else "cut -d: -f1"
    return over(scope, (grep, f" | {pick} | {number}"))


def size(scope: Sequence[Stretch], unit: str) -> str | None:
    return over(scope, _SIZES[unit]) if unit in _SIZES else None


def distinct_words(scope: Sequence[Stretch]) -> str | None:
    return over(scope, (perl.DISTINCT_WORDS, "")) if len(scope) == 1 else None


def _grep_agrees(tally: Tally) -> bool:
    rule = tally.rules[0]
    if rule.regex:
        # Of two matches at one place grep takes the longer, so it may differ on occurrences.
        simple = rule.unit == "lines" and not (rule.ignore_case or rule.whole_word)
        return simple and all(_PLAIN_REGEX.fullmatch(text) for text in rule.patterns)
    others = witnesses(rule)
    return bool(others) and all(tally.counts[other] == tally.counts[rule] for other in others)


def _grep(rule: Rule, pattern: str, flags: str) -> str:
    options = "i" * rule.ignore_case + "w" * rule.whole_word
    locale = "LC_ALL=C " if options else ""
    return f"{locale}grep -{flags}{options}{'E' if rule.regex else 'F'} -- {quote(pattern)}"
