"""The reasoning frozen in entries and forecasts, which recall searches beside the notes."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

from trade_trace.journal import markets, records
from trade_trace.memory import index, words
from trade_trace.memory.ranking import DEFAULT_IMPORTANCE, Candidate
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event

_SEARCH = f"""
SELECT r.seq AS note, -bm25(reasoning_words, 1, {index.ABOUT_WEIGHT}) AS relevance,
    {DEFAULT_IMPORTANCE} AS importance, r.visible_at
FROM reasoning_words CROSS JOIN {{}} r ON r.seq = reasoning_words.rowid
WHERE reasoning_words MATCH :match ORDER BY relevance DESC, r.seq DESC LIMIT :limit
"""
_HIGHLIGHTS = """
SELECT rowid, highlight(reasoning_words, 0, '[', ']'), highlight(reasoning_words, 1, '[', ']')
FROM reasoning_words WHERE +rowid IN (SELECT seq FROM {}) AND reasoning_words MATCH :match
"""


def text_of(payload: Mapping[str, Any]) -> str:
    return str(payload.get("reasoning") or payload.get("rationale") or "")


def search(ctx: ReadContext, match: str, kinds: Sequence[str], limit: int) -> list[Candidate]:
    if not (match and kinds):
        return []
    eligible = records.VISIBLE.where_in("+kind", list(kinds))
    return list(ctx.rows(Candidate, _SEARCH.format(eligible), eligible, match=match, limit=limit))


def matched_words(
    ctx: ReadContext, match: str, seqs: Sequence[int]
) -> dict[int, dict[str, list[str]]]:
    return index.highlighted(ctx, _HIGHLIGHTS, records.VISIBLE.where_in("seq", list(seqs)), match)


def project(db: sqlite3.Connection, event: Event) -> None:
    """What a replayed desk reasoned is no part of anyone's past."""
    if event.origin == "replay" or not (text := text_of(event.payload)):
        return
    names = markets.latest_names(db, event.payload["market_id"])
    about = "\n".join(dict.fromkeys((*names, *event.payload.get("tags", ()))))
    row = {"rowid": event.seq, "body": words.index_text(text), "about": words.index_text(about)}
    sql.insert(db, "reasoning_words", row)
