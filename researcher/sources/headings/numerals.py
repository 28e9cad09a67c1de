"""The number in a heading: 7, VII, Seven, siebtes or 七."""

import re
import unicodedata
from functools import lru_cache

import roman
from text_to_num import alpha2digit

CHINESE_DIGITS = dict(zip("○〇零一二三四五六七八九两兩", (0, 0, *range(10), 2, 2), strict=True))
CHINESE_UNITS = {"十": 10, "廿": 20, "卅": 30, "百": 100, "千": 1000}
CHINESE = f"[0-9０-９{''.join([*CHINESE_DIGITS, *CHINESE_UNITS])}]{{1,8}}"
ORDINAL_STEMS = {
    "ru": "перв втор трет четв(?:[её]рт)? пят шест седьм восьм девят десят",
    "la": "prim secund terti quart quint sext septim octa[uv] non decim",
}


@lru_cache(maxsize=4096)
def number_of(numeral: str, language: str = "en") -> int | None:
    if numeral.isdecimal():
        return int(numeral) if len(numeral) < 7 else None
    if re.fullmatch(CHINESE, numeral):
        return _chinese(numeral)
    if re.fullmatch("[IVXLCDM]+|[ivxl]+", numeral):
        try:
            return roman.fromRoman(numeral.upper().replace("IIII", "IV"))
        except roman.InvalidRomanNumeralError:
            return None
    words = numeral.lower()
    if re.fullmatch("se(?:cond|gund)[eoa]", words):  # taken for the unit of time otherwise
        return 2
    words = re.sub(r"(?<=ty)(?=[a-z])", " ", words.replace("siebent", "siebt"))  # TWENTYONE
    if language in ORDINAL_STEMS:
        stems = enumerate(ORDINAL_STEMS[language].split(), 1)
        return next((n for n, stem in stems if re.fullmatch(f"{stem}(?:..|a)", words)), None)
    digits = re.fullmatch(r"(\d{1,4})\.?[^\W\d]{0,4}", alpha2digit(words, language, 0))
    return int(digits[1]) if digits else None


def _chinese(numeral: str) -> int:
    """一○○ and 一百 are both 100."""
    total = digits = 0
    for sign in numeral:
        if sign in CHINESE_UNITS:
            total, digits = total + (digits or 1) * CHINESE_UNITS[sign], 0
        else:
            digits = digits * 10 + (unicodedata.decimal(sign, 0) or CHINESE_DIGITS.get(sign, 0))
    return total + digits
