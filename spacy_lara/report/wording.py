"""Numbers and names as a reader expects them."""

import math
from collections.abc import Sequence

from ..scale import Scale

UNKNOWN = "–"


def decimals(scale: Scale) -> int:
    """Enough to tell apart steps of a fortieth of the scale or so."""
    return max(0, math.ceil(math.log10(20 / scale.width)))


def figure(value: float | None, scale: Scale, finer: int = 0) -> str:
    return UNKNOWN if value is None or math.isnan(value) else f"{value:.{decimals(scale) + finer}f}"


def percent(share: float | None) -> str:
    if share is None or math.isnan(share):
        return UNKNOWN
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def count_of(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


def spoken(name: str) -> str:
    """An aspect's or column's name inside a sentence."""
    return name.replace("_", " ")


def heading(name: str) -> str:
    return spoken(name)[:1].upper() + spoken(name)[1:]


def listed(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)
