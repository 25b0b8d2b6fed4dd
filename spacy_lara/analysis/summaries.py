"""The answers to be had from a corpus (Wang et al. 2010, sections 5.2 and 5.4)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import objects
from ..core.scale import Scale
from ..core.tally import Tally, heaviest, take
from ..errors import LaraError
from .binning import (
    one_spelling,
)
from .change_listing import CHANGE_COLUMNS, Earlier, change_rows
from .costs import Costs
from .differences import DIFFERENCE_COLUMNS, differences_by, find_differences
from .groupings import by_period, by_star_level, by_value
from .groups import PERCENT, RATE_COLUMNS, Groups
from .highlights import Highlights, quotes_of, top_terms, typical
from .item_rows import ItemRows
from .ledger import Ledger, Marks
from .ranking import preference_weights, ranked
from .term_counts import by_stems, commonest_nouns
from .theme_counts import THEME_COLUMNS, item_themes, theme_rows
from .totals import Totals, review_sums, sum_groups

TERMS, QUOTES = 8, 3  # for each side of each aspect


class Analysis:
    """Summaries of a whole corpus. Frames have a row for each aspect, or each group and aspect.

    Where there were no stars to learn from, `rated` is False, a rating is the percentage of opinions that
    are praise, and a weight is the aspect's share of mentions.
    """

    def __init__(
        self,
        totals: Totals,
        aspects: Sequence[str],
        scale: Scale | None,
        keywords: Mapping[str, Sequence[str]] | None = None,
        polar_words: Mapping[str, Mapping[str, Sequence[tuple[str, float]]]] | None = None,
        copies: int = 0,
        fits: bool = True,
        themes: Sequence[dict[str, Any]] = (),
        earlier: Earlier | None = None,
    ) -> None:
        self.ledger, self.earlier = Ledger.joined(totals.ledgers), earlier
        self.ledger.groups = {name: one_spelling(labels) for name, labels in self.ledger.groups.items()}
        totals.ledgers = [self.ledger]  # so that its parts are freed
        self.theme_rows = theme_rows(totals.themes, themes) if totals.themes and fits else []
        self.copies = copies  # rows that repeat another, and are in no figure
        self.fits = fits  # the reviews are of the kind that the model learnt from
        self.totals = totals
        self.aspects = list(aspects)
        self.rated = totals.rated
        self.scale = scale if scale is not None and self.rated else PERCENT
        self.keywords = keywords or {}
        self.polar_words = polar_words or {}
        self.item_groups = self._groups(totals.items)
        self.corpus = self.item_groups.total()

    def __repr__(self) -> str:
        return f"<Analysis of {self.corpus.reviews[0]:,} reviews: {', '.join(self.aspects)}>"

    def summary(self) -> pd.DataFrame:
        """The corpus's rating, 95% interval, weight and counts of reviews for each aspect."""
        return self.corpus.frame("corpus").droplevel(0).drop(columns=["reviews", *RATE_COLUMNS])

    def items(self) -> pd.DataFrame:
        """The same for each item (Table 3)."""
        return self.item_groups.frame("item")

    def item_rows(self) -> Iterator[dict[str, Any]]:
        """The rows of items.jsonl, with quotes and terms (Table 7)."""
        listed, totals = {row["theme"] for row in self.theme_rows}, self.totals.themes
        themes = item_themes(totals, listed) if totals else {}
        for row, key in enumerate(self.item_row.keys):
            own = themes.get(int(key), []) if totals else None
            differences = self.item_differences.get(self.item_groups.labels[row], [])
            yield self.item_row(row) | {"themes": own, "differences": differences}

    def themes(self) -> pd.DataFrame:
        """A row for each theme, as in themes.jsonl: complaints first, in order of importance."""
        return pd.DataFrame(self.theme_rows, columns=THEME_COLUMNS).set_index("theme")

    def compare(self, *items: Any) -> pd.DataFrame:
        """Items side by side: a row for each aspect, and each item's rating and rates as columns."""
        if not items:
            raise LaraError('Name the items to compare, as in compare("Seaview", "Grand").')
        frame = self.items()[["rating", "low", "high", *RATE_COLUMNS]]
        return pd.concat({item: frame.iloc[self._item_slice(item)].droplevel(0) for item in items}, axis=1)

    def changes(self) -> pd.DataFrame:
        """A row for each change, as in changes.jsonl: the largest first."""
        return pd.DataFrame(self.change_rows, columns=CHANGE_COLUMNS).astype({"theme": "Int64"})

    def differences(self, item: Any, against: Sequence[Any] = ()) -> pd.DataFrame:
        """The aspects and themes on which an item really differs from its rivals, or from all the rest."""
        codes, items = self.ledger.items
        own, *rivals = (
            self._item_code(name) for name in (item, *([against] if isinstance(against, str) else against))
        )
        if rivals:
            codes = np.where(np.isin(codes, [own, *rivals]), codes, -1)
        found = find_differences(self.marks, codes, self.ledger.strata_across_items, np.array([own]), False)
        return pd.DataFrame([row for _, row in found], columns=DIFFERENCE_COLUMNS).astype({"theme": "Int64"})

    def group_differences(self, by: str) -> pd.DataFrame:
        """The same for each value of a `group_by` column, against the other reviews of the same items."""
        rows = self.group_difference_rows(by)
        return pd.DataFrame(rows, columns=["group", *DIFFERENCE_COLUMNS]).astype({"theme": "Int64"})

    def group_difference_rows(self, by: str) -> list[dict[str, Any]]:
        self.reviewer_groups(by)  # fails for a column that was not kept
        return differences_by(self.marks, self.ledger, self.ledger.groups.get(by, self.ledger["lang"]))

    @property
    def language_columns(self) -> set[str]:
        """The `group_by` names that stand for the language that we found, not for a column of the input."""
        return set(self.totals.columns) - set(self.totals.kept)

    def rank(self, prefer: Mapping[str, float] | None = None) -> pd.DataFrame:
        """Items, best first, for a reader's weights; `{"room": 1}` ranks by one aspect."""
        items, weights = self.item_groups, preference_weights(prefer or {}, self.aspects)
        return ranked(
            items.labels, items.reviews, items.ratings, items.intervals, weights, self.aspects, self.scale
        )

    def behaviour(self, by: str | None = None) -> pd.DataFrame:
        """Weights and ratings by overall stars (Table 8), or by one of the `group_by` columns."""
        return self.reviewer_groups(by).frame(by or "stars")

    def languages(self) -> pd.DataFrame:
        """The `reviews` in each language, commonest first, and how many of them were `unread`."""
        groups = self._groups(self.totals.langs)
        columns = {"reviews": groups.reviews, "unread": groups.sums["unread"].astype(int)}
        frame = pd.DataFrame(columns, pd.Index(groups.labels, name="lang"))
        return frame[frame.index.notna()].sort_values("reviews", ascending=False, kind="stable")

    @property
    def read(self) -> int:
        """The reviews that every share is of: all but the blank and the unread."""
        return int(self.corpus.read[0, 0])

    def trends(self, period: str | None = None, item: Any = None) -> pd.DataFrame:
        """Ratings, weights and rates by "D", "W", "M", "Q" or "Y"; by default, whichever suits the dates."""
        return self.periods(period, item).frame("period")

    def priorities(self, item: Any = None) -> pd.DataFrame:
        """What to fix first, in the corpus or one item.

        `gain` is the mean overall stars that the aspect's complaints cost, other aspects held equal, with
        its 95% interval from `low` to `high`. `target` is the aspect's rating among the other reviews.
        """
        groups = self.corpus if item is None else self.item_groups
        groups = groups.where(
            np.array([0 if item is None else self._item_slice(item).start // len(self.aspects)])
        )
        return self.costs.priorities(groups)

    def gains(self, groups: Groups) -> np.ndarray:
        return self.costs.gains(groups.sums["complaints"], groups.read)

    @property
    def uncovered_share(self) -> float:
        """The share of the text that lies in sentences about no aspect."""
        return float(self.corpus.sums["uncovered"][0] / max(self.corpus.sums["tokens"][0], 1))

    def uncovered_terms(self, top: int = 24) -> pd.DataFrame:
        """The commonest nouns of those sentences, with their `count` there and its `share` of all uses.

        `stars` is the mean overall rating of the reviews that use the noun, and `starred` counts them.
        """
        return commonest_nouns(self.totals.words.rows(), top)

    @cached_property
    def marks(self) -> list[Marks]:
        """Which reviews praise or criticise each aspect, and which hold each theme."""
        return [
            self.ledger.aspect_marks(self.aspects, "complaint", "praise"),
            self.ledger.theme_marks(self.theme_rows),
        ]

    @cached_property
    def change_rows(self) -> list[dict[str, Any]]:
        return change_rows(self.ledger, self.aspects, self.theme_rows, self.earlier) if self.fits else []

    @cached_property
    def item_differences(self) -> dict[Any, list[dict[str, Any]]]:
        codes, items = self.ledger.items
        by_item: dict[Any, list[dict[str, Any]]] = {}
        for code, row in find_differences(
            self.marks, codes, self.ledger.strata_across_items, np.arange(len(items)), False
        ):
            by_item.setdefault(items[code], []).append(row)
        return by_item

    @cached_property
    def terms(self) -> Highlights:
        """The corpus's most praised and most blamed terms, by (position of aspect, side)."""
        rows, phrases = by_stems(self.totals.pairs)
        best = take(rows, heaviest(rows["group"], rows["weight"], TERMS))
        return top_terms(best, phrases)

    @cached_property
    def quotes(self) -> Highlights:
        """The corpus's quotes, in the same shape."""
        rows = self.totals.quotes.rows()
        found = quotes_of(take(rows, np.argsort(-rows["weight"], kind="stable")))
        return {side: typical(quotes, self.terms.get(side, []), QUOTES) for side, quotes in found.items()}

    @cached_property
    def costs(self) -> Costs:
        """NaN unless stars vary, and a rater learnt from them."""
        if self.rated and len(self.reviewer_groups()) > 1:
            return Costs.fit(self.totals.products)
        return Costs(*np.full((2, len(self.aspects)), np.nan))

    @cached_property
    def item_row(self) -> ItemRows:
        """Gives the row of the item at a position."""
        alone = (self.quotes, self.terms) if len(self.item_groups) == 1 else None
        return ItemRows(self.item_groups, self.totals, self.gains(self.item_groups), alone)

    def reviewer_groups(self, by: str | None = None) -> Groups:
        if by is None:
            return by_star_level(self._groups(self.totals.stars))
        columns = {"lang": self.totals.langs} | self.totals.columns
        if by not in columns:
            raise LaraError(f"The reviews were not grouped by {by!r}. Analyze them with group_by=[{by!r}].")
        return by_value(self._groups(columns[by]), self.ledger.groups.get(by, objects([])), self.corpus)

    def periods(self, period: str | None = None, item: Any = None) -> Groups:
        by_day = self.totals.days
        if item is not None:
            own = self.ledger.where(np.flatnonzero(self.ledger.items[0] == self._item_code(item)))
            by_day = sum_groups(objects(own["day"].tolist()), review_sums(own))
        return by_period(self._groups(by_day), period)

    def _groups(self, tally: Tally) -> Groups:
        rows = tally.rows()
        sums = {name: column for name, column in rows.items() if column.dtype.kind == "f"}
        return Groups(rows["label"].tolist(), sums, self.aspects, self.scale)

    def _item_code(self, item: Any) -> int:
        label = self.item_groups.labels[self._item_slice(item).start // len(self.aspects)]
        return int(pd.Index(self.ledger.items[1]).get_indexer([label])[0])

    def _item_slice(self, item: Any) -> slice:
        names = [str(label) for label in self.item_groups.labels]
        if str(item) not in names:
            raise LaraError(f"There is no item {item!r}. The items begin: {', '.join(names[:5])}.")
        first = names.index(str(item)) * len(self.aspects)
        return slice(first, first + len(self.aspects))
