"""Short calls on a table: the grammar for one question, and the SQL that the calls stand for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from researcher.agents.compact.calls import Call
from researcher.agents.compact.offer import Need, Offer, add_arithmetic, need, strings
from researcher.agents.compact.question import Question
from researcher.answers.figures import in_digits
from researcher.models.embedded.calls import literal, written
from researcher.queries.sql import Sql, table_names
from researcher.sources.source import Source
from researcher.sources.tables import Table

AGGREGATES = {
    "sum": "sum",
    "average": "avg",
    "median": "median",
    "maximum": "max",
    "minimum": "min",
}
GROUNDS = {
    "sum": "total",
    "average": "average",
    "median": "median",
    "maximum": "highest",
    "minimum": "lowest",
}
OPERATORS = {"Eq": "=", "NotEq": "<>", "Gt": ">", "GtE": ">=", "Lt": "<", "LtE": "<="}
_BEFORE = {
    ">=": r"at least|no less than|minimum of|>=|≥|since|from|between|mindestens|au moins|al menos|almeno",
    "<=": r"at most|no more than|up to|<=|≤|until|between \S+ and|from \S+ to|höchstens|au plus",
    ">": r"(?:more|greater|higher|larger|bigger|longer|later|older) than|over|above|exceed\w*|after|>|über|mehr als|plus de|supérieure? à|más de|mayor (?:que|a|de)|sopra|più di|oltre",
    "<": r"(?:less|fewer|lower|smaller|shorter|earlier|cheaper|younger) than|under|below|before|<|unter|weniger als|moins de|inférieure? à|menos de|menor (?:que|a|de)|sotto|meno di",
    "!=": r"other than|not|!=|except",
    "==": r"exactly|equals?(?: to)?|=+|uguale a|gleich|égale? à|igual a",
}  # fmt: skip
_AFTER = {
    ">=": r"\+|(?:or|and) (?:more|higher|above|greater|better|over|up|later)|oder mehr|ou plus|o más",
    "<=": r"(?:or|and) (?:less|fewer|lower|below|under|worse|earlier)|oder weniger|ou moins|o menos",
}
# Words that people use for one another's columns.
_ALIKE = (
    "rated rating score scored quality stars grade graded",
    "cost costs price priced expensive cheapest priciest worth spent spend dollar dollars paid",
    "quantity units qty",
    "category intent label labelled labeled class tagged",
    "text message query utterance",
    "date year shipped dated",
)


@dataclass
class Sheet:
    """The table that a question is about, under its name in SQL."""

    name: str
    table: Table
    sources: Sequence[Source]

    def numeric(self, column: str) -> bool:
        return bool(re.search("INT|DOUBLE|DECIMAL", self.table.columns[column]))

    def dated(self, column: str) -> bool:
        return bool(re.search("DATE|TIMESTAMP", self.table.columns[column]))


def choose_sheet(question: Question, sources: Sequence[Source], earlier: str = "") -> Sheet | None:
    words = _stems(f"{question.text} {earlier}")

    def fit(entry: tuple[str, Table]) -> tuple[int, bool]:
        name, table = entry
        columns = sum(bool(own := _stems(column)) and own <= words for column in table.columns)
        return columns + 2 * bool(_stems(f"{table.name} {name}") & words - {"t"}), table.main

    tables = table_names(sources)
    return Sheet(*max(tables.items(), key=fit), sources) if tables else None


def table_offer(question: Question, sheet: Sheet, earlier: Sequence[Call]) -> Offer:
    offer, inherited = Offer(), [call for outer in earlier for call in outer.walk()]
    cells = _cells(question, sheet)
    columns, used = _columns(question, sheet)
    before = [
        v for c in inherited for v in c.values if isinstance(v, str) and v in sheet.table.columns
    ]
    conditions = dict(_conditions(question, sheet, columns or before, cells))
    for column in columns:
        offer.needs.append(Need(column, (f"column={column}",)))
    offer.needs += [Need(words, (f"value={words}",)) for words in conditions]
    rules = [rule for rule in conditions.values() if rule]
    if rules:
        offer.rules["condition"] = " | ".join(rules)
    where = '(", " condition){0,3}' if rules else ""
    _calls(offer, question, sheet, columns or before, where, {call.name for call in inherited})
    spent = _stems(
        " ".join([*used, *conditions, sheet.table.name, *(s.name for s in sheet.sources)])
    )
    offer.terms = [
        t.text
        for t in question.asked
        if _stems(t.text) - spent - _naming(question, bool(conditions or columns))
    ]
    add_arithmetic(offer, question)
    if not offer.calls or offer.terms:
        offer.calls["unknown"] = ""
    hints = [*columns, *(column for column, _ in cells.values())]
    offer.hint = f"Columns: {', '.join(map(written, dict.fromkeys(hints or before)))}\n" * bool(
        hints or before
    )
    return offer


def _calls(
    offer: Offer, question: Question, sheet: Sheet, columns: list[str], where: str, before: set[str]
) -> None:
    says = question.says
    numbers = [column for column in columns if sheet.numeric(column)]
    ordered = numbers + [column for column in columns if sheet.dated(column)]
    texts = [column for column in columns if column not in ordered]
    chosen = says("top", "highest", "lowest") and re.match(
        r"(?i)(\w+ )?(which|what (?!is|was|are)|who|welche)|.*\b(common|frequent|often|popular)",
        question.plain,
    )
    if says("many", "percent", "exists") or "count_rows" in before:
        offer.calls["count_rows"] = f"(condition {where})?" if where else ""
    for name, cue in GROUNDS.items():
        fitting = ordered if name in ("maximum", "minimum") else numbers
        summed = name == "sum" and says("many") and re.search(r"(?i)\bunits\b", question.text)
        if (says(cue) or summed or name in before) and fitting and not chosen:
            offer.calls[name] = f"{strings(fitting)} {where}"
            if name != "sum":
                need(offer, question, cue, name)
    if says("long") and texts:
        for name in ("longest", "shortest"):
            if name in question.plain.lower():
                offer.calls[name] = f"{strings(texts)} {where}"
                offer.needs.append(Need(name, (name,)))
    if columns and (says("distinct") or (says("many") and texts)):
        offer.calls["distinct"] = f"{strings(columns)} {where}"
        need(offer, question, "distinct")
    measures = [
        f'"{name}(" {strings(numbers)} ")"'
        for name in ("sum", "average", "maximum")
        if numbers and (says(GROUNDS[name]) or (name == "sum" and not says("average")))
    ]
    if len(columns) < 2:
        measures = []
    elif not says("total", "average") and numbers:
        measures.append(strings(numbers))
    by = f'", " ({" | ".join(measures)})' if measures else ""
    if columns and (chosen or before & {"most", "fewest"}):
        name = "fewest" if says("lowest") else "most"
        offer.calls[name] = (
            f"{strings(texts or columns)} ({by})? {where}" if by else f"{strings(columns)} {where}"
        )
        offer.needs.append(Need("which", (name,)))
    if columns and re.search(r"(?i)\b(per|each|by|breakdown)\b", question.plain) and not chosen:
        offer.calls["per"] = f"{strings(columns)} {f'({by})?' if by else ''} {where}"


def _conditions(
    question: Question, sheet: Sheet, columns: list[str], cells: dict[str, tuple[str, str]]
) -> Iterator[tuple[str, str]]:
    """Each value in the question, with the conditions that could use it."""
    texts = [column for column in columns if sheet.table.columns[column] == "VARCHAR"]
    test = (
        "starts_with"
        if question.says("at_start")
        else "ends_with"
        if question.says("at_end")
        else "contains"
    )
    partly = re.search(
        r"(?i)\b(contain|includ|mention|start|begin|end|have the word|with the word|in (its|their|the) \w+)",
        question.plain,
    )
    for words, (column, cell) in cells.items():
        if not (partly and texts):
            negated = re.search(
                rf"(?i)\b(not|outside|except|other than)( \w+)? \W?{re.escape(words)}",
                question.text,
            )
            yield words, literal(f"{written(column)} {'!=' if negated else '=='} {written(cell)}")
    if partly and texts:
        case = ", ignore_case" * question.says("ignore_case")
        own = _stems(" ".join(sheet.table.columns))
        start = question.plain.find(partly[0])
        for term in question.asked:
            if _stems(term.text) - own or not _stems(term.text):
                if (
                    term.quoted
                    or term.start > start
                    or not partly[0]
                    .lower()
                    .startswith(("contain", "includ", "start", "begin", "end"))
                ):
                    yield (
                        term.text,
                        f'"{test}(" {strings(texts)} {literal(f", {written(term.text)}{case})")}',
                    )
    if question.says("missing") and columns:
        yield question.found("missing")[0][0], f'"missing(" {strings(columns)} ")"'
    text = in_digits(question.text)
    for name in (
        *sheet.table.columns,
        *(s.name for s in sheet.sources),
        *cells,
        *(t.text for t in question.quoted),
    ):
        text = text.replace(name, " ") if re.search(r"\d", name) else text
    for match in re.finditer(
        r"(?<![\w.])(?<!top )(?:\d{4}-\d\d-\d\d|-?\d(?:\d|,\d{3})*(?:\.\d+)?)", text
    ):
        date = match[0].count("-") == 2
        dated = (
            [c for c in sheet.table.columns if sheet.dated(c)]
            if date or re.fullmatch(r"(19|20)\d\d", match[0])
            else []
        )
        fitting = dated + [column for column in columns if sheet.numeric(column) and not date]
        value = written(match[0]) if date else match[0].replace(",", "").lstrip("0").rjust(1, "0")
        rule = f"{strings(fitting)} {literal(f' {_operator(text, match)} {value}')}"
        yield match[0], rule if fitting else ""


def _operator(text: str, number: re.Match[str]) -> str:
    before, after = text[: number.start()], text[number.end() :]
    found = [
        sign for sign, words in _AFTER.items() if re.match(rf"(?i)%? ?(?:\w+ )??(?:{words})", after)
    ]
    found += [
        sign
        for sign, words in _BEFORE.items()
        if re.search(rf"(?i)(?<![a-z<>!])(?:{words}) ?[$€£]?$", before)
    ]
    # "How many more are rated 5 than 7" compares counts, not values.
    return found[0] if found else "=="


def _columns(question: Question, sheet: Sheet) -> tuple[list[str], list[str]]:
    """The columns that the question names, best first, and its words that name them."""
    words = _stems(question.text)
    own = {column: _stems(column) for column in sheet.table.columns}
    whole = [column for column, stems in own.items() if stems and stems <= words]
    # "total sulfur dioxide" does not also name "sulfur dioxide".
    named = [c for c in whole if not any(own[c] < own[other] for other in whole)]
    used = list(named)
    for word in sorted(
        _stems(" ".join(term.text for term in question.terms)) - _stems(" ".join(named))
    ):
        alike = next((_stems(group) for group in _ALIKE if word in _stems(group)), set())
        fitting = [c for c in own if word in own[c]] or [c for c in own if alike & own[c]]
        if len(fitting) > 1:
            fitting = [
                c for c in fitting if c in named or own[c] - alike - {word} <= {"name"} | words
            ] or fitting
        if fitting:
            used.append(word)
        # Where one word fits two columns, neither is a safe guess.
        if len(fitting) == 1 and fitting[0] not in named:
            named.append(fitting[0])
        elif fitting and not set(fitting) & set(named):
            used.pop()
    return named, used


def _cells(question: Question, sheet: Sheet) -> dict[str, tuple[str, str]]:
    """Words of the question that are whole cells, each with its column and its spelling there."""
    words = re.findall(r"[^\s,?!\"“”()]+", question.text.rstrip("."))
    spans = {
        " ".join(words[at : at + size]).strip("'‘’")
        for at in range(len(words))
        for size in range(1, 6)
    }
    terms = [term.text.casefold() for term in question.terms]
    spans = {
        s
        for s in spans | {t.text for t in question.quoted}
        if any(s.casefold() in t or t in s.casefold() for t in terms)
    }
    spans = {
        s
        for s in spans
        if not s.isdigit() and not any(_stems(s) == _stems(c) for c in sheet.table.columns)
    }
    forms = {
        form: span for span in spans for form in (span.lower().replace(" ", "_"), span.lower())
    }
    texts = [column for column, kind in sheet.table.columns.items() if kind == "VARCHAR"][:100]
    if not (forms and texts):
        return {}
    listed = ", ".join(map(_value, forms))
    selects = (
        f"SELECT DISTINCT {_value(column)} AS col, {_name(column)} AS cell FROM {_name(sheet.name)} WHERE lower({_name(column)}) IN ({listed})"
        for column in texts
    )
    rows = Sql(statement=" UNION ALL ".join(selects)).run(sheet.sources).rows
    named = _stems(question.text)
    rows.sort(key=lambda row: bool(_stems(row["col"]) & named))
    found = {
        forms[row["cell"].lower()]: (row["col"], row["cell"])
        for row in rows
        if row["cell"].lower() in forms
    }
    return {
        span: at
        for span, at in found.items()
        if not any(span != other and span in other for other in found)
    }


def _naming(question: Question, more: bool) -> set[str]:
    """The noun for a record, as in "how many wines…", and the words of comparisons."""
    nouns = re.findall(
        r"(?i)(?:many(?: more| fewer)?|most|fewest|number|count|percentage|share|viele|combien|cuánt.s|quant.|of|for|among|across|all)(?: of)?(?: the| de| all)? ([^\W\d]+)",
        question.text,
    )
    signs = " ".join([*_BEFORE.values(), *_AFTER.values(), "field column common popular"])
    return _stems(f"{' '.join(nouns) if more else ''} {signs}")


def statement(call: Call, sheet: Sheet) -> str:
    tests = [v for v in call.values if isinstance(v, Call) and v.name not in AGGREGATES]
    column, *measure = [v for v in call.values if v not in tests] or [""]
    groups: dict[str, list[str]] = {}
    for at, test in enumerate(tests):
        # Two values for one column can only mean either.
        groups.setdefault(test.values[0] if test.name == "Eq" else str(at), []).append(
            _test(test, sheet)
        )
    where = " AND ".join(g[0] if len(g) == 1 else f"({' OR '.join(g)})" for g in groups.values())
    rows = f"FROM {_name(sheet.name)}" + f" WHERE {where}" * bool(where)
    if call.name in ("most", "fewest", "per"):
        order = {"most": "2 DESC NULLS LAST, 1 LIMIT 5", "fewest": "2, 1 LIMIT 5", "per": "1"}[
            call.name
        ]
        if measure and isinstance(measure[0], str):
            measure = [Call("minimum" if call.name == "fewest" else "maximum", measure)]
        amount = (
            f"{AGGREGATES[measure[0].name]}({_name(measure[0].values[0])})"
            if measure
            else "count(*)"
        )
        return (
            f"SELECT {_name(column)} AS label, {amount} AS value {rows} GROUP BY 1 ORDER BY {order}"
        )
    selected = {
        "count_rows": "count(*)",
        "distinct": f"count(DISTINCT {_name(column)})",
        "longest": f"max(length({_name(column)}))",
        "shortest": f"min(length({_name(column)}))",
    }.get(call.name) or f"{AGGREGATES[call.name]}({_name(column)})"
    return f"SELECT {selected} {rows}"


def _test(test: Call, sheet: Sheet) -> str:
    column, value = _name(test.values[0]), test.values[-1]
    if test.name == "missing":
        return f"{column} IS NULL"
    if test.name not in OPERATORS:
        if "ignore_case" in test.options:
            column, value = f"lower({column})", value.lower()
        return f"{test.name}({column}, {_value(value)})"
    if sheet.dated(test.values[0]):
        column = f"year({column})" if isinstance(value, int) else f"CAST({column} AS DATE)"
    return f"{column} {OPERATORS[test.name]} {_value(value)}"


def _name(name: str) -> str:
    return name if name == "t" else '"' + name.replace('"', '""') + '"'


def _value(value: object) -> str:
    return "'" + value.replace("'", "''") + "'" if isinstance(value, str) else str(value)


def _stems(text: str) -> set[str]:
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text).lower())
    return {re.sub(r"ies$", "y", word).removesuffix("s") or word for word in words}
