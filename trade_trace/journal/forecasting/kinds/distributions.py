"""Checking the quantiles, the CDF and the range of a numeric or date forecast."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import inf
from typing import Any

from trade_trace.core.errors import conflict, invalid
from trade_trace.journal.forecasting.kinds import Fields, values
from trade_trace.journal.forecasting.kinds.values import Value, in_words, number
from trade_trace.scoring.ranges import DEFAULT_BINS, Range

_ENDS = ("low", "high", "zero_point")
# A CDF that was summed in floats may be this far off.
_ROUNDING = 1e-9


def read_quantiles(field: str, given: Mapping[str, Value]) -> dict[str, Value]:
    """By rising level."""
    by_level: dict[float, Value] = {}
    for key, value in given.items():
        if (level := _level(field, key)) in by_level:
            raise invalid(field, f"has the level {level:g} twice. Give each once.", value=key)
        by_level[level] = values.read(f"{field}.{key}", value)
    if len(by_level) < 2:
        raise invalid(field, 'needs two levels or more, such as {"0.1": 2, "0.5": 3, "0.9": 5}.')
    one_type(field, by_level.values())
    rising = sorted(by_level.items())
    for (lower, before), (level, value) in pairwise(rising):
        if number(value) < number(before):
            message = (
                f"fall from {in_words(before)} at {lower:g} to {in_words(value)} at {level:g}. "
                "A level is the chance of an outcome at or below its value, so values must rise."
            )
            raise invalid(field, message)
    return {repr(level): value for level, value in rising}


def _level(field: str, key: str) -> float:
    try:
        level = float(key)
    except ValueError:
        level = -1.0
    if not 0 <= level <= 1:
        message = f'has the level {key!r}. Levels are from 0 to 1: the 10th percentile is "0.1".'
        raise invalid(field, message, value=key)
    return level + 0.0


def one_type(field: str, given: Iterable[Value]) -> str:
    first, *others = set(map(values.question_type, given))
    if others:
        raise invalid(field, "mixes numbers and dates. Give one or the other throughout.")
    return first


def read_range(given: Fields | None, fixed: Fields | None, bins: int | None) -> Fields | None:
    """The question's range, which its first forecast to have one fixes. `bins` is a CDF's."""
    if given is None:
        return fixed
    span: dict[str, Any] = {"open_low": False, "open_high": False, "bins": bins or DEFAULT_BINS}
    span |= {**(fixed or {}), **given}
    span |= {end: values.read(f"range.{end}", given[end]) for end in _ENDS if end in given}
    if fixed and span != fixed:
        problem = f"differs from the question's, {range_in_words(fixed)}. Leave it out to use that."
        raise conflict("range", problem)
    one_type("range", [span[end] for end in _ENDS if end in span])
    scale = scale_of(span)
    if scale.low >= scale.high:
        raise invalid("range.low", f"must be below high, {in_words(span['high'])}.")
    zero = scale.zero_point
    if zero is not None and not (
        zero < scale.low and 1 < (scale.high - zero) / (scale.low - zero) < inf
    ):
        raise invalid("range.zero_point", "must be below low. Leave it out for an even scale.")
    return span


def scale_of(span: Fields) -> Range:
    return Range(**{**span, **{end: number(span[end]) for end in _ENDS if end in span}})


def range_in_words(span: Fields) -> str:
    low, high = (
        f"{in_words(span[end])} ({'open' if span[f'open_{end}'] else 'closed'})"
        for end in ("low", "high")
    )
    zero = f", zero_point {in_words(span['zero_point'])}" if "zero_point" in span else ""
    return f"{low} to {high}{zero}, in {span['bins']} bins"


def check_within(field: str, stated: Mapping[str, Value], span: Fields) -> None:
    scale = scale_of(span)
    for level, value in stated.items():
        if not scale.allows(number(value)):
            end = "low" if number(value) < scale.low else "high"
            message = (
                f"has {in_words(value)} at {level}, past the closed bound {in_words(span[end])}. "
                f"Keep within it. A new question whose outcome can pass it needs open_{end}."
            )
            raise invalid(field, message)
        if scale.zero_point is not None and number(value) <= scale.zero_point:
            raise invalid(field, f"has {in_words(value)} at {level}. It must be above zero_point.")


def read_cdf(field: str, given: Sequence[float], span: Fields | None) -> list[float]:
    if span is None:
        raise invalid("range", f"is required with {field}: give its low and high.")
    if len(given) != span["bins"] + 1:
        message = (
            f"has {len(given)} values, and needs {span['bins'] + 1}: one for each edge of the "
            f"range, {range_in_words(span)}."
        )
        raise invalid(field, message)
    cdf = list(given)
    for place, end, limit in ((0, "low", 0.0), (-1, "high", 1.0)):
        if not span[f"open_{end}"]:
            if abs(cdf[place] - limit) > _ROUNDING:
                message = (
                    f"must be {limit:g} at the closed bound {in_words(span[end])}, not "
                    f"{cdf[place]:g}. A new question whose outcome can pass it needs open_{end}."
                )
                raise invalid(field, message)
            cdf[place] = limit
    for place in range(1, len(cdf)):
        if cdf[place] < cdf[place - 1] - _ROUNDING:
            message = (
                f"falls from {cdf[place - 1]:g} to {cdf[place]:g} at [{place}]. Each value is the "
                "chance of an outcome at or below its edge, so they must rise."
            )
            raise invalid(field, message)
        cdf[place] = min(1.0, max(cdf[place], cdf[place - 1]))
    return cdf
