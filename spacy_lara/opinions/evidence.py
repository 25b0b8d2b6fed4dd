"""The default retriever: patterns over word roles rank the terms and pair them with sentiments."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..results import Opinions, Segments
from ..shards import Shards
from ..text.batch import Batch
from ..text.keys import Tally
from ..text.lexicon import Lexicon
from .grammar import Parse, parse
from .phrases import PLACES, PhraseIndex, best_first, count_spellings, ending_keys, spell
from .polarity import degree_flags, graded, own_words, sentiment_starts, word_polarities
from .retriever import MAX_SENTIMENTS, Retriever, aspects_at, best_terms, terms_by_review
from .roles import Tagger, count_contexts, neighbours, role_set
from .sample import sample

Parsed = tuple[Batch, Parse]


@dataclass
class EvidenceRetriever(Retriever):
    word_roles: dict[str, str]
    suffix_roles: dict[str, str]
    polarities: dict[str, float]  # learnt or the user's; they override the language's

    @classmethod
    def fit(
        cls,
        texts: Shards[Batch],
        lexicon: Lexicon,
        *,
        opinion_words: dict[str, float] | None = None,
        learnt: Tally | None = None,
    ) -> "EvidenceRetriever":
        texts = sample(texts)
        vocabulary = texts.total(count_contexts)
        tagger = Tagger.learn(vocabulary)
        own = own_words(opinion_words, lexicon, vocabulary)
        tagger.words.update({word: "A" if polarity else "x" for word, polarity in own.items()})
        parsed = texts.map(parse_shard, tagger)
        background = Tally(vocabulary.stems.keys, vocabulary.background(lexicon.lang)[:, None])
        evidence = parsed.total(count_evidence, background)
        evidence = evidence.where(evidence.sums[:, 0] >= 2)
        best, scores = best_terms(score_terms(evidence.sums, vocabulary.sums[:, 0].sum()))
        keys = evidence.keys[best]
        spellings, sentiments = parsed.total(describe_terms, PhraseIndex(keys))
        names = [found[0] for found in best_first(spellings, len(keys))]
        ranked = [found[:MAX_SENTIMENTS] for found in best_first(sentiments, len(keys))]
        return cls(keys, scores, names, ranked, tagger.words, tagger.suffixes, own)

    def apply(self, text: Batch, segments: Segments | None) -> Opinions:
        found = self._parse(text)
        degree = degree_flags(text, found)
        polarity = graded(word_polarities(text, found.opinion, self.polarities), degree, found.negator >= 0)
        starts, ends = found.starts[found.mention], found.ends[found.mention]
        return Opinions(
            np.array([starts, ends]).T,
            np.array([sentiment_starts(found, degree), found.opinion + 1]).T,
            polarity,
            aspects_at(starts, text, segments),
            self._terms(text, found),
        )

    def _parse(self, text: Batch) -> Parse:
        return parse(Tagger(self.word_roles, self.suffix_roles).tag(text), text)

    def _terms(self, text: Batch, found: Parse) -> list[list[str]]:
        rank, _ = self.index.longest(text, found.starts, found.ends)
        opinions = np.bincount(found.mention, minlength=len(rank))
        kept = ((opinions > 0) | (rank >= 0) & (rank < 30)).nonzero()[0]
        rank, starts, ends = rank[kept], found.starts[kept], found.ends[kept]
        names, unseen = self._names[rank], rank < 0
        names[unseen] = spell(text, starts[unseen], ends[unseen])
        return terms_by_review(text, starts, names, (1 + 4 * opinions[kept]) / (rank % len(self._names) + 5))

    @cached_property
    def _names(self) -> np.ndarray:
        return np.array([*self.term_names, ""], object)


def parse_shard(text: Batch, tagger: Tagger) -> Parsed:
    return text, parse(tagger.tag(text), text)


def count_evidence(shard: Parsed, background: Tally) -> Tally:
    text, found = shard
    mention, place = np.nonzero((found.ends - found.starts)[:, None] > PLACES)
    keys = ending_keys(text, found.ends)[mention, place]
    ends = found.ends[mention]
    starts = ends - 1 - place
    before, after = neighbours(found.roles, text)
    fills = starts == found.starts[mention]
    copula = role_set("ck")[after[ends - 1]]
    determined = role_set("dAJ")[before[starts]] | fills & copula
    opined = np.isin(mention, found.mention[found.roles[found.opinion] != ord("J")])
    review = text.review_bounds.searchsorted(starts, "right").astype(np.uint64)

    def once(marked: np.ndarray) -> np.ndarray:
        rows = np.flatnonzero(marked)
        first = np.zeros(len(marked))
        first[rows[np.unique(keys[rows] + review[rows], return_index=True)[1]]] = 1
        return first

    logs = np.log(background.sums[:, 0])[
        background.keys.searchsorted(
            text.words.keys[text.word.take(found.ends[:, None] - 1 - PLACES, mode="clip")]
        )
    ]
    expected = logs.cumsum(axis=1)[mention, place] + np.log(100) * (place > 0)
    return Tally.of(
        keys,
        np.ones(len(keys)),
        fills,
        once(determined),
        once(opined & fills),
        once(copula & fills),
        expected,
        once(opined),
        once(copula),
        place + 1,
        once(fills),
    )


def score_terms(sums: np.ndarray, tokens: int) -> np.ndarray:
    count, fills, determined, opined, copula, expected = sums.T[:6]
    surprise = np.log(count / tokens / (np.exp(expected / count) + 1e-7)).clip(0.2, 3)
    score = (determined + 0.5) * (opined + 0.5) * (copula + 0.5) ** 0.5 * surprise
    return (score * ((fills + 1) / (count + 2)) ** 0.25) ** 0.4


def describe_terms(
    shard: Parsed, index: PhraseIndex
) -> tuple[Counter[tuple[int, str]], Counter[tuple[int, str]]]:
    text, found = shard
    spellings = index.spellings(text, found.starts, found.ends)
    terms = index.longest(text, found.starts, found.ends)[0][found.mention]
    return spellings, count_spellings(
        text, terms, sentiment_starts(found, degree_flags(text, found)), found.opinion + 1
    )
