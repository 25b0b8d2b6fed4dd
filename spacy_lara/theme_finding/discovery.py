"""Finding the themes: an encoder clusters a sample, and teaches the sparse model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy

from ..core.arrays import unit
from ..core.keys import KeyIndex
from ..core.ridge import Problem, fit_ridge
from ..core.shards import Shards
from ..core.tally import Tally
from ..text.lexicon import Flag, has
from ..text.privacy import MIN_USERS
from .sentence_features import NO_SUBJECT, SKIPPED, Mood
from .subject_clusters import find_subjects, membership
from .teaching_sample import KIND, DrawnSentence
from .theme_labels import Label, candidate_phrases, choose_label, phrase_users
from .theme_model import ThemeModel, chosen, feature_matrix
from .theme_sides import Candidate, sides_of
from .verdicts import verdicts_on

Encode = Callable[[list[str]], np.ndarray]

SMALL_WORDS = SKIPPED & ~Flag.NOT_LETTERS
CENTRING = 0.9  # of the mean vector: all of one corpus's sentences have much in common
PENALTY, STEPS, LEAST_WEIGHT = 2.0, 12, 0.03
TAUGHT_AT_ONCE = 16  # subjects; it bounds the memory
MIN_WORD_USERS = 2
COHERENCE_POWER = 2
ALIKE = 0.55  # the cosine from which two candidates that name the same thing are one theme
NAMED_SHARE = 0.4  # of a theme's sentences, for an aspect to be its own
MATCHED_WORDS = 5


def discover(
    sentences: list[DrawnSentence], encode: Encode, aspects: list[str], langs: list[str]
) -> ThemeModel:
    if len(sentences) < MIN_USERS:
        return ThemeModel.empty(langs)
    keys, is_anchor = _choose_features(sentences)
    bounds = np.cumsum([0, *(sentence.features.size for sentence in sentences)])
    columns = KeyIndex(keys).find(np.concatenate([sentence.features.ravel() for sentence in sentences]))
    features = feature_matrix(columns, bounds, len(keys))
    raw = encode(list(map(gist, sentences)))
    mean = CENTRING * raw.mean(0)
    vectors, verdicts = unit(raw - mean), unit(encode(verdicts_on(sentences)) - mean)
    taught = find_subjects(vectors, (features[:, is_anchor] > 0).astype(np.float32).tocsc(), verdicts)
    if (taught < 0).all():
        return ThemeModel.empty(langs)
    weights = _teach(features, taught)

    rows, subjects, _ = chosen(features @ weights)
    mood, reviews = (
        np.array(column) for column in zip(*((s.mood, s.review % 2**62) for s in sentences), strict=True)
    )
    sounds_bad = np.array([sentence.sounds_bad for sentence in sentences])
    candidates = [
        candidate
        for subject in np.unique(subjects).tolist()
        for candidate in sides_of(subject, rows[subjects == subject], mood, sounds_bad)
        if len(set(reviews[candidate.members])) >= MIN_USERS
    ]
    sums = [vectors[candidate.members].mean(0) for candidate in candidates]
    worth = [
        len(set(reviews[c.members])) * (m @ m) ** COHERENCE_POWER
        for c, m in zip(candidates, sums, strict=True)
    ]
    users = phrase_users(sentences)
    phrases = [
        candidate_phrases(_in_one_language([sentences[row] for row in c.members]), users, c.side)
        for c in candidates
    ]
    texts = sorted({phrase.text for own in phrases for phrase in own})
    encoded = dict(zip(texts, unit(encode(texts) - mean), strict=True)) if texts else {}

    table = np.full((weights.shape[1], len(Mood)), -1, np.int16)
    themes: list[dict[str, Any]] = []
    named: list[tuple[Label, str, np.ndarray]] = []
    for place in np.argsort(-np.array(worth), kind="stable"):
        candidate, own, centre = candidates[place], phrases[place], unit(sums[place])
        own_vectors = np.array([encoded[phrase.text] for phrase in own])
        if not own or not (label := choose_label(own, own_vectors, centre)):
            continue
        twins = (
            theme
            for theme, (other, side, other_centre) in enumerate(named)
            if side == candidate.side
            and (label.text == other.text or label.stems == other.stems and centre @ other_centre > ALIKE)
        )
        table[candidate.subject, candidate.moods] = theme = next(twins, len(themes))
        if theme == len(themes):
            named.append((label, candidate.side, centre))
            themes.append(_describe(theme, label.text, candidate, sentences, aspects))
            themes[-1]["coherence"] = round(float(sums[place] @ sums[place]) ** COHERENCE_POWER, 4)
    used = np.flatnonzero(np.diff(weights.indptr))
    return ThemeModel.of(keys[used], weights[used], table, themes, langs)


def gist(sentence: DrawnSentence) -> str:
    """Without the small words, which cost the encoder half its time, or the company's name and kind."""
    words = (
        word
        for word, flag in zip(sentence.words, sentence.flags, strict=True)
        if word and not flag & (SMALL_WORDS | KIND)
    )
    return ("" if sentence.lang == "zh" else " ").join(words)


def _choose_features(sentences: list[DrawnSentence]) -> tuple[np.ndarray, np.ndarray]:
    """The sorted keys that enough reviews use, and which of them hold a word that can be a subject."""
    keys = np.concatenate([sentence.features for sentence in sentences])
    flags = np.concatenate([sentence.feature_flags for sentence in sentences])
    reviews = np.array([s.review for s in sentences], np.uint64).repeat([len(s.features) for s in sentences])
    private, subject = has(flags, Flag.PRIVATE), ~has(flags, NO_SUBJECT)
    kept = np.c_[~private, ~private & ~np.roll(private, 1) & (keys[:, 1] != 0)]
    anchors = np.c_[subject, subject | np.roll(subject, 1)][kept]
    least = np.broadcast_to([MIN_WORD_USERS, MIN_USERS], kept.shape)[kept]
    first = np.unique(keys[kept] ^ np.c_[reviews, reviews][kept], return_index=True)[1]
    rows = Tally.of(key=keys[kept][first], anchors=anchors[first].astype(float), least=least[first]).by_key()
    common = rows["weight"] >= rows["least"]
    return rows["key"][common], (rows["anchors"] > rows["weight"] / 2)[common]


def _teach(features: scipy.sparse.csr_array, subjects: np.ndarray) -> scipy.sparse.csr_array:
    """(features, subjects) ridge regression on the clusters, with its small weights dropped."""
    members = membership(subjects, subjects.max() + 1).tocsc()

    def fit(first: int) -> scipy.sparse.csr_array:
        targets = members[:, first : first + TAUGHT_AT_ONCE].toarray("C")
        problem = Problem(features, targets, np.ones((len(targets), 1), np.float32))
        weights, _ = fit_ridge(Shards([problem]), PENALTY, STEPS)
        weights[abs(weights) <= LEAST_WEIGHT] = 0
        return scipy.sparse.csr_array(weights.astype(np.float16).astype(np.float32))

    return scipy.sparse.hstack(list(map(fit, range(0, members.shape[1], TAUGHT_AT_ONCE))), "csr")


def _in_one_language(sentences: list[DrawnSentence]) -> list[DrawnSentence]:
    langs = [sentence.lang for sentence in sentences]
    commonest = max(sorted(set(langs)), key=langs.count)
    return [sentence for sentence in sentences if sentence.lang == commonest]


def _describe(
    theme: int, label: str, candidate: Candidate, sentences: list[DrawnSentence], aspects: list[str]
) -> dict[str, Any]:
    own = [sentences[row] for row in candidate.members]
    shares = np.mean([sentence.aspects for sentence in own], 0)
    aspect = aspects[shares.argmax()] if shares.max(initial=0) >= NAMED_SHARE else None
    words = Counter(w for s in own for w, flag in zip(s.words, s.flags, strict=True) if not flag & NO_SUBJECT)
    commonest = [word for word, _ in words.most_common(MATCHED_WORDS)]
    return {"theme": theme, "label": label, "side": candidate.side, "aspect": aspect, "words": commonest}
