"""The paper's retriever, for a collection (`fit`) and for each single review (`apply`)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import scipy

from ...core.keys import KeyIndex
from ...core.predictions import Opinions, Segments, StemPolarities
from ...core.shards import Shards
from ...core.tally import Tally, take
from ...polarity.tones import pair_tones
from ...text.batch import Batch
from ...text.lexicon import Flag, Lexicon, has
from ...text.phrases import MAX_TERM_WORDS, PhraseIndex, best_first, count_spellings, span_text
from ...text.stem_counts import SAMPLE_TOKENS, sample
from ..pairs import term_aspects, terms_by_review
from ..roles import Tagger
from ..term_ranking import MAX_SENTIMENTS, Retriever, best_terms
from ..user_words import own_words
from ..vocabulary import RAREST, Vocabulary, count_forms
from . import language_models as models
from .content import MAX_TOKENS, Content, outermost
from .single_review import ReviewModels, number_within

MIN_SEQUENCE_COUNT = 10  # a geometric mean would otherwise fill the list with chance pairs of good words
STORED_STEMS = 20_000
UNSEEN_OPINION = 1e-3  # Q of an unseen word, against that of an unseen opinion word


@dataclass
class TranslationRetriever(Retriever):
    stems: np.ndarray  # sorted keys
    opinion: np.ndarray  # Q of each stem, and last that of an unseen opinion word
    background: np.ndarray  # of each stem, and last that of an unseen word
    steps: int  # k
    polarities: dict[str, float]  # the user's

    @classmethod
    def fit(
        cls,
        texts: Shards[Batch],
        lexicon: Lexicon,
        *,
        opinion_words: dict[str, float] | None = None,
        learnt: StemPolarities | None = None,
        steps: int = 3,
        max_words: int = MAX_TERM_WORDS,
    ) -> TranslationRetriever:
        """The paper has no use for `learnt`. Its Table 1 varies `steps` and `max_words`."""
        texts = sample(texts, SAMPLE_TOKENS)
        vocabulary = Vocabulary(texts.total(count_forms))
        own, stems = own_words(opinion_words, lexicon, vocabulary), vocabulary.stems
        contents = texts.map(Content.of, Tagger({}, {}, own))
        windows, seeds, sequences = contents.total(count_content, stems, max_words)
        translation = models.translation_model(windows)
        opinion = models.opinion_model(translation, np.flatnonzero(seeds))
        background = vocabulary.background()
        unrefined = models.term_model(translation, opinion, steps)
        refined = models.refine(unrefined, background, np.zeros(len(stems), int))

        keys, lengths, words = valid_sequences(sequences)
        best, scores = best_terms(models.sequence_scores(refined[words], lengths))
        spellings = best_first(contents.total(_count_spellings, KeyIndex(np.sort(keys[best]))))
        shown = vocabulary.stem_names()
        ranked = (models.rank_sentiments(translation, opinion, words[term, : lengths[term]]) for term in best)
        public = vocabulary.by_stem(~has(vocabulary.words.flags, Flag.PRIVATE)) > 0
        stored = np.argsort(-windows.diagonal(), kind="stable")
        stored = np.sort(stored[public[stored]][:STORED_STEMS])
        return cls(
            term_keys=keys[best],
            term_scores=scores,
            term_names=[spellings[key][0] for key in keys[best].tolist()],
            term_sentiments=[[shown[word] for word in found[:MAX_SENTIMENTS]] for found in ranked],
            stems=stems.keys[stored],
            opinion=np.append(opinion[stored], 1 / ((seeds > 0).sum() or 1)).astype(np.float32),
            background=np.append(background[stored], RAREST).astype(np.float32),
            steps=steps,
            polarities=own,
        )

    def apply(self, text: Batch, segments: Segments | None) -> Opinions:
        content = Content.of(text, self._tagger)
        reviews = self._review_models(content)
        found = content.sequences()
        # Any sequence that occurs is a term. One with a joiner, such as "room and bathroom", replaces
        # its parts, and their pairs, only if the collection lists it.
        whole = (found["end"] - found["start"] == found["length"]) | np.isin(found["key"], self.term_keys)
        pairing = outermost(found, whole)
        candidates = pairing | outermost(found, np.ones_like(whole))
        found, pairing = take(found, candidates), pairing[candidates]
        term, scores, best = reviews.rank_terms(found)
        kept = np.flatnonzero(np.isin(term, term[best]) & pairing)
        mention, sentiment = reviews.pair(take(found, kept), term[kept])
        tokens, polarity, starts, ends = (
            content.tokens[sentiment],
            content.polarity[sentiment],
            found["start"],
            found["end"],
        )
        terms = np.c_[starts, ends][kept[mention]]
        return Opinions(
            terms,
            np.array([tokens, tokens + 1]).T,
            pair_tones(text, tokens, polarity),
            term_aspects(terms, text, segments),
            partial(spelt_terms, text, starts[best], ends[best], scores[best]),
        )

    def sentiments(self, rank: int, paired: list[str]) -> list[str]:
        return self.term_sentiments[rank]

    def _review_models(self, content: Content) -> ReviewModels:
        """T and P′ come from each review alone, and Q from the collection."""
        text = content.text
        keys, reviews = text.keys[content.tokens], text.review_bounds.searchsorted(content.tokens, "right")
        word, first = number_within(reviews, keys)
        translation = models.translation_model(models.count_windows(word, content.sentences, len(first)))
        stems = self._stem_index.find(keys[first])
        unlikely = (stems < 0) & (content.polarity[first] == 0)
        opinion = self.opinion[stems] * np.where(unlikely, UNSEEN_OPINION, 1.0)
        unrefined = models.term_model(translation, opinion, self.steps)
        refined = models.refine(unrefined, self.background[stems], reviews[first])
        return ReviewModels(content, reviews, word, translation, opinion, refined)

    @cached_property
    def index(self) -> PhraseIndex:
        return PhraseIndex(self.term_keys, MAX_TOKENS)

    @cached_property
    def _stem_index(self) -> KeyIndex:
        return KeyIndex(self.stems)

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger({}, {}, self.polarities)


def spelt_terms(text: Batch, starts: np.ndarray, ends: np.ndarray, scores: np.ndarray) -> list[list[str]]:
    """Each review's terms as it spells them, best first."""
    ranked = zip(starts.tolist(), ends.tolist(), scores.tolist(), strict=True)
    return terms_by_review(text, [(a, span_text(text, a, b), score) for a, b, score in ranked])


def count_content(
    content: Content, stems: KeyIndex, max_words: int
) -> tuple[scipy.sparse.csr_matrix, np.ndarray, Tally]:
    """Contexts, each stem's uses as an opinion word, and the sequences that could be terms."""
    words = content.text.find(stems)[content.tokens]
    found = content.sequences(max_words)
    return (
        models.count_windows(words, content.sentences, len(stems)),
        np.bincount(words[content.polarity != 0], minlength=len(stems)),
        Tally.of(key=found["key"], length=found["length"], words=words[found["words"]]),
    )


def valid_sequences(sequences: Tally) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The keys, lengths and stem numbers of all words, and of the longer sequences that recur enough."""
    rows = sequences.by_key()
    rows = take(rows, (rows["length"] == 1) | (rows["weight"] >= MIN_SEQUENCE_COUNT))
    return rows["key"], rows["length"], rows["words"]


def _count_spellings(content: Content, terms: KeyIndex) -> Tally:
    found = content.sequences()
    found = take(found, terms.find(found["key"]) >= 0)
    return count_spellings(content.text, found["key"], found["start"], found["end"])
