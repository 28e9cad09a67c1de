"""The calls, columns and conditions that a question on a table gives grounds for."""

import re
from collections.abc import Sequence

from researcher.agents.compact.calls import AGGREGATES, Call, flat
from researcher.agents.compact.conditions import Condition, beyond, conditions_of
from researcher.agents.compact.offer import Need, Offer, strings
from researcher.agents.compact.question import Question
from researcher.agents.compact.sheet import Sheet, question_nouns, stems
from researcher.agents.compact.statements import DATE, NUMBER, OPERATORS
from researcher.agents.compact.wordings import table
from researcher.models.embedded.calls import one_of, written

GROUNDS = dict(zip(AGGREGATES, ("total", "average", "median", "highest", "lowest"), strict=True))
SIGNS = dict(zip(OPERATORS, ("==", "!=", ">", ">=", "<", "<="), strict=True))
SIGNS |= {name: name for name in ("contains", "starts_with", "ends_with")}


def table_offer(question: Question, sheet: Sheet, earlier: Sequence[Call]) -> Offer:
    """`earlier` holds the last question's calls, where this one only varies them."""
    offer, inherited = Offer(question), flat(earlier)
    named, naming = sheet.named_columns(question)
    before = [text for call in inherited for text in call.texts if text in sheet.table.columns]
    columns = list(dict.fromkeys([*named, *before, *_implied(question, sheet, named + before)]))
    conditions = conditions_of(question, sheet, columns)
    offer.needs += beyond(question, conditions)
    conditions += _kept(question, inherited, conditions)
    offer.needs += [Need(condition.words, [condition.value]) for condition in conditions]
    # A column may be named only to say what a record is: "how many questions are there".
    offer.needs += [Need(c, [c, *["count_rows"] * _one_each(c, question, sheet)]) for c in named]
    if rules := [condition.rule for condition in conditions if condition.columns]:
        offer.rules["condition"] = " | ".join(rules)
    where = '(", " condition){0,3}' * bool(rules)
    _scalars(offer, sheet, columns, where, {call.name for call in inherited})
    _rankings(offer, sheet, columns, where)
    if rules and not offer.calls and not question.says("open", "chooses"):
        offer.calls["count_rows"] = f"condition {where}"
    offer.add_arithmetic(several=False)
    offer.heard += question.found("not") + question.found("ignore_case")
    offer.add_unheard()
    offer.terms = _unexplained(question, sheet, naming, conditions, bool(columns))
    no_such_column = any(re.fullmatch(r"[a-z]+(_[a-z]+)+", term) for term in offer.terms)
    if not offer.calls or no_such_column or (offer.terms and not (conditions or columns)):
        offer.calls = {"unknown": ""}
    offer.others = {"count_rows": "", "unknown": ""}
    if numbers := sheet.columns(NUMBER, columns):
        offer.others |= dict.fromkeys(AGGREGATES, f"{strings(numbers)} {where}")
    if shown := dict.fromkeys([*columns, *(c for each in conditions for c in each.columns[:1])]):
        offer.hint = f"Columns: {', '.join(map(written, shown))}\n"
    return offer


def _kept(question: Question, inherited: list[Call], new: list[Condition]) -> list[Condition]:
    """A follow-up keeps the conditions on columns that it says nothing new of."""
    changed = {column for condition in new for column in condition.columns}
    return [
        Condition(str(call.values[1]), str(call.values[1]), call.values[:1], SIGNS[call.name])
        for call in inherited
        if call.name in SIGNS and call.values[0] not in changed and not question.says("whole_again")
    ]


def _unexplained(
    question: Question, sheet: Sheet, naming: set[str], conditions: list[Condition], columns: bool
) -> list[str]:
    """The question's terms that are no column, value, comparison or name for a record."""
    phrases = [sheet.name, sheet.table.name, *(source.name for source in sheet.sources)]
    phrases += [*table("before").values(), *table("after").values()]
    phrases += [*(c.words for c in conditions), *map(str, question.numbers("amount"))]
    phrases += [match[0] for match in question.found("scored") if conditions]
    known = naming | stems(" ".join(phrases))
    known |= question_nouns(question) if conditions or columns else set()
    known |= {f"{word}{ending}" for word in known for ending in ("d", "ed")}
    known |= {word for condition in conditions for word in stems(condition.value)}
    # What stands before the asking begins is talk: "Finance wants the total…".
    start = min(
        (m.start() for cue in ("many", *GROUNDS.values()) for m in question.found(cue)), default=0
    )
    talk = re.compile(r"(?i)\b(wants?|needs?|asked|for this|curious)\b")
    asked = [
        t
        for t in question.asked
        if not (t.start < start and talk.search(question.text[t.start : start]))
    ]
    return [term.text for term in asked if stems(term.text) - known]


def _implied(question: Question, sheet: Sheet, named: list[str]) -> list[str]:
    """Where a table has one column of a kind, a question need not name it."""
    texts, numbers = sheet.columns("VARCHAR"), sheet.columns(NUMBER)
    wordy = [column for column in texts if sheet.wordy(column)]
    quoting = question.says("partly", "longest", "shortest") and not set(named) & set(texts)
    scored = question.says("scored") and not set(named) & set(numbers)
    return wordy * (quoting and len(wordy) == 1) + numbers * (scored and len(numbers) == 1)


def _one_each(column: str, question: Question, sheet: Sheet) -> bool:
    """The column's values are long or all different, so each names a record."""
    called = stems(column) <= question_nouns(question) or sheet.wordy(column)
    if not called or question.says("distinct"):
        return False
    values = sheet.sample(column)
    return len(set(values)) > 0.9 * len(values)


def _scalars(offer: Offer, sheet: Sheet, columns: list[str], where: str, before: set[str]) -> None:
    question, says = offer.question, offer.question.says
    numbers, texts = sheet.columns(NUMBER, columns), sheet.columns("VARCHAR", columns)
    ranked = _ranked(question, sheet, columns) or _grouped(question, sheet, columns)
    if says("many_columns"):
        offer.calls["count_columns"] = ""
        offer.need("many_columns", "count_columns")
    for name, cue in GROUNDS.items():
        fitting = numbers + sheet.columns(DATE, columns) * (name in ("maximum", "minimum"))
        inherited = name in before and not says("many", *GROUNDS.values())
        summed = name == "sum" and says("many") and says("units")
        if (_asks(question, cue, columns) or summed or inherited) and fitting and not ranked:
            offer.calls[name] = f"{strings(fitting)} {where}"
            offer.need(cue, name, *["count_rows"] * (name == "sum"))
    for name in ("longest", "shortest"):
        if says(name) and texts:
            offer.calls[name] = f"{strings(texts)} {where}"
            offer.need(name)
    repeated = [
        column
        for column in texts
        if stems(column) - {"name"} <= question_nouns(question)
        and not _one_each(column, question, sheet)
    ]
    if columns and (says("distinct") or (says("many") and repeated)):
        offer.calls["distinct"] = f"{strings(columns)} {where}"
        offer.need("distinct")
    tallied = says("many", "percent", "exists") and not (says("units") and "sum" in offer.calls)
    tallied = tallied and (question.parts > 1 or not ranked)
    if tallied or ("count_rows" in before and not offer.calls):
        offer.calls["count_rows"] = f"(condition {where})?" * bool(where)
        if question.parts > 1:
            offer.need("many_entries", "count_rows")


def _asks(question: Question, cue: str, columns: list[str]) -> bool:
    """In "the highest total cost", total may be only a word of a column's name."""
    named = stems(" ".join(columns))
    found = [match for match in question.found(cue) if not stems(match[0]) <= named]
    others = [other for other in GROUNDS.values() if other != cue]
    return bool(found) or (question.says(cue) and not question.says(*others))


def _ranked(question: Question, sheet: Sheet, columns: list[str]) -> bool:
    """It asks which, not how much."""
    labelled = sheet.columns(NUMBER, columns) and sheet.columns("VARCHAR", columns)
    which = question.says("chooses") or (labelled and question.says("superlative"))
    return bool(columns and which and question.says("top", "highest", "lowest"))


def _grouped(question: Question, sheet: Sheet, columns: list[str]) -> bool:
    """ "per region", but neither "price per bottle" nor "going by the quantity"."""
    for match in question.found("grouped"):
        labels = sheet.columns("VARCHAR", columns) if match[0] == "by" else columns
        if stems(" ".join(question.text[match.end() :].split()[:2])) & stems(" ".join(labels)):
            return True
    return False


def _rankings(offer: Offer, sheet: Sheet, columns: list[str], where: str) -> None:
    question, says = offer.question, offer.question.says
    if _ranked(question, sheet, columns):
        name = "fewest" if says("lowest") else "most"
    elif _grouped(question, sheet, columns):
        name = "per"
    else:
        return
    numbers = sheet.columns(NUMBER, columns)
    arguments = strings([column for column in columns if column not in numbers] or columns)
    if numbers and len(columns) > 1:
        asked = [f for f in ("average", "median", "sum") if _asks(question, GROUNDS[f], columns)]
        summed = ["sum"] * (name == "per" or (says("top", "units") and not says("superlative")))
        functions = asked[:1] or [*summed, "minimum" if name == "fewest" else "maximum"]
        arguments += f' (", " {one_of(functions)} "(" {strings(numbers)} ")")?'
    places = "".join(f' ", {number}"' for number in question.numbers("amount")[:1])
    offer.calls[name] = f"{arguments}{places} {where}"
    offer.needs.append(Need("which", [name]))
