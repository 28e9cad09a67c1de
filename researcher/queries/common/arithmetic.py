"""Arithmetic on fractions, read from Python's syntax tree and never executed."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from decimal import Context, Decimal, DecimalException
from fractions import Fraction

from researcher.errors import QueryError

CHARACTERS = 2000
DIGITS = 1000
NESTING = 300
REFERENCE = re.compile(r"#\d{1,9}(?:\.\d{1,9})?")

_NUMBER = re.compile(r"(?<![\w.])(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"(?<![\d.#])[1-9]\d{0,2}(?:,\d{3})+(?!\d)")
_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "^": "**"})
_OPERATORS: dict[type, Callable[..., Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_OF_ONE: dict[str, Callable[..., Fraction | int]] = {
    "abs": abs,
    "ceil": math.ceil,
    "floor": math.floor,
}
_ARGUMENTS = {"round": (1, 2), "min": (2, 999), "max": (2, 999)}
_ARGUMENTS |= dict.fromkeys([*_OF_ONE, "sqrt"], (1, 1))
_ALLOWED = (
    "use numbers, #2 for a finding, + - * / % ** ( ), round, ceil, floor, abs, min, max and sqrt"
)


class Expression:
    def __init__(self, text: str) -> None:
        if len(text) > CHARACTERS:
            raise QueryError(f"the expression is over the limit of {CHARACTERS:,} characters")
        self.exact = True  # until a root or a power has no fraction for a result
        self._terms: dict[str, str] = {}
        self._operands: Mapping[str, str] = {}
        plain = _without_separators(" ".join(text.translate(_SIGNS).split()))
        try:
            # Terms become names, so that Python never reads 0.1 as a float or #2 as a comment.
            named = re.sub(f"{REFERENCE.pattern}|{_NUMBER.pattern}", self._name, plain)
            if "#" in named or "_" in plain:
                raise SyntaxError
            self._tree = ast.parse(named.lower(), mode="eval").body
        except SyntaxError, ValueError, RecursionError, MemoryError:
            hint = "% is the remainder, so write 15% as 15 / 100" if "%" in text else _ALLOWED
            raise QueryError(f"cannot read the expression {text[:80]!r}: {hint}") from None

    def _name(self, term: re.Match[str]) -> str:
        name = f"_{len(self._terms)}"
        self._terms[name] = term[0]
        return f" {name} " if term.start() else f"{name} "

    def literals(self) -> list[Decimal]:
        """The numbers that were typed, apart from how many places to round to."""
        calls = (node for node in ast.walk(self._tree) if isinstance(node, ast.Call))
        places = {ast.unparse(c.args[1]) for c in calls if _function(c) == "round" and c.args[1:]}
        typed = (term for name, term in self._terms.items() if name not in places)
        return [_decimal(term) for term in typed if not term.startswith("#")]

    def value(self, operands: Mapping[str, str]) -> Fraction:
        self._operands = operands
        try:
            return self._evaluate(self._tree, 0)
        except ZeroDivisionError:
            raise QueryError("the expression divides by zero") from None

    def _evaluate(self, node: ast.expr, depth: int) -> Fraction:
        if depth > NESTING:
            raise QueryError(f"the expression is over the limit of {NESTING} chained operations")
        match node:
            case ast.Name(id=name) if name in self._terms:
                result = self._term(self._terms[name])
            case ast.UnaryOp(op=op, operand=operand) if type(op) in _OPERATORS:
                result = _OPERATORS[type(op)](self._evaluate(operand, depth + 1))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in (*_OPERATORS, ast.Pow):
                apply = _OPERATORS.get(type(op), self._power)
                result = apply(self._evaluate(left, depth + 1), self._evaluate(right, depth + 1))
            case ast.Call(args=arguments, keywords=[]) if _function(node) in _ARGUMENTS:
                values = [self._evaluate(argument, depth + 1) for argument in arguments]
                result = self._call(_function(node), values)
            case _:
                typed = re.sub(r"\b_\d+", lambda name: self._terms[name[0]], ast.unparse(node))
                raise QueryError(f"cannot calculate {typed[:80]!r}: {_ALLOWED}")
        _check(_digits(result))
        return result

    def _term(self, term: str) -> Fraction:
        if term.startswith("#") and term not in self._operands:
            raise QueryError(f"{term} stands for a finding, and there is none here")
        return Fraction(_decimal(self._operands.get(term, term)))

    def _call(self, name: str, values: list[Fraction]) -> Fraction:
        least, most = _ARGUMENTS[name]
        if not least <= len(values) <= most:
            raise QueryError(f"{name} cannot take {len(values)} arguments")
        if name == "round":
            return _round(*values)
        if name == "sqrt":
            return self._power(values[0], Fraction(1, 2))
        if name in _OF_ONE:
            return Fraction(_OF_ONE[name](values[0]))
        return min(values) if name == "min" else max(values)

    def _power(self, base: Fraction, power: Fraction) -> Fraction:
        if base < 0 and power.denominator != 1:
            raise QueryError("a negative number has no root or fractional power")
        if power.denominator == 1 and abs(power) * Fraction(_digits(base)) <= DIGITS:
            return base**power.numerator
        if not base:
            return Fraction(0) ** (1 if power > 0 else -1)
        size = abs(power * Fraction(math.log10(abs(base.numerator)) - math.log10(base.denominator)))
        _check(size)
        context = Context(prec=int(size) + 60)
        near = context.power(*(context.divide(*n.as_integer_ratio()) for n in (base, power)))
        if power.denominator <= 10 and abs(power.numerator) <= 10:
            root = Fraction(near).limit_denominator(10**25)
            if root and root**power.denominator == base**power.numerator:
                return root
        self.exact = False
        return Fraction(near)


def _round(value: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    """Halves go away from zero, as at school and in spreadsheets."""
    if places.denominator != 1 or abs(places) > DIGITS:
        raise QueryError(f"round takes a whole number of places, up to {DIGITS:,}")
    scale = Fraction(10) ** places.numerator
    return math.floor(abs(value) * scale + Fraction(1, 2)) / scale * (1 if value >= 0 else -1)


def _without_separators(text: str) -> str:
    """1,234 is one number, except among the arguments of min, max and round."""
    listing: list[bool] = []
    pieces = re.split(rf"(\w*\s*\(|\)|{_THOUSANDS.pattern})", text)
    for at, piece in enumerate(pieces):
        if piece.endswith("("):
            listing.append(piece[:-1].strip().lower() in ("min", "max", "round"))
        elif piece == ")":
            del listing[-1:]
        elif at % 2:
            alone = pieces[at - 2].endswith("(") and pieces[at + 1 : at + 3] == ["", ")"]
            if any(listing[-1:]) and alone and piece.count(",") == 1 and not pieces[at - 1]:
                continue  # max(258,264)
            if any(listing[-1:]) and ", " not in text:
                raise QueryError(f"{piece} may be one number or several: put a space after a comma")
            pieces[at] = piece.replace(",", "")
    return "".join(pieces)


def _function(call: ast.Call) -> str:
    return call.func.id if isinstance(call.func, ast.Name) else ""


def _decimal(text: str) -> Decimal:
    try:
        number = Decimal(text)
    except DecimalException:
        raise QueryError(
            f"{text[:40]} is not a number within the limit of {DIGITS:,} digits"
        ) from None
    _check(abs(number.adjusted()))
    return number


def _digits(value: Fraction) -> float:
    return math.log10(max(abs(value.numerator), value.denominator))


def _check(digits: float | Fraction) -> None:
    if digits > DIGITS:
        raise QueryError(f"the calculation needs a number over the limit of {DIGITS:,} digits")
