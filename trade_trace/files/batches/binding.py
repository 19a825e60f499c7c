"""The markets that imported rows name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from trade_trace.core.tables.cells import Column, loosely
from trade_trace.core.times import Instant, format_time
from trade_trace.files.batches import labels
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import market_bind, markets, stamps
from trade_trace.journal.markets import Market
from trade_trace.store.context import WriteContext

LONGEST_NAME = 500
TITLE = Column("title", longest=2000)
COLUMNS = (
    TITLE,
    Column("close_at", "time"),
    Column("event_id", "id", longest=LONGEST_NAME),
    Column("market_source", longest=labels.LONGEST),
)

_FACTS_OF_A_NEW_MARKET = {
    "market_source": "source",
    "profile": "profile",
    "currency": "currency",
    "market_url": "url",
}


def market_of(
    batch: Batch,
    ctx: WriteContext,
    values: Mapping[str, Any],
    at: Instant,
    question: Mapping[str, Any] | None = None,
) -> Market:
    """Binds the row's market, or tells a known one what the row adds, such as `question` facts."""
    name = values["market_id"]
    known = markets.find(ctx, name)
    facts = {
        fact: format_time(values[fact]) if fact in markets.TIMES else values[fact]
        for fact in ("title", *markets.TIMES, "event_id")
        if fact in values and (known is None or _updates(known, fact, values[fact], at))
    } | dict(question or {})
    if known is None:
        facts |= {
            fact: values[key] for key, fact in _FACTS_OF_A_NEW_MARKET.items() if key in values
        }
        batch.markets_created += 1
        return market_bind.create(ctx, name, facts, stamps.stated("imported", at))
    if not facts:
        return known
    since = stamps.stated("imported", max(at, known.visible_at))
    return market_bind.bind(ctx, name, facts, since).market


def _updates(market: Market, fact: str, value: Any, at: Instant) -> bool:
    """A row fills a gap, or moves a deadline or event that is older than itself."""
    current = getattr(market, fact)
    return current is None or (fact != "title" and value != current and at > market.visible_at)


def warn_of_lookalikes(batch: Batch) -> None:
    """A venue's ids can differ by case alone, so such names are kept apart, but not silently."""
    batch.db.create_function("loosely", 1, loosely)
    pair = batch.db.execute(
        "SELECT min(market), max(market) FROM rows"
        " GROUP BY loosely(market) HAVING min(market) != max(market) LIMIT 1"
    ).fetchone()
    if pair:
        batch.session.warn(
            f"{pair[0]!a} and {pair[1]!a} look alike, but count as two markets. "
            "If they are one, spell them the same."
        )
