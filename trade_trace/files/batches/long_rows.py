"""A long table has a row for each option or quantile. This makes one row of each forecast's."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

import orjson

from trade_trace.core.tables.reader import Row
from trade_trace.files.batches import outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import options, venue_names

_SAME_FORECAST = ("forecast_at", "model_id", "variant", "run_id")
_OF_ONE_ROW = ("option", "probability", "market_price", "quantile_level", "value", "outcome")
_MOSTLY_SEVERAL = """
SELECT avg(size > 1) >= 0.5 FROM (SELECT count(DISTINCT part) AS size FROM parts GROUP BY forecast)
"""
_IN_ORDER = """
SELECT forecast, number, body FROM parts
ORDER BY min(number) OVER (PARTITION BY forecast), forecast, rowid
"""


def gather(batch: Batch, rows: Iterable[Row]) -> Iterator[Row]:
    """The rows need not be together. Those that are a whole forecast pass through."""
    batch.db.execute("CREATE TABLE parts (forecast BLOB, part, number INTEGER, body BLOB)")
    for row in rows:
        values = row.values
        if "option" not in values and "quantile_level" not in values:
            if "quantile_level" in batch.table.found and _is_point_estimate(row):
                batch.left_out["point_estimate"] += 1
            else:
                yield row
            continue
        forecast = [venue_names.standard(values["market_id"]), *map(values.get, _SAME_FORECAST)]
        part = values.get("option", values.get("quantile_level"))
        stored = orjson.dumps(forecast), part, row.number, orjson.dumps(values)
        batch.db.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", stored)
    # A table of yes/no markets may also name the option that each stands for.
    is_long = not batch.request.get("columns", {}).keys().isdisjoint(("option", "quantile_level"))
    is_long = is_long or batch.db.execute(_MOSTLY_SEVERAL).fetchone()[0]
    for _, stored_rows in groupby(batch.db.execute(_IN_ORDER), itemgetter(0)):
        group = [Row(number, orjson.loads(body)) for _, number, body in stored_rows]
        if is_long or "probability" not in group[0].values:
            batch.combined += len(group) - 1
            yield _joined(batch, group)
        else:
            yield from group


def _is_point_estimate(row: Row) -> bool:
    """Forecast hubs put one beside the quantiles, with no level."""
    beliefs = ("probability", "probabilities", "quantiles", "cdf")
    return "value" in row.values and row.values.keys().isdisjoint(beliefs)


def _joined(batch: Batch, group: Sequence[Row]) -> Row:
    values = {name: one for row in reversed(group) for name, one in row.values.items()}
    is_choice = "option" in values and "quantile_level" not in values
    whole = {name: one for name, one in values.items() if name not in _OF_ONE_ROW}
    if is_choice:
        whole["probabilities"] = _by(batch, group, "option", "probability")
        if all("market_price" in row.values for row in group):
            whole["market_prices"] = _by(batch, group, "option", "market_price")
        elif "market_price" in values:
            problem = f"The forecast of row {group[0].number} lacks a price for some option."
            batch.table.warn_once("market_prices", f"{problem} Such forecasts have no price.")
    else:
        whole["quantiles"] = _by(batch, group, "quantile_level", "value")
    if "outcome" in values:
        whole["outcome"] = _outcome(batch, group, is_choice=is_choice)
    return Row(group[0].number, whole)


def _by(batch: Batch, group: Sequence[Row], key: str, figure: str) -> dict[str, Any]:
    if figure not in batch.table.found:
        raise batch.table.lacking(figure)
    if len(group) == 1:
        problem = "No other row has its market_id and forecast_at, as those of one forecast must."
        raise batch.refuse(group[0].number, key, problem)
    figures = {}
    for number, values in group:
        for name in (key, figure):
            if name not in values:
                raise batch.refuse(number, name, "The cell is empty. Fill it in.")
        if (label := str(values[key])) in figures:
            problem = (
                f"{label} is already in the forecast of row {group[0].number}. To tell two "
                "forecasts apart, give market_id more columns, or name a model_id or variant."
            )
            raise batch.refuse(number, key, problem)
        figures[label] = values[figure]
    return figures


def _outcome(batch: Batch, group: Sequence[Row], *, is_choice: bool) -> Any:
    """Each row repeats the outcome, or else says whether its own option won."""
    cells = [(row, row.values["outcome"]) for row in group if "outcome" in row.values]
    first, word = cells[0]
    is_unanimous = all(cell == word for _, cell in cells)
    if is_choice:
        is_a_name = is_unanimous and options.find(word, (row.values["option"] for row in group))
        flags = {row.values["option"]: cell.lower().removesuffix(".0") for row, cell in cells}
        if not is_a_name and all(flag in outcomes.CHOICES for flag in flags.values()):
            return {option: outcomes.CHOICES[flag] for option, flag in flags.items()}
    if not is_unanimous:
        row, other = next(pair for pair in cells if pair[1] != word)
        problem = f"This says {other}, but row {first.number} of the same forecast says {word}."
        raise batch.refuse(row.number, "outcome", problem)
    return word
