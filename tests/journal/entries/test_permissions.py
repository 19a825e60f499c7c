import pytest

from tests.support.journal import TestJournal
from tests.support.trades import enter

YES = {"verdict": "approve", "reason": "Go."}


def propose(journal, **more):
    terms = {"side": "yes", "quantity": 1, "price": 0.4, "governance": "HUMAN"} | more
    return enter(journal, "PROPOSED", "buy", **terms)["id"]


def execute(journal, **more):
    trade = {"type": "EXECUTED", "decision": "buy", "price": 0.4, "reasoning": "Why."} | more
    reply = journal.call("decision.add", trade)
    warnings = reply["meta"].get("warnings", [])
    return reply["data"], [warning for warning in warnings if "approv" in warning]


def named(journal):
    """What the report on rules and the audit say, which must agree."""
    latest = journal.report.playbook_adherence()["permissions"]["latest"]
    audited = journal.report.audit_readiness(check="beyond_approval")["items"]
    assert [one["record_id"] for one in audited] == [one["id"] for one in latest]
    return {one["id"]: one["kinds"] for one in latest}


@pytest.fixture
def human(home, clock):
    with TestJournal(home, "human:ada", clock) as opened:
        yield opened


@pytest.mark.parametrize(
    ("trade", "kinds"),
    [
        ({}, []),
        ({"quantity": 0.5}, []),
        ({"quantity": 50}, ["over_quantity"]),
        ({"side": "no"}, ["other_side"]),
        ({"side": "no", "quantity": 2, "governance": "AUTO"}, ["over_quantity", "other_side"]),
    ],
)
def test_a_trade_beyond_its_approval_is_kept_and_named(journal, human, trade, kinds):
    approval = human.approval.decide(id=propose(journal), verdict="approve", reason="Go.")
    made, warnings = execute(journal, parent_id=approval["id"], **trade)
    assert made["position"]["quantity"] == trade.get("quantity", 1)
    assert len(warnings) == len(kinds)
    assert named(journal) == ({made["id"]: kinds} if kinds else {})


def test_human_governance_needs_a_human(journal):
    proposal = propose(journal)
    own = enter(journal, "APPROVED", "buy", parent_id=proposal, governance="AUTO")
    dodged, _ = execute(journal, parent_id=own["id"])
    alone = {"market_id": "m", "side": "yes", "quantity": 1}
    bare, warnings = execute(journal, governance="HUMAN", **alone)
    execute(journal, human_verdict=YES, **alone)
    execute(journal, **alone)
    assert "no human's approval" in warnings[0]
    assert named(journal) == {bare["id"]: ["no_approval"], dodged["id"]: ["no_approval"]}
    assert journal.report.playbook_adherence()["summary"].startswith("2 trades went beyond")


def test_another_actor_answers_a_written_proposal_once(journal, human):
    answer = {"id": propose(journal, governance="AUTO"), "verdict": "reject", "reason": "Thin."}
    journal.refused("FORBIDDEN", "approval.decide", **answer)
    entry = journal.record.get(id=human.approval.decide(**answer)["id"])
    assert (entry["type"], entry["parent_id"]) == ("REJECTED", answer["id"])
    assert entry["human_verdict"] == {"verdict": "reject", "reason": "Thin.", "actor": "human:ada"}
    assert journal.report.work_queue()["total"] == 0
    human.refused("VALIDATION_ERROR", "approval.decide", **answer)
    human.refused("NOT_FOUND", "approval.decide", **answer | {"id": entry["id"]})
