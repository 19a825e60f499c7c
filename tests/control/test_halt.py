"""The operator's stop, the limits that pull it, and what no supervisor can do about it."""

import random

import pytest

from tests.control.vectors import iso
from tests.support.desks import RISE, DeskDriver
from tests.support.journal import TestJournal
from trade_trace.control.engine.settings import RISK_MULTIPLIER
from trade_trace.control.engine.strategies.registry import STRATEGIES, TRADING

FREE = {"slippage_bps": 0, "fee_bps": 0}
YEAR = 365 * 86400


def holding(journal, **config):
    """Long 100 at 0.51, with 22 bars."""
    desk = DeskDriver(journal, strategy="trend_following", config=FREE | config)
    assert desk.feed([*RISE[:21], 0.51])["position"]["quantity"] == 100
    return desk


def halt(desk, **more):
    return desk.call("desk.halt", reason="Stop.", **more)


def test_only_a_lift_lets_risk_back_in(journal):
    desk = DeskDriver(journal)
    desk.call("pause_strategy", reason="Wait.")
    assert halt(desk)["status"] == "applied"
    assert halt(desk)["status"] == "noop"
    refused = [
        desk.decide("resume", confidence=1, override=True),
        desk.switch("grid", confidence=0.1, expected_active_strategy_id="breakout"),
        desk.call("set_risk_mode", risk_mode="aggressive", reason="Mine."),
    ]
    assert {(one["status"], one["reason_code"], one["retry_at"]) for one in refused} == {
        ("rejected", "HALTED", None)
    }
    assert desk.switch("defensive")["status"] == "applied"
    assert desk.report()["halt"] == {"at": iso(0), "source": "operator", "reason": "Stop."}

    assert halt(desk, lift=True)["halted"] is False
    assert desk.report()["status"] == "paused"
    assert desk.decide("resume")["status"] == "applied"
    kinds = [change["kind"] for change in desk.report()["recent_changes"]["items"]]
    assert kinds == ["resume", "lift", "switch", "halt", "pause"]


def test_a_resume_is_told_of_the_halt_though_nothing_is_paused(journal):
    desk = DeskDriver(journal)
    halt(desk)

    refused = desk.decide("resume")

    assert (refused["status"], refused["reason_code"]) == ("rejected", "HALTED")


def test_a_halt_ends_what_awaits_a_human_and_opens_nothing(journal):
    governed = {"governance": "HUMAN", "control_governance": "HUMAN"}
    desk = DeskDriver(journal, strategy="trend_following", **governed)
    desk.feed(RISE[:21])
    request = desk.request("set_risk_mode", risk_mode="aggressive")
    assert desk.call("apply_control_decision", **request)["status"] == "pending"
    halt(desk)
    assert desk.call("apply_control_decision", **request)["reason_code"] == "HALTED"
    assert desk.feed([0.51, 0.52], first=21)["awaiting_approval"] == []
    assert [(entry["type"], entry["evidence"]["trigger"]) for entry in desk.entries()] == [
        ("PROPOSED", "signal"),
        *[("MISSED", "halted")] * 2,
    ]


def test_a_halt_keeps_the_position_until_it_is_told_to_flatten(journal):
    desk = holding(journal)
    halt(desk)
    assert desk.feed([0.52], first=22)["position"]["quantity"] == 100
    assert halt(desk, flatten=True)["status"] == "applied"
    position = desk.feed([0.53, 0.54, 0.55], first=23)["position"]
    assert (position["quantity"], position["equity"]) == (0, 2)
    (sale,) = desk.entries("EXIT")
    assert (sale["evidence"]["trigger"], sale["reasoning"]) == ("halt", "Stop.")


def test_all_is_every_unsettled_desk(journal):
    first, second, settled = (DeskDriver(journal, account_id=name) for name in "abc")
    settled.call("desk.step", settlement=1)
    halt(first)
    reply = journal.desk.halt(all=True, reason="Stop.")
    assert [(one["concern_id"], one["status"]) for one in reply["desks"]] == [
        (first.id, "noop"),
        (second.id, "applied"),
    ]
    journal.desk.halt(all=True, lift=True, reason="Go on.")
    assert not any(desk["halted"] for desk in journal.list_strategies()["desks"])
    for wrong in (
        {},
        {"all": True, "account_id": "a"},
        {"all": True, "lift": True, "flatten": True},
    ):
        journal.refused("VALIDATION_ERROR", "desk.halt", reason="Stop.", **wrong)


@pytest.mark.parametrize(
    ("limit", "closes", "code"),
    [
        ("max_loss", [0.55, 0.4901, 0.49], "MAX_LOSS"),
        ("max_drawdown", [0.55, 0.5301, 0.53], "MAX_DRAWDOWN"),
    ],
)
def test_a_limit_halts_and_flattens_on_the_cent(journal, limit, closes, code):
    desk = holding(journal, **{limit: 2})
    assert not desk.feed(closes[:2], first=22)["halted"]
    assert desk.feed(closes[2:], first=24)["halt"]["source"] == "runtime"
    assert desk.feed([0.48], first=25)["position"]["quantity"] == 0
    (decision,) = desk.report()["decision_history"]["items"]
    assert decision["reason_code"] == code

    # A drawdown starts afresh. A loss is still a loss, and the lift says so.
    lifted = journal.call("desk.halt", {"lift": True, "reason": "Seen."})
    again = code == "MAX_LOSS"
    assert ("halt again" in str(lifted["meta"].get("warnings"))) == again
    assert desk.feed([0.48], first=26)["halted"] == again


def test_a_limit_flattens_a_desk_that_was_halted_while_holding(journal):
    desk = holding(journal, max_loss=2)
    halt(desk)
    assert desk.feed([0.49, 0.49], first=22)["position"]["quantity"] == 0


def any_decision(rng):
    target = rng.choice(list(STRATEGIES))
    return rng.choice(
        [
            {"action": "switch", "target_strategy_id": target},
            {"action": "switch", "target_strategy_id": target, "risk_mode": "aggressive"},
            {"action": "set_risk_mode", "risk_mode": rng.choice(list(RISK_MULTIPLIER))},
            {"action": rng.choice(["pause", "resume"])},
            {
                "action": rng.choice(["enable", "disable"]),
                "target_strategy_id": rng.choice(TRADING),
            },
            {
                "action": "set_mode",
                "target_strategy_id": target,
                "mode": rng.choice(list(STRATEGIES[target].modes)),
            },
        ]
    ) | {"confidence": 1, "override": rng.random() < 0.5}


@pytest.mark.parametrize("seed", range(12))
def test_no_supervisor_makes_a_halted_or_stale_desk_add_risk(journal, home, clock, seed):
    rng, close, halted = random.Random(seed), 0.5, seed % 3
    config = {"min_hold_s": 0, "hysteresis_s": 0, "approval_ttl_s": 9999}
    governance = rng.choice(["AUTO", "HUMAN"])
    desk = DeskDriver(
        journal, clock="journal", strategy="grid", control_governance=governance, config=config
    )

    def feed(bar):
        nonlocal close
        close = round(min(max(close + rng.gauss(0, 0.02), 0.05), 0.95), 3)
        clock.set(iso(YEAR + 60 * bar))
        desk.call("desk.step", bars=[{"ts": iso(YEAR + 60 * bar), "close": close}])

    for bar in range(30):
        feed(bar)
    desk.decide("set_risk_mode", risk_mode="aggressive")
    if halted:
        halt(desk, flatten=halted == 2)
    else:
        clock.set(iso(YEAR + 60 * 40))
    bought, before = len(desk.entries("PROPOSED", "EXECUTED")), journal.list_strategies()["desk"]
    with TestJournal(home, "human:reviewer", clock) as reviewer:
        for bar in range(30, 60):
            if bar > 30:  # first, what was pending gets its answer
                desk.decide(**any_decision(rng))
            for waiting in journal.list_strategies()["desk"]["awaiting_approval"]:
                reviewer.approval.decide(id=waiting, verdict="approve", reason="At random.")
            if halted:
                feed(bar)
            now = journal.list_strategies()["desk"]
            assert now["halted" if halted else "stale"]
            assert abs(now["position"]["quantity"]) <= abs(before["position"]["quantity"])
            assert RISK_MULTIPLIER[now["risk_mode"]] <= RISK_MULTIPLIER[before["risk_mode"]]
            assert now["active_strategy_id"] in (before["active_strategy_id"], "idle", "defensive")
            assert now["paused"] >= before["paused"]
            before = now
    assert len(desk.entries("PROPOSED", "EXECUTED")) == bought
