"""The SQL that a short call on a table stands for."""

from researcher.agents.compact.calls import AGGREGATES, Call
from researcher.agents.compact.sheet import Sheet, name, text

NUMBER, DATE = "INT|DOUBLE|DECIMAL", "DATE|TIMESTAMP"
OPERATORS = {"Eq": "=", "NotEq": "<>", "Gt": ">", "GtE": ">=", "Lt": "<", "LtE": "<="}
SELECTED = {
    "count_rows": "count(*)",
    "distinct": "count(DISTINCT {})",
    "longest": "max(length({}))",
    "shortest": "min(length({}))",
    **{call: f"{function}({{}})" for call, function in AGGREGATES.items()},
}


def statement(call: Call, sheet: Sheet) -> str:
    if call.name == "count_columns":
        return f"SELECT count(*) FROM (DESCRIBE {name(sheet.name)})"
    tests = [v for v in call.values if isinstance(v, Call) and v.name not in AGGREGATES]
    column, *more = [v for v in call.values if v not in tests] or [""]
    rows = f"FROM {name(sheet.name)}{_where(tests, sheet)}"
    if call.name in SELECTED:
        return f"SELECT {SELECTED[call.name].format(name(column))} {rows}"
    inner = next((value for value in more if isinstance(value, Call)), None)
    amount = SELECTED[inner.name].format(name(inner.values[0])) if inner else "count(*)"
    grouped = f"SELECT {name(column)}, {amount} {rows} GROUP BY 1"
    if call.name == "per":
        return f"{grouped} ORDER BY 1"
    order = f"{amount} {'DESC' if call.name == 'most' else 'ASC'}"
    places = next((value for value in more if isinstance(value, int)), 1)
    # By rank, so that a tie shows.
    return f"{grouped} QUALIFY rank() OVER (ORDER BY {order}) <= {places} ORDER BY {order}, 1"


def _where(tests: list[Call], sheet: Sheet) -> str:
    groups: dict[object, list[str]] = {}
    for at, test in enumerate(tests):
        # Two values for one column can only mean either.
        group = groups.setdefault(test.values[0] if test.name == "Eq" else at, [])
        group.append(_test(test, sheet))
    each = [group[0] if len(group) == 1 else f"({' OR '.join(group)})" for group in groups.values()]
    return f" WHERE {' AND '.join(dict.fromkeys(each))}" if each else ""


def _test(test: Call, sheet: Sheet) -> str:
    column, value = name(test.values[0]), test.values[-1]
    if test.name == "missing":
        return f"{column} IS NULL"
    if "ignore_case" in test.options:
        column, value = f"lower({column})", value.lower()
    if test.name not in OPERATORS:
        return f"{test.name}({column}, {text(value)})"
    if sheet.columns(DATE, test.values[:1]):
        column = f"year({column})" if isinstance(value, int) else f"CAST({column} AS DATE)"
    elif sheet.columns("VARCHAR", test.values[:1]):
        value = str(value)
    return f"{column} {OPERATORS[test.name]} {text(value) if isinstance(value, str) else value}"
