"""Numbers as spreadsheets write them: `0,425`, `1 234.50`, `62%`, `$5`, `40¢`, `(3.20)`, `1.2M`."""

from __future__ import annotations

import re
from decimal import Decimal

from trade_trace.core.money import CONTEXT

_DRESSED = re.compile(
    r"(?P<sign>[-+]?)(?:[$€£¥]\s?)?(?P<late_sign>-?)"
    r"(?P<digits>[\d.,][\d.,\s'’]{0,400}?)(?P<exponent>[eE][-+]?\d{1,3})?"
    r"\s?(?:(?P<scale>[%¢kKMB])|[$€£¥])?"
)
_PLAIN_FRACTION = re.compile(r"0\.\d+")
_POWERS = {None: 0, "%": -2, "¢": -2, "k": 3, "K": 3, "M": 6, "B": 9}
_UNIT = re.compile("[%¢$€£¥]")
_SPACES = re.compile(r"[\s'’]")


def _spelling(point: str, group: str) -> re.Pattern[str]:
    """Plain digits, or groups of three (or of two, as in India), then an optional fraction."""
    whole = rf"\d+|[1-9]\d{{0,2}}(?:[{group}_]\d{{2,3}})*[{group}_]\d{{3}}"
    return re.compile(rf"(?:{whole})(?:[{point}]\d*)?|[{point}]\d+")


_SPELLINGS = {"point": (_spelling(".", ","), ","), "comma": (_spelling(",", "."), ".")}


def number_readings(text: str) -> dict[str, float]:
    """The value under each decimal mark, `point` or `comma`, with which the text is a number."""
    if _PLAIN_FRACTION.fullmatch(text):
        return {"point": float(text)}
    in_brackets = text.startswith("(") and text.endswith(")")
    bare = "-" + text[1:-1] if in_brackets else text.replace("−", "-")
    parts = _DRESSED.fullmatch(bare)
    if not parts or (parts["sign"] and parts["late_sign"]):
        return {}
    digits = _SPACES.sub("_", parts["digits"])
    readings = {}
    for mark, (spelling, group) in _SPELLINGS.items():
        if spelling.fullmatch(digits):
            plain = digits.replace(group, "").replace("_", "").replace(",", ".")
            number = Decimal(parts["sign"] + parts["late_sign"] + plain + (parts["exponent"] or ""))
            readings[mark] = float(number.scaleb(_POWERS[parts["scale"]], CONTEXT))
    return readings


def is_bare(text: str) -> bool:
    """Whether it has no unit of its own."""
    return not _UNIT.search(text)


def hundredth(number: float) -> float:
    return float(Decimal(repr(number)).scaleb(-2, CONTEXT))
