"""The report's opening sentences. A difference is stated only when chance would hardly explain it."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from ..analysis.binning import MISSING, OTHER
from ..analysis.chance import Z95, beyond_chance, mean_errors
from ..analysis.groups import MIN_MENTIONS, Groups
from ..analysis.summaries import Analysis
from ..core.star_losses import MIN_REVIEWS, MIN_SHARE, star_losses
from ..text.privacy import MIN_USERS
from .wording import count_of, decimals, figure, joined, percent, period_name, spoken

NOTABLE_WEIGHT, NOTABLE_CHANGE = 0.02, 0.025  # the latter as a share of the scale
WIDELY_DISCUSSED = 0.1  # of the reviews, for an aspect to be what they care most about
FEW_FINDINGS = 4
THEME_HEADINGS = {"complaint": "What goes wrong", "praise": "What people like"}
CLOSE = 0.1  # a smaller share of the lead or range is a tie, however sure


class Finding(NamedTuple):
    section: str
    claim: str
    detail: str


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
        missed_complaint(analysis),
        best_and_worst(analysis),
        weightiest(analysis),
        leading_item(analysis),
        change(analysis),
        next(filter(None, by_column), None) or by_stars(analysis),
    ]
    if sum(map(bool, found)) < FEW_FINDINGS:
        found.insert(1, most_praised(analysis))
    themes = [leading_themes(analysis, *side) for side in THEME_HEADINGS.items()]
    return list(filter(None, themes + found))


def leading_themes(analysis: Analysis, side: str, heading: str) -> Finding | None:
    rows = [row for row in analysis.theme_rows if row["side"] == side and row["reviews"] >= MIN_USERS][:3]
    if not rows:
        return None
    first, *rest = rows
    detail = f"Said in {count_of(first['reviews'], 'review')}"
    detail += "." if first["stars"] is None else f", which average {first['stars']:.1f} stars."
    if rest:
        detail += " Next: " + joined([f"“{row['label']}” ({row['reviews']:,})" for row in rest]) + "."
    return Finding("themes", f"{heading}: “{first['label']}”.", detail)


def well_discussed(analysis: Analysis) -> np.ndarray:
    """(aspects,) whether there is enough evidence to single each out."""
    corpus = analysis.corpus
    return corpus.sums["mentions"][0] >= max(MIN_REVIEWS, MIN_SHARE * analysis.read)


def aspect_names(analysis: Analysis, places: np.ndarray) -> str:
    return joined([spoken(analysis.aspects[place]) for place in places])


def shown_rating(analysis: Analysis, value: float) -> str:
    return figure(value, analysis.scale, 1) if analysis.rated else f"{value:.0f}% positive"


def commonest_terms(analysis: Analysis, aspect: int, side: str) -> str:
    """Such as: room (“small”) and bed (“hard”)."""
    terms = [term for term in analysis.terms.get((aspect, side), []) if term["count"] > 1]
    others = [term for term in terms[1:] if set(term["term"].split()).isdisjoint(terms[0]["term"].split())]
    terms = terms[:1] + others[:1]
    return joined([f"{term['term']} (“{term['sentiments'][0]}”)" for term in terms])


def fix_first(analysis: Analysis) -> Finding | None:
    priorities = analysis.priorities()
    aspect, first = priorities.index[0], priorities.iloc[0]
    costed = priorities.gain.notna().all()
    sizes = priorities.gain if costed else priorities.complaints
    if priorities.complaints.max() < MIN_MENTIONS <= analysis.corpus.sums["praise"].max():
        most = count_of(priorities.complaints.max(), "review")
        detail = (
            f"No aspect is criticised in more than {most}."
            if priorities.complaints.any()
            else "None was found."
        )
        return Finding("aspects", "Complaints are rare.", detail)
    if first.complaints < MIN_MENTIONS or not sizes.iloc[0]:
        return None
    errors = (priorities.high - priorities.gain) / Z95 if costed else np.sqrt(priorities.complaints)
    close = sizes.iloc[0] - sizes <= np.maximum(np.hypot(errors, errors.iloc[0]), CLOSE * sizes.iloc[0])
    close &= priorities.complaints >= MIN_MENTIONS
    rivals = joined([spoken(name) for name in priorities.index[close][1:3]])
    named = spoken(aspect) + (f", with {rivals} close behind" if rivals else "")
    share = percent(first.complaints / analysis.read)
    blamed = commonest_terms(analysis, analysis.aspects.index(aspect), "negative")
    detail = f"This aspect is criticised in {count_of(first.complaints, 'review')} ({share})"
    detail += f"; the top complaints concern {blamed}." if blamed else "."
    if first.complaints < MIN_REVIEWS or costed and not first.low > 0:
        return Finding("priorities", f"Too few complaints to be sure, but look first at {named}.", detail)
    if not costed:
        return Finding("priorities", f"Most criticised: {named}.", detail)
    gain, low, high = (figure(first[name], analysis.scale, 1) for name in ("gain", "low", "high"))
    detail += f" Other aspects held equal, these complaints cost the average rating {gain} ({low} to {high})."
    return Finding("priorities", f"Fix first: {named}.", detail)


def best_and_worst(analysis: Analysis) -> Finding | None:
    corpus = analysis.corpus
    ratings, errors = corpus.ratings[0], mean_errors(corpus.sums.get("contrasts", corpus.sums["ratings"]))[0]
    known = np.flatnonzero(np.isfinite(ratings) & well_discussed(analysis))
    if len(known) < 2:
        return None
    order = known[np.argsort(-ratings[known], kind="stable")]
    tops, bottoms = level_with_first(order, ratings, errors), level_with_first(order[::-1], ratings, errors)
    high, low = shown_rating(analysis, ratings[order[0]]), shown_rating(analysis, ratings[order[-1]])
    out_of = f" out of {analysis.scale.high:g}" if analysis.rated else ""
    these = "The aspects" if len(known) == len(ratings) else "The aspects with enough mentions"
    spread = (
        f"{these} all come out at {high}{out_of}."
        if high == low
        else f"{these} range from {low.removesuffix(' positive')} to {high}{out_of}."
    )
    clear = {
        word: aspect_names(analysis, ends)
        for word, ends, sign in [("Strongest", tops, 1), ("Weakest", bottoms, -1)]
        if len(ends) <= min(2, len(order) // 2)
        and high != low
        and (sign * approval_gaps(corpus, ends) > Z95).all()
    }
    if not clear:
        return Finding("aspects", "No aspect is clearly strongest or weakest.", spread)
    if "Strongest" in clear and (praised := commonest_terms(analysis, order[0], "positive")):
        spread += f" At the top, the praise goes most often to {praised}."
    return Finding("aspects", " ".join(f"{word}: {named}." for word, named in clear.items()), spread)


def approval_gaps(corpus: Groups, aspects: np.ndarray) -> np.ndarray:
    """In standard errors, how much more of these aspects' stances are praise than of the others'.

    The model may misjudge an aspect's level, so what reviewers say outright must bear its rating out.
    """
    praise, sided = corpus.sums["praise"][0], (corpus.sums["praise"] + corpus.sums["complaints"])[0]
    usual, others = praise.sum() / max(sided.sum(), 1), np.delete(np.arange(len(praise)), aspects)
    own, rest = sided[aspects].clip(1), max(sided[others].sum(), 1)
    error = np.sqrt(usual * (1 - usual) * (1 / own + 1 / rest)) + 1e-9
    return (praise[aspects] / own - praise[others].sum() / rest) / error


def most_praised(analysis: Analysis) -> Finding | None:
    """Left out if the aspect also leads the complaints or rates low: it is then just the most discussed."""
    praise, ratings = analysis.corpus.sums["praise"][0], analysis.corpus.ratings[0]
    top, first = int(praise.argmax()), analysis.priorities().iloc[0]
    to_fix = first.name == analysis.aspects[top] and first.complaints >= MIN_MENTIONS
    if (
        praise[top] < MIN_MENTIONS
        or not well_discussed(analysis)[top]
        or to_fix
        or ratings[top] < np.nanmedian(ratings)
    ):
        return None
    detail = f"This aspect is praised in {count_of(praise[top], 'review')}"
    detail += f" ({percent(praise[top] / analysis.read)})"
    detail += (
        f", above all for {praised}." if (praised := commonest_terms(analysis, top, "positive")) else "."
    )
    return Finding("aspects", f"Most often praised: {spoken(analysis.aspects[top])}.", detail)


def level_with_first(order: np.ndarray, values: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """Those in `order` that chance alone could put level with the first."""
    margins = np.maximum(Z95 * np.hypot(errors[order[0]], errors[order]), CLOSE * np.ptp(values[order]))
    return order[~(abs(values[order[0]] - values[order]) > margins)]


def weightiest(analysis: Analysis) -> Finding | None:
    corpus = analysis.corpus
    weights = corpus.weights[0]
    tops = level_with_first(
        np.argsort(-weights, kind="stable"), weights, mean_errors(corpus.sums["weights"])[0]
    )
    is_rare = corpus.sums["mentions"][0, tops] < max(MIN_REVIEWS, WIDELY_DISCUSSED * analysis.read)
    if len(tops) > 2 or len(tops) == len(weights) or is_rare.any():
        return None
    these = "This aspect is" if len(tops) == 1 else "These are"
    shares = joined([percent(corpus.sums["mentions"][0, top] / analysis.read) for top in tops])
    detail = f"{these} mentioned in {shares} of reviews"
    if not analysis.rated:
        return Finding("aspects", f"Reviewers talk most about {aspect_names(analysis, tops)}.", f"{detail}.")
    carried = joined([percent(weights[top]) for top in tops])
    detail += (
        f" and {'carries' if len(tops) == 1 else 'carry'} {carried} of the weight in the overall rating."
    )
    return Finding("aspects", f"Reviewers care most about {aspect_names(analysis, tops)}.", detail)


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
    name, other = (f"“{row['item'][:80]}{'…' * (len(row['item']) > 80)}”" for row in (first, second))
    detail = (
        f"Its aspects average {shown_rating(analysis, first.rating)} over {count_of(first.reviews, 'review')}"
    )
    detail += f", though {other} is within the margin of error." if second.rating >= first.score else "."
    return Finding("items", f"Of {len(ranking):,} items, {name} ranks first.", detail)


def change(analysis: Analysis) -> Finding | None:
    """Compare the latest third of the dated reviews with the rest. Name an aspect only beyond the tide."""
    periods = analysis.periods()
    if len(periods) < 2:
        return None
    cut = 1 + int(abs(periods.reviews.cumsum()[:-1] / periods.reviews.sum() - 2 / 3).argmin())
    early = np.arange(len(periods)) < cut
    before, after = periods.where(early).total(), periods.where(~early).total()
    gaps = (after.ratings - before.ratings)[0]
    known = np.isfinite(gaps)
    if not known.any() or min(before.reviews[0], after.reviews[0]) < MIN_REVIEWS:
        return None
    dated, least = periods.total().sums, NOTABLE_CHANGE * analysis.scale.width
    moves = beyond_chance(after.sums["ratings"], dated["ratings"])[0]
    beyond = (gaps - gaps[known].mean()) * np.sign(gaps)
    name = "contrasts" if analysis.rated else "ratings"
    sure = (moves != 0) & (beyond_chance(after.sums[name], dated[name])[0] * gaps > 0) & (beyond > least)
    sure &= well_discussed(analysis) & (after.sums["mentions"][0] >= MIN_REVIEWS)

    def moved(was: float, now: float) -> str:
        since = period_name(periods.labels[cut])
        earlier, later = shown_rating(analysis, was), shown_rating(analysis, now)
        return f"stands at {later} from {since} on, against {earlier} before"

    weights = analysis.corpus.weights[0, known] / analysis.corpus.weights[0, known].sum()
    was, now = before.stars[0], after.stars[0]
    if not analysis.rated or np.isnan(now - was):
        was, now = (group.ratings[0, known] @ weights for group in (before, after))
    tide = abs(now - was) > least and (moves[known] * (now - was) > 0) @ weights > 0.5
    way = "risen" if now > was else "fallen"
    if sure.any():
        top = int(np.where(sure, beyond, 0).argmax())
        detail = f"It {moved(before.ratings[0, top], after.ratings[0, top])}"
        detail += (
            f"; opinion overall has {way} by {abs(now - was):.{decimals(analysis.scale) + 1}f}."
            if tide
            else "."
        )
        way = "risen" if gaps[top] > 0 else "fallen"
        return Finding("trends", f"Opinion of {spoken(analysis.aspects[top])} has {way}.", detail)
    detail = f"The average {moved(was, now)}. No aspect clearly moved more than the rest."
    return Finding("trends", f"Opinion has {way} overall.", detail) if tide else None


def missed_complaint(analysis: Analysis) -> Finding | None:
    """The uncovered noun whose reviews lose the most stars, if they are clearly lower than the others."""
    levels, terms = analysis.reviewer_groups(), analysis.uncovered_terms()
    counts, totals = terms.starred.to_numpy(), (terms.stars * terms.starred).fillna(0).to_numpy()
    losses = star_losses(counts, totals, levels.stars, levels.sums["starred"])
    if not analysis.rated or not losses.any():
        return None
    worst = terms.iloc[losses.argmax()]
    own, rest = (shown_rating(analysis, worst.stars + gap) for gap in (0, losses.max() / worst.starred))
    detail = (
        f"The {count_of(worst.starred, 'review')} with this word average {own}, against {rest} for the rest. "
    )
    detail += "To measure it, make it a seed word."
    return Finding("coverage", f"Outside the aspects, “{worst.term}” goes with lower ratings.", detail)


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
