"""The calls, columns and conditions that a question on a table gives grounds for."""

import re
from collections.abc import Iterator, Sequence

from researcher.agents.compact.calls import AGGREGATES, Call, flat
from researcher.agents.compact.offer import Need, Offer, strings
from researcher.agents.compact.question import Question
from researcher.agents.compact.sheet import Sheet, question_nouns, stems
from researcher.agents.compact.statements import DATE, NUMBER, OPERATORS
from researcher.agents.compact.wordings import shape, table
from researcher.answers.figures import in_digits
from researcher.models.embedded.calls import literal, one_of, written

GROUNDS = dict(zip(AGGREGATES, ("total", "average", "median", "highest", "lowest"), strict=True))
SIGNS = dict(zip(OPERATORS, ("==", "!=", ">", ">=", "<", "<="), strict=True))

Condition = tuple[str, str, str]  # the question's words, the value that serves them, and the rule


def table_offer(question: Question, sheet: Sheet, earlier: Sequence[Call]) -> Offer:
    """`earlier` holds the last question's calls, where this one only varies them."""
    offer, inherited = Offer(question), flat(earlier)
    named, used = sheet.named_columns(question)
    before = [text for call in inherited for text in call.texts if text in sheet.table.columns]
    columns = list(dict.fromkeys([*named, *before]))
    columns += [c for c in _implied(question, sheet, columns) if c not in columns]
    cells = sheet.named_cells(question)
    conditions = [
        *_on_text(question, sheet, columns, cells),
        *_on_numbers(question, sheet, columns, cells),
    ]
    offer.needs += [Need(words, [value]) for words, value, _ in conditions]
    # A column may be named only to say what a record is: "how many questions are there".
    offer.needs += [Need(c, [c, *["count_rows"] * _one_each(c, question, sheet)]) for c in named]
    kept = [
        c
        for c in inherited
        if c.name in SIGNS and not any(written(c.values[0]) in rule for *_, rule in conditions)
    ]
    rules = [rule for *_, rule in conditions if rule]
    rules += [
        literal(f"{written(c.values[0])} {SIGNS[c.name]} {written(c.values[1])}") for c in kept
    ]
    if rules:
        offer.rules["condition"] = " | ".join(rules)
    where = '(", " condition){0,3}' * bool(rules)
    _scalars(offer, sheet, columns, where, {call.name for call in inherited})
    _rankings(offer, sheet, columns, where)
    if rules and not offer.calls and not question.says("open", "chooses"):
        offer.calls["count_rows"] = f"condition {where}"
    used |= stems(" ".join([*(words for words, *_ in conditions), sheet.table.name, sheet.name]))
    used |= stems(
        " ".join(
            [*(s.name for s in sheet.sources), *table("before").values(), *table("after").values()]
        )
    )
    used |= question_nouns(question) if conditions or columns else set()
    used |= stems(" ".join(match[0] for match in question.found("scored"))) if conditions else set()
    used |= {
        *map(str, question.numbers("amount")),
        *(f"{w}{end}" for w in used for end in ("d", "ed")),
    }
    offer.terms = [term.text for term in question.asked if stems(term.text) - used]
    offer.add_arithmetic(several=False)
    if not offer.calls or (offer.terms and not (conditions or columns)):
        offer.calls = {"unknown": ""}
    offer.others = {"count_rows": "", "unknown": ""}
    if numbers := sheet.columns(NUMBER, columns):
        offer.others |= dict.fromkeys(AGGREGATES, f"{strings(numbers)} {where}")
    if shown := dict.fromkeys([*columns, *(column for column, _ in cells.values())]):
        offer.hint = f"Columns: {', '.join(map(written, shown))}\n"
    return offer


def _implied(question: Question, sheet: Sheet, named: list[str]) -> list[str]:
    """Where a table has one column of a kind, a question need not name it."""
    texts, numbers = sheet.columns("VARCHAR"), sheet.columns(NUMBER)
    wordy = [column for column in texts if sheet.wordy(column)]
    quoting = question.says("partly", "longest", "shortest") and not set(named) & set(texts)
    scored = question.says("scored") and not set(named) & set(numbers)
    return wordy * (quoting and len(wordy) == 1) + numbers * (scored and len(numbers) == 1)


def _one_each(column: str, question: Question, sheet: Sheet) -> bool:
    """The column's values are long or all different, so each names a record."""
    if not stems(column) <= question_nouns(question) or question.says("distinct"):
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
    if (tallied and not (ranked and not says("another"))) or (
        "count_rows" in before and not offer.calls
    ):
        offer.calls["count_rows"] = f"(condition {where})?" * bool(where)
        if says("another"):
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
    numbers = sheet.columns(NUMBER, columns)
    labels = [column for column in columns if column not in numbers] or columns
    if _ranked(question, sheet, columns):
        name = "fewest" if says("lowest") else "most"
    elif _grouped(question, sheet, columns):
        name = "per"
    else:
        return
    functions = [f for f in ("average", "median", "sum") if _asks(question, GROUNDS[f], columns)][
        :1
    ]
    functions = functions or ["sum"] * (name == "per" or says("top", "units")) + [
        {"fewest": "minimum"}.get(name, "maximum")
    ]
    by = f'(", " {one_of(f"{f}(" for f in functions)} {strings(numbers)} ")")?'
    places = "".join(f' ", {number}"' for number in question.numbers("amount")[:1])
    offer.calls[name] = (
        f"{strings(labels)} {by * (len(columns) > 1 and bool(numbers))}{places} {where}"
    )
    offer.needs.append(Need("which", [name]))


def _on_text(
    question: Question, sheet: Sheet, columns: list[str], cells: dict[str, tuple[str, str]]
) -> Iterator[Condition]:
    texts = sheet.columns("VARCHAR", columns)
    if question.says("missing") and columns:
        yield question.found("missing")[0][0], "missing", f'"missing(" {strings(columns)} ")"'
    partly = question.found("partly") if texts else []
    own = stems(" ".join(sheet.table.columns))
    pieces = [
        t
        for t in question.asked
        if partly and (stems(t.text) - own or not stems(t.text) or t.start > partly[0].start())
    ]
    pieces = [
        t
        for t in pieces
        if t.text not in sheet.table.columns
        and (t.quoted or t.start > partly[0].start() or not t.text.islower())
    ]
    test = (
        "starts_with"
        if question.says("at_start")
        else "ends_with"
        if question.says("at_end")
        else "contains"
    )
    case = ", ignore_case" * question.says("ignore_case")
    for term in pieces:
        if not stems(term.text) or not stems(term.text) <= stems(" ".join(columns)):
            yield (
                term.text,
                term.text,
                f'"{test}(" {strings(texts)} {literal(f", {written(term.text)}{case})")}',
            )
    for words, (column, cell) in cells.items():
        if not any(words in term.text or term.text in words for term in pieces):
            negated = re.search(
                rf"(?i)(not|n't|outside|except|other than)( \w+)? \W?{re.escape(words)}",
                question.text,
            )
            yield (
                words,
                cell,
                literal(f"{written(column)} {'!=' if negated else '=='} {written(cell)}"),
            )


def _on_numbers(
    question: Question, sheet: Sheet, columns: list[str], cells: dict[str, tuple[str, str]]
) -> Iterator[Condition]:
    said = question.text
    others = [*sheet.table.columns, *(s.name for s in sheet.sources), *cells]
    for words in [
        *others,
        *(t.text for t in question.quoted),
        *(m[0] for m in question.found("amount")),
    ]:
        said = said.replace(words, " ") if re.search(r"\d|top|most", words) else said
    said = in_digits(said)
    for match in shape("value").finditer(said):
        date = match[0].count("-") == 2
        fitting = sheet.columns(DATE) if date or re.fullmatch(r"(19|20)\d\d", match[0]) else []
        fitting += [] if date else sheet.columns(NUMBER, columns)
        value = match[0] if date else re.sub(r"^0+(?=\d)|,|\.0+$", "", match[0])
        ending = literal(f" {_sign(said, match)} {written(value) if date else value}")
        served = value if date or "." not in value else str(float(value))
        yield match[0], served, f"{strings(fitting)} {ending}" * bool(fitting)


def _sign(said: str, number: re.Match[str]) -> str:
    before, after = said[: number.start()], said[number.end() :]
    signs = [
        s for s, words in table("after").items() if re.match(rf"(?i)%? ?(\w+ )??({words})", after)
    ]
    signs += [
        s
        for s, words in table("before").items()
        if re.search(rf"(?i)(?<![a-z<>!])({words}) ?[$€£]?$", before)
    ]
    return [*signs, "=="][0]
