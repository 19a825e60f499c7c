"""Statements in the venues' layouts, from a few words a row, and simulated accounts."""

from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal as D
from pathlib import Path

from tests.support.tables import write_csv

START = 1_780_000_000


def _time(minute):
    return datetime.fromtimestamp(START + 60 * minute, UTC).isoformat()


def history(minute, action, cash, shares, side="", title="Rain?"):
    """A row of Polymarket's."""
    return {
        "marketName": title,
        "action": action,
        "usdcAmount": cash,
        "tokenAmount": shares,
        "tokenName": side,
        "timestamp": START + 60 * minute,
        "hash": f"0x{minute:064x}",
    }


def fill(minute, direction, contracts, yes_cents, fee=0, ticker="KXRAIN"):
    return _activity(minute, "Trade", ticker) | {
        "Amount_In_Dollars": contracts,
        "Fee_In_Dollars": fee,
        "Direction": direction,
        "Price_In_Cents": yes_cents,
    }


def settlement(minute, result, payout, ticker="KXRAIN"):
    return _activity(minute, "Settlement", ticker) | {"Result": result, "Profit_In_Dollars": payout}


def _activity(minute, kind, ticker):
    return {"type": kind, "Original_Date": _time(minute), "Market_Ticker": ticker}


def lot(opened, closed, side, quantity, entry, exit_, net, fees=(0, 0), ticker="KXRAIN"):
    """A row of Kalshi's older transactions, in cents."""
    return {
        "type": "trade",
        "quantity": quantity,
        "market_ticker": ticker,
        "side": side,
        "entry_price_cents": entry,
        "exit_price_cents": exit_,
        "open_fees_cents": fees[0],
        "close_fees_cents": fees[1],
        "realized_pnl_with_fees_cents": net,
        "close_timestamp": _time(closed),
        "open_timestamp": _time(opened),
    }


def load(journal, *rows):
    """Imports the rows, given oldest first and saved newest first. Returns the envelope."""
    path = write_csv(Path(journal.home).parent / "statement.csv", rows[::-1])
    envelope = journal.call("import.commit", {"path": str(path)})
    assert envelope["ok"], envelope["error"]
    return envelope


def polymarket_account(draw, markets):
    """Rows in order of time, and the cash that each market made. Every market is redeemed."""
    rows, cash = [], Counter()
    for number in range(markets):
        title, minute = f"Game {number}", draw.randrange(50)
        held = dict.fromkeys(draw.choice([("Up", "Down"), ("No", "Yes")]), D(0))
        for _ in range(draw.randint(1, 7)):
            minute += draw.randint(0, 9)
            side, shares = draw.choice(list(held)), D(draw.randrange(10**6, 10**8)) / 10**6
            action = "Sell" if held[side] >= 1 and draw.random() < 0.5 else "Buy"
            if action == "Sell":
                shares = min(shares, held[side]) // D("0.01") / 100
            amount = round(shares * draw.randint(1, 99) / 100, 6)
            sign = 1 if action == "Buy" else -1
            held[side] += sign * shares
            cash[title] -= sign * amount
            rows.append(history(minute, action, amount, shares, side, title))
        paid = draw.choice(list(held.values()))
        cash[title] += paid
        rows.append(history(minute + 1, "Redeem", paid, paid, "", title))
        rows += [history(minute + 9, "Redeem", 0, 0, "", title)] * draw.randint(0, 1)
    return sorted(rows, key=lambda row: row["timestamp"]), cash


def kalshi_account(draw, markets):
    """The same for Kalshi's activity, where a YES and a NO pay 1 between them."""
    rows, cash = [], Counter()
    for number in range(markets):
        ticker, minute, held = f"KX{number}", draw.randrange(50), Counter()
        for _ in range(draw.randint(1, 7)):
            minute += draw.randint(0, 9)
            side, cents = draw.choice(["yes", "no"]), draw.randint(1, 99)
            contracts, fee = D(draw.choice([1, 100, 250, 300, 1000])) / 100, D(cents % 7) / 100
            held[side] += contracts
            cash[ticker] -= contracts * (cents if side == "yes" else 100 - cents) / 100 + fee
            rows.append(fill(minute, side.title(), contracts, cents, fee, ticker))
        result = draw.choice(["yes", "no"])
        cash[ticker] += held[result]
        rows.append(
            settlement(minute + 1, result, held[result] - min(held["yes"], held["no"]), ticker)
        )
    return sorted(rows, key=lambda row: row["Original_Date"]), cash


def kalshi_lots(draw, markets):
    """The same for Kalshi's older transactions, which cut each quantity to a whole number."""
    rows, cash = [], Counter()
    for number in range(markets):
        ticker, winner = f"KX{number}", draw.choice(["yes", "no"])
        for _ in range(draw.randint(1, 5)):
            side, opened, entry = (
                draw.choice(["yes", "no"]),
                draw.randrange(20),
                draw.randint(1, 99),
            )
            closed, exit_, fees = opened + draw.randrange(20), draw.randint(1, 99), (2, 1)
            if draw.random() < 0.3:
                closed, exit_, fees = 40 + number, 100 * (side == winner), (2, 0)
            quantity = draw.randint(1, 900) / 100
            net = round(quantity * (exit_ - entry)) - sum(fees)
            cash[ticker] += D(net) / 100
            rows.append(lot(opened, closed, side, int(quantity), entry, exit_, net, fees, ticker))
    return sorted(rows, key=lambda row: row["close_timestamp"]), cash
