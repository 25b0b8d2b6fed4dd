"""The sentences that best show praise and complaint for each aspect (Wang et al. 2010, Table 7)."""

import numpy as np

from ..core.arrays import objects, sum_by, sum_within
from ..core.keys import join_keys, label_keys
from ..core.tally import Columns, Tally, heaviest, take
from ..polarity.tones import review_tones
from ..text.lexicon import Flag, has
from .evidence import CLEAR_TONE, Evidence

MIN_WORDS, MAX_CHARACTERS = 3, 240
EASY_WORDS = 9, 24  # long enough to say something, short enough to take in at a glance
OPINION_TONE = 0.25  # of a word
PLAIN = 0.5  # a tone, or a sum of opinion words, that leaves little doubt


def candidates(evidence: Evidence) -> Columns:
    """Each quotable (sentence, aspect), weighted by how clear, readable and much about the aspect it is."""
    batch, segments, stances = evidence.batch, evidence.segments, evidence.stances
    clear = stances.tones * stances.by_review[batch.sentence_review] >= CLEAR_TONE
    ease = readability(evidence)
    sentence, aspect = np.nonzero(clear & np.isfinite(ease)[:, None])
    review, tone = batch.sentence_review[sentence], stances.tones[sentence, aspect]
    sign = np.sign(tone)

    spans = np.stack([batch.sentence_bounds[sentence], batch.sentence_bounds[sentence + 1]], axis=1)
    about = sum_within(segments.membership * np.diff(batch.clause_bounds)[:, None], batch.sentence_clauses)
    relevance = about[sentence, aspect] / (spans[:, 1] - spans[:, 0]) - 0.3 * segments.labels[sentence].sum(
        axis=1
    )

    tokens = np.flatnonzero(abs(stances.word_tones) >= OPINION_TONE)
    listed = stances.word_tones[tokens]
    sides = np.stack([listed.clip(0), -listed.clip(None, 0)], axis=1)
    praise, blame = sum_by(evidence.sentence_of(tokens), sides, len(segments.labels))[sentence].T
    agreeing, opposing = np.where(sign > 0, [praise, blame], [blame, praise])
    # Irony and misreadings mostly go against the mood of the rest of their review.
    mood = sign * review_tones(batch, stances.word_tones)[review]
    clarity = abs(tone) + 0.5 * np.minimum(agreeing, 1) - opposing + np.minimum(mood, 0.2)
    paired = has_pair(evidence, sentence, aspect, sign)
    weight = clarity + paired + relevance + ease[sentence]

    witnesses = paired.astype(int) + (agreeing >= PLAIN) + (abs(tone) >= PLAIN) + (mood > 0)
    # With no pair to tie the opinion to the aspect, every other sign must agree, and the subject be sure.
    is_subject = (
        np.maximum.reduceat(segments.membership, batch.sentence_clauses[:-1])[sentence, aspect] >= PLAIN
    )
    is_sure = witnesses >= np.where(paired, 2 + (mood < 0), 3)
    quotable = is_sure & (paired | is_subject) & evidence.names(spans, aspect) & (opposing <= agreeing / 3)
    rows = {"sentence": sentence, "review": review, "aspect": aspect, "positive": sign > 0, "weight": weight}
    rows = take(rows, quotable)
    return take(rows, heaviest(2 * rows["sentence"] + rows["positive"], rows["weight"], 1))  # one aspect each


def has_pair(evidence: Evidence, sentence: np.ndarray, aspect: np.ndarray, sign: np.ndarray) -> np.ndarray:
    """Whether the sentence holds an opinion of this sign on one of the aspect's terms."""
    balance, pairs = np.zeros(evidence.segments.labels.shape), evidence.pairs
    np.add.at(balance, (evidence.sentence_of(pairs.term_tokens[:, 0]), pairs.aspect), pairs.polarity)
    return np.sign(balance[sentence, aspect]) == sign


def readability(evidence: Evidence) -> np.ndarray:
    """0 for a sentence that reads well on its own, less for others, and -inf for those unfit to quote."""
    batch = evidence.batch
    first, last = batch.sentence_bounds[:-1], batch.sentence_bounds[1:] - 1
    words = evidence.count(~batch.has(Flag.NOT_LETTERS))
    capital_start = has(batch.flags[first], Flag.CAPITALIZED)
    capitals = evidence.count(batch.has(Flag.CAPITALIZED)) - capital_start
    penalty = (
        0.12 * (EASY_WORDS[0] - words).clip(0)
        + 0.04 * (words - EASY_WORDS[1]).clip(0)
        + 2.0 * capitals / np.maximum(words, 1)  # shouting, names, or a title run into the text
        + 0.1 * (last + 1 - first - words - 3).clip(0)  # lists, prices and stray marks
        + 0.3 * evidence.count(batch.has(Flag.NEGATOR))  # the likeliest to be misread
        + 0.4 * ~capital_start
        + 0.3 * ~has(batch.flags[last], Flag.SENTENCE_END)
        + 0.3 * has(batch.flags[first], Flag.CLAUSE_START | Flag.CONJUNCTION)  # leans on the one before
        + 0.3 * (first == batch.review_bounds[batch.sentence_review])  # often a headline
    )
    fit = (words >= MIN_WORDS) & (batch.end[last] - batch.start[first] <= MAX_CHARACTERS)
    return np.where(fit, -penalty, -np.inf)


def best_quotes(evidence: Evidence, rows: Columns, owners: np.ndarray, about: Columns, keep: int) -> Tally:
    """The best `candidates` on each side of each aspect, for each owner: an item, or the whole corpus.

    `owners` and the columns of `about`, which the quotes carry along, have one row for each review.
    """
    owner = owners[rows["review"]]
    group = join_keys(owner, (2 * rows["aspect"] + rows["positive"]).astype(np.uint64))
    chosen = heaviest(group, rows["weight"], keep)
    rows = take(rows | {"owner": owner, "group": group}, chosen)
    sentence, review = rows.pop("sentence"), rows.pop("review")
    bounds = evidence.batch.sentence_bounds
    texts = objects(
        " ".join(text.split()) for text in evidence.slices(bounds[sentence], bounds[sentence + 1])
    )
    rows |= take(about, review) | {"text": texts}
    rows["key"] = join_keys(join_keys(rows["group"], rows["row"].astype(np.uint64)), label_keys(texts))
    return Tally.of(keep, **take(rows, np.sort(np.unique(rows["key"], return_index=True)[1])))
