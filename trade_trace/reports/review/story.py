"""One forecast or entry, with what led to it and what came of it."""

from __future__ import annotations

from typing import Any

import orjson

from trade_trace.core.ids import seq_of
from trade_trace.core.times import format_time
from trade_trace.journal import markets, records, resolutions, sources
from trade_trace.journal.entries import decisions
from trade_trace.journal.forecasting import forecasts, kinds, scores
from trade_trace.memory import lessons
from trade_trace.reports.common import evidence
from trade_trace.reports.records.record_get import show
from trade_trace.reports.rivals.entrants import in_full
from trade_trace.scoring.forecasts import Forecaster
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event

RELATED_SHOWN = 10

_AROUND = f"""
SELECT r.seq FROM {records.VISIBLE} r LEFT JOIN {decisions.VISIBLE} d USING (seq)
WHERE r.market_id = :market AND r.kind IN ('forecast', 'decision')
    AND r.seq != :seq AND (r.kind = :revisions OR d.forecast = :seq OR d.position = :position)
ORDER BY r.seq DESC LIMIT {RELATED_SHOWN}
"""
_SOURCES = f"""
SELECT source FROM {sources.CITATIONS} WHERE seq IN (SELECT value FROM json_each(:seqs)) UNION
SELECT seq FROM {sources.VISIBLE} WHERE target IN (SELECT value FROM json_each(:seqs))
"""


def tell(ctx: ReadContext, record_id: str) -> dict[str, Any]:
    record = records.require(ctx, record_id, "id")
    shown = show(ctx, record)
    market = markets.require(ctx, shown["market_id"])
    resolution = resolutions.in_force(ctx.db, market.id, ctx.now)
    related = _related(ctx, record.seq, shown)
    ids = (market.id, shown.get("position_ref"), resolution and resolution.id)
    cast = [record.seq, *(one.seq for one in related), *(seq_of(i) or 0 for i in ids if i)]
    cited = ctx.query(_SOURCES, seqs=orjson.dumps(cast).decode())
    return {
        "record": shown,
        "resolution_rule": markets.facts(ctx, market).get("resolution_rule"),
        "resolution_evidence": resolution and ctx.event(resolution.seq).payload.get("evidence"),
        "related": [_in_brief(ctx, one, shown) for one in related],
        "sources": evidence.sources(ctx, [seq for (seq,) in cited]),
        "recalled": evidence.recalled(ctx, shown.get("recall_id")),
        "lessons": evidence.whole(ctx, lessons.about(ctx, cast)),
    }


def _related(ctx: ReadContext, seq: int, shown: dict[str, Any]) -> list[Event]:
    """A forecast's revisions and trades; an entry's forecast, forebears and position."""
    names = {
        "market": shown["market_id"],
        "seq": seq,
        "revisions": "forecast" if shown["kind"] == "forecast" else None,
        "position": seq_of(shown.get("position_ref", "")),
    }
    found = {other: ctx.event(other) for (other,) in ctx.query(_AROUND, **names)}
    if forecast := seq_of(shown.get("forecast_id", "")):
        found[forecast] = ctx.event(forecast)
    child = shown
    while parent := seq_of(child.get("parent_id", "")):
        found[parent] = ctx.event(parent)
        child = found[parent].payload
    return [found[other] for other in sorted(found)]


def _in_brief(ctx: ReadContext, event: Event, case: dict[str, Any]) -> dict[str, Any]:
    said, whose = event.payload, {}
    if event.type == "forecast.recorded":
        what = f"forecast {kinds.in_words(scores.thawed(ctx, forecasts.get(ctx.db, event.seq)))}"
        who = _forecaster(said | {"actor_id": event.actor})
        if case["kind"] == "forecast" and who != _forecaster(case):
            whose = {"forecaster": in_full(who)}
    else:
        trade = [said["type"], said["decision"], said.get("quantity"), said.get("side")]
        what = " ".join(filter(None, trade)) + (f" at {said['price']}" if "price" in said else "")
    return {
        "id": event.id,
        "timestamp": format_time(event.visible_at),
        "what": what,
        **whose,
        "reasoning": said.get("reasoning") or said.get("rationale"),
    }


def _forecaster(record: dict[str, Any]) -> Forecaster:
    return Forecaster(record["actor_id"], record.get("model_id"), record.get("variant"))
