"""Each forecast and entry with the sources that bear on it."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.times import Instant
from trade_trace.journal import sources
from trade_trace.journal.entries import decisions
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

FROM_MARKET = 20

_SITE = re.compile(r"\s*(?:[a-z]+://)?(?:[^/@]*@)?(?:www\.)?([^/:?#\s]+)")

# A forecast must stand on sources of its own. So must a trade, unless it follows a forecast or an
# earlier entry, or has its evidence inline. A desk's entries come from rules, and cite nothing.
_CLAIMS = f"""
SELECT r.seq, r.id, r.market_id, r.visible_at, r.kind = 'forecast'
    OR d.type = 'EXECUTED' AND d.forecast IS NULL AND d.parent IS NULL AND NOT d.has_evidence
FROM {{}} r LEFT JOIN {decisions.VISIBLE} d USING (seq)
WHERE r.kind IN ('forecast', 'decision') AND coalesce(d.book, '') = ''
ORDER BY r.seq
"""
_COLUMNS = "s.seq, kind, url, published_at, stance, target"
_ATTACHED = f"SELECT target, {_COLUMNS} FROM {{}} s ORDER BY seq"
_CITED = f"SELECT c.seq, {_COLUMNS} FROM {{}} c JOIN {sources.VISIBLE} s ON s.seq = c.source"


class CitedSource(NamedTuple):
    seq: int
    kind: str | None
    site: str | None
    published_at: Instant | None
    stance: str | None
    target: int | None

    @property
    def id(self) -> str:
        return make_id("src", self.seq)


class Claim(NamedTuple):
    """A forecast or an entry. Its sources come oldest first."""

    seq: int
    id: str
    market_id: str
    at: Instant
    stands_alone: bool
    sources: list[CitedSource]

    def came_later(self, source: CitedSource) -> bool:
        return source.published_at is not None and source.published_at > self.at

    def is_later_objection(self, source: CitedSource) -> bool:
        return source.stance == "contradicts" and source.seq > self.seq

    @property
    def grounds(self) -> list[CitedSource]:
        """The sources that it can have been based on."""
        return [s for s in self.sources if not (self.came_later(s) or self.is_later_objection(s))]

    @property
    def dissent(self) -> list[CitedSource]:
        """Evidence against a market's YES contradicts nothing, unless other evidence is for it."""
        against = [source for source in self.sources if source.stance == "contradicts"]
        if any(source.stance == "supports" for source in self.sources):
            return against
        return [source for source in against if source.target != seq_of(self.market_id)]


def claims(ctx: ReadContext, chosen: View) -> Iterator[Claim]:
    """Oldest first, leaving out those that have no source and need none."""
    rows = ctx.query(_CLAIMS.format(chosen), chosen).fetchall()
    seqs = {seq for seq, *_ in rows}
    targets = seqs | {seq_of(market_id) for _, _, market_id, *_ in rows}
    attached = _by_record(ctx, _ATTACHED, sources.VISIBLE.where_among("target", targets))
    cited = _by_record(ctx, _CITED, sources.CITATIONS.where_among("seq", seqs))
    for seq, record_id, market_id, at, stands_alone in rows:
        on_market = attached.get(seq_of(market_id), [])
        before = bisect_left(on_market, seq, key=attrgetter("seq"))
        on_file = on_market[max(0, before - FROM_MARKET) : before]
        own = sorted({*cited.get(seq, ()), *attached.get(seq, ()), *on_file})
        if own or stands_alone:
            yield Claim(seq, record_id, market_id, at, bool(stands_alone), own)


def _by_record(ctx: ReadContext, query: str, rows: View) -> dict[int | None, list[CitedSource]]:
    found = defaultdict(list)
    for record, seq, kind, url, *rest in ctx.query(query.format(rows), rows):
        found[record].append(CitedSource(seq, kind, _site(url), *rest))
    return found


def _site(url: str | None) -> str | None:
    match = _SITE.match(url.lower()) if url else None
    return match[1] if match else None
