"""What the control tools accept and refuse."""

import json
from dataclasses import asdict

import pytest

from tests.control.vectors import iso
from tests.support.desks import DeskDriver, ticks
from tests.support.journal import TestJournal
from trade_trace.control.engine.features import Regime
from trade_trace.control.engine.settings import Config
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.journal.strategies import RESERVED_SLUGS
from trade_trace_contracts import schemas

SWITCH = {
    "decision_id": "d1",
    "action": "switch",
    "target_strategy_id": "grid",
    "reason": "Ranging.",
    "confidence": 0.7,
}
CREATE = {"account_id": "a", "market_symbol": "M", "price_kind": "probability"}


@pytest.fixture
def desk(journal):
    return DeskDriver(journal)


def fields(error):
    return [fault["field"] for fault in error["details"]["faults"]]


def test_all_seven_are_listed_whole_and_in_order_without_a_desk(journal):
    listed = journal.call("list_strategies", {})["data"]
    assert [item["strategy_id"] for item in listed["items"]] == [
        *("idle", "defensive", "trend_following", "mean_reversion"),
        *("grid", "breakout", "event_driven"),
    ]
    for item in listed["items"]:
        assert all(item[key] for key in ("description", "capabilities", "modes", "risk_profile"))
        for feature in Regime._fields:
            expected = item["expects"][feature]
            assert expected is None or expected != item["avoids"][feature]
    assert (listed["desk"], listed["desks"]) == (None, [])


def test_the_contract_agrees_with_the_code_on_names_modes_and_defaults():
    arguments = schemas.load("tools/desk.create")["input_schema"]["properties"]
    modes = {name: schema["enum"] for name, schema in arguments["modes"]["properties"].items()}
    assert modes == {name: list(strategy.modes) for name, strategy in STRATEGIES.items()}
    assert tuple(STRATEGIES) == RESERVED_SLUGS
    settings, code = arguments["config"]["properties"], asdict(Config())
    assert settings.keys() == code.keys()
    defaults = {name: one["default"] for name, one in settings.items() if "default" in one}
    assert defaults | {"thin_spread_bps": 500} == {k: float(v) for k, v in code.items() if v}


@pytest.mark.parametrize(
    ("change", "field"),
    [
        *(({name: None}, name) for name in SWITCH),
        ({"decision_id": "x" * 129}, "decision_id"),
        ({"reason": " \n"}, "reason"),
        ({"reason": "x" * 2001}, "reason"),
        ({"confidence": -0.01}, "confidence"),
        ({"confidence": 1.01}, "confidence"),
        ({"action": "liquidate"}, "action"),
        ({"action": "reconcile"}, "action"),
        ({"target_strategy_id": "momentum"}, "target_strategy_id"),
        ({"risk_mode": "reckless"}, "risk_mode"),
        ({"requested_at": "yesterday"}, "requested_at"),
        ({"action": "pause"}, "target_strategy_id"),
        ({"action": "set_risk_mode", "risk_mode": "normal"}, "target_strategy_id"),
        ({"action": "set_risk_mode", "target_strategy_id": None}, "risk_mode"),
        ({"action": "resume", "target_strategy_id": None, "risk_mode": "normal"}, "risk_mode"),
    ],
)
def test_a_malformed_decision_is_refused_by_field(journal, desk, change, field):
    error = journal.refused("VALIDATION_ERROR", "apply_control_decision", **SWITCH | change)
    assert fields(error) == [field]


def test_the_bounds_themselves_and_nulls_are_accepted(desk):
    edges = {"decision_id": "x" * 128, "reason": "é" * 2000, "confidence": 1}
    nulls = dict.fromkeys(["risk_mode", "override", "dry_run", "requested_at", "account_id"])
    assert desk.call("apply_control_decision", **SWITCH | edges | nulls)["status"] == "applied"


def test_keep_is_refused_with_what_to_do_instead(journal, desk):
    keep = SWITCH | {"action": "keep", "target_strategy_id": None}
    error = journal.refused("VALIDATION_ERROR", "apply_control_decision", **keep)
    assert "keep is not sent; record it on the supervisor's side" in error["message"]


def test_a_desk_is_named_by_id_by_pair_or_not_at_all(journal):
    journal.refused("NOT_FOUND", "get_strategy")
    first = DeskDriver(journal)
    assert journal.call("get_strategy", {})["data"]["report"]["concern_id"] == first.id

    second = DeskDriver(journal, account_id="paper-2")
    pair = {"account_id": "paper-2", "market_symbol": "RATE-CUT"}
    assert journal.call("get_strategy", pair)["data"]["report"]["concern_id"] == second.id
    assert first.id in journal.refused("VALIDATION_ERROR", "get_strategy")["message"]
    journal.refused("VALIDATION_ERROR", "get_strategy", market_symbol="RATE-CUT")
    journal.refused("VALIDATION_ERROR", "get_strategy", concern_id=first.id, **pair)
    journal.refused("NOT_FOUND", "get_strategy", concern_id="desk_999")
    journal.refused("NOT_FOUND", "get_strategy", **pair | {"market_symbol": "OTHER"})
    listed = journal.call("list_strategies", {})["data"]
    assert (listed["desk"], listed["desk_count"]) == (None, 2)


def test_many_desks_are_paged_within_the_reply_limit(journal):
    ids = [DeskDriver(journal, account_id=f"{n:0200}").id for n in range(15)]
    first = journal.call("list_strategies", {"concern_id": ids[0]})
    rest = journal.call("list_strategies", {"cursor": first["data"]["next_cursor"]})["data"]
    assert len(json.dumps(first, separators=(",", ":"))) < 16_000
    assert [desk["concern_id"] for desk in first["data"]["desks"] + rest["desks"]] == ids


def test_a_decision_id_is_unique_across_desks_and_actors(journal, home, clock, desk):
    first = journal.call("apply_control_decision", SWITCH)["data"]
    other = DeskDriver(journal, account_id="paper-2")
    journal.refused("IDEMPOTENCY_CONFLICT", "apply_control_decision", concern_id=other.id, **SWITCH)
    with TestJournal(home, "agent:restarted", clock) as restarted:
        again = restarted.call("apply_control_decision", SWITCH | {"override": False})["data"]
    assert again == first | {"replayed": True}


def test_operator_tools_obey_the_same_checks_but_need_no_approval(journal):
    desk = DeskDriver(journal, control_governance="HUMAN")

    def operate(tool, **more):
        result = desk.call(tool, reason="By hand.", **more)
        assert result["source"] == "operator"
        return result["reason_code"]

    assert operate("switch_strategy", target_strategy_id="grid") == "OK"
    assert operate("switch_strategy", target_strategy_id="breakout") == "MIN_HOLD"
    assert operate("switch_strategy", target_strategy_id="breakout", override=True) == "OVERRIDE"
    assert operate("pause_strategy", expected_active_strategy_id="grid") == "STALE_STATE"
    assert operate("pause_strategy") == "OK"
    assert operate("pause_strategy") == "NO_CHANGE"
    assert operate("resume_strategy", confidence=0.5) == "LOW_CONFIDENCE"
    assert operate("resume_strategy") == "OK"
    desk.degrade()
    assert operate("set_risk_mode", risk_mode="aggressive") == "EXECUTION_DEGRADED"
    assert operate("set_risk_mode", risk_mode="conservative") == "OK"


def test_only_another_actor_can_answer_and_only_once(journal, home, clock):
    desk = DeskDriver(journal, control_governance="HUMAN")
    answer = {"id": desk.switch("grid")["decision_id"], "verdict": "approve", "reason": "Fine."}
    journal.refused("FORBIDDEN", "approval.decide", **answer)
    with TestJournal(home, "human:reviewer", clock) as reviewer:
        result = reviewer.approval.decide(**answer)
        reviewer.refused("VALIDATION_ERROR", "approval.decide", **answer)
        reviewer.refused("NOT_FOUND", "approval.decide", **answer | {"id": "unheard-of"})
    verdict = {"verdict": "approve", "reason": "Fine.", "actor": "human:reviewer"}
    assert journal.record.get(id=result["id"])["human_verdict"] == verdict


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"clock": "bar"}, "start_at"),
        ({"clock": "bar", "start_at": "9999-12-31"}, "start_at"),
        ({"config": {"recover_at": 0.5}}, "config.recover_at"),
        ({"config": {"min_hold": 60}}, "config.min_hold"),
        ({"modes": {"grid": "deep"}}, "modes.grid"),
    ],
)
def test_a_desk_that_cannot_work_is_not_created(journal, change, field):
    assert fields(journal.refused("VALIDATION_ERROR", "desk.create", **CREATE | change)) == [field]


def test_a_desk_binds_its_symbol_or_takes_a_bound_market(journal):
    bound = journal.market.bind(external_id="kalshi:FED", title="A cut?")["id"]
    assert journal.desk.create(**CREATE, market_id="kalshi:FED")["market_id"] == bound
    priced = CREATE | {"market_symbol": "kalshi:FED", "price_kind": "price"}
    journal.refused("STATE_CONFLICT", "desk.create", **priced)
    own = journal.desk.create(**priced | {"market_symbol": "BTC-USD", "profile": "crypto"})
    assert journal.record.get(id=own["market_id"])["external_id"] == "BTC-USD"
    assert journal.record.get(id=own["id"])["config"]["thin_spread_bps"] == 100


@pytest.mark.parametrize(
    ("bad", "column"),
    [
        ({"ts": iso(60)}, "ts"),
        ({"ts": iso(90)}, "ts"),
        ({"ts": "9999-12-31"}, "ts"),
        ({"close": 55}, "close"),
        ({"high": 1.01}, "high"),
        ({"bid": 0.6, "ask": 0.5}, "bid"),
        ({"bid": 0.6}, "ask"),
        ({"volume": -1}, "volume"),
        ({"book": {"asks": [[1.5, 10]]}}, "book"),
        ({"evidence": {"text": "x " * 9000}}, "evidence"),
    ],
)
def test_one_bad_bar_refuses_the_call_and_is_named(journal, desk, bad, column):
    desk.feed([0.5, 0.5])
    good, last = ticks([0.51, 0.52], first=2)
    error = journal.refused("VALIDATION_ERROR", "desk.step", bars=[good, last | bad])
    assert fields(error) == [f"bars[1].{column}"]


def test_bars_keep_to_the_desk_s_clock_and_prices(journal, clock):
    desk = DeskDriver(journal, clock="journal", price_kind="price")
    for ts, close in ((iso(-1), 5), (clock.iso(seconds=5.001), 5), (clock.iso(), 0)):
        journal.refused("VALIDATION_ERROR", "desk.step", bars=[{"ts": ts, "close": close}])
    assert desk.call("desk.step", bars=[{"ts": clock.iso(seconds=5), "close": 5}])["stored"] == 1


def test_repeated_bars_are_skipped_and_write_nothing(journal, desk):
    desk.feed([0.5, 0.51])
    before = journal.event_count()
    assert desk.feed([0.5, 0.51])["skipped"] == 2
    assert journal.event_count() == before
    reply = desk.call("desk.step", bars=ticks([0.5, 0.51, 0.52]) + ticks([0.52], first=2))
    assert (reply["stored"], reply["skipped"]) == (1, 3)


@pytest.mark.parametrize(
    "sample",
    [
        {},
        {"rejected": False},
        {"filled_qty": 1},
        {"rejected": True},
        {"requested_qty": 0},
        {"requested_qty": 5, "filled_qty": 6},
        {"requested_qty": 5, "filled_qty": 1, "rejected": True},
        {"latency_ms": -1},
        {"venue_stress": 1.5},
    ],
)
def test_a_sample_must_make_sense(journal, desk, sample):
    journal.refused("VALIDATION_ERROR", "execution.record", **sample)


def test_a_settled_desk_takes_nothing_more(journal, desk):
    journal.refused("VALIDATION_ERROR", "desk.step")
    journal.refused("VALIDATION_ERROR", "desk.step", bars=ticks([0.5]), settlement=2)
    desk.call("apply_control_decision", **SWITCH)
    assert desk.call("desk.step", settlement=0)["closed"]
    journal.refused("STATE_CONFLICT", "desk.step", bars=ticks([0.5]))
    journal.refused("STATE_CONFLICT", "execution.record", connected=True)
    journal.refused("STATE_CONFLICT", "pause_strategy", reason="Too late.")
    assert desk.call("apply_control_decision", **SWITCH)["replayed"]
