"""What "late" means: made when the outcome was already known.

This is the one definition, for forecasts, entries and positions alike. Any resolution makes the
outcome known, even a provisional one, and a correction does not make it unknown again.
"""

from trade_trace.core.times import Instant

# A time, and a place in the log to order records that share it.
Moment = tuple[Instant, int]
# The place of a time that was stated: it comes before every record of that time.
STATED = 0


def when_known(first_recorded: Moment, resolved_at: Instant | None) -> Moment:
    """When the market's first resolution was recorded, or the time that it states if earlier."""
    return first_recorded if resolved_at is None else min(first_recorded, (resolved_at, STATED))


def is_late(at: Instant, seq: int, known_at: Instant | None, known_seq: int) -> bool:
    """Whether a record came after the moment of `when_known`, if there is one."""
    return known_at is not None and (at > known_at or (at == known_at and seq > known_seq))


def is_late_sql(at: str, seq: str, resolution: str) -> str:
    """`is_late` of two columns, against a row of resolutions. NULL where there is no such row."""
    return f"(({at}, {seq}) > ({resolution}.known_at, {resolution}.known_seq))"
