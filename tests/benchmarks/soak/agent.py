"""An agent that forecasts and reads, and now and then is cancelled or killed."""

from concurrent.futures import wait
from itertools import count
from time import sleep

from tests.benchmarks.soak.client import Host

# It cancels a write that waits longer than up to this, and sends it again.
LONGEST_PATIENCE_SECONDS = 10
ABOUT_A_WRITE_SECONDS = 0.005


class Agent:
    """Each forecast has a market of its own, by whose name it is found in the log afterwards."""

    def __init__(self, scene, name, rng):
        self.scene, self.rng = scene, rng
        self._names = (f"{name}-{number}" for number in count())
        self.acknowledged = {}  # market: the id that the reply gave
        self.abandoned = set()
        self.host = Host(scene, f"agent:{name}")

    def run(self, is_over, pause):
        """Plays a shuffled deck, at least once, so that every kind of fault comes up."""
        deck = [self._write] * 30 + [self._read] * 10 + [self._pipeline] * 2
        deck += [self._cancel_and_retry, self._cancel_and_abandon] * 2 + [self._die_and_retry]
        try:
            while True:
                for act in self.rng.sample(deck, len(deck)):
                    act()
                    sleep(self.rng.uniform(0, 2 * pause))
                if is_over():
                    return
        finally:
            self.scene.expect(self.host.close() == 0, "A server did not end cleanly.")

    def _forecast(self):
        name = next(self._names)
        return {
            "market_id": name,
            "title": f"Will {name} happen?",
            "close_at": "2100-01-01",
            "probability": round(self.rng.uniform(0.05, 0.95), 2),
            "rationale": name,
            "idempotency_key": name,
        }

    def _write(self, forecast=None):
        forecast = forecast or self._forecast()
        patience = self.rng.uniform(1, LONGEST_PATIENCE_SECONDS)
        pending = self.host.start("forecast.add", forecast)
        if not wait([pending], patience).done:
            self.host.cancel(pending)
            pending = self.host.start("forecast.add", forecast)
        self._note(forecast, pending)

    def _note(self, forecast, pending):
        if (envelope := self.host.finish(pending))["ok"]:
            self.acknowledged[forecast["market_id"]] = envelope["data"]["id"]

    def _pipeline(self):
        forecasts = [self._forecast() for _ in range(5)]
        for one, pending in [(one, self.host.start("forecast.add", one)) for one in forecasts]:
            self._note(one, pending)

    def _read(self):
        if self.acknowledged and self.rng.random() < 0.7:
            self.host.call("record.get", id=next(reversed(self.acknowledged.values())))
        elif self.rng.random() < 0.7:
            self.host.call("memory.recall", query="Will it happen?")
        else:
            pending = self.host.start("report.calibration", {})
            if wait([pending], self.rng.uniform(0, 2)).done:
                self.host.finish(pending)
            else:
                self.host.cancel(pending)

    def _disturbed(self, disturb):
        forecast = self._forecast()
        pending = self.host.start("forecast.add", forecast)
        sleep(self.rng.uniform(0, ABOUT_A_WRITE_SECONDS))
        disturb(pending)
        if pending.done() and pending.result():  # the reply got through all the same
            self._note(forecast, pending)
        return forecast

    def _cancel_and_retry(self):
        self._write(self._disturbed(self.host.cancel))

    def _cancel_and_abandon(self):
        self.abandoned.add(self._disturbed(self.host.cancel)["market_id"])

    def _die_and_retry(self):
        self._write(self._disturbed(lambda pending: self.host.kill_and_restart()))
