"""The paper's retriever, for a collection (`fit`) and for each single review (`apply`)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from ..results import Opinions, Segments
from ..shards import Shards
from ..text.batch import Batch
from ..text.keys import KeyIndex, Tally
from ..text.lexicon import Flag, Lexicon
from . import language_models as models
from .opinion_words import own_words
from .phrases import MAX_WORDS, PLACES, Counts, PhraseIndex, best_first, ending_keys, spell
from .polarity import negate
from .retriever import MAX_SENTIMENTS, Retriever, aspects_at, best_terms, terms_by_review
from .sample import sample
from .vocabulary import RAREST, Vocabulary

MIN_SEQUENCE_COUNT = 10  # a geometric mean would otherwise fill the list with chance pairs of good words
STORED_STEMS = 20_000
REVIEW_TERMS = 10
FUNCTION_WORDS = Flag.STOP | Flag.NOT_LETTERS | Flag.NEGATOR | Flag.INTENSIFIER


@dataclass
class Content:
    """The tokens that remain when stop words are removed."""

    text: Batch
    tokens: np.ndarray
    sentences: np.ndarray
    polarity: np.ndarray
    room: np.ndarray  # how many words a term that ends here may have; 0 at an opinion word

    @classmethod
    def of(cls, text: Batch, own: dict[str, float]) -> "Content":
        polarity = (
            word_polarities(text, np.arange(len(text.word)), own) if own else text.words.polarities[text.word]
        )
        tokens = np.flatnonzero(~text.has(FUNCTION_WORDS) | (polarity != 0))
        sentences, polarity = text.sentence_bounds.searchsorted(tokens, "right"), polarity[tokens]
        places = np.arange(len(tokens))
        opens = np.diff(tokens + sentences, prepend=-1) > 1
        firsts = np.maximum.accumulate(np.where(polarity != 0, places + 1, places * opens))
        return cls(text, tokens, sentences, polarity, (places + 1 - firsts).clip(max=MAX_WORDS))

    def sequences(self) -> tuple[np.ndarray, np.ndarray]:
        """For every possible term, the position of its last word and how many words precede that."""
        last, place = np.nonzero(self.room[:, None] > PLACES)
        return last, place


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
        learnt: Tally | None = None,
        steps: int = 3,
        max_words: int = MAX_WORDS,
    ) -> "TranslationRetriever":
        """The paper has no use for `learnt`. Its Table 1 varies `steps` and `max_words`."""
        texts = sample(texts)
        vocabulary = texts.total(Vocabulary.of)
        own, stems = own_words(opinion_words, lexicon, vocabulary), vocabulary.stems
        contents = texts.map(Content.of, own)
        windows, seeds, sequences = contents.total(count_content, stems, max_words)
        translation = models.translation_model(windows)
        opinion = models.opinion_model(translation, np.flatnonzero(seeds))
        background = vocabulary.background(lexicon.lang)
        refined = models.refine(
            models.term_model(translation, opinion, steps), background, np.zeros(len(stems), int)
        )

        counts = sequences.sums[:, 0]
        described = (sequences.sums[:, 1:] / counts[:, None]).round().astype(int)
        valid = np.flatnonzero((described[:, 0] == 1) | (counts >= MIN_SEQUENCE_COUNT))
        lengths, words = described[valid, 0], described[valid, 1:]
        best, scores = best_terms(models.sequence_scores(refined[words], lengths))
        keys = sequences.keys[valid[best]]
        names = [found[0] for found in best_first(contents.total(spell_terms, PhraseIndex(keys)), len(keys))]
        shown, sentiments = vocabulary.stem_names(), []
        for term in best:
            own_stems = words[term, : lengths[term]]
            ranked = models.sentiment_scores(translation, opinion, own_stems)
            order = ranked.indices[np.lexsort((ranked.indices, -ranked.data.astype(np.float32)))]
            sentiments.append([shown[word] for word in order[~np.isin(order, own_stems)][:MAX_SENTIMENTS]])
        kept = np.sort(np.argsort(-windows.diagonal(), kind="stable")[:STORED_STEMS])
        return cls(
            keys,
            scores,
            names,
            sentiments,
            stems.keys[kept],
            np.append(opinion[kept], 1 / max(np.count_nonzero(seeds), 1)).astype(np.float32),
            np.append(background[kept], RAREST).astype(np.float32),
            steps,
            own,
        )

    def apply(self, text: Batch, segments: Segments | None) -> Opinions:
        """Each review is a document d of its own, with the collection's Q."""
        content = Content.of(text, self.polarities)
        tokens = content.tokens
        keys, reviews = text.keys[tokens], text.review_bounds.searchsorted(tokens, "right") - 1
        word, first = number_within(reviews, keys)
        translation = models.translation_model(models.count_windows(word, content.sentences, len(first)))
        stems = self._stem_index.find(keys[first])
        unlikely = (stems < 0) & (content.polarity[first] == 0)
        opinion = self.opinion[stems] * np.where(unlikely, UNSEEN_OPINION, 1.0)
        refined = models.refine(
            models.term_model(translation, opinion, self.steps), self.background[stems], reviews[first]
        )

        last, lengths = self._mentions(content)
        words = word.take(last[:, None] - PLACES, mode="clip")
        scores = models.sequence_scores(refined[words], lengths).astype(np.float32)
        ends = tokens[last] + 1
        starts = ends - lengths
        term, first = number_within(reviews[last], ending_keys(text, ends)[np.arange(len(ends)), lengths - 1])
        first = first[np.lexsort((first, -scores[first], reviews[last[first]]))]
        ranks = np.arange(len(first)) - reviews[last[first]].searchsorted(reviews[last[first]])
        best = np.sort(first[ranks < REVIEW_TERMS])
        names = np.array(spell(text, starts[best], ends[best]), object)

        # Each of those terms is paired with the opinion word of highest R(w) in a context of its own.
        mention_at = np.full(len(tokens), -1)
        mention_at[last] = np.where(np.isin(term, term[best]), np.arange(len(last)), -1)
        here, there = models.near_pairs(content.sentences)
        possible = (mention_at[here] >= 0) & (content.polarity[there] != 0)
        mention, there = mention_at[here[possible]], there[possible]
        entailed = lookup(translation, words[mention], word[there].repeat(MAX_WORDS))
        fits = (models.sequence_scores(entailed, lengths[mention]) * opinion[word[there]]).astype(np.float32)
        order = np.lexsort((there, np.abs(there - last[mention]), -fits))
        chosen = order[np.unique(term[mention[order]], return_index=True)[1]]
        chosen = chosen[mention[chosen].argsort()]
        mention, there = mention[chosen], there[chosen]
        return Opinions(
            np.array([starts[mention], ends[mention]]).T,
            np.array([tokens[there], tokens[there] + 1]).T,
            np.where(text.negated[tokens[there]], negate(content.polarity[there]), content.polarity[there]),
            aspects_at(starts[mention], text, segments),
            terms_by_review(text, starts[best], names, scores[best]),
        )

    def sentiments(self, rank: int, paired: list[str]) -> list[str]:
        return self.term_sentiments[rank]

    def _mentions(self, content: Content) -> tuple[np.ndarray, np.ndarray]:
        """The last word and the length of each of the collection's sequences, and of each word outside them."""
        last = np.flatnonzero(content.room)
        ends = content.tokens[last] + 1
        _, starts = self.index.longest(content.text, ends - content.room[last], ends)
        later = np.minimum.accumulate(np.append(starts, len(content.text.word))[::-1])[::-1][1:]
        return last[later > starts], (ends - starts)[later > starts]

    @cached_property
    def _stem_index(self) -> KeyIndex:
        return KeyIndex(self.stems)


UNSEEN_OPINION = 1e-3


def number_within(reviews: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Number the distinct keys of each review. Returns each element's number, and each number's first element."""
    distinct, ranks = np.unique(keys, return_inverse=True)
    _, first, numbers = np.unique(reviews * len(distinct) + ranks, return_index=True, return_inverse=True)
    return numbers, first


def lookup(matrix: sparse.csr_matrix, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    return (
        np.asarray(matrix[rows.ravel(), columns]).reshape(rows.shape) if rows.size else np.zeros(rows.shape)
    )


def count_content(
    content: Content, stems: KeyIndex, max_words: int
) -> tuple[sparse.csr_matrix, np.ndarray, Tally]:
    """Shared contexts, opinion words, and each sequence's count and its sums of length and of stems."""
    words = content.text.find(stems)[content.tokens]
    last, place = content.sequences()
    last, place = last[place < max_words], place[place < max_words]
    keys = ending_keys(content.text, content.tokens + 1)[last, place]
    parts = words[last[:, None] - np.minimum(PLACES, place[:, None])]
    return (
        models.count_windows(words, content.sentences, len(stems)),
        np.bincount(words[content.polarity != 0], minlength=len(stems)),
        Tally.of(keys, np.ones(len(keys)), place + 1, *parts.T),
    )


def spell_terms(content: Content, index: PhraseIndex) -> Counts:
    ends = content.tokens + 1
    return index.spellings(content.text, ends - content.room, ends)
