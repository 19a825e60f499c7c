"""The file is a stranger's."""

import gzip
import json
import re
from codecs import BOM_UTF8
from random import Random

import pytest

from tests.support.drawing import MISFITS
from tests.support.forecasting import DEADLINE, forecast, settled
from tests.support.kinds import CDFS, choose, estimate
from tests.support.surfaces import run_cli
from tests.support.track_records import exported, read, rehash
from trade_trace.core.limits import MAX_LINE_BYTES


@pytest.fixture
def path(journal, clock, tmp_path):
    """After the first line: market, forecast and outcome, for a winner and then for a loser."""
    settled(journal, "a", 0.8, "yes")
    settled(journal, "b", 0.8, "no")
    clock.set(DEADLINE)
    return exported(journal, tmp_path)


def line_at_fault(journal, path, **arguments):
    error = journal.refused("INVARIANT_VIOLATION", "journal.verify", path=path, **arguments)
    assert f"line {error['details']['row']}" in error["message"].lower()
    return error["details"]["row"]


def test_any_line_that_is_edited_dropped_added_or_moved_is_named(journal, path):
    lines = path.read_bytes().splitlines(keepends=True)
    head = journal.journal.status()["public_head"]
    for place, line in enumerate(lines):
        before, after = lines[:place], lines[place + 1 :]
        changes = [
            ([line[:-3] + b"7}\n", *after], place + 1),
            ([line[:9] + b"x" + line[10:], *after], place + 1),
            ([line[:80] + b"\n", *after], place + 1),
            ([line, line, *after], place + 2),
            ([b"{}\n", line, *after], place + 1),
            (after, place + 1 if after else place),
        ]
        changes += [([after[0], line, *after[1:]], place + 1)] if after else []
        for rest, expected in changes:
            path.write_bytes(b"".join(before + rest))
            assert line_at_fault(journal, path, expect_head=head) == expected


def test_a_key_given_twice_is_an_edit(journal, path):
    path.write_bytes(
        path.read_bytes().replace(b'"outcome":"no"', b'"outcome":"yes","outcome":"no"')
    )
    assert line_at_fault(journal, path) == 7


def test_a_rehashed_file_fails_only_against_the_published_head(journal, path):
    lines = read(path)
    head = rehash(path, lines)
    assert head == journal.journal.status()["public_head"]
    lines[5]["payload"]["probability"] = 0.1
    rehash(path, lines)
    assert journal.journal.verify(path=path)["track_record"]["brier"] == 0.025
    assert line_at_fault(journal, path, expect_head=head) == 7


def test_a_compressed_file_is_refused_with_the_cause(journal, path):
    path.write_bytes(gzip.compress(path.read_bytes()))
    error = journal.refused("VALIDATION_ERROR", "journal.verify", path=path)
    assert "A track record must be" in error["message"]


def test_a_file_that_windows_saved_reads_the_same(journal, path):
    clean = journal.journal.verify(path=path)
    path.write_bytes(BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert journal.journal.verify(path=path) == clean


@pytest.mark.parametrize(
    ("line", "fields", "payload"),
    [
        (6, {}, {"probability": 1.5}),
        (6, {}, {"rationale": "Not a public field."}),
        (6, {}, {"market_id": "mkt_99"}),
        (6, {}, {"snapshot_id": "snap_1"}),
        (6, {"seq": 2, "id": "fc_2"}, {}),
        (6, {"seq": 2**63, "id": f"fc_{2**63}"}, {}),
        (6, {"id": "fc_1"}, {}),
        (6, {"recorded_at": "2020-01-01T00:00:00Z"}, {}),
        (6, {"type": "memory.retained"}, {}),
        (6, {"version": 99}, {}),
        (6, {"actor": "x" * 5000}, {}),
        (5, {}, {"external_id": "a"}),
        (7, {}, {"market_id": "mkt_1"}),
    ],
)
def test_a_sound_hash_on_a_line_that_no_journal_writes(journal, path, line, fields, payload):
    lines = read(path)
    lines[line - 1] |= fields
    lines[line - 1]["payload"] |= payload
    rehash(path, lines)
    assert line_at_fault(journal, path) == line


@pytest.mark.parametrize(("last", "events", "line"), [(6, 3, 8), (4, 1, 6)])
def test_a_live_forecast_or_its_market_cannot_be_retracted(journal, path, last, events, line):
    lines = read(path)
    payload = {"import_id": f"imp_{last}", "events": events, "records": {}}
    taken = {"id": "ret_7", "seq": 7, "type": "import.retracted", "version": 1, "payload": payload}
    rehash(path, [*lines, lines[-1] | taken])
    assert line_at_fault(journal, path) == line


@pytest.mark.parametrize(
    "text", [b"x" * (MAX_LINE_BYTES + 9), b"[" * 100_000, b"\xff\xfe"], ids=len
)
def test_limits_hold(journal, path, text):
    path.write_bytes(path.read_bytes() + text)
    error = journal.call("journal.verify", {"path": str(path)})["error"]
    assert re.search("(line|row) 8: ", error["message"])
    assert len(error["message"]) < 300


def test_no_value_in_any_field_gives_an_internal_error(journal, clock, tmp_path):
    settled(journal, "rain", 0.8, "yes", bid=0.49, ask=0.51)
    choose(journal, "race")
    estimate(journal, "gross", **CDFS)
    estimate(journal, "sales", range=CDFS["range"], market_quantiles={"0.2": 5, "0.8": 9})
    for market, outcome in {"race": "Bo", "gross": 40, "sales": 55}.items():
        journal.resolution.add(market_id=market, outcome=outcome)
    clock.set(DEADLINE)
    path, rng = exported(journal, tmp_path), Random(1)
    clean = read(path)
    fields = [item for line in clean[1:] for item in line["payload"].items()]
    odd = [*MISFITS[:-1], 0, 1, "AAAAAAAA", "9999-12-31", "nan", {"0.5": 1}, {"low": 1, "high": 1}]
    results = set()
    for _ in range(120):
        lines = json.loads(json.dumps(clean))
        payload = rng.choice(lines[1:])["payload"]
        name = rng.choice(list(payload))
        change = rng.choice([(name, rng.choice(odd)), rng.choice(fields), None])
        payload.update([change]) if change else payload.pop(name)
        rehash(path, lines)
        reply = journal.call("journal.verify", {"path": str(path)})
        results.add(reply.get("error", {}).get("code"))
    assert results == {None, "INVARIANT_VIOLATION"}


def test_its_text_stays_text(journal, clock, tmp_path):
    forecast(journal, "a", 0.8)
    clock.set(DEADLINE)
    lines = read(path := exported(journal, tmp_path))
    title = lines[1]["payload"]["title"] = "\x1b[2J'; DROP TABLE events; -- {0} %s"
    rehash(path, lines)
    edge = journal.journal.verify(path=path)["track_record"]["edge"]
    assert edge["missing_markets"][0]["title"] == title
    code, shown = run_cli("journal", "verify", "--path", path, "--human", clock=clock)
    assert code == 0
    assert "\x1b[2J" not in shown
