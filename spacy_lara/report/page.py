"""The report: one HTML file that works offline."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from ..analysis.binning import PERIODS
from ..analysis.chance import beyond_chance
from ..analysis.groups import MIN_MENTIONS, Groups
from ..analysis.summaries import Analysis
from .charts import Axis, importance_map, trend_lines, weight_shades
from .findings import findings
from .marked_review import review_html
from .templating import colour, environment, script_json
from .wording import decimals, heading

# What the page may spend on each part that grows, so that it stays under 10 MB.
ITEM_BYTES, ITEM_AND_DETAIL_BYTES, REVIEW_BYTES = 2_500_000, 5_500_000, 3_300_000
ITEM_TERMS = 3


def render_report(analysis: Analysis) -> str:
    corpus, scale = analysis.corpus, analysis.scale
    items = analysis.item_groups
    named = np.flatnonzero(pd.notna(np.array(items.labels, object)))
    rows, details = item_data(analysis, named) if len(named) > 1 else ([], [])
    days, periods = analysis.periods("D").labels, analysis.periods()
    by_stars = analysis.reviewer_groups()
    tables = [(None, by_stars), *((name, analysis.reviewer_groups(name)) for name in analysis.totals.columns)]
    order = np.argsort(-np.nan_to_num(corpus.weights[0]), kind="stable").tolist()
    summary = analysis.summary().reset_index().to_dict("records")
    settings = {
        "aspects": [
            {"name": heading(row["aspect"]), "colour": colour(place)}
            | {k: row[k] for k in ("rating", "weight")}
            for place, row in enumerate(summary)
        ],
        "order": order,
        "scale": list(scale),
        "decimals": decimals(scale),
        "rated": analysis.rated,
        "starred": len(by_stars) > 0,
    }
    return (
        environment()
        .get_template("report.html")
        .render(
            analysis=analysis,
            rated=analysis.rated,
            scale=scale,
            total=int(corpus.reviews[0]),
            read=analysis.read or np.nan,
            languages=analysis.languages(),
            aspects=summary,
            order=order,
            days=days,
            by_stars=by_stars,
            item_names=[items.labels[row] for row in named[:2]],
            item_count=len(named),
            findings=findings(analysis),
            min_complaints=MIN_MENTIONS,
            map=importance_map(corpus) if analysis.fits else None,
            rating_axis=Axis.around(corpus.intervals, scale.width / 8, scale, 5),
            trends=trend_lines(periods),
            period=PERIODS.get(periods.labels[0].freqstr[0], "year") if len(periods) else None,
            behaviour=[(name, g, weight_shades(g)) for name, g in tables if len(g) > 1],
            reviews=sampled_reviews(analysis),
            settings=script_json(settings),
            item_rows=rows,
            item_details=details,
        )
    )


def item_data(analysis: Analysis, named: np.ndarray) -> tuple[list[Markup], list[Markup]]:
    """JSON for the item table and for its detail view: as many of the most reviewed items as fit."""
    items = analysis.item_groups
    order = named[np.argsort(-items.reviews[named], kind="stable")].tolist()
    gains, digits = analysis.gains(items), decimals(analysis.scale) + 2
    sure = beyond_chance(items.sums["ratings"], analysis.corpus.sums["ratings"]) * items.discussed != 0
    rows = within(
        (script_json([*table_row(items, row, digits), sure[row].astype(int)]) for row in order), ITEM_BYTES
    )
    room = ITEM_AND_DETAIL_BYTES - sum(map(size, rows))
    details = (detail(analysis.item_row(row), gains[row].round(digits)) for row in order[: len(rows)])
    return rows, within(map(script_json, details), room)


def table_row(items: Groups, row: int, digits: int) -> list[Any]:
    """The layout that items.js reads."""
    numbers = items.stars[row], items.ratings[row], items.intervals[row, :, 0], items.intervals[row, :, 1]
    mentions = items.sums["mentions"][row].astype(int)
    return [items.labels[row], items.reviews[row], *(n.round(digits).tolist() for n in numbers), mentions]


def detail(row: dict[str, Any], gains: np.ndarray) -> list[Any]:
    """For each aspect: its gain, then for praise and for complaint a count, a quote and terms."""

    def side(aspect: str, name: str, counts: str) -> list[Any]:
        quotes, terms = row["quotes"][aspect][name], row["terms"][aspect][name][:ITEM_TERMS]
        said = [[term["term"], term["sentiments"][0], term["count"]] for term in terms]
        return [row[counts][aspect], quotes[0]["text"] if quotes else None, said]

    return [
        [gain, side(aspect, "positive", "aspect_praise"), side(aspect, "negative", "aspect_complaints")]
        for aspect, gain in zip(row["quotes"], gains, strict=True)
    ]


def sampled_reviews(analysis: Analysis) -> list[Markup]:
    """The sample, thinned evenly if it is too large."""
    scale = analysis.scale if analysis.rated else None
    reviews = [review_html(review, scale) for _, review in analysis.totals.sample]
    share = min(REVIEW_BYTES / max(sum(map(size, reviews)), 1), 1)
    kept = np.linspace(0, len(reviews) - 1, int(share * len(reviews))).round().astype(int)
    return within((reviews[place] for place in kept), REVIEW_BYTES)


def within(parts: Iterable[Markup], room: int) -> list[Markup]:
    """The leading parts that fit in this many bytes."""
    kept = []
    for part in parts:
        if (room := room - size(part)) < 0:
            break
        kept.append(part)
    return kept


def size(text: str) -> int:
    return len(text.encode())
