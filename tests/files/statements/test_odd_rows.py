"""What real accounts hold beside plain trades, with amounts worked out by hand."""

import pytest

from tests.support.statements import START, fill, history, load, settlement
from tests.support.tables import write_csv
from tests.support.trades import buy


def standing(reply):
    statement = reply["data"]["statement"]
    return tuple(statement[name] for name in ("realized", "wins", "losses", "open_positions"))


def warnings(reply):
    return " ".join(reply["meta"].get("warnings", ()))


def test_rows_that_are_no_trade_are_counted_and_strange_ones_named(journal):
    odd = history(1, "Maker Rebate", 0.5, 0.5), history(2, "Conversion", 3, 3)
    reply = load(journal, history(0, "Buy", 4, 10, "Up"), *odd)
    assert reply["data"]["left_out"] == {"reward": 1, "unknown_type": 1}
    assert "credits of 0.50 USD" in warnings(reply)
    assert "'Conversion' (1)" in warnings(reply)


def test_cash_with_no_known_cost_is_kept_out_of_the_profit(journal):
    sold = history(0, "Buy", 4, 10, "Up"), history(1, "Sell", 15, 30, "Up")
    reply = load(journal, *sold, history(2, "Redeem", 7, 7, title="Snow?"))
    assert standing(reply) == (1, 1, 0, 0)
    assert reply["data"]["statement"]["net_cash"] == 15 + 7 - 4
    assert "17.00 USD came in for shares that no known trade bought" in warnings(reply)


@pytest.mark.parametrize(("down", "paid"), [(10, 10), (5, 9.8)])
def test_redeems_that_match_both_sides_or_neither_are_cash_with_no_outcome(journal, down, paid):
    bought = history(0, "Buy", 4, 10, "Up"), history(1, "Buy", 3, down, "Down")
    reply = load(journal, *bought, history(2, "Redeem", paid, paid))
    assert standing(reply) == (pytest.approx(paid - 7), 1, 0, 0)
    assert reply["data"]["outcomes_recorded"] == 0
    assert "the outcome is unknown" in warnings(reply)


def test_a_split_and_a_merge_move_both_sides(journal):
    paired = history(0, "Split", 10, 10), history(1, "Merge", 4, 4)
    reply = load(journal, *paired, history(2, "Sell", 1.5, 6, "No"), history(3, "Redeem", 6, 6))
    assert standing(reply) == (4 + 1.5 + 6 - 10, 1, 0, 0)


def test_a_title_that_comes_round_again_is_a_new_market(journal):
    first = history(0, "Buy", 4, 10, "Up"), history(1, "Redeem", 10, 10)
    again = history(9, "Buy", 3, 10, "Up"), history(10, "Redeem", 0, 0)
    load(journal, *first)
    assert standing(load(journal, *first, *again)) == (3, 1, 1, 0)
    items = journal.report.pnl(mode="actual", group_by="market")["items"]
    assert {item["key"]: item["realized"] for item in items} == {"Rain?": 6, "Rain? #2": -3}


def test_a_trade_that_was_recorded_live_is_not_doubled(journal, clock):
    clock.now = clock.now.fromtimestamp(START + 65, clock.now.tzinfo)
    live = buy(journal, 100, 0.4, "kalshi:KXRAIN", mode="actual")
    clock.advance(days=1)
    reply = load(journal, fill(0, "Yes", 100, 40), settlement(90, "yes", 100))
    assert standing(reply) == (60, 1, 0, 0)
    assert live["id"] in warnings(reply)


def test_a_payout_that_the_trades_would_not_get_is_warned_of(journal):
    reply = load(journal, fill(0, "Yes", 10, 40), settlement(1, "yes", 25))
    assert "trades are missing" in warnings(reply)


def test_another_result_leaves_the_position_open(journal):
    reply = load(journal, fill(0, "Yes", 10, 40), settlement(1, "scalar", 5))
    assert (standing(reply), reply["data"]["left_out"]) == ((0, 0, 0, 1), {"other_result": 1})
    assert "resolution.add" in warnings(reply)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (history(0, "Buy", 40, 10, "Up"), "more than they can pay"),
        (history(0, "Buy", 4, 10), "'tokenName': It is empty"),
        (fill(0, "Maybe", 10, 40), "neither Yes nor No"),
    ],
)
def test_a_row_that_no_venue_writes_is_refused_with_its_cause(journal, tmp_path, row, cause):
    path = write_csv(tmp_path / "statement.csv", [row])
    assert cause in journal.call("import.commit", {"path": str(path)})["error"]["message"]


def test_a_holding_that_an_earlier_download_leaves_in_pieces_is_named(journal):
    first, second = history(0, "Buy", 4, 10, "Yes"), history(5, "Buy", 6, 10, "Yes")
    load(journal, second)

    assert "later ones on 'Rain?'" in str(load(journal, first, second)["meta"]["warnings"])
