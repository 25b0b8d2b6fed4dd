"""`contrast` with one part of the default method taken out at a time: python benchmarks/ablation.py DATA"""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from common import reviews_path, seeds_path, table

from spacy_lara.analysis.evaluation import compare
from spacy_lara.aspects.mixture import MixtureSegmenter
from spacy_lara.aspects.seeds import Seeds
from spacy_lara.io.read.seed_words import read_aspects
from spacy_lara.ratings.default import fitting, word_model
from spacy_lara.ratings.rated_shard import RatedShard
from spacy_lara.run.options import open_job
from spacy_lara.run.training_corpus import Corpus, TrainingShard, read_corpus
from spacy_lara.text.batch import Batch
from spacy_lara.text.polyglot import Languages

SETS = ("hotels", "beer", "airline", "opentable")


def same(value: Any) -> Any:
    return value


def contrast(
    corpus: Corpus,
    seeds: Seeds,
    text: Callable[[Batch], Batch] = same,
    segmenter: Callable[[MixtureSegmenter], MixtureSegmenter] = same,
    rater: Callable[[Any], Any] = same,
    setting: tuple | None = None,
) -> float:
    """Each of `text`, `segmenter` and `rater` changes that part; `setting` patches a constant."""
    aspects, shards = (
        list(seeds.aspects),
        corpus.shards.map(lambda shard: replace(shard, text=text(shard.text))),
    )
    model = segmenter(MixtureSegmenter.fit(replace(corpus, shards=shards).texts, seeds, corpus.lexicon))

    def segment(shard: TrainingShard) -> RatedShard:
        unknown = np.full((len(shard.stars), len(aspects)), np.nan)
        return RatedShard(
            shard.text, model.apply(shard.text), corpus.scale.to_unit(shard.stars), shard.items, unknown
        )

    rated = shards.map(segment)
    with patch.object(*setting) if setting else nullcontext():
        fitted = rater(fitting.fit_rater(rated, aspects))
    ratings = rated.total(lambda shard: [fitted.apply(shard.text, shard.segments, shard.stars).ratings])
    known = shards.total(lambda shard: [np.transpose([shard.known[aspect] for aspect in aspects])])
    stars = shards.total(lambda shard: [shard.stars])
    return compare(*map(np.concatenate, (ratings, known, stars)))["contrast"]


def seeds_alone(model: MixtureSegmenter) -> MixtureSegmenter:
    return replace(model, belonging=0 * model.belonging, specificity=0 * model.specificity, related=None)


VARIANTS: dict[str, dict[str, Any]] = {
    "Nothing: the default method": {},
    "Clauses (whole sentences instead)": {
        "text": lambda text: replace(
            text, clause_bounds=text.sentence_bounds, side=text.side[text.sentence_clauses[:-1]]
        )
    },
    "Negation and other constructions": {
        "text": lambda text: replace(text, context=0 * text.context, grades=0 * text.grades)
    },
    "Related words": {"segmenter": lambda model: replace(model, related=None)},
    "Topics (seeds alone instead)": {"segmenter": seeds_alone},
    "Overlap between aspects": {
        "segmenter": lambda model: replace(model, overlap=np.eye(len(model.overlap)))
    },
    "Listed opinion words": {
        "text": lambda text: replace(text, words=replace(text.words, polarities=0 * text.words.polarities))
    },
    "Learnt polarities": {"setting": (word_model, "SPREADS", (0, 0))},
    "Hints": {"rater": lambda rater: replace(rater, hints=0 * rater.hints)},
    "Hints from the item's other reviews": {"setting": (fitting, "ITEM_GAIN", 0)},
}


def measure(data: Path) -> str:
    columns = []
    for name in SETS:
        with open_job(reviews_path(data, name), {"aspect_ratings": "gold"}, "en") as job:
            corpus = read_corpus(job, Languages.all("en", forced=True), {})
            seeds = Seeds.compile(read_aspects(seeds_path(data, name)), corpus.lexicon)
            columns.append([contrast(corpus, seeds, **changes) for changes in VARIANTS.values()])
    return table(["Taken out", *SETS], zip(VARIANTS, *columns, strict=True))


if __name__ == "__main__":
    print(measure(Path(sys.argv[1])))
