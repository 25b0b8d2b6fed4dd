"""Ratings as people write them, and the scale that they are on."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...core.scale import Scale
from .cells import is_filler


class Rating(NamedTuple):
    value: float
    out_of: float = 0  # 0 unless the cell states it, as "4/5" does


_NUMBER = r"(\d+(?:[.,]\d*)?(?:e[+-]?\d{1,2})?|\.\d+)"
_UNIT = r" ?(?:stars?|bubbles?|points?|sterne?n?|punkten?|étoiles?|estrellas?|[★⭐*])"
_WRITTEN = re.compile(
    rf"(?:rated |rating:? ?)?([+-]?){_NUMBER}(?:{_UNIT})?(?: ?(?:/|out of|of|von|sur|de|sobre) ?{_NUMBER})?"
    rf"( ?%)?(?:{_UNIT})?(?: rating)?\.?(?: [-–(] ?[^\W\d][\w )]*)?"
)
_UP = "true|yes|y|up|thumbs up|thumbs_up|like|liked|positive|recommended|ja|oui|sí|👍"
_DOWN = "false|no|n|down|thumbs down|thumbs_down|dislike|disliked|negative|not recommended|nein|non|👎"
_WORDS = {
    **dict.fromkeys(_UP.split("|"), Rating(1, 1)),
    **dict.fromkeys(_DOWN.split("|"), Rating(0, 1)),
    **{word: Rating(stars) for stars, word in enumerate(("one", "two", "three", "four", "five"), 1)},
}
_CODES = (99, 999, 9999)  # what surveys write for "no answer"
_STRAY_SHARE = 0.05
_TELLING_COUNT = 30  # so many ratings, all in the lower half of a scale, are not on that scale


def parse_rating(cell: Any) -> Rating | None:
    return _parse(str(cell)[:100])


@lru_cache(maxsize=4096)
def _parse(cell: str) -> Rating | None:
    text = " ".join(unicodedata.normalize("NFKC", cell).lower().split())
    text = text.replace("\ufe0f", "").replace("−", "-").lstrip("'")
    if re.fullmatch("[★⭐]+☆*", text):
        return Rating(len(text.rstrip("☆")), len(text) if "☆" in text else 0)
    match = _WRITTEN.fullmatch(text)
    if not match:
        return _WORDS.get(text.rstrip("."))
    sign, value, out_of, percent = (part.replace(",", ".") for part in match.groups(""))
    return Rating(round(float(sign + value), 5), float(out_of or (100 if percent else 0)))


def on_scale(rating: Rating | None, scale: Scale | None) -> float:
    if rating is None or scale is None:
        return np.nan
    value, out_of = rating
    if out_of == 1:  # thumbs
        value = scale.low + value * scale.width
    elif out_of and out_of != scale.high:
        value *= scale.high / out_of
    return value if scale.low <= value <= scale.high else np.nan


def read_ratings(cells: Sequence[Any], scale: Scale | None) -> np.ndarray:
    texts = list(map(str, cells))
    values = {text: on_scale(parse_rating(text), scale) for text in set(texts)}
    return np.array([values[text] for text in texts], dtype=np.float64)


def mostly_ratings(cells: Sequence[Any]) -> bool:
    ratings = [parse_rating(cell) for cell in cells if not is_filler(cell)]
    return 2 * sum(rating is not None and abs(rating.value) <= 100 for rating in ratings) >= len(ratings)


def choose_scale(counts: Counter[Rating], usual: Scale | None) -> Scale | None:
    """The scale that the ratings state or suggest, or else `usual` wherever they may well be on it."""
    if not counts:
        return usual
    stated: Counter[float] = Counter()
    values: Counter[float] = Counter()
    for rating, count in counts.items():
        stated[rating.out_of] += count
    out_of = stated.most_common(1)[0][0]
    for rating, count in counts.items():
        if rating.out_of == out_of:
            values[rating.value] += count
    high = out_of or _highest(values)
    own = Scale(_lowest(values, high), high)
    if usual is None:
        return own
    inside = [value for value in values if own.low <= value <= own.high]
    holds_all = all(usual.low <= value <= usual.high for value in inside)
    few = not out_of and values.total() < _TELLING_COUNT and usual.high <= 2 * high
    same_top = usual.high == high or not out_of and usual.high == max(inside, default=None)
    return usual if holds_all and (same_top or few or not out_of and usual.high < high) else own


def _highest(values: Counter[float]) -> float:
    if not any(10 < value <= 100 and value not in _CODES for value in values):
        values = Counter({value: count for value, count in values.items() if value not in _CODES})

    def share(above: float, up_to: float) -> float:
        inside = sum(count for value, count in values.items() if above < value <= up_to)
        return inside / max(values.total(), 1)

    many = values.total() >= _TELLING_COUNT
    if share(10, 100) > 0.25:
        return 20 if many and share(20, 100) <= _STRAY_SHARE else 100
    # Strays are a value or two. A harsh crowd that seldom passes 5 still uses most of the upper half.
    spread = sum(5 < value <= 10 for value in values) >= 4
    if share(5, 10) > (_STRAY_SHARE / 5 if spread else _STRAY_SHARE):
        seven_points = values.total() >= 100 and max(values) == 7 and share(5, 7) > 0.25
        return 7 if seven_points else 10
    if share(1, 10) <= _STRAY_SHARE / 5 and share(-2, 0.99) > 0:
        return 1
    return 2 if values.keys() == {-2, -1, 0, 1, 2} else 5


def _lowest(values: Counter[float], high: float) -> float:
    if high <= 2:
        return -high if values[-high] > _STRAY_SHARE * values.total() else 0
    if high > 10:
        return 0
    if sum(count for value, count in values.items() if 0 < value < 1) > 0.002 * values.total():
        return 0
    # Among stars a 0 means "unrated". Out of ten it is a rating, unless it is much rarer than its neighbour.
    zeros = values[0]
    return 0 if high == 10 and zeros >= max(0.005 * values.total(), 0.2 * values[1]) else 1
