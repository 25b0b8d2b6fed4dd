"""Phrases: their keys, and how to show them."""

from collections import defaultdict
from functools import partial

import numpy as np

from ..core.arrays import objects
from ..core.keys import MIXER, KeyIndex, join_keys, label_keys
from ..core.tally import Tally
from .batch import Batch
from .lexicon import Flag

MAX_TERM_WORDS = 3
JOINERS = Flag.CONJUNCTION | Flag.PREPOSITION  # one may stand between two words of a term: "plug and play"


def ending_keys(text: Batch, ends: np.ndarray, longest: int = MAX_TERM_WORDS) -> np.ndarray:
    """(ends, longest) the keys of the last one, two, … words before each end, as `join_keys` gives them."""
    places = np.arange(longest)
    rows = text.word.take(ends[:, None] - 1 - places, mode="clip")
    return (text.words.keys[rows] * MIXER ** places.astype(np.uint64)).cumsum(1)


def span_keys(tokens: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """A key for each range of any length, from its tokens' keys or rows."""
    keys = tokens[starts].astype(np.uint64) + np.uint64(1)
    for place in range(1, (ends - starts).max(initial=0)):
        longer = np.flatnonzero(starts + place < ends)
        keys[longer] = join_keys(keys[longer], tokens[starts[longer] + place].astype(np.uint64))
    return keys


def run_starts(tokens: np.ndarray, text: Batch) -> np.ndarray:
    """For each of these tokens, the first of the run of adjacent ones that it is in, within its sentence."""
    opens = np.zeros(len(text.word) + 1, bool)
    opens[text.sentence_bounds] = True
    return np.maximum.accumulate(tokens * (opens[tokens] | (np.diff(tokens, prepend=-2) > 1)))


def span_text(text: Batch, start: int, end: int) -> str:
    """A range of tokens in lower case."""
    forms, flags = text.words.forms, text.words.flags
    joined = [
        ("-" if flags[row] & Flag.HYPHENATED else " ") + forms[row] for row in text.word[start:end].tolist()
    ]
    spelt = "".join(joined)[1:]
    return spelt.replace(" ", "") if text.words.marks[text.word[start]] == "zh" else spelt


class PhraseIndex:
    """Finds phrases in a list of keys, in any order."""

    def __init__(self, keys: np.ndarray, longest: int = MAX_TERM_WORDS) -> None:
        order, self.places = keys.argsort(), np.arange(longest)
        self._sorted = KeyIndex(keys[order])
        self._positions = np.append(order, -1)

    def endings(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """(ranges, longest) the positions of each token range's last one, two, … words, or -1."""
        fits = (ends - starts)[:, None] > self.places
        found = np.full(fits.shape, -1)
        found[fits] = self._positions[self._sorted.find(ending_keys(text, ends, len(self.places))[fits])]
        return found

    def longest(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The position of each range's longest listed ending, or -1, and the token where that starts."""
        found = self.endings(text, starts, ends)
        place = ((found >= 0) * self.places).argmax(axis=1)
        return found[np.arange(len(found)), place], ends - 1 - place

    def spellings(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> Tally:
        """Count (position, spelling) over all listed endings of the ranges."""
        found = self.endings(text, starts, ends).ravel()
        starts = (ends[:, None] - 1 - self.places).ravel()
        return count_spellings(text, found, starts, ends.repeat(len(self.places)))


def count_spellings(text: Batch, terms: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Tally:
    """Count (term, spelling of its token range), for the terms that are not -1."""
    terms, starts, ends = terms[terms >= 0], starts[terms >= 0], ends[terms >= 0]
    keys = join_keys(span_keys(text.word, starts, ends), terms.astype(np.uint64))
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    spelt = objects(map(partial(span_text, text), starts[first].tolist(), ends[first].tolist()))
    keys = join_keys(label_keys(spelt), terms[first].astype(np.uint64))
    return Tally.of(key=keys, weight=counts.astype(float), term=terms[first], spelling=spelt)


def best_first(spellings: Tally) -> dict[int, list[str]]:
    """Each term's spellings, commonest first; the alphabet settles ties."""
    rows, ranked = spellings.rows(), defaultdict(list)
    for _, term, spelling in sorted(
        zip(-rows["weight"], rows["term"].tolist(), rows["spelling"], strict=True)
    ):
        ranked[term].append(spelling)
    return ranked
