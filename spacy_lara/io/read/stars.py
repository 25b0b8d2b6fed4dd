"""Ratings as people write them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...core.scale import Scale
from .cells import is_filler
from .likert import ladder_place


class Rating(NamedTuple):
    value: float
    out_of: float = 0  # 0 unless the cell states it, as "4/5" does


IN_WORDS = -1  # in place of `out_of`: the value is a place on the ladder of answers


_NUMBER = r"(\d+(?:[.,]\d*)?(?:e[+-]?\d{1,2})?|\.\d+)"
_UNIT = r" ?(?:stars?|bubbles?|points?|sterne?n?|punkten?|étoiles?|estrellas?|[★⭐*])"
_WRITTEN = re.compile(
    rf"(?:rated |rating:? ?)?([+-]?){_NUMBER}(?:{_UNIT})?(?: ?(?:/|out of|of|von|sur|de|sobre) ?{_NUMBER})?"
    rf"( ?%)?(?:{_UNIT})?(?: rating)?\.?(?: ?[-–(=:] ?[^\W\d][\w )]*)?"
)
_UP = "true|yes|y|up|thumbs up|thumbs_up|like|liked|positive|recommended|ja|oui|sí|👍|✅|✔|✓|☑"
_DOWN = "false|no|n|down|thumbs down|thumbs_down|dislike|disliked|negative|not recommended|nein|non"
_DOWN += "|👎|❌|✖|✗|✘|❎"
_WORDS = {
    **dict.fromkeys(_UP.split("|"), Rating(1, 1)),
    **dict.fromkeys(_DOWN.split("|"), Rating(0, 1)),
    **{word: Rating(stars) for stars, word in enumerate(("one", "two", "three", "four", "five"), 1)},
}
_LABELLED = re.compile(r"[^\W\d][^\d(:–-]{0,30}(?:\((\d\d?)\)|[:–-] ?(\d\d?))")  # Very satisfied (5)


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
        if place := ladder_place(text.rstrip(".")):
            return Rating(place, IN_WORDS)
        labelled = _LABELLED.fullmatch(text)
        return Rating(int(labelled[1] or labelled[2])) if labelled else _WORDS.get(text.rstrip("."))
    sign, value, out_of, percent = (part.replace(",", ".") for part in match.groups(""))
    return Rating(round(float(sign + value), 5), float(out_of or (100 if percent else 0)))


def mostly_ratings(cells: Sequence[Any], share: float = 0.5) -> bool:
    ratings = [parse_rating(cell) for cell in cells if not is_filler(cell)]
    return sum(rating is not None and abs(rating.value) <= 100 for rating in ratings) >= share * len(ratings)


@dataclass(frozen=True)
class Marking:
    """How the ratings of one input are put on its scale."""

    scale: Scale | None = None
    codes: frozenset[float] = frozenset()  # numbers that stand for no answer
    points: dict[float, float] = field(default_factory=dict)  # of the answers in words
    counts_down: bool = False

    def value(self, rating: Rating | None) -> float:
        if rating is None or self.scale is None or rating.value in self.codes:
            return np.nan
        (value, out_of), scale = as_number(rating, self.points), self.scale
        if out_of == 1:  # thumbs
            value = scale.low + value * scale.width
        elif out_of and out_of != scale.high:
            value *= scale.high / out_of
        if self.counts_down and rating.out_of != IN_WORDS:
            value = scale.low + scale.high - value
        return value if scale.low <= value <= scale.high else np.nan

    def read(self, cells: Sequence[Any]) -> np.ndarray:
        texts = list(map(str, cells))
        values = {text: self.value(parse_rating(text)) for text in set(texts)}
        return np.array([values[text] for text in texts], dtype=np.float64)


def as_number(rating: Rating, points: dict[float, float]) -> Rating:
    if rating.out_of != IN_WORDS:
        return rating
    return Rating(points.get(rating.value, round(rating.value)), 7 if len(points) == 7 else 5)
