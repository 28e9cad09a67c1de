"""What `count` and `locate` share: their options, their other readings, and their wording."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field

from researcher.errors import QueryError
from researcher.queries.checks import check
from researcher.queries.common.fields import Headings, IgnoreCase, Within
from researcher.queries.common.scope import describe, stretches
from researcher.queries.common.wording import amount, sentence, times
from researcher.queries.finding import Reading
from researcher.queries.query import Option, Query
from researcher.queries.text.pattern import Rule, Unit
from researcher.queries.text.syntax import compile_regex, validate
from researcher.sources.source import Source
lazy from researcher.queries.text.tally import Tally


class Matching(Query):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    pattern: Annotated[str, Option("The text to look for.", positional=True)]
    unit: Annotated[
        Unit,
        Option(
            "Every occurrence, or the lines or paragraphs that hold one.",
            shortcuts=("lines", "paragraphs"),
        ),
    ] = "occurrences"
    regex: Annotated[bool, Option("The pattern is a regex, matched line by line.")] = False
    ignore_case: IgnoreCase = False
    whole_word: Annotated[bool, Option("Match whole words only.", ("-w", "--whole-word"))] = False
    exact: Annotated[
        bool,
        Field(description="as grep: no line wraps or curly quotes"),
        Option("As typed: not over a line break, and not with other quotes or accents."),
    ] = False
    also: Annotated[
        str | None,
        Field(description="2nd pattern in the same line"),
        Option("A second pattern that the same line or paragraph must hold."),
    ] = None
    without: Annotated[
        str | None, Option("A second pattern that the same line or paragraph must not hold.")
    ] = None
    within: Within = None
    headings: Headings = None

    def rule(self) -> Rule:
        """The reading that was asked for."""
        # Models fill the fields that they do not need with "".
        patterns = [self.pattern, self.also or None, self.without or None]
        if not (self.regex or self.exact):
            patterns = [text and _on_one_line(text) for text in patterns]
        pattern, also, without = patterns
        unit = "lines" if self.unit == "occurrences" and (also or without) else self.unit
        options = (self.regex, self.ignore_case, self.whole_word, self.exact and not self.regex)
        rule = Rule(pattern or "", unit, also, without, *options)
        for text in rule.patterns:
            validate(text, regex=rule.regex)
        if rule.unit == "paragraphs" and not rule.pattern.strip():
            raise QueryError("the pattern is only spaces; count its lines or occurrences instead")
        return rule

    def tally(self, sources: Sequence[Source]) -> Tally:
        """Count this reading, the other likely ones, and what a simple `check` would count."""
        rule = self.rule()
        rules = list(dict.fromkeys([rule, *alternatives(rule), *check.witnesses(rule)]))
        for regex in {regex for each in rules for regex in each.regexes if regex}:
            compile_regex(regex, self.pattern)
        return Tally(stretches(sources, self.within, self.headings), rules)


def _on_one_line(text: str) -> str:
    """A phrase pasted with its line breaks is the same phrase."""
    return " ".join(filter(None, map(str.strip, text.split("\n")))) if "\n" in text else text


def alternatives(rule: Rule) -> dict[Rule, str]:
    """The other likely readings, each with the words that set it apart."""
    others = {}
    if len(rule.patterns) == 1:
        others[replace(rule, unit="lines" if rule.unit == "occurrences" else "occurrences")] = ""
    # Whoever writes [A-Z] or (?i) has already said what they mean by letter case.
    if not (rule.regex and re.search(r"\[|\(\?i|^[^a-zA-Z]*$", re.sub(r"\\.", "", rule.pattern))):
        case = " in this letter case only" if rule.ignore_case else " in any letter case"
        others[replace(rule, ignore_case=not rule.ignore_case)] = case
    if rule.whole_word:
        others[replace(rule, whole_word=False)] = " with those inside longer words"
    elif not (rule.regex or rule.unspaced) and re.fullmatch(r"\w(.*\w)?", rule.pattern):
        others[replace(rule, whole_word=True)] = " as a whole word"
    if rule.exact:
        others[replace(rule, exact=False)] = " with other line breaks, spaces, quotes or accents"
    elif not rule.regex:
        others[replace(rule, exact=True)] = " exactly as typed, on one line"
    return others


def other_totals(tally: Tally) -> list[Reading]:
    rule = tally.rules[0]
    return [
        Reading(value=total, says=amount(total, other.unit) + how)
        for other, how in alternatives(rule).items()
        if (total := tally.total(other)) != tally.total(rule)
    ]


def subject(rule: Rule) -> str:
    """What is looked for: “Tom” and “Daisy” but not “Jordan”."""
    also = f" and “{rule.also}”" if rule.also else ""
    without = f" but not “{rule.without}”" if rule.without else ""
    return f"{'the regex ' if rule.regex else ''}“{rule.pattern}”{also}{without}"


def verb(rule: Rule, count: int = 1) -> str:
    forms = ("matches", "match") if rule.regex else ("contains", "contain")
    return forms[count != 1]


def total_statement(rule: Rule, total: int) -> str:
    if rule.unit != "occurrences":
        return f"{amount(total, rule.unit)} {verb(rule, total)} {subject(rule)}"
    return f"{sentence(subject(rule))} {'matches' if rule.regex else 'occurs'} {times(total)}"


def terms(tally: Tally) -> str:
    """The rules that were applied: "(case-sensitive, whole file)"."""
    rule = tally.rules[0]
    case = "any letter case" if rule.ignore_case else "case-sensitive"
    applied = {
        case: not (rule.regex and re.search(r"\(\?[a-z]*i", rule.pattern)),
        "whole word": rule.whole_word,
        "exactly as typed": rule.exact,
        "across line breaks too": rule.wraps,
        describe(tally.scope): True,
    }
    return f"({', '.join(term for term, applies in applied.items() if applies)})"
