"""What a SELECT reads, and whether its result is a repeatable measurement, from its syntax tree."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from researcher.errors import QueryError

Node = dict[str, Any]
Outputs = list[tuple[str, bool]]  # each column's name, and whether it comes from a table

_TABLE_FUNCTIONS = {"unnest", "range", "generate_series", "json_each", "json_tree"}
_CHANGING = re.compile(
    r"random|setseed|(gen_random_)?uuid(v\d)?|now|today|ago|current_\w+|get_current_\w+|"
    r"transaction_timestamp|txid_current|(pg_\w+)|sleep_ms|getenv|getvariable|version|"
    r"write_log|json_\w*serialize\w*|reservoir_quantile"
)
_CLOCK = re.compile(r"current_(date|time|timestamp)|localtime(stamp)?")
_ORDERING = re.compile(r"(arg_?)?(min|max)(_by)?|median|quantile\w*|greatest|least")
_TYPED = "the statement selects a constant, which measures nothing; select from the table's columns"


class Statement:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._nodes = list(_walk(root))

    def tables(self, known: Collection[str]) -> list[str]:
        """The known tables that it names. To name anything else is an error."""
        own = {key for node in self._nodes for key in _ctes(node)}
        named = []
        for node in self._nodes:
            if node.get("type") == "TABLE_FUNCTION":
                if (name := node["function"]["function_name"]).lower() not in _TABLE_FUNCTIONS:
                    raise QueryError(
                        f"{name} is not available: SQL reads the sources' tables alone"
                    )
            elif node.get("type") == "BASE_TABLE":
                name = ".".join(filter(None, [node["schema_name"], node["table_name"]])).lower()
                if name in known:
                    named.append(name)
                elif name not in own or not re.fullmatch(r"[\w ]+", name):
                    raise QueryError(f"there is no table {name}")
        if not named:
            raise QueryError("the statement reads no table, so it measures nothing")
        return list(dict.fromkeys(named))

    def columns(self) -> list[str]:
        """The names of the columns that it uses, in lower case, with * for all."""
        stars = ["*" for node in self._root.get("select_list", []) if node["class"] == "STAR"]
        return [*filter(None, map(_column, self._nodes)), *stars]

    def unordered(self) -> bool:
        """Whether the order of its rows is left to the engine, rather than the file's own."""
        modifiers = {modifier["type"] for modifier in self._root["modifiers"]}
        grouped = self._root.get("group_expressions") or (
            self._root.get("aggregate_handling") == "FORCE_AGGREGATES"
        )
        merged = self._root["type"] == "SET_OPERATION_NODE" and not self._root["setop_all"]
        return "ORDER_MODIFIER" not in modifiers and bool(
            grouped or merged or "DISTINCT_MODIFIER" in modifiers
        )

    def check(self, doubtful: list[str]) -> None:
        for node in self._nodes:
            _check_repeatable(node)
            for column in doubtful:
                if column.lower() in map(_column, _compared(node)):
                    raise QueryError(
                        f'"{column}" would be compared as text; '
                        f'write "{column}"::VARCHAR if that is meant'
                    )
        _outputs(self._root, {}, final=True)


def _walk(node: Any) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        if isinstance(node := waiting.pop(), dict):
            yield node
            waiting.extend(reversed(node.values()))
        elif isinstance(node, list):
            waiting.extend(reversed(node))


def _ctes(node: Node) -> dict[str, Node]:
    return {cte["key"].lower(): cte["value"] for cte in node.get("cte_map", {}).get("map", [])}


def _column(node: Node) -> str | None:
    return node["column_names"][-1].lower() if node.get("class") == "COLUMN_REF" else None


def _check_repeatable(node: Node) -> None:
    name = node.get("function_name", "").lower()
    clock = _CLOCK.fullmatch(_column(node) or "") or (name == "age" and len(node["arguments"]) == 1)
    if clock or _CHANGING.fullmatch(name):
        raise QueryError(f"{name or _column(node)} may differ on replay; write its value out")
    if node.get("sample") and node["sample"]["seed"] < 0:
        raise QueryError("a sample would differ on replay; give it a seed with REPEATABLE (1)")


def _compared(node: Node) -> list[Node]:
    """The operands whose order matters here, or that are held against a date."""
    if node.get("class") == "BETWEEN":
        return [node["input"]]
    if node.get("class") == "COMPARISON":
        sides = [node["left"], node["right"]]
        dated = any(
            re.match(r"\d{4}-\d\d-", side.get("literal", {}).get("text", "")) for side in sides
        )
        return sides if dated or "THAN" in node["type"] else []
    if _ORDERING.fullmatch(node.get("function_name", "").lower()):
        arguments = [argument["expression"] for argument in node.get("arguments", [])]
        return arguments[1:2] if re.search("arg|_by", node["function_name"]) else arguments
    parts = [*node.get("modifiers", []), node.get("order_bys", {})]
    if node.get("class") == "WINDOW":
        parts.append(node)
    orders = [order for part in parts for order in part.get("orders", [])]
    selected = node.get("select_list", [])
    called = {str(at): item for at, item in enumerate(selected, 1)}
    called |= {item["alias"].lower(): item for item in selected if item["alias"]}
    keys = [order["expression"] for order in orders]
    return [called.get(_column(key) or key.get("literal", {}).get("text", ""), key) for key in keys]


def _outputs(node: Node, scope: dict[str, Outputs], final: bool = False) -> Outputs:
    """A query's columns. In the `final` ones, a figure that was only typed is refused."""
    scope = dict(scope)
    for name, cte in _ctes(node).items():
        scope[name] = _renamed(_outputs(cte["query_node"], scope), cte["aliases"])
    if node["type"] != "SELECT_NODE":
        parts = [_outputs(part, scope, final) for part in node.get("children", [])]
        merged = zip(*parts, strict=False)
        return [(c[0][0], all(measured for _, measured in c)) for c in merged] or [("*", True)]
    inputs = _inputs(node["from_table"], scope)
    outputs: Outputs = []
    for item in node["select_list"]:
        if item["class"] == "STAR":
            outputs += inputs
            continue
        measured = _measured(item, [*inputs, *outputs], scope)
        label = item.get("literal", {}).get("kind") in ("STRING", "NULL") or _column(item)
        if final and not measured and not label:
            raise QueryError(_TYPED)
        outputs.append((item["alias"].lower() or _column(item) or "", measured))
    if final and not any(measured for _, measured in outputs):
        raise QueryError(_TYPED)
    return outputs


def _inputs(table: Node, scope: dict[str, Outputs]) -> Outputs:
    match table["type"]:
        case "BASE_TABLE":
            inputs = scope.get(table["table_name"].lower(), [("*", True)])
        case "SUBQUERY":
            inputs = _outputs(table["subquery"]["node"], scope)
        case "JOIN":
            return _inputs(table["left"], scope) + _inputs(table["right"], scope)
        case "EXPRESSION_LIST":
            inputs = [(f"col{at}", False) for at in range(len(table["values"][0]))]
        case "TABLE_FUNCTION":
            uses = any(node.get("class") in ("COLUMN_REF", "SUBQUERY") for node in _walk(table))
            inputs = [(table["function"]["function_name"].lower(), uses)]
        case other:
            inputs = [] if other == "EMPTY" else [("*", True)]
    return _renamed(inputs, table.get("column_name_alias", []))


def _renamed(outputs: Outputs, names: list[str]) -> Outputs:
    if ("*", True) in outputs:
        return outputs
    named = [(name.lower(), measured) for name, (_, measured) in zip(names, outputs, strict=False)]
    return named + outputs[len(names) :]


def _measured(item: Any, inputs: Outputs, scope: dict[str, Outputs]) -> bool:
    if not isinstance(item, dict):
        return isinstance(item, list) and any(_measured(part, inputs, scope) for part in item)
    from_table = any(measured for _, measured in inputs)
    if column := _column(item):
        return next((measured for name, measured in inputs if name == column), from_table)
    if item.get("class") == "SUBQUERY":
        inner = item["subquery"]["node"]
        if item["subquery_type"] != "SCALAR":
            return any(node.get("type") == "BASE_TABLE" for node in _walk(inner))
        return any(measured for _, measured in _outputs(inner, scope))
    name = item.get("function_name", "").lower()
    over_rows = name == "sum" or item.get("class") in ("WINDOW", "STAR", "POSITIONAL_REFERENCE")
    if name in ("count", "count_star") or (from_table and over_rows):
        return True
    return any(_measured(part, inputs, scope) for part in item.values())
