"""A bias in words."""

from collections.abc import Mapping
from typing import Any

_READINGS = {
    "too_high": "a bias towards YES, by more than chance explains",
    "too_low": "a bias towards NO, by more than chance explains, unless the YES outcomes have "
    "only come sooner",
    "unclear": "no bias is shown",
}


def of_bias(score: Mapping[str, Any]) -> str:
    return (
        f"the mean forecast was {score['mean_probability']:.2f} against a base rate of "
        f"{score['base_rate']:.2f}: {_READINGS[score['reading']]}"
    )
