"""A chunk of annotated reviews as rows or as a table."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd

from ..io.read.chunks import Reviews
from ..text.annotations import Annotations
from .review_attributes import (
    by_aspect,
    language_values,
    opinion_values,
    rating_values,
    sentence_values,
    stance_values,
    theme_values,
    unless_unread,
)

PREFIX = "lara_"  # keeps our columns apart from the user's


def stars_of(reviews: Reviews) -> list[float | None]:
    return [None if x != x else int(x) if x.is_integer() else x for x in reviews.ratings.tolist()]


def dates_of(reviews: Reviews) -> list[str | None]:
    return [None if day == "NaT" else day for day in np.datetime_as_string(reviews.dates).tolist()]


def review_rows(reviews: Reviews, found: Annotations) -> Iterator[dict[str, Any]]:
    """The rows of reviews.jsonl. Every row has every key; what the pipeline cannot say is null."""
    text, segments, nothing = found.text, found.segments, [None] * len(reviews)
    aspects = segments.aspects if segments else []
    columns: dict[str, list[Any]] = {
        "id": reviews.ids,
        "item": reviews.items,
        "date": dates_of(reviews),
        "text": reviews.texts,
        "lang": language_values(text),
        "sides": [[section._asdict() for section in sections] or None for sections in reviews.sides],
        "rating": stars_of(reviews),
        "repeat_of": reviews.repeat_of,
    }
    columns |= dict.fromkeys(
        ["predicted_rating", "aspect_ratings", "aspect_errors", "aspect_weights"], nothing
    )
    columns |= dict.fromkeys(
        ["aspect_mentions", "aspect_stances", "sentences", "opinions", "themes"], nothing
    )
    if found.ratings:
        columns |= rating_values(found.ratings, aspects)
    if segments and found.stances:
        said = stance_values(found.stances.by_review, segments.mentions > 0, aspects)
        columns["aspect_stances"] = [
            value if tokens else None for value, tokens in zip(said, text.lengths, strict=True)
        ]
        mentions = zip(by_aspect(segments.mentions.tolist(), aspects), text.lengths, strict=True)
        columns["aspect_mentions"] = [counts if tokens else None for counts, tokens in mentions]
        columns["sentences"] = sentence_values(segments, found.stances, text)
    if found.opinions:
        columns["opinions"] = unless_unread(
            text, opinion_values(found.opinions, text, reviews.texts, aspects)
        )
    if found.themes:
        columns["themes"], by_sentence = theme_values(found.themes, text)
        for sentence, themes in zip(chain(*filter(None, columns["sentences"])), by_sentence, strict=False):
            sentence["themes"] = themes
    return (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))


def result_table(reviews: Reviews, found: Annotations) -> pd.DataFrame:
    """Our columns, with one value in each cell."""
    segments, blank = found.segments, found.text.lengths == 0
    aspects = segments.aspects if segments else []
    values = rating_values(found.ratings, aspects) if found.ratings else {}
    columns: dict[str, Any] = (
        {"predicted_rating": np.array(values["predicted_rating"], float)} if values else {}
    )
    for place, aspect in enumerate(aspects):
        for kind in ("rating", "error", "weight") if values else ():
            cells = [row and row[aspect] for row in values[f"aspect_{kind}s"]]
            columns[f"{aspect}_{kind}"] = np.array(cells, float)
        assert segments and found.stances
        columns[f"{aspect}_mentioned"] = pd.arrays.BooleanArray(segments.mentions[:, place] > 0, blank)
        stances = found.stances.by_review[:, place].astype(np.int64)
        columns[f"{aspect}_stance"] = pd.arrays.IntegerArray(stances, segments.mentions[:, place] == 0)
    if found.opinions:
        columns["opinions"] = [
            "; ".join(f"{pair['term']}: {pair['sentiment']} ({pair['polarity']:+.1f})" for pair in pairs)
            or None
            for pairs in opinion_values(found.opinions, found.text, reviews.texts, aspects)
        ]
    if found.themes:
        labels = found.themes.labels
        columns["themes"] = [
            "; ".join(labels[theme] for theme in themes or ()) or None
            for themes in theme_values(found.themes, found.text)[0]
        ]
    return pd.DataFrame(
        columns
        | {"lang": language_values(found.text), "repeat_of": pd.Series(reviews.repeat_of, dtype=object)}
    )


def side_by_side(theirs: pd.DataFrame, ours: pd.DataFrame) -> pd.DataFrame:
    prefix = PREFIX
    while any(prefix + name in theirs.columns for name in ours):  # a table that we annotated before
        prefix += "new_"
    return pd.concat([theirs, ours.add_prefix(prefix).set_axis(theirs.index)], axis=1)
