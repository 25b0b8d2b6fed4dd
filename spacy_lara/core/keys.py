"""Words and phrases as 64-bit keys, so that shards share counts without sharing a vocabulary."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b

import numpy as np

MIXER = np.uint64(0x9E3779B97F4A7C15)
FEW_KEYS = 500  # are found sooner by a plain binary search


def join_keys(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The keys of phrases, from the keys of their beginnings and of their last words."""
    return first * MIXER + second


def key_of(text: str) -> int:
    """The same in every process, unlike `hash`."""
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest(), "big")


class KeyIndex:
    """Finds keys in a sorted array of distinct keys."""

    def __init__(self, keys: np.ndarray) -> None:
        self.keys = keys
        self._padded = np.append(keys, ~np.uint64(0))

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, wanted: np.ndarray) -> np.ndarray:
        """The position of each wanted key, or -1; a table with one spare last row needs no mask."""
        if len(wanted) < FEW_KEYS:
            positions = self.keys.searchsorted(wanted)
            return np.where(self._padded[positions] == wanted, positions, -1)
        shift, firsts = self._buckets
        positions = firsts.take((wanted >> shift).view(np.int64)).astype(np.intp)
        found = self._padded.take(positions)
        (behind,) = (found < wanted).nonzero()
        positions[behind] = self.keys.searchsorted(wanted[behind])
        found[behind] = self._padded[positions[behind]]
        return (positions + 1) * (found == wanted) - 1

    @cached_property
    def _buckets(self) -> tuple[np.ndarray, np.ndarray]:
        """Keys are hashes, so their top bits nearly always lead straight to their place."""
        bits = len(self.keys).bit_length() + 3
        shift = np.array(64 - bits, np.uint64)
        sizes = np.bincount((self.keys >> shift).view(np.int64), minlength=1 << bits)
        return shift, (sizes.cumsum() - sizes).astype(np.int32)


def label_keys(labels: Iterable[object]) -> np.ndarray:
    """A key for each label, the same in every process."""
    labels = list(labels)
    keys = {label: key_of(repr(label)) for label in set(labels)}
    return np.array([keys[label] for label in labels], np.uint64)
