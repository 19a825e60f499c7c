import sqlite3
from contextlib import closing

import orjson
import pytest

from tests.memory.support import found, hits, keep
from tests.support.forecasting import forecast, resolve
from tests.support.surfaces import tt
from tests.support.trades import buy
from trade_trace.core.access import Access
from trade_trace.memory import receipts
from trade_trace.pipeline import Pipeline


def reflect(journal, target, body, **more):
    return journal.memory.reflect(target=target, body=body, **more)["id"]


def test_a_hit_says_why_how_it_turned_out_and_what_contradicts_it(journal):
    made = forecast(journal, "Fed cuts in March", 0.8, tags=["rates"])["id"]
    lesson = reflect(journal, made, "One soft print is not a trend")
    rival = keep(journal, "Momentum persists")
    journal.memory.link(source_id=rival, edge_type="contradicts", target_id=lesson)
    assert hits(journal, "trends")[0]["about"][0]["outcome"] is None
    resolve(journal, "Fed cuts in March", "no")

    (hit,) = hits(journal, "Are rates trending to a cut?")
    assert hit["why"] == {"words": ["trend"], "about_words": ["cuts", "rates"]}
    assert hit["about"] == [
        {
            "id": made,
            "kind": "forecast",
            "title": "Fed cuts in March",
            "probability": 0.8,
            "outcome": {"outcome": "no", "status": "final", "brier": 0.64, "market_brier": 0.25},
        }
    ]
    assert hit["contradicted_by"] == [rival]
    assert hits(journal, "momentum")[0]["contradicted_by"] == [lesson]
    keep(journal, "It was noise", supersedes=rival)
    assert "contradicted_by" not in hits(journal, "trend")[0]


def test_a_lesson_about_a_trade_shows_what_it_made(journal):
    entry = buy(journal, 100, 0.4, market="senate-runoff")
    reflect(journal, entry["id"], "Too large")
    resolve(journal, "senate-runoff", "no")
    (about,) = hits(journal, "runoff")[0]["about"]
    assert (about["outcome"]["pnl"], about["outcome"]["hypothetical"]) == (-40, False)


def test_a_note_is_found_by_its_own_tags_and_by_a_sources_title(journal):
    source = journal.source.add(title="Quarterly payrolls")["id"]
    lesson = reflect(journal, source, "Often revised", tags=["labour"])
    assert found(journal, "payroll") == found(journal, "labour") == [lesson]
    journal.journal.verify()


def test_importance_and_age_only_adjust_relevance(journal, clock):
    for number in range(6):
        keep(journal, f"Filler {number}", importance=10)
    best = keep(journal, "Senate runoff turnout", importance=1)
    clock.advance(days=900)
    older, plain = keep(journal, "Turnout fell a"), keep(journal, "Turnout fell b")
    vital = keep(journal, "Turnout fell c", importance=10)
    assert found(journal, "senate runoff turnout") == [best, vital, plain, older]


def test_a_word_that_every_note_has_still_finds_them(journal):
    vital = keep(journal, "market note 99", importance=10)
    for number in range(60):
        keep(journal, f"market note {number}")
    assert len(found(journal, "markets", k=100)) == 61
    assert found(journal, "markets", k=1) == [vital]


def test_node_types_apply_before_the_best_are_taken(journal):
    rule = keep(journal, "Never pay a wide spread late in a thin market", "playbook_rule")
    keep(journal, "Spread")
    assert found(journal, "spread", k=1, node_types=["playbook_rule"]) == [rule]


def test_as_of_shows_nothing_learned_later(journal, clock):
    made = forecast(journal, "fed", 0.8)["id"]
    journal.strategy.upsert(slug="macro")
    lesson, loose = reflect(journal, made, "Too sure"), keep(journal, "Too late")
    tactic = reflect(journal, "macro", "Trade less")
    then, before = clock.iso(), hits(journal, "sure")
    clock.advance(days=1)
    resolve(journal, "fed", "no")
    journal.market.bind(external_id="fed", title="Powell pivots", tags=["surprise"])
    journal.strategy.upsert(slug="macro", name="Carry")
    journal.memory.link(source_id=loose, edge_type="about", target_id=made)
    journal.memory.link(source_id=keep(journal, "Sure"), edge_type="contradicts", target_id=lesson)

    assert hits(journal, "sure", as_of=then) == before
    assert found(journal, "fed", as_of=then) == [lesson]
    assert found(journal, "powell surprise carry", as_of=then) == []
    assert found(journal, "nothing", context=made, as_of=then) == [lesson]
    for query in ("powell", "surprise"):
        assert sorted(found(journal, query)) == [lesson, loose]
    assert found(journal, "carry") == [tactic]
    journal.journal.verify()


def test_context_brings_in_neighbours_nearest_first(journal):
    journal.strategy.upsert(slug="macro")
    earlier = forecast(journal, "fed", 0.6)["id"]
    made = forecast(journal, "fed", 0.8, strategy_id="macro")["id"]
    direct, sibling = reflect(journal, made, "Alpha"), reflect(journal, earlier, "Beta")
    of_strategy = reflect(journal, "macro", "Gamma")
    reflect(journal, forecast(journal, "rain", 0.5)["id"], "Delta")
    near = hits(journal, "unrelated", context=made)
    assert [hit["id"] for hit in near] == [direct, sibling, of_strategy]
    assert near[1]["why"] == {"context": f"{sibling} about {earlier}"}
    assert found(journal, "gamma", context=made)[0] == of_strategy

    twin, rule = reflect(journal, made, "Epsilon"), keep(journal, "Zeta", "playbook_rule")
    journal.memory.link(source_id=rule, edge_type="derived_from", target_id=direct)
    assert found(journal, "unrelated", context=direct)[:2] == [rule, twin]
    journal.refused("NOT_FOUND", "memory.recall", query="alpha", context="fc_99")


@pytest.mark.parametrize(("max_chars", "count"), [(3000, 4), (600, 4), (300, 2), (100, 0)])
def test_max_chars_shortens_bodies_before_it_drops_hits(journal, max_chars, count):
    for number in range(4):
        keep(journal, f"{number} {'preamble ' * 200} slippage {'ünd more ' * 200}")
    reply = journal.call("memory.recall", {"query": "slippage", "max_chars": max_chars})
    data = reply["data"]
    assert len(orjson.dumps(data).decode()) <= max_chars
    assert (len(data["items"]), data["left_out"]) == (count, 4 - count)
    assert all("slippage" in hit["body"] for hit in data["items"])
    assert reply["meta"]["truncated"]
    receipt = journal.record.get(id=data["recall_id"])
    assert receipt["note_ids"] == [hit["id"] for hit in data["items"]]


def test_a_default_reply_is_small_whatever_the_notes(journal):
    for number in range(10):
        keep(journal, f"選挙 {number} " + "長" * 20_000, tags=[f"{n}" * 200 for n in range(10)])
    reply = journal.call("memory.recall", {"query": "選挙"})
    assert len(reply["data"]["items"]) == 10
    assert len(orjson.dumps(reply)) < 16_000


@pytest.mark.parametrize("empty", ["", None])
def test_empty_optional_values_are_not_given(journal, empty):
    note = keep(journal, "Polls lag")
    assert found(journal, "polls", as_of=empty, context=empty, k=empty) == [note]


def test_a_note_that_looks_like_json_stays_text(journal):
    keep(journal, "[1]")
    assert hits(journal, "1", k="3", node_types='["observation"]')[0]["body"] == "[1]"


def test_a_console_that_is_not_utf_8_changes_no_text():
    text, env = "Łódź poll ↓ 選挙", {"PYTHONIOENCODING": "cp1252"}
    assert tt("memory", "retain", "--node-type", "observation", "--body", text, env=env)[0] == 0
    code, reply = tt("memory", "recall", "--query", text, env=env)
    assert (code, reply["data"]["items"][0]["body"]) == (0, text)


def assert_no_receipt(reply, cause, count):
    assert (reply["data"]["recall_id"], len(reply["data"]["items"])) == (None, count)
    assert any(cause in warning for warning in reply["meta"]["warnings"])


def test_a_missing_journal_is_not_created(journal, home):
    assert_no_receipt(journal.call("memory.recall", {"query": "polls"}), "no journal", 0)
    assert not home.exists()


def test_a_read_only_server_answers_without_a_receipt(journal, home):
    keep(journal, "Polls lag")
    with closing(Pipeline(home, access=Access.everything()._replace(read_only=True))) as server:
        reply = server.call("memory.recall", {"query": "polls", "as_of": "2030-01-01"}, "agent:x")
    assert_no_receipt(reply, "read-only", 1)
    assert journal.event_count() == 1


def test_a_busy_journal_answers_without_a_receipt(journal, home, monkeypatch):
    monkeypatch.setattr(receipts, "PATIENCE_SECONDS", 0.01)
    keep(journal, "Polls lag")
    with closing(sqlite3.connect(home / "trade-trace.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert_no_receipt(journal.call("memory.recall", {"query": "polls"}), "busy", 1)
    assert journal.memory.recall(query="polls")["recall_id"] == "rcl_2"
