"""The long work that runs beside the agents. Each piece is cancelled, killed, and then finished."""

from concurrent.futures import wait
from contextlib import suppress
from itertools import islice
from time import sleep

from tests.benchmarks import desks
from tests.benchmarks.soak.client import Host
from tests.benchmarks.soak.server import JUMPED
from tests.benchmarks.speed.forecast_table import write_table
from trade_trace.store.database import FILE_NAME
from trade_trace.store.lock import NOTE_SUFFIX

# Roughly the least that any of them takes for a row, so that a fault falls inside the work.
SECONDS_FOR_A_ROW = 2e-5


class Operator:
    def __init__(self, scene, name, rng, size):
        self.scene, self.rng, self.size = scene, rng, size
        self.host = Host(scene, f"human:{name}")

    def import_forecasts(self):
        write_table(table := self.scene.folder / "forecasts.jsonl", self.size)
        done = self._persist("import.commit", path=str(table))
        whole = {done.get("imported"), done.get("skipped")} == {self.size, 0}
        self.scene.expect(whole, f"The import was not all or nothing: {done}")

    def replay(self):
        rows = (f"{bar['ts']},{bar['close']}\n" for bar in islice(desks.walk(), self.size))
        (bars := self.scene.folder / "bars.csv").write_text("ts,close\n" + "".join(rows))
        self.host.call("desk.create", **desks.GRID)
        done = self._persist("desk.replay", path=str(bars))
        whole = done.get("stored") in (self.size, 0)
        self.scene.expect(whole, f"The replay was not all or nothing: {done}")

    def rebuild(self):
        self._persist("journal.rebuild")

    def back_up(self):
        backup = str(self.scene.folder / "backup")
        self._persist("journal.backup", locks=False, dest=backup)
        self.host.call("journal.verify", path=backup)

    def jump_and_repair_the_clock(self):
        (jumped := self.scene.folder / JUMPED).touch()
        self.host.call("market.bind", external_id="ten-years-on")
        sleep(self.rng.uniform(0.5, 1))
        jumped.unlink()
        self.scene.expect(self._is_warned(), "No reply named the cure for the clock.")
        self.host.call("journal.repair_clock", _confirm=True)
        self.scene.expect(not self._is_warned(), "The clock was not cured.")
        self.scene.happened.append("clock jump")

    def _is_warned(self):
        meta = self.host.finish(self.host.start("record.get", {"id": "mkt_1"}))["meta"]
        return "journal.repair_clock" in str(meta.get("warnings"))

    def _persist(self, tool, /, locks=True, **arguments):
        for disturb in (self.host.cancel, lambda pending: self.host.kill_and_restart()):
            pending = self.host.start(tool, arguments)
            while locks and not pending.done() and not self._holds_the_lock():
                sleep(0.002)
            wait([pending], self.rng.uniform(0, SECONDS_FOR_A_ROW * self.size))
            if pending.done():
                self.host.finish(pending)
            else:
                disturb(pending)
                self.host.call("market.bind", external_id="first")  # its turn comes after the stop
        return self.host.call(tool, **arguments)

    def _holds_the_lock(self):
        with suppress(OSError):
            note = (self.scene.home / (FILE_NAME + NOTE_SUFFIX)).read_bytes().partition(b"\n")[0]
            return f'"{self.host.actor}"'.encode() in note
        return False
