"""Time is whole microseconds since 1970 inside, and ISO 8601 in UTC outside."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

import orjson

Instant = int

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


def from_datetime(moment: datetime) -> Instant:
    """A time with no zone is UTC."""
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=UTC)
    return (moment - _EPOCH) // _MICROSECOND


def to_datetime(instant: Instant) -> datetime:
    return _EPOCH + instant * _MICROSECOND


# One write spells and reads the same few times again and again, hence the small caches.
@lru_cache(maxsize=16)
def parse_time(text: str) -> Instant:
    """Read ISO 8601, where a bare date is 00:00 UTC. Raises ValueError."""
    return from_datetime(datetime.fromisoformat(text))


@lru_cache(maxsize=16)
def format_time(instant: Instant) -> str:
    """`2026-01-01T00:16:40Z`, with six decimals only when they are not all zero."""
    return orjson.dumps(to_datetime(instant), option=orjson.OPT_UTC_Z)[1:-1].decode()


def parse_optional(text: str | None) -> Instant | None:
    return None if text is None else parse_time(text)


def format_optional(instant: Instant | None) -> str | None:
    return None if instant is None else format_time(instant)


def parse_stated(text: str) -> Instant:
    """A caller's time, within years that leave room for arithmetic. Raises ValueError."""
    instant = parse_time(text.strip())
    if not EARLIEST <= instant < LATEST:
        raise ValueError(f"{text} is outside {STATED_RANGE}")
    return instant


EARLIEST = parse_time("1900-01-01")
LATEST = parse_time("9000-01-01")
STATED_RANGE = "the range of years from 1900 to 8999"
