import re
import shlex
from contextlib import chdir

import pytest

from tests.support.forecasting import DEADLINE, forecast, resolve, settled
from tests.support.pages import Page
from tests.support.surfaces import run_cli
from tests.support.track_records import checked, exported


def test_its_command_checks_the_stamps_that_it_shows(stamping, clock, authority, tmp_path):
    for name in "ab":
        forecast(stamping, name, 0.8, close_at=clock.iso(days=1), model_id=f"<b>{name}")
    made = stamping.journal.stamp()
    clock.advance(days=2)
    resolve(stamping, "a")
    reply = stamping.report.render(dest=tmp_path / "public.html", public=True)
    page = Page(tmp_path / "public.html")
    assert reply["public_head"] == stamping.journal.status()["public_head"]
    assert reply["summary"] == stamping.report.edge()["summary"]
    assert f"{made['stamped_at']} {made['public_head']}" in page.text
    assert "1 of 1 counted forecast had a stamp" in page.text
    assert "<b>a" in page.text
    assert not re.search("Lessons|Equity", page.text)

    exported(stamping, tmp_path)
    (tmp_path / "authority.pem").write_bytes(authority.root.read_bytes())
    command = re.search(rf"tt (journal verify .*? {reply['public_head']})", page.text)[1]
    with chdir(tmp_path):
        code, said = run_cli(*shlex.split(command), clock=clock)
    assert code == 0
    assert '"stamped":1' in said


def test_with_no_stamps_it_says_that_the_times_are_unproven(journal, clock, tmp_path):
    path = tmp_path / "public.html"
    assert journal.report.render(dest=path, public=True)["public_head"] is None
    settled(journal, "a", 0.8, "yes")
    clock.set(DEADLINE)
    journal.report.render(dest=path, public=True)
    assert "its times are unproven" in Page(path).text
    assert "--trust" not in Page(path).text


@pytest.mark.parametrize("stamped", ["never", "too late", "in time"])
def test_its_headline_claims_an_edge_only_if_the_stamps_show_it(stamping, clock, tmp_path, stamped):
    for number in range(40):
        forecast(stamping, f"m{number}", 0.9, close_at=clock.iso(days=1))
    if stamped == "in time":
        stamping.journal.stamp()
    clock.advance(hours=1)
    for number in range(40):
        resolve(stamping, f"m{number}")
    if stamped == "too late":
        stamping.journal.stamp()
    clock.advance(days=2)
    assert stamping.report.render(dest=tmp_path / "p.html", public=True)["verdict"] == "edge"
    text = Page(tmp_path / "p.html").text
    assert ("Ahead of the market" in text) == (stamped == "in time")
    assert ("which no stamps prove" in text) == (stamped != "in time")


def test_a_time_that_leaves_out_later_losers_is_owned_up_to(journal, clock, tmp_path):
    settled(journal, "winner", 0.8, "yes")
    clock.set(DEADLINE)
    clock.advance(days=2)
    forecast(journal, "loser", 0.8, close_at=clock.iso(days=1))
    journal.report.render(dest=tmp_path / "p.html", public=True, as_of=DEADLINE)
    assert "leaves out the rest of the record" in Page(tmp_path / "p.html").text
    assert "leaves out the rest" in checked(journal, tmp_path, as_of=DEADLINE)["summary"]
    assert checked(journal, tmp_path)["summary"].startswith("The times are unproven")
    clock.advance(days=-1)
    assert checked(journal, tmp_path)["summary"].startswith("The record's last line is dated")


def test_it_takes_no_filter(journal, tmp_path):
    arguments = {"dest": tmp_path / "public.html", "public": True, "filter": {"tags": ["won"]}}
    assert (
        "hide losers"
        in journal.refused("VALIDATION_ERROR", "report.render", **arguments)["message"]
    )
