"""The table of a collection's terms: their rank, and what the reviews say of each.

A cell is one term of one item, or of the whole collection.
"""

from typing import Any

import numpy as np
import pandas as pd

from ..core.arrays import containing, objects
from ..core.keys import join_keys, label_keys
from ..core.tally import Columns, Tally, heaviest, records, take
from ..io.read.chunks import Reviews
from ..opinions.term_ranking import MAX_SENTIMENTS, Retriever
from ..text.annotations import Annotations
from ..text.batch import Batch
from ..text.lexicon import Flag
from ..text.phrases import JOINERS, best_first, count_spellings, run_starts
from ..text.stem_counts import FUNCTION_WORDS

IDEAL_EXAMPLE, LONGEST_EXAMPLE = 70, 300  # characters
WEAK_EXAMPLE = 60  # characters of misfit that a polarity of 0 costs against one of 1


def tally_terms(
    reviews: Reviews, found: Annotations, retriever: Retriever, by_item: bool
) -> tuple[Tally, ...]:
    """For each cell: its occurrences, the pairs whose term ends in it, their sentiments, and examples."""
    text, opinions = found.text, found.opinions
    assert opinions is not None
    items = objects(reviews.items if by_item else [None] * len(reviews))
    item_keys = label_keys(items)

    def locate(starts: np.ndarray, ends: np.ndarray) -> Columns:
        """The ranges that end in a term, once for each such term."""
        ranks = retriever.index.endings(text, starts, ends)
        rows, places = np.nonzero(ranks >= 0)
        review, rank = containing(text.review_bounds, starts[rows]), ranks[rows, places]
        cells = join_keys(item_keys[review], rank.astype(np.uint64))
        return {"key": cells, "item": items[review], "rank": rank, "range": rows}

    is_word = ~text.has(FUNCTION_WORDS) | text.has(Flag.NOUN | Flag.HYPHENATED)
    words, joined = np.flatnonzero(is_word), np.flatnonzero(is_word | text.has(JOINERS))
    starts = run_starts(joined, text)[joined.searchsorted(words)]
    mentions, pairs = locate(starts, words + 1), locate(*opinions.term_tokens.T)
    polarity, (firsts, lasts) = opinions.polarity[pairs["range"]], opinions.sentiment_tokens[pairs["range"]].T
    second = np.minimum(firsts + 1, lasts - 1)
    firsts += (lasts - firsts > 2) & text.has(Flag.NEGATOR)[second]  # "wasn't clean" as "not clean"

    # A cell needs a bare mention as its example only if it has no pair.
    bare = take(mentions, ~np.isin(mentions["key"], pairs["key"]))
    tokens = np.append(opinions.term_tokens[pairs["range"], 0], words[bare["range"]])
    strength, cells = np.append(polarity, np.zeros(len(bare["key"]))), np.append(pairs["key"], bare["key"])
    return (
        Tally.of(**mentions),
        Tally.of(key=pairs["key"], polarity=polarity),
        count_spellings(text, pairs["key"], firsts, lasts),
        best_examples(reviews, text, tokens, strength, cells),
    )


def best_examples(
    reviews: Reviews, text: Batch, tokens: np.ndarray, polarity: np.ndarray, cells: np.ndarray
) -> Tally:
    """For each cell and sign, the sentence of handy length whose token has the strongest opinion."""
    sentences, signs = containing(text.sentence_bounds, tokens), np.sign(polarity).astype(int)
    starts, ends = text.sentence_spans[sentences].T
    fits = -np.abs(ends - starts - IDEAL_EXAMPLE) - WEAK_EXAMPLE * (1 - np.abs(polarity))
    starts = np.maximum(starts, np.minimum(text.start[tokens] - LONGEST_EXAMPLE // 2, ends - LONGEST_EXAMPLE))
    ends, review = np.minimum(ends, starts + LONGEST_EXAMPLE), text.sentence_review[sentences]
    groups = join_keys(cells, (signs + 1).astype(np.uint64))
    best = heaviest(groups, fits, 1)
    spans = zip(review[best].tolist(), starts[best].tolist(), ends[best].tolist(), strict=True)
    return Tally.of(
        1,
        key=join_keys(groups[best], reviews.positions[review[best]].astype(np.uint64)),
        group=groups[best],
        weight=fits[best],
        cell=cells[best],
        sign=signs[best],
        text=objects(reviews.texts[i][start:end] for i, start, end in spans),
    )


def term_rows(
    retriever: Retriever, tallies: tuple[Tally, ...], top: int, by_item: bool = False
) -> list[dict[str, Any]]:
    """The best terms, of each item in turn. An item's share of a term's score is that of its occurrences."""
    mentions, pairs, _, examples = (tally.rows() for tally in tallies)
    mentions["owner"] = pd.factorize(mentions["item"], use_na_sentinel=False)[0]
    mentions = take(mentions, mentions["rank"].argsort(kind="stable"))
    ranks, counts, owners = mentions["rank"], mentions["weight"], mentions["owner"]
    scores = retriever.term_scores[ranks] * (counts / np.bincount(ranks, counts)[ranks])
    mentions["score"] = scores / np.bincount(owners, scores)[owners].clip(1e-300)
    polarities = dict(zip(pairs["key"].tolist(), (pairs["polarity"] / pairs["weight"]).tolist(), strict=True))
    sentiments = best_first(tallies[2])
    sentences = {(cell, sign): text for cell, sign, text in records(examples, "cell", "sign", "text")}
    rows, best = [], take(mentions, heaviest(owners, scores, top))
    for cell, item, rank, count, score in records(best, "key", "item", "rank", "weight", "score"):
        polarity, said = round(polarities.get(cell, 0.0), 3), sentiments[cell][:MAX_SENTIMENTS]
        signs = (1, -1, 0) if polarity >= 0 else (-1, 1, 0)
        row = {
            "term": retriever.term_names[rank],
            "score": float(f"{score:.4g}"),
            "count": int(count),
            "polarity": polarity,
            "sentiments": said if by_item else retriever.sentiments(rank, said),
            "example": next(sentences[cell, sign] for sign in signs if (cell, sign) in sentences),
        }
        rows.append({"item": item} | row if by_item else row)
    return rows
