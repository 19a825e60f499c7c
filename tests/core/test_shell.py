import shlex
import sys

import pytest

from tests.support.surfaces import run_cli
from trade_trace.core import shell


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("network.kalshi.enabled", "network.kalshi.enabled"),
        (".[plots]", '".[plots]"'),
        (r"C:\Users\O'Neil & Co\tt", '"' + r"C:\Users\O'Neil & Co\tt" + '"'),
        ("D:\\", '"D:\\\\"'),
        ('{"a": 1}', r'"{\"a\": 1}"'),
        (r"C:\$tt's", r"'C:\$tt''s'"),
        ("", '""'),
    ],
)
def test_a_word_is_quoted_for_the_machine(monkeypatch, word, quoted):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(shell.command("tt", word)) == ["tt", word]
    monkeypatch.setattr(sys, "platform", "win32")
    assert shell.command("tt", word) == f"tt {quoted}"


def test_cures_and_examples_suit_windows(journal, monkeypatch):
    monkeypatch.setattr(shell, "sys", type("Windows", (), {"platform": "win32"}))
    error = journal.refused("ADAPTER_DISABLED", "market.refresh", market_id="kalshi:A")
    assert " and then tt journal" in error["message"]
    assert '--title "Will the Fed cut in March?"' in run_cli("forecast", "add", "--help")[1]
