"""Simulated accounts, checked against cash counted on the side, however they are downloaded."""

import random
from collections import Counter

import pytest

from tests.support.statements import kalshi_account, kalshi_lots, load, polymarket_account

DOWNLOADS = {
    "whole": [(0, 1)],
    "growing": [(0, 0.3), (0, 0.7), (0, 1)],
    "overlapping": [(0, 0.5), (0.3, 0.8), (0.6, 1)],
    "recent, then whole": [(0.5, 1), (0, 1)],
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("downloads", DOWNLOADS)
@pytest.mark.parametrize("account", [polymarket_account, kalshi_account, kalshi_lots])
def test_each_market_makes_its_cash_and_is_one_result(journal, account, downloads, seed):
    rows, cash = account(random.Random(seed), 12)
    for start, end in DOWNLOADS[downloads]:
        load(journal, *rows[int(start * len(rows)) : int(end * len(rows))])

    report = journal.report.pnl(mode="actual", group_by="market")

    made = {item["key"].removeprefix("kalshi:"): item["realized"] for item in report["items"]}
    dust = 0.02 if downloads == "recent, then whole" else 1e-6  # written off for want of its buys
    assert made == pytest.approx({name: float(amount) for name, amount in cash.items()}, abs=dust)
    won, lost = ([abs(one) for one in cash.values() if sign * one > 0] for sign in (1, -1))
    assert (report["wins"], report["losses"], report["open_positions"]) == (len(won), len(lost), 0)
    assert report["profit_factor"] == pytest.approx(float(sum(won) / sum(lost)), rel=dust)
    assert load(journal, *rows)["data"]["imported"] == 0


@pytest.mark.parametrize("seed", range(3))
def test_an_earlier_download_leaves_no_market_of_kalshis_with_both_sides(journal, seed):
    rows, _ = kalshi_account(random.Random(seed), 12)
    trades = [row for row in rows if row["type"] == "Trade"]
    held = Counter()
    for row in trades:
        held[row["Market_Ticker"]] += row["Amount_In_Dollars"] * (
            1 if row["Direction"] == "Yes" else -1
        )
    load(journal, *trades[len(trades) // 2 :])

    statement = load(journal, *trades)["data"]["statement"]

    for side, sign in (("yes", 1), ("no", -1)):
        shares = sum(one["quantity"] for one in statement["open"] if one["side"] == side)
        assert shares == pytest.approx(float(sum(max(0, sign * net) for net in held.values())))
    assert "warnings" not in load(journal, *rows)["meta"]
