"""Carrying on from an earlier analysis: which reviews are new, and what they add to its themes."""

import logging
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from ..analysis.change_listing import Earlier
from ..analysis.ledger import Ledger
from ..analysis.saved_rows import complete_analysis, read_rows, reviews_in
from ..core.keys import key_of, label_keys
from ..core.scale import Scale
from ..core.shards import Shards
from ..io.read.chunks import Reviews
from ..io.read.source import ReviewSource
from ..text.privacy import mark_private, public_forms
from ..text.sections import Section
from ..theme_finding.novelty import novel_themes
from ..theme_finding.teaching_sample import ThemeShard
from ..theme_finding.theme_model import ThemeModel
from .theme_training import teach_themes
from .trained_models import Models, unit_stars

logger = logging.getLogger(__name__)

MOST_TAUGHT, MOST_ABSENT, BATCH = 10_000, 20_000, 2_000  # reviews


class Review(msgspec.Struct):
    """What a row of reviews.jsonl says of the review itself, in any format."""

    text: str
    item: str | None = None
    rating: float | None = None
    sides: list[dict[str, Any]] | None = None
    repeat_of: Any = None

    @property
    def key(self) -> int:
        """Ids can be mere positions, so a review is known by its item and its words."""
        return key_of(f"{self.item}\0{''.join(self.text.split())}")


@dataclass
class Previous:
    is_new: np.ndarray  # for each row of the input
    new: list[Review]  # this and the next two are bounded samples
    seen: list[Review]
    absent: list[Review]  # those that the input no longer has

    @classmethod
    def beside(cls, folder: Path, source: ReviewSource, scale: Scale | None) -> "Previous":
        """`scale` is that of the earlier stars. Of equal reviews, those past the earlier count are new."""
        unmatched = Counter(review.key for review in _saved(folder))
        is_new = np.zeros(source.rows, bool)

        def unseen() -> Iterator[Review]:
            for chunk in source.chunks():
                for row, review in _originals(chunk):
                    if unmatched[key := review.key]:
                        unmatched[key] -= 1
                    else:
                        is_new[row] = True
                        yield review

        def absent() -> Iterator[Review]:
            for review in _saved(folder):
                if unmatched[key := review.key]:
                    unmatched[key] -= 1
                    yield review

        new = _sample(unseen(), MOST_TAUGHT)
        seen = _sample(_saved(folder), MOST_TAUGHT) if new else []
        gone = _sample(absent(), MOST_ABSENT) if new and unmatched.total() else []
        for review in *seen, *gone:
            if review.rating is not None and scale and source.scale:
                review.rating = float(source.scale.from_unit(scale.to_unit(np.array(review.rating))))
        logger.info(f"{is_new.sum():,} of the reviews are new since the analysis in {folder}.")
        return cls(is_new, new, seen, gone)

    def with_new_themes(
        self, old: ThemeModel, first_id: int, models: Models, encoder: str | None
    ) -> ThemeModel:
        """Themes are taught on old and new reviews together, and those that the old model lacks join it."""
        reviews = _reviews(self.new + self.seen)
        is_new = np.arange(len(reviews)) < len(self.new)
        text = models.usage.apply(models.languages.split(reviews.texts, reviews.sides).compact())
        text, stars = (
            mark_private(text, public_forms(Shards([text]))),
            unit_stars(reviews.ratings, models.scale),
        )
        shard = ThemeShard(text, stars, label_keys(reviews.items), np.full(len(text), np.nan), is_new)
        sizes = Counter(text.langs[text.lengths > 0].tolist())
        new = teach_themes(Shards([shard]), sizes, filter(None, reviews.items), encoder, models.segmenter)
        return old.extended(new, novel_themes(old, new, text, stars, is_new), first_id)

    def as_read_by(self, models: Models) -> Earlier:
        """Both sides of a comparison must be read by the same models."""
        left, ledgers = iter(self.absent), []
        while batch := list(islice(left, BATCH)):
            reviews = _reviews(batch)
            ledgers.append(
                Ledger.of(reviews, models.apply(reviews.texts, reviews.ratings, reviews.sides), {})
            )
        return Earlier(self.is_new, ledgers)


def _saved(folder: Path) -> Iterator[Review]:
    with complete_analysis(folder):
        yield from (review for review in read_rows(reviews_in(folder), Review) if review.repeat_of is None)


def _originals(chunk: Reviews) -> Iterator[tuple[int, Review]]:
    chunk = chunk.where(~chunk.is_copy)
    columns = chunk.positions.tolist(), chunk.texts, chunk.items, chunk.ratings.tolist(), chunk.sides
    for row, text, item, stars, sides in zip(*columns, strict=True):
        yield row, Review(text, item, stars, [section._asdict() for section in sides])


def _sample(reviews: Iterator[Review], size: int) -> list[Review]:
    return nsmallest(size, reviews, key=lambda review: review.key)


def _reviews(saved: list[Review]) -> Reviews:
    positions = np.arange(len(saved))
    return Reviews(
        positions=positions,
        ids=list(range(len(saved))),
        texts=[review.text for review in saved],
        ratings=np.array([review.rating for review in saved], float),
        items=[review.item for review in saved],
        dates=np.full(len(saved), "NaT", "datetime64[D]"),
        known={},
        sides=[[Section(**part) for part in review.sides or ()] for review in saved],
        repeat_of=[None] * len(saved),
    )
