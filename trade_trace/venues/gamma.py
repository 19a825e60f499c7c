"""What a market in a reply of Polymarket's Gamma API says, in either version of the protocol."""

from urllib.parse import quote

from trade_trace.core.money import ONE, ZERO
from trade_trace.journal.venue_names import VenueName
from trade_trace.scoring.choice import OTHER
from trade_trace.venues import choices
from trade_trace.venues.adapter import Listing, TakerFee, not_binary
from trade_trace.venues.replies import Node

VERSIONS = ("v1", "v2")


def listing(market: Node, event: Node | None) -> Listing:
    name = VenueName("polymarket", market["id"].key())
    sides = market["outcomes"].items()
    if len(sides) != 2 or market["marketType"].optional_text() == "scalar":
        raise not_binary(name)
    slug = market["slug"].optional_text()
    closed = market["closed"].flag() or market["resolutionStatus"].value == "resolved"
    as_listed = Listing(
        name=name,
        slug=slug,
        title=market["question"].text(),
        rules=market["description"].optional_text(),
        yes_label=sides[0].text(),
        state="closed" if closed else "open",
        opened_at=market["createdAt"].iso_time(),
        close_at=market["endDate"].iso_time(),
        ended_at=market["closedTime"].iso_time() if closed else None,
        event_id=_event_id(market, event),
        url=f"https://polymarket.com/market/{quote(slug, safe='')}" if slug else None,
        reply=market,
        other_keys=(market["conditionId"].key(),) if market["conditionId"] else (),
        taker_fee=_taker_fee(market),
        sides=(sides[0].text(), sides[1].text()),
    )
    return as_listed.with_yes("Yes")


def exclusive_members(event: Node) -> list[Node]:
    """The markets of a negative-risk event, of which at most one wins. None of any other event."""
    members = event["markets"].items()
    if event["negRisk"].flag():
        members = [market for market in members if market["negRisk"].value is not False]
    elif not all(map(group, members)):
        return []
    groups = {key.key() for key in map(group, members) if key}
    return members if len(members) > 1 >= len(groups) else []


def choice_listing(slug: str, event: Node, members: list[Node]) -> Listing:
    """A member that is neither active nor closed is a placeholder, still to be named."""
    real = [m for m in members if m["active"].value is not False or m["closed"].flag()]
    named = [(_option_name(market), listing(market, event)) for market in real]
    options = choices.options(event, named)
    have_closed = [member.state == "closed" for _, member in named]
    closed = event["closed"].flag() or (real == members and all(have_closed))
    return Listing(
        name=VenueName("polymarket", slug),
        slug=slug,
        title=event["title"].optional_text() or slug,
        rules=event["description"].optional_text(),
        yes_label="",
        state="closed" if closed else "open",
        opened_at=event["createdAt"].iso_time(),
        close_at=event["endDate"].iso_time() or choices.latest(m.close_at for _, m in named),
        ended_at=None,
        event_id=named[0][1].event_id,
        url=f"https://polymarket.com/event/{quote(slug, safe='')}",
        reply=event,
        sides=(),
        options=options,
    )


def _option_name(market: Node) -> str:
    if market["negRiskOther"].flag():
        return OTHER
    return (market["groupItemTitle"] or market["question"]).text()


def _event_id(market: Node, event: Node | None) -> str | None:
    key = group(market) or (event and event["id"]) or market["onchainEventId"]
    return f"polymarket:event:{key.key()}" if key else None


def group(market: Node) -> Node | None:
    """The members of a negative-risk group always carry its id, but not always their event."""
    if not market["negRisk"].flag():
        return None
    return market["onchainEventId"] or market["negRiskMarketID"]


def status(market: Node) -> str | None:
    """A v2 market has a status of its own, and the oracle's then says only what is awaited."""
    own = market["resolutionStatus"].optional_text()
    oracles = market["umaResolutionStatus"].optional_text()
    if own != "resolved" and oracles in ("proposed", "settled", "disputed"):
        return oracles
    return own or oracles


def _taker_fee(market: Node) -> TakerFee | None:
    """None when unknown. `takerBaseFee` looks like the rate, and is not."""
    if market["feesEnabled"].value is False:
        return TakerFee(ZERO, ONE)
    schedule = market["feeSchedule"]
    if not (schedule["rate"] and schedule["exponent"]):
        return None
    return TakerFee(schedule["rate"].price(), schedule["exponent"].amount())


def version(market: Node) -> str:
    stated = market["version"].optional_text() or "v1"
    if stated not in VERSIONS:
        raise market["version"].unexpected("v1 or v2")
    return stated
