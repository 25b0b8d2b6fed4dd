"""Common review words that go with a seed: "food" brings in "pizza" and "bland"."""

from itertools import compress

import numpy as np

from ..core.arrays import padded
from ..core.keys import KeyIndex
from ..text.lexicon import Lexicon
from ..text.splitter import split_texts
from .seeds import Seeds

OTHERS_SHARE = 0.5  # of a word's uses


def related_words(seeds: Seeds, lexicon: Lexicon) -> dict[str, list[str]]:
    """A subject goes to the aspect that names it, and has more of its words as seeds than any other."""
    owners = {tuple(stems): owner for owner, stems in zip(seeds.owners, seeds.stems, strict=True)}
    seeded = {tuple(stems) for text, stems in zip(seeds.texts, seeds.stems, strict=True) if text[0] != "-"}
    related: dict[str, list[str]] = {aspect: [] for aspect in seeds.aspects}
    taken = set(owners)
    for names, others in lexicon.subjects.values():
        words = names + others
        spelt = split_texts(words, lexicon)
        stems = [tuple(keys.tolist()) for keys in np.split(spelt.keys, spelt.review_bounds[1:-1])]
        named = {owners[key] for key in stems[: len(names)] if key in seeded}
        votes = np.bincount([owners[key] for key in set(stems) & seeded], minlength=len(related))
        if (best := int(votes.argmax())) in named and (votes == votes[best]).sum() == 1:
            related[list(related)[best]] += [
                w for w, key in zip(words, stems, strict=True) if key not in taken
            ]
            taken.update(stems)
    return related


def unopposed(
    related: dict[str, list[str]], index: KeyIndex, shares: np.ndarray, lexicon: Lexicon
) -> dict[str, list[str]]:
    """Less the words that the corpus gives to another aspect. `shares` is (words of `index`, aspects)."""
    kept = {}
    for place, (aspect, words) in enumerate(related.items()):
        spelt = split_texts(words, lexicon)
        found = padded(shares)[index.find(spelt.keys[spelt.review_bounds[1:] - 1])]
        opposed = (spelt.lengths == 1) & (found.max(1) > OTHERS_SHARE) & (found[:, place] < found.max(1) / 3)
        kept[aspect] = list(compress(words, ~opposed))
    return kept
