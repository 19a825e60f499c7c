"""Verify, rebuild and restore beside the last release's, each on its own tables of the same log."""

import shutil
import subprocess
import sys
from functools import partial
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.figures import Figure, in_turns

_BUILD = """
import sys
from tests.benchmarks.speed import journals
journals.build(sys.argv[1], int(sys.argv[2]))
"""
_TIME = """
import json, sys, time
from trade_trace import Journal
with Journal(sys.argv[1]) as journal:
    began = time.process_time()
    reply = journal.call(sys.argv[2], json.loads(sys.argv[3]))
assert reply["ok"], reply
print(time.process_time() - began)
"""
_CALLS = {
    "journal.verify": "{}",
    "journal.rebuild": "{}",
    "journal.restore": '{"src": "backup", "_confirm": true}',
}


def rows(site, checkout):
    if checkout:
        yield "beside the release", partial(_beside, site, checkout.absolute())


def _beside(site, checkout, work, seconds):
    its_python = checkout / ".venv" / "bin" / "python"
    theirs, ours = (TemporaryDirectory(dir=site.scratch) for _ in range(2))
    with theirs as its_folder, ours as our_folder:
        build = [its_python, "-c", _BUILD, f"{its_folder}/home", str(site.size)]
        subprocess.run(build, cwd=checkout, check=True)
        shutil.copytree(its_folder, our_folder, dirs_exist_ok=True)
        sides = [
            partial(_timed, sys.executable, our_folder),
            partial(_timed, its_python, its_folder),
        ]
        for side in sides:
            side("journal.init", "{}")
            side("journal.backup", '{"dest": "backup"}')
        for tool, arguments in _CALLS.items():
            taken = in_turns([partial(side, tool, arguments) for side in sides], seconds)
            yield Figure(f"{tool} {work}", site.size, *taken, limit=0.5)


def _timed(python, folder, tool, arguments):
    return float(
        subprocess.check_output([python, "-c", _TIME, "home", tool, arguments], cwd=folder)
    )
