"""The trained models of a pipeline, without spaCy: what the components and the worker processes run."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from ..aspects.bootstrap import BootstrapSegmenter
from ..aspects.mixture import MixtureSegmenter
from ..core.keys import KeyIndex
from ..core.predictions import Ratings, Segments, Stances
from ..core.scale import Scale
from ..opinions.default.evidence_retriever import EvidenceRetriever
from ..opinions.paper.translation_retriever import TranslationRetriever
from ..polarity.events import general_prior
from ..polarity.stances import find_stances
from ..polarity.usage import Usage
from ..ratings.default.latent_rater import LatentRater
from ..ratings.paper.paper_rater import PaperRater
from ..ratings.polar_words import PolarWords
from ..text.annotations import Annotations
from ..text.batch import Batch
from ..text.polyglot import Languages
from ..text.sections import Sides
from ..text.stem_counts import FUNCTION_WORDS
from ..theme_finding.theme_model import ThemeModel

if TYPE_CHECKING:
    from ..io.read.chunks import Reviews

logger = logging.getLogger(__name__)

FAMILIAR = 0.04  # the share of unknown words in reviews of the model's own kind

Segmenter = MixtureSegmenter | BootstrapSegmenter
Rater = LatentRater | PaperRater
AnyRetriever = EvidenceRetriever | TranslationRetriever


@dataclass
class Models:
    languages: Languages
    segmenter: Segmenter | None = None
    rater: Rater | None = None
    retriever: AnyRetriever | None = None
    scale: Scale | None = None  # of the ratings that go in and come out
    usage: Usage = field(default_factory=Usage)
    retriever_usage: Usage = field(default_factory=Usage)
    themes: ThemeModel | None = None
    seen: Counter[str] = field(default_factory=Counter)  # the languages of the reviews annotated

    @property
    def aspects(self) -> list[str]:
        return list(self.segmenter.seeds.aspects) if self.segmenter else []

    def keywords(self) -> dict[str, list[str]]:
        return self.segmenter.keywords if self.segmenter else {}

    def polar_words(self) -> PolarWords:
        return self.rater.polar_words if self.rater else {}

    def on_scale(self, scale: Scale | None) -> "Models":
        """The same models, set to take and give ratings on the scale of other reviews."""
        if not (self.scale and scale and scale != self.scale):
            return self
        logger.info(f"The model learnt on the scale {self.scale}; its ratings are stretched to {scale}.")
        return replace(self, scale=scale)

    def suit(self, texts: Sequence[str]) -> bool:
        """False if the texts use the seeds unlike the training corpus, and many words that it lacked."""
        assert self.segmenter
        text = self.languages.split(texts)
        unknown = text.find(KeyIndex(self.segmenter.keys))[~text.has(FUNCTION_WORDS)] < 0
        return self.segmenter.seeds.suit(text) or unknown.sum() <= FAMILIAR * len(unknown)

    def annotate(self, reviews: "Reviews") -> Annotations:
        found = self.apply(reviews.texts, reviews.ratings, reviews.sides)
        self.seen.update(filter(None, found.text.langs.tolist()))
        return found

    def apply(self, texts: Sequence[str], stars: np.ndarray, sides: Sequence[Sides] = ()) -> Annotations:
        words = self.languages.split(texts, sides)
        text, segments, stances, ratings, opinions = self.usage.apply(words), None, None, None, None
        if self.segmenter:
            segments, stances = segment(self.segmenter, text)
        if self.rater and self.scale and segments:
            ratings = rate(self.rater, self.scale, text, segments, stars)
        if self.retriever:  # it may have come from another pipeline
            own = text if self.retriever_usage == self.usage else self.retriever_usage.apply(words)
            opinions = self.retriever.apply(own, segments)
        themes = self.themes.apply(text, unit_stars(stars, self.scale)) if self.themes else None
        return Annotations(text, segments, ratings, opinions, stances, themes)


def unit_stars(stars: np.ndarray, scale: Scale | None) -> np.ndarray:
    return scale.to_unit(stars) if scale else np.full(len(stars), np.nan)


def segment(segmenter: Segmenter, text: Batch) -> tuple[Segments, Stances]:
    segments = segmenter.apply(text)
    return segments, find_stances(text, segments, [general_prior("en"), segmenter.events])


def rate(rater: Rater, scale: Scale, text: Batch, segments: Segments, stars: np.ndarray) -> Ratings:
    """Run a rater, which works from 0 to 1, on the user's scale."""
    found = rater.apply(text, segments, scale.to_unit(stars))
    for values in found.ratings, found.predicted:
        values[:] = scale.from_unit(values)
    found.errors, found.biases = found.errors * scale.width, found.biases * scale.width
    if np.count_nonzero(blank := text.lengths == 0):
        for values in found.ratings, found.errors, found.weights, found.predicted, found.biases:
            values[blank] = np.nan
    return found
