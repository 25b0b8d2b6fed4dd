"""The report: one HTML file that works offline."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..analysis.binning import star_levels
from ..analysis.groups import MIN_MENTIONS
from ..analysis.highlights import SIDES
from ..analysis.ledger import term_form, term_keys
from ..analysis.summaries import Analysis
from .change_findings import change_finding, group_finding, group_query, group_rows
from .charts import Axis, complaint_shades, importance_map, weight_shades
from .findings import findings
from .page_items import item_details, table_rows
from .page_reviews import ALL_BYTES, packed, page_reviews
from .templating import colour, environment, script_json
from .time_charts import Calendar
from .wording import decimals, heading

FRAME_BYTES = 1_000_000  # for all but the items and reviews
SHOWN_TERMS, SHOWN_CHANGES, CHARTED_CHANGES, SHOWN_DIFFERENCES = 5, 30, 6, 6


def render_report(analysis: Analysis, rows: Path) -> str:
    """`rows` is the analysis's reviews.jsonl."""
    corpus, scale, items = analysis.corpus, analysis.scale, analysis.item_groups
    named = np.flatnonzero(pd.notna(np.array(items.labels, object)))
    listed = named[np.argsort(-items.reviews[named], kind="stable")].tolist() if len(named) > 1 else []
    table, details, terms = (
        table_rows(analysis, listed),
        item_details(analysis, listed),
        _counted_terms(analysis),
    )
    item_data = packed({"rows": table, "details": details})
    reviews = page_reviews(
        analysis,
        rows,
        _term_set(terms, details),
        _quoted(analysis, details),
        ALL_BYTES - FRAME_BYTES - len(item_data),
    )
    order = np.argsort(-np.nan_to_num(corpus.weights[0]), kind="stable").tolist()
    summary, calendar = analysis.summary().reset_index().to_dict("records"), Calendar.of(analysis)
    settings = {
        "aspects": [
            {"key": row["aspect"], "name": heading(row["aspect"]), "colour": colour(place)}
            | {name: row[name] for name in ("rating", "weight")}
            for place, row in enumerate(summary)
        ],
        "themes": [{name: row[name] for name in ("theme", "label", "side")} for row in analysis.theme_rows],
        "order": order,
        "scale": list(scale),
        "decimals": decimals(scale),
        "rated": analysis.rated,
        "starred": bool(corpus.sums["starred"][0]),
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
            terms=terms,
            days=analysis.periods("D").labels,
            by_stars=analysis.reviewer_groups(),
            star_queries=_star_queries(analysis),
            item_names=[items.labels[row] for row in named[:2]],
            item_counts={"all": len(named), "listed": len(table), "detailed": len(details)},
            findings=findings(analysis),
            changes=[
                (
                    change_finding(row),
                    calendar and place < CHARTED_CHANGES and calendar.change_chart(analysis, row),
                )
                for place, row in enumerate(analysis.change_rows[:SHOWN_CHANGES])
            ],
            min_complaints=MIN_MENTIONS,
            map=importance_map(corpus) if analysis.fits else None,
            rating_axis=Axis.around(corpus.intervals, scale.width / 8, scale, 4),
            calendar=calendar,
            group_tables=[
                own for by in (*analysis.totals.columns, None) if (own := _group_table(analysis, by))
            ],
            reviews=reviews,
            settings=script_json(settings),
            item_data=item_data,
        )
    )


def _counted_terms(analysis: Analysis) -> dict[tuple[int, str], list[dict[str, Any]]]:
    """The leading terms of each side of each aspect, with the reviews that each opens."""
    counts, shown = pd.Series(analysis.ledger.lists["terms"]).value_counts(), {}
    for (aspect, side), terms in analysis.terms.items():
        terms = list({term_form(term["term"]): term for term in reversed(terms)}.values())
        keys = term_keys(
            (term["term"] for term in terms), np.full(len(terms), aspect), np.array(side == SIDES[True])
        )
        terms = [term | {"reviews": int(counts.get(key, 0))} for term, key in zip(terms, keys, strict=True)]
        terms.sort(key=lambda term: (-term["reviews"], term["term"]))
        least = 2 if terms[0]["reviews"] > 1 else 1
        shown[aspect, side] = [term for term in terms if term["reviews"] >= least][:SHOWN_TERMS]
    return shown


def _term_set(
    terms: dict[tuple[int, str], list[Any]], details: list[dict[str, Any]]
) -> set[tuple[str, int, bool]]:
    shown = {
        (term["term"], aspect, side == SIDES[True]) for (aspect, side), own in terms.items() for term in own
    }
    return shown | {
        (term, aspect, positive)
        for detail in details
        for aspect, sides in enumerate(detail["sides"])
        for positive, side in zip((True, False), sides, strict=True)
        for term, _ in side["terms"]
    }


def _quoted(analysis: Analysis, details: list[dict[str, Any]]) -> list[list[int]]:
    """The rows that the page itself quotes or that lie behind a change, and those that items' views quote."""
    quotes = [*analysis.quotes.values(), *(theme["examples"] for theme in analysis.theme_rows)]
    sides = (side for detail in details for sides in detail["sides"] for side in sides)
    changed = {name for row in analysis.change_rows[:SHOWN_CHANGES] for name in row["ids"]}
    behind_changes = analysis.ledger["row"][pd.Index(analysis.ledger["id"]).isin(changed)].tolist()
    return [
        [quote["row"] for own in quotes for quote in own] + behind_changes,
        [side["quote"]["row"] for side in sides if side["quote"]],
    ]


def _star_queries(analysis: Analysis) -> list[dict[str, str]]:
    """For each group of `reviewer_groups()`."""
    stars = np.unique(analysis.ledger["stars"][~np.isnan(analysis.ledger["stars"])])
    ends = pd.Series(stars).groupby(star_levels(stars)).agg(["min", "max"]).to_numpy().tolist()
    return [{"stars": "..".join(str(end).removesuffix(".0") for end in sorted(set(pair)))} for pair in ends]


def _group_table(analysis: Analysis, column: str | None) -> dict[str, Any] | None:
    groups = analysis.reviewer_groups(column)
    if len(groups) < 2:
        return None
    unhappy = group_rows(analysis, column)[:SHOWN_DIFFERENCES] if column else []
    return {
        "column": column,
        "groups": groups,
        "queries": [group_query(column, name, analysis) for name in groups.labels]
        if column
        else _star_queries(analysis),
        "findings": [group_finding(analysis, str(column), row) for row in unhappy],
        "complaint_shades": complaint_shades(groups),
        "weight_shades": weight_shades(groups),
    }
