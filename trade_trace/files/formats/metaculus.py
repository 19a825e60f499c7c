"""Metaculus's data download: forecasts joined to questions, with the crowd's as the price."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import orjson

from trade_trace.core.errors import invalid
from trade_trace.core.tables.archives import bundled_source, holds
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.tables.sources import Source, file_source
from trade_trace.core.times import Instant
from trade_trace.files.batches import binding, forecasters, labels, outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.files.formats import forecasts, metaculus_kinds

FORECASTS, QUESTIONS = "forecast_data.csv", "question_data.csv"

_QUESTION_ID = Column("question_id", "id", True, longest=labels.LONGEST, header="Question ID")
_FORECAST_COLUMNS = (
    _QUESTION_ID,
    Column("forecaster_id", header="Forecaster ID"),
    Column("forecaster", header="Forecaster Username", longest=labels.LONGEST),
    Column("pseudonym", header="Forecaster (Anonymized)", longest=labels.LONGEST),
    Column("forecast_at", "time", required=True, header="Start Time"),
    Column("ended_at", "time", header="End Time"),
    Column("crowd_size", "number", header="Forecaster Count"),
    Column("probability", "probability", True, may_be_empty=True, header="Probability Yes"),
    *metaculus_kinds.FORECAST_COLUMNS,
)
_QUESTION_COLUMNS = (
    _QUESTION_ID,
    Column("market_url", longest=2000, header="Question URL"),
    Column("title", longest=binding.TITLE.longest, header="Question Title"),
    Column("post_id", "id", longest=labels.LONGEST, header="Post ID"),
    Column("tags", "list", longest=labels.LONGEST, header="Categories"),
    Column("question_type", required=True, header="Question Type"),
    # The actual close moves with the outcome, so it is no deadline.
    Column("close_at", "time", header="Scheduled Close Time"),
    Column("resolution", header="Resolution"),
    Column("resolved_at", "time", header="Resolution Known Time"),
    *metaculus_kinds.QUESTION_COLUMNS,
)
_KEPT = ("title", "market_url", "tags", "close_at", "resolved_at")

_PRICES = ("recency_weighted", "unweighted")  # best first
_AGGREGATES = (*_PRICES, "single_aggregation", "metaculus_prediction", "geometric_mean")

# An aggregate that starts with a forecast includes it, so the one before is the fairer price.
_PRICE_AT = """
SELECT price FROM crowd
WHERE question = :question AND start <= :at AND coalesce(ended, :at) >= :at
  AND (start < :at OR size IS NOT 1)
ORDER BY rank, start = :at, start DESC LIMIT 1
"""

write = forecasts.write


def is_export(path: str) -> bool:
    folder, name = os.path.split(path)
    return holds(folder or ".", QUESTIONS) if name == FORECASTS else holds(path, FORECASTS)


def read(batch: Batch) -> None:
    for option in ("columns", "defaults", "values", "where", "units", "join"):
        if option in batch.request:
            raise invalid(option, "does not apply to metaculus, whose two tables are fixed.")
    path = batch.request["path"]
    if not holds(path, FORECASTS) and path.lower().endswith(".csv"):  # the zip was unpacked
        forecast_file, path = file_source(path), os.path.dirname(path)
    else:
        forecast_file = bundled_source(path, FORECASTS)
    _stage_questions(batch, bundled_source(path, QUESTIONS))
    forecaster = forecasters.choose(batch, _stage_crowd(batch, forecast_file))
    forecasts.stage(batch, _forecasts_by(batch, forecast_file, forecaster))


def _stage_questions(batch: Batch, source: Source) -> None:
    batch.db.execute("CREATE TABLE questions (id TEXT PRIMARY KEY, market BLOB)")
    for row in batch.read(_QUESTION_COLUMNS, source):
        market = orjson.dumps(_as_market(batch, row))
        batch.db.execute(
            "REPLACE INTO questions VALUES (?, ?)", (row.values["question_id"], market)
        )


def _as_market(batch: Batch, row: Row) -> dict[str, Any]:
    values = row.values
    market: dict[str, Any] = {
        "market_id": f"metaculus:{values['question_id']}",
        "market_source": "metaculus",
    }
    if "post_id" in values:
        market["event_id"] = f"metaculus:post:{values['post_id']}"
    market |= {name: values[name] for name in _KEPT if name in values}
    if values["question_type"].lower() != "binary":
        return market | {"asked": metaculus_kinds.question(values)}
    resolution = values.get("resolution", "open").lower()
    if resolution not in outcomes.CHOICES:
        problem = "A binary question resolves yes, no, ambiguous or annulled. Correct it."
        raise batch.refuse(row.number, "resolution", problem)
    if outcome := outcomes.CHOICES[resolution]:
        market["outcome"] = outcome
    return market


def _stage_crowd(batch: Batch, source: Source) -> Counter[str]:
    """Keeps the aggregates that can serve as prices, and counts each person's rows."""
    batch.db.execute("CREATE TABLE crowd (question TEXT, rank, start, ended, size, price)")
    rows_by_name: Counter[str] = Counter()
    for _, values in batch.read(_FORECAST_COLUMNS, source):
        name = _name(values)
        if not _is_aggregate(values):
            rows_by_name[name] += 1
        elif name in _PRICES and (said := _said(values)) is not None:
            rest = map(values.get, ("forecast_at", "ended_at", "crowd_size"))
            aggregate = (values["question_id"], _PRICES.index(name), *rest, orjson.dumps(said))
            batch.db.execute("INSERT INTO crowd VALUES (?, ?, ?, ?, ?, ?)", aggregate)
    batch.db.execute("CREATE INDEX crowd_by_question ON crowd (question, start)")
    return rows_by_name


def _said(values: Mapping[str, Any]) -> Any:
    return next((values[name] for name in ("probability", "shares", "cdf") if name in values), None)


def _name(values: Mapping[str, Any]) -> str:
    return str(values.get("forecaster") or values.get("pseudonym", forecasters.NAMELESS))


def _is_aggregate(values: Mapping[str, Any]) -> bool:
    has_no_person = "forecaster_id" not in values
    return has_no_person and (_name(values) in _AGGREGATES or "crowd_size" in values)


def _forecasts_by(batch: Batch, source: Source, forecaster: str | None) -> Iterator[Row]:
    for row in batch.read(_FORECAST_COLUMNS, source):
        if _is_aggregate(row.values):
            batch.left_out["aggregate"] += 1
        elif _name(row.values) != forecaster:
            batch.left_out["other_forecaster"] += 1
        elif forecast := _forecast(batch, row):
            yield forecast


def _market(batch: Batch, row: Row) -> dict[str, Any]:
    query = "SELECT market FROM questions WHERE id = ?"
    found = batch.db.execute(query, (row.values["question_id"],)).fetchone()
    if found is None:
        problem = f"{QUESTIONS} has no such question. Use both files of one download."
        raise batch.refuse(row.number, "question_id", problem)
    return dict(orjson.loads(found[0]))


def _forecast(batch: Batch, row: Row) -> Row | None:
    at: Instant = row.values["forecast_at"]
    values: dict[str, Any] = _market(batch, row) | {"forecast_at": at}
    found = batch.db.execute(
        _PRICE_AT, {"question": row.values["question_id"], "at": at}
    ).fetchone()
    price = orjson.loads(found[0]) if found else None
    if asked := values.pop("asked", None):
        own = row.values.get("shares", row.values.get("cdf"))
        return metaculus_kinds.forecast(batch, Row(row.number, values), asked, own, price)
    if "probability" not in row.values:
        raise batch.refuse(row.number, "probability", "A binary forecast needs one. Fill it in.")
    values["probability"] = row.values["probability"]
    return Row(row.number, values | {"market_price": price} if isinstance(price, float) else values)
