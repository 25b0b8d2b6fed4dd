"""What a model may keep: a name or a booking code that few reviews use must not be in it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ..core.arrays import containing, count_matrix, objects, owners
from ..core.keys import join_keys
from ..core.shards import Shards
from ..core.tally import Tally
from .batch import Batch
from .lexicon import Flag, Lexicon
from .phrases import PhraseIndex, ending_keys
from .splitter import split_texts
from .word_frequencies import word_frequencies

MIN_USERS = 5  # reviews
COMMON = 3e-6  # the frequency of a common word of the language: about its 17,000 commonest


def public_forms(texts: Shards[Batch], lang: str) -> frozenset[str]:
    """The corpus's words that enough reviews use, or that are common or listed in the language."""
    rows, known = texts.total(_count_users).rows(), word_frequencies(lang)
    # A surname can be as frequent as a word, but is never written in lower case.
    by_name = rows["lower_case"] > 0 if lang != "de" else True
    common = np.array([known.get(form, 0) >= COMMON for form in rows["key"]], bool) & by_name
    return frozenset(rows["key"][(rows["weight"] >= MIN_USERS) | common | rows["listed"]].tolist())


def _count_users(text: Batch) -> Tally:
    from pandas import factorize

    form, forms = factorize(objects(text.words.forms))
    users = count_matrix(form[text.word], text.review_bounds, len(forms)).tocsc()
    users.sum_duplicates()
    plain = ~text.has(Flag.CAPITALIZED)
    plain[text.sentence_bounds[:-1]] = True
    listed = np.bincount(form, text.words.flags & (Flag.OPINION | Flag.STOP) != 0, len(forms)) > 0
    lower_case = np.bincount(form[text.word[plain]], minlength=len(forms)).astype(float)
    return Tally.of(
        key=forms, weight=np.diff(users.indptr).astype(float), lower_case=lower_case, listed=listed
    )


def mark_private(text: Batch, public: frozenset[str]) -> Batch:
    private = np.array([form not in public for form in text.words.forms], bool)
    return replace(
        text, words=replace(text.words, flags=text.words.flags | private * np.uint64(Flag.PRIVATE))
    )


def first_uses(text: Batch, keys: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """1 where a key, found at its token, is new to its review. Their sum counts the key's users."""
    from pandas import Index

    reviews = containing(text.review_bounds, tokens).astype(np.uint64)
    return 1.0 - Index(join_keys(keys, reviews)).duplicated()


def count_users(text: Batch, keys: np.ndarray, tokens: np.ndarray) -> Tally:
    return Tally.of(key=keys, users=first_uses(text, keys, tokens))


def private_names(texts: Shards[Batch], lexicon: Lexicon, names: Iterable[str]) -> set[str]:
    """Those that hold a private word, and the phrases that too few reviews use."""
    marked = set(texts.total(private_forms))
    names = sorted(set(names))
    spelt = split_texts(names, lexicon)
    bounds, forms = spelt.review_bounds, spelt.words.forms
    private = np.array([forms[row] in marked for row in spelt.word.tolist()], bool)
    hidden = np.bincount(owners(bounds), private, len(names)) > 0
    hidden |= np.array([name in marked for name in names], bool)
    if len(phrases := np.flatnonzero(spelt.lengths > 1)):
        keys, place = np.unique(_phrase_keys(spelt, phrases), return_inverse=True)
        users = texts.total(_phrase_users, PhraseIndex(keys, spelt.lengths.max()), len(keys))
        hidden[phrases] |= users[place] < MIN_USERS
    return set(objects(names)[hidden])


def _phrase_keys(spelt: Batch, phrases: np.ndarray) -> np.ndarray:
    keys = ending_keys(spelt, spelt.review_bounds[phrases + 1], spelt.lengths.max())
    return keys[np.arange(len(phrases)), spelt.lengths[phrases] - 1]


def private_forms(text: Batch) -> list[str]:
    return objects(text.words.forms)[text.words.flags & Flag.PRIVATE != 0].tolist()


def _phrase_users(text: Batch, index: PhraseIndex, size: int) -> np.ndarray:
    ends, review = np.arange(len(text.word)) + 1, owners(text.review_bounds)
    found = index.endings(text, text.review_bounds[review], ends)[:, 1:]
    tokens, places = np.nonzero(found >= 0)
    return np.bincount(np.unique(review[tokens] * size + found[tokens, places]) % size, minlength=size)
