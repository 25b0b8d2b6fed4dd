"""The trained models of a pipeline, without spaCy: what the components and the worker processes run."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .aspects.bootstrap import BootstrapSegmenter
from .aspects.mixture import MixtureSegmenter
from .opinions.evidence import EvidenceRetriever
from .opinions.translation import TranslationRetriever
from .ratings.latent import LatentRater
from .ratings.paper import PaperRater
from .ratings.rated import PolarWords
from .results import Annotations, Ratings, Segments
from .scale import Scale
from .text.batch import Batch
from .text.lexicon import Lexicon
from .text.splitter import split_texts

Segmenter = MixtureSegmenter | BootstrapSegmenter
Rater = LatentRater | PaperRater
Retriever = EvidenceRetriever | TranslationRetriever


@dataclass
class Models:
    lexicon: Lexicon
    segmenter: Segmenter | None = None
    rater: Rater | None = None
    retriever: Retriever | None = None
    scale: Scale | None = None  # of the ratings that go in and come out

    @property
    def aspects(self) -> list[str]:
        return list(self.segmenter.seeds.aspects) if self.segmenter else []

    def keywords(self) -> dict[str, list[str]]:
        return self.segmenter.keywords if self.segmenter else {}

    def polar_words(self) -> PolarWords:
        return self.rater.polar_words if self.rater else {}

    def apply(self, texts: Sequence[str], stars: np.ndarray) -> Annotations:
        text = split_texts(texts, self.lexicon)
        segments = self.segmenter.apply(text) if self.segmenter else None
        ratings = (
            rate(self.rater, self.scale, text, segments, stars)
            if self.rater and self.scale and segments
            else None
        )
        return Annotations(
            text, segments, ratings, self.retriever.apply(text, segments) if self.retriever else None
        )


def known_table(known: dict[str, np.ndarray], aspects: list[str], reviews: int) -> np.ndarray:
    """(reviews, aspects) known ratings, or NaN."""
    return np.stack([known.get(aspect, np.full(reviews, np.nan)) for aspect in aspects], 1)


def rate(rater: Rater, scale: Scale, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
    """Run a rater, which works from 0 to 1, on the user's scale."""
    found = rater.apply(text, segments, scale.to_unit(stars))
    found.ratings, found.predicted, found.pooled = map(
        scale.from_unit, (found.ratings, found.predicted, found.pooled)
    )
    found.errors = found.errors * scale.width
    (blank,) = (text.review_bounds[1:] == text.review_bounds[:-1]).nonzero()
    if len(blank):
        for values in found.ratings, found.errors, found.weights, found.predicted, found.pooled:
            values[blank] = np.nan
    return found
