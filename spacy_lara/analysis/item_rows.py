"""The rows of items.jsonl."""

from typing import Any

import numpy as np

from ..core.keys import label_keys
from .groups import Groups
from .highlights import SIDES, ByOwner, Highlights, quotes_of, top_terms
from .term_counts import by_stems
from .totals import Totals

TERMS = 4  # for each side of each aspect
DECIMALS = 4


class ItemRows:
    """Builds one item's row at a time. A corpus's only item has the corpus's quotes and terms, `alone`."""

    def __init__(
        self, items: Groups, totals: Totals, gains: np.ndarray, alone: tuple[Highlights, Highlights] | None
    ) -> None:
        self.items, self.alone = items, alone
        self.keys = label_keys(items.labels)
        self.quotes = ByOwner(totals.item_quotes.rows(), 1)
        self.terms = ByOwner(by_stems(totals.item_pairs)[0], TERMS)
        self.gains = gains

    def __call__(self, row: int) -> dict[str, Any]:
        items, key = self.items, self.keys[row]
        quotes, terms = self.alone or (quotes_of(self.quotes.of(key)), top_terms(self.terms.of(key)))
        counts = {
            name: items.sums[name][row].astype(int)
            for name in ("sentences", "mentions", "praise", "complaints")
        }
        ratings, intervals = self.by_aspect(items.ratings[row]), self.by_aspect(items.intervals[row])
        return {
            "item": items.labels[row],
            "reviews": int(items.reviews[row]),
            "rating": plain(items.stars[row]),
            "predicted_rating": plain(items.predicted[row]),
            "scale": list(items.scale),
            "aspect_ratings": ratings if items.rated else None,
            **({} if items.rated else {"aspect_approval": ratings}),
            "aspect_intervals": {
                aspect: None if None in ends else ends for aspect, ends in intervals.items()
            },
            "aspect_weights": self.by_aspect(items.weights[row], 7) if items.rated else None,
            "aspect_gains": self.by_aspect(self.gains[row]) if items.rated else None,
            "aspect_mentions": self.by_aspect(counts["sentences"]),
            "aspect_reviews": self.by_aspect(counts["mentions"]),
            "aspect_praise": self.by_aspect(counts["praise"]),
            "aspect_complaints": self.by_aspect(counts["complaints"]),
            "quotes": self.by_side(quotes),
            "terms": self.by_side(terms),
        }

    def by_aspect(self, values: np.ndarray, decimals: int = DECIMALS) -> dict[str, Any]:
        return dict(zip(self.items.aspects, plain(values, decimals), strict=True))

    def by_side(self, sayings: Highlights) -> dict[str, dict[str, list]]:
        return {
            aspect: {side: sayings.get((place, side), []) for side in SIDES.values()}
            for place, aspect in enumerate(self.items.aspects)
        }


def plain(values: np.ndarray, decimals: int = DECIMALS) -> Any:
    """Rounded numbers in nested lists, with None for NaN."""
    if values.dtype.kind != "f":
        return values.tolist()
    return np.where(np.isnan(values), None, values.round(decimals)).tolist()  # type: ignore[call-overload]
