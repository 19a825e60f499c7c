"""Simulated journals of any size, written by the tools' own handlers."""

import re
from collections import deque
from contextlib import closing
from decimal import localcontext
from functools import partial
from itertools import accumulate, product
from math import gcd
from pathlib import Path
from random import Random
from typing import NamedTuple

import orjson

from tests.support.busy import contract
from tests.support.clock import Clock
from trade_trace.core import money
from trade_trace.core.access import Access
from trade_trace.core.envelopes import new_meta
from trade_trace.core.lazy import load_function
from trade_trace.core.requests.normalise import normalise
from trade_trace.core.times import MINUTE, format_time, parse_time
from trade_trace.store import chain
from trade_trace.store.context import Session, WriteContext
from trade_trace.store.database import Database
from trade_trace.store.idempotency import Key
from trade_trace.store.work import no_progress
from trade_trace_contracts.index import TOOLS

SYLLABLES = [consonant + vowel for consonant in "bdfgkmprtvz" for vowel in "aou"]
WORDS = ["".join(parts) for parts in product(SYLLABLES, repeat=3)][:30_000]
# The hundred commonest words of real text are stop words, which no question searches for.
ZIPF = list(accumulate(1 / rank for rank in range(100, 100 + len(WORDS))))

ACTOR = "agent:benchmark"
STRATEGIES = [f"strategy-{number}" for number in range(5)]
MINUTES_APART = 10
OPEN_AT_ONCE = 100
LONGEST_SEASON = 10_000

# An id, a time, or the start of a market's name or of a note.
_MOVES = re.compile(r'"(?:([a-z]+)_(\d+)|(\d{4}-[\d:T-]+Z)|(polymarket:|body":"))')


class Site(NamedTuple):
    """A journal of `size` forecasts, in a folder that has room for other files."""

    size: int
    scratch: Path

    @property
    def home(self):
        return self.scratch / "home"


def text(rng, length):
    """Made-up words that follow Zipf's law."""
    return " ".join(rng.choices(WORDS, cum_weights=ZIPF, k=length))


def build(home, forecasts, *, notes_and_entries=True):
    """Each forecast has its own market, snapshot and resolution.

    The handlers write the first season. Later ones repeat its events under new ids, names and
    times, which is twice as quick. The last ends when the contracts' examples take place.
    """
    per_season, clock = gcd(forecasts, LONGEST_SEASON), Clock()
    season = (per_season + OPEN_AT_ONCE) * MINUTES_APART * MINUTE
    clock.advance(microseconds=-season * (forecasts // per_season))
    with closing(Database(str(home))) as database, localcontext(money.CONTEXT):
        session = Session(database, clock, Access.everything(), no_progress, new_meta("", ACTOR))
        with session.write() as ctx:
            write = partial(_call_handler, session, ctx.db)
            _first_season(write, clock, per_season, notes_and_entries)
            rows = list(chain.walk(ctx.db))[len(STRATEGIES) :]
        for number in range(1, forecasts // per_season):
            with session.write() as ctx:
                _repeat(ctx, rows, number, season)


def _call_handler(session, db, name, /, **arguments):
    """Leaves the events that a call would, but skips its checks and its commit."""
    tool, ctx = TOOLS[name], WriteContext(session, db)
    request = normalise(arguments, contract(name)["input_schema"])
    reply = load_function(tool.handler)(request, ctx)
    Key(tool, ACTOR, request, None).remember(ctx, reply)
    return reply["id"]


def _repeat(ctx, rows, number, season):
    def moved(match):
        prefix, seq, time, name = match.groups()
        if prefix:
            return f'"{prefix}_{int(seq) + number * len(rows)}'
        if time:
            return f'"{format_time(parse_time(time) + number * season)}'
        return f'"{name}{number}-'

    for row in rows:
        ctx.now = parse_time(row.recorded_at) + number * season
        ctx.emit(row.type, orjson.loads(_MOVES.sub(moved, row.payload)))
        ctx.flush(row.call and orjson.loads(row.call))


def _first_season(write, clock, forecasts, notes_and_entries):
    rng, waiting = Random(1), deque()
    for slug in STRATEGIES:
        write("strategy.upsert", slug=slug)
    for step in range(forecasts + OPEN_AT_ONCE):
        if step >= OPEN_AT_ONCE:
            market, forecast, chance = waiting.popleft()
            outcome = "yes" if rng.random() < chance else "no"
            write("resolution.add", market_id=market, outcome=outcome)
            if notes_and_entries:
                importance = rng.randint(1, 10)
                write("memory.reflect", target=forecast, body=text(rng, 20), importance=importance)
        if step < forecasts:
            waiting.append(_open_market(write, clock, rng, notes_and_entries))
        clock.advance(minutes=MINUTES_APART)


def _open_market(write, clock, rng, with_entry):
    """The agent sees the true chance a little better than the market does."""
    chance = rng.uniform(0.05, 0.95)
    price, belief = (min(0.97, max(0.03, rng.gauss(chance, noise))) for noise in (0.08, 0.06))
    market = write(
        "market.bind",
        external_id=f"polymarket:{rng.getrandbits(64):x}",
        title=text(rng, 8),
        close_at=clock.iso(minutes=MINUTES_APART * OPEN_AT_ONCE),
    )
    bid, ask = round(price - 0.01, 2), round(price + 0.01, 2)
    write("snapshot.add", market_id=market, bid=bid, ask=ask)
    shared = {
        "market_id": market,
        "strategy_id": rng.choice(STRATEGIES),
        "model_id": f"model-{rng.randrange(3)}",
        "tags": [rng.choice(WORDS[:20])],
    }
    belief = round(belief, 3)
    forecast = write("forecast.add", probability=belief, rationale=text(rng, 25), **shared)
    if with_entry:
        traded = rng.random() < 0.75
        write(
            "decision.add",
            type="EXECUTED" if traded else "SHADOW_OBSERVATION",
            decision="buy" if traded else "skip",
            side="yes" if belief > price else "no",
            quantity=rng.randint(1, 100),
            forecast_id=forecast,
            reasoning=text(rng, 12),
            **shared,
        )
    return market, forecast, chance
