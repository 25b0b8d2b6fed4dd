"""Numbers and names as a reader expects them."""

import math
from collections.abc import Sequence

import pandas as pd

from ..core.scale import Scale
from ..text.markup import FILLER, mask_markup

UNKNOWN = "–"


def decimals(scale: Scale | None) -> int:
    """Enough to tell apart steps of a twentieth of the scale."""
    return max(0, math.ceil(math.log10(20 / scale.width))) if scale else 1


def figure(value: float | None, scale: Scale | None, finer: int = 0) -> str:
    return UNKNOWN if value is None or math.isnan(value) else f"{value:.{decimals(scale) + finer}f}"


def percent(share: float | None) -> str:
    if share is None or math.isnan(share):
        return UNKNOWN
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def fine_percent(share: float) -> str:
    """With a decimal where it is small, as a theme's share is."""
    return f"{share:.1%}" if 0.0005 <= share < 0.1 else "<0.1%" if 0 < share < 0.1 else percent(share)


def shortened(name: str) -> str:
    return name[:80] + "…" * (len(name) > 80)


def plain_text(text: str) -> str:
    """A quote without its markup."""
    return " ".join(mask_markup(text).replace(FILLER, "").split())


def count_of(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


def spoken(name: str) -> str:
    """An aspect's or column's name inside a sentence."""
    return name.replace("_", " ")


def heading(name: str) -> str:
    return spoken(name)[:1].upper() + spoken(name)[1:]


def joined(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def period_name(period: pd.Period) -> str:
    layouts = {"M": "%b %Y", "Q": "Q%q %Y", "Y": "%Y", "A": "%Y"}
    if layout := layouts.get(period.freqstr[0]):
        return period.strftime(layout)
    return period.asfreq("D", "start").strftime("%d %b %Y").lstrip("0")
