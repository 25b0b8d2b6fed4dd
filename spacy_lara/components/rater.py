"""`lara_rater`: aspect ratings, aspect weights, and overall stars from the text."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..core.arrays import known_table
from ..core.scale import Scale
from ..errors import LaraError
from ..ratings.default.fitting import fit_rater
from ..ratings.default.latent_rater import LatentRater
from ..ratings.paper.paper_rater import PaperRater
from ..ratings.polar_words import PolarWords
from ..ratings.rated_shard import RatedShard
from ..run.review_attributes import rating_values
from ..run.trained_models import Segmenter, rate
from .base import Component, last
from .doc_batch import DocBatch
from .extensions import get_result, set_results
from .segmenter import AspectSegmenter

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus, TrainingShard


class AspectRater(Component):
    """Reads `doc._.overall_rating` where it is set, and needs a segmenter before it."""

    knows_its_words = False  # a listed opinion word may be too rare to be a feature
    kinds = {"default": LatentRater, "paper": PaperRater}

    def __init__(self, lang: str, name: str, *, method: str) -> None:
        super().__init__(lang, name, method)
        self.aspects: list[str] = []
        self.scale = Scale(0, 1)

    @property
    def polar_words(self) -> PolarWords:
        """Each aspect's most positive and most negative words, with their weights (the paper's Table 5)."""
        return self.trained().polar_words

    def fit(self, corpus: "Corpus", earlier: list[Component]) -> None:
        segmenter = last(earlier, AspectSegmenter)
        if segmenter is None:
            raise self.misplaced()
        if corpus.scale is None:
            raise LaraError(
                f"The component {self.name!r} learns from overall stars. {corpus.why_unrated} To go "
                f'without, call nlp.remove_pipe("{self.name}").'
            )
        aspects = list(segmenter.trained().seeds.aspects)
        check_known(corpus.shards.total(_known_names), aspects)
        shards = corpus.shards.map(rated_shard, segmenter.model, corpus.scale)
        self.model = (fit_rater if self.method == "default" else PaperRater.fit)(shards, aspects)
        self.aspects, self.scale = aspects, corpus.scale

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        segments = batch.segments_of(docs)
        self.check_aspects(segments.aspects if segments else None)
        assert segments
        stars = np.array([checked_stars(doc._.overall_rating, self.scale) for doc in docs])
        ratings = rate(self.model, self.scale, batch.text, segments, stars)
        for name, values in rating_values(ratings, self.aspects).items():
            set_results(docs, name, values)

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        words = [word for sides in self.polar_words.values() for side in sides.values() for word, _ in side]
        return words, self.model.word_polarities().keys

    def check_aspects(self, aspects: list[str] | None) -> None:
        if aspects is None:
            raise self.misplaced()
        if aspects != self.aspects:
            raise LaraError(
                f"The component {self.name!r} was trained for the aspects {self.aspects}, but the segmenter "
                f"finds {aspects}. Take both from one pipeline, or call spacy_lara.fit(nlp, reviews)."
            )

    def misplaced(self) -> LaraError:
        return LaraError(
            f"The component {self.name!r} needs a lara_segmenter before it. Add or enable one: "
            f'nlp.add_pipe("lara_segmenter", before="{self.name}", config={{"aspects": ...}}).'
        )

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Predicted against given stars, and aspect ratings against the reference Docs' known ones."""
        stars, gaps = [], []
        for example in examples:
            found, given = example.predicted, checked_stars(example.reference._.overall_rating, self.scale)
            if (ratings := get_result(found, "aspect_ratings")) is None:
                continue
            if not math.isnan(given):
                stars.append((get_result(found, "predicted_rating"), given))
            known = example.reference.user_data.get("review", {}).get("aspect_ratings", {})
            gaps += [ratings[aspect] - known[aspect] for aspect in self.aspects if aspect in known]
        predicted, true = np.reshape(stars, (-1, 2)).T
        return {
            "rating_r": float(np.corrcoef(predicted, true)[0, 1])
            if stars and predicted.std() * true.std()
            else None,
            "rating_rmse": float(np.sqrt(np.mean((predicted - true) ** 2))) if stars else None,
            "aspect_mse": float(np.mean(np.square(gaps))) if gaps else None,
        }

    def settings(self) -> dict[str, Any]:
        return {**super().settings(), "aspects": self.aspects, "scale": self.scale}

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        self.aspects, self.scale = settings["aspects"], Scale(*settings["scale"])


def checked_stars(given: Any, scale: Scale) -> float:
    try:
        stars = math.nan if given is None else float(given)
    except (TypeError, ValueError):
        stars = math.inf
    if stars < scale.low or stars > scale.high:
        raise LaraError(
            f"The overall rating is {given!r}, but must be None or a number on the model's scale, {scale}."
        )
    return stars


def check_known(names: list[str], aspects: list[str]) -> None:
    if names and not set(names) & set(aspects):
        raise LaraError(
            f"--aspect-ratings gives {', '.join(sorted(set(names)))}, but the aspects are "
            f"{', '.join(aspects)}. Match them up, as in --aspect-ratings {aspects[0]}=COLUMN."
        )


def _known_names(shard: "TrainingShard") -> list[str]:
    return list(shard.known)


def rated_shard(shard: "TrainingShard", segmenter: Segmenter, scale: Scale) -> RatedShard:
    segments = replace(segmenter.apply(shard.text), word_aspects=np.zeros(0))  # large, and of no use here
    known = known_table(shard.known, segments.aspects, len(shard.stars))
    return RatedShard(shard.text, segments, scale.to_unit(shard.stars), shard.items, scale.to_unit(known))
