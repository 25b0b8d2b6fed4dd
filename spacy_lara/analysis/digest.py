"""The map step of an analysis: what to remember of a chunk of reviews. Digests add up."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
import pandas as pd

from ..io import Reviews
from ..results import Annotations
from .grouping import coarsened
from .ledger import Columns, Ledger, label_keys, objects, sum_by
from .phrases import count_pairs, count_words
from .pooling import moments
from .quotes import best_quotes, candidates
from .reading import Reading
from .sample import MarkedReview, sample_reviews

CORPUS_QUOTES = 60  # for each side of each aspect; the report picks typical ones from these
MAX_VALUES = 20_000  # of a column; the rarest values past this count as "other"


@dataclass
class Digest:
    """Its size is bounded by items × aspects, plus a fixed amount. Add digests in the corpus's order."""

    rated: bool  # a rater gave ratings and weights
    items: Ledger  # this and the next three hold the sums of `review_sums`
    stars: Ledger
    days: Ledger
    columns: dict[str, Ledger]
    item_quotes: Ledger
    quotes: Ledger
    item_terms: Ledger
    terms: Ledger
    phrases: Ledger
    words: Ledger
    sample: list[tuple[int, MarkedReview]]

    def __add__(self, other: "Digest") -> "Digest":
        names = [field.name for field in fields(self) if field.name not in ("rated", "columns")]
        columns = {name: ledger + other.columns[name] for name, ledger in self.columns.items()}
        added = {name: getattr(self, name) + getattr(other, name) for name in names}
        return Digest(rated=self.rated or other.rated, columns=columns, **added)


def digest(
    reviews: Reviews, annotations: Annotations, *, total_rows: int, group_by: Sequence[str] = ()
) -> Digest:
    """Digest one chunk of a corpus of `total_rows` reviews."""
    reading = Reading(reviews.texts, annotations)
    sums = review_sums(reading, reviews.ratings)
    items = objects(reviews.items)
    item_keys = label_keys(items)
    stars = objects(None if np.isnan(value) else value for value in reviews.ratings.tolist())
    about = {"id": objects(reviews.ids), "item": items, "stars": stars}
    about["row"] = reviews.first_row + np.arange(len(items))
    quotable = candidates(reading)
    return Digest(
        annotations.ratings is not None,
        sum_groups(items, sums),
        sum_groups(stars, sums),
        sum_groups(objects(reviews.dates.tolist()), sums),
        {name: sum_groups(coarsened(reviews.labels(name)), sums, MAX_VALUES) for name in group_by},
        best_quotes(reading, quotable, item_keys, about, 1),
        best_quotes(reading, quotable, np.zeros_like(item_keys), about, CORPUS_QUOTES),
        *count_pairs(reading, item_keys),
        count_words(reading, reviews.ratings),
        sample_reviews(reviews, reading, total_rows),
    )


def review_sums(reading: Reading, stars: np.ndarray) -> Columns:
    """What each review adds to the sums of any group that it belongs to."""
    batch, segments, ratings = reading.batch, reading.segments, reading.annotations.ratings
    praise, complaint = reading.stances > 0, reading.stances < 0
    uncovered = np.diff(batch.sentence_bounds) * ~segments.labels.any(axis=1)
    sums = {
        "weight": np.ones(len(batch)),
        "starred": ~np.isnan(stars),
        "stars": stars,
        "read": np.diff(batch.review_bounds) > 0,
        "tokens": np.diff(batch.review_bounds),
        "uncovered": sum_by(batch.sentence_review, uncovered, len(batch)),
        "sentences": segments.mentions,
        "mentions": segments.mentions > 0,
        "praise": praise,
        "complaints": complaint,
    }
    if ratings is not None:
        sums |= {
            "predicted": ratings.predicted,
            "moments": moments(ratings.pooled),
            "contrasts": moments(ratings.pooled - ratings.ratings.mean(axis=1, keepdims=True)),
            "weights": ratings.weights,
            "weight_squares": ratings.weights**2,
            "praised_ratings": praise * ratings.ratings,
            "complaint_weights": complaint * ratings.weights,
            "complaint_ratings": complaint * ratings.weights * ratings.ratings,
        }
    return {name: np.nan_to_num(column.astype(float)) for name, column in sums.items()}


def sum_groups(labels: np.ndarray, sums: Columns, keep: int | None = None) -> Ledger:
    """Sum over the reviews that share a label. Those without one form the group labelled None."""
    codes, distinct = pd.factorize(labels, use_na_sentinel=False)
    distinct = objects(None if pd.isna(label) else label for label in distinct)
    rows = {name: sum_by(codes, column, len(distinct)) for name, column in sums.items()}
    rows |= {"key": label_keys(distinct), "label": distinct, "group": np.zeros(len(distinct), bool)}
    return Ledger.of(rows, keep, keep or 0)
