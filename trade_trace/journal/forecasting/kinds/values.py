"""The values of a numeric or date question, as callers write them and as events hold them.

A value is a float or, for a date, ISO 8601 text. A CDF is packed, since as JSON it would take 4 KB.
"""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress

from trade_trace.core.errors import invalid
from trade_trace.core.times import SECOND, format_time, parse_stated, parse_time

Value = float | str

_LARGEST = 1e30
_STEPS = 10**12
_BYTES = 5


def parse(given: Value) -> Value | None:
    with suppress(ValueError):
        return float(given) + 0.0 if abs(float(given)) <= _LARGEST else None
    with suppress(ValueError):
        return format_time(parse_stated(str(given)))
    return None


def read(field: str, given: Value) -> Value:
    if (value := parse(given)) is None:
        message = f"must be a plain number (1250.5) or an ISO date (2027-03-02), not {given!r}."
        raise invalid(field, message, value=str(given))
    return value


def question_type(value: Value) -> str:
    return "date" if isinstance(value, str) else "numeric"


def number(value: Value) -> float:
    """A date is its Unix time."""
    return parse_time(value) / SECOND if isinstance(value, str) else value


def in_words(value: Value) -> str:
    return value.removesuffix("T00:00:00Z") if isinstance(value, str) else f"{value:.15g}"


def pack(cdf: Sequence[float]) -> str:
    """Base64 of five bytes for each value, most significant first, in units of 1e-12."""
    return b64encode(b"".join([round(value * _STEPS).to_bytes(_BYTES) for value in cdf])).decode()


def unpack(packed: str) -> list[float]:
    raw = b64decode(packed)
    return [int.from_bytes(raw[at : at + _BYTES]) / _STEPS for at in range(0, len(raw), _BYTES)]
