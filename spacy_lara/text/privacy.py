"""What a model may keep: a name or a booking code that few reviews use must not be in it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress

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
from .word_table import marked_form

MIN_USERS = 5  # reviews
LONGEST = 5  # words of a phrase
COMMON = 3e-6  # the frequency of a common word of the language: about its 17,000 commonest


def public_forms(texts: Shards[Batch]) -> frozenset[str]:
    """The `labels` of the words that enough reviews use, or that are common or listed in their language."""
    rows = texts.total(_count_users).rows()
    public = (rows["weight"] >= MIN_USERS) | rows["listed"]
    for row, label in zip(np.flatnonzero(~public).tolist(), rows["key"][~public], strict=True):
        lang, _, form = label.rpartition(" ")
        # A surname can be as frequent as a word, but only German writes words with a capital too.
        is_word = rows["lower_case"][row] > 0 or lang == "de"
        public[row] = is_word and word_frequencies(lang or "en").get(form, 0) >= COMMON
    return frozenset(rows["key"][public].tolist())


def _count_users(text: Batch) -> Tally:
    from pandas import factorize

    form, labels = factorize(objects(text.words.labels))
    users = count_matrix(form[text.word], text.review_bounds, len(labels)).tocsc()
    users.sum_duplicates()
    plain = ~text.has(Flag.CAPITALIZED)
    plain[text.sentence_bounds[:-1]] = True
    listed = np.bincount(form, text.words.flags & (Flag.OPINION | Flag.STOP) != 0, len(labels)) > 0
    lower_case = np.bincount(form[text.word[plain]], minlength=len(labels)).astype(float)
    return Tally.of(
        key=labels, weight=np.diff(users.indptr).astype(float), lower_case=lower_case, listed=listed
    )


def mark_private(text: Batch, public: frozenset[str]) -> Batch:
    private = np.array([label not in public for label in text.words.labels], bool)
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


def private_names(texts: Shards[Batch], lexicons: list[Lexicon], names: Iterable[str]) -> set[str]:
    """Those that in no language are made of public words and, if phrases, are used by enough reviews."""
    public, names = set(texts.total(_public_labels)), sorted(set(names))
    shown, phrases, keys = np.zeros(len(names), bool), [], []
    for lexicon in lexicons:
        own = np.flatnonzero(
            [
                not lexicon.spaced or marked_form(lexicon.mark, re.split("[ -]", name)[0]) in public
                for name in names
            ]
        )
        spelt = split_texts([names[place] for place in own], lexicon)
        hidden = [
            marked_form(lexicon.mark, spelt.words.forms[row]) not in public for row in spelt.word.tolist()
        ]
        is_public = np.bincount(owners(spelt.review_bounds), hidden, len(own)) == 0
        shown[own[is_public & (spelt.lengths == 1)]] = True
        if len(longer := np.flatnonzero(is_public & (spelt.lengths > 1) & (spelt.lengths <= LONGEST))):
            phrases.append(own[longer])
            keys.append(_phrase_keys(spelt, longer))
    if phrases:
        distinct, place = np.unique(np.concatenate(keys), return_inverse=True)
        users = texts.total(_phrase_users, PhraseIndex(distinct, LONGEST), len(distinct))
        shown[np.concatenate(phrases)[users[place] >= MIN_USERS]] = True
    return set(compress(names, ~shown))


def _public_labels(text: Batch) -> list[str]:
    return list(compress(text.words.labels, text.words.flags & Flag.PRIVATE == 0))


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
