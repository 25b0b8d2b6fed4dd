"""Common review words that go with a seed: "food" brings in "pizza" and "bland"."""

from functools import cache
from itertools import chain, compress, islice

import numpy as np

from ..core.arrays import padded
from ..core.keys import KeyIndex
from ..text.lexicon import Lexicon, load_lexicon
from ..text.splitter import split_texts
from .seeds import Seeds

OTHERS_SHARE = 0.5  # of a word's uses


def related_words(seeds: Seeds, lexicon: Lexicon) -> dict[str, list[str]]:
    """Every language gives a subject to the same aspect, if English gives it to one."""
    wording = seeds.wordings[lexicon.lang]
    claims = _claims(wording, lexicon)
    if lexicon.lang != "en" and "en" in seeds.wordings:
        claims |= _claims(seeds.wordings["en"], load_lexicon("en"))
    related: dict[str, list[str]] = {aspect: [] for aspect in seeds.aspects}
    taken = set(map(tuple, seeds.stems))
    for subject, (names, others) in lexicon.subjects.items():
        if subject in claims:
            stems = _subject_stems(lexicon)[subject]
            related[claims[subject]] += [
                word for word, key in zip(names + others, stems, strict=True) if key and key not in taken
            ]
            taken.update(stems)
    return related


@cache
def _subject_stems(lexicon: Lexicon) -> dict[str, list[tuple[int, ...]]]:
    words = {subject: names + others for subject, (names, others) in lexicon.subjects.items()}
    stems = iter(split_texts(list(chain(*words.values())), lexicon).review_keys())
    return {subject: list(islice(stems, len(own))) for subject, own in words.items()}


def _claims(wording: dict[str, list[str]], lexicon: Lexicon) -> dict[str, str]:
    """A subject goes to the aspect that names it, and has more of its words as seeds than any other."""
    seeded = [
        set(split_texts([s for s in seeds if s[0] != "-"], lexicon).review_keys())
        for seeds in wording.values()
    ]
    claims = {}
    for subject, (names, _) in lexicon.subjects.items():
        stems = _subject_stems(lexicon)[subject]
        votes = np.array([len(own.intersection(stems)) for own in seeded])
        if (
            seeded[best := int(votes.argmax())].intersection(stems[: len(names)])
            and (votes == votes[best]).sum() == 1
        ):
            claims[subject] = list(wording)[best]
    return claims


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
