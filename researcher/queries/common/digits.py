"""Numbers as a finding holds and prints them, with no digit lost on the way."""

from decimal import Decimal


def json_number(number: Decimal) -> int | float | str:
    """An int where it is whole, a float where one has the same digits, or else the digits."""
    if number == number.to_integral_value():
        return int(number)
    if Decimal(repr(float(number))) == number:
        return float(number)
    return f"{number:f}".rstrip("0")


def written(number: int | float | str) -> str:
    """With thousands separators, and never an exponent."""
    return f"{Decimal(str(number)):,f}"
