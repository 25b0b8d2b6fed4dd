"""The default segmenter: topics anchored by the seeds give each clause its share in each aspect."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..core.arrays import containing, count_matrix, padded, ranges, sum_rows, sum_within
from ..core.keys import KeyIndex
from ..core.predictions import Segments
from ..core.shards import Shards
from ..polarity.events import EventWeights
from ..text.batch import Batch
from ..text.lexicon import Flag, Lexicon
from ..text.stem_counts import content_columns, content_stems, in_language, sample, stem_spellings
from .seeds import Seeds
from .subjects import related_words, unopposed
from .support import seed_support
from .topics import Clauses, fit_topics, in_blocks, posterior, relate_topics

MIN_COUNT, MAX_WORDS = 3, 8_000
PRIOR_USES, PRIOR_OPINION_USES = 10, 50  # a rarer word says little; most opinion words suit any aspect
KEYWORDS = 15
FEW_REVIEWS = 30
LARGE_LANGUAGE = 0.25  # of the largest one's reviews
GROWTHS = 3.0, 1.5, 0.75, 0.0  # a word's share in an aspect is at most this many times its support
MOST_CLAIMED = 4  # times the reviews that hold an aspect's seeds; past that, the next growth is tried
NAMING = 0.6  # the specificity from which a word stands for its aspect
SURE_SHARE = 0.6  # of a word's uses, for it to point to an aspect as surely as a seed
LABEL_THRESHOLD = 0.4
ON_TOPIC = 0.3  # enough for a clause with a related word, even if it judges nothing
USUAL_SIZE, SIZE_POWER = 0.15, 0.3  # an aspect with a smaller share of the words needs less evidence
NO_OPINION = 0.7  # a clause that judges nothing needs more evidence
SEED_SHARE, KEYWORD_SHARE = 0.5, 0.4  # of a clause, for an aspect that it names, whatever else it is about


@dataclass
class MixtureSegmenter:
    seeds: Seeds
    keys: np.ndarray  # (words,) sorted stems
    word_odds: np.ndarray  # (words, topics)
    priors: np.ndarray  # (langs, topics); like the next two, it lacks the first axis for one language
    belonging: np.ndarray  # (langs, topics, aspects)
    overlap: np.ndarray  # (langs, aspects, aspects)
    specificity: np.ndarray  # (words, aspects) how surely the word alone points to the aspect
    keywords: dict[str, list[str]]
    related: Seeds | None = None  # the common review words that go with the seeds
    events: EventWeights = field(default_factory=EventWeights)
    langs: list[str] = field(default_factory=list)

    @classmethod
    def fit(cls, texts: Shards[Batch], seeds: Seeds, *lexicons: Lexicon) -> "MixtureSegmenter":
        """Each language has its own topics, or a language would become one."""
        texts = sample(texts)
        if len(lexicons) == 1:
            return cls._fit_language(texts, seeds, lexicons[0])
        parts = []
        for lexicon in lexicons:
            own = texts.map(in_language, lexicon.lang)
            parts.append(cls._fit_language(own, Seeds.of(seeds.aspects, seeds.wordings, [lexicon]), lexicon))
        keys = np.concatenate([part.keys for part in parts])
        # A language with few reviews has only chance keywords.
        sizes = texts.total(lambda text: np.array([(text.langs == one.lang).sum() for one in lexicons]))
        large = [
            part for part, size in zip(parts, sizes, strict=True) if size >= LARGE_LANGUAGE * sizes.max()
        ]
        related = {
            lexicon.lang: part.related.aspects
            for lexicon, part in zip(lexicons, parts, strict=True)
            if part.related
        }
        return cls(
            seeds=seeds,
            keys=np.sort(keys),
            word_odds=np.concatenate([part.word_odds for part in parts])[keys.argsort()],
            priors=np.array([part.priors for part in parts]),
            belonging=np.array([part.belonging for part in parts]),
            overlap=np.array([part.overlap for part in parts]),
            specificity=np.concatenate([part.specificity for part in parts])[keys.argsort()],
            keywords={
                aspect: list(dict.fromkeys(w for part in large for w in part.keywords[aspect]))[:KEYWORDS]
                for aspect in seeds.aspects
            },
            related=Seeds.of(dict.fromkeys(seeds.aspects, []), related, list(lexicons)),
            langs=[lexicon.lang for lexicon in lexicons],
        )

    @classmethod
    def _fit_language(cls, texts: Shards[Batch], seeds: Seeds, lexicon: Lexicon) -> "MixtureSegmenter":
        index = KeyIndex(content_stems(texts, MIN_COUNT, MAX_WORDS))
        clauses, seeded = in_blocks(texts.map(count_clauses, seeds, index)), seeds.word_matrix(index)
        word_odds, priors, counts = fit_topics(clauses, len(index), len(seeds.aspects))
        belonging, overlap = relate_topics(clauses, word_odds, priors, seeded > 0, seeds.name_matrix(index))

        uses, opinions = counts.sum(1, keepdims=True), texts.total(_opinion_stems, index) > 0
        prior_uses = np.where(opinions, PRIOR_OPINION_USES, PRIOR_USES)[:, None]
        unclaimed = (seeded == 0) & (seeded <= 0).all(1, keepdims=True)
        claims = counts @ belonging / (uses + prior_uses) * unclaimed
        sizes = (counts @ belonging).sum(0) / max(uses.sum(), 1)
        support, seeded_share = seed_support(texts, seeds, index, opinions)
        related = unopposed(related_words(seeds, lexicon), index, claims, lexicon)
        if texts.total(len) < FEW_REVIEWS:  # their share of a seed says nothing
            seeded_share[:] = 1
        model = cls(seeds, index.keys, word_odds.astype(np.float16), priors, belonging, overlap, claims, {})

        growth = np.full(len(seeds.aspects), GROWTHS[0])
        for less in *GROWTHS[1:], None:
            shares = np.minimum(claims, growth * support)
            kept = {
                aspect: words * bool(grows)
                for (aspect, words), grows in zip(related.items(), growth >= 1, strict=True)
            }
            model = replace(
                model, specificity=_specificity(shares, sizes), related=Seeds.compile(kept, lexicon)
            )
            if less is None or not (overgrown := _overgrown(model, texts, MOST_CLAIMED * seeded_share)).any():
                break
            growth[overgrown] = less

        best = np.argsort(-shares * np.log1p(uses), 0, kind="stable")[:KEYWORDS]
        names = stem_spellings(texts, index.keys[best].ravel())
        model.keywords = {
            aspect: [names[int(index.keys[row])] for row in best[:, a] if shares[row, a] > SURE_SHARE / 4]
            for a, aspect in enumerate(seeds.aspects)
        }
        return model

    def apply(self, text: Batch) -> Segments:
        hits, word_aspects = self.seeds.find(text)
        columns, starts = content_columns(text, self._index), text.clause_bounds[:-1]
        evidence, about = sum_rows(self._word_odds, columns, text.clause_bounds), np.zeros(hits.shape)
        languages = self._by_language(text)
        for own, priors, belonging, _ in languages:
            about[own] = posterior((evidence[own] + priors).astype(np.float32), hits[own]) @ belonging
        seeded, excluded = hits > 0, hits < 0
        about[excluded] = 0
        # A clause needs a specific word too, or "It was great" would go to the largest aspect.
        specificity = np.maximum.reduceat(self._specificity.take(columns, 0), starts)
        judges = np.logical_or.reduceat(
            text.has(Flag.OPINION | Flag.RELATIVE_OPINION) | (text.grades != 0), starts
        )
        judges = (judges | (text.side != 0))[:, None]
        labels = seeded | (about * specificity * np.where(judges, 1, NO_OPINION) > LABEL_THRESHOLD)
        sure = np.where(seeded, 1, np.minimum(specificity, 1))
        named = np.where(seeded, SEED_SHARE, KEYWORD_SHARE * sure**3)
        if self.related:
            related_hits, related_aspects = self.related.find(text)
            related = (related_hits > 0) & ~excluded & (judges | (about > ON_TOPIC))
            labels, named = labels | related, np.maximum(named, KEYWORD_SHARE * related)
            word_aspects = np.where(word_aspects >= 0, word_aspects, related_aspects)
        keywords = self._keyword_aspects[columns]
        (tokens,) = ((keywords >= 0) & (word_aspects < 0) & ~text.has(Flag.OPINION)).nonzero()
        # A learnt word is less sure than a seed, so it names an aspect only in a clause that has none.
        tokens = tokens[
            ~np.logical_or.reduceat(word_aspects >= 0, starts)[containing(text.clause_bounds, tokens)]
        ]
        word_aspects[tokens] = keywords[tokens]
        membership = np.zeros_like(about)
        for own, _, _, overlap in languages:
            membership[own] = (about[own] * sure[own]) @ overlap
        membership = np.maximum(membership, named)
        membership[excluded] = 0
        labels = sum_within(labels, text.sentence_clauses)
        word_aspects = labelled_only(text, word_aspects, labels)
        return Segments.of(text.review_sentences, self.seeds.aspects, membership, labels, word_aspects)

    def _by_language(self, text: Batch) -> list[tuple[Any, ...]]:
        """The clauses in each of the batch's languages, with that one's priors, belonging and overlap.

        The first takes all the clauses, which is quicker than choosing its own, and the rest overrule it.
        """
        if not self.langs:
            return [(slice(None), self.priors, self.belonging, self.overlap)]
        present = set(text.langs[text.lengths > 0].tolist())
        found: list[tuple[Any, ...]] = []
        for lang, *tables in zip(self.langs, self.priors, self.belonging, self.overlap, strict=True):
            if lang in present:
                reviews, bounds = np.flatnonzero(text.langs == lang), text.review_clauses
                found.append(
                    (ranges(bounds[reviews], bounds[reviews + 1]) if found else slice(None), *tables)
                )
        return found

    @cached_property
    def _index(self) -> KeyIndex:
        return KeyIndex(self.keys)

    @cached_property
    def _word_odds(self) -> np.ndarray:
        return padded(self.word_odds)

    @cached_property
    def _keyword_aspects(self) -> np.ndarray:
        return np.where(self._specificity.max(1) >= NAMING, self._specificity.argmax(1), -1).astype(np.int16)

    @cached_property
    def _specificity(self) -> np.ndarray:
        return padded(self.specificity).astype(np.float32)


def _specificity(shares: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """A small aspect's words are never all its own, so its best words set the standard."""
    sure = np.sort(shares, 0)[-KEYWORDS:].sum(0) / KEYWORDS
    specificity = (shares / sure.clip(SURE_SHARE)).clip(0, 1) / (sizes / USUAL_SIZE).clip(
        0.2, 1.5
    ) ** SIZE_POWER
    return specificity.astype(np.float16)


def _overgrown(model: MixtureSegmenter, texts: Shards[Batch], limits: np.ndarray) -> np.ndarray:
    """Which aspects claim a larger share of the reviews than their limits."""
    if (limits >= 1).all():
        return limits < 1
    claimed, reviews = texts.total(_count_claims, model)
    return claimed > limits * reviews


def _count_claims(text: Batch, model: MixtureSegmenter) -> tuple[np.ndarray, int]:
    return (model.apply(text).mentions > 0).sum(0), len(text)


def labelled_only(text: Batch, word_aspects: np.ndarray, labels: np.ndarray) -> np.ndarray:
    (tokens,) = (word_aspects >= 0).nonzero()
    word_aspects[tokens[~labels[containing(text.sentence_bounds, tokens), word_aspects[tokens]]]] = -1
    return word_aspects


def count_clauses(text: Batch, seeds: Seeds, index: KeyIndex) -> Clauses:
    words = count_matrix(content_columns(text, index), text.clause_bounds, len(index))
    return Clauses(words, seeds.find(text)[0])


def _opinion_stems(text: Batch, index: KeyIndex) -> np.ndarray:
    return KeyIndex(np.unique(text.words.keys[text.words.polarities != 0])).find(index.keys) >= 0
