"""Propose aspects: group a collection's top terms by the words that are said next to them."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..core.arrays import count_matrix, objects
from ..core.keys import KeyIndex, join_keys
from ..core.shards import Shards
from ..core.star_losses import star_losses
from ..core.tally import Tally, take
from ..errors import LaraError
from ..text.batch import Batch
from ..text.identification import HAN
from ..text.lexicon import Flag, has
from ..text.privacy import private_forms
from ..text.stem_counts import FUNCTION_WORDS, commonest, stars_by_stem
from .term_clusters import CLUSTER_DISTANCE, GROUPED, group_terms, term_vectors, with_meanings

CANDIDATES = 200  # terms
CONTEXT_WORDS = 2000
TOPIC_TERMS = 30  # these are no contexts, or "food and service" would make the two alike
SEEDS, FURTHER_TERMS, SENTIMENTS = 8, 8, 5
LABEL_SHARE, LABEL_REVIEWS = 0.75, 10
NO_CONTEXT = FUNCTION_WORDS | Flag.GENERIC | Flag.INTENSIFIER | Flag.ADVERB | Flag.NEGATOR
DEMONSTRATIVE = Flag.DETERMINER | Flag.PRONOUN

RankedTerm = tuple[str, int, float, list[str]]  # name, key of its stems, score, sentiments
Starred = tuple[Batch, np.ndarray]  # each review's stars, or NaN


class Suggestion(NamedTuple):
    name: str
    seeds: list[str]
    comment: str


def suggest_aspects(
    texts: Shards[Batch],
    terms: Sequence[RankedTerm],
    count: int,
    starred: Shards[Starred] | None = None,
    encode: Callable[[list[str]], np.ndarray] | None = None,
) -> list[Suggestion]:
    """At most `count` aspects, the most discussed first. `terms` is a retriever's ranking."""
    counted = texts.total(count_stems)
    stems = counted.by_key()
    labels = field_labels(texts) | set(texts.total(private_forms))
    terms = [term for term in terms if labels.isdisjoint(words_of(term[0]))]
    prices = set(stems["key"][stems["as_price"] > 0].tolist())
    terms = [term for term in terms if len(words_of(term[0])) <= 2]
    names = {term[0] for term in terms}
    terms = [term for term in terms if not is_run_together(term[0], names)]
    terms = terms[:CANDIDATES] + [term for term in terms[CANDIDATES:] if term[1] in prices]
    keys = np.array([term[1] for term in terms], np.uint64)
    contexts = take(stems, np.isin(stems["key"], commonest(counted, 1, CONTEXT_WORDS)))
    index = KeyIndex(np.sort(keys))
    sums = texts.total(count_cooccurrences, index, KeyIndex(contexts["key"]))
    cooccurrences, uses = (table[index.find(keys)] for table in sums)
    kept = np.flatnonzero(is_feature(uses) & (uses[:, 0].max(initial=0) > 1))
    if not len(kept):
        raise LaraError(
            "These reviews repeat too few terms to suggest aspects. Give more reviews, check that --text "
            "names the right column, or name the aspects yourself, such as --aspects product."
        )
    weights = (1 + contexts["as_adjective"] / contexts["weight"]) * ~np.isin(
        contexts["key"], keys[:TOPIC_TERMS]
    )
    scores = np.array([terms[row][2] for row in kept])
    is_price = uses[kept, 3] > uses[kept, 0] / 2
    vectors = term_vectors(cooccurrences[kept], weights)
    if encode:
        vectors = with_meanings(vectors, encode([terms[row][0] for row in kept]))
    groups = group_terms(vectors, scores**0.75, is_price, count)
    if starred is not None and len(groups) == count > 2:
        losses = term_losses(starred, keys[kept[:GROUPED]])
        if (costliest := costliest_group(vectors, losses, groups)).size:
            others = group_terms(vectors, scores**0.75, is_price, count - 1)
            groups = [rest for rows in others if (rest := np.setdiff1d(rows, costliest)).size] + [costliest]
    groups.sort(key=lambda rows: -scores[rows].sum())
    said = Counter(sentiment for term in terms[:GROUPED] for sentiment in term[3])
    bland = {sentiment for sentiment, times in said.items() if times > GROUPED / 3}
    return [describe([terms[row] for row in kept[rows]], bland) for rows in groups]


def words_of(name: str) -> list[str]:
    return name.replace("-", " ").split()


def is_run_together(name: str, terms: set[str]) -> bool:
    """Whether, in a script with no spaces, the term ends in another, and would take its mentions."""
    return bool(HAN.match(name)) and any(name[cut:] in terms for cut in range(2, len(name) - 1))


def field_labels(texts: Shards[Batch]) -> set[str]:
    """Words such as "Pros" that an export puts before a field: they open a sentence in most reviews."""
    reviews, openers = texts.total(count_openers)
    rows = openers.rows()
    return set(rows["key"][rows["weight"] > max(LABEL_SHARE * reviews, LABEL_REVIEWS)])


def count_openers(text: Batch) -> tuple[int, Tally]:
    """The reviews with text, and for each word those in which it opens a sentence."""
    size = len(text.words.forms)
    firsts = count_matrix(text.word[text.sentence_bounds[:-1]], text.review_sentences, size)
    reviews = (firsts > 0).sum(axis=0)
    openers = Tally.of(key=objects(text.words.forms)[reviews > 0], weight=reviews[reviews > 0].astype(float))
    return int(np.count_nonzero(text.lengths)), openers


def term_losses(starred: Shards[Starred], keys: np.ndarray) -> np.ndarray:
    index = KeyIndex(np.sort(keys))
    counts, totals, levels = starred.total(count_stars, index)
    return star_losses(counts, totals, *np.unique(levels, return_counts=True))[index.find(keys)]


def count_stars(shard: Starred, terms: KeyIndex) -> tuple[np.ndarray, np.ndarray, list[float]]:
    """The reviews with stars that use each one-word term, the sum of their stars, and all the stars."""
    text, stars = shard
    return *stars_by_stem(text, stars, terms), stars[np.isfinite(stars)].tolist()


def costliest_group(vectors: np.ndarray, losses: np.ndarray, groups: list[np.ndarray]) -> np.ndarray:
    """The term that costs the most stars, unless it is a seed already, and the costly terms most like it.

    Clusters are chosen for how much they are discussed, which can leave out the chief complaint.
    """
    worst = int(losses.argmax())
    if not losses[worst] or any(worst in rows[:SEEDS] for rows in groups):
        return np.zeros(0, int)
    alike = 1 - vectors[: len(losses)] @ vectors[worst] < CLUSTER_DISTANCE
    alike[worst] = True
    return np.flatnonzero(alike & (losses > 0))


def count_stems(text: Batch) -> Tally:
    """Count each context word: in all, as an adjective or opinion word, and as a word for a price."""
    flags = text.words.flags
    uses = text.uses * ~has(flags, NO_CONTEXT)
    as_adjective, as_price = uses * has(flags, Flag.OPINION | Flag.ADJECTIVE), uses * has(flags, Flag.PRICE)
    return Tally.of(key=text.words.keys, weight=uses, as_adjective=as_adjective, as_price=as_price)


def count_cooccurrences(text: Batch, terms: KeyIndex, contexts: KeyIndex) -> tuple[np.ndarray, np.ndarray]:
    """(terms, contexts) how often the two share a stretch with no punctuation or conjunction, and (terms, 4)
    each term's mentions: all, capitalised in mid-sentence, after "this", and as a word for a price."""
    term, context, flags, keys = text.find(terms), text.find(contexts), text.flags, text.keys
    seconds = np.flatnonzero(~has(flags[1:] | flags[:-1], Flag.NOT_LETTERS | Flag.DETERMINER)) + 1
    phrases = terms.find(join_keys(keys[seconds - 1], keys[seconds]))
    seconds, phrases = seconds[phrases >= 0], phrases[phrases >= 0]
    term[seconds - 1], term[seconds] = -1, phrases
    context[seconds - 1] = context[seconds] = -1
    opens = np.append(has(flags, Flag.PUNCTUATION | Flag.CONJUNCTION), True)
    opens[text.clause_bounds] = True
    bounds = np.flatnonzero(opens)
    cooccurrences = count_matrix(term, bounds, len(terms)).T @ count_matrix(context, bounds, len(contexts))
    cooccurrences = cooccurrences.toarray().astype(float)
    mentions = np.flatnonzero(term >= 0)
    itself = mentions[context[mentions] >= 0]
    np.subtract.at(cooccurrences, (term[itself], context[itself]), 1)
    inside = ~np.isin(mentions, text.sentence_bounds)
    marks = (
        None,
        inside & has(flags[mentions], Flag.CAPITALIZED),
        inside & (flags[mentions - 1] & DEMONSTRATIVE == DEMONSTRATIVE),
        has(flags[mentions], Flag.PRICE),
    )
    return cooccurrences, np.stack([np.bincount(term[mentions], mark, len(terms)) for mark in marks], axis=1)


def is_feature(uses: np.ndarray) -> np.ndarray:
    """Which terms are neither names nor the item itself ("this hotel").

    Both tests are relative to the other terms: German capitalises all nouns, and "das" is also an article.
    """
    if not len(uses):
        return np.zeros(0, bool)
    capitalised, pointed_at = uses[:, 1] / (uses[:, 0] + 1), uses[:, 2] / (uses[:, 0] + 5)
    is_name = capitalised > np.median(capitalised) + 0.3
    return ~is_name & ((pointed_at < 0.1) | (np.quantile(pointed_at, 0.85) > 0.1))


def describe(terms: list[RankedTerm], bland: set[str]) -> Suggestion:
    """The best term names the group. A phrase that holds one of its words adds nothing as a seed."""
    names = [term[0] for term in terms]
    useful = [name for name in names if name == names[0] or not set(words_of(name)) & (set(names) - {name})]
    said = list(dict.fromkeys(word for term in terms for word in term[3] if word not in bland))
    parts = {"Described as": said[:SENTIMENTS], "Could also take": useful[SEEDS : SEEDS + FURTHER_TERMS]}
    comment = " ".join(f"{label}: {', '.join(words)}." for label, words in parts.items() if words)
    return Suggestion(names[0], useful[:SEEDS], comment)
