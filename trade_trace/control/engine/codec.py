"""A desk's dataclasses to and from the JSON that events hold.

Decimals are exact strings, a `Moment` is an ISO 8601 time, and a field that is None is left out.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import is_dataclass
from decimal import Decimal
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from trade_trace.core.money import to_decimal, to_text
from trade_trace.core.times import Instant, format_time, parse_time

if TYPE_CHECKING:
    from cattrs import Converter

Moment = Annotated[Instant, "ISO 8601 when stored"]

_T = TypeVar("_T")


def encode(value: object) -> Any:
    return _converter().unstructure(value)


def decode(kind: type[_T], data: Any) -> _T:
    """Keys that `kind` has no field for are ignored, and a missing field takes its default."""
    return _converter().structure(data, kind)


@cache
def _converter() -> Converter:
    from cattrs import Converter  # only now: the work queue loads this file even with no desk

    converter = Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})
    converter.register_unstructure_hook(Decimal, to_text)
    converter.register_structure_hook(Decimal, lambda text, _: to_decimal(text))
    converter.register_unstructure_hook_func(lambda hint: hint == Moment, format_time)
    converter.register_structure_hook_func(lambda hint: hint == Moment, lambda t, _: parse_time(t))
    converter.register_structure_hook(float, lambda number, _: number)  # 1 must not be stored 1.0
    converter.register_structure_hook(int, lambda number, _: number)

    def without_none(kind: Any) -> Callable[[Any], dict[str, Any]]:
        whole = converter.gen_unstructure_attrs_fromdict(kind)
        return lambda record: {k: v for k, v in whole(record).items() if v is not None}

    converter.register_unstructure_hook_factory(is_dataclass, without_none)
    return converter
