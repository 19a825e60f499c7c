import sqlite3

import pytest

from tests.support.storage import connect, fill, head, tamper
from tests.support.surfaces import tt
from trade_trace.store import comparison

EDIT = "UPDATE events SET payload = replace(payload, '0.6', '0.9') WHERE seq = 5"
SWAP = """UPDATE events SET seq = 0 WHERE seq = 2; UPDATE events SET seq = 2 WHERE seq = 5;
          UPDATE events SET seq = 5 WHERE seq = 0"""


@pytest.fixture
def journal(journal):
    fill(journal)
    return journal


def violation(journal, tool="journal.verify", **arguments):
    return journal.refused("INVARIANT_VIOLATION", tool, **arguments)["details"]


def test_an_untouched_journal_verifies(journal):
    result = journal.journal.verify()
    assert (result["event_count"], result["head_hash"]) == head(journal)
    assert journal.journal.verify(chain_only=True)["checks"] == ["chain"]


@pytest.mark.parametrize("statement", [EDIT, "DELETE FROM events"])
def test_sqlite_itself_refuses_to_change_the_log(journal, home, statement):
    journal.journal.rebuild()
    with connect(home) as db, pytest.raises(sqlite3.IntegrityError, match="append-only"):
        db.execute(statement)


@pytest.mark.parametrize(
    ("script", "named"),
    [
        (EDIT, {"check": "chain", "seq": 5, "record_id": "fc_5"}),
        (SWAP, {"check": "chain", "seq": 2}),
        ("DELETE FROM events WHERE seq = 4", {"check": "sequence", "seq": 4}),
        ("DELETE FROM events WHERE seq = 1", {"check": "sequence", "seq": 1}),
        ("UPDATE events SET actor = 'human:boss' WHERE seq = 2", {"record_id": "fc_2"}),
        ("UPDATE events SET actor = x'00' WHERE seq = 2", {"record_id": "fc_2"}),
        ("UPDATE events SET recorded_at = '2020-01-01T00:00:00Z' WHERE seq = 2", {"seq": 2}),
        ("UPDATE events SET call = NULL WHERE seq = 2", {"seq": 2}),
        ("UPDATE events SET payload = CAST(x'7bff7d' AS TEXT) WHERE seq = 3", {"seq": 3}),
    ],
)
def test_a_changed_log_is_named_and_never_rebuilt_from(journal, home, script, named):
    tamper(home, script)
    assert violation(journal).items() >= named.items()
    assert violation(journal, "journal.rebuild").items() >= named.items()
    assert journal.record.get(id="fc_8")["probability"] == 0.6


@pytest.mark.parametrize(
    "damage", ["actor = x'00'", "payload = CAST(x'ff' AS TEXT)", "payload = 1"]
)
def test_the_status_of_a_damaged_log_lacks_only_its_public_head(journal, home, damage):
    before = journal.journal.status()
    tamper(home, f"UPDATE events SET {damage} WHERE seq = 2")
    envelope = journal.call("journal.status")
    assert envelope["data"] == before | {"public_head": None}
    assert "tt journal verify" in envelope["meta"]["warnings"][0]


@pytest.mark.parametrize(
    ("script", "table", "record_id"),
    [
        ("UPDATE forecasts SET probability = 0.9 WHERE seq = 5", "forecasts", "fc_5"),
        ("DELETE FROM forecasts WHERE seq = 5", "forecasts", "fc_5"),
        ("DELETE FROM resolutions WHERE seq = 9", "resolutions", "res_9"),
        ("INSERT INTO market_names VALUES ('aa', 'mkt_7')", "market_names", "mkt_7"),
        ("DELETE FROM call_keys WHERE seq = 2", "call_keys", "fc_2"),
        ("UPDATE record_days SET count = 1", "record_days", None),
        ("DROP TABLE snapshots", "snapshots", None),
    ],
)
def test_a_changed_table_is_named_and_a_rebuild_mends_it(journal, home, script, table, record_id):
    before = head(journal), journal.report.calibration()
    tamper(home, script)
    details = violation(journal)
    assert (details["table"], details.get("record_id")) == (table, record_id)
    journal.journal.rebuild(_dry_run=True)
    assert violation(journal) == details
    journal.journal.rebuild()
    assert journal.journal.verify()["valid"]
    assert (head(journal), journal.report.calibration()) == before


def test_a_cut_tail_is_caught_by_a_hash_kept_elsewhere(journal, home):
    _, published = head(journal)
    fill(journal, "d")
    assert journal.journal.verify(expect_head=published)["expect_head_seq"] == 9
    tamper(home, "DELETE FROM events WHERE seq > 6")
    journal.journal.rebuild()
    assert journal.journal.verify()["event_count"] == 6
    assert violation(journal, expect_head=published)["check"] == "expect_head"


def test_an_index_that_disagrees_with_its_table_is_caught(journal, home):
    tamper(
        home,
        "PRAGMA writable_schema = ON; UPDATE sqlite_master"
        " SET sql = replace(sql, '(kind)', '(origin)') WHERE name = 'records_by_kind'",
    )
    journal.close()
    assert violation(journal)["check"] == "database"


def test_keys_still_hold_after_a_rebuild(journal):
    unkeyed = {"market_id": "a", "price": 0.4}
    journal.call("snapshot.add", unkeyed)
    journal.journal.rebuild()
    assert journal.call("snapshot.add", unkeyed)["meta"]["idempotent_replay"]
    fill(journal, "a")
    assert journal.event_count() == 10


def test_the_command_exits_with_3(journal, home):
    tamper(home, EDIT)
    code, envelope = tt("journal", "verify")
    assert code == 3
    assert "fc_5" in envelope["error"]["message"]


@pytest.mark.parametrize("tool", ["journal.verify", "journal.rebuild"])
def test_a_missing_journal_is_said_so_and_not_created(tmp_path, tool):
    _, envelope = tt(*tool.split("."), "--home", tmp_path / "none")
    assert envelope["data"]["event_count"] == 0
    assert "no journal" in envelope["meta"]["warnings"][0]
    assert not (tmp_path / "none").exists()


def test_search_indexes_are_compared_by_their_words():
    def index(*transactions):
        db = sqlite3.connect(":memory:")
        db.execute("CREATE TABLE events (seq, id)")
        db.execute("CREATE VIRTUAL TABLE search USING fts5(body, content='')")
        for bodies in transactions:
            db.executemany("INSERT INTO search VALUES (?)", [(body,) for body in bodies])
            db.commit()
        return db

    comparison.require_equal(index(["red"], ["blue"]), index(["red", "blue"]), False)
    with pytest.raises(Exception, match="The table search"):
        comparison.require_equal(index(["red", "pink"]), index(["red", "blue"]), False)
