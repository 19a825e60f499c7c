"""The view and the page of every desk."""

from tests.support.desks import DeskDriver


def test_those_that_need_attention_come_first_and_text_stays_text(journal, tmp_path):
    assert journal.report.control(view="desks")["views"]["desks"]["total"] == 0
    settled, calm, halted = (DeskDriver(journal, account_id=name) for name in ("a", "b", "<i>c"))
    stale = DeskDriver(journal, account_id="d", clock="journal")
    stale.feed([0.5, 0.5])
    settled.call("desk.step", settlement=1)
    halted.call("desk.halt", reason="<script>Stop.")

    page = tmp_path / "desks.html"
    view = journal.report.control(view="desks", limit=3, html_path=str(page))["views"]["desks"]
    rest = journal.report.control(view="desks", cursor=view["next_cursor"])["views"]["desks"]
    assert view["summary"] == "4 desks (1 settled): 1 halted, 1 stale."
    listed = [item["concern_id"] for item in view["items"] + rest["items"]]
    assert listed == [halted.id, stale.id, calm.id, settled.id]
    html = page.read_text(encoding="utf-8")
    assert all(desk_id in html for desk_id in listed)
    assert "&lt;script&gt;Stop." in html
    assert "<i>" not in html
    journal.refused("VALIDATION_ERROR", "report.control", view="desks", account_id="a")

    stale.call("report.control", html_path=str(page))
    html = page.read_text(encoding="utf-8")
    assert "Stale feed." in html
    assert ">healthy<" not in html
