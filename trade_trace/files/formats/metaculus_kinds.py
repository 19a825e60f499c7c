"""Metaculus's questions that are not yes/no, as its download spells them."""

from collections.abc import Callable, Mapping
from typing import Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import DAY, SECOND, format_time
from trade_trace.files.batches.batch import Batch
from trade_trace.files.formats import beliefs
from trade_trace.journal.forecasting.kinds import values as question_values

QUESTION_COLUMNS = (
    Column("options", "json", header="MC Options (All)", tentative=True),
    Column("older_options", "json", header="MC Options", tentative=True),
    Column("low", "value", header="Lower Bound", tentative=True),
    Column("high", "value", header="Upper Bound", tentative=True),
    Column("open_low", header="Open Lower Bound", tentative=True),
    Column("open_high", header="Open Upper Bound", tentative=True),
    Column("points", "json", header="Continuous Range", tentative=True),
)
FORECAST_COLUMNS = (
    Column("shares", "json", header="Probability Yes Per Category", tentative=True),
    Column("cdf", "json", header="Continuous CDF", tentative=True),
)

_RANGED = ("numeric", "discrete", "date")
_EVEN_SCALE = 1e-7


def question(values: Mapping[str, Any]) -> dict[str, Any]:
    """What `forecast` needs of a row of the questions."""
    names = ("question_type", "resolution", *(column.name for column in QUESTION_COLUMNS))
    kept = {name: values[name] for name in names if name in values}
    if isinstance(points := kept.pop("points", None), list) and len(points) % 2:
        kept["middle"] = points[len(points) // 2]
    return kept


def forecast(batch: Batch, row: Row, asked: Mapping[str, Any], own: Any, crowd: Any) -> Row | None:
    """`own` and `crowd` are the lists of a forecast and of an aggregate."""

    def stating(prices: Any) -> Callable[[], Row]:
        return lambda: Row(row.number, row.values | _belief(asked, own, prices))

    return first_readable(batch, row.number, stating(crowd), stating(None))


def first_readable(batch: Batch, number: int, *ways: Callable[[], Row]) -> Row | None:
    """One odd question must not keep a whole download out, so its rows are counted and named."""
    for way in ways:
        try:
            return beliefs.check(batch, way())
        except TradeTraceError as error:
            if error.code != "VALIDATION_ERROR":
                raise
            fault = error.details["faults"][0]["message"]
    batch.left_out["unreadable"] += 1
    batch.table.warn_once("unreadable", f"Forecasts like number {number} were left out: {fault}")
    return None


def _belief(asked: Mapping[str, Any], own: Any, crowd: Any) -> dict[str, Any]:
    question_type, outcome = asked["question_type"].lower(), asked.get("resolution")
    if not isinstance(own, list):
        raise invalid("probabilities", f"It has no values, which a {question_type} one needs.")
    if question_type == "multiple_choice":
        options = asked.get("options", asked.get("older_options"))
        belief = {"options": options, "probabilities": own, "market_prices": crowd}
        if isinstance(options, list) and None in own:  # the last option covers those added later
            belief["other"] = str(options[-1])
    elif question_type in _RANGED and {"low", "high"} <= asked.keys():
        span = {
            name: asked[name] for name in ("low", "high", "open_low", "open_high") if name in asked
        }
        belief = {"range": span | _zero_point(asked), "cdf": own, "market_cdf": crowd}
        outcome = _within_last_day(outcome, asked) if question_type == "date" else outcome
    else:
        raise invalid("range", f"Its question, of type {question_type}, has no bounds.")
    return {name: one for name, one in (belief | {"outcome": outcome}).items() if one is not None}


def _zero_point(asked: Mapping[str, Any]) -> dict[str, Any]:
    """The download omits it. On a log scale the middle point is the bounds' geometric mean."""
    if "middle" not in asked:
        return {}
    stated = [question_values.read("range", str(asked[name])) for name in ("low", "middle", "high")]
    low, middle, high = map(question_values.number, stated)
    is_date = isinstance(stated[0], str)
    bend = low + high - 2 * middle
    if abs(bend) <= (2 * DAY / SECOND if is_date else _EVEN_SCALE * (high - low)):
        return {}
    offset = float(f"{(middle - low) ** 2 / bend:.10g}")
    return {"zero_point": format_time(round(low - offset) * SECOND) if is_date else low - offset}


def _within_last_day(outcome: str | None, asked: Mapping[str, Any]) -> Any:
    """The bounds are cut to days, so an outcome on the upper one's day may seem to pass it."""
    is_on_that_day = outcome and outcome[:10] == str(asked["high"])[:10]
    return (
        asked["high"]
        if is_on_that_day and asked.get("open_high", "").lower() != "true"
        else outcome
    )
