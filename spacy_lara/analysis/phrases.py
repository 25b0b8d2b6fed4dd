"""Counts of what is said: terms with their sentiments, and the words of text that no aspect covers."""

import numpy as np

from ..text.batch import Batch
from ..text.keys import join_keys
from ..text.lexicon import Flag
from .ledger import Columns, Ledger, merge, objects, take
from .reading import Reading

EXACT_ROWS = 100_000  # smaller tables are never trimmed, so their counts are exact
ITEM_TERMS, CORPUS_TERMS, CORPUS_PHRASES, CORPUS_WORDS = 24, 1000, 3000, 20_000
NO_TOPIC = Flag.NOT_LETTERS | Flag.STOP | Flag.OPINION | Flag.GENERIC | Flag.PRONOUN | Flag.PREPOSITION


def count_pairs(reading: Reading, items: np.ndarray) -> tuple[Ledger, Ledger, Ledger]:
    """Count pairs by item and term, by term, and by term and sentiment; each by aspect and side.

    `items` holds each review's item key. A row that sums several sentiments shows the leading one.
    """
    pairs = pair_rows(reading)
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
        Ledger.of(owned, ITEM_TERMS, EXACT_ROWS),
        Ledger.of(terms, CORPUS_TERMS, EXACT_ROWS),
        Ledger.of(phrases, CORPUS_PHRASES, EXACT_ROWS),
    )


def pair_rows(reading: Reading) -> Columns:
    """One row for each pair that has an aspect and takes a side."""
    batch, opinions = reading.batch, reading.annotations.opinions
    terms = sentiments = np.zeros((0, 2), int)
    aspect, positive = np.zeros(0, np.int16), np.zeros(0, bool)
    if opinions is not None:
        kept = (opinions.aspect >= 0) & (opinions.polarity != 0)
        terms, sentiments = opinions.term_tokens[kept], opinions.sentiment_tokens[kept]
        aspect, positive = opinions.aspect[kept].astype(np.int16), opinions.polarity[kept] > 0
    spelling = span_keys(batch.word.astype(np.uint64), terms)
    negator = negators(batch, sentiments[:, 0])
    said = join_keys(span_keys(batch.word.astype(np.uint64), sentiments), (negator + 1).astype(np.uint64))
    return {
        "review": batch.clause_review[batch.clause[terms[:, 0]]],
        "group": (2 * aspect + positive).astype(np.uint64),
        "aspect": aspect,
        "positive": positive,
        "stem": span_keys(batch.keys, terms),
        "spelling": spelling,
        "sentiment_stem": join_keys(span_keys(batch.keys, sentiments), (negator >= 0).astype(np.uint64)),
        "term": span_names(reading, terms, spelling, np.full(len(terms), -1)),
        "sentiment": span_names(reading, sentiments, said, negator),
        "weight": np.ones(len(terms)),
    }


def negators(batch: Batch, tokens: np.ndarray) -> np.ndarray:
    """The word that negates each token, or -1: a complaint must read "not clean", never "clean"."""
    found = np.append(0, np.flatnonzero(batch.has(Flag.NEGATOR)))
    before = found[(found.searchsorted(tokens) - 1).clip(0)]
    return np.where(batch.negated[tokens] & ~batch.has(Flag.NEGATOR)[tokens], batch.word[before], -1)


def span_keys(token_keys: np.ndarray, spans: np.ndarray) -> np.ndarray:
    first, stop = spans.T
    keys = token_keys[first] + np.uint64(1)
    for step in range(1, (stop - first).max(initial=0)):
        longer = np.flatnonzero(first + step < stop)
        keys[longer] = join_keys(keys[longer], token_keys[first[longer] + step])
    return keys


def span_names(reading: Reading, spans: np.ndarray, keys: np.ndarray, prefixes: np.ndarray) -> np.ndarray:
    """The spans in lower case, each after its prefix word if it has one. Equal keys share one string."""
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    forms = reading.batch.words.forms
    named = zip(prefixes[first].tolist(), reading.slices(*spans[first].T), strict=True)
    return objects(f"{forms[word]} {text}".lower() if word >= 0 else text.lower() for word, text in named)[
        inverse
    ]


def count_words(reading: Reading) -> Ledger:
    """For each topic word: its uses in uncovered sentences (`weight`), in all, and as a common noun."""
    batch = reading.batch
    uncovered = (~reading.segments.labels.any(axis=1)).repeat(np.diff(batch.sentence_bounds))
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
    used = np.flatnonzero((counts["uses"] > 0) & (batch.words.flags[:size] & NO_TOPIC == 0))
    forms = objects(batch.words.forms[row] for row in used.tolist())
    order = forms.argsort(kind="stable")  # the rows of `words` differ from process to process
    rows = take(counts, used) | {
        "key": batch.words.keys[used],
        "term": forms,
        "group": np.zeros(len(used), bool),
    }
    return Ledger.of(take(rows, order), CORPUS_WORDS, CORPUS_WORDS)
