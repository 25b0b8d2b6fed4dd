"""Each theme's reviews, examples and effect on the stars, in a corpus and in each item."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.arrays import objects, sum_by
from ..core.keys import join_keys, label_keys
from ..core.tally import Tally, records, take
from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .chance import Z95

EXAMPLES, EXAMPLE_CHARACTERS = 5, 90  # the latter is the length that reads best
MIN_THEME_REVIEWS = 3
THEME_SIDES = "complaint", "praise", "neutral"
THEME_COLUMNS = ["theme", "label", "side", "aspect", "reviews", "share", "stars", "star_effect"]
THEME_COLUMNS += ["star_interval", "examples"]


@dataclass
class ThemeTotals:
    corpus: np.ndarray  # over the reviews read for themes: their count, the starred, the stars, and squares
    sums: Tally  # the same for each theme
    items: Tally
    examples: Tally

    def __add__(self, other: "ThemeTotals") -> "ThemeTotals":
        return ThemeTotals(*(getattr(self, name) + part for name, part in vars(other).items()))


def count_themes(reviews: Reviews, found: Annotations) -> ThemeTotals:
    text, themes, stars = found.text, found.themes, reviews.ratings
    assert themes
    sums = np.nan_to_num(np.c_[np.ones(len(stars)), ~np.isnan(stars), stars, stars**2])
    review, ids = text.sentence_review[themes.sentences], themes.themes.astype(np.uint64)
    best_first = np.argsort(-themes.scores, kind="stable")
    once = best_first[np.unique(join_keys(review.astype(np.uint64), ids)[best_first], return_index=True)[1]]
    review, ids, spans = review[once], ids[once], text.sentence_spans[themes.sentences[once]]
    items = label_keys(objects(reviews.items))[review]
    awkwardness = abs(np.log((spans[:, 1] - spans[:, 0]) / EXAMPLE_CHARACTERS))
    quoted = zip(review.tolist(), spans.tolist(), strict=True)
    examples = Tally.of(
        EXAMPLES,
        key=join_keys(reviews.positions[review].astype(np.uint64), ids),
        group=ids,
        weight=themes.scores[once].clip(0, 1) - 0.3 * awkwardness,
        id=objects(reviews.ids)[review],
        text=objects(reviews.texts[row][start:end] for row, (start, end) in quoted),
    )
    distinct, codes = np.unique(ids, return_inverse=True)
    return ThemeTotals(
        sums[themes.read].sum(0),
        Tally.of(key=distinct, sums=sum_by(codes, sums[review], len(distinct))),
        Tally.of(key=join_keys(items, ids), item=items, theme=ids),
        examples,
    )


def theme_rows(totals: ThemeTotals, themes: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Complaints, praise, then the rest. In each, a theme leads by its reviews and how alike they are."""
    sums, examples = dict(records(totals.sums.rows(), "key", "sums")), totals.examples.rows()
    examples, rows = take(examples, np.argsort(-examples["weight"], kind="stable")), []
    themes = [theme for theme in themes if sums.get(theme["theme"], [0])[0] >= MIN_THEME_REVIEWS]
    for theme in sorted(
        themes, key=lambda t: (THEME_SIDES.index(t["side"]), -sums[t["theme"]][0] * t["coherence"])
    ):
        count, starred, stars, _ = own = np.array(sums[theme["theme"]])
        effect, margin = star_effect(own, totals.corpus)
        quotes = records(take(examples, examples["group"] == theme["theme"]), "id", "text")
        rows.append(
            {name: theme[name] for name in ("theme", "label", "side", "aspect")}
            | {
                "reviews": int(count),
                "share": round(float(count / totals.corpus[0]), 4),
                "stars": round(float(stars / starred), 2) if starred else None,
                "star_effect": None if np.isnan(effect) else round(effect, 4),
                "star_interval": None
                if np.isnan(effect)
                else [round(effect - margin, 4), round(effect + margin, 4)],
                "examples": [{"id": name, "text": text} for name, text in quotes],
            }
        )
    return rows


def star_effect(own: np.ndarray, corpus: np.ndarray) -> tuple[float, float]:
    """The mean stars, less what they would be without the theme's reviews; and the 95% margin of that."""
    counts, stars, squares = np.array([own, corpus - own])[:, 1:].T
    if counts.min() < 2:
        return np.nan, np.nan
    means, share = stars / counts, counts[0] / counts.sum()
    variances = (squares - counts * means**2).clip(0) / (counts - 1)
    gap, gap_variance = means[0] - means[1], (variances / counts).sum()
    variance = share**2 * gap_variance + gap**2 * share * (1 - share) / counts.sum()
    return float(share * gap), float(Z95 * np.sqrt(variance))


def item_themes(totals: ThemeTotals, listed: set[int]) -> dict[int, list[dict[str, int]]]:
    """By the item's key: its themes with their reviews, the commonest first."""
    rows, found = totals.items.rows(), {}  # type: ignore[var-annotated]
    for item, theme, count in records(
        take(rows, np.lexsort((rows["theme"], -rows["weight"]))), "item", "theme", "weight"
    ):
        if theme in listed:
            found.setdefault(item, []).append({"theme": theme, "reviews": int(count)})
    return found
