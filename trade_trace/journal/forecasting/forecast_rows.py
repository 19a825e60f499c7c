"""Every forecast as it stood at one time, beside the outcome then in force."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Literal

from trade_trace.core.times import EARLIEST
from trade_trace.journal import filters, resolutions
from trade_trace.journal.forecasting import forecasts, kinds
from trade_trace.scoring.forecasts import Forecast, Part
from trade_trace.scoring.late import STATED
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter

# A market's first forecast is chosen among those that match these keys; the rest apply afterwards.
_BEFORE_CHOOSING = ("actor_id", "model_id", "variant", "market_id", filters.PART)
_IN_ORDER = attrgetter("at", "seq")

_YES_NO = """f.probability AS p, f.price AS q, f.deadline, f.event_id AS event,
    CASE WHEN s.status = 'final' AND s.outcome IN ('yes', 'no') THEN s.outcome = 'yes' END AS y,
    s.status IS 'final' AND s.outcome IN ('void', 'split') AS void"""
_OTHER_KINDS = """f.question_type, f.deadline, f.event_id AS event,
    iif(s.status = 'final' AND s.outcome != 'void', s.outcome, NULL) AS outcome,
    s.status IS 'final' AND s.outcome = 'void' AS void"""
_QUERY = f"""
SELECT f.seq, f.market_id AS market, f.visible_at AS at, {{own_columns}},
    s.known_at AS known, coalesce(s.known_seq, {STATED}) AS known_seq,
    r.actor_id AS actor, r.model_id AS model, r.variant,
    {{selected}} AS selected, f.close_at, f.bid, f.ask, f.fee_rate,
    iif(r.origin != 'live' AND s.origin != 'live', s.visible_at, s.outcome_at) AS paid_at,
    r.origin != 'live' AS imported,
    f.visible_at - f.price_at AS price_age,
    f.price_stated_by IS 'venue' AS venue_price,
    s.stated_by IS 'venue' AS venue_outcome,
    s.corrected IS TRUE AS corrected, s.contradicted IS TRUE AS contradicted,
    (s.dated_by = 'caller' AND s.first_seq > f.seq) IS TRUE AS dated_afterwards
FROM {{candidates}} r
JOIN {{rows}} f USING (seq)
LEFT JOIN {resolutions.IN_FORCE} s ON s.market_id = f.market_id
WHERE r.kind = 'forecast'
"""
_BY_TIME = """
SELECT f.seq, f.market_id FROM forecasts f CROSS JOIN {} r USING (seq) ORDER BY f.visible_at
"""


def load(ctx: ReadContext, chosen: Filter | None = None) -> list[Forecast]:
    """By time, then journal order. `sample` and `select` finish applying the filter."""
    return _read(ctx, *_views(ctx, chosen))


def in_parts(ctx: ReadContext, chosen: Filter | None = None) -> Iterator[list[Forecast]]:
    """The same, for some markets at a time. The markets of one event may be in several parts."""
    return (load(ctx, part) for part in filters.in_parts(ctx, chosen))


def in_linked_parts(ctx: ReadContext, chosen: Filter | None = None) -> Iterator[Part]:
    """The same, for figures that need whole events or go through time."""
    if are_at_most(ctx, chosen, filters.MARKETS_AT_ONCE):
        yield Part(EARLIEST, load(ctx, chosen))
        return
    among = candidates(ctx, chosen, indexed=False)
    every = ctx.query(_BY_TIME.format(among), among)
    read_ahead: set[int] = set()
    while rows := every.fetchmany(filters.MARKETS_AT_ONCE):
        found = linked(ctx, chosen, (market for seq, market in rows if seq not in read_ahead))
        read_ahead.update(one.seq for one in found)
        read_ahead.difference_update(seq for seq, _ in rows)
        if found:
            yield Part(found[0].at, found)


def are_at_most(ctx: ReadContext, chosen: Filter | None, most: int) -> bool:
    among = candidates(ctx, chosen)
    query = f"SELECT 1 FROM {among} WHERE kind = 'forecast' LIMIT 1 OFFSET {most}"
    return not ctx.query(query, among).fetchone()


def again(ctx: ReadContext, chosen: Filter | None, seqs: Iterable[int]) -> list[Forecast]:
    """Some of those that `load` gives."""
    wanted, views = sorted(seqs), _views(ctx, chosen, indexed=False)
    return _read(ctx, *(view.where_among("seq", wanted) for view in views))


def bounded_in_parts(ctx: ReadContext, chosen: Filter | None = None) -> Iterator[list[Forecast]]:
    """For a report that sets forecasts against each other. Its reply says what it left out."""
    left_out = 0
    for part in in_parts(ctx, chosen):
        left_out += sum(one.selected and not one.is_bounded for one in part)
        yield [one for one in part if one.is_bounded]
    if left_out:
        ctx.warn(
            f"This leaves out quantiles with no range ({left_out:,}), whose score has no bound. "
            "report.calibration gives their wis, for one model with filter.model_id."
        )


def yes_no_in_parts(ctx: ReadContext, chosen: Filter | None = None) -> Iterator[list[YesNo]]:
    """For a report that has a meaning only for these. Its reply says what it left out."""
    warn_of_other_kinds(ctx, chosen)
    for part in filters.in_parts(ctx, chosen):
        yield sorted(_yes_no(ctx, *_views(ctx, part)), key=_IN_ORDER)


def warn_of_other_kinds(ctx: ReadContext, chosen: Filter | None) -> None:
    matching = filters.matching(ctx, chosen)
    others = f"SELECT count(*) FROM {forecasts.OTHER_KINDS} f CROSS JOIN {matching} r USING (seq)"
    if left_out := ctx.query(others, matching).fetchone()[0]:
        ctx.warn(
            f"This covers yes/no forecasts alone, and leaves out {left_out:,} on choice, numeric "
            "or date questions. report.calibration and report.edge have those."
        )


def candidates(ctx: ReadContext, chosen: Filter | None, *, indexed: bool = True) -> View:
    """The records among which each market's first forecast is chosen."""
    before: Any = {key: value for key, value in (chosen or {}).items() if key in _BEFORE_CHOOSING}
    return filters.matching(ctx, before, indexed=indexed)


def _views(ctx: ReadContext, chosen: Filter | None, *, indexed: bool = True) -> tuple[View, View]:
    return filters.matching(ctx, chosen, indexed=indexed), candidates(ctx, chosen, indexed=indexed)


def latest_due(ctx: ReadContext, chosen: Filter | None, most: int) -> list[Forecast]:
    """The last so many whose deadlines have passed, with those that they are linked to."""
    matching = filters.matching(ctx, chosen, indexed=False)
    query = (
        f"SELECT f.market_id FROM forecasts f CROSS JOIN {matching} r USING (seq)"
        " WHERE f.deadline <= :now AND f.has_reference ORDER BY f.visible_at DESC LIMIT :most"
    )
    return linked(ctx, chosen, [id_ for (id_,) in ctx.query(query, matching, most=most)])


def linked(ctx: ReadContext, chosen: Filter | None, market_ids: Iterable[str]) -> list[Forecast]:
    """Those on these markets, and on any that shared events lead to.

    No other forecast bears on their statuses or their units.
    """
    views = _views(ctx, chosen, indexed=False)
    found: list[Forecast] = []
    wanted, seen_markets, seen_events = set(market_ids), set[str](), set[str]()
    while wanted:
        some = _read(ctx, *(view.where_among("market_id", sorted(wanted)) for view in views))
        events = {one.event for one in some if one.event is not None} - seen_events
        found += some
        seen_markets |= wanted
        seen_events |= events
        wanted = _markets_in(ctx, views[1], events) - seen_markets
    return sorted(found, key=_IN_ORDER)


def _markets_in(ctx: ReadContext, candidates: View, events: Iterable[str]) -> set[str]:
    made = forecasts.ALL.where_among("event_id", events)
    query = f"SELECT f.market_id FROM {made} f CROSS JOIN {candidates} r USING (seq)"
    return {market_id for (market_id,) in ctx.query(query, made, candidates)}


def _read(ctx: ReadContext, matching: View, candidates: View) -> list[Forecast]:
    every = chain(_yes_no(ctx, matching, candidates), _other_kinds(ctx, matching, candidates))
    return sorted(every, key=_IN_ORDER)


def _yes_no(ctx: ReadContext, matching: View, candidates: View) -> Iterator[YesNo]:
    return ctx.rows(YesNo, _query(_YES_NO, forecasts.YES_NO, matching, candidates), matching)


def _other_kinds(ctx: ReadContext, matching: View, candidates: View) -> Iterator[Forecast]:
    if not ctx.query(f"SELECT 1 FROM {forecasts.OTHER_KINDS} LIMIT 1").fetchone():
        return
    cursor = ctx.query(_query(_OTHER_KINDS, forecasts.OTHER_KINDS, matching, candidates), matching)
    names = [column[0] for column in cursor.description]
    for values in cursor:
        row = dict(zip(names, values, strict=True))
        yield kinds.of(row.pop("question_type")).thaw(ctx.event(row["seq"]).payload, **row)


def _query(own_columns: str, rows: View, matching: View, candidates: View) -> str:
    selected = "TRUE" if matching == candidates else filters.includes(matching, "r.seq")
    return _QUERY.format(
        own_columns=own_columns, rows=rows, selected=selected, candidates=candidates
    )


def count_imported(made: Iterable[Forecast]) -> int:
    return sum(map(attrgetter("imported"), made))


def count_corrected(made: Iterable[Forecast]) -> int:
    return len({forecast.market for forecast in made if forecast.corrected})


def labels(imported: int) -> list[Literal["imported"]]:
    return ["imported"] if imported else []
