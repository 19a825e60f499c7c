"""Strategies: named approaches that records are filed under, with every version kept."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import did_you_mean, invalid, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import records
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, WriteContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        StrategyStatus,
        StrategyUpsertInput,
        StrategyUpsertOutput,
    )

# The strategies that desks run. Records can be filed under them without creating them.
RESERVED_SLUGS = (
    "idle", "defensive", "trend_following", "mean_reversion", "grid", "breakout", "event_driven",
)  # fmt: skip
FACTS = ("name", "hypothesis", "status")

VERSIONS = View("strategy_versions", IS_VISIBLE)


class StrategyVersion(NamedTuple):
    slug: str
    version: int
    id: str
    visible_at: Instant
    name: str | None
    hypothesis: str | None
    status: StrategyStatus

    def facts(self) -> dict[str, Any]:
        return {name: value for name in FACTS if (value := getattr(self, name)) is not None}


def versions(db: sqlite3.Connection, slug: str, at: Instant, limit: int) -> list[StrategyVersion]:
    """Newest first."""
    query = f"SELECT * FROM {VERSIONS} WHERE slug = :slug ORDER BY version DESC LIMIT :limit"
    return list(
        sql.read(StrategyVersion, db.execute(query, {"slug": slug, "now": at, "limit": limit}))
    )


def find(ctx: ReadContext, name: str, at: Instant = LATEST) -> StrategyVersion | None:
    """By slug or by id."""
    record = records.find(ctx, name) if seq_of(name) else None
    slug = record.strategy_id if record and record.kind == "strategy" else name
    return next(iter(versions(ctx.db, slug or name, at, 1)), None)


def require_slug(ctx: ReadContext, name: str, field: str = "strategy_id") -> str:
    if name in RESERVED_SLUGS:
        return name
    if strategy := find(ctx, name):
        return strategy.slug
    known = ctx.db.execute("SELECT DISTINCT slug FROM strategy_versions LIMIT 1000")
    hint = did_you_mean(name, [slug for (slug,) in known])
    raise not_found(field, name, f"Create it with strategy.upsert.{hint}")


def upsert_strategy(request: StrategyUpsertInput, ctx: WriteContext) -> StrategyUpsertOutput:
    given: dict[str, Any] = dict(request)
    before = find(ctx, request["slug"])
    changed = [] if before is None else _changes(ctx, before, given)
    if before is None:
        create(ctx, given)
    elif changed:
        ctx.emit("strategy.updated", before.facts() | given | {"slug": before.slug})
    strategy = versions(ctx.db, before.slug if before else request["slug"], LATEST, 1)[0]
    return {
        "id": strategy.id,
        "slug": strategy.slug,
        "version": strategy.version,
        "created": before is None,
        "changed": changed,
        "name": strategy.name,
        "status": strategy.status,
    }


def create(ctx: WriteContext, payload: dict[str, Any]) -> None:
    slug = payload["slug"]
    if slug in RESERVED_SLUGS:
        raise invalid("slug", f"{slug} is a built-in strategy. Choose another name.", value=slug)
    if slug.startswith("str_") and seq_of(slug):
        raise not_found("slug", slug, "To create a strategy, give a slug that is not like an id.")
    ctx.emit("strategy.created", {"status": "active"} | payload)


def _changes(ctx: ReadContext, strategy: StrategyVersion, given: dict[str, Any]) -> list[str]:
    changed = [name for name in FACTS if name in given and given[name] != getattr(strategy, name)]
    has_tags = records.tags_of(ctx.db, seq_of(strategy.id) or 0, ctx.now)
    return changed + ["tags"] * bool(set(given.get("tags", ())) - set(has_tags))


def project(db: sqlite3.Connection, event: Event) -> None:
    slug = event.payload["slug"]
    before = next(iter(versions(db, slug, LATEST, 1)), None)
    version, strategy_id = (before.version + 1, before.id) if before else (1, event.id)
    facts = {name: event.payload.get(name) for name in FACTS}
    row = StrategyVersion(slug, version, strategy_id, event.visible_at, **facts)
    sql.insert(db, "strategy_versions", row)
    records.file_under(db, seq_of(strategy_id) or 0, event)
