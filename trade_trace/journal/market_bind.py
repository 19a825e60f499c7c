"""`market.bind`: creates a market, or records what has changed about a known one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import conflict, invalid, not_found
from trade_trace.core.ids import seq_of
from trade_trace.core.money import to_number, to_text
from trade_trace.core.times import LATEST, format_optional, format_time
from trade_trace.journal import markets, options, pairs, records, side_names, stamps, venue_names
from trade_trace.journal.markets import FACTS, VENUES, Market
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import ReadContext, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import MarketBindInput, MarketBindOutput

_HAS_BEEN_USED = f"""
SELECT 1 FROM {records.VISIBLE} WHERE market_id = :id AND kind NOT IN ('market', 'source', 'memory')
"""
_LOWER_CASE = ("source", "profile", "mechanism", "state")


class Binding(NamedTuple):
    market: Market
    created: bool
    changed: list[str]


def bind_market(request: MarketBindInput, ctx: WriteContext) -> MarketBindOutput:
    stamp = stamps.from_request(ctx, request)
    binding = bind(ctx, request["external_id"], request, stamp)
    market = binding.market
    for name in ("sides", "fee_rate"):
        if name in request and market.question_type != "binary":
            raise invalid(name, f"is for a yes/no market, and {market.external_id} is none.")
    if "sides" in binding.changed and len(request["sides"]) < len(market.sides):
        ctx.warn(f"YES stays {market.yes_name!r}, so {market.no_name!r} is NO.")
    return describe(ctx, binding)


def describe(ctx: ReadContext, binding: Binding) -> MarketBindOutput:
    market, created, changed = binding
    reply: MarketBindOutput = {
        "id": market.id,
        "market_id": market.id,
        "external_id": market.external_id,
        "created": created,
        "changed": changed,
        "title": market.title,
        "source": market.source,
        "profile": market.profile,
        "price_kind": market.price_kind,
        "currency": market.currency,
        "mechanism": markets.facts(ctx, market).get("mechanism"),
        "state": market.state,
        "close_at": format_optional(market.close_at),
        "event_id": market.event_id,
    }
    if market.resolve_by is not None:
        reply["resolve_by"] = format_time(market.resolve_by)
    if market.question_type:
        reply["question_type"] = market.question_type
    if market.sides:
        reply["sides"] = market.sides
    if market.rate_in_force is not None:
        reply["fee_rate"] = to_number(market.rate_in_force)
    return reply


def bind(ctx: WriteContext, name: str, given: Mapping[str, Any], stamp: Stamp) -> Binding:
    """Creates the market, or records what differs on a known one.

    `given` may hold any of FACTS, and `price_kind`, `aliases` and `provenance`.
    """
    wanted: dict[str, Any] = {fact: _tidy(fact, given[fact]) for fact in FACTS if fact in given}
    source = {"provenance": given["provenance"]} if "provenance" in given else {}
    known = markets.find(ctx, name)
    if aliases := _new_aliases(ctx, known, name, given.get("aliases", ())):
        wanted["aliases"] = aliases
    if known is None:
        return Binding(create(ctx, name, {**given, "aliases": aliases}, stamp), True, [])
    if "sides" in wanted:
        wanted["sides"] = side_names.merged(known.sides, given["sides"])
    if "options" in wanted:
        wanted |= _as_choice(wanted, markets.facts(ctx, known).get("options", []))
    if (question_type := wanted.get("question_type")) == known.question_type:
        wanted.pop("question_type", None)
    elif question_type and not can_take_a_type(ctx, known):
        markets.require_question(known, question_type)
    changes = _changes(ctx, known, wanted, stamp)
    if not changes:
        return Binding(known, False, [])
    ctx.emit("market.updated", {"market_id": known.id} | stamp | source | changes)
    return Binding(markets.require(ctx, known.id), False, list(changes))


def amend(ctx: WriteContext, market: Market, facts: Mapping[str, Any], when: Stamp) -> Market:
    """`bind` for what a record shows. An imported change is never dated before the last one."""
    since = when and stamps.stated("imported", max(stamps.time_of(ctx, when), market.visible_at))
    return bind(ctx, market.id, facts, since).market


def create(ctx: WriteContext, name: str, given: Mapping[str, Any], stamp: Stamp) -> Market:
    """`bind` for a caller who has found that the name and any aliases are free."""
    if markets.is_id(name):
        raise not_found("market_id", name, "A new market needs a name that is not like an id.")
    wanted = {fact: _tidy(fact, value) for fact, value in given.items() if fact in FACTS}
    wanted |= {key: given[key] for key in ("aliases", "provenance") if given.get(key)}
    if "sides" in wanted:
        wanted["sides"] = side_names.merged((), wanted["sides"])
    if "options" in wanted:
        wanted |= _as_choice(wanted, [])
    price_kind = "probability" if "question_type" in wanted else given.get("price_kind")
    payload = _first_facts(name, wanted, price_kind)
    return markets.version(ctx.emit("market.bound", payload | stamp), None)


def can_take_a_type(ctx: ReadContext, market: Market) -> bool:
    """A question that was bound with no type is yes/no only from its first use."""
    return (
        market.question_type == "binary"
        and not {"question_type", "sides", "provenance"} & markets.facts(ctx, market).keys()
        and not ctx.query(_HAS_BEEN_USED, id=market.id, now=LATEST).fetchone()
    )


def _as_choice(wanted: Mapping[str, Any], known: list[str]) -> dict[str, Any]:
    """Options are only ever added, since a forecast that listed one still has it."""
    if wanted.get("question_type", "choice") != "choice":
        raise invalid("options", f"are for a choice question, not a {wanted['question_type']} one.")
    names = options.spelled("options", wanted["options"], known)
    return {"question_type": "choice", "options": list(dict.fromkeys(known + names))}


def _tidy(fact: str, value: Any) -> Any:
    if fact == "fee_rate":
        return to_text(value)
    if fact == "currency":
        return value.strip().upper()
    return value.strip().lower() if fact in _LOWER_CASE else value


def _first_facts(name: str, wanted: dict[str, Any], price_kind: str | None) -> dict[str, Any]:
    at_venue = venue_names.parse_name(name)
    source = wanted.get("source", at_venue.venue if at_venue else "manual")
    profile = wanted.get("profile", "prediction")
    is_yes_no = source in VENUES or profile.startswith("prediction")
    quoted_in = None if is_yes_no else pairs.quote_currency(name)
    return {
        "external_id": name,
        "price_kind": price_kind or ("probability" if is_yes_no else "price"),
        "source": source,
        "profile": profile,
        "currency": "MANA" if source == "manifold" else quoted_in or "USD",
    } | wanted


def _changes(ctx: ReadContext, market: Market, wanted: dict[str, Any], stamp: Stamp) -> Stamp:
    current = markets.facts(ctx, market) if wanted else {}
    changes = {fact: value for fact, value in wanted.items() if value != current.get(fact)}
    if "tags" in stamp:
        has = records.tags_of(ctx.db, seq_of(market.id) or 0, ctx.now)
        if new_tags := [tag for tag in stamp["tags"] if tag not in has]:
            changes["tags"] = new_tags
    return changes


def _new_aliases(ctx: ReadContext, market: Market | None, name: str, aliases: Any) -> list[str]:
    new = []
    for alias in dict.fromkeys(map(venue_names.standard, aliases)):
        owner = markets.find(ctx, alias)
        if owner is None and alias != venue_names.standard(name):
            new.append(alias)
        elif owner is not None and (market is None or owner.id != market.id):
            raise conflict(
                "market_id",
                f"{name} and {alias} are one market, but {alias} already names another in this "
                f"journal, {owner.id}. Use that one.",
                value=alias,
                record_id=owner.id,
            )
    return new
