"""The report's opening sentences. A difference is stated only when chance would hardly explain it."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..analysis.analysis import Analysis
from ..analysis.grouping import MISSING, OTHER
from ..analysis.groups import Z95, Groups
from .wording import count_of, figure, heading, listed, percent, period_name, spoken

SURE = 3  # standard errors, for a difference picked as the largest of many
MIN_REVIEWS = 10  # for a group to be spoken of
NOTABLE_WEIGHT, NOTABLE_CHANGE = 0.02, 0.025  # the latter as a share of the scale
CLOSE_GAIN = 0.85  # of the largest gain


class Finding(NamedTuple):
    section: str
    claim: str
    detail: str


def findings(analysis: Analysis) -> list[Finding]:
    if not analysis.corpus.sums["mentions"].any():
        detail = (
            "Check that the seed words are in the reviews' language, and see what the reviews talk about."
        )
        return [Finding("coverage", "No review mentions any of the aspects.", detail)]
    by_column = (by_group(analysis, name) for name in analysis.digest.columns)
    found = [
        fix_first(analysis),
        best_and_worst(analysis),
        weightiest(analysis),
        leading_item(analysis),
        change(analysis),
        next(filter(None, by_column), None) or by_stars(analysis),
    ]
    return list(filter(None, found))


def names(analysis: Analysis, places: np.ndarray) -> str:
    return listed([spoken(analysis.aspects[place]) for place in places])


def rating(analysis: Analysis, value: float) -> str:
    return figure(value, analysis.scale) + ("" if analysis.rated else "% positive")


def fix_first(analysis: Analysis) -> Finding | None:
    priorities = analysis.priorities()
    aspect, first = priorities.index[0], priorities.iloc[0]
    if first.complaints < 2:
        return None
    detail = (
        f"{count_of(first.complaints, 'review')} ({percent(first.complaints / analysis.corpus.reviews[0])})"
    )
    blamed = analysis.terms.get((analysis.aspects.index(aspect), "negative"), [])
    phrases = [f"“{term['sentiments'][0]} {term['term']}”" for term in blamed[:2] if term["count"] > 1]
    detail += " criticise it" + (f", in words such as {listed(phrases)}." if phrases else ".")
    if not analysis.rated:
        return Finding("priorities", f"{heading(aspect)} draws the most complaints.", detail)
    detail += (
        f" Winning them over would add about {figure(first.gain, analysis.scale, 1)} to the average rating, "
    )
    detail += "by the model's estimate."
    close = priorities.index[1:2][priorities.gain.iloc[1:2] >= CLOSE_GAIN * first.gain]
    runner_up = "".join(f", with {spoken(name)} close behind" for name in close)
    return Finding("priorities", f"Fix {spoken(aspect)} first{runner_up}.", detail)


def best_and_worst(analysis: Analysis) -> Finding | None:
    (ratings,), (errors,) = analysis.corpus.estimates
    known = np.flatnonzero(np.isfinite(ratings) & (analysis.corpus.sums["mentions"][0] > 0))
    if len(known) < 2:
        return None
    order = known[np.argsort(-ratings[known], kind="stable")]
    best, worst = order[0], order[-1]
    high, low = rating(analysis, ratings[best]), rating(analysis, ratings[worst])
    out_of = f" out of {analysis.scale.high:g}" if analysis.rated else ""
    if high == low or ratings[best] - ratings[worst] < Z95 * np.hypot(errors[best], errors[worst]):
        spread = f"All come out at {high}" if high == low else f"They range from {low} to {high}"
        return Finding(
            "aspects", "No aspect is clearly best or worst.", f"{spread}{out_of}, too close to call."
        )
    shown = np.array([rating(analysis, value) for value in ratings[order]])
    tops, bottoms = order[shown == high][:3], order[shown == low][::-1][:3]
    claim = f"{heading(names(analysis, tops))} {'does' if len(tops) == 1 else 'do'} best"
    detail = f"They stand at {high} and {low}{out_of}."
    praised = [term for term in analysis.terms.get((best, "positive"), [])[:2] if term["count"] > 1]
    if praised:
        phrases = [f"“{term['sentiments'][0]} {term['term']}”" for term in praised]
        detail += f" Typical praise is {listed(phrases)}."
    return Finding("aspects", f"{claim}, {names(analysis, bottoms)} worst.", detail)


def weightiest(analysis: Analysis) -> Finding | None:
    corpus = analysis.corpus
    weights, errors = corpus.weights[0], corpus.weight_errors[0]
    order = np.argsort(-weights, kind="stable")
    gaps = weights[order[0]] - weights[order]
    tops = order[~(gaps > np.maximum(Z95 * np.hypot(errors[order[0]], errors[order]), 0.005))]
    if len(tops) > 2 or len(tops) == len(order):
        return None
    one = len(tops) == 1
    shares = listed([percent(corpus.sums["mentions"][0, top] / corpus.reviews[0]) for top in tops])
    detail = f"{shares} of reviews mention {'it' if one else 'them'}"
    if not analysis.rated:
        return Finding("aspects", f"People talk most about {names(analysis, tops)}.", f"{detail}.")
    carried = listed([percent(weights[top]) for top in tops])
    detail += f", and {'it carries' if one else 'they carry'} {carried} of the weight in a typical verdict."
    return Finding("aspects", f"{heading(names(analysis, tops))} matter{'s' * one} most.", detail)


def leading_item(analysis: Analysis) -> Finding | None:
    weights = np.nan_to_num(analysis.corpus.weights[0])
    ranking = analysis.rank(dict(zip(analysis.aspects, weights, strict=True)))
    if len(ranking) < 2 or ranking.reviews.iloc[0] < MIN_REVIEWS:
        return None
    first, second = ranking.iloc[0], ranking.iloc[1]
    name, other = (f"item {row['item']}" if row["item"].isdigit() else row["item"] for row in (first, second))
    detail = f"Its aspects average {rating(analysis, first.rating)} over {count_of(first.reviews, 'review')}"
    detail += f", though {other} is within the margin of error." if second.rating >= first.score else "."
    return Finding("items", f"The safest choice of {len(ranking):,} is {name}.", detail)


def change(analysis: Analysis) -> Finding | None:
    """Compare the latest third of the dated reviews with the rest."""
    periods = analysis.periods()
    if len(periods) < 2:
        return None
    cut = 1 + int(abs(periods.reviews.cumsum()[:-1] / periods.reviews.sum() - 2 / 3).argmin())
    early = np.arange(len(periods)) < cut
    before, after = periods.where(early).total(), periods.where(~early).total()
    gaps = (after.ratings - before.ratings)[0]
    sure = abs(gaps) > SURE * np.hypot(before.estimates[1], after.estimates[1])[0]
    sure &= (abs(gaps) >= NOTABLE_CHANGE * analysis.scale.width) & (after.sums["mentions"][0] >= MIN_REVIEWS)
    if not sure.any() or before.reviews[0] < MIN_REVIEWS:
        return None
    top = int(np.where(sure, abs(gaps), 0).argmax())
    was, now = (rating(analysis, group.ratings[0, top]) for group in (before, after))
    others = int((sure & (np.sign(gaps) == np.sign(gaps[top]))).sum()) - 1
    detail = f"It stands at {now} from {period_name(periods.labels[cut])} on, against {was} before"
    detail += f"; {count_of(others, 'other aspect')} moved the same way." if others else "."
    way = "risen" if gaps[top] > 0 else "fallen"
    return Finding("trends", f"{heading(analysis.aspects[top])} has {way}.", detail)


def by_stars(analysis: Analysis) -> Finding | None:
    if not analysis.rated:
        return None
    groups, scale = analysis.reviewer_groups(), analysis.scale
    unhappy = scale.to_unit(np.array(groups.labels, float)) < 0.4
    sides = groups.merged(unhappy.astype(int), ["others", "unhappy"])
    if not (found := largest_excess(sides, np.array([False, True]))):
        return None
    _, aspect, own, rest = found
    highest = np.array(groups.labels)[unhappy].max()
    detail = (
        f"It carries {own} of the weight in reviews rated {highest:g} or less, against {rest} in the rest."
    )
    return Finding("reviewers", f"Unhappy reviewers dwell on {spoken(aspect)}.", detail)


def by_group(analysis: Analysis, column: str) -> Finding | None:
    groups = analysis.reviewer_groups(column)
    if not (found := largest_excess(groups, ~pd.Index(groups.labels).isin([MISSING, OTHER]))):
        return None
    label, aspect, own, rest = found
    measure = "the weight" if analysis.rated else "the mentions"
    claim = f"{heading(aspect)} counts for more where {spoken(column)} is “{label}”."
    return Finding("reviewers", claim, f"It has {own} of {measure} there, against {rest} elsewhere.")


def largest_excess(groups: Groups, eligible: np.ndarray) -> tuple[str, str, str, str] | None:
    """The group and aspect whose weight most exceeds that of everyone else, and the two weights."""
    best, found = NOTABLE_WEIGHT, None
    for row in np.flatnonzero(eligible):
        sides = groups.merged((np.arange(len(groups)) != row).astype(int), ["own", "rest"])
        own, rest = sides.weights
        excess = np.where(own - rest > SURE * np.hypot(*sides.weight_errors), own - rest, 0)
        aspect = int(excess.argmax())
        if sides.reviews.min() >= MIN_REVIEWS and excess[aspect] > best:
            best = excess[aspect]
            found = groups.labels[row], groups.aspects[aspect], percent(own[aspect]), percent(rest[aspect])
    return found
