"""The `forecasts` format: one forecast a row, with its market's facts and outcome beside it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import SECOND, Instant, format_time
from trade_trace.files.batches import binding, labels, outcomes, repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.repeats import Identity
from trade_trace.journal import records, stamps
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.markets import Market
from trade_trace.store.context import ReadContext, WriteContext

COLUMNS = (
    Column("market_id", "id", required=True, longest=binding.LONGEST_NAME),
    Column("probability", "probability", required=True),
    Column("forecast_at", "time", required=True),
    Column("market_price", "probability"),
    Column("outcome", "choice", choices=outcomes.CHOICES),
    Column("resolved_at", "time"),
    Column("outcome_status", "choice", choices=outcomes.STATUSES),
    Column("rationale"),
    *binding.COLUMNS,
    *labels.COLUMNS,
)

_FROZEN_AS_READ = ("probability", "market_price", "rationale", "event_id")


def read(batch: Batch) -> None:
    stage(batch, map(outcomes.only_final, batch.read(COLUMNS)))


def stage(batch: Batch, rows: Iterable[Row]) -> None:
    """For any format whose rows have been given these columns."""
    batch.stage(rows, "forecast_at")
    outcomes.check(batch, "outcome")
    binding.warn_of_lookalikes(batch)


def write(batch: Batch, ctx: WriteContext) -> None:
    repeats.skip(batch, ctx, _recorded, _identity_of_row)
    batch.write_new_rows(partial(_record, batch, ctx))
    outcomes.record(batch, ctx)
    _warn_of_late_rows(batch)


def _record(batch: Batch, ctx: WriteContext, values: dict[str, Any]) -> None:
    at = values["forecast_at"]
    when = stamps.stated("imported", at)
    labels.create_strategy(ctx, values, when)
    market = binding.market_of(batch, ctx, values, at)
    frozen = {name: values[name] for name in _FROZEN_AS_READ if name in values}
    if "market_price" in frozen:
        frozen["price_stated_by"] = "caller"
    if "close_at" in values:
        frozen["close_at"] = format_time(values["close_at"])
    forecasts.record(ctx, market, frozen, stamps.from_request(ctx, values) | when)


def _identity(at: Instant, probability: float, model_id: str | None) -> Identity:
    """Coarse enough to survive a spreadsheet, which drops fractions of a second and last digits."""
    return at // SECOND, model_id, round(probability, 8)


def _identity_of_row(values: Mapping[str, Any]) -> Identity:
    return _identity(values["forecast_at"], values["probability"], values.get("model_id"))


def _recorded(ctx: ReadContext, market: Market) -> Iterator[tuple[str, Identity]]:
    made = records.labelled(forecasts.ALL, records.on_market(market.id, "forecast"))
    rows = ctx.query(f"SELECT id, visible_at, probability, model_id FROM {made}", made)
    return ((record_id, _identity(*facts)) for record_id, *facts in rows)


def _warn_of_late_rows(batch: Batch) -> None:
    late, first = batch.db.execute(
        "SELECT count(*), min(number) FROM rows"
        " WHERE body IS NOT NULL AND outcome IS NOT NULL AND at >= resolved_at"
    ).fetchone()
    if late:
        batch.session.warn(
            f"Forecasts dated at or after their outcome are late, and never scored: {late} here, "
            f"the first in row {first}. A date with no time means 00:00 UTC."
        )
