"""Reviews as compact shards for training, each text once."""

import logging
from dataclasses import dataclass, replace

import numpy as np

from .errors import LaraError
from .io import Reviews, ReviewSource
from .language_check import Excerpts
from .scale import Scale
from .shards import Shards
from .text.batch import Batch
from .text.keys import key_of
from .text.lexicon import Lexicon
from .text.splitter import split_texts
from .workers import Workers

logger = logging.getLogger(__name__)


@dataclass
class Shard:
    text: Batch
    rows: np.ndarray  # (reviews,) positions in the input
    fingerprints: np.ndarray
    stars: np.ndarray  # on the user's scale, or NaN
    items: np.ndarray  # keys of the items' names; 0 for none
    known: dict[str, np.ndarray]
    excerpts: Excerpts


@dataclass
class Corpus:
    shards: Shards[Shard]
    lexicon: Lexicon
    scale: Scale | None  # None when no review with text has stars

    @property
    def texts(self) -> Shards[Batch]:
        return self.shards.map(_text)


def load_corpus(source: ReviewSource, lexicon: Lexicon, workers: Workers) -> Corpus:
    if not source.rows:
        raise LaraError(
            'There are no reviews to learn from. Pass rows such as {"text": "Fine.", "rating": 4}.'
        )
    shards = workers.keep("Reading", source, make_shard, lexicon)
    excerpts, pieces = shards.total(_survey)
    excerpts.check(lexicon.lang)
    rows, fingerprints, rated = map(np.concatenate, zip(*pieces, strict=True))
    if not len(rows):
        raise LaraError("Every review is blank. Name the column that holds the text with --text.")
    order = np.argsort(~rated, kind="stable")  # of equal texts, keep the first that has stars
    repeats = np.delete(rows[order], np.unique(fingerprints[order], return_index=True)[1])
    if len(repeats):
        logger.info(f"Training skips {len(repeats):,} of the reviews, which repeat another's text.")
    return Corpus(shards.map(_without, np.sort(repeats)), lexicon, source.scale if rated.any() else None)


def make_shard(reviews: Reviews, lexicon: Lexicon) -> Shard:
    text = split_texts(reviews.texts, lexicon)
    keys = {item: key_of(item) if item else 0 for item in set(reviews.items)}
    return Shard(
        text=text.compact(),
        rows=reviews.first_row + np.arange(len(reviews)),
        fingerprints=text.fingerprints(),
        stars=reviews.ratings,
        items=np.array([keys[item] for item in reviews.items], np.uint64),
        known=reviews.known,
        excerpts=Excerpts.of(reviews.texts),
    )


def _text(shard: Shard) -> Batch:
    return shard.text


def _survey(shard: Shard) -> tuple[Excerpts, list[tuple[np.ndarray, ...]]]:
    filled = np.diff(shard.text.review_bounds) > 0
    return shard.excerpts, [(shard.rows[filled], shard.fingerprints[filled], ~np.isnan(shard.stars[filled]))]


def _without(shard: Shard, repeats: np.ndarray) -> Shard:
    nearby = repeats[slice(*repeats.searchsorted([shard.rows[0], shard.rows[-1] + 1]))]
    kept = ~np.isin(shard.rows, nearby) & (np.diff(shard.text.review_bounds) > 0)
    if kept.all():
        return shard
    return replace(
        shard,
        text=shard.text.select(kept),
        rows=shard.rows[kept],
        fingerprints=shard.fingerprints[kept],
        stars=shard.stars[kept],
        items=shard.items[kept],
        known={aspect: values[kept] for aspect, values in shard.known.items()},
    )
