"""Money, prices and quantities: `Decimal` inside, strings in events, JSON numbers outside."""

from decimal import ROUND_HALF_EVEN, Context, Decimal

# The pipeline runs every handler in this context, whatever the calling program has set.
CONTEXT = Context(prec=60, rounding=ROUND_HALF_EVEN)

ZERO = Decimal(0)
HALF = Decimal("0.5")
ONE = Decimal(1)
_NINE_PLACES = Decimal("1e-9")
_TINY = Decimal("0.001")
_TWELVE_DIGITS = Context(prec=12, rounding=ROUND_HALF_EVEN)


def to_decimal(value: float | str | Decimal) -> Decimal:
    """The number as it was written: the float 0.1 is exactly one tenth."""
    return Decimal(str(value))


def to_text(amount: float | Decimal) -> str:
    """The stored form: no exponent, no trailing zeros, no negative zero."""
    exact = to_decimal(amount)
    return f"{exact.normalize(CONTEXT):f}" if exact else "0"


def to_number(amount: str | Decimal) -> float:
    return float(amount) + 0.0  # adding zero turns -0.0 into 0.0


def optional_number(amount: str | Decimal | None) -> float | None:
    return None if amount is None else to_number(amount)


def denoised(value: float | None) -> float | None:
    """A statistic without its float noise: 0.03999999999999998 is 0.04."""
    return None if value is None else float(f"{value:.13g}") + 0.0


def rounded_text(amount: Decimal) -> str:
    return to_text(round_money(amount))


def round_money(amount: Decimal) -> Decimal:
    """Half-even to nine places: the only rounding that money ever gets."""
    return amount.quantize(_NINE_PLACES, context=CONTEXT)


def round_price(price: Decimal) -> Decimal:
    """As money, but a price too small for nine places keeps twelve digits."""
    return _TWELVE_DIGITS.plus(price) if abs(price) < _TINY else round_money(price)
