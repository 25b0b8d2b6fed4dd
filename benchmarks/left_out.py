"""The rater's constants, each chosen with one domain left out in turn: python benchmarks/left_out.py DATA

Each constant takes the candidate that does best on the other four domains, while the others keep their
defaults. The left-out domain is then scored with all those choices together.
"""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from common import reviews_path, seeds_path, table

from spacy_lara.analysis.evaluation import Outcomes, measure
from spacy_lara.analysis.groups import doubts
from spacy_lara.aspects.mixture import MixtureSegmenter
from spacy_lara.aspects.seeds import Seeds
from spacy_lara.components.rater import rated_shard
from spacy_lara.io.read.seed_words import read_aspects
from spacy_lara.ratings.default import fitting, latent_rater, word_model
from spacy_lara.run.options import open_job
from spacy_lara.run.training_corpus import read_corpus
from spacy_lara.text.polyglot import Languages

DOMAINS = "hotels", "opentable", "seats", "airline", "beer"
COVERAGE = 0.93
# Each constant's module, its candidates, and what is maximised.
CANDIDATES = {
    "SPREADS": (word_model, [(0.03, 0.03), (0.07, 0.03), (0.12, 0.06)], lambda x: x["contrast"]),
    "HINT_PENALTY": (fitting, [0.7, 1.3, 3.0], lambda x: x["contrast"]),
    "ITEM_GAIN": (fitting, [1.0, 3.0], lambda x: x["contrast"]),
    "HINT_GAIN": (latent_rater, [2.2, 3.4], lambda x: x["contrast"]),
    "GAIN": (latent_rater, [1.6, 2.2], lambda x: -x["mse"] / x["mse_copy"]),
    "RELIABILITY": (latent_rater, [0.7, 0.78, 0.86], lambda x: -x["mse"] / x["mse_copy"]),
    "PULL": (latent_rater, [10.0, 25.0], lambda x: x["weight_gain"]),
    "BIAS": (latent_rater, [0.35, 0.45, 0.55], lambda x: -abs(x.get("item_coverage", COVERAGE) - COVERAGE)),
}
SHOWN = "contrast", "weight_gain", "item_contrast", "item_mse", "item_coverage"


class Domain:
    def __init__(self, data: Path, name: str) -> None:
        with open_job(reviews_path(data, name), {"aspect_ratings": "gold"}, "en") as job:
            corpus = read_corpus(job, Languages.all("en", forced=True), {})
        seeds = Seeds.compile(read_aspects(seeds_path(data, name)), corpus.lexicon)
        segmenter = MixtureSegmenter.fit(corpus.texts, seeds, corpus.lexicon)
        self.shards, self.scale = corpus.shards.map(rated_shard, segmenter, corpus.scale), corpus.scale
        self.aspects, self.scores = list(seeds.aspects), {}

    def score(self, **constants: Any) -> dict[str, float]:
        changed = tuple((name, x) for name, x in constants.items() if x != getattr(CANDIDATES[name][0], name))
        if changed not in self.scores:
            with ExitStack() as stack:
                for name, value in changed:
                    stack.enter_context(patch.object(CANDIDATES[name][0], name, value))
                unlabelled = self.shards.map(lambda shard: replace(shard, known=shard.known * np.nan))
                parts = self.shards.total(self.outcomes, fitting.fit_rater(unlabelled, self.aspects))
            self.scores[changed] = measure(
                Outcomes(*map(np.concatenate, zip(*parts, strict=True))), self.scale
            )
        return self.scores[changed]

    def outcomes(self, shard: Any, rater: Any) -> list[Outcomes]:
        found, width = rater.apply(shard.text, shard.segments, shard.stars), self.scale.width
        stars, known, ratings, predicted = map(
            self.scale.from_unit, (shard.stars, shard.known, found.ratings, found.predicted)
        )
        items, doubted = (
            np.where(shard.items == 0, None, shard.items),
            doubts(found.errors * width, found.biases * width),
        )
        return [
            Outcomes(
                stars, items, known, ratings, found.weights, predicted, doubted, shard.segments.mentions > 0
            )
        ]


if __name__ == "__main__":
    domains, rows = {name: Domain(Path(sys.argv[1]), name) for name in DOMAINS}, []
    for left_out, domain in domains.items():
        others = [other for other in domains.values() if other is not domain]
        chosen = {
            name: max(values, key=lambda value: sum(merit(other.score(**{name: value})) for other in others))
            for name, (_, values, merit) in CANDIDATES.items()
        }
        rows.append([left_out, *(domain.score(**chosen).get(name, "") for name in SHOWN)])
        print(left_out, chosen, file=sys.stderr)
    print(table(["Left out", *(f"`{name}`" for name in SHOWN)], rows))
