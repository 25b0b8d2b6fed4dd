"""The sentences that the encoder reads: a bounded draw that does not depend on the order of the rows."""

from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import count_matrix, objects, sum_within
from ..core.keys import join_keys
from ..core.predictions import Segments
from ..core.shards import Shards
from ..core.tally import Tally
from ..text.batch import Batch
from ..text.lexicon import Flag, has
from ..text.stem_counts import FUNCTION_WORDS
from .sentence_features import NO_SUBJECT, moods, stem_features

MOST_SENTENCES = 20_000
MOOD_WEIGHTS = np.array([3.0, 2.0, 0.5, 1.0])  # problems are what a user came for
NEWEST_SHARE, NEWEST_WEIGHT, UNSEEN_WEIGHT = 0.1, 3.0, 10.0
# A common word that often follows "this" is the kind of thing reviewed, and no subject. One that does so less
# often, like "bank" in reviews of an app, can be part of a subject. These are shares of its uses, and flags.
KIND_SHARE, NEAR_KIND_SHARE = 0.08, 0.06
KIND, NEAR_KIND = 1 << 50, 1 << 51
NAME_SHARE, NAME_CAPITALS = 0.08, 0.5  # of the reviews, and of its uses, for a word to be the company's name


class ThemeShard(NamedTuple):
    text: Batch
    stars: np.ndarray  # from 0 to 1, or NaN
    items: np.ndarray  # keys
    days: np.ndarray  # or NaN
    unseen: np.ndarray | bool = False  # by a previous analysis


class DrawnSentence(NamedTuple):
    priority: float
    review: int
    mood: int
    lang: str
    words: list[str]
    stems: list[int]
    flags: list[int]  # a company's name is marked as private, and so is in no label
    polarities: list[float]
    features: np.ndarray  # (kept words, 2)
    feature_flags: np.ndarray  # (kept words,)
    aspects: np.ndarray  # (aspects,) bool

    @property
    def sounds_bad(self) -> bool:
        return min(self.polarities) < 0 or any(flag & (Flag.NEGATOR | Flag.EXCESS) for flag in self.flags)


class Drawing(NamedTuple):
    langs: list[str]
    names: np.ndarray  # keys of the words that name the company or an item
    kinds: np.ndarray  # and of those for its kind, as in "this bank"
    near_kinds: np.ndarray
    items: np.ndarray  # sorted keys
    item_weights: np.ndarray
    newest: float  # the first day of the newest reviews


def plan_draw(shards: Shards[ThemeShard], langs: list[str], item_words: set[str]) -> Drawing:
    words, by_item, parts = shards.total(_count)
    rows, items, days = words.rows(), by_item.by_key(), np.concatenate(parts)
    capitals = rows["capitals"] / (rows["inside"] + 1)
    # German gives every noun a capital, so only an item's name counts there.
    is_common = (rows["weight"] > NAME_SHARE * len(days)) & (rows["mark"] != "de")
    is_item = np.array([form in item_words for form in rows["form"]], bool)
    names = rows["key"][(is_common & (capitals > NAME_CAPITALS)) | is_item & (capitals > NAME_CAPITALS / 2)]
    pointed_at = rows["pointed_at"] / rows["inside"].clip(1) * is_common
    kinds = rows["key"][pointed_at > KIND_SHARE], rows["key"][pointed_at > NEAR_KIND_SHARE]
    dated = days[~np.isnan(days)]
    newest = np.quantile(dated, 1 - NEWEST_SHARE) if len(dated) else np.inf
    return Drawing(langs, names, *kinds, items["key"], items["weight"] ** -0.5, newest)


def _count(shard: ThemeShard) -> tuple[Tally, Tally, list[np.ndarray]]:
    text, size = shard.text, len(shard.text.words.forms)
    inside = np.ones(len(text.word), bool)
    inside[text.sentence_bounds[:-1]] = False
    uses = np.bincount(text.word[inside], minlength=size).astype(float)
    is_word = ~has(text.words.flags, FUNCTION_WORDS)
    after_this = (objects(text.words.forms) == "this")[text.word[:-1]]
    words = Tally.of(
        key=text.words.keys,
        weight=(count_matrix(text.word, text.review_bounds, size) > 0).sum(0).astype(float),
        inside=uses,
        capitals=uses * has(text.words.flags, Flag.CAPITALIZED) * is_word,
        pointed_at=np.bincount(text.word[1:], after_this, size) * is_word * (text.words.marks == ""),
        form=objects(text.words.forms),
        mark=text.words.marks,
    )
    return words, Tally.of(key=shard.items), [shard.days]


def draw_sentences(shards: Shards[ThemeShard], drawing: Drawing, segmenter: Any) -> list[DrawnSentence]:
    """Weighted sampling without replacement (Efraimidis and Spirakis 2006), with hashes for chance."""
    drawn = shards.map(_with_priorities, drawing)
    priorities = np.concatenate(drawn.total(_lowest))
    limit = np.sort(priorities)[:MOST_SENTENCES].max(initial=0)
    return sorted(drawn.total(_sentences, drawing, limit, segmenter), key=lambda sentence: sentence[:2])


def _with_priorities(shard: ThemeShard, drawing: Drawing) -> tuple[Batch, np.ndarray, np.ndarray]:
    text, review = shard.text, shard.text.sentence_review
    is_subject = ~has(text.words.flags, NO_SUBJECT) & ~np.isin(
        text.words.keys, [*drawing.names, *drawing.kinds]
    )
    says_something = sum_within(is_subject[text.word].astype(int), text.sentence_bounds) > 0
    place = (np.arange(len(review)) - text.review_sentences[review] + 1).astype(np.uint64)
    hashed = join_keys(text.fingerprints[review], place)
    chance = ((hashed * (hashed >> np.uint64(32)) >> np.uint64(11)) + 0.5) / 2**53
    weights = drawing.item_weights[drawing.items.searchsorted(shard.items)]
    weights = (
        weights
        * np.where(shard.days >= drawing.newest, NEWEST_WEIGHT, 1)
        * np.where(shard.unseen, UNSEEN_WEIGHT, 1)
    )
    mood = moods(text, shard.stars)
    priorities = -np.log(chance) / (weights[review] * MOOD_WEIGHTS[mood])
    return (
        text,
        mood,
        np.where(says_something & np.isin(text.langs, drawing.langs)[review], priorities, np.inf),
    )


def _lowest(drawn: tuple[Batch, np.ndarray, np.ndarray]) -> list[np.ndarray]:
    return [np.sort(drawn[2][np.isfinite(drawn[2])])[:MOST_SENTENCES]]


def _sentences(
    drawn: tuple[Batch, np.ndarray, np.ndarray], drawing: Drawing, limit: float, segmenter: Any
) -> list[DrawnSentence]:
    text, mood, priorities = drawn
    wanted = np.bincount(text.sentence_review[priorities <= limit], minlength=len(text)) > 0
    if not wanted.any():
        return []
    mood, priorities = mood[wanted[text.sentence_review]], priorities[wanted[text.sentence_review]]
    text = text.select(wanted)
    segments: Segments | None = segmenter.apply(text) if segmenter else None
    labels = segments.labels if segments else np.zeros((len(mood), 0), bool)
    is_name = np.isin(text.words.keys, drawing.names)
    forms = np.where(is_name, "", objects(text.words.forms))[text.word]
    marks = is_name * np.uint64(Flag.PRIVATE) | np.isin(text.words.keys, drawing.kinds) * np.uint64(
        KIND | Flag.GENERIC
    )
    marks |= np.isin(text.words.keys, drawing.near_kinds) * np.uint64(NEAR_KIND)
    flags, stems = (text.words.flags | marks)[text.word], text.keys
    polarities = text.words.polarities[text.word]
    tokens, features = stem_features(text)
    kept, reviews, sentences = tokens.searchsorted(text.sentence_bounds), text.sentence_review, []
    for row in np.flatnonzero(priorities <= limit).tolist():
        own, counted = slice(*text.sentence_bounds[row : row + 2]), slice(*kept[row : row + 2])
        review = reviews[row]
        about = priorities[row], int(text.fingerprints[review]), int(mood[row]), str(text.langs[review])
        words = forms[own].tolist(), stems[own].tolist(), flags[own].tolist(), polarities[own].tolist()
        sentences.append(
            DrawnSentence(*about, *words, features[counted], flags[tokens[counted]], labels[row])
        )
    return sentences
