"""Whether each sentence and review praises or complains of each aspect.

A sentence is cut into parts at commas and conjunctions. A part's tone goes to the aspects that it names,
and less of it to those named nearby.
"""

import numpy as np

from ..core.arrays import containing, extended, owners, steps, sum_within
from ..core.predictions import Segments, Stances
from ..text.batch import Batch
from ..text.constructions import Context
from ..text.features import feature_keys
from ..text.lexicon import Flag, has
from .events import EventWeights
from .tones import SHARPNESS, listed_tones, on_side

PART_STARTS = Flag.COMMA | Flag.CONJUNCTION | Flag.SUBORDINATOR
PHRASE_OPENERS = Flag.OPINION | Flag.PUNCTUATION | Flag.CONJUNCTION | Flag.CLAUSE_START
REACH = 3  # parts
FROM_LATER, FROM_EARLIER, ACROSS_CLAUSES = 0.5, 0.3, 0.3  # what is left of a tone after each step
BORROWED = 0.3  # and if its own part names another aspect: "great food and service"
EVENT_GAIN = 0.3
BLAME_WEIGHT = 1.5  # "lovely, if a little noisy" is something to act on
PRAISE, COMPLAINT = 0.05, 0.1  # the least tones; a complaint is the graver thing to claim


def find_stances(text: Batch, segments: Segments, events: list[EventWeights]) -> Stances:
    word_tones, named = listed_tones(text).copy(), segments.word_aspects
    judges = (word_tones != 0) & (text.context != Context.NEGATOR)
    bounds = _part_bounds(text, judges, named)
    clause = containing(text.clause_bounds, bounds[:-1])
    judged = np.logical_or.reduceat(judges, bounds[:-1])
    unjudged = ~judged & segments.labels.any(1).take(text.clause_sentence[clause])
    _add_events(word_tones, text, np.flatnonzero(unjudged.repeat(steps(bounds))), named, events)

    weighed = np.where(judges & (word_tones < 0), BLAME_WEIGHT * word_tones, word_tones)
    part_tones = on_side(sum_within(weighed, bounds) / np.sqrt(steps(bounds) + 1), text.side[clause])
    shares = _shares(text, segments, bounds, clause, judged)
    summed = sum_within(
        shares * part_tones[:, None].astype(np.float32), bounds.searchsorted(text.sentence_bounds)
    )
    tones = np.tanh(SHARPNESS * summed) * segments.labels
    by_sentence = _stances(tones)
    by_review = _stances(sum_within(tones * (by_sentence != 0), text.review_sentences))
    if text.side.any():  # praise among the pros does not cancel what stands among the cons
        cons = segments.labels * (text.side[text.sentence_clauses[:-1], None] < 0)
        by_review[sum_within(cons.astype(int), text.review_sentences) > 0] = -1
    return Stances(by_review, by_sentence, tones, word_tones)


def _stances(tones: np.ndarray) -> np.ndarray:
    return (tones > PRAISE).astype(np.int8) - (tones < -COMPLAINT)


def _part_bounds(text: Batch, judges: np.ndarray, named: np.ndarray) -> np.ndarray:
    opens = extended(text.has(PART_STARTS) & (text.context < Context.IN_PHRASE), True)
    opens[text.clause_bounds] = True
    (names,) = (named >= 0).nonzero()  # "nice decor poor food" is two parts
    others = names[1:][(named[names[1:]] != named[names[:-1]]) & (steps(names) > 1)]
    opens[others[judges[others - 1] & ~opens[others]] - 1] = True
    return opens.nonzero()[0]


def _add_events(
    tones: np.ndarray, text: Batch, tokens: np.ndarray, named: np.ndarray, events: list[EventWeights]
) -> None:
    """The name of an aspect says nothing of it, however unhappy the reviews that use it."""
    tables = [table for table in events if len(table.keys)]
    if tables:
        tokens = tokens[text.context[tokens] < Context.IN_PHRASE]
        features = feature_keys(text, tokens)
        features[named[tokens] >= 0, 0] = 0
        weights = np.array([table.of(features).sum(1) for table in tables])
        # The prior knows only English, so in other languages the corpus alone speaks.
        tones[tokens] += EVENT_GAIN * np.where(
            text.words.marks[text.word[tokens]] == "", weights.mean(0), weights.sum(0)
        )


def _shares(
    text: Batch, segments: Segments, bounds: np.ndarray, clause: np.ndarray, judged: np.ndarray
) -> np.ndarray:
    """(parts, aspects) how much of each part's tone is about each aspect."""
    (tokens,) = (segments.word_aspects >= 0).nonzero()
    names = np.zeros((len(clause), len(segments.aspects)), bool)
    places, firsts = (
        (containing(bounds, tokens), segments.word_aspects[tokens]),
        bounds.searchsorted(text.sentence_bounds),
    )
    names[places] = True
    is_named = sum_within(names, firsts)
    names[places] = False
    own = ~_in_passing(text, tokens, *places)
    names[places[0][own], places[1][own]] = True
    sentence = owners(firsts)
    step = np.where(steps(clause) == 0, 1, ACROSS_CLAUSES * (steps(sentence) == 0)).astype(np.float32)[
        :, None
    ]
    shares = names.astype(np.float32)
    earlier, later, forward, backward = shares[:-1], shares[1:], FROM_LATER * step, FROM_EARLIER * step
    for _ in range(REACH):
        np.maximum(later, forward * earlier, out=later)
        np.maximum(earlier, backward * later, out=earlier)
    has_own = sum_within(names & judged[:, None], firsts).take(sentence, 0)
    shares *= np.where(names.any(1, keepdims=True) & ~names, np.float32(BORROWED) * ~has_own, 1)
    return np.where(is_named.take(sentence, 0), shares, segments.membership.take(clause, 0))


def _in_passing(text: Batch, tokens: np.ndarray, parts: np.ndarray, aspects: np.ndarray) -> np.ndarray:
    """Which names only qualify another aspect's: "the room rate", "the wifi in the room"."""
    flags = text.words.flags[text.word.take(tokens[:, None] + np.arange(-2, 2), mode="clip")]
    second_last, last, own, following = flags.T
    following *= text.clause_ends(tokens) > tokens + 1
    follows_other, qualifies = np.zeros((2, len(tokens)), bool)
    follows_other[1:] = (steps(aspects) != 0) & (steps(parts) == 0)
    opens_phrase = has(second_last, PHRASE_OPENERS) | has(following, Flag.COPULA)
    is_object = has(last, Flag.PREPOSITION) | has(last, Flag.DETERMINER) & ~opens_phrase
    qualifies[:-1] = follows_other[1:] & (steps(tokens) <= 1) & ~has(following[:-1], Flag.OPINION)
    return ~has(own, Flag.OPINION) & (is_object & follows_other | qualifies)
