"""What a track record adds up to, by the reports that judge a journal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import DAY, SECOND, format_time
from trade_trace.reports.common import verdicts
from trade_trace.reports.common.figures import plural
from trade_trace.reports.forecasts.calibration import report_calibration
from trade_trace.reports.forecasts.edge import report_edge
from trade_trace.reports.track_record import stamped_only, tables
from trade_trace.store import chain, clock, replay, timestamps
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import TrackRecord

_VERDICT = ("verdict", "n", "mean_gain", "low", "high", "e_value", "e_value_worse", "counted")


def judge(ctx: ReadContext, *, is_trusted: bool) -> TrackRecord:
    """`ctx` is on a scratch journal that has the file's events, and no tables yet."""
    tables.make(ctx)
    tables.require_sound(ctx)
    try:
        data = _figures(ctx, is_trusted)
    except replay.MISFITS as error:
        problem = f"a forecast or outcome that cannot be scored ({type(error).__name__})"
        raise chain.violation("replay", f"The chain holds, but it has {problem}.") from error
    ctx.session.meta.pop("warnings", None)  # they tell a journal's owner what to do
    summary = " ".join([*doubts_of_time(ctx), *_sentences(data)])
    return cast("TrackRecord", {"summary": summary, **data})


def doubts_of_time(ctx: ReadContext) -> Iterator[str]:
    """A well-chosen time hides losers as a filter would."""
    ends_at = ctx.head.recorded_at
    if ctx.now < ends_at:
        yield (
            f"This is the verdict as of {format_time(ctx.now)}. It leaves out the rest of the "
            f"record, which goes on to {format_time(ends_at)}."
        )
    if ends_at - ctx.session.now() > clock.TOLERANCE:
        yield f"The record's last line is dated {format_time(ends_at)}, which is still to come."


def _figures(ctx: ReadContext, is_trusted: bool) -> dict[str, Any]:
    edge: Any = report_edge({"fee": 0}, ctx)
    calibration = report_calibration({}, ctx)
    stamps = timestamps.count(ctx.db)
    is_proven = is_trusted and stamps > 0
    stamped, alone = stamped_only.judge(ctx) if is_proven else (0, None)
    return {
        **{name: edge[name] for name in _VERDICT},
        "brier": calibration["brier"],
        "stamped": stamped,
        "stamps": stamps,
        "times_proven": is_proven,
        "stamped_only": alone,
        "as_of": format_time(ctx.now),
        "last_recorded_at": format_time(ctx.head.recorded_at) if ctx.head.seq else None,
        "edge": edge,
        "calibration": calibration,
    }


def _sentences(data: dict[str, Any]) -> Iterator[str]:
    """What is proven comes first, lest an unproven edge be read as a checked one."""
    if alone := data["stamped_only"]:
        yield in_words(data["stamped"], alone, data["counted"])
    elif data["stamps"]:
        yield "The times are unproven: give the authority's certificate as trust to check them."
    else:
        yield "The times are unproven: the file has no stamps."
    yield f"By its owner's own times: {data['edge']['summary']}"
    if data["edge"]["missing"]:
        yield f"The file ends on {data['last_recorded_at'][:10]}; as_of gives an earlier verdict."
    yield "Prices, deadlines and outcomes are the owner's word: look them up by the market's id."


def in_words(stamped: int, alone: dict[str, Any], counted: int) -> str:
    strength = "" if alone["verdict"] == "undecided" else f" ({verdicts.strength(alone)})"
    words = (
        f"{stamped:,} of {plural(counted, 'counted forecast')} had a stamp before the deadline "
        f"and the outcome. On stamped forecasts alone the verdict is "
        f"{alone['verdict'].replace('_', ' ')}{strength}, over {plural(alone['n'], 'event')}"
    )
    if alone["taken_back"]:
        words += f", with {alone['taken_back']:,} taken back and held at the worst case"
    if alone["renamed"]:
        markets = plural(alone["renamed"], "market")
        words += f"; the title, id or sides of {markets} changed after the stamp"
    if (wait := (alone["longest_wait_s"] or 0) * SECOND) > DAY:
        words += f"; a stamp came as much as {wait / DAY:,.1f} days after its forecast's own time"
    return f"{words}."
