"""The default retriever: patterns over word roles rank the terms and pair them with sentiments."""

from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..results import Opinions, Segments
from ..shards import Shards
from ..text.batch import Batch
from ..text.counts import SAMPLE_TOKENS, sample
from ..text.keys import Tally
from ..text.lexicon import Flag, Lexicon
from .grammar import Parse, parse
from .opinion_words import count_tones, own_words, widen
from .phrases import Counts, PhraseIndex, best_first, count_spellings, spell
from .polarity import grade, lead, negate
from .retriever import MAX_SENTIMENTS, Retriever, best_terms, term_aspects, terms_by_review
from .roles import Tagger, count_contexts, learn_roles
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
        learnt: Tally | None = None,
    ) -> "EvidenceRetriever":
        texts = sample(texts, SAMPLE_TOKENS)
        vocabulary = texts.total(count_contexts)
        own = own_words(opinion_words, lexicon, vocabulary)
        word_roles, suffix_roles = learn_roles(vocabulary)
        roles, _ = Tagger(word_roles, suffix_roles, {}).tables(vocabulary.words)
        widened, polarities = widen(vocabulary, roles, texts.total(count_tones, vocabulary.stems), learnt)
        word_roles |= widened | own_roles(own, lexicon)
        polarities |= own

        parsed = texts.map(parse_shard, Tagger(word_roles, suffix_roles, polarities))
        keys, scores = score_terms(parsed.total(count_evidence), vocabulary, lexicon.lang)
        best, scores = best_terms(scores)
        spellings, sentiments = parsed.total(spell_terms, PhraseIndex(keys[best]))
        names = [found[0] for found in best_first(spellings, len(best))]
        ranked = [found[:MAX_SENTIMENTS] for found in best_first(sentiments, len(best))]
        return cls(keys[best], scores, names, ranked, word_roles, suffix_roles, polarities)

    def apply(self, text: Batch, segments: Segments | None) -> Opinions:
        roles, polarities = self._tagger.tables(text.words)
        found = parse(roles[text.word], text)
        starts, ends = found.starts.tolist(), found.ends.tolist()
        spans: list[int] = []
        graded = []
        for mention, opinion, negation, before in found.pairs:
            role = chr(found.roles.item(opinion))
            plain = polarities.item(text.word.item(opinion)) or (0.0 if role == "J" else FAINT_PRAISE)
            polarity, first = grade(plain, before, negation), opinion - lead(before, negation)
            # The patterns see negators before the word; the batch also knows of "gefiel mir nicht".
            missed = role == "V" and not negation and text.negated[opinion]
            graded.append(negate(polarity) if missed else polarity)
            spans += (
                starts[mention],
                ends[mention],
                first - (first < opinion and is_clitic(text, first)),
                opinion + 1,
            )
        tokens = np.array(spans, np.intp).reshape(-1, 4)
        terms = tokens[:, :2]
        return Opinions(
            terms,
            tokens[:, 2:],
            np.array(graded),
            term_aspects(terms, text, segments),
            partial(self._terms, text, found),
        )

    def _terms(self, text: Batch, found: Parse) -> list[list[str]]:
        weights, names = [1] * len(found.ends), self.term_names
        for mention, _, _, _ in found.pairs:
            weights[mention] += OPINION_WEIGHT
        listed, mentions = self.index.longest(text, found.starts, found.ends), []
        for (rank, _), start, end, weight in zip(
            listed, found.starts.tolist(), found.ends.tolist(), weights, strict=True
        ):
            if rank >= 0 and (weight > 1 or rank < NOTABLE_RANK):
                mentions.append((start, names[rank], weight / (rank + 5)))
            elif weight > 1:
                mentions.append((start, spell(text, start, end), weight / (len(names) + 5)))
        return terms_by_review(text, mentions)

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger(self.word_roles, self.suffix_roles, self.polarities)


def is_clitic(text: Batch, token: int) -> bool:
    """Whether the token starts in mid-word, as "n't" does. A batch that is kept for training cannot tell."""
    touches = len(text.start) > 0 and text.start.item(token) == text.end.item(token - 1)
    return touches and not text.flags.item(token - 1) & Flag.NOT_LETTERS


def own_roles(own: dict[str, float], lexicon: Lexicon) -> dict[str, str]:
    """A new word acts as an adjective, a listed one keeps its role, and a polarity of 0 silences a word."""
    return {
        word: "A" if polarity else "j"
        for word, polarity in own.items()
        if not (polarity and word in lexicon.polarities)
    }


def parse_shard(text: Batch, tagger: Tagger) -> tuple[Batch, Parse]:
    return text, parse(tagger.tables(text.words)[0][text.word], text)


def spell_terms(shard: tuple[Batch, Parse], index: PhraseIndex) -> tuple[Counts, Counts]:
    """Count the spellings of each term, and its sentiments."""
    text, found = shard
    listed = index.longest(text, found.starts, found.ends)
    sentiments = [
        (listed[mention][0], opinion - lead(before, negation), opinion + 1)
        for mention, opinion, negation, before in found.pairs
    ]
    return index.spellings(text, found.starts, found.ends), count_spellings(
        text, *np.array(sentiments, np.intp).reshape(-1, 3).T
    )
