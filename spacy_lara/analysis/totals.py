"""The map step of an analysis: what to remember of a chunk of reviews. Totals add up."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import compress

import numpy as np
import pandas as pd

from ..core.arrays import objects, ratio, sum_by
from ..core.keys import label_keys
from ..core.tally import Columns, Tally
from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .binning import coarsened
from .chance import moments
from .costs import cross_products
from .evidence import Evidence
from .groups import doubts
from .ledger import Ledger
from .quotes import best_quotes, candidates
from .term_counts import count_pairs, count_words
from .theme_counts import ThemeTotals, count_themes

CORPUS_QUOTES = 60  # for each side of each aspect; the report picks typical ones from these
SAMPLE_SIZE = 500
MAX_VALUES = 20_000  # of a column; the rarest values past this count as "other"


@dataclass
class Totals:
    """It holds numbers for each review, but only a bounded amount of text. Add them in the corpus's order."""

    rated: bool  # a rater gave ratings and weights
    ledgers: list[Ledger]
    items: Tally  # this and the next four hold the sums of `review_sums`
    stars: Tally
    days: Tally
    langs: Tally
    columns: dict[str, Tally]
    kept: Sequence[str]  # those of the `columns` that the input has
    item_quotes: Tally
    quotes: Tally
    item_pairs: Tally
    pairs: Tally
    words: Tally
    products: np.ndarray  # for `Costs`
    sample: list[str]  # texts, spread evenly, to check that a model fits them
    themes: ThemeTotals | None = None

    def __add__(self, other: "Totals") -> "Totals":
        names = [
            field.name for field in fields(self) if field.name not in ("rated", "columns", "kept", "themes")
        ]
        columns = {name: tally + other.columns[name] for name, tally in self.columns.items()}
        added = {name: getattr(self, name) + getattr(other, name) for name in names}
        added["themes"] = self.themes and other.themes and self.themes + other.themes
        return Totals(rated=self.rated or other.rated, columns=columns, kept=self.kept, **added)


def chunk_totals(
    reviews: Reviews, annotations: Annotations, *, total_rows: int, group_by: Sequence[str] = ()
) -> Totals:
    """Sum up one chunk of a corpus of `total_rows` reviews."""
    evidence = Evidence(reviews.texts, annotations)
    langs, kept = [lang or None for lang in evidence.batch.langs.tolist()], dict(reviews.columns.keep)
    groups = {name: coarsened(reviews.labels(name) if name in kept else langs) for name in group_by}
    ledger = Ledger.of(reviews, annotations, groups)
    sums, items = review_sums(ledger), ledger["item"]
    item_keys = label_keys(items)
    stars = objects(None if np.isnan(value) else value for value in reviews.ratings.tolist())
    about = {"id": ledger["id"], "item": items, "stars": stars, "row": reviews.positions}
    about["date"] = objects(reviews.dates.tolist())
    quotable = candidates(evidence)
    return Totals(
        annotations.ratings is not None,
        [ledger.compact()],
        sum_groups(items, sums),
        sum_groups(stars, sums),
        sum_groups(about["date"], sums),
        sum_groups(objects(langs), sums),
        {name: sum_groups(labels, sums, MAX_VALUES) for name, labels in groups.items()},
        list(kept),
        best_quotes(evidence, quotable, item_keys, about, 1),
        best_quotes(evidence, quotable, np.zeros_like(item_keys), about, CORPUS_QUOTES),
        *count_pairs(evidence, item_keys),
        count_words(evidence, reviews.ratings),
        cross_products(
            evidence.stances.by_review, np.where(evidence.batch.lengths > 0, reviews.ratings, np.nan)
        ),
        list(compress(reviews.texts, reviews.positions * SAMPLE_SIZE % max(total_rows, 1) < SAMPLE_SIZE)),
        count_themes(reviews, annotations) if annotations.themes else None,
    )


def review_sums(ledger: Ledger) -> Columns:
    """What each review adds to the sums of any group that it belongs to."""
    praise, complaint, mentioned = ledger["stances"] > 0, ledger["stances"] < 0, ledger["sentences"] > 0
    sums = {name: ledger[name] for name in ("stars", "unread", "tokens", "uncovered", "sentences")} | {
        "weight": np.ones(len(ledger)),
        "starred": ~np.isnan(ledger["stars"]),
        "read": ledger["tokens"] > 0,
        "mentions": mentioned,
        "praise": praise,
        "complaints": complaint,
    }
    if (ratings := ledger.columns.get("ratings")) is None:
        sums["ratings"] = moments(np.where(praise | complaint, 100.0 * praise, np.nan))
        sums["weights"] = moments(ratio(mentioned, mentioned.sum(axis=1, keepdims=True)))
    else:
        sums |= {
            "predicted": ledger["predicted"],
            "ratings": moments(ratings),
            "contrasts": moments(ratings - ratings.mean(axis=1, keepdims=True)),
            "doubts": doubts(ledger["errors"], ledger["biases"]),
            "weights": moments(ledger["weights"]),
            "complaint_ratings": complaint * ratings,
        }
    return {name: np.nan_to_num(column.astype(float)) for name, column in sums.items()}


def sum_groups(labels: np.ndarray, sums: Columns, keep: int | None = None) -> Tally:
    """Sum over the reviews that share a label. Those without one form the group labelled None."""
    codes, distinct = pd.factorize(labels, use_na_sentinel=False)
    distinct = objects(None if pd.isna(label) else label for label in distinct)
    rows = {name: sum_by(codes, column, len(distinct)) for name, column in sums.items()}
    rows |= {"key": label_keys(distinct), "label": distinct, "group": np.zeros(len(distinct), bool)}
    return Tally.of(keep, keep or 0, **rows)
