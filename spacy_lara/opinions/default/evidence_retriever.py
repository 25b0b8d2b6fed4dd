"""The default retriever: patterns over word roles rank the terms and pair them with sentiments."""

from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress

import numpy as np

from ...core.predictions import Opinions, Segments, StemPolarities
from ...core.shards import Shards
from ...core.tally import Tally
from ...polarity.tones import listed_polarities, pair_tones
from ...text.batch import Batch
from ...text.lexicon import Flag, Lexicon, has
from ...text.phrases import PhraseIndex, best_first, count_spellings, span_text
from ...text.stem_counts import SAMPLE_TOKENS, sample
from ..pairs import term_aspects, terms_by_review
from ..roles import Tagger
from ..term_ranking import MAX_SENTIMENTS, Retriever, best_terms
from ..user_words import own_words
from ..vocabulary import Vocabulary
from .grammar import Parse, parse
from .learnt_roles import count_contexts, learn_roles
from .learnt_words import count_tones, widen
from .sentiment_spans import sentiment_spans
from .term_evidence import count_evidence, score_terms

FAINT_PRAISE = 0.5  # of a word that only its context makes an opinion: "like", "well", "(does not) work"
NOTABLE_RANK = 30  # a review's terms are those with an opinion, and any this high in the collection
OPINION_WEIGHT = 4  # bare mentions


@dataclass
class EvidenceRetriever(Retriever):
    word_roles: dict[str, str]
    suffix_roles: dict[str, str]
    polarities: dict[str, float]  # the user's and the collection's

    @classmethod
    def fit(
        cls,
        texts: Shards[Batch],
        lexicon: Lexicon,
        *,
        opinion_words: dict[str, float] | None = None,
        learnt: StemPolarities | None = None,
    ) -> "EvidenceRetriever":
        texts = sample(texts, SAMPLE_TOKENS)
        vocabulary = Vocabulary(texts.total(count_contexts))
        own = own_words(opinion_words, lexicon, vocabulary)
        word_roles, suffix_roles = learn_roles(vocabulary)
        roles, _ = Tagger(word_roles, suffix_roles, {}).tables(vocabulary.words)
        widened, polarities = widen(vocabulary, roles, texts.total(count_tones, vocabulary.stems), learnt)
        word_roles |= widened | own_roles(own, lexicon)
        polarities |= own
        private = set(compress(vocabulary.labels, has(vocabulary.words.flags, Flag.PRIVATE))) - set(own)
        word_roles = {word: role for word, role in word_roles.items() if word not in private}
        polarities = {word: polarity for word, polarity in polarities.items() if word not in private}

        parsed = texts.map(parse_shard, Tagger(word_roles, suffix_roles, polarities))
        keys, scores = score_terms(parsed.total(count_evidence), vocabulary)
        best, scores = best_terms(scores)
        spellings, sentiments = map(best_first, parsed.total(spell_terms, PhraseIndex(keys[best])))
        names = [spellings[term][0] for term in range(len(best))]
        ranked = [sentiments[term][:MAX_SENTIMENTS] for term in range(len(best))]
        return cls(keys[best], scores, names, ranked, word_roles, suffix_roles, polarities)

    def apply(self, text: Batch, segments: Segments | None) -> Opinions:
        roles, polarities = self._tagger.tables(text.words)
        found = parse(roles[text.word], text)
        listed, rows = listed_polarities(text)[found.opinion], text.word[found.opinion]
        plain = np.where((listed != 0) & (text.words.polarities[rows] == 0), listed, polarities[rows])
        plain[(plain == 0) & (found.roles[found.opinion] != ord("J"))] = FAINT_PRAISE
        terms = np.array([found.starts[found.mention], found.ends[found.mention]]).T
        return Opinions(
            terms,
            sentiment_spans(text, found),
            pair_tones(text, found.opinion, plain),
            term_aspects(terms, text, segments),
            partial(self._terms, text, found),
        )

    def _terms(self, text: Batch, found: Parse) -> list[list[str]]:
        ranks, _ = self.index.longest(text, found.starts, found.ends)
        opinions, names = np.bincount(found.mention, minlength=len(ranks)), self.term_names
        (kept,) = np.logical_or(opinions, (ranks >= 0) & (ranks < NOTABLE_RANK)).nonzero()
        mentions = []
        for rank, count, start, end in np.array([ranks, opinions, found.starts, found.ends]).T[kept].tolist():
            name, rank = (names[rank], rank) if rank >= 0 else (span_text(text, start, end), len(names))
            mentions.append((start, name, (1 + OPINION_WEIGHT * count) / (rank + 5)))
        return terms_by_review(text, mentions)

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger(self.word_roles, self.suffix_roles, self.polarities)


def own_roles(own: dict[str, float], lexicon: Lexicon) -> dict[str, str]:
    """A new word acts as an adjective, a listed one keeps its role, and a polarity of 0 silences a word."""
    return {
        word: "A" if polarity else "j"
        for word, polarity in own.items()
        if not (polarity and word.rpartition(" ")[2] in lexicon.polarities)
    }


def parse_shard(text: Batch, tagger: Tagger) -> tuple[Batch, Parse]:
    return text, parse(tagger.tables(text.words)[0][text.word], text)


def spell_terms(shard: tuple[Batch, Parse], index: PhraseIndex) -> tuple[Tally, Tally]:
    """Count the spellings of each term, and its sentiments."""
    text, found = shard
    terms = index.longest(text, found.starts, found.ends)[0][found.mention]
    sentiments = count_spellings(text, terms, *sentiment_spans(text, found).T)
    return index.spellings(text, found.starts, found.ends), sentiments
