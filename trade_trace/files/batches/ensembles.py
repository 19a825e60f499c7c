"""`combine`: one forecast of a forecaster's rows for one market within an hour."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import mean, median
from typing import Any

import orjson

from trade_trace.core.money import to_decimal
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import HOUR
from trade_trace.files.batches import labels
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import venue_names

MOST_MEMBERS = 200
MEMBER_LABELS = ("model_id", "variant")


def combine(batch: Batch, rows: Iterable[Row]) -> Iterator[Row]:
    """The rows need not be together, or in order."""
    batch.db.execute("CREATE TABLE samples (subject BLOB, at INTEGER, number INTEGER, body BLOB)")
    batch.db.executemany(
        "INSERT INTO samples VALUES (?, ?, ?, ?)", (_sample(batch, r) for r in rows)
    )
    group: list[Row] = []
    current, opened = None, 0
    for subject, at, number, body in batch.db.execute("SELECT * FROM samples ORDER BY 1, 2, 3"):
        if subject != current or at > opened + HOUR:
            if group:
                yield _combined(batch, group)
            group, current, opened = [], subject, at
        group.append(Row(number, orjson.loads(body)))
    if group:
        yield _combined(batch, group)


def _sample(batch: Batch, row: Row) -> tuple[bytes, int, int, bytes]:
    values = labels.fill(row.values, batch.request)
    if "probability" not in values:
        if not values.get("members"):
            raise batch.refuse(row.number, "members", "There is no probability to combine.")
        values["probability"] = _centre(batch, values["members"])
    subject = [venue_names.standard(values["market_id"]), *map(values.get, MEMBER_LABELS)]
    return orjson.dumps(subject), values["forecast_at"], row.number, orjson.dumps(values)


def _centre(batch: Batch, members: Iterable[dict[str, Any]]) -> float:
    """In decimals, so that 0.1 and 0.2 give 0.15."""
    ps = [to_decimal(member["probability"]) for member in members]
    return float(median(ps) if batch.request["combine"] == "median" else mean(ps))


def _combined(batch: Batch, group: Sequence[Row]) -> Row:
    """It is made when its last member is, and takes what that row says of the market."""
    if len(group) == 1:
        return group[0]
    number, samples = group[-1].number, [row.values for row in group]
    if len(group) > MOST_MEMBERS:
        problem = f"{len(group)} rows would make one forecast, and the limit is {MOST_MEMBERS}."
        raise batch.refuse(number, None, f"{problem} Is there a model_id or variant column?")
    if len({one["outcome"] for one in samples if "outcome" in one}) > 1:
        raise batch.refuse(number, "outcome", "The rows to combine differ in their outcome.")
    values = {name: value for one in samples for name, value in one.items()}
    values["members"] = [{"probability": one["probability"]} for one in samples]
    values["probability"] = _centre(batch, samples)
    if "tags" in values:
        values["tags"] = list(dict.fromkeys(tag for one in samples for tag in one.get("tags", ())))
    for name, total in (("cost_usd", sum), ("tokens", sum), ("latency_s", max)):
        if name in values:
            parts = (to_decimal(one[name]) for one in samples if name in one)
            values[name] = type(values[name])(total(parts))
    batch.combined += len(group) - 1
    return Row(number, values)
