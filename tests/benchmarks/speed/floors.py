"""The least that a report, an export or a walk of the chain must do."""

from decimal import Decimal
from hashlib import sha256

_FORECASTS = """
SELECT f.probability, f.price, s.outcome, f.market_id, f.visible_at {}
FROM forecasts f LEFT JOIN resolutions s USING (market_id)
"""
_POSITIONS = """
SELECT p.side, f.quantity, f.cost, f.realized, s.outcome, s.visible_at
FROM positions p JOIN fills f ON f.position = p.seq LEFT JOIN resolutions s USING (market_id)
"""


def calibration(db):
    own = market = 0
    for p, q, outcome, _, _ in db.execute(_FORECASTS.format("")):
        own += (p - (outcome == "yes")) ** 2
        market += (q - (outcome == "yes")) ** 2
    return own, market


def edge(db):
    rows = db.execute(_FORECASTS.format(", f.close_at, f.event_id"))
    return sum(
        (q - (outcome == "yes")) ** 2 - (p - (outcome == "yes")) ** 2
        for p, q, outcome, _, _, _, _ in rows
    )


def pnl(db):
    return sum(
        Decimal(realized) + Decimal(quantity) * (side == outcome) - Decimal(cost)
        for side, quantity, cost, realized, outcome, _ in db.execute(_POSITIONS)
    )


def hash_events(db):
    head = ""
    for row in db.execute("SELECT * FROM events ORDER BY seq"):
        head = sha256((head + row[6] + (row[7] or "")).encode()).hexdigest()
    return head
