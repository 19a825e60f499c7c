import hashlib
import json
import os

import pytest

from tests.support.journal import TestJournal
from tests.support.storage import failure, files_in, fill, head, tamper


@pytest.fixture
def export(journal, tmp_path):
    fill(journal)
    path = tmp_path / "out" / "events.jsonl"
    journal.export.drain(dest=str(path))
    return path


@pytest.fixture
def other(tmp_path, clock):
    with TestJournal(tmp_path / "other", clock=clock) as opened:
        yield opened


def load(journal, path, **more):
    envelope = journal.call("import.commit", {"path": str(path), **more})
    assert envelope["ok"], envelope
    return envelope["data"]["imported"], envelope["data"]["skipped"]


def resealed(text):
    """The lines with a sound chain, by the documented rule and none of the product's code."""
    previous, lines = "0" * 64, []
    for line in text.splitlines():
        previous = hashlib.sha256(previous.encode() + b"{" + line[75:]).hexdigest()
        lines.append(b'{"hash":"' + previous.encode() + b'",' + line[75:] + b"\n")
    return b"".join(lines)


def test_the_hash_is_the_documented_one(export):
    assert resealed(export.read_bytes()) == export.read_bytes()
    for line in export.read_text(encoding="utf-8").splitlines():
        body = "{" + line[75:]
        spelled = json.dumps(json.loads(body), sort_keys=True, separators=",:", ensure_ascii=False)
        assert body == spelled


def test_an_import_gives_the_same_journal(journal, other, export):
    assert load(other, export) == (9, 0)
    assert head(other) == head(journal)
    assert other.report.calibration() == journal.report.calibration()
    assert other.journal.verify()["valid"]
    fill(other, "a")  # the forecast's key came along; the resolution had none
    assert other.journal.status()["counts"]["forecast"] == 3


def test_a_longer_export_adds_its_tail_and_a_shorter_one_nothing(journal, other, export, tmp_path):
    shorter = tmp_path / "shorter.jsonl"
    shorter.write_bytes(export.read_bytes())
    load(other, export)
    fill(journal, "d")
    drained = journal.export.drain(dest=str(export))
    assert (drained["exported"], drained["skipped"]) == (3, 9)
    assert drained["bytes"] == export.stat().st_size
    assert load(other, export, format="events") == (3, 9)
    assert load(other, shorter) == (0, 9)
    assert head(other) == head(journal)
    assert journal.export.drain(dest=str(export))["exported"] == 0


def test_another_history_is_refused_both_ways(other, export):
    fill(other, "axyz")
    error = other.refused("STATE_CONFLICT", "import.commit", path=str(export))
    assert error["details"]["row"] == 4
    before = export.read_bytes()
    assert other.refused("STATE_CONFLICT", "export.drain", dest=str(export))["details"]["row"] == 4
    assert export.read_bytes() == before


def test_a_file_that_is_ahead_of_the_journal_is_left_alone(other, export):
    fill(other, "a")
    assert "goes on" in other.refused("STATE_CONFLICT", "export.drain", dest=str(export))["message"]


@pytest.mark.parametrize("cut", [1, 30, 700])
def test_an_interrupted_export_is_completed(journal, export, cut):
    whole = export.read_bytes()
    export.write_bytes(whole[:-cut])
    journal.export.drain(dest=str(export))
    assert export.read_bytes() == whole


def changed(number, old, new):
    return lambda lines: [
        line.replace(old, new) if n == number else line for n, line in enumerate(lines, 1)
    ]


@pytest.mark.parametrize(
    ("damage", "row", "check"),
    [
        (changed(5, b"0.6", b"0.9"), 5, "chain"),
        (changed(1, b'"hash"', b'"hasi"'), 1, "format"),
        (changed(4, b'"id"', b'"note":"unhashed","id"'), 4, "format"),
        (changed(4, "Ł".encode(), b"\xff"), 4, "format"),
        (lambda lines: lines[:3] + lines[4:], 4, "sequence"),
        (lambda lines: [lines[1], lines[0], *lines[2:]], 1, "sequence"),
        (lambda lines: lines + lines, 10, "sequence"),
        (lambda lines: [*lines[:-1], lines[-1][:-40]], 9, "format"),
    ],
)
def test_a_damaged_export_is_named_and_refused_whole(other, export, damage, row, check):
    export.write_bytes(b"".join(damage(export.read_bytes().splitlines(keepends=True))))
    for tool in ("import.commit", "journal.verify"):
        details = other.refused("INVARIANT_VIOLATION", tool, path=str(export))["details"]
        assert (details["row"], details["check"]) == (row, check)
    assert not os.path.exists(other.home)


@pytest.mark.parametrize(
    ("forge", "code", "said"),
    [
        (
            changed(5, b'"probability":0.6', b'"probability":6'),
            "INVARIANT_VIOLATION",
            "not a valid",
        ),
        (changed(5, b'"id":"fc_5","pay', b'"id":"fc_6","pay'), "INVARIANT_VIOLATION", "has an id"),
        (changed(5, b'_at":"2027', b'_at":"2026'), "INVARIANT_VIOLATION", "dated before"),
        (changed(5, b"forecast-b", b"forecast-a"), "INVARIANT_VIOLATION", "does not follow"),
        (changed(5, b'"version":', b'"version":9'), "UNSUPPORTED_CAPABILITY", "Upgrade"),
        (changed(5, b"forecast.recorded", b"dream.had"), "UNSUPPORTED_CAPABILITY", "Upgrade"),
    ],
)
def test_a_sound_chain_of_unsound_events_is_refused(other, export, forge, code, said):
    export.write_bytes(resealed(b"\n".join(forge(export.read_bytes().splitlines()))))
    assert said in other.refused(code, "import.commit", path=str(export))["message"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"),
        lambda text: b"\n" + text.replace(b"\n", b"\n\n").rstrip(),
        lambda text: "\n".join(json.dumps(json.loads(x)) for x in text.splitlines()).encode(),
    ],
)
def test_an_export_saved_another_way_is_the_same_journal(journal, other, export, save):
    export.write_bytes(save(export.read_bytes()))
    load(other, export)
    assert head(other) == head(journal)


def test_a_number_keeps_the_spelling_that_was_hashed(other, export, tmp_path):
    export.write_bytes(resealed(export.read_bytes().replace(b":0.6,", b":6.0E-1,")))
    load(other, export)
    assert other.record.get(id="fc_2")["probability"] == 0.6
    other.export.drain(dest=str(tmp_path / "again.jsonl"))
    assert (tmp_path / "again.jsonl").read_bytes() == export.read_bytes()


def test_a_cut_export_fails_expect_head_and_warns_of_half_a_call(journal, other, export):
    _, published = head(journal)
    assert other.journal.verify(path=str(export), expect_head=published)["expect_head_seq"] == 9
    export.write_bytes(b"".join(export.read_bytes().splitlines(keepends=True)[:7]))
    other.refused("INVARIANT_VIOLATION", "journal.verify", path=str(export), expect_head=published)
    assert (
        "tail was cut" in other.call("import.commit", {"path": str(export)})["meta"]["warnings"][0]
    )


def test_dry_runs_count_and_write_nothing(journal, other, export, tmp_path):
    preview = journal.export.drain(dest=str(tmp_path / "new" / "x.jsonl"), _dry_run=True)
    assert (preview["exported"], preview["bytes"]) == (9, export.stat().st_size)
    assert load(other, export, _dry_run=True) == (9, 0)
    assert sorted(os.listdir(tmp_path)) == ["home", "out"]


@pytest.mark.parametrize(
    "name", ["trade-trace.sqlite", "trade-trace.sqlite-wal", "config.json", ""]
)
def test_the_journals_own_files_are_no_destination(journal, home, export, name):
    journal.refused("VALIDATION_ERROR", "export.drain", dest=str(home / name))
    assert journal.journal.verify()["event_count"] == 9


def test_a_table_is_not_taken_for_a_damaged_export(journal, tmp_path):
    (tmp_path / "table.csv").write_text("market_id,probability\na,0.5\n")
    error = journal.refused("VALIDATION_ERROR", "journal.verify", path=str(tmp_path / "table.csv"))
    assert "not an export" in error["message"]


def test_an_export_cannot_be_relabelled(other, export):
    other.refused("VALIDATION_ERROR", "import.commit", path=str(export), tags=["mine"])


def test_a_damaged_journal_adds_nothing_to_an_export(journal, home, export):
    fill(journal, "d")
    tamper(home, "UPDATE events SET actor = 'human:x' WHERE seq = 12")
    before = files_in(export.parent)
    for dest in (export, export.with_name("new.jsonl")):
        assert failure(journal, "export.drain", dest=str(dest))["details"]["seq"] == 12
    assert files_in(export.parent) == before


def test_no_event_is_written_that_an_import_would_refuse(journal, other, export):
    def indicators(count):
        return {f"note{n}": "\n" * 60_000 for n in range(count)}  # twice as long in JSON

    error = journal.refused(
        "VALIDATION_ERROR", "snapshot.add", market_id="a", price=0.5, indicators=indicators(9)
    )
    assert "1 MiB" in error["message"]
    journal.snapshot.add(market_id="a", price=0.5, indicators=indicators(8))
    journal.export.drain(dest=str(export))
    assert load(other, export) == (10, 0)
