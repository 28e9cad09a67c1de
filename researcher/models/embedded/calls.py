"""Tool calls written as `name("a", b=2)`, which takes a quarter of the tokens of JSON.

A tool here is an OpenAI-style function: a name, a description and a JSON schema.
"""

import ast
import json
from collections.abc import Iterable, Sequence
from typing import Any

Function = dict[str, Any]

ANSWER = "Answer: "
VALUES = r"""
string ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\nt])* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,17})
number ::= integer ("." [0-9]{1,12})?
boolean ::= "true" | "false"
value ::= string | number | boolean | "null" | object | "[" (value (", " value)*)? "]"
object ::= "{" (string ": " value (", " string ": " value)*)? "}"
"""


def literal(text: str) -> str:
    """Text in a grammar, where it stays text."""
    escaped = (f"\\x{ord(c):02x}" if c in '"\\' or ord(c) < 32 else c for c in text)
    return f'"{"".join(escaped)}"'


def one_of(texts: Iterable[str]) -> str:
    return f"({' | '.join(map(literal, dict.fromkeys(texts)))})"


def written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def signature(function: Function) -> str:
    required, optional = _parameters(function)
    names = [*required, *(f"{name}={_hint(schema)}" for name, schema in optional.items())]
    return f"{function['name']}({', '.join(names)}): {function.get('description', '').strip()}"


def call_rule(function: Function) -> str:
    """Required arguments by position or by name, then any of the others by name."""
    required, optional = _parameters(function)

    def by_name(fields: dict[str, dict]) -> list[str]:
        return [f"{literal(f'{name}=')} {_value(schema)}" for name, schema in fields.items()]

    named = by_name(optional)

    def any_of(rules: list[str]) -> str:
        return " ".join(f'(", " {rule})?' for rule in rules)

    if required:
        forms = (map(_value, required.values()), by_name(required))
        arguments = "(" + " | ".join(' ", " '.join(form) for form in forms) + f") {any_of(named)}"
    else:
        firsts = [f"{rule} {any_of(named[at + 1 :])}" for at, rule in enumerate(named)]
        arguments = f"({' | '.join(firsts)})?" if firsts else ""
    return f'{literal(function["name"] + "(")} {arguments} ")"'


def grammar(functions: Sequence[Function], must_call: bool) -> str:
    calls = " | ".join(map(call_rule, functions))
    answer = "" if must_call else f" | {literal(ANSWER)} [^\\x00]+"
    return f'root ::= call ("\\n" call){{0,3}}{answer}\ncall ::= {calls}\n{VALUES}'


def write_call(name: str, arguments: dict[str, Any], function: Function | None) -> str:
    required = _parameters(function)[0] if function else {}
    by_position = [written(arguments[key]) for key in required if key in arguments]
    by_name = [f"{key}={written(value)}" for key, value in arguments.items() if key not in required]
    return f"{name}({', '.join(by_position + by_name)})"


def read_call(line: str) -> tuple[str, list[Any], dict[str, Any]]:
    """A call's name and its arguments, by position and by name. Nothing is executed."""
    try:
        call = ast.parse(line.strip(), mode="eval").body
    except SyntaxError as error:
        raise ValueError(f"not a call: {line}") from error
    if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
        raise ValueError(f"not a call: {line}")
    named = {str(keyword.arg): _read(keyword.value) for keyword in call.keywords}
    return call.func.id, [_read(argument) for argument in call.args], named


def arguments_of(function: Function, by_position: list[Any], named: dict[str, Any]) -> dict:
    return dict(zip(_parameters(function)[0], by_position, strict=False)) | named


def _read(node: ast.expr) -> Any:
    match node:
        case ast.Name(id=word):
            return {"true": True, "false": False, "null": None}.get(word, word)
        case ast.List(elts=items):
            return [_read(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {
                _read(key): _read(value) for key, value in zip(keys, values, strict=True) if key
            }
    return ast.literal_eval(node)


def _parameters(function: Function) -> tuple[dict[str, dict], dict[str, dict]]:
    schema = function.get("parameters") or {}
    properties, required = schema.get("properties", {}), schema.get("required", [])
    return (
        {name: field for name, field in properties.items() if name in required},
        {name: field for name, field in properties.items() if name not in required},
    )


def _hint(schema: dict) -> str:
    return "|".join(map(written, schema["enum"])) if "enum" in schema else "…"


def _value(schema: dict) -> str:
    if "enum" in schema or "const" in schema:
        return one_of(map(written, schema.get("enum") or [schema["const"]]))
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return f"({' | '.join(map(_value, choices))})"
    match schema.get("type"):
        case "string" | "integer" | "number" | "boolean" as rule:
            return rule
        case "null":
            return '"null"'
        case "array":
            item = _value(schema.get("items") or {})
            # The model is not shown the items' shape, and given the choice it writes none.
            return f'"[" {item} (", " {item})* "]"'
        case "object" if schema.get("properties"):
            fields = (
                f"{literal(written(name) + ': ')} {_value(field)}"
                for name, field in schema["properties"].items()
            )
            return '"{" ' + ' ", " '.join(fields) + ' "}"'
        case "object":
            return "object"
    return "value"
