"""The crowds that a table states: one for each market, even where its rows are already known."""

from collections.abc import Iterable, Iterator

import orjson

from trade_trace.core.tables.reader import Row
from trade_trace.core.times import LATEST
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import crowds, markets, resolutions, stamps, venue_names
from trade_trace.store.context import WriteContext

# SQLite takes the bare columns from the row that has the least time.
_EARLIEST = """
SELECT market, crowd, min(at), count(DISTINCT crowd) FROM stated_crowds GROUP BY market
"""


def noting(batch: Batch, rows: Iterable[Row]) -> Iterator[Row]:
    batch.db.execute("CREATE TABLE stated_crowds (market TEXT, at INTEGER, crowd BLOB)")
    for row in rows:
        if "crowd" in (values := row.values):
            market, crowd = venue_names.standard(values["market_id"]), orjson.dumps(values["crowd"])
            stated = market, values["forecast_at"], crowd
            batch.db.execute("INSERT INTO stated_crowds VALUES (?, ?, ?)", stated)
        yield row


def record(batch: Batch, ctx: WriteContext) -> None:
    several = 0
    for name, stated, at, values in batch.db.execute(_EARLIEST):
        market, crowd = markets.require(ctx, name), orjson.loads(stated)
        resolution = resolutions.in_force(ctx.db, market.id, LATEST)
        when = stamps.stated("imported", max(at, resolution.visible_at) if resolution else at)
        standing = crowds.attach(ctx, market, crowd, when)
        several += values > 1 or standing != crowd
    if several:
        ctx.warn(f"Markets that were given more than one crowd keep the first: {several:,} here.")
