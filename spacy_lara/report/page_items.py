"""The items that the page holds: a row in the table, and what its own view shows."""

from typing import Any

import numpy as np

from ..analysis.chance import beyond_chance
from ..analysis.item_rows import DECIMALS
from ..analysis.summaries import Analysis
from .change_findings import change_finding, topic_name
from .statement import topic_query
from .wording import heading, plain_text

MOST_ROWS, MOST_DETAILS = 10_000, 1_500
TERMS, DIFFERENCES = 3, 12


def table_rows(analysis: Analysis, order: list[int]) -> list[list[Any]]:
    """The layout that items.js reads, with the figures that `rank` would read."""
    items = analysis.item_groups
    sure = (beyond_chance(items.sums["ratings"], analysis.corpus.sums["ratings"]) * items.discussed != 0) * 1
    figures = items.stars, items.ratings, items.intervals[..., 0], items.intervals[..., 1]
    columns = (
        items.reviews,
        *(part.round(DECIMALS) for part in figures),
        items.sums["mentions"].astype(int),
        sure,
    )
    return [[items.labels[row], *(column[row] for column in columns)] for row in order[:MOST_ROWS]]


def item_details(analysis: Analysis, order: list[int]) -> list[dict[str, Any]]:
    changes: dict[Any, list[Any]] = {}
    for change in analysis.change_rows:
        changes.setdefault(change["item"], []).append(change_finding(change))
    return [_detail(analysis, row, changes) for row in order[:MOST_DETAILS]]


def _detail(analysis: Analysis, place: int, changes: dict[Any, list[Any]]) -> dict[str, Any]:
    row = analysis.item_row(place)

    def side(aspect: str, name: str, counts: str) -> dict[str, Any]:
        quote = next(
            (quote | {"text": plain_text(quote["text"])} for quote in row["quotes"][aspect][name]), None
        )
        terms = [[term["term"], term["sentiments"][0]] for term in row["terms"][aspect][name][:TERMS]]
        return {"count": row[counts][aspect], "quote": quote, "terms": terms}

    differences = analysis.item_differences.get(row["item"], [])
    return {
        "gains": np.nan_to_num(analysis.item_row.gains[place]).round(DECIMALS),
        "sides": [
            [side(aspect, "positive", "aspect_praise"), side(aspect, "negative", "aspect_complaints")]
            for aspect in analysis.aspects
        ],
        "differences": [
            each | {"label": heading(topic_name(each)), "query": topic_query(each)}
            for each in [each for each in differences if _is_telling(each)][:DIFFERENCES]
        ],
        "changes": changes.get(row["item"], []),
    }


def _is_telling(difference: dict[str, Any]) -> bool:
    """That a city hotel gets no praise for its beach says nothing."""
    is_more = difference["rate"] > difference["others_rate"]
    return difference["side"] != "neutral" and (
        is_more or difference["theme"] is None or difference["side"] == "complaint"
    )
