"""Counts of what is said: terms with their sentiments, and the words of text that no aspect covers."""

import numpy as np
import pandas as pd

from ..core.arrays import containing, objects, ratio
from ..core.keys import KeyIndex, join_keys, label_keys
from ..core.tally import Columns, Tally, merge, take
from ..text.batch import Batch
from ..text.lexicon import Flag, has
from ..text.phrases import span_keys
from ..text.stem_counts import FUNCTION_WORDS, stars_by_stem
from .evidence import Evidence

EXACT_ROWS = 100_000  # smaller tables are never trimmed, so their counts are exact
ITEM_PAIRS, CORPUS_PAIRS, CORPUS_WORDS = 60, 5000, 4000
NOUN_SHARE = 0.15  # of its uses, for a word to count as a noun
LEFT_OUT_SHARE = 0.2  # of its uses, for a word to count as uncovered
NO_TOPIC = FUNCTION_WORDS | Flag.OPINION | Flag.GENERIC | Flag.PRONOUN | Flag.PREPOSITION
NO_TOPIC |= Flag.ADJECTIVE | Flag.ADVERB


def count_pairs(evidence: Evidence, items: np.ndarray) -> tuple[Tally, Tally]:
    """Count pairs as they are spelt, by aspect and side: for each item, and for the corpus.

    `items` holds each review's item key.
    """
    pairs = pair_rows(evidence)
    owner, side = items[pairs.pop("review")], pairs["group"]
    owned = {"key": join_keys(pairs["key"], owner), "owner": owner, "group": join_keys(owner, side)}
    return Tally.of(ITEM_PAIRS, EXACT_ROWS, **pairs | owned), Tally.of(CORPUS_PAIRS, EXACT_ROWS, **pairs)


def by_stems(pairs: Tally) -> tuple[Columns, Columns]:
    """Merge the spellings of each pair, then the pairs of each term. The commonest speaks for the rest."""
    rows = pairs.rows()
    term = join_keys(rows["stem"], rows["group"])
    phrases = merge(rows | {"key": join_keys(term, rows["sentiment_stem"]), "term_key": term})
    return merge(phrases | {"key": phrases["term_key"]}), phrases


def pair_rows(evidence: Evidence) -> Columns:
    batch, pairs = evidence.batch, evidence.pairs
    terms, sentiments = pairs.term_tokens, pairs.sentiment_tokens
    aspect, positive = pairs.aspect.astype(np.int16), pairs.polarity > 0
    side, negator = (2 * aspect + positive).astype(np.uint64), negators(batch, sentiments, pairs.polarity)
    negator_word = np.where(negator >= 0, batch.word[negator] + 1, 0).astype(np.uint64)
    said = join_keys(span_keys(batch.word, *sentiments.T), negator_word)
    term = span_names(evidence, terms, span_keys(batch.word, *terms.T), np.full(len(terms), -1))
    sentiment = span_names(evidence, sentiments, said, negator)
    return {
        "review": containing(batch.review_bounds, terms[:, 0]),
        "key": join_keys(join_keys(label_keys(term), label_keys(sentiment)), side),
        "group": side,
        "aspect": aspect,
        "positive": positive,
        "stem": span_keys(batch.keys, *terms.T),
        "sentiment_stem": join_keys(span_keys(batch.keys, *sentiments.T), (negator >= 0).astype(np.uint64)),
        "term": term,
        "sentiment": sentiment,
    }


def negators(batch: Batch, sentiments: np.ndarray, polarity: np.ndarray) -> np.ndarray:
    """The token that turned each sentiment round, or -1: a complaint must not read "clean"."""
    first, last = sentiments[:, 0], sentiments[:, 1] - 1
    found = np.array([-1, *np.flatnonzero(batch.has(Flag.NEGATOR | Flag.NEGATOR_AFTER)), len(batch.word)])
    place = found.searchsorted(last, "right")
    before, after = found[place - 1], found[place]
    clause = containing(batch.clause_bounds, last)
    is_before, is_after = before >= batch.clause_bounds[clause], after < batch.clause_bounds[clause + 1]
    nearest = np.select([is_before & (before < first), ~is_before & is_after], [before, after], -1)
    turned = batch.negated[last] & (batch.words.polarities[batch.word[last]] * polarity < 0)
    return np.where(turned, nearest, -1)


def span_names(evidence: Evidence, spans: np.ndarray, keys: np.ndarray, negating: np.ndarray) -> np.ndarray:
    """The spans in lower case, each with its negating token if it has one. Equal keys share one string."""
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    batch, names = evidence.batch, evidence.slices(*spans[first].T)
    for place in np.flatnonzero(negating[first] >= 0).tolist():
        token = negating[first[place]]
        words = batch.words.forms[batch.word[token]], names[place]
        names[place] = " ".join(words if token < spans[first[place], 0] else words[::-1])
    return objects(map(str.lower, names))[inverse]


def count_words(evidence: Evidence, stars: np.ndarray) -> Tally:
    """For each topic word: its uses in uncovered sentences (`weight`), in all, and as a common noun; then
    the reviews with stars that use it, and the sum of those stars."""
    batch = evidence.batch
    uncovered = (~evidence.segments.labels.any(axis=1)).repeat(np.diff(batch.sentence_bounds))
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


def commonest_nouns(words: Columns, top: int) -> pd.DataFrame:
    """Of the text that no aspect covers, from the rows of `count_words`."""
    share = words["weight"] / words["uses"]
    nouns = words["as_noun"] >= NOUN_SHARE * words["uses"] * words["as_noun"].any()
    frame = pd.DataFrame({"term": words["term"], "count": words["weight"].astype(int), "share": share})
    frame["stars"] = ratio(words["stars"], words["starred"])
    frame["starred"] = words["starred"].astype(int)
    frame = frame[nouns & (share >= LEFT_OUT_SHARE) & (words["weight"] > 1)]
    return frame.sort_values(["count", "term"], ascending=[False, True]).head(top).reset_index(drop=True)
