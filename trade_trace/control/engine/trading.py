"""How any book trades: from a strategy's intent to an order, and from an order to a fill."""

from dataclasses import replace
from decimal import Decimal

from trade_trace.control.engine import timers
from trade_trace.control.engine.book import Book, Failure, Grounds, HumanVerdict, PaperOrder, Stance
from trade_trace.control.engine.decisions import Request
from trade_trace.control.engine.desk import Desk, Switch
from trade_trace.control.engine.entries import Ledger, scribe_for
from trade_trace.control.engine.execution import HealthSample
from trade_trace.control.engine.features import Reading, mean, rounded
from trade_trace.control.engine.settings import RISK_MULTIPLIER
from trade_trace.control.engine.strategies.base import State, StrategyIntent, side
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.money import ZERO
from trade_trace.scoring.fills import Fill, Quote, bar_price, simulate_fill

STRONGEST_SIGNAL = 4
PROMPT_SHARE = 0.1  # of the usual gap between bars

_CONTROL_TRIGGERS = ("switch", "risk_mode", "halt")


class Trader:
    """Works one book of a desk."""

    def __init__(self, desk: Desk, book: Book, ledger: Ledger) -> None:
        self.desk = desk
        self.book = book
        self.scribe = scribe_for(desk, book, ledger)
        self.is_own = book is desk.state.book
        self.is_paper = self.is_own and desk.settings.mode == "paper"

    def call_strategy(self, reading: Reading) -> None:
        book, strategy = self.book, STRATEGIES[self.book.stance.strategy_id]
        try:
            step = strategy.step(book.state, reading, self.desk.mode_of(strategy.id))
        except Exception as error:  # one broken strategy must not stop the desk or the others
            message = f"{type(error).__name__}: {error}"[:500]
            self.desk.state.failures[strategy.id] = Failure(self.desk.state.now, message)
            return
        book.state, intent, book.explanation = step
        if intent is None:
            return
        if intent.decision in ("reduce", "exit"):
            self.cancel_opening("superseded")
            book.closing = self._order(intent, step.explanation)
            book.state = replace(book.state, held=intent.target)
        elif book.proposal is None and book.opening is None:
            self._consider(intent, self._order(intent, step.explanation))

    def work_orders(self, reading: Reading) -> HealthSample | None:
        """Try the working order on the latest bar. The sample says how the attempt went."""
        book = self.book
        order = book.closing or book.opening
        if order is None or reading.bar.ts <= order.at:
            return None
        qty = book.gap_to(order.target, self.desk.config.size)
        if order is book.closing and qty * book.qty >= 0:
            book.closing = None  # there is nothing to shed
            return None
        fill = self._fill(order, qty, reading)
        if order is book.closing:
            self._close(order, fill)
        else:
            self._open(order, fill)
        if fill is None:
            return HealthSample(requested_qty=float(abs(qty)), filled_qty=0)
        slippage_bps = float(fill.slippage_bps)
        return HealthSample(float(abs(qty)), float(abs(fill.qty)), slippage_bps=slippage_bps)

    def answer_proposal(self, verdict: HumanVerdict) -> None:
        order, self.book.proposal = self.book.proposal, None
        assert order is not None
        order.verdict = verdict
        if verdict.verdict == "approve":
            self._place(order)
        else:
            self.scribe.rejected(order)

    def cancel_opening(self, trigger: str) -> None:
        if order := self.book.proposal or self.book.opening:
            self.book.proposal = self.book.opening = None
            self.scribe.lapsed(order, trigger)

    def adopt(self, wanted: Stance, request: Request) -> None:
        """Take a new stance, and do what it means for the position and the orders."""
        book, present = self.book, self.book.stance
        switches = wanted.strategy_id != present.strategy_id
        cuts_risk = RISK_MULTIPLIER[wanted.risk_mode] < RISK_MULTIPLIER[present.risk_mode]
        changes_mode = (
            request.action == "set_mode" and request.target_strategy_id == present.strategy_id
        )
        if switches or cuts_risk or changes_mode or (wanted.paused and not present.paused):
            self.cancel_opening("control")
        elif book.opening and wanted.risk_mode != present.risk_mode:
            self._resize(book.opening)

        # A closing order is booked to the strategy whose position it closes.
        book.stance = replace(wanted, strategy_id=present.strategy_id)
        starts_flat = switches and wanted.strategy_id != "defensive"
        if book.qty and starts_flat:
            book.closing = self._control_order(0.0, "switch", request.reason, request)
        elif book.qty and cuts_risk and book.closing is None:
            held = book.state.held
            book.closing = self._control_order(held, "risk_mode", request.reason, request)

        book.stance = wanted
        if switches:
            book.state = State(held=0.0 if starts_flat else book.state.held)
            book.explanation = None

    def halt(self, request: Request, *, flatten: bool) -> None:
        book = self.book
        self.cancel_opening("halted")
        if flatten and book.qty:
            book.closing = self._control_order(0.0, "halt", request.reason, request)
            book.state = replace(book.state, held=0.0)

    def settle(self, price: Decimal) -> None:
        """Close at `price`, without cost."""
        book = self.book
        self.cancel_opening("settlement")
        book.explanation = reason = f"The market settled at {price:f}."
        if book.qty:
            order = self._control_order(0.0, "settlement", reason, self._activation())
            self._close(order, Fill(-book.qty, -book.qty, price, ZERO, ZERO))
        book.closing = None
        book.state = replace(book.state, held=0.0)

    def _consider(self, intent: StrategyIntent, order: PaperOrder) -> None:
        if not self.book.qty:
            self.book.size = self.desk.full_size(long=intent.target > 0)
        if obstacle := self._obstacle(intent):
            self.scribe.not_taken(order, obstacle)
            return
        self.scribe.proposed(order)
        if self.is_paper and self.desk.settings.governance == "HUMAN":
            self.book.proposal = order
        else:
            self._place(order)

    def _obstacle(self, intent: StrategyIntent) -> str | None:
        if intent.decision == "skip":
            return intent.trigger
        if self.desk.state.halt and (self.is_own or self.book is self.desk.state.stay):
            return "halted"
        if self.desk.config.long_only and intent.target < 0:
            return "long_only"
        if self.book.stance.paused:
            return "paused"
        if self.book.closing is not None:
            return "closing"
        rejected_at = self.desk.state.missed.rejected_at.get(side(intent.target))
        if self.is_paper and rejected_at is not None:
            cooled_at = rejected_at + self.desk.timer("approval_ttl_s")
            return "cooldown" if self.desk.state.now < cooled_at else None
        return None

    def _place(self, order: PaperOrder) -> None:
        order.at = self.desk.state.now
        self.book.opening = order
        self.scribe.approved(order)

    def _resize(self, order: PaperOrder) -> None:
        """Whoever enlarges an order places it anew, or could buy more at an open already past."""
        if order.at < self.desk.state.now:
            order.at, order.trigger = self.desk.state.now, "risk_mode"

    def _fill(self, order: PaperOrder, qty: Decimal, reading: Reading) -> Fill | None:
        bar = reading.bar
        previous_ts = reading.bars[-2].ts if len(reading.bars) > 1 else None
        placed_at = order.at
        if previous_ts is not None and placed_at > previous_ts and _is_prompt(order, reading):
            placed_at = previous_ts
        last = bar_price(bar.open, bar.close, placed_at, previous_ts)
        quote = Quote(last, bar.bid, bar.ask, bar.volume, bar.book)
        return simulate_fill(qty, quote, self.desk.settings.price_kind, self.desk.config.costs)

    def _open(self, order: PaperOrder, fill: Fill | None) -> None:
        """An opening order gets one attempt."""
        if fill is None:
            self.cancel_opening("unfilled")
            return
        self.book.opening = None
        self.book.take(fill)
        self.book.state = replace(self.book.state, held=order.target)
        self.scribe.opened(order, fill)

    def _close(self, order: PaperOrder, fill: Fill | None) -> None:
        """A closing order works until it is done."""
        if fill is None:
            return
        self.book.take(fill)
        if fill.qty == fill.requested_qty:
            self.book.closing = None
        self.scribe.closed(order, fill)

    def _activation(self) -> Switch | None:
        baseline = self.desk.state.baseline
        return baseline.switch if baseline and self.is_own else None

    def _order(self, intent: StrategyIntent, explanation: str) -> PaperOrder:
        order = PaperOrder(float(intent.target), intent.trigger, self.desk.state.now)
        opens = intent.decision == "buy" and self.book is not self.desk.state.stay
        if self.is_paper or opens:
            order.grounds = self._grounds(order, explanation, self.book.state.v, self._activation())
        return order

    def _control_order(
        self, target: float, trigger: str, reason: str, cause: Request | Switch | None
    ) -> PaperOrder:
        """In place of a like order it keeps that one's time: nobody may choose between prices."""
        working = self.book.closing
        at = working.at if working and working.target == target else self.desk.state.now
        order = PaperOrder(target, trigger, at)
        if self.is_paper:
            order.grounds = self._grounds(order, reason, None, cause)
        return order

    def _grounds(
        self, order: PaperOrder, reasoning: str, v: float | None, cause: Request | Switch | None
    ) -> Grounds:
        stance, reading = self.book.stance, self.desk.reading
        exposure = RISK_MULTIPLIER[stance.risk_mode] / RISK_MULTIPLIER["aggressive"]
        scores = {
            "signal": None if v is None else rounded(min(1, abs(v) / STRONGEST_SIGNAL)),
            "ai": cause.confidence if cause else None,
            "risk": rounded(1 - abs(order.target) * float(exposure)),
            "memory": None,
            "strategy": STRATEGIES[stance.strategy_id].fit(reading),
            "execution": self.desk.quality().score,
        }
        scores["final"] = rounded(mean([score for score in scores.values() if score is not None]))
        evidence = {
            **((reading.bar.evidence or {}) if reading else {}),
            "v": v,
            "target": order.target,
            "trigger": order.trigger,
            "decision_id": cause.decision_id if cause else None,
        }
        return Grounds(stance.strategy_id, reasoning, evidence, scores)


def _is_prompt(order: PaperOrder, reading: Reading) -> bool:
    """Whether an order that came after the latest bar began still gets its open.

    A live desk hears of each bar a little late. A strategy knows nothing but the bars, so its
    orders always do. A person or a supervisor may have watched the price since.
    """
    if order.verdict is None and order.trigger not in _CONTROL_TRIGGERS:
        return True
    earlier = reading.bars[:-1]
    return order.at - earlier[-1].ts <= PROMPT_SHARE * (timers.usual_gap(earlier) or 0)
