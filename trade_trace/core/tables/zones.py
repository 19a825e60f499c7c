"""Time zones, as an option, a header or the end of a cell names them."""

from __future__ import annotations

import re
from datetime import UTC, timedelta, timezone, tzinfo

from trade_trace.core.errors import invalid, nearest

_AMERICAN = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
}
# Over a whole column, EST means New York's clock in summer too.
_IN_HEADERS = _AMERICAN | {
    **dict.fromkeys(("EST", "EDT", "EASTERN"), _AMERICAN["ET"]),
    **dict.fromkeys(("PST", "PDT", "PACIFIC"), _AMERICAN["PT"]),
    **dict.fromkeys(("CET", "CEST"), "Europe/Berlin"),
}
# These differ by country or say too little, so they are only offered as the option.
LIKELY = {
    **dict.fromkeys(("CST", "CDT", "CENTRAL"), _AMERICAN["CT"]),
    **dict.fromkeys(("MST", "MDT"), _AMERICAN["MT"]),
    **dict.fromkeys(("AEST", "AEDT"), "Australia/Sydney"),
    **dict.fromkeys(("EET", "EEST"), "Europe/Athens"),
    "BST": "Europe/London",
    "BRT": "America/Sao_Paulo",
    "HKT": "Asia/Hong_Kong",
    "IST": "Asia/Kolkata",
    "JST": "Asia/Tokyo",
    "KST": "Asia/Seoul",
    "MSK": "Europe/Moscow",
    "SGT": "Asia/Singapore",
    "LOCAL": _AMERICAN["ET"],
}
WORDS = {"UTC", "GMT", *_IN_HEADERS, *LIKELY}

_PLACE = r"[A-Z][a-zA-Z]+(?:/[A-Z][A-Za-z_-]+){1,2}"
_ENDING = re.compile(rf"(.+?)[\s,]*[ (\[]([ECMP]T|{_PLACE})[)\]]?")
_OFFSET = re.compile(r"(?<![a-z])(?:UTC|GMT)(?![a-z])(?: ?([-+−])([01]?\d):?([0-5]\d)?)?", re.I)


def _find(name: str) -> tzinfo | None:
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return None


def stated(name: str) -> tzinfo:
    """The zone of the `timezone` option."""
    if zone := offset_in(name) if _OFFSET.fullmatch(name) else _find(name):
        return zone
    from zoneinfo import available_timezones

    like = (_IN_HEADERS | LIKELY).get(name.upper()) or nearest(name, available_timezones())
    example = like or _AMERICAN["ET"]
    raise invalid("timezone", f"No zone is called {name!r}. Give an IANA name, such as {example}.")


def offset_in(text: str) -> tzinfo | None:
    """The fixed zone of a header such as `Time (UTC+2)` or `created_utc`."""
    if not (found := _OFFSET.search(text)):
        return None
    sign, hours, minutes = found.groups()
    ahead = timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    return timezone(ahead if sign == "+" else -ahead) if ahead else UTC


def place_in(header: str, words: list[str]) -> tzinfo | None:
    """The zone of a header such as `Time (ET)` or `Time (Europe/Paris)`, given its words."""
    names = [*re.findall(_PLACE, header), *(_IN_HEADERS.get(word.upper()) for word in words)]
    return next(filter(None, map(_find, filter(None, names))), None)


def split_off(text: str) -> tuple[str, tzinfo | None]:
    """A cell without the place that it ends in, and that place's zone."""
    parts = _ENDING.fullmatch(text) if not text[-1:].isdigit() else None
    zone = _find(_AMERICAN.get(parts[2], parts[2])) if parts else None
    return (parts[1], zone) if parts and zone else (text, None)
