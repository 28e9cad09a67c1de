import random
from decimal import Decimal

import pytest

from researcher.errors import QueryError
from researcher.queries import parse_query
from researcher.queries.calculate import Calculate
from researcher.queries.finding import Finding


def calculate(expression, *findings):
    return Calculate(expression=expression).bound(findings).run([])


def finding(id, value=None, **fields):
    return Finding(id=id, value=value, query={}, says="", **fields)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("0.1 + 0.2", 0.3),
        ("1 / 3 * 3", 1),
        ("-2 ** 2 + 2 ^ 3 × 2", 12),
        ("2 ** 70", 1180591620717411303424),
        ("7 % 3", 1),
        ("round(2.5) - round(-0.125, 2)", 3.13),
        ("round(1250, -2)", 1300),
        ("ceil(7 / 2) * 10 + floor(-7 / 2)", 36),
        ("sqrt(2.25) + 8 ** (1/3)", 3.5),
        ("abs(min(-4, 2)) + MAX(258,264)", 268),
        ("1,234 + max(1,000, 5)", 2234),
        ("12345678901234567890.5 + 0", "12345678901234567890.5"),
    ],
)
def test_results_are_exact(expression, value):
    found = calculate(expression)
    assert (found.value, type(found.value)) == (value, type(value))
    assert " = " in found.says


@pytest.mark.parametrize(
    ("expression", "says"),
    [
        ("2000 / 3", "2000 / 3 ≈ 666.666666666667 (rounded)"),
        ("sqrt(3)", "sqrt(3) ≈ 1.73205080756888 (rounded)"),
        ("10**17 / 3", "10**17 / 3 ≈ 33,333,333,333,333,333.333 (rounded)"),
    ],
)
def test_rounding_is_said(expression, says):
    assert calculate(expression).says == says


def test_sums_and_products_are_those_of_integers():
    chance = random.Random(0)
    for _ in range(200):
        a, b, c = (chance.randrange(10**12) for _ in range(3))
        found = calculate(f"{a}e-2 * {b}e-2 - {c}e-4").value
        assert Decimal(str(found)).scaleb(4) == a * b - c


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1 / (2 - 2)", "divides by zero"),
        ("sqrt(-1)", "negative"),
        ("9 ** 9 ** 9", "limit"),
        ("1e999999999", "limit"),
        ("round(1, 99999999)", "places"),
        ("1+" * 900 + "1", "limit"),
        ("1" * 3000, "limit"),
        ("15%", "15 / 100"),
        ("max(1,234,567)", "one number or several"),
        ("__import__('os')", "cannot read"),
        ("open('x')", "cannot calculate"),
        ("(1).real", "cannot calculate"),
        ("1 # and a comment", "cannot read"),
        ("", "cannot read"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_expressions_are_refused(expression, cause):
    with pytest.raises(QueryError, match=cause):
        calculate(expression)


def test_operands_come_from_findings_and_replay():
    rows = [{"label": "a", "value": -4}, {"city": "Rome", "count(*)": 8}]
    found = calculate("#1 / #2.2 + #2.1 ** 2", finding(1, 2640), finding(2, rows=rows))
    assert (found.value, found.basis, found.says) == (346, "exact", "2,640 / 8 + (-4) ** 2 = 346")
    assert parse_query(found.query).run([]) == found


@pytest.mark.parametrize("basis", ["estimated", "reported"])
def test_a_result_is_no_surer_than_its_operands(basis):
    assert calculate("#1 + #2", finding(1, 1), finding(2, 2, basis=basis)).basis == basis


def test_binding_overwrites_what_was_given():
    forged = Calculate(expression="#1", operands={"#1": "999"}, basis="exact")
    found = forged.bound([finding(1, 5, basis="estimated")]).run([])
    assert (found.value, found.basis) == (5, "estimated")
    assert list(Calculate.model_json_schema()["properties"]) == ["expression"]


@pytest.mark.parametrize("expression", ["#9", "#1", "#1.1", "#1.2", "#2"])
def test_an_operand_must_be_a_number(expression):
    with pytest.raises(QueryError, match=r"no finding|not one number|lists 1"):
        calculate(expression, finding(1, rows=[{"line": 3, "text": "a"}]), finding(2, True))


def test_literals_are_the_typed_figures():
    literals = Calculate(expression="round(#2.3 / 1,250 * 0.5, 6)").literals()
    assert literals == [1250, Decimal("0.5")]
