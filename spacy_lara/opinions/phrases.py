"""Phrases of up to three words: their keys, and how to show them."""

from collections.abc import Mapping

import numpy as np

from ..text.batch import Batch
from ..text.keys import MIXER, KeyIndex, join_keys
from ..text.lexicon import Flag

MAX_WORDS = 3
PLACES = np.arange(MAX_WORDS)
BACK = PLACES + 1
PLACE_VALUES = MIXER ** PLACES.astype(np.uint64)


class Counts(dict):
    """Numbers by key that `+` merges, in time that hardly depends on the left side, unlike a Counter."""

    def __add__(self, other: "Counts") -> "Counts":
        merged = Counts(self)
        merged.update({key: self.get(key, 0) + number for key, number in other.items()})
        return merged


def ending_keys(text: Batch, ends: np.ndarray) -> np.ndarray:
    """(ends, 3) the keys of the last one, two and three words before each end, as `join_keys` gives them."""
    rows = text.word.take(ends[:, None] - BACK, mode="clip")
    return np.add.accumulate(text.words.keys[rows] * PLACE_VALUES, 1)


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


def spell(text: Batch, start: int, end: int) -> str:
    """A range of tokens in lower case."""
    words, spelt = text.words, text.words.forms[text.word.item(start)]
    for token in range(start + 1, end):
        row = text.word.item(token)
        spelt += ("-" if words.flags.item(row) & Flag.HYPHENATED else " ") + words.forms[row]
    return spelt


class PhraseIndex:
    """Finds phrases in a list of keys, in any order."""

    def __init__(self, keys: np.ndarray) -> None:
        order = keys.argsort()
        self._sorted = KeyIndex(keys[order])
        self._positions = np.append(order, -1)

    def endings(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """(ranges, 3) the positions of each token range's last one, two and three words, or -1."""
        fits = (ends - starts)[:, None] > PLACES
        found = np.full(fits.shape, -1)
        found[fits] = self._positions[self._sorted.find(ending_keys(text, ends)[fits])]
        return found

    def longest(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The position of each range's longest listed ending, or -1, and the token where that starts."""
        found = self.endings(text, starts, ends)
        place = ((found >= 0) * PLACES).argmax(axis=1)
        return found[np.arange(len(found)), place], ends - 1 - place

    def spellings(self, text: Batch, starts: np.ndarray, ends: np.ndarray) -> Counts:
        """Count (position, spelling) over all listed endings of the ranges."""
        found = self.endings(text, starts, ends).ravel()
        return count_spellings(text, found, (ends[:, None] - 1 - PLACES).ravel(), ends.repeat(MAX_WORDS))


def count_spellings(text: Batch, terms: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> Counts:
    """Count (term, spelling of its token range), for the terms that are not -1."""
    terms, starts, ends = terms[terms >= 0], starts[terms >= 0], ends[terms >= 0]
    keys = join_keys(span_keys(text.word, starts, ends), terms.astype(np.uint64))
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    spellings = Counts()
    columns = terms[first], starts[first], ends[first], counts
    for term, start, end, count in zip(*map(np.ndarray.tolist, columns), strict=True):
        spelling = term, spell(text, start, end)
        spellings[spelling] = spellings.get(spelling, 0) + count
    return spellings


def best_first(weights: Mapping[tuple[int, str], float], terms: int) -> list[list[str]]:
    """Each term's strings by falling weight; the alphabet settles ties."""
    ranked: list[list[str]] = [[] for _ in range(terms)]
    for _, (term, string) in sorted((-round(weight, 9), pair) for pair, weight in weights.items()):
        ranked[term].append(string)
    return ranked
