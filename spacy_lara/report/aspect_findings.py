"""Findings on the aspects: what to fix, what does best and worst, and what counts most."""

import numpy as np
import pandas as pd

from ..analysis.chance import Z95, mean_errors
from ..analysis.groups import MIN_MENTIONS, Groups
from ..analysis.summaries import Analysis
from ..core.star_losses import MIN_REVIEWS, MIN_SHARE
from .statement import Finding, sources_of
from .wording import count_of, figure, joined, percent, spoken

WIDELY_DISCUSSED = 0.1  # of the reviews, for an aspect to be what they care most about
CLOSE = 0.1  # a smaller share of the lead or range is a tie, however sure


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


def to_fix(analysis: Analysis) -> pd.DataFrame:
    """The first of the priorities, and those that come close to it. Empty if there is nothing to fix."""
    priorities = analysis.priorities()
    costed = priorities.gain.notna().all()
    sizes = priorities.gain if costed else priorities.complaints
    errors = (priorities.high - priorities.gain) / Z95 if costed else np.sqrt(priorities.complaints)
    close = sizes.iloc[0] - sizes <= np.maximum(np.hypot(errors, errors.iloc[0]), CLOSE * sizes.iloc[0])
    enough = priorities.complaints >= MIN_MENTIONS
    return priorities[close & enough & bool(enough.iloc[0] and sizes.iloc[0])]


def fix_first(analysis: Analysis) -> Finding | None:
    priorities = analysis.priorities()
    aspect, first = priorities.index[0], priorities.iloc[0]
    costed = priorities.gain.notna().all()
    if priorities.complaints.max() < MIN_MENTIONS <= analysis.corpus.sums["praise"].max():
        most = count_of(priorities.complaints.max(), "review")
        detail = (
            f"No aspect is criticised in more than {most}."
            if priorities.complaints.any()
            else "None was found."
        )
        return Finding("aspects", "Complaints are rare.", detail)
    if (close := to_fix(analysis)).empty:
        return None
    rivals = joined([spoken(name) for name in close.index[1:3]])
    named = spoken(aspect) + (f", with {rivals} close behind" if rivals else "")
    share = percent(first.complaints / analysis.read)
    blamed = commonest_terms(analysis, analysis.aspects.index(aspect), "negative")
    detail = f"This aspect is criticised in {count_of(first.complaints, 'review')} ({share})"
    detail += f"; the top complaints concern {blamed}." if blamed else "."
    sources = sources_of(first.complaints, aspect=aspect, stance="complaint")
    if first.complaints < MIN_REVIEWS or costed and not first.low > 0:
        return Finding(
            "priorities", f"Too few complaints to be sure, but look first at {named}.", detail, sources
        )
    if not costed:
        return Finding("priorities", f"Most criticised: {named}.", detail, sources)
    gain, low, high = (figure(first[name], analysis.scale, 1) for name in ("gain", "low", "high"))
    detail += f" Other aspects held equal, these complaints cost the average rating {gain} ({low} to {high})."
    return Finding("priorities", f"Fix first: {named}.", detail, sources)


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
    if "Strongest" in clear and set(tops) & {analysis.aspects.index(a) for a in to_fix(analysis).index[:3]}:
        del clear["Strongest"]  # it is much discussed, and so much criticised too
        if not clear:
            return None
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
    top = int(praise.argmax())
    if (
        praise[top] < MIN_MENTIONS
        or not well_discussed(analysis)[top]
        or analysis.aspects[top] in to_fix(analysis).index[:3]
        or ratings[top] < np.nanmedian(ratings)
    ):
        return None
    detail = f"This aspect is praised in {count_of(praise[top], 'review')}"
    detail += f" ({percent(praise[top] / analysis.read)})"
    detail += (
        f", above all for {praised}." if (praised := commonest_terms(analysis, top, "positive")) else "."
    )
    return Finding(
        "aspects",
        f"Most often praised: {spoken(analysis.aspects[top])}.",
        detail,
        sources_of(praise[top], aspect=analysis.aspects[top], stance="praise"),
    )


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
