"""Each doubt is planted, found, and then mended by the very call that the report gives."""

import pytest

from tests.support.forecasting import DEADLINE, forecast, nonzero, only, resolve
from tests.support.mending import finding, mend
from tests.support.storage import tamper
from tests.support.trades import enter

AUDIT = "report.audit_readiness"


def counts(journal, **arguments):
    return journal.report.audit_readiness(**arguments)["counts"]


def test_an_empty_journal_is_ready(journal):
    report = journal.report.audit_readiness()
    assert only(report, "ready", "total", "items") == (True, 0, [])
    assert only(report["chain"], "intact", "event_count", "head_hash") == (True, 0, None)


def test_a_bare_forecast_is_mended_step_by_step(journal):
    forecast(journal, "m", 0.8, None, close_at=None)
    assert counts(journal) == {"no_price": 1, "no_deadline": 1, "no_rule": 1}
    mend(journal, AUDIT, "no_rule", resolution_rule="Yes if it rains.")
    mend(journal, AUDIT, "no_deadline", close_at=DEADLINE)
    assert counts(journal) == {"no_price": 1, "no_frozen_deadline": 1}
    mend(journal, AUDIT, "no_frozen_deadline", probability=0.8, market_price=0.5)
    assert counts(journal) == {"caller_price": 1}
    mend(journal, AUDIT, "caller_price", title="A screenshot", url="a.example", published_at=None)


def test_an_outcome_is_first_missing_and_then_unsupported(journal, clock):
    forecast(journal, "m", 0.8)
    journal.market.bind(external_id="m", close_at="2040-01-01")  # no way out of the frozen one
    clock.set(DEADLINE)
    assert not journal.report.audit_readiness()["ready"]
    mend(journal, AUDIT, "missing_outcome", outcome="yes", evidence="The gauge showed 3 mm.")
    assert "caller_outcome" not in counts(journal)
    resolve(journal, "m", "no")
    mend(journal, AUDIT, "caller_outcome", title="The corrected reading", url="a.example")
    report = journal.report.audit_readiness()
    assert report["ready"]
    assert nonzero(report["rests_on"]) == {"forecasts": 1, "caller_prices": 1, "caller_outcomes": 1}


def test_a_resolved_forecast_with_no_price_is_anchored(journal):
    forecast(journal, "m", 0.8, None)
    resolve(journal, "m")
    assert not finding(journal, AUDIT, "no_price")["clears"]
    journal.snapshot.add(market_id="m", price=0.5, captured_at="2026-12-31T23:30:00Z")
    mend(journal, AUDIT, "no_price")
    assert journal.report.audit_readiness()["rests_on"]["anchored_prices"] == 1


def test_frozen_facts_are_named_and_stay(journal, tmp_path):
    path = tmp_path / "old.csv"
    path.write_text("market_id,probability,forecast_at\nold,0.7,2026-03-01\n")
    journal.call("import.commit", {"path": str(path), "format": "forecasts"})
    resolve(journal, "old")
    late = forecast(journal, "old", 0.99)
    verdict = {"verdict": "approve", "reason": "Fine by me."}
    journal.market.bind(external_id="new")
    entry = enter(journal, "APPROVED", "buy", "new", governance="HUMAN", human_verdict=verdict)

    assert finding(journal, AUDIT, "imported_time")["record_id"] == "fc_2"
    assert finding(journal, AUDIT, "late_forecast")["record_id"] == late["id"]
    assert finding(journal, AUDIT, "self_reported_verdict")["record_id"] == entry["id"]
    mend(journal, AUDIT, "late_forecast", body="I had not looked.")
    assert "imported_time" not in counts(journal, filter={"origin": "live"})


@pytest.mark.parametrize(
    ("edit", "place"),
    [
        ("UPDATE events SET payload = replace(payload, '0.2', '0.9') WHERE seq = 2", "fc_2"),
        ("UPDATE events SET payload = '{' WHERE seq = 3", "res_3"),
        ("DELETE FROM events WHERE seq = 2", "event 2"),
    ],
)
def test_a_broken_chain_is_a_finding_and_not_an_error(journal, home, edit, place):
    forecast(journal, "m", 0.2)
    resolve(journal, "m")
    journal.market.bind(external_id="other")
    chain = journal.report.audit_readiness()["chain"]
    assert chain["head_hash"] == journal.journal.status()["head_hash"]
    tamper(home, edit)

    report = journal.report.audit_readiness(filter={"market_id": "other"})

    assert (report["ready"], report["chain"]["intact"]) == (False, False)
    assert only(report["items"][0], "check", "record_id") == ("broken_chain", place)


def test_many_findings_of_one_check_hide_no_other_and_all_can_be_listed(journal):
    forecast(journal, "bare", 0.5, None)
    made = [forecast(journal, "m", n / 100)["id"] for n in range(30)]
    report = journal.report.audit_readiness()
    assert {item["check"] for item in report["items"]} == report["counts"].keys()
    first = journal.report.audit_readiness(check="caller_price")
    rest = journal.report.audit_readiness(check="caller_price", cursor=first["next_cursor"])
    assert [item["record_id"] for item in first["items"] + rest["items"]] == made[::-1]
    error = journal.refused("VALIDATION_ERROR", AUDIT, check="no_rules")
    assert "Did you mean no_rule?" in error["message"]


def test_a_mistyped_deadline_once_mended_is_no_missing_outcome(journal):
    forecast(journal, "m", 0.8, close_at="2026-06-01")
    assert "missing_outcome" in counts(journal)
    journal.market.bind(external_id="m", close_at=DEADLINE)
    assert "missing_outcome" not in counts(journal)


def test_resolve_by_alone_is_a_deadline(journal):
    journal.forecast.add(market_id="m", title="Rain?", probability=0.6, resolve_by=DEADLINE)
    assert "no_deadline" not in journal.report.audit_readiness()["counts"]
