"""Changing a desk: its config by the operator, its strategies and modes by the supervisor."""

import pytest

from tests.support.desks import RANGE_THEN_STEPS, RISE, DeskDriver

FREE = {"slippage_bps": 0, "fee_bps": 0}
FALL = [round(1 - close, 3) for close in RISE]


def following(journal, price_kind="probability", **config):
    return DeskDriver(
        journal, strategy="trend_following", price_kind=price_kind, config=FREE | config
    )


def test_a_change_is_recorded_and_leaves_the_other_settings(journal):
    desk = DeskDriver(journal, config={"fee_bps": 3, "max_loss": 50})
    change = {"config": {"size": 5, "min_hold_s": 0}, "unset": ["max_loss"], "reason": "Smaller."}
    reply = desk.call("desk.configure", **change)
    assert reply["message"] == (
        "Changed min_hold_s from 900 to 0, size from 100 to 5, max_loss from 50 to none."
    )
    assert desk.call("desk.configure", **change)["status"] == "noop"
    journal.journal.rebuild()
    report = desk.report()
    assert report["config"] == reply["config"]
    assert (report["config"]["fee_bps"], "max_loss" in report["config"]) == (3, False)
    assert report["recent_changes"]["items"][0]["summary"] == reply["message"]
    assert [desk.switch(name)["status"] for name in ("grid", "breakout")] == ["applied"] * 2


@pytest.mark.parametrize(
    "wrong",
    [
        {},
        {"config": {"size": 1, "size_money": 1}},
        {"config": {"recover_at": 0.4}},
        {"config": {"max_loss": 5}, "unset": ["max_loss"]},
    ],
)
def test_a_change_that_contradicts_itself_is_refused(journal, wrong):
    DeskDriver(journal)
    journal.refused("VALIDATION_ERROR", "desk.configure", **wrong)


@pytest.mark.parametrize(
    ("kind", "closes", "quantity"),
    [
        ("price", [4000 * close for close in RISE[:21]], 0.25),  # 500 at 2,000
        ("probability", [round(close - 0.1, 3) for close in RISE[:21]], 1250),  # YES at 0.40
        ("probability", [round(close + 0.25, 3) for close in FALL[:21]], -2000),  # NO at 0.25
    ],
)
def test_money_buys_what_it_would_at_the_signal(journal, kind, closes, quantity):
    desk = following(journal, kind, size_money=500)
    assert desk.feed([*closes, closes[-1] * 1.01])["position"]["quantity"] == quantity
    assert {entry["quantity"] for entry in desk.entries()} == {abs(quantity)}


def test_an_open_position_keeps_its_size_and_an_open_order_does_not(journal):
    desk = following(journal)
    desk.feed(RISE[:21])
    desk.call("desk.configure", config={"size": 40})
    assert desk.feed([0.51, 0.52], first=21)["position"]["quantity"] == 40
    desk.call("desk.configure", config={"size_money": 1})
    desk.decide("set_risk_mode", risk_mode="conservative")
    assert desk.feed([0.53], first=23)["position"]["quantity"] == 20


def test_a_limit_that_is_already_passed_halts_at_once(journal):
    desk = following(journal)
    desk.feed([*RISE[:21], 0.51, 0.49])
    assert desk.call("desk.configure", config={"max_loss": 1})["halted"]


def test_long_only_takes_no_short_on_any_book(journal):
    desk = DeskDriver(
        journal, strategy="trend_following", shadow=["breakout"], config={"long_only": True}
    )
    assert desk.feed(FALL)["position"]["quantity"] == 0
    assert [(entry["type"], entry["evidence"]["trigger"]) for entry in desk.entries()] == [
        ("MISSED", "long_only")
    ]


def test_a_short_declares_its_risk_and_so_counts(journal):
    desk = following(journal, "price", size=2)
    desk.feed([*(100 * close for close in FALL[:21]), 50])
    desk.call("desk.step", settlement=55)
    assert desk.entries("EXECUTED")[0]["risk"] == 100
    priced = journal.report.pnl(filter={"origin": "replay"})["priced_assets"]
    assert (priced["n"], priced["mean_r"], priced["excluded"]["no_risk"]) == (1, -0.1, 0)


def test_a_settled_desk_frees_its_pair_and_keeps_its_id(journal):
    old = DeskDriver(journal)
    old.call("desk.step", settlement=1)
    new = DeskDriver(journal)
    pair = {"account_id": "paper-1", "market_symbol": "RATE-CUT"}
    for address in (pair, {}):
        assert journal.list_strategies(**address)["desk"]["concern_id"] == new.id
    assert old.report(**pair)["risk_state"]["settlement"] == 1
    journal.refused("STATE_CONFLICT", "desk.create", price_kind="probability", **pair)


def test_a_disabled_strategy_is_left_and_cannot_be_entered(journal):
    desk = following(journal, min_hold_s=0, hysteresis_s=0)
    desk.feed([*RISE[:21], 0.51])
    target = {"target_strategy_id": "trend_following"}
    after = desk.decide("disable", confidence=0, **target)["after"]
    assert (after["strategy_id"], after["disabled"]) == ("idle", ["trend_following"])
    assert desk.feed([0.52], first=22)["position"]["quantity"] == 0
    listed = journal.list_strategies()["items"][2]
    assert (listed["status"], listed["rank"]) == ("disabled", None)

    codes = [
        desk.decide(action, confidence=confidence, **target)["reason_code"]
        for action, confidence in [
            *(("disable", 1), ("switch", 1)),
            *(("enable", 0.6), ("enable", 0.7), ("enable", 0.7), ("switch", 1)),
        ]
    ]
    assert codes == ["NO_CHANGE", "STRATEGY_DISABLED", "LOW_CONFIDENCE", "OK", "NO_CHANGE", "OK"]


def test_a_new_mode_trades_as_a_desk_created_in_it(journal):
    changed = DeskDriver(journal, strategy="grid")
    made = DeskDriver(journal, account_id="paper-2", strategy="grid", modes={"grid": "wide"})
    wide = {"target_strategy_id": "grid", "mode": "wide"}
    assert changed.decide("set_mode", confidence=0.1, **wide)["reason_code"] == "LOW_CONFIDENCE"
    assert changed.decide("set_mode", **wide)["after"]["modes"] == {"grid": "wide"}
    assert made.decide("set_mode", **wide)["status"] == "noop"
    assert changed.report()["mode"] == "wide"
    ends = [desk.feed(RANGE_THEN_STEPS)["position"] for desk in (changed, made)]
    standard = DeskDriver(journal, account_id="paper-3", strategy="grid").feed(RANGE_THEN_STEPS)
    assert ends[0] == ends[1] != standard["position"]


@pytest.mark.parametrize(
    ("action", "more", "field"),
    [
        ("disable", {"target_strategy_id": "defensive"}, "target_strategy_id"),
        ("enable", {}, "target_strategy_id"),
        ("set_mode", {"target_strategy_id": "grid"}, "mode"),
        ("set_mode", {"target_strategy_id": "grid", "mode": "fade"}, "mode"),
        ("switch", {"target_strategy_id": "grid", "mode": "wide"}, "mode"),
    ],
)
def test_an_action_takes_its_own_arguments(journal, action, more, field):
    request = DeskDriver(journal).request(action, **more)
    error = journal.refused("VALIDATION_ERROR", "apply_control_decision", **request)
    assert error["details"]["faults"][0]["field"] == field


def test_going_back_to_units_is_warned_of_and_a_null_points_to_unset(journal):
    following(journal, "price", size_money=500)
    nulled = journal.call("desk.configure", {"config": {"size_money": None}})
    assert "name it in unset" in nulled["error"]["message"]
    unset = journal.call("desk.configure", {"unset": ["size_money"]})
    assert "100 units of RATE-CUT" in unset["meta"]["warnings"][0]
