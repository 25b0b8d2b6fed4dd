"""Counts of what is said: terms with their sentiments, and the words of text that no aspect covers."""

import numpy as np
import pandas as pd

from ..core.arrays import objects
from ..core.keys import KeyIndex, join_keys
from ..core.tally import Columns, Tally, merge, take
from ..text.batch import Batch
from ..text.lexicon import Flag
from ..text.phrases import span_keys
from ..text.stem_counts import FUNCTION_WORDS, stars_by_stem
from ..text.word_table import has
from .stances import Stances

EXACT_ROWS = 100_000  # smaller tables are never trimmed, so their counts are exact
ITEM_TERMS, CORPUS_TERMS, CORPUS_PHRASES, CORPUS_WORDS = 24, 1000, 3000, 4000
TERM_COLUMNS = "key", "group", "weight", "aspect", "positive", "stem", "term", "sentiment"
NO_TOPIC = FUNCTION_WORDS | Flag.OPINION | Flag.GENERIC | Flag.PRONOUN | Flag.PREPOSITION
NO_TOPIC |= Flag.ADJECTIVE | Flag.ADVERB


def count_pairs(stances: Stances, items: np.ndarray) -> tuple[Tally, Tally, Tally]:
    """Count pairs by item and term, by term, and by term and sentiment; each by aspect and side.

    `items` holds each review's item key. A row that sums several sentiments shows the leading one.
    """
    pairs = pair_rows(stances)
    owner, side = items[pairs.pop("review")], pairs["group"]
    term = join_keys(pairs["stem"], side)
    phrase = join_keys(term, pairs.pop("sentiment_stem"))
    spelling = join_keys(phrase, pairs.pop("spelling"))
    spelt = merge(pairs | {"key": spelling, "phrase": phrase})
    phrases = merge(spelt | {"key": spelt.pop("phrase")})
    terms = phrases | {"key": join_keys(phrases["stem"], phrases["group"])}
    owned = merge(pairs | {"key": join_keys(phrase, owner), "owner": owner, "group": join_keys(owner, side)})
    owned["key"] = join_keys(owned["group"], owned["stem"])
    return (
        Tally.of(ITEM_TERMS, EXACT_ROWS, **{name: owned[name] for name in (*TERM_COLUMNS, "owner")}),
        Tally.of(CORPUS_TERMS, EXACT_ROWS, **{name: terms[name] for name in TERM_COLUMNS}),
        Tally.of(CORPUS_PHRASES, EXACT_ROWS, **{name: phrases[name] for name in TERM_COLUMNS}),
    )


def pair_rows(stances: Stances) -> Columns:
    batch, pairs = stances.batch, stances.pairs
    terms, sentiments = pairs.term_tokens, pairs.sentiment_tokens
    aspect, positive = pairs.aspect.astype(np.int16), pairs.polarity > 0
    spelling = span_keys(batch.word, *terms.T)
    negator = negators(batch, sentiments, pairs.polarity)
    said = join_keys(span_keys(batch.word, *sentiments.T), (negator + 1).astype(np.uint64))
    return {
        "review": batch.clause_review[batch.clause[terms[:, 0]]],
        "group": (2 * aspect + positive).astype(np.uint64),
        "aspect": aspect,
        "positive": positive,
        "stem": span_keys(batch.keys, *terms.T),
        "spelling": spelling,
        "sentiment_stem": join_keys(span_keys(batch.keys, *sentiments.T), (negator >= 0).astype(np.uint64)),
        "term": span_names(stances, terms, spelling, np.full(len(terms), -1)),
        "sentiment": span_names(stances, sentiments, said, negator),
        "weight": np.ones(len(terms)),
    }


def negators(batch: Batch, sentiments: np.ndarray, polarity: np.ndarray) -> np.ndarray:
    """The word before each sentiment that turned it round, or -1: a complaint must not read "clean"."""
    first, last = sentiments[:, 0], sentiments[:, 1] - 1
    found = np.append(-1, np.flatnonzero(batch.has(Flag.NEGATOR)))
    before = found[found.searchsorted(last, "right") - 1]
    turned = batch.negated[last] & (batch.words.polarities[batch.word[last]] * polarity < 0)
    return np.where(turned & (before < first), batch.word[before], -1)


def span_names(stances: Stances, spans: np.ndarray, keys: np.ndarray, prefixes: np.ndarray) -> np.ndarray:
    """The spans in lower case, each after its prefix word if it has one. Equal keys share one string."""
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    forms = stances.batch.words.forms
    named = zip(prefixes[first].tolist(), stances.slices(*spans[first].T), strict=True)
    names = (f"{forms[word]} {text}" if word >= 0 else text for word, text in named)
    return objects(map(str.lower, names))[inverse]


def count_words(stances: Stances, stars: np.ndarray) -> Tally:
    """For each topic word: its uses in uncovered sentences (`weight`), in all, and as a common noun; then
    the reviews with stars that use it, and the sum of those stars."""
    batch = stances.batch
    uncovered = (~stances.segments.labels.any(axis=1)).repeat(np.diff(batch.sentence_bounds))
    after_determiner = np.append(False, batch.has(Flag.DETERMINER))[:-1]
    ends_phrase = np.append(batch.has(NO_TOPIC), True)[1:]
    size = len(batch.words.forms)
    counts = {
        name: np.bincount(words, minlength=size).astype(float)
        for name, words in [
            ("weight", batch.word[uncovered]),
            ("uses", batch.word),
            ("as_noun", batch.word[after_determiner & ends_phrase]),
        ]
    }
    used = pd.unique(batch.word)  # in text order, as the rows of `words` differ from process to process
    used = used[~has(batch.words.flags[used], NO_TOPIC)]
    rows = merge(take(counts, used) | {"key": batch.words.keys[used], "word": used})
    stems = KeyIndex(np.sort(rows["key"]))
    places = stems.find(rows["key"])
    rows["starred"], rows["stars"] = (sums[places] for sums in stars_by_stem(batch, stars, stems))
    rows["term"] = objects(batch.words.forms[row] for row in rows.pop("word").tolist())
    return Tally.of(CORPUS_WORDS, CORPUS_WORDS, **rows, group=np.zeros(len(rows["key"]), bool))
