"""Statistics as a reply shows them."""

from dataclasses import asdict, is_dataclass
from typing import Any

from trade_trace.core.money import denoised


def tidy(value: Any) -> Any:
    """Turn dataclasses into objects, and drop float noise."""
    if isinstance(value, float):
        return denoised(value)
    if isinstance(value, list):
        return [tidy(item) for item in value]
    if isinstance(value, dict):
        return {key: tidy(item) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return tidy(asdict(value))
    return value


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def reasons(counts: dict[str, int]) -> str:
    """`3 unresolved, 1 late`, for the counts that are not zero."""
    return ", ".join(f"{n:,} {reason.replace('_', ' ')}" for reason, n in counts.items() if n)


def roughly(count: int) -> str:
    return f"{round(count, 2 - len(str(count))):,}"
