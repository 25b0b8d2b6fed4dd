"""The report's opening sentences. A difference is stated only when chance would hardly explain it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ..analysis.binning import MISSING, OTHER
from ..analysis.chance import beyond_chance
from ..analysis.groups import Groups
from ..analysis.ledger import term_form
from ..analysis.summaries import Analysis
from ..core.star_losses import MIN_REVIEWS
from ..text.privacy import MIN_USERS
from .aspect_findings import (
    CLOSE,
    best_and_worst,
    fix_first,
    most_praised,
    shown_rating,
    to_fix,
    weightiest,
    well_discussed,
)
from .change_findings import group_finding, group_rows, leading_changes
from .statement import Finding, Source, sources_of, topic_query
from .wording import count_of, fine_percent, percent, shortened, spoken

NOTABLE_WEIGHT = 0.02
LEADING_CHANGES, LEADING_THEMES = 2, 3
FEW_FINDINGS = 4


def findings(analysis: Analysis) -> list[Finding]:
    if not analysis.read and analysis.languages().unread.any():
        return [
            Finding(
                "coverage",
                "No review could be read.",
                "The model cannot read their language. Train one on them.",
            )
        ]
    if not analysis.fits:
        detail = (
            "They use few of the words that it learnt from, so its figures would mislead. Leave out --model, "
            "to train on these reviews."
        )
        return [Finding("coverage", "The model does not fit these reviews.", detail)]
    if not analysis.corpus.sums["mentions"].any():
        detail = (
            "Check that the seed words are in the reviews' language, and see what the reviews talk about."
        )
        return [Finding("coverage", "No review mentions any of the aspects.", detail)]
    by_column = (
        by_group(analysis, name)
        for name in analysis.totals.columns
        if name.lower() not in ("lang", "language")
    )
    found = [
        fix_first(analysis),
        best_and_worst(analysis),
        weightiest(analysis),
        leading_item(analysis),
        next(filter(None, by_column), None) or by_stars(analysis),
    ]
    if sum(map(bool, found)) < FEW_FINDINGS:
        found.insert(1, most_praised(analysis))
    return list(
        filter(None, [*leading_changes(analysis, LEADING_CHANGES), *leading_themes(analysis), *found])
    )


def leading_themes(analysis: Analysis) -> Iterator[Finding]:
    """What is named as a problem is not also named as loved, though both can be true."""
    rows = [row for row in analysis.theme_rows if row["reviews"] >= MIN_USERS]
    wrong = [row for row in rows if row["side"] == "complaint"][:LEADING_THEMES]
    blamed = {row["aspect"] for row in wrong[:1]} | set(to_fix(analysis).index[:3])
    weakest = analysis.summary().rating.nsmallest(1 + (len(analysis.aspects) > 4))
    blamed |= set(weakest.index) if len(analysis.aspects) > 2 else set()
    named = {
        term_form(word) for row in wrong for word in row["label"].partition(":")[0].split() if len(word) > 3
    }
    loved = [
        row
        for row in rows
        if row["side"] == "praise"
        and row["aspect"] not in blamed - {None}
        and named.isdisjoint(map(term_form, row["label"].partition(":")[0].split()))
    ]
    for heading, shown in ("What goes wrong", wrong), ("What people love", loved[:LEADING_THEMES]):
        if shown:
            first = shown[0]
            detail = f"Said in {fine_percent(first['share'])} of reviews"
            detail += "." if first["stars"] is None else f", which average {first['stars']:.1f} stars."
            sources = (
                Source("" if row is first else row["label"], row["reviews"], topic_query(row))
                for row in shown
            )
            yield Finding("themes", f"{heading}: “{first['label']}”.", detail, tuple(sources))


def leading_item(analysis: Analysis) -> Finding | None:
    weights = np.nan_to_num(analysis.corpus.weights[0])
    ranking = analysis.rank(dict(zip(analysis.aspects, weights, strict=True)))
    if len(ranking) < 2 or ranking.reviews.iloc[0] < MIN_REVIEWS:
        return None
    first, second, items = ranking.iloc[0], ranking.iloc[1], analysis.item_groups
    if (
        not beyond_chance(items.sums["ratings"], analysis.corpus.sums["ratings"])[
            items.labels.index(first["item"])
        ]
        @ weights
        > 0
    ):
        return None
    name, other = (f"“{shortened(row['item'])}”" for row in (first, second))
    detail = (
        f"Its aspects average {shown_rating(analysis, first.rating)} over {count_of(first.reviews, 'review')}"
    )
    detail += f", though {other} is within the margin of error." if second.rating >= first.score else "."
    return Finding(
        "items",
        f"Of {len(ranking):,} items, {name} ranks first.",
        detail,
        sources_of(first.reviews, item=first["item"]),
    )


def by_stars(analysis: Analysis) -> Finding | None:
    if not analysis.rated:
        return None
    groups, scale = analysis.reviewer_groups(), analysis.scale
    unhappy = scale.to_unit(np.array(groups.labels, float)) < 0.4
    sides = groups.merged(unhappy.astype(int), ["others", "unhappy"])
    if not (found := largest_excess(analysis, sides, np.array([False, True]))):
        return None
    _, aspect, own, rest = found
    low = np.array(groups.labels)[unhappy]
    which = f"reviews rated {low.max():g}{' or less' * (len(low) > 1)}"
    which = "unfavourable reviews" if scale.width == 1 and len(groups) == 2 else which
    detail = f"This aspect has {own} of the weight in {which}, against {rest} in others."
    return Finding("reviewers", f"Unhappy reviewers dwell on {spoken(aspect)}.", detail)


def by_group(analysis: Analysis, column: str) -> Finding | None:
    if unhappy := group_rows(analysis, column):
        return group_finding(analysis, column, unhappy[0])
    groups = analysis.reviewer_groups(column)
    if not (found := largest_excess(analysis, groups, ~pd.Index(groups.labels).isin([MISSING, OTHER]))):
        return None
    label, aspect, own, rest = found
    measure = "the weight" if analysis.rated else "the mentions"
    claim = f"Where {spoken(column)} is “{label}”, reviewers care more about {spoken(aspect)}."
    return Finding("reviewers", claim, f"This aspect has {own} of {measure} there, against {rest} elsewhere.")


def largest_excess(
    analysis: Analysis, groups: Groups, eligible: np.ndarray
) -> tuple[str, str, str, str] | None:
    """The group and aspect whose weight is the largest multiple of everyone else's, and the two weights."""
    best, found = 0.0, None
    sure = beyond_chance(groups.sums["weights"], groups.total().sums["weights"]) > 0
    sure &= well_discussed(analysis) & (groups.sums["mentions"] >= MIN_REVIEWS)
    for row in np.flatnonzero(eligible):
        sides = groups.merged((np.arange(len(groups)) != row).astype(int), ["own", "rest"])
        own, rest = sides.weights
        notable = sure[row] & (own - rest > NOTABLE_WEIGHT)
        notable &= own > (1 + CLOSE) * rest
        excess = np.where(notable, own / np.maximum(rest, NOTABLE_WEIGHT), 0)
        aspect = int(excess.argmax())
        if sides.reviews.min() >= MIN_REVIEWS and excess[aspect] > best:
            best = excess[aspect]
            found = groups.labels[row], groups.aspects[aspect], percent(own[aspect]), percent(rest[aspect])
    return found
