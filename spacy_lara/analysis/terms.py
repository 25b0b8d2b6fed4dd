"""The table of a collection's terms: their rank, and what the reviews say of each."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..opinions.phrases import MAX_WORDS, Counts, count_spellings, run_starts
from ..opinions.retriever import MAX_SENTIMENTS, Retriever
from ..results import Annotations
from ..text.batch import Batch, containing
from ..text.counts import FUNCTION_WORDS
from ..text.lexicon import Flag

IDEAL_EXAMPLE, LONGEST_EXAMPLE = 70, 300  # characters
WEAK_EXAMPLE = 60  # characters of misfit that a polarity of 0 costs against one of 1

Cell = tuple[str | None, int]  # the item, and the term's rank


@dataclass
class TermTally:
    """What some reviews say of the ranked terms. Tallies of consecutive chunks add up with `+`."""

    by_item: bool = False
    counts: Counts = field(default_factory=Counts)  # by cell
    polarities: Counts = field(default_factory=Counts)  # by cell, summed over its pairs
    sentiments: Counts = field(default_factory=Counts)  # by cell and sentiment
    examples: dict[tuple[Cell, int], tuple[float, str]] = field(default_factory=dict)  # by sign: misfit, text

    def __add__(self, other: "TermTally") -> "TermTally":
        better = {
            key: example
            for key, example in other.examples.items()
            if key not in self.examples or example[0] < self.examples[key][0]
        }
        return TermTally(
            self.by_item or other.by_item,
            self.counts + other.counts,
            self.polarities + other.polarities,
            self.sentiments + other.sentiments,
            self.examples | better,
        )


def tally_terms(
    retriever: Retriever, texts: list[str], items: list[str | None], annotations: Annotations, by_item: bool
) -> TermTally:
    """Count every occurrence of each term, and every pair whose term ends in it."""
    text, opinions, size = annotations.text, annotations.opinions, len(retriever.term_keys)
    assert opinions is not None
    numbers: dict[str | None, int] = {}
    groups = np.array([numbers.setdefault(item if by_item else None, len(numbers)) for item in items], int)
    names = list(numbers)

    def locate(starts: np.ndarray, ends: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The ranges that end in a term, once for each such term, and the numbers of their cells."""
        ranks = retriever.index.endings(text, starts, ends).ravel()
        found = np.flatnonzero(ranks >= 0)
        rows = found // MAX_WORDS
        return rows, groups[containing(text.review_bounds, starts[rows])] * size + ranks[found]

    def cells(numbered: np.ndarray) -> list[Cell]:
        return [(names[number // size], number % size) for number in numbered.tolist()]

    words = np.flatnonzero(~text.has(FUNCTION_WORDS) | text.has(Flag.NOUN | Flag.HYPHENATED))
    rows, mentioned = locate(run_starts(words, text), words + 1)
    pairs, paired = locate(*opinions.term_tokens.T)
    polarity = opinions.polarity[pairs]
    distinct, counts = np.unique(mentioned, return_counts=True)
    opined, group = np.unique(paired, return_inverse=True)
    opined_cells = cells(opined)
    firsts, lasts = opinions.sentiment_tokens[pairs].T
    contracted = (lasts - firsts > 2) & text.has(Flag.NEGATOR)[np.minimum(firsts + 1, lasts - 1)]
    sentiments = count_spellings(text, group, firsts + contracted, lasts)  # "wasn't clean" as "not clean"

    # A cell needs a bare mention as its example only if it has no pair.
    bare = ~np.isin(mentioned, opined)
    tokens = np.append(opinions.term_tokens[pairs, 0], words[rows[bare]])
    strength = np.append(polarity, np.zeros(bare.sum()))
    numbered, signs = np.append(paired, mentioned[bare]), np.sign(strength).astype(int)
    best, examples = best_examples(texts, text, tokens, np.abs(strength), numbered * 3 + signs)
    return TermTally(
        by_item,
        Counts(zip(cells(distinct), counts.tolist(), strict=True)),
        Counts(zip(opined_cells, np.bincount(group, polarity).tolist(), strict=True)),
        Counts({(opined_cells[cell], sentiment): count for (cell, sentiment), count in sentiments.items()}),
        dict(zip(zip(cells(numbered[best]), signs[best].tolist(), strict=True), examples, strict=True)),
    )


def best_examples(
    texts: list[str], text: Batch, tokens: np.ndarray, strength: np.ndarray, groups: np.ndarray
) -> tuple[np.ndarray, list[tuple[float, str]]]:
    """Each group's token with a strong opinion in a sentence of handy length, its misfit and its sentence."""
    sentences = containing(text.sentence_bounds, tokens)
    starts, ends = text.sentence_spans[sentences].T
    misfits = np.abs(ends - starts - IDEAL_EXAMPLE) + WEAK_EXAMPLE * (1 - strength)
    order = np.lexsort((misfits, groups))
    best = order[np.unique(groups[order], return_index=True)[1]]
    starts, ends = starts[best], ends[best]
    starts = np.maximum(
        starts, np.minimum(text.start[tokens[best]] - LONGEST_EXAMPLE // 2, ends - LONGEST_EXAMPLE)
    )
    ends = np.minimum(ends, starts + LONGEST_EXAMPLE)
    columns = misfits[best], text.sentence_review[sentences[best]], starts, ends
    found = zip(*(column.tolist() for column in columns), strict=True)
    return best, [(misfit, texts[review][start:end]) for misfit, review, start, end in found]


def term_rows(retriever: Retriever, tally: TermTally, top: int) -> list[dict[str, Any]]:
    """The best terms, of each item in turn if the tally is by item.

    An item gets the share of a term's score that it has of the term's occurrences.
    """
    ranking = retriever.ranking()
    totals = [0] * len(ranking)
    counts: dict[str | None, dict[int, int]] = defaultdict(dict)
    for (item, rank), count in tally.counts.items():
        counts[item][rank] = count
        totals[rank] += count
    scores: dict[Cell, float] = {}
    for item, own in counts.items():
        shares = {rank: ranking[rank].score * (count / totals[rank]) for rank, count in sorted(own.items())}
        total = sum(shares.values()) or 1
        for rank in sorted(shares, key=shares.__getitem__, reverse=True)[:top]:
            scores[item, rank] = shares[rank] / total
    said: dict[Cell, list[tuple[int, str]]] = {cell: [] for cell in scores}
    for (cell, sentiment), count in tally.sentiments.items():
        if cell in said:
            said[cell].append((-count, sentiment))

    rows = []
    for cell, score in scores.items():
        item, rank = cell
        pairs = -sum(count for count, _ in said[cell])
        polarity = round(tally.polarities.get(cell, 0.0) / max(pairs, 1), 3)
        signs = (1, -1, 0) if polarity >= 0 else (-1, 1, 0)
        sentiments = [sentiment for _, sentiment in sorted(said[cell])[:MAX_SENTIMENTS]]
        row = {
            "term": ranking[rank].name,
            "score": float(f"{score:.4g}"),
            "count": tally.counts[cell],
            "polarity": polarity,
            "sentiments": sentiments if tally.by_item else retriever.sentiments(rank, sentiments),
            "example": next(
                tally.examples[cell, sign][1] for sign in signs if (cell, sign) in tally.examples
            ),
        }
        rows.append({"item": item} | row if tally.by_item else row)
    return rows
