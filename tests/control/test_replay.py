import pytest

from tests.control.vectors import iso
from tests.support.desks import RISE_AND_FALL, DeskDriver, content, ticks
from tests.support.journal import TestJournal
from trade_trace.control import bar_files, storage


@pytest.fixture
def write(tmp_path):
    def write(text):
        path = tmp_path / "bars.csv"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


def as_csv(closes):
    return "ts,close\n" + "".join(f"{bar['ts']},{bar['close']}\n" for bar in ticks(closes))


def to_defensive(at, **more):
    request = {"decision_id": "d1", "action": "switch", "target_strategy_id": "defensive"}
    return request | {"reason": "Topping out.", "confidence": 0.7, "at": iso(at)} | more


def test_a_file_gives_the_same_entries_as_its_bars_one_by_one(journal, tmp_path, clock, write):
    settings = {"strategy": "trend_following", "shadow": ["grid", "breakout", "trend_following"]}
    decision = to_defensive(at=60 * 22)
    whole = DeskDriver(journal, **settings)
    reply = whole.call("desk.replay", path=write(as_csv(RISE_AND_FALL)), decisions=[decision])
    assert reply["decisions"][0]["decided_at"] == decision.pop("at")

    with TestJournal(tmp_path / "other", clock=clock) as other:
        stepped = DeskDriver(other, **settings)
        for i, close in enumerate(RISE_AND_FALL):
            stepped.feed([close], first=i)
            if i == 22:
                stepped.call("apply_control_decision", **decision)
        results = [
            (
                [content(entry) for entry in desk.entries()],
                desk.call("report.switches")["items"],
            )
            for desk in (whole, stepped)
        ]
    assert results[0] == results[1]
    assert reply["entry_count"] == len(results[0][0]) > 5


def test_the_same_replay_again_adds_nothing(journal, write):
    desk = DeskDriver(journal, strategy="trend_following")
    arguments = {"path": write(as_csv(RISE_AND_FALL)), "decisions": [to_defensive(at=1320)]}
    first = desk.call("desk.replay", **arguments)
    before = journal.event_count()
    again = desk.call("desk.replay", **arguments)
    assert journal.event_count() == before
    assert (again["stored"], again["skipped"], again["position"]) == (0, 30, first["position"])
    assert again["decisions"] == [first["decisions"][0] | {"replayed": True}]


def test_opening_times_need_the_length_of_a_bar(journal, write):
    desk = DeskDriver(journal)
    path = write("Start;Close;Note\n2026-01-01;0,5;a\n2026-01-02;0,55;b\n")
    assert "bar_s" in journal.refused("VALIDATION_ERROR", "desk.replay", path=path)["message"]
    reply = desk.call("desk.replay", path=path, bar_s=86400)
    assert (reply["as_of"], reply["position"]["price"]) == ("2026-01-03T00:00:00Z", 0.55)
    assert reply["ignored_columns"] == ["Note"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ts,close\n2026-01-01,0.5\n2026-01-01,0.6\n", "row 3"),
        ("ts,close\n2026-01-01,0.5\n2026-01-02,55\n", "row 3"),
        ("ts,close,open\n2026-01-01,0.5,0.5\n2026-01-02,,0.5\n", "row 3"),
        ("ts,close,volume\n2026-01-01,0.5,-3\n", "row 2"),
        ("day,close\n2026-01-01,0.5\n", "columns"),
        ("ts,close\n", "no bars"),
        ("ts,close\n" + "".join(f"2026-01-0{day},0.5\n" for day in range(1, 5)), "limit of 3"),
    ],
)
def test_a_bad_file_is_refused_whole(journal, write, monkeypatch, text, words):
    monkeypatch.setattr(bar_files, "MAX_ROWS", 3)
    DeskDriver(journal)
    assert words in journal.refused("VALIDATION_ERROR", "desk.replay", path=write(text))["message"]


@pytest.mark.parametrize(
    ("decisions", "field"),
    [
        ([to_defensive(at=30)], "decisions[0].at"),
        ([to_defensive(at=0)], "decisions[0].at"),
        ([to_defensive(at=60, action="pause")], "decisions[0].target_strategy_id"),
        ([to_defensive(at=60), to_defensive(at=120, confidence=1)], "decisions[1].decision_id"),
    ],
)
def test_a_decision_must_be_sound_and_not_in_the_past(journal, write, decisions, field):
    DeskDriver(journal).feed([0.5, 0.5])
    path = write(as_csv([0.5] * 3))
    error = journal.refused("VALIDATION_ERROR", "desk.replay", path=path, decisions=decisions)
    assert error["details"]["faults"][0]["field"] == field


def test_a_dry_decision_is_judged_and_leaves_its_id_unused(journal, write):
    desk = DeskDriver(journal)
    decisions = [to_defensive(at=0, dry_run=True), to_defensive(at=60)]
    dry, real = desk.call("desk.replay", path=write(as_csv([0.5] * 2)), decisions=decisions)[
        "decisions"
    ]
    assert (dry["status"], dry["dry_run"], dry["id"]) == ("applied", True, None)
    assert (real["status"], real["replayed"], real["decided_at"]) == ("applied", False, iso(60))


def test_a_live_desk_cannot_replay(journal, write):
    DeskDriver(journal, clock="journal")
    error = journal.refused("VALIDATION_ERROR", "desk.replay", path=write(as_csv([0.5])))
    assert "clock: bar" in error["message"]


def test_a_step_takes_the_file_as_a_replay_does(journal, write):
    path = write(as_csv(RISE_AND_FALL))
    entries = []
    for tool in ("desk.replay", "desk.step"):
        desk = DeskDriver(journal, account_id=tool, strategy="trend_following")
        assert desk.call(tool, path=path)["entry_ids"] == [entry["id"] for entry in desk.entries()]
        entries.append([(entry["timestamp"], entry.get("price")) for entry in desk.entries()])
    assert entries[0] == entries[1] != []


@pytest.mark.parametrize("halts", [False, True])
def test_others_write_during_the_simulation_and_a_halt_is_honoured(
    journal, home, clock, write, monkeypatch, halts
):
    desk = DeskDriver(journal, strategy="trend_following")
    prepare = storage.prepare

    def interrupted(simulated):
        monkeypatch.setattr(storage, "prepare", prepare)
        with TestJournal(home, "human:operator", clock) as other:
            other.memory.retain(node_type="observation", body="Written meanwhile.")
            if halts:
                other.desk.halt(reason="Stop.")
        return prepare(simulated)

    monkeypatch.setattr(storage, "prepare", interrupted)
    reply = desk.call("desk.replay", path=write(as_csv(RISE_AND_FALL)))
    assert (reply["halted"], bool(desk.entries("EXECUTED"))) == (halts, not halts)
    assert reply["entry_ids"] == [entry["id"] for entry in desk.entries()]
    assert journal.call("journal.verify")["ok"]
