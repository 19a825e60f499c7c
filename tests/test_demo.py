"""`journal.demo`."""

from collections import Counter

from trade_trace import Journal


def test_the_season_is_seeded_verifiable_and_in_a_journal_of_its_own(journal, home, tmp_path):
    kept = journal.journal.demo(weeks=2, dest=str(tmp_path / "kept"))
    assert journal.journal.demo(weeks=2) == kept | {"home": None}
    assert not home.exists()
    with Journal(kept["home"]) as demo:
        assert demo.call("journal.verify")["ok"]
        forecasts = demo.record.list(kind="forecast", limit=100)["items"]
        types = ["EXECUTED", "SHADOW_OBSERVATION", "MISSED"]
        entries = demo.record.list(kind="decision", type=types, limit=100)["items"]
    errors = [(f["probability"] - (f["outcome"]["outcome"] == "yes")) ** 2 for f in forecasts]
    assert abs(kept["brier"] - sum(errors) / 48) < 1e-12
    assert Counter(entry["type"] for entry in entries).keys() == set(types)


def test_the_default_season_shows_what_informed_and_confirmed_look_like(journal):
    season = journal.journal.demo()
    assert (season["verdict"], season["information"]) == ("undecided", "informed, confirmed")
    assert [row["key"] for row in season["topics"] if "informed" in row["information"]] == [
        "weather"
    ]


def test_another_seed_is_another_season(journal):
    assert len({journal.journal.demo(weeks=1, seed=seed)["brier"] for seed in (1, 2)}) == 2


def test_it_writes_over_nothing(journal, home, tmp_path):
    (tmp_path / "notes.txt").write_text("Mine.")
    for dest in (home, tmp_path, tmp_path / "notes.txt"):
        journal.refused("VALIDATION_ERROR", "journal.demo", dest=str(dest))
    journal.journal.demo(weeks=1, dest=str(tmp_path / "new"), _dry_run=True)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
