"""Choose, from a corpus's counts and candidates, the terms and quotes to show."""

import re
from collections import Counter, defaultdict
from typing import Any

import numpy as np

from ..core.tally import Columns, heaviest, records, take

SIDES = {True: "positive", False: "negative"}
SENTIMENTS = 3  # shown for each term
Highlights = dict[tuple[int, str], list[dict[str, Any]]]  # (aspect, side): rows, best first


class ByOwner:
    """The heaviest rows of each group, found by the key of their item."""

    def __init__(self, rows: Columns, keep: int) -> None:
        rows = take(rows, heaviest(rows["group"], rows["weight"], keep))
        self.rows = take(rows, rows["owner"].argsort(kind="stable"))

    def of(self, owner: np.uint64) -> Columns:
        owners = self.rows["owner"]
        own = slice(owners.searchsorted(owner), owners.searchsorted(owner, "right"))
        return {name: column[own] for name, column in self.rows.items()}


def top_terms(terms: Columns, phrases: Columns | None = None) -> Highlights:
    """List terms in the order given, with their commonest sentiments in `phrases` or else their own."""
    said: dict[tuple[int, int], list[str]] = defaultdict(list)
    if phrases is not None:
        phrases = take(phrases, np.isin(phrases["stem"], terms["stem"]))
        phrases = take(phrases, np.argsort(-phrases["weight"], kind="stable"))
        for group, stem, sentiment in records(phrases, "group", "stem", "sentiment"):
            said[group, stem].append(sentiment)
    found: Highlights = defaultdict(list)
    names = "aspect", "positive", "group", "stem", "term", "sentiment", "weight"
    for aspect, positive, group, stem, term, sentiment, count in records(terms, *names):
        sentiments = said.get((group, stem), [sentiment])[:SENTIMENTS]
        found[aspect, SIDES[positive]].append({"term": term, "count": int(count), "sentiments": sentiments})
    return found


def quotes_of(rows: Columns) -> Highlights:
    found: Highlights = defaultdict(list)
    names = "aspect", "positive", "text", "id", "item", "stars", "date", "row"
    for aspect, positive, text, review, item, stars, date, row in records(rows, *names):
        about = {"id": review, "item": item, "rating": stars, "date": date and str(date), "row": row}
        found[aspect, SIDES[positive]].append({"text": text} | about)
    return found


def typical(quotes: list[dict[str, Any]], terms: list[dict[str, Any]], count: int) -> list[dict[str, Any]]:
    """From good quotes, best first, pick those that name the commonest terms and repeat each other least."""
    words = [set(re.findall(r"\w+", quote["text"].lower())) for quote in quotes]
    worth = {term["term"]: (term["count"] / terms[0]["count"]) ** 0.5 for term in terms}
    used: Counter[str] = Counter()
    chosen: list[int] = []

    def merit(place: int) -> float:
        fresh = words[place] - set(used)
        named = max((value for term, value in worth.items() if set(term.split()) <= fresh), default=0)
        repeated = sum(word in used for word in words[place] if len(word) > 3) / max(len(words[place]), 1)
        same_item = any(quotes[place]["item"] == quotes[other]["item"] for other in chosen)
        return named - 3 * repeated - 0.2 * same_item - 0.3 * np.log1p(place)

    while len(chosen) < count:
        left = [p for p in range(len(quotes)) if all(words[p] != words[other] for other in chosen)]
        if not left:
            break
        chosen.append(max(left, key=merit))
        used.update(words[chosen[-1]])
    return [quotes[place] for place in chosen]
