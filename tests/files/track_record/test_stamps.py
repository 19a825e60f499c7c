"""`journal.stamp`, against `openssl ts` on loopback, and what its stamps prove."""

import subprocess
import sys
from base64 import b64decode, b64encode
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from tests.support.authority import Authority
from tests.support.forecasting import forecast, only, resolve
from tests.support.journal import TestJournal
from tests.support.kinds import choose
from tests.support.tables import write_csv
from tests.support.track_records import checked, exported, read, rehash
from tests.venues.stand_in import Answer
from trade_trace.store import folds
from trade_trace.venues import http


@pytest.fixture
def predict(stamping, clock):
    due = clock.iso(days=5)
    return lambda market, p=0.8, **more: forecast(stamping, market, p, **{"close_at": due} | more)


@pytest.fixture
def judged(stamping, clock, authority, tmp_path):
    def judged():
        return checked(stamping, tmp_path, trust=authority.root, as_of=clock.iso(days=30))

    return judged


@pytest.fixture
def stamp(stamping, clock):
    """The journal's clock then passes the authority's."""

    def stamp():
        made = stamping.journal.stamp()
        clock.advance(minutes=2)
        return made

    return stamp


def digest_of(payload):
    return sha256(f"{payload['public_head']} {payload['seal']}\n".encode()).hexdigest()


def test_it_is_off_until_an_authority_is_set(journal):
    forecast(journal, "a", 0.8)
    journal.refused("ADAPTER_DISABLED", "journal.stamp")
    journal.journal.config_set(key="network.timestamp.enabled", value=True, _confirm=True)
    assert "network.timestamp.url" in journal.refused("CONFIG_REQUIRED", "journal.stamp")["message"]


def test_only_a_hash_is_sent_and_openssl_accepts_the_token(
    stamping, predict, server, authority, tmp_path
):
    predict("a")
    status, made = stamping.journal.status(), stamping.journal.stamp()
    assert only(made, "head_hash", "public_head") == only(status, "head_hash", "public_head")
    payload = read(exported(stamping, tmp_path))[-1]["payload"]
    (request,) = server.requests
    assert bytes.fromhex(digest_of(payload)) in request.body
    assert len(request.body) < 90  # the hash, its kind, a nonce and two flags
    (authority.folder / "token").write_bytes(b64decode(payload["token"]))
    said = authority.openssl(f"ts -verify -in token -digest {digest_of(payload)} -CAfile root.pem")
    assert b"Verification: OK" in said

    private = read(tmp_path / stamping.export.drain(dest=tmp_path / "all.jsonl")["path"])[-1]
    sealed = private["payload"]["salt"] + status["head_hash"]
    assert sha256(sealed.encode()).hexdigest() == payload["seal"]


def test_with_nothing_new_no_stamp_is_asked_for(stamping, predict, server):
    stamping.refused("STATE_CONFLICT", "journal.stamp")
    predict("a")
    first = stamping.journal.stamp()
    assert stamping.journal.stamp() == first | {"created": False}
    assert len(server.requests) == 1


def test_stamps_survive_a_rebuild_and_a_copy(stamping, predict, stamp, clock, tmp_path):
    predict("a")
    stamp()
    predict("b")
    head = read(exported(stamping, tmp_path))[-1]["hash"]
    stamping.journal.rebuild()
    assert stamping.journal.verify(expect_head=head)["valid"]
    with TestJournal(tmp_path / "copy", clock=clock) as copy:
        copy.import_.commit(path=stamping.export.drain(dest=tmp_path / "all.jsonl")["path"])
        assert copy.journal.status()["public_head"] == head


@pytest.mark.parametrize(
    ("reason", "answer"),
    [
        ("refused", lambda tsa, query: tsa.reply(query, "-section choosy")),
        ("other_hash", lambda tsa, query: tsa.token_for("ab" * 32)),
        ("other_nonce", lambda tsa, query: tsa.token_for(query[24:56].hex())),
        ("other_nonce", lambda tsa, query: tsa.token_for(query[24:56].hex(), "-cert -no_nonce")),
        ("no_certificate", lambda tsa, query: tsa.reply(b"0%c%b" % (query[1] - 3, query[2:-3]))),
        ("not_a_token", lambda tsa, query: tsa.reply(query)[:-9]),
        ("not_a_token", lambda tsa, query: b"<html>Welcome</html>"),
        ("not_a_token", lambda tsa, query: Answer(status=404)),
        ("too_large", lambda tsa, query: b"0" * 70_000),
        ("http_status", lambda tsa, query: Answer(status=403)),
    ],
)
def test_a_wrong_answer_stores_nothing(stamping, predict, server, authority, reason, answer):
    predict("a")
    server.serve("/tsr", lambda request: answer(authority, request.body))
    error = stamping.refused("ADAPTER_PROTOCOL_ERROR", "journal.stamp")
    assert error["details"]["reason"] == reason


def test_a_timeout_stores_nothing(stamping, predict, server, monkeypatch):
    monkeypatch.setattr(http, "BACKOFF_SECONDS", ())
    predict("a")
    stamping.journal.config_set(key="network.timeout_seconds", value=0.1, _confirm=True)
    server.serve("/tsr", Answer(hang=True))
    stamping.refused("ADAPTER_TIMEOUT", "journal.stamp")


def test_a_write_while_the_authority_answers_is_left_for_the_next_stamp(
    predict, stamp, judged, server, authority, home, clock
):
    def answer(request):
        with TestJournal(home, clock=clock) as other:
            forecast(other, "meanwhile", 0.8, close_at=clock.iso(days=5))
        return authority.reply(request.body)

    predict("a")
    server.serve("/tsr", answer)
    stamp()
    record = judged()
    assert (record["n"], record["stamped_only"]["n"]) == (2, 1)


def test_only_stamps_need_the_extra(stamping, predict, stamp, authority, tmp_path, monkeypatch):
    predict("a")
    stamp()
    predict("b")
    monkeypatch.setitem(sys.modules, "rfc3161_client", None)
    record = checked(stamping, tmp_path)
    assert only(record, "stamps", "stamped", "times_proven") == (1, 0, False)
    assert record["summary"].startswith("The times are unproven: give the authority's")
    assert "[stamps]" in stamping.refused("UNSUPPORTED_CAPABILITY", "journal.stamp")["message"]
    trusting = {"path": tmp_path / "record.jsonl", "trust": authority.root}
    stamping.refused("UNSUPPORTED_CAPABILITY", "journal.verify", **trusting)


def test_only_a_stamp_before_the_deadline_and_the_outcome_counts(
    stamping, predict, stamp, judged, clock
):
    clock.advance(hours=-2)
    predict("past its deadline", close_at=clock.iso(hours=1))
    predict("already resolved")
    resolve(stamping, "already resolved")
    predict("in time", 0.9)
    stamp()
    clock.advance(hours=3)
    predict("never stamped")
    for market in ("past its deadline", "in time", "never stamped"):
        resolve(stamping, market)
    record = judged()
    assert only(record, "counted", "stamped", "times_proven") == (4, 1, True)
    alone = record["stamped_only"]
    assert only(alone, "n", "mean_gain", "taken_back") == (1, 0.24, 0)
    assert alone["longest_wait_s"] == pytest.approx(7200, abs=60)
    assert record["summary"].startswith("1 of 4 counted forecasts had a stamp")


def test_when_all_are_stamped_the_two_verdicts_agree(
    stamping, predict, stamp, judged, clock, monkeypatch
):
    monkeypatch.setattr(folds, "AT_ONCE", 7)
    for number in range(60):
        predict(f"m{number}", 0.9, event_id=f"event {number % 40}")
    predict("m0", 0.1)
    choose(stamping, "race", close_at=clock.iso(days=5))
    stamp()
    for number in range(60):
        resolve(stamping, f"m{number}")
    resolve(stamping, "race", "Ann")
    record = judged()
    figures = ("verdict", "n", "mean_gain", "e_value", "low", "high")
    assert only(record["stamped_only"], *figures) == only(record, *figures)
    assert only(record, "verdict", "n", "stamped") == ("edge", 41, 61)


@pytest.mark.parametrize("way", ["void", "split", "late", "retracted"])
def test_a_loser_that_is_taken_back_counts_at_its_worst(
    stamping, predict, stamp, judged, clock, tmp_path, way
):
    yesterday = clock.iso(days=-1)
    predict("winner")
    if way == "retracted":
        row = {"market_id": "loser", "probability": 0.8, "market_price": 0.5}
        row |= {"forecast_at": yesterday, "close_at": clock.iso(days=5)}
        brought = stamping.import_.commit(path=write_csv(tmp_path / "rows.csv", [row]))
    else:
        predict("loser")
    stamp()
    resolve(stamping, "winner")
    if way == "retracted":
        stamping.import_.retract(import_id=brought["import_id"], reason="Oh.", _confirm=True)
    elif way == "late":
        resolve(stamping, "loser", "no", resolved_at=yesterday)
    else:
        resolve(stamping, "loser", way)
    record = judged()
    assert only(record, "n", "stamped", "mean_gain") == (1, 1, 0.21)
    assert only(record["stamped_only"], "n", "taken_back", "worst_gain") == (2, 1, -0.09)
    assert "1 taken back" in record["summary"]


def test_a_market_that_is_named_after_its_stamp_is_pointed_out(stamping, predict, stamp, judged):
    for market in ("before", "title", "sides", "deadline"):
        predict(market)
    stamping.market.bind(external_id="before", title="Named in time?")
    stamp()
    stamping.market.bind(external_id="title", title="Whatever came true?")
    stamping.market.bind(external_id="sides", sides=["The winner", "The loser"])
    stamping.market.bind(external_id="deadline", close_at="2040-01-01")
    stamp()
    record = judged()
    assert record["stamped_only"]["renamed"] == 2
    assert "sides of 2 markets changed after the stamp" in record["summary"]


def test_a_later_forecast_in_its_event_cannot_hold_back_a_stamped_loser(
    stamping, predict, stamp, judged, clock
):
    predict("loser", event_id="match", close_at=clock.iso(minutes=15))
    stamp()
    clock.advance(minutes=20)
    resolve(stamping, "loser", "no")
    predict("never due", event_id="match", close_at="2099-01-01")
    stamp()
    assert only(judged()["stamped_only"], "n", "mean_gain") == (1, -0.39)


def test_an_outcome_dated_at_the_very_stamp_takes_no_forecast_out(stamping, predict, judged, clock):
    for market in ("first", "second"):
        predict(market, event_id="match")
    at = stamping.journal.stamp()["stamped_at"]
    clock.advance(hours=1)
    resolve(stamping, "first", "no", resolved_at=at)
    resolve(stamping, "second", "no")
    assert only(judged()["stamped_only"], "n", "worst_gain", "taken_back") == (1, -0.39, 1)


def test_an_import_with_an_earlier_date_cannot_displace_a_stamped_loser(
    stamping, predict, stamp, judged, clock, tmp_path
):
    predict("a")
    stamp()
    row = {"market_id": "a", "probability": 0.1, "market_price": 0.5}
    row |= {"forecast_at": clock.iso(days=-1), "close_at": clock.iso(days=5)}
    stamping.import_.commit(path=write_csv(tmp_path / "rows.csv", [row]))
    stamp()
    resolve(stamping, "a", "no")
    record = judged()
    assert (record["mean_gain"], record["stamped_only"]["mean_gain"]) == (0.24, -0.39)


def test_a_later_repair_of_the_clock_cannot_revive_a_winner(
    stamping, predict, stamp, judged, clock
):
    clock.advance(days=9)
    predict("after its deadline")
    stamp()
    clock.advance(days=-9)
    stamping.journal.repair_clock(_confirm=True)
    resolve(stamping, "after its deadline")
    record = judged()
    assert (record["n"], record["stamped"], record["stamped_only"]["n"]) == (1, 0, 0)


@pytest.mark.parametrize(("outcome", "hours", "n"), [("void", 1, 0), ("yes", -1, 0), ("yes", 1, 1)])
def test_a_venues_void_or_earlier_time_is_not_held_against_the_owner(
    stamping, predict, stamp, clock, authority, tmp_path, outcome, hours, n
):
    predict("a")
    stamp()
    known = clock.iso(hours=hours)
    clock.advance(hours=2)
    resolve(stamping, "a", outcome, resolved_at=known)
    lines = read(path := exported(stamping, tmp_path))
    lines[-1]["payload"]["provenance"] = {"venue": "kalshi", "reply_sha256": "0" * 64}
    rehash(path, lines)
    reply = stamping.journal.verify(path=path, trust=authority.root, as_of=clock.iso(days=30))
    assert only(reply["track_record"]["stamped_only"], "n", "taken_back") == (n, 0)


@pytest.fixture
def twice_stamped(stamping, predict, stamp, tmp_path):
    """The stamps are lines 4 and 7."""
    for market in "ab":
        predict(market)
        stamp()
    return exported(stamping, tmp_path)


def fault(journal, path, trust):
    error = journal.refused("INVARIANT_VIOLATION", "journal.verify", path=path, trust=trust)
    return only(error["details"], "check", "row")


@pytest.mark.parametrize("change", ["token", "payload", "time", "forecast", "dropped"])
def test_a_stamp_holds_though_the_file_is_rehashed(stamping, twice_stamped, authority, change):
    lines = read(twice_stamped)
    first, second = lines[3]["payload"], lines[6]["payload"]
    if change == "token":
        first["token"] = second["token"]
    elif change == "payload":
        first |= second
    elif change == "time":
        first["stamped_at"] = "2020-01-01T00:00:00Z"
    elif change == "forecast":
        lines[2]["payload"]["probability"] = 0.1
    else:
        del lines[3]
    rehash(twice_stamped, lines)
    expected = 6 if change == "dropped" else 4
    assert fault(stamping, twice_stamped, authority.root) == ("stamp", expected)


def test_each_stamp_needs_a_trusted_root(stamping, twice_stamped, authority, tmp_path):
    other = Authority(tmp_path)
    assert fault(stamping, twice_stamped, other.root) == ("stamp", 4)
    both = stamping.journal.verify(path=twice_stamped, trust=[other.root, authority.root])
    assert "stamps" in both["checks"]
    for wrong in (twice_stamped, tmp_path / "absent.pem"):
        error = stamping.refused(
            "VALIDATION_ERROR", "journal.verify", path=twice_stamped, trust=wrong
        )
        assert error["message"].startswith("trust: ")


def test_a_damaged_token_never_proves_another_time(stamping, twice_stamped, authority):
    lines, rng = read(twice_stamped)[:4], Random(1)
    token = b64decode(lines[3]["payload"]["token"])
    refused = 0
    for _ in range(50):
        damaged = bytearray(token)
        damaged[rng.randrange(len(token))] ^= 1 << rng.randrange(8)
        lines[3]["payload"]["token"] = b64encode(damaged).decode()
        rehash(twice_stamped, lines)
        trusting = {"path": str(twice_stamped), "trust": str(authority.root)}
        reply = stamping.call("journal.verify", trusting)
        assert reply["ok"] or reply["error"]["details"]["row"] == 4
        refused += not reply["ok"]
    assert refused > 40  # a few bytes of the wrapping are not signed


def test_the_manuals_checker_needs_nothing_of_ours(stamping, twice_stamped, authority, tmp_path):
    manual = (Path(__file__).parents[3] / "docs/track-record.md").read_text("utf-8")
    script = manual.partition("<<'END'\n")[2].partition("\nEND")[0]
    assert len(script.splitlines()) <= 20

    def run():
        command = [sys.executable, "-S", "-c", script, twice_stamped, authority.root]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    said = run().stdout
    assert said.count("Verification: OK") == 2
    assert said.split()[-1] == stamping.journal.status()["public_head"]
    lines = read(twice_stamped)
    lines[5]["payload"]["probability"] = 0.1
    rehash(twice_stamped, lines)
    assert "line 7 has a false stamp" in run().stderr
    twice_stamped.write_bytes(twice_stamped.read_bytes().replace(b":0.8", b":0.7"))
    assert "line 3 is not genuine" in run().stderr
