"""Our two methods beside the baselines, on the hotels: python benchmarks/comparison.py DATA"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from common import read_rows, reviews_path, seeds_path, table
from scipy import sparse
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB
from sklearn.preprocessing import normalize
from sklearn.svm import SVR

import spacy_lara
from spacy_lara.analysis.evaluation import compare, mean_average_precision
from spacy_lara.components.pipeline import models_of
from spacy_lara.core.arrays import count_matrix, sum_within
from spacy_lara.core.keys import KeyIndex
from spacy_lara.core.shards import Shards
from spacy_lara.polarity.tones import clause_tones, listed_tones
from spacy_lara.text.stem_counts import content_columns, content_stems

MEASURES = [
    "mse",
    "contrast",
    "item_mse",
    "item_rho_aspect",
    "item_rho_review",
    "item_map10",
    "item_contrast",
]
PRINTED = {  # Table 6 of Wang, Lu and Zhai (2010)
    "Local prediction": (0.588, 0.136, 0.783, 0.131),
    "Global prediction": (0.997, 0.279, 0.584, 0.000),
    "SVR-O": (0.591, 0.294, 0.581, 0.358),
    "LRR": (0.896, 0.464, 0.618, 0.379),
    "SVR-A": (0.306, 0.557, 0.673, 0.473),
}
FOLDS = KFold(4, shuffle=True, random_state=0)


class Hotels:
    """The reviews as arrays, segmented by the paper's bootstrapping, as its baselines were."""

    def __init__(self, rows: list[dict], paper: object) -> None:
        models = models_of(paper)
        self.text = models.languages.split([row["text"] for row in rows])
        self.seeds, self.labels = models.segmenter.seeds, models.segmenter.apply(self.text).labels
        self.stars = np.array([row["rating"] for row in rows], float)
        self.known = pd.DataFrame([row["gold"] for row in rows], columns=models.aspects).to_numpy(float)
        self.item = pd.factorize(np.array([row["item"] for row in rows]))[0]
        index = KeyIndex(content_stems(Shards([self.text]), 5, 30_000))
        self.words = count_matrix(content_columns(self.text, index), self.text.sentence_bounds, len(index))
        self.item_stars, self.item_known = self.by_item(self.stars)[:, 0], self.by_item(self.known)

    def by_item(self, values: np.ndarray) -> np.ndarray:
        return pd.DataFrame(values).groupby(self.item).mean().to_numpy()

    def scores(self, by_review: np.ndarray | None, by_item: np.ndarray) -> dict[str, float]:
        scores = {} if by_review is None else compare(by_review, self.known, self.stars)
        found = compare(by_item, self.item_known, self.item_stars)
        found["map10"] = mean_average_precision(by_item, self.item_known)
        return scores | {f"item_{name}": score for name, score in found.items()}

    def from_sentences(self, ratings: np.ndarray) -> dict[str, float]:
        """Average (sentences, aspects) ratings over each aspect's sentences; with none, copy the stars."""
        rated, review = pd.DataFrame(np.where(self.labels, ratings, np.nan)), self.text.sentence_review
        by_review = rated.groupby(review).mean().reindex(range(len(self.stars))).to_numpy()
        by_item = rated.groupby(self.item[review]).mean().to_numpy()
        filled = (
            np.where(np.isnan(x), stars[:, None], x)
            for x, stars in [(by_review, self.stars), (by_item, self.item_stars)]
        )
        return self.scores(*filled)

    def copy_stars(self) -> dict[str, float]:
        ratings = np.broadcast_to(self.stars[:, None], self.known.shape)
        return self.scores(ratings, self.by_item(ratings))

    def seeds_and_lexicon(self) -> dict[str, float]:
        """The stars, moved by the mean tone of the clauses that hold the aspect's seeds."""
        hits, tones = (
            1.0 * (self.seeds.find(self.text)[0] > 0),
            clause_tones(self.text, listed_tones(self.text)),
        )
        said, count = (sum_within(x, self.text.review_clauses) for x in (hits * tones[:, None], hits))
        tone = said / (count + 1)
        ratings = (self.stars[:, None] + tone - tone.mean(1, keepdims=True)).clip(1, 5)
        return self.scores(ratings, self.by_item(ratings))

    def local_prediction(self) -> dict[str, float]:
        """Each sentence gets its review's stars."""
        return self.from_sentences(self.stars[self.text.sentence_review, None])

    def global_prediction(self) -> dict[str, float]:
        """Each sentence gets the stars whose reviews use its words most for the aspect."""
        ratings, stars = np.zeros(self.labels.shape), self.stars[self.text.sentence_review]
        for aspect, about in enumerate(self.labels.T):
            words = self.words[np.flatnonzero(about)]
            ratings[about, aspect] = MultinomialNB(fit_prior=False).fit(words, stars[about]).predict(words)
        return self.from_sentences(ratings)

    def svr(self, targets: np.ndarray) -> dict[str, float]:
        """An RBF regression for each aspect on its h-review word frequencies, cross-validated."""
        ratings, items = np.zeros(targets.shape), self.item[self.text.sentence_review]
        for aspect, about in enumerate(self.labels.T):
            gather = sparse.csr_array((about.astype(float), (items, np.arange(len(items)))))
            frequencies = normalize(gather @ self.words, "l1").toarray()
            target = np.where(np.isnan(targets[:, aspect]), self.item_stars, targets[:, aspect])
            frequent = frequencies[:, np.argsort(-frequencies.sum(0))[:3000]]
            ratings[:, aspect] = cross_val_predict(SVR(), frequent, target, cv=FOLDS)
        return self.scores(None, ratings)


def measure(data: Path) -> str:
    reviews, seeds = reviews_path(data, "hotels"), seeds_path(data, "hotels")
    ours = {method: spacy_lara.train(reviews, seeds, method=method) for method in ("default", "paper")}
    found = {
        f"**`{method}`**": spacy_lara.evaluate(nlp, reviews, aspect_ratings="gold")
        for method, nlp in ours.items()
    }
    hotels = Hotels(read_rows(reviews), ours["paper"])
    found |= {
        "Copy the stars": hotels.copy_stars(),
        "Seeds and our opinion words": hotels.seeds_and_lexicon(),
        "Local prediction": hotels.local_prediction(),
        "Global prediction": hotels.global_prediction(),
        "SVR-O": hotels.svr(np.broadcast_to(hotels.item_stars[:, None], hotels.item_known.shape)),
        "SVR-A (supervised)": hotels.svr(hotels.item_known),
    }
    found |= {
        f"*{name}, as printed*": dict(zip(MEASURES[2:], row, strict=False)) for name, row in PRINTED.items()
    }
    rows = ([name, *(scores.get(measure, "") for measure in MEASURES)] for name, scores in found.items())
    return table(["Method", *(f"`{measure}`" for measure in MEASURES)], rows)


if __name__ == "__main__":
    print(measure(Path(sys.argv[1])))
