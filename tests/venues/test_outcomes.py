import pytest

from tests.support.trades import buy
from tests.venues import made_up
from tests.venues.made_up import gamma, gamma_closed
from tests.venues.stand_in import Answer
from trade_trace.core import canonical

KALSHI = "/markets/RAIN-26FEB-T1"
MANIFOLD = "/v0/market/aB3x"
NAMES = {"/markets/71": "polymarket:71", KALSHI: "kalshi:RAIN-26FEB-T1", MANIFOLD: "manifold:aB3x"}


@pytest.fixture(autouse=True)
def _before_the_deadline(clock):
    clock.set("2026-01-10T00:00:00Z")


@pytest.fixture
def forecast_on(online, clock):
    def forecast(*names):
        for name in names:
            online.forecast.add(
                market_id=name, title="?", close_at="2026-02-01", probability=0.8, market_price=0.5
            )
        clock.set("2026-02-02")

    return forecast


@pytest.mark.parametrize(
    ("path", "is_open", "resolved"),
    [
        ("/markets/71", gamma(), gamma_closed()),
        (KALSHI, made_up.kalshi(), made_up.kalshi_settled()),
        (MANIFOLD, made_up.manifold(), made_up.manifold_resolved()),
    ],
)
def test_from_an_empty_journal_to_a_score_with_nothing_typed(
    online, venue, clock, path, is_open, resolved
):
    venue.serve(path, is_open)
    venue.serve("/clob/book", made_up.clob_book())
    venue.serve(f"{KALSHI}/orderbook", made_up.kalshi_book())
    market_id = online.market.refresh(market_id=NAMES[path])["id"]
    online.snapshot.fetch(market_id=market_id)
    online.forecast.add(market_id=market_id, probability=0.8, rationale="A private thought.")
    online.refused("RESOLUTION_NOT_AVAILABLE", "resolution.fetch", market_id=market_id)
    clock.set("2026-02-02")
    venue.serve(path, resolved)

    reply = online.resolution.fetch(market_id=market_id)

    [score] = reply["scores"]
    assert (score["brier"], score["market_brier"], score["gain"]) == (0.04, 0.36, 0.32)
    assert online.report.edge()["n"] == 1
    stored = online.record.get(id=reply["id"])
    assert (stored["resolved_at"], stored["provenance"]) == (
        "2026-02-01T06:00:00Z",
        reply["provenance"],
    )
    for request in venue.requests:  # nothing of the journal is sent
        assert (request.method, request.body) == ("GET", b"")
        assert set(request.query) <= {"token_id"}
        assert set(request.headers) == {
            "Host",
            "Accept",
            "Accept-Encoding",
            "Connection",
            "User-Agent",
        }


@pytest.mark.parametrize(
    ("path", "reply", "state"),
    [
        ("/markets/71", gamma_closed(("0", "0"), None), "closed"),
        ("/markets/71", gamma_closed(status="disputed"), "disputed"),
        (KALSHI, made_up.kalshi(status="determined", result="yes"), "proposed"),
        (KALSHI, made_up.kalshi(status="disputed", result="yes"), "disputed"),
        (MANIFOLD, made_up.manifold(), "closed"),
    ],
)
def test_what_is_not_final_is_not_recorded(online, venue, forecast_on, path, reply, state):
    forecast_on(NAMES[path])
    venue.serve(path, reply)
    error = online.refused("RESOLUTION_NOT_AVAILABLE", "resolution.fetch", market_id=NAMES[path])
    assert error["details"]["state"] == state


@pytest.mark.parametrize(
    ("path", "reply", "outcome", "payout"),
    [
        ("/markets/71", gamma_closed(("0.5", "0.5")), "split", 0.5),
        (KALSHI, made_up.kalshi_settled("scalar", settlement_value_dollars="0.3"), "split", 0.3),
        (MANIFOLD, made_up.manifold_resolved("MKT", resolutionProbability=0.3), "split", 0.3),
        (MANIFOLD, made_up.manifold_resolved("CANCEL"), "void", None),
    ],
)
def test_neither_yes_nor_no_is_not_scored(online, venue, forecast_on, path, reply, outcome, payout):
    forecast_on(NAMES[path])
    venue.serve(path, reply)
    fetched = online.resolution.fetch(market_id=NAMES[path])
    assert (fetched["outcome"], fetched["payout"], fetched["scores"]) == (outcome, payout, [])
    assert not online.resolution.fetch(market_id=NAMES[path])["created"]


@pytest.mark.parametrize(
    ("reply", "realized"),
    [
        (made_up.manifold_resolved("YES"), 3),
        (made_up.manifold_resolved("NO"), -7),
        (made_up.manifold_resolved("MKT", resolutionProbability=0.3), -4),
        (made_up.manifold_resolved("CANCEL"), 0),
    ],
)
def test_a_fetched_outcome_settles_positions(online, venue, forecast_on, reply, realized):
    buy(online, 10, 0.7, "manifold:aB3x")
    forecast_on("manifold:aB3x")
    venue.serve(MANIFOLD, reply)
    assert online.resolution.fetch(due=True, _dry_run=True)["items"][0]["positions"] == 1
    [position] = online.resolution.fetch(market_id="manifold:aB3x")["settled"]
    assert (position["quantity"], position["realized"]) == (10, realized)


def test_an_outcome_can_be_undone_and_corrected(online, venue, forecast_on):
    forecast_on("manifold:aB3x")
    yes, no = made_up.manifold_resolved("YES"), made_up.manifold_resolved("NO")
    venue.serve(MANIFOLD, yes, yes, made_up.manifold(), no)
    first = online.resolution.fetch(market_id="manifold:aB3x")
    again = online.call("outcome.fetch", {"market_id": "manifold:aB3x"})["data"]
    assert again == first | {"created": False}
    undone = online.refused("RESOLUTION_NOT_AVAILABLE", "resolution.fetch", market_id="mkt_1")
    assert "still scores it as yes" in undone["message"]
    last = online.resolution.fetch(market_id="manifold:aB3x")
    assert (last["corrects"], last["contradicts"]) == (first["id"], None)
    assert last["scores"][0]["brier"] == 0.64


@pytest.mark.parametrize(("typed", "flagged"), [("no", True), ("yes", False)])
def test_the_venue_replaces_a_typed_outcome(online, venue, forecast_on, typed, flagged):
    forecast_on("polymarket:71")
    mine = online.resolution.add(market_id="polymarket:71", outcome=typed)
    venue.serve("/markets/71", gamma_closed())
    reply = online.call("resolution.fetch", {"market_id": "polymarket:71"})
    in_force = online.record.get(id="mkt_1")["outcome"]
    assert (in_force["outcome"], in_force["stated_by"]) == ("yes", "venue")
    assert (
        reply["data"]["contradicts"] == in_force["contradicts"] == (mine["id"] if flagged else None)
    )
    assert ("warnings" in reply["meta"]) == flagged
    assert online.report.edge(as_of="2100-01-01")["rests_on"]["contradicted"] == flagged


def test_typing_over_the_venue_is_flagged_too(online, venue):
    venue.serve("/markets/71", gamma_closed())
    fetched = online.resolution.fetch(market_id="polymarket:71")
    online.resolution.add(market_id="polymarket:71", outcome="no")
    assert online.record.get(id="mkt_1")["outcome"]["contradicts"] == fetched["id"]


def test_the_chain_settles_what_gamma_cannot(online, venue, forecast_on, monkeypatch):
    monkeypatch.setenv("TRADE_TRACE_POLYGON_RPC_URL", f"{venue.url}/rpc")
    forecast_on("polymarket:71")
    venue.serve("/markets/71", gamma_closed(("0", "0"), None))
    venue.serve("/rpc", made_up.polygon_v1(0, 1))
    reply = online.resolution.fetch(market_id="polymarket:71")
    assert (reply["outcome"], reply["provenance"]["endpoint"]) == ("no", "The Polygon RPC endpoint")


@pytest.mark.parametrize("arguments", [{}, {"due": False}, {"due": True, "market_id": "m"}])
def test_one_market_or_all(online, arguments):
    online.refused("VALIDATION_ERROR", "resolution.fetch", **arguments)


def test_due_settles_every_overdue_market_past_any_failure(online, venue, forecast_on):
    online.market.bind(external_id="polymarket:1", close_at="2030-01-01")
    forecast_on("polymarket:2", "polymarket:3", "polymarket:4", "by-hand", *NAMES.values())
    online.resolution.add(market_id="polymarket:4", outcome="no")
    online.market.bind(external_id="polymarket:71", close_at="2030-01-01")  # the forecast is due
    online.resolution.add(market_id="manifold:aB3x", outcome="yes", status="provisional")
    venue.serve("/markets/2", Answer(status=500))
    venue.serve("/markets/71", gamma_closed())
    venue.serve(KALSHI, made_up.kalshi(status="closed"))
    venue.serve(MANIFOLD, made_up.manifold_resolved("NO"))

    before = online.event_count()
    preview = online.resolution.fetch(due=True, _dry_run=True)
    assert online.event_count() == before
    reply = online.resolution.fetch(due=True, idempotency_key="night")

    counts = {"settled": 2, "pending": 1, "failed": 2, "skipped": 0, "no_venue": 1}
    assert reply["counts"] == preview["counts"] == counts
    assert [
        (item["external_id"], item.get("outcome") or item.get("state") or item["error"]["code"])
        for item in reply["items"]
    ] == [
        ("manifold:aB3x", "no"),  # first, as it contradicts what was typed
        ("polymarket:2", "ADAPTER_PROTOCOL_ERROR"),
        ("polymarket:3", "NOT_FOUND"),
        ("polymarket:71", "yes"),
        ("kalshi:RAIN-26FEB-T1", "closed"),
    ]
    assert online.resolution.fetch(due=True, idempotency_key="night") == reply
    assert online.resolution.fetch(due=True)["counts"] == counts | {"settled": 0}


def test_due_leaves_a_failing_venue_alone_and_goes_on_with_the_others(online, venue, forecast_on):
    forecast_on(*(f"polymarket:{n}" for n in range(120)), "manifold:aB3x")
    for n in range(120):
        venue.serve(f"/markets/{n}", Answer(status=429, headers={"Retry-After": "60"}))
    venue.serve(MANIFOLD, made_up.manifold_resolved())
    assert online.resolution.fetch(due=True, limit=1000)["omitted"] == 0
    assert len(venue.requests) == 4
    reply = online.resolution.fetch(due=True)
    assert (reply["counts"]["failed"], reply["counts"]["skipped"]) == (3, 117)


def test_due_keeps_to_the_rate_limit_and_the_reply_size(online, venue, forecast_on, waits):
    forecast_on(*(f"manifold:{n:0150}" for n in range(40)))
    envelope = online.call("resolution.fetch", {"due": True})
    reply = envelope["data"]
    assert canonical.size(envelope) < 16_000
    assert len(reply["items"]) + reply["omitted"] == reply["counts"]["failed"] == 40
    assert envelope["meta"]["truncated"]
    assert len(waits) == len(venue.requests)
    assert 0 < max(waits) <= 1 / 8
