"""A question whose answer is a number or a date."""

from bisect import bisect_left
from math import inf
from typing import Any

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.money import denoised
from trade_trace.core.times import DAY, SECOND, format_time
from trade_trace.journal import markets
from trade_trace.journal.forecasting.kinds import Fields, Stated, distributions, values
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.numeric import Distribution, Numeric
from trade_trace.scoring.quantiles import Quantiles
from trade_trace.scoring.ranges import Range
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import WriteContext

BELIEFS = ("quantiles", "cdf")
REFERENCE = "a range, and market_quantiles or market_cdf"
TO_FILL = {
    "quantiles": "your quantiles now",
    "market_quantiles": "the market's now",
    "range": "its low and high, unless the question has them",
}

# For an outcome that is known only to lie past an open bound.
BEYOND = {"below_lower_bound": -inf, "above_upper_bound": inf}
_NEEDS_A_RANGE = "market_quantiles are no price without a range. Give one to enter the verdict."
_CDFS = ("cdf", "market_cdf")
_NOUNS = {"numeric": "a number", "date": "a date, such as 2027-03-02"}
# The unit of a date's errors, and how many seconds it has.
_DAYS = ("days", DAY / SECOND)


def read(given: Fields, question: Fields) -> Stated:
    if "quantiles" not in given and "cdf" not in given:
        raise invalid("quantiles", 'is required, or else cdf: {"0.1": 2, "0.5": 3, "0.9": 5}.')
    for one, other in (("quantiles", "cdf"), ("market_quantiles", "market_cdf")):
        if one in given and other in given:
            raise invalid(other, f"cannot be given with {one}. Give one of them.")
    bins = next((len(given[name]) - 1 for name in _CDFS if name in given), None)
    span = distributions.read_range(given.get("range"), question.get("range"), bins)
    stated = {
        name: distributions.read_quantiles(name, given[name])
        for name in ("quantiles", "market_quantiles")
        if name in given
    }
    cdfs = {n: values.pack(distributions.read_cdf(n, given[n], span)) for n in _CDFS if n in given}
    facts: dict[str, Any] = {"question_type": _question_type(stated, span, question)}
    facts |= _unit(given, question)
    fields: dict[str, Any] = {**stated, **cdfs}
    if span:
        facts["range"] = span
        for name, quantiles in stated.items():
            distributions.check_within(name, quantiles, span)
        if "market_quantiles" in given or "market_cdf" in given:
            fields["price_stated_by"] = "caller"
    idle = not span and "market_quantiles" in given
    return Stated(fields | facts, facts, [_NEEDS_A_RANGE] * idle)


def _question_type(stated: Fields, span: Fields | None, question: Fields) -> str:
    examples = {name: next(iter(quantiles.values())) for name, quantiles in stated.items()}
    if span:
        examples["range"] = span["low"]
    wanted = question.get("question_type")
    for field, value in examples.items():
        if wanted in _NOUNS and values.question_type(value) != wanted:
            raise invalid(field, f"On this {wanted} question each value is {_NOUNS[wanted]}.")
    return distributions.one_type(" and ".join(examples), examples.values())


def _unit(given: Fields, question: Fields) -> dict[str, Any]:
    unit = question.get("unit") or given.get("unit", "").strip()
    if given.get("unit", unit).strip().casefold() != unit.casefold():
        raise conflict("unit", f"This question is in {unit}. Give its values in that.")
    return {"unit": unit} if unit else {}


def thaw(frozen: Fields, outcome: str | None, **rest: Any) -> Numeric:
    span = distributions.scale_of(frozen["range"]) if "range" in frozen else None
    is_date = frozen["question_type"] == "date"
    unit, unit_size = _DAYS if is_date else (frozen.get("unit"), 1.0)
    own = Distribution(_quantiles(frozen, ""), span, _cdf(frozen, "", span), unit, unit_size)
    y = None
    if outcome is not None:
        y = BEYOND.get(outcome) or (values.number(outcome) if is_date else float(outcome))
    return Numeric(p=own, q=_cdf(frozen, "market_", span) or None, y=y, **rest)


def _quantiles(frozen: Fields, whose: str) -> Quantiles | None:
    stated = frozen.get(f"{whose}quantiles", {})
    return sorted((float(level), values.number(value)) for level, value in stated.items()) or None


def _cdf(frozen: Fields, whose: str, span: Range | None) -> list[float]:
    if f"{whose}cdf" in frozen:
        return values.unpack(frozen[f"{whose}cdf"])
    quantiles = _quantiles(frozen, whose)
    return span.cdf_of(quantiles) if span and quantiles else []


def shown(frozen: Fields) -> dict[str, Any]:
    return {name: values.unpack(frozen[name]) for name in _CDFS if name in frozen}


def asked(frozen: Fields) -> dict[str, Any]:
    return {name: frozen[name] for name in ("question_type", "range", "unit") if name in frozen}


def in_words(forecast: Numeric) -> str:
    """The median and an interval: those nearest to 80% if it stated quantiles."""
    own = forecast.p
    (start, low), (middle, median), (end, high) = (_near(own, level) for level in (0.1, 0.5, 0.9))
    interval = f"{100 * (end - start):.3g}% from {low} to {high}"
    words = f"median {median}, {interval}" if middle == 0.5 else interval
    return f"{words} {own.unit}" if own.unit and own.unit_size == 1 else words


def _near(own: Distribution, level: float) -> tuple[float, str]:
    if own.quantiles:
        level, value = min(own.quantiles, key=lambda pair: abs(pair[0] - level))
        beyond = ""
    else:
        span, edge = present(own.range), bisect_left(own.cdf, level)
        beyond = "under " if edge == 0 else "over " if edge > span.bins else ""
        short = 0 if beyond else (own.cdf[edge] - level) / (own.cdf[edge] - own.cdf[edge - 1])
        value = span.value_at((min(edge, span.bins) - short) / span.bins)
    if own.unit_size != 1:
        return level, beyond + format_time(round(value) * SECOND)[:10]
    return level, f"{beyond}{value:.{8 if own.quantiles else 5}g}"


def scores(forecast: Numeric) -> dict[str, Any]:
    """Each score that its form allows."""
    figures = {"crps": forecast.loss(), "pinball": forecast.pinball(), "wis": forecast.wis()}
    if forecast.p.range:
        figures["log_score"] = forecast.log_score()
        figures["baseline_score"] = forecast.baseline_score()
    if forecast.q is not None:
        figures["market_crps"] = forecast.as_market().loss()
        figures["gain"] = forecast.gain()[0]
    given: dict[str, Any] = {k: denoised(v) for k, v in figures.items() if v is not None}
    if coverage := forecast.coverage():
        given["coverage"] = coverage
    if forecast.p.unit and "pinball" in given:
        given["unit"] = forecast.p.unit
    return {"gain": None} | given


def read_outcome(ctx: WriteContext, market: Market, word: str, stamp: Stamp) -> str:
    if word == "void":
        return word
    question = markets.facts(ctx, market)
    span, beyond = question.get("range"), "_".join(word.casefold().split())
    if beyond in BEYOND:
        if span is None:
            raise invalid("outcome", "This question has no range, so give the value.", value=word)
        stored, number = beyond, BEYOND[beyond]
    else:
        value = _value(word, question)
        stored = value if isinstance(value, str) else repr(value).removesuffix(".0")
        number = values.number(value)
    if span and not distributions.scale_of(span).allows(number):
        message = (
            f"{word} is past a closed bound: the range is {distributions.range_in_words(span)}. "
            "Check the value and its unit. If the range was wrong, resolve it void."
        )
        raise invalid("outcome", message, value=word)
    return stored


def _value(word: str, question: Fields) -> values.Value:
    value = values.parse(word)
    if value is None or values.question_type(value) != question["question_type"]:
        raise invalid(
            "outcome", f"must be {outcomes_in_words(question)}, not {word!r}.", value=word
        )
    return value


def outcomes_in_words(question: Fields) -> str:
    span, unit = question.get("range", {}), question.get("unit")
    ends = zip(BEYOND, ("open_low", "open_high"), strict=True)
    value = _NOUNS[question["question_type"]] + (f" in {unit}" if unit else "")
    return ", ".join([value, *(word for word, end in ends if span.get(end))]) + ", or void"


def is_void(outcome: str) -> bool:
    return outcome == "void"
