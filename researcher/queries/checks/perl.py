"""Perl one-liners for the checks that grep cannot do. Each reads standard input."""

import re
from shlex import quote

lazy import polars as pl

from researcher.queries.text.pattern import BREAK, SPACE, Rule
from researcher.queries.text.scan import holds
from researcher.queries.text.syntax import tokens
from researcher.queries.text.words import WORD, special_folds
lazy from researcher.queries.text.tally import Tally

# The pieces of a regex that mean the same to Perl, and the combinations that do not.
_SHARED = re.compile(
    r"[^\\\[{}]|\\[dDsSwWbBt]|\\[^\w<>]|\(\?i?:|\(\?i\)|\{\d{1,3}(,\d{0,3})?\}"
    r"|\[\^?(?:[^\\\[\]]|\\[dsStw]|\\[^\w<>])+\]"
)
_UNSHARED = re.compile(r"&&|--|~~|[*+?}][+*{]|\?\?\?|[\^$][*+?{]|\\b[*+?{]")
_REPEATED_GROUP = re.compile(r"\)[*+{]")  # Perl backtracks, and might never finish
_PROBES = ["", " ", "ꙮ", "ꙮꙮ", " ꙮ ", "¤¤"]
_TOTAL = "END { print $n + 0 }"


def _command(program: str, *, whole: bool = False, compose: bool = False) -> str:
    program = program.replace("'", r"\x27")
    options = ["-CS", *["-Mutf8"] * (not program.isascii()), *["-MUnicode::Normalize"] * compose]
    program = "$_ = NFC $_; " * compose + program
    return f"perl {' '.join(options)} -l{' -0777 -' if whole else ''}ne {quote(program)} <"


PARAGRAPHS = _command(rf"$n++ if /\S/ && !$in; $in = /\S/; {_TOTAL}")
DISTINCT_WORDS = _command(
    rf"$n += !$seen{{CORE::fc($_) =~ s/’/'/gr}}++ for /{WORD}/g; {_TOTAL}", compose=True
)


def counting(tally: Tally) -> str | None:
    rule, test = tally.rules[0], _test(tally)
    if not test:
        return None
    if rule.unit == "paragraphs":
        return _for(tally, rf"$n += grep {{ {test} }} split /\n\s*\n/; {_TOTAL}")
    return _for(tally, f"$n++ {_each(rule, test)}; {_TOTAL}")


def locating(tally: Tally, nth: int, skipped: int) -> str | None:
    rule, test = tally.rules[0], _test(tally)
    if not test or rule.unit == "paragraphs":
        return None
    number = (
        rf"{skipped + 1} + $` =~ tr/\n//" if rule.wraps else "$." + f" + {skipped}" * bool(skipped)
    )
    return _for(tally, f"++$n == {nth} and print {number} {_each(rule, test)}")


def _each(rule: Rule, test: str) -> str:
    return f"while {test}g" if rule.unit == "occurrences" else f"if {test}"


def _for(tally: Tally, program: str) -> str:
    rule = tally.rules[0]
    whole = rule.wraps or rule.unit == "paragraphs"
    return _command(program, whole=whole, compose=rule.lenient and tally.decomposed)


def _test(tally: Tally) -> str | None:
    """The rule as a condition, or nothing where Perl would read it differently."""
    rule = tally.rules[0]
    if rule.regex and not all(_is_shared(text, rule) for text in rule.patterns):
        return None
    if _folds_differently(tally):
        return None
    signs = [("", rule.pattern), ("", rule.also), ("!", rule.without)]
    return " && ".join(sign + _match(text, rule) for sign, text in signs if text)


def _match(text: str, rule: Rule) -> str:
    regex = text if rule.regex else _shortened(rule.literal(text))
    # Perl would take / for the end, and @ or $ for the start of a variable.
    escaped = (re.sub(r"(\\.)|[/@]|(?<=.)\$", _escaped, token) for token in tokens(regex))
    regex = "".join(r"\z" if token == "$" else token for token in escaped)
    if rule.whole_word:
        regex = rf"(?<!\w){f'(?:{regex})' if rule.regex else regex}(?!\w)"
    return f"/{regex}/{'i' * rule.ignore_case}"


def _shortened(regex: str) -> str:
    return regex.replace(f"(?:{BREAK}|{SPACE}+)", r"\h*[\h\n]\h*").replace(SPACE, r"\h")


def _escaped(found: re.Match[str]) -> str:
    return "'" if found[0] == r"\'" else found[1] or f"\\{found[0]}"


def _is_shared(regex: str, rule: Rule) -> bool:
    if rule.unit == "paragraphs" or _UNSHARED.search(regex) or _REPEATED_GROUP.search(regex):
        return False
    if not all(_SHARED.fullmatch(token) for token in tokens(regex)):
        return False
    # The two count empty matches differently.
    matches = pl.Series(_PROBES).str.extract_all(regex).explode()
    return rule.unit == "lines" or "" not in matches.to_list()


def _folds_differently(tally: Tally) -> bool:
    """Without regard to case, Perl takes ß for ss and ﬁ for fi. The engine does not."""
    rule = tally.rules[0]
    typed = "".join(rule.patterns)
    if not (rule.ignore_case or (rule.regex and "(?i" in typed)):
        return False
    long = {c: fold for c, fold in {**special_folds(), "İ": "i̇"}.items() if len(fold) > 1}
    written = [fold for c, fold in long.items() if c in typed]
    implied = [c for c, fold in long.items() if fold in typed.casefold() and c not in typed]
    return bool(written or implied) and holds(tally.scope, f"(?i){'|'.join(written + implied)}")
