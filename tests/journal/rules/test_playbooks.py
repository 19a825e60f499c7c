import orjson
import pytest

from tests.support.trades import buy, enter, resolve, sell

GAP = {"id": "gap", "text": "Five points of edge.", "check": "min_gap", "limit": 0.05}


def checked(check, limit):
    return [{"id": check, "text": f"Mind {check}.", "check": check, "limit": limit}]


def breaches(entry):
    return {found["rule_id"]: found["value"] for found in entry["breaches"]}


def test_only_a_change_makes_a_version_and_rules_keep_their_ids(journal, clock):
    first = journal.playbook.upsert(name="core", rules=[{"text": "One."}, {"text": "Two."}])
    clock.advance(days=1)
    same = journal.playbook.upsert(name="core", rules=[{"text": "One."}, {"text": "Two."}])
    second = journal.playbook.upsert(name="core", rules=[{"text": "Three."}, {"text": "Two."}])

    assert (first["version"], same["version"], same["changed"]) == (1, 1, [])
    assert (second["id"], second["version"], second["changed"]) == (first["id"], 2, ["rules"])
    assert [rule["id"] for rule in second["rules"]] == ["r3", "r2"]
    assert journal.record.get(id=first["id"], as_of="2027-01-01")["rules"] == first["rules"]


def test_a_change_is_linked_to_its_lesson_and_a_note_can_be_a_rule(journal):
    playbook = journal.playbook.upsert(name="core")
    note = journal.memory.retain(node_type="playbook_rule", body="Never chase.")
    journal.playbook.upsert(
        name="core", rules=[{"id": note["id"]}], lesson_ids=[note["id"]], reason="Chased twice."
    )

    shown = journal.record.get(id=playbook["id"])
    assert shown["rules"] == [{"id": note["id"], "text": "Never chase."}]
    assert [(v["reason"], v["lesson_ids"]) for v in shown["history"]] == [
        (None, []),
        ("Chased twice.", [note["id"]]),
    ]
    assert [link["target_id"] for link in shown["links"]] == [note["id"]]
    journal.journal.verify()


def test_forecasts_and_entries_freeze_the_versions_in_force(journal):
    journal.strategy.upsert(slug="fade")
    journal.playbook.upsert(name="core")
    journal.playbook.upsert(name="fading", strategy_id="fade")
    forecast = journal.forecast.add(market_id="m", title="?", probability=0.6)
    journal.playbook.upsert(name="core", rules=[GAP])
    entry = enter(journal, "MISSED", "skip", strategy_id="fade")
    journal.playbook.upsert(name="core", status="retired")
    later = enter(journal, "PROPOSED", "buy")

    frozen = [journal.record.get(id=r["id"]).get("playbooks") for r in (forecast, entry, later)]
    assert frozen == [{"core": 1}, {"core": 2, "fading": 1}, None]


def test_a_breach_is_reported_in_a_dry_run_too_and_blocks_nothing(journal):
    journal.playbook.upsert(name="core", rules=[GAP])
    assert "forecast" in buy(journal, 1, 0.5)["unchecked"][0]["needs"]
    journal.forecast.add(market_id="m", probability=0.6)
    trade = {"type": "EXECUTED", "decision": "buy", "market_id": "m", "reasoning": "Why."}
    trade |= {"side": "no", "quantity": 1, "price": 0.38}

    preview = journal.call("decision.add", trade | {"_dry_run": True})
    written = journal.decision.add(**trade)

    assert breaches(preview["data"]) == breaches(written) == {"gap": 0.02}
    assert "Five points of edge." in preview["meta"]["warnings"][0]
    assert written["position"]["quantity"] == 1
    assert breaches(buy(journal, 1, 0.55)) == {}


def test_size_counts_what_is_held_and_spread_the_frozen_quote(journal):
    journal.playbook.upsert(
        name="core", rules=checked("max_size", 50) + checked("max_spread", 0.03)
    )
    assert breaches(buy(journal, 100, 0.4, market_snapshot={"bid": 0.37, "ask": 0.4})) == {}
    wide = buy(journal, 30, 0.4, market_snapshot={"bid": 0.3, "ask": 0.4})
    assert breaches(wide) == {"max_size": 52, "max_spread": 0.1}


@pytest.mark.parametrize("lose", [lambda j: sell(j, None, 0.1), lambda j: resolve(j, "no")])
def test_a_cool_down_starts_when_a_position_closes_at_a_loss(journal, clock, lose):
    journal.playbook.upsert(name="core", rules=checked("cooldown_s", 3600))
    buy(journal, 10, 0.5)
    clock.advance(days=1)
    lose(journal)
    clock.advance(minutes=10)
    assert breaches(buy(journal, 1, 0.5, "next")) == {"cooldown_s": 600}
    clock.advance(minutes=50)
    assert breaches(buy(journal, 2, 0.5, "next")) == {}


def test_a_forecasts_sources_count_for_the_entry(journal):
    journal.playbook.upsert(name="core", rules=checked("min_sources", 1))
    assert breaches(buy(journal, 1, 0.5)) == {"min_sources": 0}
    source = journal.source.add(title="Poll", target="m")
    forecast = journal.forecast.add(market_id="m", probability=0.6, source_ids=[source["id"]])
    assert breaches(buy(journal, 2, 0.5)) == {}
    assert journal.record.get(id=source["id"])["cited_by"] == [forecast["id"]]


def test_adherence_names_a_rule_that_was_in_force(journal):
    for name in ("a", "b"):
        journal.playbook.upsert(name=name, rules=[{"text": "Read the rule."}])
    said = {"decision_id": buy(journal, 1, 0.5)["id"], "status": "followed"}

    journal.refused("VALIDATION_ERROR", "playbook.record_adherence", rule_id="r1", **said)
    error = journal.refused("NOT_FOUND", "playbook.record_adherence", rule_id="r9", **said)
    for status in ("followed", "overridden"):
        journal.playbook.record_adherence(rule_id="r1", playbook="b", **said | {"status": status})

    assert "r1 (a), r1 (b)" in error["message"]
    (shown,) = journal.record.get(id=said["decision_id"])["adherence"]
    assert (shown["playbook"], shown["status"]) == ("b", "overridden")


def test_every_fault_of_the_rules_comes_at_once(journal):
    rules = [GAP | {"limit": 5}, {"id": "gap", "check": "max_size"}]
    error = journal.refused("VALIDATION_ERROR", "playbook.upsert", name="core", rules=rules)
    fields = [fault["field"] for fault in error["details"]["faults"]]
    assert fields == ["rules[0].limit", "rules[1].text", "rules[1].limit", "rules[1].id"]


def test_a_playbook_is_read_by_its_name(journal):
    made = journal.playbook.upsert(name="core", rules=[{"text": "Read the news."}])
    journal.playbook.upsert(name="core", rules=[{"text": "Read the minutes."}])
    assert journal.record.get(id="core") == journal.record.get(id=made["id"])


@pytest.mark.parametrize(
    ("id_start", "all_fit"), [("r", True), ("選" * 190, False)], ids=["r", "long"]
)
def test_a_long_playbook_is_stored_whole_and_echoed_short(journal, id_start, all_fit):
    rules = [GAP | {"id": f"{id_start}{n}", "text": "Mind the gap. " * 40} for n in range(50)]
    reply = journal.call("playbook.upsert", {"name": "core", "rules": rules})
    shown, (warning,) = reply["data"]["rules"], reply["meta"]["warnings"]

    assert len(orjson.dumps(reply)) < 16_000
    assert (reply["meta"]["truncated"], len(shown) == 50) == (True, all_fit)
    assert [rule | {"text": rules[0]["text"]} for rule in shown] == rules[: len(shown)]
    assert (f"{50 - len(shown)} rules are left out" in warning) != all_fit
    assert "record.get with id pb_1" in warning
    assert journal.record.get(id="pb_1")["rules"] == rules
