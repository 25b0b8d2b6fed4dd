"""Each theme's reviews, examples and effect on the stars, in a corpus and in each item."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.arrays import objects, sum_by, sum_within
from ..core.keys import join_keys, label_keys
from ..core.tally import Columns, Tally, records, take
from ..io.read.chunks import Reviews
from ..polarity.tones import listed_tones
from ..text.annotations import Annotations
from .chance import Z95

CANDIDATES, EXAMPLES, EXAMPLE_CHARACTERS = 40, 5, 90  # the latter is the length that reads best
SPARE_CANDIDATES = 20_000  # before the worst are dropped
EXAMPLE_KEYS = "id", "text", "rating", "date", "row"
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
    review, ids = review[once], ids[once]
    items = label_keys(objects(reviews.items))[review]
    distinct, codes = np.unique(ids, return_inverse=True)
    return ThemeTotals(
        sums[themes.read].sum(0),
        Tally.of(key=distinct, sums=sum_by(codes, sums[review], len(distinct))),
        Tally.of(key=join_keys(items, ids), item=items, theme=ids),
        _candidates(
            reviews, found, {"sentence": themes.sentences[once], "group": ids, "weight": themes.scores[once]}
        ),
    )


def _candidates(reviews: Reviews, found: Annotations, rows: Columns) -> Tally:
    """For each theme, the sentences that match it best, read most easily and take a side most clearly."""
    text, sentences = found.text, rows.pop("sentence")
    tones = found.stances.word_tones if found.stances else listed_tones(text)
    praise, blame = (sum_within((way * tones).clip(0), text.sentence_bounds)[sentences] for way in (1, -1))
    review, spans = text.sentence_review[sentences], text.sentence_spans[sentences]
    awkwardness = abs(np.log((spans[:, 1] - spans[:, 0]) / EXAMPLE_CHARACTERS))
    rows["weight"] = rows["weight"].clip(0, 1) - 0.3 * awkwardness + 0.4 * abs(praise - blame).clip(0, 1)
    rows |= {"praise": praise, "blame": blame, "row": reviews.positions[review], "span": spans}
    rows["key"] = join_keys(rows["row"].astype(np.uint64), rows["group"])
    about = {
        "text": objects(reviews.texts),
        "id": objects(reviews.ids),
        "rating": objects(None if np.isnan(stars) else stars for stars in reviews.ratings.tolist()),
        "date": objects(day and str(day) for day in reviews.dates.tolist()),
    }
    return Tally.of(CANDIDATES, SPARE_CANDIDATES, **rows, **take(about, review))


def theme_rows(totals: ThemeTotals, themes: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Complaints, praise, then the rest. In each, a theme leads by its reviews and how alike they are."""
    sums, examples = dict(records(totals.sums.rows(), "key", "sums")), totals.examples.rows()
    rows = []
    themes = [theme for theme in themes if sums.get(theme["theme"], [0])[0] >= MIN_THEME_REVIEWS]
    for theme in sorted(
        themes, key=lambda t: (THEME_SIDES.index(t["side"]), -sums[t["theme"]][0] * t["coherence"])
    ):
        count, starred, stars, _ = own = np.array(sums[theme["theme"]])
        effect, margin = star_effect(own, totals.corpus)
        quotes = _best_examples(take(examples, examples["group"] == theme["theme"]), theme, totals.corpus)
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
                "examples": quotes,
            }
        )
    return rows


def _best_examples(rows: Columns, theme: dict[str, Any], corpus: np.ndarray) -> list[dict[str, Any]]:
    """Those that use the label's words, and whose opinion words and stars are all on its side."""
    subject, _, details = (re.findall(r"\w{3,}", part) for part in theme["label"].lower().partition(":"))
    sign = {"complaint": -1, "praise": 1}.get(theme["side"], 0)
    mean = corpus[2] / max(corpus[1], 1)
    spread = max(corpus[3] / max(corpus[1], 1) - mean**2, 1e-9) ** 0.5

    def merit(row: dict[str, Any]) -> float:
        text, (own, other) = row["text"].lower(), (row["praise"], row["blame"])[:: sign or 1]
        named = sum(word[:5] in text for word in subject) / max(len(subject), 1)
        stars = 0 if row["rating"] is None else min(max(sign * (row["rating"] - mean) / spread, -1), 0.5)
        sided = abs(sign) * (min(own, 0.6) - 1.5 * other)
        return row["weight"] + named + 0.7 * any(word[:5] in text for word in details) + sided + 0.4 * stars

    best = take(rows, np.lexsort((rows["row"], -rows["weight"]))[:CANDIDATES])
    found = [dict(zip(best, row, strict=True)) for row in records(best, *best)]
    found = sorted(
        (row | {"text": row["text"][slice(*row["span"])]} for row in found), key=merit, reverse=True
    )
    return [{name: row[name] for name in EXAMPLE_KEYS} for row in found[:EXAMPLES]]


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
