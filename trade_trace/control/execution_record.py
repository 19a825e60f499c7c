"""How orders fared at the venue, as the outside tells a desk."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from trade_trace.control import replies, storage
from trade_trace.control.addresses import find_desk
from trade_trace.control.engine.codec import decode
from trade_trace.control.engine.desk import Desk
from trade_trace.control.engine.execution import HealthSample
from trade_trace.core.errors import invalid
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts import models


def record_execution(
    arguments: models.ExecutionRecordInput, ctx: WriteContext
) -> models.ExecutionRecordOutput:
    sample = decode(HealthSample, arguments)
    _check_sample(sample)
    desk = add_samples(ctx, find_desk(ctx.db, arguments), [sample])
    storage.require_open(desk)
    return {
        "concern_id": desk.id,
        "active_strategy_id": desk.active,
        "execution_state": replies.execution_state(desk),
    }


def add_samples(ctx: WriteContext, desk_id: str, samples: Iterable[HealthSample]) -> Desk:
    """Count samples towards a desk's execution score, at its present time.

    The desk degrades, falls back and recovers as the samples demand. A settled one ignores them.
    """
    runtime = storage.run(ctx, desk_id)
    if not runtime.desk.closed:
        for sample in samples:
            runtime.record(sample)
        storage.save(ctx, runtime.desk)
    return runtime.desk


def _check_sample(sample: HealthSample) -> None:
    if sample == HealthSample():
        names = "requested_qty, slippage_bps, latency_ms, venue_stress or connected"
        raise invalid("requested_qty", f"a sample needs at least one measurement: {names}.")
    if sample.requested_qty is None:
        if (
            sample.filled_qty is not None
            or sample.rejected
            or sample == HealthSample(rejected=False)
        ):
            raise invalid("requested_qty", "is required with filled_qty or rejected.")
    elif (sample.filled_qty or 0) > sample.requested_qty:
        message = f"cannot be more than requested_qty, {sample.requested_qty:g}."
        raise invalid("filled_qty", message, value=sample.filled_qty)
    elif sample.rejected and sample.filled_qty:
        raise invalid("filled_qty", "a rejected order fills nothing. Give one or the other.")
