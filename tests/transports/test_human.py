"""`--human`."""

import io
import json
import os
import subprocess
import tomllib
from contextlib import redirect_stdout

import pytest

from tests.support.clock import Clock
from tests.support.contracts import set_up
from tests.support.desks import DeskDriver
from tests.support.surfaces import TT, run_cli
from trade_trace.transports import cli
from trade_trace_contracts import schemas
from trade_trace_contracts.index import TOOLS

REPORTS = [name for name in TOOLS if name.startswith(("report.", "review.", "replay.", "record."))]


@pytest.mark.parametrize("tool", REPORTS)
def test_every_report_is_drawn_within_the_width(tool, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = schemas.load(f"tools/{tool}")["examples"][0]
    set_up(example, tmp_path)
    (tmp_path / "arguments.json").write_text(json.dumps(example["arguments"]))
    code, drawn = run_cli(tool, "--input", "arguments.json", "--human", clock=Clock())
    assert (code == 0) == ("error" not in example)
    assert 0 < max(map(len, drawn.splitlines())) <= 100
    assert '"ok"' not in drawn


def test_a_figure_stands_beside_its_meaning_from_the_contract(journal, clock):
    journal.forecast.add(market_id="m", title="Rain?", probability=0.8)
    journal.resolution.add(market_id="m", outcome="yes")
    _, drawn = run_cli("report", "calibration", "--human", clock=clock)
    lines = [" ".join(line.split()) for line in drawn.splitlines()]
    assert any(line.startswith("brier 0.04 Mean of (probability - outcome)") for line in lines)
    assert "bin n mean p rate low high" in lines


def test_stored_text_cannot_style_or_redraw_the_terminal(journal, clock):
    journal.market.bind(external_id="m", title="[red]Up[/red] \x1b[2J :smile:")
    for command in (["record", "get", "--id", "mkt_1"], ["record", "list", "--kind", "market"]):
        _, drawn = run_cli(*command, "--human", clock=clock)
        assert "\x1b" not in drawn
        assert all(part in drawn for part in ("[red]Up[/red]", "\\x1b[2J", ":smile:"))


def test_a_configuration_can_be_pasted(tmp_path):
    home = tmp_path / ("long" * 40)
    _, drawn = run_cli("mcp", "config", "--host", "codex", "--human", "--home", home)
    pasted = tomllib.loads(drawn[drawn.index("[mcp_servers.") :])
    assert pasted["mcp_servers"]["trade-trace"]["env"]["TRADE_TRACE_HOME"] == str(home)


def test_an_error_is_its_code_and_message():
    code, drawn = run_cli("forecast", "add", "--market-id", "m", "--probability", "70", "--human")
    assert code == 2
    assert drawn.startswith("VALIDATION_ERROR probability:")


def test_a_pipe_gets_utf8_whatever_the_code_page(tmp_path):
    home = tmp_path / "é 選挙"
    command = [*TT, "mcp", "config", "--host", "cursor", "--human", "--home", str(home)]
    drawn = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    text = drawn.decode("utf-8")
    pasted, _ = json.JSONDecoder().raw_decode(text, text.index("\n{") + 1)
    assert pasted["mcpServers"]["trade-trace"]["env"]["TRADE_TRACE_HOME"] == str(home)


def test_a_terminal_that_lacks_a_character_still_gets_the_rest(journal):
    journal.market.bind(external_id="m", title="Poll 選挙")
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    terminal.isatty = lambda: True
    with redirect_stdout(terminal):
        cli.main(["record", "list", "--kind", "market", "--human", "--as-of", "2100-01-01"])
    assert b"Poll \\u9078\\u6319" in terminal.buffer.getvalue()


def test_all_desks_are_a_row_each(journal, clock):
    DeskDriver(journal, account_id="a", clock="journal")
    DeskDriver(journal, account_id="b").call("desk.halt", reason="Stop.")
    _, drawn = run_cli("report", "control", "--view", "desks", "--human", clock=clock)
    assert [" ".join(line.split()[1:]) for line in drawn.splitlines()[-2:]] == [
        "b RATE-CUT halted, replay idle 0 0",
        "a RATE-CUT live idle 0 0",
    ]
