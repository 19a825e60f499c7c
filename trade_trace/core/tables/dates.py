"""Times as people write them. One that names no zone is in the zone given, or else UTC."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import partial

from trade_trace.core.tables import zones
from trade_trace.core.times import DAY, EARLIEST, HOUR, SECOND, Instant, from_datetime, parse_time

ORDERS = ("dmy", "mdy", "ymd")

_COUNT = re.compile(r"(\d{5}|\d{9,19})(?:[.,](\d{1,20}))?")
_YEAR_LAST = re.compile(r"(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?!\d)(.*)")
_YEAR_FIRST = re.compile(r"^(\d{4})[./](\d\d)[./](\d\d)(?!\d)")
_SHOWS_SECONDS = re.compile(r"\d:\d\d:\d|[ T]\d\d?\.\d\d\.\d|[ T]\d{6}|^\d{9}")
_LONE_DIGIT = re.compile(r"(?<=:)\d$|(?<= )\d(?=:)")  # in a clock, as in 9:00 and 09:00:5
# 14.30 is half past two in much of Europe, where the parsers see a fraction of a second or an hour.
_DOTTED_CLOCK = re.compile(r"(?<=[ T])\d{1,2}(?:\.\d\d){1,2}(?![.\d])")
# Six digits lead with no year: 260203 has three readings.
_NAMES_MONTH_OR_LEADS_WITH_YEAR = re.compile(
    r"^(?!\d{6}(?!\d))\d{4}|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE
)
# dateutil reads GMT+2 the POSIX way, as two hours behind. People and JavaScript mean ahead.
_ZONE_NOISE = re.compile(r"(?:GMT|UTC)(?=[-+]\d)|\s\([\w ]+\)$")
_ZONE_HOURS = {"UTC": 0, "GMT": 0, "Z": 0, "EST": -5, "EDT": -4, "PST": -8, "PDT": -7}
_ZONE_HOURS |= {"CET": 1, "CEST": 2}

_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_LATEST = parse_time("9999-12-31") + 24 * HOUR - 1
_LONGEST_TEXT = 100


class ToTheMinute(int):
    """An instant whose seconds may have been lost, as a spreadsheet saves 10:11:42 as 10:11."""


class UnclearHour(int):
    """A local time that comes twice or never, as clocks change; read by the clock before."""

    moment: datetime


def shows_seconds(text: str) -> bool:
    return bool(_SHOWS_SECONDS.search(text))


def _instant(moment: datetime, zone: tzinfo) -> Instant:
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=zone)
    if moment.utcoffset() == moment.replace(fold=1).utcoffset():
        return from_datetime(moment)
    unclear = UnclearHour(from_datetime(moment))
    unclear.moment = moment
    return unclear


def plain_time(text: str, zone: tzinfo = UTC) -> Instant | None:
    """The quick way for ISO 8601, which most files use and which has only one reading."""
    if text[4:5] != "-" or text[13:14] == "." or len(text) > _LONGEST_TEXT:
        return None
    try:
        instant = parse_time(text) if zone is UTC else _instant(datetime.fromisoformat(text), zone)
    except (ValueError, OverflowError):
        return None
    return instant if EARLIEST <= instant <= _LATEST else None


def time_readings(text: str, zone: tzinfo = UTC) -> dict[str, Instant]:
    """The instant under each order of day, month and year with which the text is a time."""
    if len(text) > _LONGEST_TEXT:
        return {}
    text, own_zone = zones.split_off(text)
    zone = own_zone or zone
    if parts := _YEAR_LAST.fullmatch(text):
        readings = _readings_by_order(parts, zone)
    else:
        instant = _from_count(text, zone) or _from_words(_YEAR_FIRST.sub(r"\1-\2-\3", text), zone)
        readings = {} if instant is None else dict.fromkeys(ORDERS, instant)
    return {order: time for order, time in readings.items() if EARLIEST <= time <= _LATEST}


def _readings_by_order(parts: re.Match[str], zone: tzinfo) -> dict[str, Instant]:
    first, _, second, last, clock = parts.groups()
    dates = {"dmy": (last, second, first), "mdy": (last, first, second)}
    if len(first) == len(second) == len(last) == 2:
        dates["ymd"] = (first, second, last)
    readings = {}
    for order, (year, month, day) in dates.items():
        with suppress(ValueError):
            full_year = datetime.strptime(year, "%y").year if len(year) == 2 else int(year)
            instant = _from_words(date(full_year, int(month), int(day)).isoformat() + clock, zone)
            if instant is not None:
                readings[order] = instant
    return readings


def _from_count(text: str, zone: tzinfo) -> Instant | None:
    """A spreadsheet's day number, or Unix time in seconds, milli-, micro- or nanoseconds."""
    parts = _COUNT.fullmatch(text)
    if not parts:
        return None
    whole, fraction = int(parts[1]), float(f"0.{parts[2] or 0}")
    digits = len(parts[1])
    if digits == 5:
        return _instant(_SPREADSHEET_EPOCH + timedelta(whole, round(fraction * DAY / SECOND)), zone)
    per_second = {9: 1, 10: 1, 13: 10**3, 16: 10**6, 19: 10**9}.get(digits)
    return per_second and (whole * SECOND + round(fraction * SECOND)) // per_second


def _from_words(text: str, zone: tzinfo) -> Instant | None:
    text = _DOTTED_CLOCK.sub(lambda clock: clock[0].replace(".", ":"), text)
    with suppress(ValueError, OverflowError):
        return _instant(datetime.fromisoformat(text), zone)
    with suppress(ValueError, OverflowError):
        return _instant(datetime.fromisoformat(_LONE_DIGIT.sub(r"0\g<0>", text)), zone)
    if not _NAMES_MONTH_OR_LEADS_WITH_YEAR.search(text):
        return None
    from dateutil.parser import parse

    # dateutil fills a missing year, month or day from the default, so two defaults expose the gap.
    text = _ZONE_NOISE.sub("", text)
    with suppress(ValueError, ArithmeticError):
        one, other = (
            parse(text, default=default, tzinfos=partial(_zone, zone))
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one == other:
            return _instant(one, zone)
    return None


def _zone(given: tzinfo, name: str | None, offset: int | None) -> tzinfo:
    """A name such as IST or CST differs by country, so it counts only if the given zone uses it."""
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return given
    if name in _ZONE_HOURS:
        return timezone(timedelta(hours=_ZONE_HOURS[name]))
    if name in (given.tzname(datetime(2026, month, 1)) for month in (1, 7)):
        return given
    raise ValueError(name)
