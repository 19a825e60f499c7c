from tests.support.trades import buy, enter, outcome_of, resolve, sell

BTC = {"market": None, "symbol": "BTC-USD", "profile": "crypto"}
NO = {"verdict": "reject", "reason": "Too thin."}


def test_gains_missed_losses_avoided_and_missed_entries_apart(journal):
    ten = {"side": "yes", "quantity": 10}
    enter(journal, "SHADOW_OBSERVATION", "skip", "won", market_snapshot={"price": 0.7}, **ten)
    proposed = enter(journal, "PROPOSED", "buy", "lost", price=0.4, **ten)
    vetoed = enter(journal, "REJECTED", "skip", None, parent_id=proposed["id"], human_verdict=NO)
    enter(journal, "MISSED", "skip", "won", side="yes", price=0.1, quantity=1000)
    enter(journal, "SHADOW_OBSERVATION", "hold", "won")
    enter(journal, "SHADOW_OBSERVATION", "buy", "open", price=0.5, **ten)
    resolve(journal, "yes", "won")
    resolve(journal, "no", "lost")
    enter(journal, "SHADOW_OBSERVATION", "buy", "won", price=0.2, **ten)

    report = journal.report.opportunity()

    passed = report["not_taken"]
    assert (passed["gains_missed"], passed["losses_avoided"], passed["pnl"]) == (3, 4, -1)
    assert (passed["n"], passed["at_mid"]) == (2, 1)
    assert passed["excluded"] == {"no_side": 1, "unresolved": 1, "late": 1}
    assert report["missed"]["pnl"] == 900
    assert (report["vetoes"]["helped"], report["vetoes"]["self_reported"]) == (True, 1)
    assert [case["id"] for case in report["largest_losses_avoided"]] == [vetoed["id"]]
    assert [item["key"] for item in report["items"]] == ["MISSED", "REJECTED", "SHADOW_OBSERVATION"]
    assert journal.report.pnl()["realized"] == 0


def test_a_proposal_that_was_traded_is_no_road_not_taken(journal):
    entry = enter(journal, "PROPOSED", "buy", side="yes", quantity=10, price=0.4)
    for type_ in ("APPROVED", "EXECUTED"):
        entry = enter(journal, type_, "buy", None, parent_id=entry["id"], price=0.4)
    resolve(journal, "yes")
    assert journal.report.opportunity()["not_taken"]["entries"] == 0


def test_a_sale_not_made_is_weighed_against_holding(journal):
    held = buy(journal, 10, 0.4)
    quote = {"bid": 0.7, "ask": 0.8}
    sale = {"position_ref": held["position_ref"], "quantity": 10, "market_snapshot": quote}
    proposed = enter(journal, "PROPOSED", "exit", **sale)
    vetoed = enter(journal, "REJECTED", "skip", parent_id=proposed["id"], human_verdict=NO)
    resolve(journal, "no")
    assert outcome_of(journal, vetoed)["pnl"] == 7


def test_a_priced_asset_is_judged_at_the_horizon(journal, clock):
    watch = {"market_snapshot": {"bid": 99, "ask": 101}, "quantity": 2, "tags": ["dip"]}
    entry = enter(journal, "SHADOW_OBSERVATION", "buy", **watch, **BTC)
    for hours, price in ((1, 104), (23, 90), (24, 200)):
        clock.advance(hours=hours)
        journal.snapshot.add(market_id="BTC-USD", price=price)

    def judged(**more):
        return journal.report.opportunity(**more)["not_taken"]

    assert judged()["pnl"] == outcome_of(journal, entry)["pnl"] == -22
    assert judged(horizon_s=3600)["pnl"] == 6
    assert judged(horizon_s=8 * 3600)["past_horizon"] == 1
    assert judged(horizon_s=2 * 3600)["excluded"] == {"no_later_price": 1}
    assert judged(horizon_s=999_999)["excluded"] == {"no_later_price": 1}
    assert journal.report.opportunity(group_by="tag")["items"][0]["key"] == "dip"


def test_a_reported_outcome_fills_a_gap_but_overrules_nothing(journal):
    shadow = enter(journal, "SHADOW_OBSERVATION", "buy", **BTC)
    journal.decision.record_outcome(decision_id=shadow["id"], pnl=-3, duration_seconds=60)
    journal.decision.record_outcome(decision_id=shadow["id"], exit_trigger="stop")
    outcome = outcome_of(journal, shadow)
    assert (outcome["pnl"], outcome["exit_trigger"], outcome["basis"]) == (-3, "stop", "reported")
    assert journal.report.opportunity()["not_taken"]["reported"] == 1

    traded = buy(journal, 10, 0.5)
    sell(journal, None, 0.4)
    journal.refused("STATE_CONFLICT", "decision.record_outcome", decision_id=traded["id"], pnl=9)
    journal.refused("VALIDATION_ERROR", "decision.record_outcome", decision_id=traded["id"])
    named = journal.decision.record_outcome(decision_id=traded["id"], exit_trigger="stop")
    assert (named["outcome"]["pnl"], named["outcome"]["exit_trigger"]) == (-1, "stop")
    assert journal.report.pnl()["realized"] == -1


def test_an_unsized_shadow_is_reported_in_percent(journal, clock):
    moves = {"DOGE": (0.1, 0.15), "BTC": (60_000, 59_400), "ETH": (3000, 3030)}
    for moment in (0, 1):
        for symbol, prices in moves.items():
            asset = BTC | {"symbol": symbol, "price": prices[moment]}
            enter(journal, "SHADOW_OBSERVATION", "buy", **asset)
        clock.advance(days=1)

    report = journal.report.opportunity(group_by="market")

    assert report["summary"] == (
        "Hypothetically, 3 unsized trades would have returned +16.7% on average, from -1% to +50%."
        " With no result: 3 no later price."
    )
    assert [item["unsized_returns"]["mean_pct"] for item in report["items"]] == [50, -1, 1]
    assert [case["return_pct"] for case in report["largest_gains_missed"]] == [50, 1]
    assert report["not_taken"]["sized"] is None
    assert "Read unsized_returns" in journal.call("report.opportunity", {})["meta"]["warnings"][0]


def test_the_queue_asks_for_a_price_while_one_would_count(journal, clock):
    first = enter(journal, "SHADOW_OBSERVATION", "buy", price=100, **BTC)
    enter(journal, "SHADOW_OBSERVATION", "buy", price=101, **BTC)

    def owed(**later):
        return journal.report.work_queue(as_of=clock.iso(**later))["items"]

    assert (owed(hours=23), owed(hours=121)) == ([], [])
    clock.advance(days=2)
    (item,) = owed()
    assert (item["kind"], item["record_id"]) == ("shadow_price", first["id"])
    journal.call(item["call"]["tool"], item["call"]["arguments"] | {"price": 110})
    assert (owed(), outcome_of(journal, first)["return_pct"]) == ([], 10)
