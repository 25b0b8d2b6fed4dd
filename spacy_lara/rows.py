"""A chunk of annotated reviews as JSON Lines, as a table, or as Docs."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import orjson
import pandas as pd

from .io import Reviews
from .results import Annotations
from .values import by_aspect, opinion_values, rating_values, sentence_values

PREFIX = "lara_"  # keeps our columns apart from the user's


def stars_of(reviews: Reviews) -> list[float | None]:
    return [None if x != x else int(x) if x.is_integer() else x for x in reviews.ratings.tolist()]


def dates_of(reviews: Reviews) -> list[str | None]:
    return [None if day == "NaT" else day for day in np.datetime_as_string(reviews.dates).tolist()]


def json_lines(reviews: Reviews, found: Annotations) -> bytes:
    """The rows of reviews.jsonl. Every row has every key; what the pipeline cannot say is null."""
    text, segments, nothing = found.text, found.segments, [None] * len(reviews)
    aspects = segments.aspects if segments else []
    columns: dict[str, list[Any]] = {
        "id": reviews.ids,
        "item": reviews.items,
        "date": dates_of(reviews),
        "text": reviews.texts,
        "rating": stars_of(reviews),
    }
    columns |= dict.fromkeys(
        ["predicted_rating", "aspect_ratings", "aspect_errors", "aspect_weights"], nothing
    )
    columns |= dict.fromkeys(["aspect_mentions", "sentences", "opinions"], nothing)
    if found.ratings:
        columns |= rating_values(found.ratings, aspects)
    if segments:
        mentions = zip(
            by_aspect(segments.mentions.tolist(), aspects), np.diff(text.review_bounds), strict=True
        )
        columns["aspect_mentions"] = [counts if tokens else None for counts, tokens in mentions]
        columns["sentences"] = sentence_values(segments, text)
    if found.opinions:
        columns["opinions"] = opinion_values(found.opinions, text, reviews.texts, aspects)
    rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
    return b"".join([orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows])


def flat_table(reviews: Reviews, found: Annotations) -> pd.DataFrame:
    """The user's own columns, then ours."""
    segments, blank = found.segments, np.diff(found.text.review_bounds) == 0
    aspects = segments.aspects if segments else []
    values = rating_values(found.ratings, aspects) if found.ratings else {}
    columns: dict[str, Any] = (
        {"predicted_rating": np.array(values["predicted_rating"], float)} if values else {}
    )
    for place, aspect in enumerate(aspects):
        for kind in ("rating", "error", "weight") if values else ():
            columns[f"{aspect}_{kind}"] = np.array(
                [row and row[aspect] for row in values[f"aspect_{kind}s"]], float
            )
        assert segments
        columns[f"{aspect}_mentioned"] = pd.arrays.BooleanArray(segments.mentions[:, place] > 0, blank)
    if found.opinions:
        columns["opinions"] = [
            "; ".join(f"{pair['term']}: {pair['sentiment']} ({pair['polarity']:+.1f})" for pair in pairs)
            or None
            for pairs in opinion_values(found.opinions, found.text, reviews.texts, aspects)
        ]
    prefix, theirs = PREFIX, reviews.table
    while any(prefix + name in theirs.columns for name in columns):  # a table that we annotated before
        prefix += "new_"
    return pd.concat([theirs, pd.DataFrame(columns).add_prefix(prefix)], axis=1)


def doc_inputs(reviews: Reviews) -> Iterator[tuple[str, float | None, dict[str, Any]]]:
    """Each review's text, its stars, and the rest of it for `doc.user_data["review"]`."""
    for row, (stars, date) in enumerate(zip(stars_of(reviews), dates_of(reviews), strict=True)):
        known = {
            aspect: float(values[row])
            for aspect, values in reviews.known.items()
            if not np.isnan(values[row])
        }
        about = {
            "id": reviews.ids[row],
            "item": reviews.items[row],
            "date": date,
            "aspect_ratings": known or None,
        }
        yield reviews.texts[row], stars, {key: value for key, value in about.items() if value is not None}
