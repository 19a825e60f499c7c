"""report.render, as Chromium lays it out on a desktop and on a phone."""

import json
import re
from html import escape, unescape

import pytest

from tests.support.forecasting import DEADLINE, settled
from tests.support.pages import CHROMIUM, chromium
from tests.support.real_agent import import_bets, import_forecasts
from tests.support.studies import import_rows, study
from tests.support.trades import buy, resolve

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the PATH")

# The page may run no script, so it is measured from a frame around it.
MEASURE = """<script>
const measure = ({contentDocument: page, contentWindow: view}) => {
  const all = selector => [...page.querySelectorAll(selector)];
  const box = element => element.getBoundingClientRect();
  const spills = element => box(element).right > box(element.closest("section")).right;
  return {
    headline: page.querySelector("h1").innerText,
    text: page.body.innerText,
    scrolls_sideways: page.documentElement.scrollWidth > view.innerWidth,
    spilled: all("section :is(td, p, text)").filter(spills).map(each => each.textContent),
    charts: all("svg").map(box),
    smallest_label: Math.min(...all("svg text").map(each => box(each).height)),
    strokes: all("svg path").map(each => view.getComputedStyle(each).stroke),
    loaded: view.performance.getEntriesByType("resource").length,
  };
};
onload = () => {
  document.body.textContent = JSON.stringify([...document.querySelectorAll("iframe")].map(measure));
};
</script>"""
BLUE = "rgb(36, 112, 200)"


def laid_out(journal, folder, as_of, charts=4):
    page, frames = folder / "journal.html", folder / "frames.html"
    journal.report.render(dest=str(page), as_of=as_of)
    source = escape(page.read_text("utf-8"))
    both = (f'<iframe width={width} srcdoc="{source}"></iframe>' for width in (1200, 360))
    frames.write_text(f"<!doctype html><meta charset=utf-8>{MEASURE}{''.join(both)}", "utf-8")
    body = re.search("<body>(.*)</body>", chromium(frames, "--dump-dom"), re.DOTALL)[1]
    desktop, phone = json.loads(unescape(body))

    for seen in (desktop, phone):
        assert (seen["scrolls_sideways"], seen["spilled"], seen["loaded"]) == (False, [], 0)
        assert [chart["width"] > 280 for chart in seen["charts"]] == [True] * charts
        assert seen["smallest_label"] >= 9
        assert BLUE in seen["strokes"]
    own, market = desktop["charts"][-4:-2]
    assert (own["top"], own["right"] <= market["left"]) == (market["top"], True)
    own, market = phone["charts"][-4:-2]
    assert own["bottom"] <= market["top"]
    return desktop


def test_long_words_keep_to_their_place(journal, tmp_path):
    settled(journal, "a", 0.8, "yes", model_id="W" * 100)
    settled(journal, "b", 0.3, "yes")
    buy(journal, 10**8, 0.4)
    resolve(journal, "yes")
    journal.memory.retain(node_type="reflection", body="<b>" + "W" * 400)

    assert "<b>WWW" in laid_out(journal, tmp_path, DEADLINE)["text"]


def test_a_leaderboard_keeps_to_its_place(journal, tmp_path):
    arms = {("W" * 100, None): 0.1, ("short", None): 3}
    import_rows(journal, [row | {"crowd": 0.5} for row in study(arms, 200)])
    buy(journal, 10, 0.4)
    resolve(journal, "yes")

    assert "ranks first of 3" in laid_out(journal, tmp_path, DEADLINE, charts=5)["headline"]


def test_a_real_agents_page(journal, tmp_path, shared_data):
    import_forecasts(journal, shared_data)
    import_bets(journal, shared_data)
    seen = laid_out(journal, tmp_path, "2026-08-23")

    assert seen["headline"] == "Too soon to tell skill from luck"
    for words in ("Brier score\t0.1761\t0.1719", "−45.48 USD", "self-reported times"):
        assert words in seen["text"]
