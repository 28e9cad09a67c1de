"""What the model may write: any SQL, or only what fits the table and the question."""

import re
from collections.abc import Iterable

from researcher.agents.compact.table import statements
from researcher.agents.compact.table.check import Check
from researcher.agents.compact.table.sheet import text
from researcher.agents.compact.wordings import cue
from researcher.models.embedded.calls import one_of

UNKNOWN = "unknown"
_FITTED = r"""
one ::= "SELECT " "DISTINCT "? item (", " item){0,2} from (" GROUP BY " key)? ranking?
ranking ::= " ORDER BY " item cut
cut ::= " DESC"? " LIMIT " [0-9]{1,2} (" OFFSET " [0-9])?
from ::= " FROM t" (" WHERE " tests)?
item ::= value | key
key ::= column | period
period ::= ("year" | "month" | "day") "(" date ")"
value ::= "count(*)" | "count(DISTINCT " key ")" | aggregate | sum
aggregate ::= ("sum" | "avg" | "max" | "min" | "median") "(" (sum | date) ")"
sum ::= number (" " [-+*/] " " number)?
figure ::= "(SELECT " value from ")"
part ::= "count_if(" tests ")"
named ::= "count_if(" cell (" AND " tests)? ")"
side ::= part | aggregate
quotient ::= number " / " number " FROM t WHERE " tests
gap ::= number " - " number " FROM t WHERE " tests
tests ::= test ((" AND " | " OR ") test){0,3}
test ::= (sum | period) compared | date dated | column " IS " "NOT "? "NULL" | cell | like | flag
sign ::= " " ("=" | "<>" | [<>] "="?) " "
amount ::= "-"? [0-9.]{1,15}
dated ::= sign day | " BETWEEN " day " AND " day
day ::= "'" [0-9]{4} "-" [0-9]{2} "-" [0-9]{2} "'"
like ::= text " NOT"? " LIKE '" "%"? word "%"? "'"
"""
# Left to itself it writes these badly.
_FORMS = {
    "many_columns": '"SELECT count(*) FROM (DESCRIBE t)"',
    "growth": '"SELECT 100.0 * (" figure " / " figure " - 1)"',
    "ratio": '"SELECT " (figure " / " figure | side " / " side from | quotient)',
    "percent": '"SELECT 100.0 * " (figure " / " figure | part " / count(*)" from | quotient)',
    "difference": '"SELECT " (figure " - " figure | side " - " side from | gap)',
    "change": '"SELECT " figure " - " figure',
}
_COMPARED = 'sign (amount | number) | " BETWEEN " amount " AND " amount'
_DISTINCT = '"SELECT count(DISTINCT " key ")" from'
_COMMONEST = '"SELECT " key from " GROUP BY " key " ORDER BY count(*)" cut'


def first(check: Check, may_give_up: bool) -> str:
    return (fitted if _form(check) else free)(check, may_give_up)


def has_form(check: Check) -> bool:
    return bool(_form(check))


def free(check: Check, may_give_up: bool) -> str:
    """Columns are left free: one that the model makes up shows that the table cannot answer."""
    return _root(_lines(check), may_give_up) + '\none ::= "SELECT " [^\\n;`]+'


def fitted(check: Check, may_give_up: bool) -> str:
    question, sheet, form = check.question, check.sheet, _form(check) or _lines(check)

    def columns(types: str) -> str:
        return _any(sheet.aliases[column] for column in sheet.columns(types))

    values = [(cell.column, cell.value) for cell in check.cells]
    values += [(c, value) for c, _, value in statements.texts_tested(check.earlier, sheet)]
    tests = (f"{sheet.aliases[c]} {is_} {text(v)}" for c, v in values for is_ in ("=", "<>"))
    words = (text(term.text)[1:-1] for term in (*question.own_words, *question.quoted))
    rules = {
        "column": columns(""),
        "number": _any(sheet.aliases[column] for column in sheet.numeric),
        "date": columns("DATE|TIME"),
        "text": columns("VARCHAR"),
        "flag": '"NOT "? ' * bool(sheet.columns("BOOL")) + columns("BOOL"),
        "compared": '" = " amount' if check.asks("over_years") else _COMPARED,
        "cell": _any(tests),
        "word": _any(words),
    }
    return _root(form, may_give_up) + _FITTED + "\n".join(f"{k} ::= {v}" for k, v in rules.items())


def _form(check: Check) -> str:
    question = check.question
    asked = [name for name in _FORMS if check.asks(name)]
    named = check.meanings.likely
    if check.asks("commonest") and named and question.parts < 2 and not question.says("how_many"):
        return "" if asked else _COMMONEST
    if check.asks("distinct") and named and question.says("many") and not asked:
        alone = question.parts < 2 and not question.says("each", "which_one")
        return _DISTINCT * alone
    if question.parts > 1 or question.says("which_one") or not asked:
        return ""
    held = any(cue("a_percentage").search(alias) for alias in check.sheet.aliases.values())
    form = "" if held and asked[0] == "percent" else _FORMS[asked[0]]
    # Where two years or values are named, each side is about one of them.
    if len({*re.findall(r"\b[12]\d{3}\b", question.text)}) > 1 and {*named} - {"year"} & {
        *check.sheet.numeric
    }:
        return re.sub(r" \| side .* from| \| quotient| \| gap", "", form)
    if len({cell.words for cell in check.cells} - {""}) > 1:
        return re.sub(r" \| (?:quotient|gap)", "", form).replace("side", "named")
    return form


def _root(form: str, may_give_up: bool) -> str:
    return "root ::= " + f'"{UNKNOWN}" | ' * may_give_up + form


def _lines(check: Check) -> str:
    question = check.question
    listing = question.parts > 1 or re.search(r",| and |&", question.text)
    return "one" + ' ("\\n" one){0,3}' * bool(listing or not question.in_english)


def _any(texts: Iterable[str]) -> str:
    """A rule cannot be empty, so with no texts it is a sign that no model writes."""
    return one_of([*texts] or ["\ue000"])
