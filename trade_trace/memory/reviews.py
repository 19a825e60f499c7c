"""The entries that wait to be looked at again."""

import sqlite3

from trade_trace.core.ids import seq_of
from trade_trace.core.times import LATEST
from trade_trace.journal.entries import decisions
from trade_trace.store import sql
from trade_trace.store.events import Event

AWAITED = decisions.VISIBLE.where("seq IN (SELECT seq FROM reviews WHERE ends_at > :now)")


def project_entry(db: sqlite3.Connection, event: Event) -> None:
    if "review_by" in event.payload:
        sql.insert(db, "reviews", {"seq": event.seq, "ends_at": LATEST})
    if "parent_id" in event.payload:
        sql.end_versions(db, "reviews", event.visible_at, seq=seq_of(event.payload["parent_id"]))


def project_link(db: sqlite3.Connection, event: Event) -> None:
    if event.payload["edge_type"] == "about":
        sql.end_versions(db, "reviews", event.visible_at, seq=seq_of(event.payload["target_id"]))
