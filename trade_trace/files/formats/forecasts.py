"""The `forecasts` format: one forecast a row, with its market's facts and outcome beside it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from trade_trace.core.ids import seq_of
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import SECOND, format_time
from trade_trace.files.batches import (
    binding,
    crowd_column,
    ensembles,
    labels,
    long_rows,
    outcomes,
    repeats,
)
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.repeats import Identity
from trade_trace.files.formats import beliefs, forecast_extras
from trade_trace.journal import markets, records, stamps
from trade_trace.journal.forecasting import forecasts, prices, workings
from trade_trace.journal.markets import Market
from trade_trace.store import events
from trade_trace.store.context import ReadContext, WriteContext

COLUMNS = (
    Column("market_id", "id", required=True, longest=binding.LONGEST_NAME),
    *beliefs.COLUMNS,
    Column("probability", "probability", required=True, relaxed_by=beliefs.SIGNS),
    Column("forecast_at", "time", required=True),
    Column("market_price", "probability"),
    Column("outcome", "choice", choices=outcomes.CHOICES, relaxed_by=beliefs.SIGNS),
    Column("resolved_at", "time"),
    Column("outcome_status", "choice", choices=outcomes.STATUSES),
    Column("rationale"),
    *binding.COLUMNS,
    *labels.COLUMNS,
    *forecast_extras.COLUMNS,
)
UNDATED = "undated"  # marks a row that has the time of its import, for want of its own

_FROZEN_AS_READ = ("probability", "rationale", "event_id")


def read(batch: Batch) -> None:
    request, columns = batch.request, {column.name: column for column in COLUMNS}
    if "members" in request:
        named = {**request.get("columns", {}), "members": request["members"]}
        batch.request = request = {**request, "columns": named}
    if "members" in request.get("columns", ()):
        columns["probability"] = replace(columns["probability"], required=False)
    columns["outcome"] = beliefs.outcome_column(batch, columns["outcome"])
    rows = batch.read([*columns.values()])
    found = batch.table.found.keys()
    if "probability" not in found and not found.isdisjoint(beliefs.SIGNS):
        rows = batch.read(beliefs.without_probability(columns))
    whole = long_rows.gather(batch, map(outcomes.only_final, rows))
    rows = (beliefs.check(batch, row) for row in whole)
    stage(batch, rows if "combine" in request else (_with_probability(batch, row) for row in rows))


def _with_probability(batch: Batch, row: Row) -> Row:
    if "probability" not in row.values and "question_type" not in row.values:
        problem = "The row has none. To make it from the members, give `combine`: median or mean."
        raise batch.refuse(row.number, "probability", problem)
    return row


def stage(batch: Batch, rows: Iterable[Row]) -> None:
    """For any format whose rows have been given these columns."""
    rows = crowd_column.noting(batch, (forecast_extras.check(batch, row) for row in rows))
    batch.stage(
        ensembles.combine(batch, rows) if "combine" in batch.request else rows, "forecast_at"
    )
    outcomes.check(batch, "outcome")
    binding.warn_of_lookalikes(batch)


def write(batch: Batch, ctx: WriteContext) -> None:
    repeats.skip(batch, ctx, _recorded, _identity_of_row)
    if "variant" in batch.table.found:
        repeats.skip(batch, ctx, _recorded_before_variants, _identity_without_variant)
    batch.write_new_rows(partial(_record, batch, ctx))
    outcomes.record(batch, ctx)
    crowd_column.record(batch, ctx)
    _warn_of_late_rows(batch)


def _record(batch: Batch, ctx: WriteContext, values: dict[str, Any]) -> None:
    at = values["forecast_at"]
    when = stamps.stated("imported", at)
    labels.create_strategy(ctx, values, when)
    frozen = {name: values[name] for name in _FROZEN_AS_READ if name in values}
    frozen |= prices.typed(values) | workings.frozen(values)
    facts: dict[str, Any] = {}
    if "question_type" in values:
        fields, facts, doubts = beliefs.read_on_market(ctx, values)
        frozen |= fields
        for doubt in doubts:
            batch.table.warn_once(doubt[:20], f"{values['market_id']}, and perhaps others: {doubt}")
    market = binding.market_of(batch, ctx, values, at, facts)
    frozen |= {name: format_time(values[name]) for name in markets.TIMES if name in values}
    forecasts.record(ctx, market, frozen, stamps.from_request(ctx, values) | when)


def _identity(
    at: int, frozen: Mapping[str, Any], model_id: str | None, variant: str | None
) -> Identity:
    """Coarse enough to survive a spreadsheet, which drops fractions of a second and last digits."""
    figures = (
        round(frozen["probability"], 8) if "probability" in frozen else beliefs.figures(frozen)
    )
    return at // SECOND, (model_id, variant), figures


def _identity_of_row(values: Mapping[str, Any]) -> Identity:
    who = map(values.get, ("model_id", "variant"))
    frozen = (
        beliefs.read(values, values["question_type"]).fields
        if "question_type" in values
        else values
    )
    identity = _identity(values["forecast_at"], frozen, *who)
    return (repeats.ANY, *identity[1:]) if UNDATED in values else identity


def _recorded(ctx: ReadContext, market: Market) -> Iterator[tuple[str, Identity]]:
    made = records.labelled(forecasts.ALL, records.on_market(market.id, "forecast"))
    rows = ctx.query(
        f"SELECT seq, id, visible_at, probability, model_id, variant FROM {made}", made
    )
    for seq, record_id, at, probability, *who in rows:
        frozen = ctx.event(seq).payload if probability is None else {"probability": probability}
        yield record_id, _identity(at, frozen, *who)


def _recorded_before_variants(ctx: ReadContext, market: Market) -> Iterator[tuple[str, Identity]]:
    """The release that wrote these may have read the same file, and passed over its variants."""
    for record_id, identity in _recorded(ctx, market):
        if identity[1][1] is None and events.read(ctx.db, seq_of(record_id) or 0).version == 1:
            yield record_id, identity


def _identity_without_variant(values: Mapping[str, Any]) -> Identity:
    return _identity_of_row({**values, "variant": None})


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
