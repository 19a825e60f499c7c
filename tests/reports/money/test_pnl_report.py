import orjson
import pytest

from tests.scoring.support import VECTORS
from tests.support.trades import buy, enter, outcome_of, resolve, sell

CASES = [case for case in VECTORS["cases"] if case["kind"] == "pnl"]
REPORTS = ("pnl", "exposure", "risk", "opportunity", "playbook_adherence")
BTC = {"market": None, "symbol": "BTC-USD", "profile": "crypto"}


def pick(shown, *names):
    return tuple(shown[name] for name in names)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_vectors(journal, case):
    given, expected = case["input"], case["expected"]
    for event in given["events"]:
        if event["type"] == "settle":
            resolve(journal, event["outcome"], event["market"])
        else:
            trade = buy if event["type"] == "buy" else sell
            amounts = pick(event, "quantity", "price", "market")
            trade(journal, *amounts, side=event["side"], fees=event["fee"])
    for market, price in given.get("yes_marks", {}).items():
        journal.snapshot.add(market_id=market, price=price)
    counterfactuals = []
    for number, passed in enumerate(given.get("not_taken", ())):
        trade = {
            "side": passed["side"],
            "quantity": passed.get("quantity"),
            "fees": passed.get("fee"),
        }
        trade["market_snapshot"] = {"bid": passed["yes_bid"], "ask": passed["yes_ask"]}
        entry = enter(journal, "MISSED", "skip", f"n{number}", **trade)
        resolve(journal, passed["outcome"], f"n{number}")
        counterfactuals.append(outcome_of(journal, entry)["pnl"])

    report = journal.report.pnl()

    totals = ("realized", "fees", "max_drawdown")
    assert pick(report, *totals) == tuple(map(float, pick(expected, *totals)))
    path = [point["realized"] for point in report["equity_curve"]]
    assert path == list(map(float, expected["realized_path"]))
    amounts = ("quantity", "cost", "unrealized")
    assert [pick(held, *amounts) for held in journal.report.exposure()["items"]] == [
        tuple(map(float, pick(held, *amounts))) for held in expected["open"]
    ]
    assert counterfactuals == list(map(float, expected.get("counterfactual", ())))
    assert report["missed"] == len(counterfactuals)


@pytest.fixture
def season(journal, clock):
    """+6 in January, -4 in February less a fee of 1 in January, and one position open."""
    journal.strategy.upsert(slug="fade")
    buy(journal, 10, 0.4, "a", tags=["rates", "us"], strategy_id="fade")
    buy(journal, 10, 0.4, "b", tags=["rates"], fees=1)
    resolve(journal, "yes", "a")
    clock.set("2027-02-03")
    resolve(journal, "no", "b")
    buy(journal, 10, 0.5, "c")
    return journal


def test_positions_give_the_win_rate_and_profit_factor(season):
    report = season.report.pnl()
    assert pick(report, "realized", "win_rate", "profit_factor") == (1, 0.5, 1.2)
    assert pick(report, "return_on_cost", "unrealized", "unmarked") == (0.125, None, 1)


@pytest.mark.parametrize(
    ("group_by", "expected"),
    [
        ("strategy", [("fade", 6), (None, -5)]),
        ("tag", [("us", 6), ("rates", 1), (None, 0)]),
        ("market", [("a", 6), ("b", -5), ("c", 0)]),
        ("month", [("2027-02-01", -4), ("2027-01-01", 5)]),
        ("week", [("2027-02-01", -4), ("2026-12-28", 5)]),
    ],
)
def test_groups(season, group_by, expected):
    items = season.report.pnl(group_by=group_by)["items"]
    assert [pick(item, "key", "realized") for item in items] == expected


def test_a_period_holds_what_was_realized_in_it(season):
    report = season.report.pnl(filter={"since": "2027-02-01"})
    assert pick(report, "realized", "fees", "closed_positions") == (-4, 0, 1)


def test_a_trade_made_after_the_outcome_is_flagged(journal, clock):
    buy(journal, 10, 0.4)
    resolve(journal, "yes", resolved_at=clock.iso(hours=-1))
    assert pick(journal.report.pnl(), "realized", "late_positions") == (6, 1)


def test_the_smallest_and_largest_amounts_overflow_nothing(journal):
    for _ in range(2):
        buy(journal, 1e-18, 1e-18, side="long", **BTC)
        sell(journal, None, 1e15, fees=1e15, **BTC)
    buy(journal, 1e15, 1e15, side="short", risk=1e-18, **BTC)
    assert journal.report.pnl()["priced_assets"]["labels"] == ["bound_broken"]
    assert journal.report.risk(bankroll=1e-6)["cost"] == 1e30


def test_unlike_money_is_never_added(journal):
    for market, more in (("a", {}), ("b", {"mode": "actual"}), ("manifold:c", {})):
        buy(journal, 10, 0.4, market, **more)
        resolve(journal, "yes", market)

    report = journal.report.pnl()

    assert report["realized"] == journal.report.pnl(currency="mana")["realized"] == 6
    others = [pick(other, "mode", "currency") for other in report["elsewhere"]]
    assert others == [("actual", "USD"), ("paper", "MANA")]


def test_priced_assets_are_judged_in_r_one_trade_at_a_time(journal):
    buy(journal, 1, 100, side="long", risk=10, **BTC)
    buy(journal, 1, 50, side="long", **BTC | {"symbol": "ETH-USD"})
    sell(journal, None, 120, **BTC)
    buy(journal, 1, 120, side="short", **BTC)
    sell(journal, None, 125, **BTC)
    verdict = journal.report.pnl()["priced_assets"]
    assert pick(verdict, "verdict", "n", "mean_r") == ("undecided", 1, 2)
    assert verdict["excluded"] == {"overlapping": 1, "no_risk": 1, "open": 0}

    buy(journal, 1, 125, side="long", risk=1, **BTC)
    sell(journal, None, 122, **BTC)
    verdict = journal.report.pnl()["priced_assets"]
    assert pick(verdict, "labels", "e_value") == (["bound_broken"], None)


def test_a_long_curve_is_thinned_but_keeps_its_drawdown(journal):
    buy(journal, 200, 100, side="long", **BTC)
    for number in range(120):
        sell(journal, 1, {40: 50, 41: 160}.get(number, 101), reasoning=str(number), **BTC)

    report = journal.report.pnl()

    totals = [point["realized"] for point in report["equity_curve"]]
    assert len(totals) <= 50
    assert {40, -10, report["realized"]} <= set(totals)
    assert report["max_drawdown"] == 50


@pytest.mark.parametrize("name", REPORTS)
def test_later_writes_do_not_change_an_earlier_report(season, clock, name):
    report = getattr(season.report, name)
    season.playbook.upsert(name="core", rules=[{"text": "Small.", "check": "max_size", "limit": 1}])
    skipped = enter(season, "PROPOSED", "buy", "c", side="no", price=0.5, quantity=4)
    then = clock.iso()
    before = report(as_of=then)
    clock.advance(days=1)

    enter(season, "APPROVED", "buy", None, parent_id=skipped["id"])
    season.playbook.record_adherence(decision_id=skipped["id"], rule_id="r1", status="followed")
    season.playbook.upsert(name="core", rules=[])
    season.snapshot.add(market_id="c", price=0.9, captured_at="2027-02-01")
    sell(season, None, 0.9, "c")
    resolve(season, "no", "a")
    resolve(season, "no", "c")
    season.market.bind(external_id="c", event_id="late", title="Renamed")

    assert report(as_of=then) == before
    assert report() != before


def test_an_empty_journal_gives_no_rates(journal):
    assert all(getattr(journal.report, name)()["items"] == [] for name in REPORTS)
    assert pick(journal.report.pnl(), "realized", "win_rate", "priced_assets") == (0, None, None)


def test_default_replies_stay_small(journal):
    for number in range(25):
        name = f"{number}" + "é" * 480
        journal.market.bind(external_id=name, title="長" * 2000, event_id=name)
        buy(journal, 1, 0.5, name)
        enter(journal, "REJECTED", "skip", name)
    for name in REPORTS:
        by_market = {"group_by": "market"} if name in ("pnl", "opportunity") else {}
        assert len(orjson.dumps(journal.call(f"report.{name}", by_market))) < 16_000


def test_an_empty_period_is_not_taken_for_an_empty_journal(journal):
    buy(journal, 10, 0.4)
    day = {"since": "2027-01-01", "until": "2027-01-01"}
    envelope = journal.call("report.pnl", {"filter": day})
    assert envelope["data"]["summary"] == "There are no paper trades in USD that match the filter."
    assert "until is exclusive" in envelope["meta"]["warnings"][0]


def test_an_empty_report_leads_with_where_the_trades_are(journal):
    buy(journal, 1, 100, side="long", **BTC | {"symbol": "BTCUSDT"})
    summary = journal.report.pnl()["summary"]
    assert summary.startswith("For your trades, call again with mode paper and currency USDT.")
