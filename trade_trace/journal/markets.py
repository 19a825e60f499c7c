"""Markets and priced assets: their names, and their facts as those change."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import conflict, did_you_mean, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.times import LATEST, Instant, format_time, parse_optional
from trade_trace.journal import records, resolutions, side_names, venue_names
from trade_trace.scoring import fees, terms
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import HAS_NOT_ENDED, IS_IN_FORCE, IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import PriceKind, QuestionType

VENUES = tuple(venue_names.SITES.values())
FACTS = (
    "title", "source", "profile", "currency", "mechanism", "state", "close_at", "resolve_by",
    "event_id", "resolution_rule", "url", "yes_label", "venue_id", "sides", "fee_rate",
    "question_type", "options", "range", "unit",
)  # fmt: skip
FORECAST_TOOLS = {
    "binary": "forecast.add",
    "choice": "forecast.add_choice",
    "numeric": "forecast.add_numeric",
    "date": "forecast.add_numeric",
}
AT_VENUES = ("binary", "choice")  # the questions that an adapter can price and resolve
TIMES = ("close_at", "resolve_by")


# An import can date a record before its market was bound. The first version then stands in.
IN_FORCE = View("market_versions", f"({IS_VISIBLE} OR version = 1) AND {HAS_NOT_ENDED}")
BOUND = View("market_versions", IS_IN_FORCE)
FIRST_VERSIONS = View("market_versions", "version = 1")
NAMES = View("market_names")
_BY_ID = f"SELECT * FROM {IN_FORCE} WHERE market_id = :id ORDER BY seq DESC LIMIT 1"
_BY_NAME = f"SELECT m.* FROM market_names JOIN {IN_FORCE} m USING (market_id) WHERE name = :name"


class Market(NamedTuple):
    """One version of a market. `seq` and `visible_at` are the version's."""

    market_id: str
    seq: int
    visible_at: Instant
    version: int
    external_id: str
    price_kind: PriceKind
    question_type: QuestionType | None
    source: str
    profile: str
    currency: str
    title: str | None
    state: str | None
    close_at: Instant | None
    resolve_by: Instant | None
    deadline: Instant | None
    event_id: str | None
    has_rule: bool
    yes_name: str | None
    no_name: str | None
    fee_rate: str | None  # as stated: see `rate_in_force`

    @property
    def id(self) -> str:
        return self.market_id

    @property
    def display_name(self) -> str:
        return self.title or self.external_id

    @property
    def priced_0_to_1(self) -> bool:
        return self.price_kind == "probability"

    @property
    def can_resolve(self) -> bool:
        return self.question_type is not None

    @property
    def has_adapter(self) -> bool:
        return self.source in VENUES and self.question_type in AT_VENUES

    @property
    def has_one_price(self) -> bool:
        """Only a yes/no market or a priced asset can be quoted and traded."""
        return self.question_type in (None, "binary")

    @property
    def sides(self) -> list[str]:
        """The names that are known, YES first."""
        return [name for name in (self.yes_name, self.no_name) if name]

    @property
    def rate_in_force(self) -> Decimal | None:
        """For `fees.fee_per_share`: its own rate, else its venue's usual one, else unknown."""
        return Decimal(self.fee_rate) if self.fee_rate else fees.USUAL_RATES.get(self.source)


def get(db: sqlite3.Connection, market_id: str, at: Instant = LATEST) -> Market | None:
    return sql.first(db, Market, _BY_ID, id=market_id, now=at)


def as_known_to(db: sqlite3.Connection, market_id: str, at: Instant, seq: int) -> Market:
    """The version in force for a record, which knew none that shares its time but came later."""
    known = (one for one in _versions(db, market_id) if (one.visible_at, one.seq) < (at, seq))
    return max(known, key=attrgetter("seq"), default=None) or _versions(db, market_id)[0]


def fact_when_written(fact: str, record: str) -> str:
    """SQL for a column of the version that a record was filed under. `record` is its alias."""
    return (
        f"(SELECT {fact} FROM market_versions WHERE market_id = {record}.market_id"
        f" AND seq <= {record}.seq ORDER BY seq DESC LIMIT 1)"
    )


def of_rows(ctx: ReadContext, rows: View) -> dict[str, Market]:
    """By id, the market of each of these rows."""
    query = f"SELECT * FROM {IN_FORCE} WHERE market_id IN (SELECT market_id FROM {rows})"
    # Most markets share their venue, profile and currency, and one copy of each word will do.
    words: dict[Any, Any] = {}
    return {
        market.market_id: Market._make(map(words.setdefault, market, market))
        for market in ctx.rows(Market, f"{query} ORDER BY seq", rows)
    }


def _versions(db: sqlite3.Connection, market_id: str) -> list[Market]:
    query = "SELECT * FROM market_versions WHERE market_id = :id ORDER BY seq"
    return list(sql.read(Market, db.execute(query, {"id": market_id})))


def find(ctx: ReadContext, name: str) -> Market | None:
    """By its id or any of its names."""
    if is_id(name):
        return get(ctx.db, name, ctx.now)
    return ctx.row(Market, _BY_NAME, name=venue_names.standard(name))


def require(ctx: ReadContext, name: str, field: str = "market_id") -> Market:
    if market := find(ctx, name):
        return market
    near = ctx.query("SELECT name FROM market_names WHERE name >= :stem LIMIT 200", stem=name[:-4])
    # A name with other numbers is another market, however alike it looks.
    hint = did_you_mean(name, [known for (known,) in near if _digits(known) == _digits(name)])
    at_venue = venue_names.parse_name(name)
    can_ask = at_venue and venue_names.is_enabled(ctx.session.settings(), at_venue.venue)
    tool = "market.refresh" if can_ask else "market.bind"
    raise not_found(field, name, f"Bind it with {tool}, or give forecast.add a title.{hint}")


def _digits(name: str) -> str:
    return "".join(filter(str.isdigit, name))


def require_question(market: Market, question_type: str | None = None) -> None:
    """Of this type, if one is given."""
    if market.question_type is None:
        problem = (
            f"is a priced asset ({market.profile}), which has no yes or no. "
            "Bind the question about it as a market of its own."
        )
    elif question_type in (None, market.question_type):
        return
    else:
        problem = (
            f"is a {market.question_type} question. Forecast it with "
            f"{FORECAST_TOOLS[market.question_type]}, or give this one a market_id of its own."
        )
    raise conflict("market_id", f"{market.external_id} {problem}", record_id=market.id)


def require_one_price(market: Market) -> None:
    if not market.has_one_price:
        raise conflict(
            "market_id",
            f"{market.external_id} is a {market.question_type} question, which has no one price. "
            "Record prices and trades on a yes/no market for each outcome, with the same event_id.",
            record_id=market.id,
        )


def facts(ctx: ReadContext, market: Market) -> dict[str, Any]:
    """All that is known of this version, folded from the market's events."""
    folded: dict[str, Any] = {"versions": market.version}
    for earlier in _versions(ctx.db, market.id)[: market.version]:
        payload = ctx.event(earlier.seq).payload
        folded |= {name: payload[name] for name in (*FACTS, "provenance") if name in payload}
        if "aliases" in payload:
            folded["aliases"] = folded.get("aliases", []) + payload["aliases"]
    return folded


def resolve_by_field(market: Market) -> Any:
    """For a reply, which has it only where the market does."""
    return {} if market.resolve_by is None else {"resolve_by": format_time(market.resolve_by)}


def is_id(name: str) -> bool:
    return name.startswith("mkt_") and seq_of(name) is not None


def version(event: Event, before: Market | None) -> Market:
    """The market as an event leaves it."""
    payload = event.payload
    row = (before._asdict() if before else {"market_id": event.id, "version": 0}) | payload
    row["seq"], row["visible_at"], row["version"] = event.seq, event.visible_at, row["version"] + 1
    row.setdefault("question_type", "binary" if row["price_kind"] == "probability" else None)
    row |= {name: parse_optional(payload[name]) for name in TIMES if name in payload}
    row["deadline"] = terms.deadline(*map(row.get, TIMES))
    row["has_rule"] = "resolution_rule" in payload or row.get("has_rule", False)
    label = payload.get("yes_label", "").strip()  # all that the first release kept of the sides
    if row["source"] == "polymarket" and 0 < len(label) <= side_names.LONGEST:
        row["yes_name"] = row.get("yes_name") or label
    row |= zip(("yes_name", "no_name"), payload.get("sides", ()), strict=False)
    return Market._make(map(row.get, Market._fields))


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    before = get(db, payload["market_id"]) if "market_id" in payload else None
    market = version(event, before)
    if before:
        sql.end_versions(db, "market_versions", event.visible_at, market_id=market.id)
    sql.insert(db, "market_versions", market)
    if before:
        records.file_under(db, seq_of(market.id) or 0, event)
    elif market.can_resolve:
        resolutions.mark_open(db, market.id)
    for name in payload.get("aliases", []) + ([] if before else [market.external_id]):
        row = {"name": venue_names.standard(name), "market_id": market.id}
        sql.insert(db, "market_names", row, "INSERT OR IGNORE")
