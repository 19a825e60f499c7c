import errno
import io
import json
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from tests.support.surfaces import run_cli, tt
from trade_trace.transports import cli
from trade_trace_contracts.index import TOOLS

FORECAST = ("forecast", "add", "--market-id", "m", "--title", "Rain?")


def call(*argv):
    code, printed = run_cli(*argv)
    return code, json.loads(printed)


@pytest.mark.parametrize(
    "command",
    [
        "journal init",
        "tool schema",
        "tool schema --tool forecast.add",
        "market bind --external-id polymarket:event-123 --source manual"
        " --mechanism clob --state open",
        "--actor-id human:me --dry-run market bind --external_id=m",
        "market --confirm bind --external-id m --idempotency_key k",
        "--confirm journal config_set --key embeddings.provider --value none",
        "journal.status --dry-run",
    ],
)
def test_a_command_works_as_typed(command):
    code, envelope = call(*command.split())
    assert (code, envelope["ok"]) == (0, True)


@pytest.mark.parametrize(
    ("argv", "cure"),
    [
        ((), "tt --help"),
        (("forcast", "add"), "Did you mean forecast add?"),
        (("record",), "record get, record list"),
        ((*FORECAST, "--probabilty", "0.5"), "Did you mean --probability?"),
        ((*FORECAST, "--deadline", "2027-03-02"), "Did you mean --close-at?"),
        (("report", "pnl", "--tags", "rates"), "It is a key of --filter."),
        ((*FORECAST, "--probability"), "expected one argument"),
        ((*FORECAST, "0.5"), "no flag"),
        ((*FORECAST, "--probability", "70"), "send 0.7"),
        ((*FORECAST, "--input", "absent.json"), "No such file"),
        ((*FORECAST, "--probability", "0.5", "--rationale", "\udcff"), "surrogate"),
    ],
)
def test_a_usage_error_is_an_envelope_with_a_cure(home, argv, cure):
    code, envelope = call(*argv)
    assert (code, envelope["error"]["code"]) == (2, "VALIDATION_ERROR")
    assert cure in envelope["error"]["message"]
    assert not home.exists()


def test_other_refusals_exit_with_one():
    assert call("record", "get", "--id", "fc_1")[0] == 1


@pytest.mark.parametrize("tags", [("--tags", "a", "--tags", "b"), ("--tags", '["a", "b"]')])
def test_a_list_repeats_its_flag_or_is_json(tags):
    call(*FORECAST, "--probability", "0.5", *tags)
    assert call("record", "get", "--id", "fc_2")[1]["data"]["tags"] == ["a", "b"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_input_is_read_as_editors_save_it_and_flags_override_it(tmp_path, encoding):
    path = tmp_path / "call.json"
    path.write_text('{"external_id": "Łódź",\r\n "state": "open"}', encoding=encoding)
    data = call("market", "bind", "--input", path, "--state", "closed")[1]["data"]
    assert (data["external_id"], data["state"]) == ("Łódź", "closed")


def test_a_list_is_one_envelope_for_each_record_and_a_last_one():
    for probability in ("0.1", "0.2", "0.3"):
        call(*FORECAST, "--probability", probability)
    _, printed = run_cli("record", "list", "--kind", "forecast", "--limit", "2")
    *records, last = map(json.loads, printed.splitlines())
    assert [record["data"]["probability"] for record in records] == [0.3, 0.2]
    assert (last["data"]["count"], last["data"]["next_cursor"]) == (2, "3")


def test_every_command_has_help_with_an_example():
    _, overview = run_cli("--help")
    for name in TOOLS:
        words = name.replace("_", "-").split(".")
        assert f"  {' '.join(words)} " in overview
        assert f"  tt {' '.join(words)}" in run_cli(*words, "--help")[1]


def test_text_survives_a_console_that_is_not_utf8():
    text = "Łódź poll ↓ 選挙"
    request = json.dumps({"external_id": "m", "title": text}, ensure_ascii=False).encode()
    _, envelope = tt(
        "market", "bind", "--input", "-", input=request, env={"PYTHONIOENCODING": "cp1252"}
    )
    assert envelope["data"]["title"] == text


def test_a_tilde_in_the_environment_is_the_users_home(tmp_path):
    env = {"TRADE_TRACE_HOME": "~/tt-demo", "HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}
    (tmp_path / "elsewhere").mkdir()
    tt("journal", "init", env=env, cwd=tmp_path / "elsewhere")
    status = tt("journal", "status", env=env, cwd=tmp_path)[1]["data"]
    assert (status["initialized"], status["home"]) == (True, str(tmp_path / "tt-demo"))
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_a_call_imports_none_of_the_heavy_libraries():
    script = (
        "import sys; from trade_trace.transports.cli import main; main(sys.argv[1:]);"
        "print(*sys.modules, file=sys.stderr)"
    )
    command = [sys.executable, "-c", script, *FORECAST, "--probability=0.5", "--market-price=0.4"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    heavy = {"mcp", "rich", "httpx", "numpy", "jsonschema", "trade_trace_contracts.models"}
    heavy |= {"trade_trace.scoring.forecasts"}
    assert json.loads(done.stdout)["ok"]
    assert not heavy & set(done.stderr.split())


@pytest.mark.parametrize("flags", [(), ("--human",)])
def test_controls_never_reach_the_terminal_raw(flags):
    title = "é\x9b2J \u202eon\u200f"
    assert (
        call("market", "bind", "--external-id", "m", "--title", title)[1]["data"]["title"] == title
    )
    for command in (("record", "get", "--id", "mkt_1"), ("record", "get", "--id", title), (title,)):
        _, printed = run_cli(*command, *flags)
        assert "é" in printed
        assert not {"\x9b", "\u202e", "\u200f"} & set(printed)


@pytest.mark.parametrize("flags", [(), ("--human",), ("--help",)])
@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_the_call_quietly(tmp_path, flags, code):
    class ClosedPipe(io.FileIO):
        def write(self, content):
            if content:
                raise OSError(code, "closed")
            return 0

    with io.TextIOWrapper(ClosedPipe(tmp_path / "out", "w")) as pipe, redirect_stdout(pipe):
        assert cli.main(["journal", "status", *flags]) == 1
