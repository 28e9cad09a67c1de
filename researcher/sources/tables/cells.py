"""The ways that people spell numbers and dates. A reader gives the clean spelling, or None."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal

_MISSING = re.compile(
    r"(?i)n/?a|n\.a\.|nan|null|none|nil|--?|[–—?]|\.{1,3}|\\n"
    r"|#n/a|#(?:div/0|value|ref|num|null)!|#name\?"
)
_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹₽₩]|USD|EUR|GBP|CHF)"
_UNIT = rf"{_CURRENCY}|%|°[CF]?|[kcm]?m|[km]?g|ms|[kKMGT]i?B|(?<= )[^\W\d]{{1,5}}(?:/\w{{1,3}})?"
_NUMBER = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+])?(?:(?P<before>{_CURRENCY}) ?(?P<inner>[-(])?)?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,' ’]{0,80}[0-9])?)(?P<power>[eE][-+]?[0-9]{1,3})?"
    rf"(?P<trailing>-)?(?: ?(?P<after>{_UNIT}))?(?P<close>\))?"
)
_DIGITS = {
    mark: re.compile(
        rf"(0?|[1-9]\d*|[1-9]\d{{0,2}}(?:[{group}' ’]\d{{3}})+|[1-9]\d?(?:{group}\d\d)+,\d{{3}})"
        rf"(?:[{mark}](\d+))?"
    )
    for mark, group in (".,", ",.")
}
_MONTHS = "january february march april may june july august september october november december"
_TIME = (
    r"(?:(?:T|,? )(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<part>\d+))?)?"
    r" ?(?P<half>[ap]m)? ?(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?"
)
_DATES = (
    r"(?P<year>\d{4})[-/.年](?P<month>\d\d?)[-/.月](?P<day>\d\d?)日?",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|(?<=\d\d\.\d\d\.)\d\d)",
    r"(?P<first>\d\d?)[-/](?P<next>\d\d?)[-/](?P<year>\d{4}|\d\d)",
    r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?[- ](?P<name>[a-z]{3,9})[.,]?[- ](?P<year>\d{4}|\d\d)",
    r"(?P<name>[a-z]{3,9})\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})",
)
_DATE_FORMS = [re.compile(date + _TIME, re.IGNORECASE | re.ASCII) for date in _DATES]
_LONGEST = 100


def missing(cell: str) -> bool:
    """Whether the cell says that there is no value, in a column of numbers or dates."""
    return bool(_MISSING.fullmatch(cell))


def typed(cell: str) -> bool:
    """Whether the cell is a number, a date or a truth value, and so is no column's name."""
    readings = (number(cell, "."), number(cell, ","), date(cell, True), date(cell, False))
    return any(readings) or bool(truth(cell))


def truth(cell: str) -> str | None:
    return cell.lower() if cell.lower() in ("true", "false") else None


def number(cell: str, mark: str) -> str | None:
    """`mark` is the decimal mark. Codes, such as 007 and +4930123456, are not numbers."""
    found = _number_parts(cell)
    if not found:
        return cell.lower() if cell.lower().lstrip("-") in ("inf", "infinity") else None
    digits = _DIGITS[mark].fullmatch(found["digits"])
    bracket = found["open"] or found["inner"] == "("
    if not digits or bool(bracket) != bool(found["close"]):
        return None
    if found["sign"] == "+" and len(digits[1]) > 7 and not digits[2]:
        return None
    negative = bracket or "-" in (found["sign"], found["inner"], found["trailing"])
    clean = re.sub(r"\D", "", digits[1]) or "0"
    clean = "-" * bool(negative) + clean + (f".{digits[2]}" if digits[2] else "")
    if found["power"]:
        clean = f"{Decimal(clean + found['power']):f}"
    return clean.rstrip("0").rstrip(".") if "." in clean else clean


def unit(cell: str) -> str:
    found = _number_parts(cell)
    return (found["before"] or "") + (found["after"] or "") if found else ""


def is_currency(unit: str) -> bool:
    return bool(re.fullmatch(_CURRENCY, unit))


def _number_parts(cell: str) -> re.Match[str] | None:
    if len(cell) > _LONGEST:
        return None
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-")
    return _NUMBER.fullmatch(cell)


def date(cell: str, day_first: bool) -> str | None:
    """ISO 8601, without the time where it is midnight. A time with a zone becomes UTC."""
    with suppress(ValueError, OverflowError):
        if moment := 6 <= len(cell) <= _LONGEST and _moment(cell, day_first):
            if moment.tzinfo:
                moment = moment.astimezone(UTC).replace(tzinfo=None)
            return moment.isoformat(" ").removesuffix(" 00:00:00")
    return None


def zoned(cell: str) -> bool:
    return bool(re.search(r":\d\d(?:[.,]\d+)? ?[-+](?!00:?00)\d\d(?::?\d\d)?$", cell))


def _moment(cell: str, day_first: bool) -> datetime | None:
    if cell[4] == "-" and cell[7:8] == "-" and cell[10:11] in "T ":
        with suppress(ValueError):
            return datetime.fromisoformat(cell)
    found = next(filter(None, (form.fullmatch(cell) for form in _DATE_FORMS)), None)
    if not found:
        return None
    part = found.groupdict("")
    if "first" in part:
        order = ("day", "month") if day_first else ("month", "day")
        part |= zip(order, (part["first"], part["next"]), strict=True)
    if "name" in part:
        named = [month.startswith(part["name"].lower()) for month in _MONTHS.split()]
        part["month"] = str(named.index(True) + 1)
    year, hour = int(part["year"]), int(part["hour"] or 0)
    if len(part["year"]) == 2:
        year += 1900 if year >= 69 else 2000
    if part["half"]:
        hour = hour % 12 + 12 * (part["half"].lower() == "pm")
    zone = "Z" if part["zone"].isalpha() else part["zone"]
    return datetime.fromisoformat(
        f"{year:04}-{part['month']:0>2}-{part['day']:0>2} {hour:02}:{part['minute']:0>2}:"
        f"{part['second']:0>2}.{part['part'] or 0}{zone}"
    )
