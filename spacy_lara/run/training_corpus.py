"""Reviews as compact shards for training, each text once."""

import logging
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import compress
from operator import attrgetter
from zlib import crc32

import numpy as np

from ..core.keys import key_of
from ..core.scale import Scale
from ..core.shards import Shards
from ..errors import LaraError
from ..io.read.chunks import Reviews
from ..polarity.usage import Usage, own_stems
from ..text.batch import Batch
from ..text.lexicon import Lexicon
from ..text.polyglot import Languages
from ..text.privacy import mark_private, public_forms
from ..text.stem_counts import SAMPLE_TOKENS, count_tokens
from .options import Job
from .trained_models import unit_stars

logger = logging.getLogger(__name__)

MAX_REVIEWS, MAX_CHARACTERS = 300_000, 200_000_000  # they bound the memory of training


@dataclass
class TrainingShard:
    text: Batch
    rows: np.ndarray  # (reviews,) positions in the input
    stars: np.ndarray  # on the user's scale, or NaN
    items: np.ndarray  # keys of the items' names; 0 for none
    known: dict[str, np.ndarray]
    days: np.ndarray  # since 1970, or NaN
    item_names: list[str]


@dataclass
class Corpus:
    shards: Shards[TrainingShard]
    languages: Languages  # those that it holds, the commonest first after the main one
    sizes: Counter[str]  # the reviews in each
    scale: Scale | None  # None when the stars teach nothing
    why_unrated: str
    saved: bool  # what is learnt may be saved in a model, so rare words are marked as private
    usage: Usage = field(default_factory=Usage)

    @property
    def lexicon(self) -> Lexicon:
        return self.languages.main

    @property
    def texts(self) -> Shards[Batch]:
        return self.shards.map(attrgetter("text"))

    def starred(self, tokens: int) -> Shards[tuple[Batch, np.ndarray]]:
        """About so many tokens, with their reviews' stars from 0 to 1, or NaN."""
        return self.shards.map(_draw, tokens / max(self.texts.total(count_tokens), 1), self.scale)


def read_corpus(
    job: Job, languages: Languages, opinion_words: dict[str, float], saved: bool = True, rereads: bool = False
) -> Corpus:
    """rereads: the job will pass over the reviews again, so the workers keep their caches of words."""
    source, workers, lexicon = job.source, job.workers, languages.main
    if not lexicon.polarities:
        logger.warning(
            f"There are no negators or opinion words for {lexicon.lang!r}, so only the stars teach polarity."
        )
    share = min(MAX_REVIEWS / source.rows, MAX_CHARACTERS / max(source.characters, 1))
    if share < 1:
        logger.info(f"Training draws about {share * source.rows:,.0f} of the {source.rows:,} reviews.")
    shards = workers.keep("Reading", source, make_shard, languages, share)
    if share < 1 or not rereads:  # training will need the memory more than their caches are worth
        workers.rest()
    sizes, pieces = shards.total(_describe)
    rows, fingerprints, stars, labels = map(np.concatenate, zip(*pieces, strict=True))
    if sizes and not len(rows):
        lang = sizes.most_common(1)[0][0]
        raise LaraError(f"The reviews seem to be in {lang!r}, which has no word lists. Pass --lang {lang}.")
    if not len(rows):
        raise LaraError("Every review is blank. Name the column that holds the text with --text.")
    order = np.lexsort((-labels, np.isnan(stars)))  # of equal texts, keep the first that says most
    kept = np.sort(rows[order][np.unique(fingerprints[order], return_index=True)[1]])
    if len(kept) < len(rows):
        logger.info(f"Training skips {len(rows) - len(kept):,} of the reviews, which repeat another's text.")
    shards = shards.map(_keep, kept)
    if saved:
        shards = shards.map(_with_private, public_forms(shards.map(attrgetter("text"))))
    why_unrated = _why_unrated(stars[~np.isnan(stars)], source.rating_is_unrelated)
    others = sorted(sizes.keys() & set(languages.others), key=lambda lang: (-sizes[lang], lang))
    corpus = Corpus(
        shards,
        replace(languages, others=tuple(others)),
        sizes,
        None if why_unrated else source.scale,
        why_unrated,
        saved,
    )
    usage = replace(Usage.learn(corpus.starred(SAMPLE_TOKENS)), **own_stems(opinion_words, lexicon))
    return replace(corpus, shards=shards.map(_as_used, usage), usage=usage)


def _as_used(shard: TrainingShard, usage: Usage) -> TrainingShard:
    return replace(shard, text=usage.apply(shard.text))


def _draw(shard: TrainingShard, share: float, scale: Scale | None) -> tuple[Batch, np.ndarray]:
    drawn = shard.text.fingerprints <= share * 2.0**64
    stars = unit_stars(shard.stars, scale)
    return shard.text if drawn.all() else shard.text.select(drawn), stars[drawn]


def _why_unrated(stars: np.ndarray, unrelated: bool) -> str:
    if not len(stars):
        return "The reviews have no stars; if they do, name them with --rating, or set doc._.overall_rating."
    if not np.ptp(stars):
        return f"Every review is rated {stars[0]:g}, so the stars teach nothing."
    return "The stars do not follow the text, so they teach nothing; --rating insists on them." * unrelated


def _with_private(shard: TrainingShard, public: frozenset[str]) -> TrainingShard:
    return replace(shard, text=mark_private(shard.text, public))


def make_shard(reviews: Reviews, languages: Languages, share: float) -> TrainingShard:
    """Keep this share of the reviews, drawn by their text, and all those with known aspect ratings."""
    drawn = np.array([crc32(text.encode()) for text in reviews.texts]) < share * 2**32
    drawn = drawn & ~reviews.is_copy | (_count_labels(reviews.known, len(reviews)) > 0)
    texts = list(compress(reviews.texts, drawn))
    keys = {item: key_of(item) if item else 0 for item in set(reviews.items)}
    return TrainingShard(
        text=languages.split(texts, list(compress(reviews.sides, drawn))).compact(),
        rows=reviews.positions[drawn],
        stars=reviews.ratings[drawn],
        items=np.array([keys[item] for item in reviews.items], np.uint64)[drawn],
        known={aspect: values[drawn] for aspect, values in reviews.known.items()},
        days=np.where(np.isnat(reviews.dates), np.nan, reviews.dates.astype(float))[drawn],
        item_names=list(filter(None, keys)),
    )


def _count_labels(known: dict[str, np.ndarray], reviews: int) -> np.ndarray:
    return sum((~np.isnan(values) for values in known.values()), np.zeros(reviews, int))


def _describe(shard: TrainingShard) -> tuple[Counter[str], list[list[np.ndarray]]]:
    columns = shard.rows, shard.text.fingerprints, shard.stars, _count_labels(shard.known, len(shard.rows))
    filled = shard.text.lengths > 0
    return Counter(filter(None, shard.text.langs.tolist())), [[column[filled] for column in columns]]


def _keep(shard: TrainingShard, rows: np.ndarray) -> TrainingShard:
    kept = rows.searchsorted(shard.rows, "right") > rows.searchsorted(shard.rows)
    if kept.all():
        return shard
    return replace(
        shard,
        text=shard.text.select(kept),
        rows=shard.rows[kept],
        stars=shard.stars[kept],
        items=shard.items[kept],
        days=shard.days[kept],
        known={aspect: values[kept] for aspect, values in shard.known.items()},
    )
