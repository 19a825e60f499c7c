"""The manual is true: its commands run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))]
WRITTEN = [page for page in PAGES if page.name != "reference.md"]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in WRITTEN if blocks(page, language)]


def run(*command, folder):
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]


@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="needs POSIX and bash")
@pytest.mark.parametrize("page", pages_with("sh"))
def test_the_shell_commands_run(page, tmp_path):
    run("bash", "-euo", "pipefail", "-c", "".join(blocks(page, "sh")), folder=tmp_path)


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_runs(page, tmp_path):
    run(sys.executable, "-c", "".join(blocks(page, "python")), folder=tmp_path)


def test_links_lead_to_files():
    for page in PAGES:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_agent_guides_calls_make_a_whole_loop(journal):
    guide = ROOT / "docs" / "AGENT_GUIDE.md"
    assert len(guide.read_bytes()) < 4000
    for line in "".join(blocks(guide, "calls")).splitlines():
        envelope = journal.call(*line.split(" ", 1))
        assert envelope["ok"], (line, envelope["error"])
    next_run = journal.report.bootstrap()
    assert (next_run["obligations"], len(next_run["lessons"])) == ([], 1)
    assert journal.report.pnl()["realized"] == -56
