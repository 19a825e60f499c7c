"""`replay.case_bundle`: past questions, each with only what was known when it was asked."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import paging
from trade_trace.core.times import format_optional, format_time
from trade_trace.journal import markets, records, snapshots, sources
from trade_trace.journal.forecasting import forecast_rows, forecasts, kinds
from trade_trace.journal.rules import playbooks
from trade_trace.reports.common import evidence
from trade_trace.reports.common.figures import plural
from trade_trace.scoring.forecasts import Forecast, sample
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReplayCaseBundleInput, ReplayCaseBundleOutput

PRICES_SHOWN = 10
_TERMS: tuple[str, ...] = ("resolution_rule", "yes_label")

INSTRUCTIONS = (
    "Give each case alone, in a fresh context with no journal and no search: a later case can "
    "reveal an earlier one's outcome. Ask for the probability of YES as of asked_at, and send "
    "{case_id, probability} for each to replay.evaluate_output."
)
_OTHER_KINDS = (
    " A case with options takes probabilities in its place, one for each; a case with a range "
    "takes quantiles or cdf."
)
_REFERENCES = ("market_prices", "market_quantiles", "market_cdf")

# Records can share a time, and then the journal's order says which came first.
_BEFORE = "(visible_at, seq) < (:at, :seq)"


def case_bundle(request: ReplayCaseBundleInput, ctx: ReadContext) -> ReplayCaseBundleOutput:
    before = paging.read_cursor(request["cursor"]) if "cursor" in request else ctx.head.seq + 1
    newest: list[tuple[int, Forecast]] = []
    total, excluded = 0, Counter[str]()
    for cases in map(sample, forecast_rows.bounded_in_parts(ctx, request.get("filter"))):
        total += len(cases.scored)
        excluded.update(cases.excluded)
        newest += ((one.seq, one) for one in cases.scored if one.seq < before)
        newest = sorted(newest, reverse=True)[: paging.reach(None)]
    hidden = request.get("hide", [])
    items, cursor = paging.page(newest, lambda one: _case(ctx, one, hidden), request.get("limit"))
    if cursor:
        ctx.session.left_out(cursor)
    data = {
        "summary": f"{len(items):,} of {plural(total, 'case')}.",
        "instructions": INSTRUCTIONS + _OTHER_KINDS * any("question_type" in one for one in items),
        "items": items,
        "total": total,
        "next_cursor": cursor,
        "excluded": dict(excluded),
    }
    return cast("ReplayCaseBundleOutput", data)


def _case(ctx: ReadContext, forecast: Forecast, hidden: list[Any]) -> dict[str, Any]:
    market = markets.as_known_to(ctx.db, forecast.market, forecast.at, forecast.seq)
    facts = markets.facts(ctx, market)
    frozen, kind = forecasts.get(ctx.db, forecast.seq), kinds.of(forecast.kind)
    said = forecasts.said(ctx, frozen)
    case: dict[str, Any] = {
        "case_id": forecast.id,
        "external_id": market.external_id,
        "asked_at": format_time(forecast.at),
        "question": market.display_name,
        **kind.asked(said),
        **{name: facts[name] for name in _TERMS if name in facts},
        "close_at": format_optional(forecast.deadline),
    }
    if "prices" not in hidden:
        case |= {"market_price": forecast.price, "prices": _prices(ctx, forecast)}
        shown = {**said, **kind.shown(said)}
        case |= {name: shown[name] for name in _REFERENCES if name in shown}
    if "sources" not in hidden:
        case["sources"] = evidence.sources(ctx, _sources_then(ctx, forecast))
    if "lessons" not in hidden:
        case["lessons"] = evidence.recalled(ctx, frozen.recall_id)
    if "rules" not in hidden:
        case["rules"] = _rules_then(ctx, forecast)
    return case


def _moment(forecast: Forecast) -> dict[str, Any]:
    return {"market": forecast.market, "at": forecast.at, "seq": forecast.seq}


def _prices(ctx: ReadContext, forecast: Forecast) -> list[dict[str, Any]]:
    rows = ctx.query(
        f"SELECT captured_at, mid FROM {snapshots.PRICED} WHERE market_id = :market AND {_BEFORE}"
        f" ORDER BY captured_at DESC, seq DESC LIMIT {PRICES_SHOWN}",
        **_moment(forecast),
    ).fetchall()
    return [{"at": format_time(at), "price": float(mid)} for at, mid in reversed(rows)]


def _sources_then(ctx: ReadContext, forecast: Forecast) -> list[int]:
    """Those that it cited, and the others already filed under its market."""
    rows = ctx.query(
        f"SELECT source FROM {sources.CITATIONS} WHERE seq = :seq UNION SELECT seq"
        f" FROM {records.VISIBLE} WHERE market_id = :market AND kind = 'source' AND {_BEFORE}",
        **_moment(forecast),
    )
    return [seq for (seq,) in rows]


def _rules_then(ctx: ReadContext, forecast: Forecast) -> list[str]:
    in_force = ctx.event(forecast.seq).payload.get("playbooks", {})
    versions = (playbooks.versions(ctx, name)[number - 1] for name, number in in_force.items())
    return [rule["text"] for version in versions for rule in version.rules(ctx)]
