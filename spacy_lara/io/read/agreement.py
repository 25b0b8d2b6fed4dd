"""Whether a column of numbers agrees with the opinion words beside it, as reviewers' own ratings do."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...core.arrays import sum_within
from ...polarity.tones import listed_tones, review_tones
from ...text.lexicon import Flag
from ...text.polyglot import Languages

HEARD_CHARACTERS = 800
WEAKEST, USUAL_Z = 0.3, 0.5  # real ratings reach from 0.55 to 1.3 in every corpus tried
SURE, LIKELY = 3.0, 2.5  # standard errors


def text_tones(texts: Sequence[str], lang: str) -> np.ndarray:
    """From -1 to 1, or NaN for a text with no opinion word."""
    text = Languages.all(lang).split([text[:HEARD_CHARACTERS] for text in texts])
    judges = sum_within(text.has(Flag.OPINION).astype(int), text.review_bounds) > 0
    return np.where(judges, review_tones(text, listed_tones(text)), np.nan)


class Agreement(NamedTuple):
    """Fisher's z of a rank correlation. With too little to go on, none of the verdicts holds."""

    z: float = 0.0
    error: float = np.inf
    heard: bool = False  # most texts have opinion words, so the language is one that we know

    @classmethod
    def of(cls, values: np.ndarray, tones: np.ndarray) -> "Agreement":
        rated = np.isfinite(values)
        both = rated & np.isfinite(tones)
        values, tones = values[both], tones[both]
        if len(values) < 8 or not np.ptp(values) or not np.ptp(tones):
            return cls()
        _, level, sizes = np.unique(values, return_inverse=True, return_counts=True)
        correlation = np.corrcoef((sizes.cumsum() - sizes / 2)[level], tones)[0, 1]
        # Where nearly all give the same rating, only the few others are evidence.
        evidence = min(len(values) - 3, 4 * (len(values) - sizes.max()))
        return cls(np.arctanh(correlation.clip(-0.99, 0.99)), evidence**-0.5, both.sum() > rated.sum() / 2)

    @property
    def follows(self) -> bool:
        return self.z > SURE * self.error and self.z > WEAKEST / 2

    @property
    def contradicts(self) -> bool:
        return Agreement(-self.z, self.error).follows

    @property
    def unrelated(self) -> bool:
        falls_short = self.z < min(USUAL_Z - LIKELY * self.error, WEAKEST)
        return self.heard and falls_short and not (self.follows or self.contradicts)

    def beats(self, other: "Agreement") -> bool:
        """Ratings of single aspects follow the text too, so only a far closer column wins."""
        gap = abs(self.z) - abs(other.z)
        return gap > SURE * self.error and gap > abs(self.z) / 3
