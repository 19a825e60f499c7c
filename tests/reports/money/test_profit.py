"""One bet of 1 that returns v leaves the gamblers a mean of 1 + (v - 1) * STAKE."""

import pytest

from tests.support.trades import buy, enter, resolve, sell

STAKE = (1 / 32 + 1 / 16 + 1 / 8 + 1 / 4 + 1 / 2 + 0.8) / 6
BTC = {"market": None, "symbol": "BTC-USD", "profile": "crypto"}


def profit(journal, **more):
    return journal.report.pnl(**more)["profit"]


def test_an_open_position_hides_none_of_the_closed_trades(journal, clock):
    buy(journal, 1, 100, side="long", **BTC | {"symbol": "HELD"})
    for number in range(40):
        clock.advance(hours=1)
        buy(journal, 10, 0.5, f"m{number}", tags=[f"t{number % 2}"])
        clock.advance(hours=1)
        resolve(journal, "yes" if number % 10 != 9 else "no", f"m{number}")

    report = journal.report.pnl(group_by="tag")

    assert (report["profit"]["verdict"], report["profit"]["lots"]) == ("profitable", 41)
    assert report["summary"].endswith("The profit is more than luck explains.")
    slices = {item["key"]: item["profit"] for item in report["items"]}
    assert (slices["t0"]["verdict"], slices[None]["verdict"]) == ("profitable", "undecided")
    assert slices["t0"]["threshold"] == 60
    assert profit(journal, mode="actual")["lots"] == 0
    assert profit(journal, filter={"since": clock.iso(hours=-3)})["lots"] == 2


def test_fees_and_a_partial_sale_reach_the_gamblers(journal, clock):
    buy(journal, 100, 0.39, side="no", fees=1)
    clock.advance(hours=1)
    sell(journal, 50, 0.82, fees=1)  # (0.82 - 0.02) / 0.40 for half
    assert profit(journal)["peak"] == pytest.approx(1)
    clock.advance(hours=1)
    resolve(journal, "no")  # 1 / 0.40 for the rest
    assert profit(journal)["peak"] == pytest.approx(1 + (2 / 2 + 2.5 / 2 - 1) * STAKE)


@pytest.mark.parametrize(
    "word", [{"outcome": "void"}, {"outcome": "yes", "resolved_at": "2026-12-01"}]
)
def test_a_callers_void_or_backdating_pays_nothing(journal, clock, word):
    buy(journal, 10, 0.5, "first")
    clock.advance(hours=1)
    journal.resolution.add(market_id="first", **word)
    buy(journal, 10, 0.01)
    clock.advance(hours=1)
    resolve(journal, "yes")
    stakes = [1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 0.8]
    assert profit(journal)["peak"] == pytest.approx(sum((1 - s) * (1 + 99 * s) for s in stakes) / 6)


@pytest.mark.parametrize(("seen", "broken"), [(96, False), (95, True)])
def test_a_price_seen_while_open_can_break_the_bound(journal, clock, seen, broken):
    enter(journal, "SHADOW_OBSERVATION", "buy", price=1, **BTC)
    buy(journal, 1, 100, side="long", risk=2, **BTC)
    clock.advance(hours=1)
    enter(journal, "SHADOW_OBSERVATION", "buy", price=seen, **BTC)
    sell(journal, None, 110, **BTC)
    journal.snapshot.add(market_id="BTC-USD", price=1)
    found = profit(journal)
    assert (found["assumed"], found["bound_broken"], found["peak"] is None) == (1, broken, broken)


def test_a_short_with_no_risk_is_counted_with_what_it_lost(journal):
    buy(journal, 1, 100, side="short", **BTC)
    sell(journal, None, 130, **BTC)
    report = journal.report.pnl()
    assert (report["profit"]["lots"], report["profit"]["no_risk"]) == (0, 1)
    assert report["priced_assets"]["without_r"] == {"n": 1, "realized": -30}
