"""Many reviews as flat arrays, which all three models share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from itertools import pairwise

import numpy as np

from ..core.arrays import owners, ranges, steps
from ..core.keys import KeyIndex, join_keys
from ..core.predictions import StemPolarities
from .constructions import CLAUSE_STARTS, Context, PhraseBook, find_phrases, read_contexts
from .lexicon import Flag, has
from .word_table import Words

LINKS, OPENERS = Flag.COMMA | Flag.CONJUNCTION, Flag.DETERMINER | Flag.SUBJECT


@dataclass
class Batch:
    """The tokens of consecutive reviews. Unit `i` holds the tokens `bounds[i]:bounds[i + 1]`.

    Clauses lie within sentences, and sentences within reviews. Only a review can be empty.
    """

    words: Words
    word: np.ndarray  # (tokens,) rows of `words`
    start: np.ndarray  # (tokens,) character offsets in the token's own review
    end: np.ndarray  # (tokens,)
    review_bounds: np.ndarray  # (reviews + 1,)
    sentence_bounds: np.ndarray  # (sentences + 1,)
    clause_bounds: np.ndarray  # (clauses + 1,)
    context: np.ndarray  # (tokens,) int8, a `Context`
    grades: np.ndarray  # (tokens,) int8, that of the idiom or wish that the token is in
    side: np.ndarray  # (clauses,) 1 among the pros, -1 among the cons, and else 0
    langs: np.ndarray  # (reviews,) language codes, empty for a blank review. One that is unread has no tokens
    own_polarities: StemPolarities | None = None  # the user's, which replace the language's

    @classmethod
    def from_tokens(
        cls,
        words: Words,
        word: np.ndarray,
        start: np.ndarray,
        end: np.ndarray,
        review_bounds: np.ndarray,
        line_starts: np.ndarray,
        token_sides: np.ndarray,
        phrase_books: list[PhraseBook],
        review_books: np.ndarray,
        langs: np.ndarray,
    ) -> "Batch":
        flags = words.flags[word]
        ends = has(flags, Flag.SENTENCE_END)
        opens = np.zeros(len(word) + 1, bool)
        opens[1:-1] = ends[:-1] & ~ends[1:]
        opens[line_starts] = opens[review_bounds] = True
        (sentence_bounds,) = opens.nonzero()
        phrases = find_phrases(
            phrase_books, review_books.repeat(steps(review_bounds)), words.cues[word], opens
        )
        splits = has(flags, Flag.CLAUSE_START)
        splits[ranges(phrases.starts + 1, phrases.ends)] = False  # "anything but clean"
        splits[phrases.starts[phrases.kinds == CLAUSE_STARTS]] = True
        opens[:-1] |= splits
        # "the room was filthy and the staff were rude" is two clauses; "filthy and rude" is one
        opens[:-2] |= has(flags[:-1], LINKS) & has(flags[1:], OPENERS)
        context, grades = read_contexts(flags, phrases, opens)
        bounds = review_bounds, sentence_bounds, opens.nonzero()[0]
        return cls(words, word, start, end, *bounds, context, grades, token_sides[opens[:-1]], langs)

    def __len__(self) -> int:
        return len(self.review_bounds) - 1

    @cached_property
    def flags(self) -> np.ndarray:
        return self.words.flags.take(self.word)

    @property
    def negated(self) -> np.ndarray:
        return self.context == Context.NEGATED

    @cached_property
    def keys(self) -> np.ndarray:
        return self.words.keys.take(self.word)

    @cached_property
    def clause(self) -> np.ndarray:
        """The clause of each token."""
        return owners(self.clause_bounds)

    @cached_property
    def clause_sentence(self) -> np.ndarray:
        return owners(self.sentence_clauses)

    @cached_property
    def clause_review(self) -> np.ndarray:
        return owners(self.review_clauses)

    @cached_property
    def sentence_review(self) -> np.ndarray:
        return owners(self.review_sentences)

    @cached_property
    def review_sentences(self) -> np.ndarray:
        """(reviews + 1,) bounds that count sentences instead of tokens."""
        return self.sentence_bounds.searchsorted(self.review_bounds)

    @cached_property
    def review_clauses(self) -> np.ndarray:
        return self.clause_bounds.searchsorted(self.review_bounds)

    @cached_property
    def sentence_clauses(self) -> np.ndarray:
        return self.clause_bounds.searchsorted(self.sentence_bounds)

    @cached_property
    def sentence_spans(self) -> np.ndarray:
        """(sentences, 2) half-open character offsets."""
        return np.array([self.start[self.sentence_bounds[:-1]], self.end[self.sentence_bounds[1:] - 1]]).T

    @cached_property
    def lengths(self) -> np.ndarray:
        """The tokens of each review."""
        return steps(self.review_bounds)

    @cached_property
    def unread(self) -> np.ndarray:
        """(reviews,) those in a language that is not read."""
        return (self.langs != "") & (self.lengths == 0)

    @property
    def uses(self) -> np.ndarray:
        """How many tokens each row of `words` has."""
        return np.bincount(self.word, minlength=len(self.words.keys)).astype(float)

    def has(self, flags: int) -> np.ndarray:
        """Which tokens have any of these flags."""
        return has(self.flags, flags)

    def clause_ends(self, tokens: np.ndarray) -> np.ndarray:
        """Where the clause of each of these tokens ends."""
        return self.clause_bounds[self.clause_bounds.searchsorted(tokens, "right")]

    def find(self, index: KeyIndex) -> np.ndarray:
        """The position of each token's stem in the index, or -1."""
        distinct = len(self.words.forms)
        if distinct < len(self.word):
            return index.find(self.words.keys[:distinct]).take(self.word)
        return index.find(self.keys)

    @cached_property
    def fingerprints(self) -> np.ndarray:
        """(reviews,) a hash of each review's stems in their order."""
        place = np.arange(len(self.word)) - self.review_bounds[:-1].repeat(self.lengths)
        placed = join_keys(place.astype(np.uint64), self.keys)
        sums = np.append(np.uint64(0), (placed * (placed >> np.uint64(32))).cumsum())  # not linear in place
        return steps(sums[self.review_bounds])

    def review_keys(self) -> list[tuple[int, ...]]:
        """Each review's stems."""
        keys = self.keys.tolist()
        return [tuple(keys[start:end]) for start, end in pairwise(self.review_bounds.tolist())]

    def select(self, reviews: np.ndarray) -> "Batch":
        """A compact copy with only the reviews that the mask marks."""
        lengths = self.lengths
        kept = ranges(self.review_bounds[:-1][reviews], self.review_bounds[1:][reviews])

        def bounds(units: np.ndarray, review: np.ndarray) -> np.ndarray:
            return np.append(0, steps(units)[reviews[review]].cumsum())

        return replace(
            self,
            word=self.word[kept],
            review_bounds=np.append(0, lengths[reviews].cumsum()),
            sentence_bounds=bounds(self.sentence_bounds, self.sentence_review),
            clause_bounds=bounds(self.clause_bounds, self.clause_review),
            context=self.context[kept],
            grades=self.grades[kept],
            side=self.side[reviews[self.clause_review]],
            langs=self.langs[reviews],
        ).compact()

    def compact(self) -> "Batch":
        """A small copy to keep for training: only the words in use, and no offsets."""
        from pandas import factorize

        rows, used = factorize(self.word)  # in order of first use, as the table's own order is chance
        nothing = np.zeros(0, np.int32)
        bounds = self.review_bounds, self.sentence_bounds, self.clause_bounds
        return StoredBatch(
            self.words.take(used),
            rows.astype(np.min_scalar_type(len(used))),
            nothing,
            nothing,
            *bounds,
            self.context,
            self.grades,
            self.side,
            self.langs,
            self.own_polarities,
        )


def once_per_batch(function: Callable[[Batch], np.ndarray]) -> Callable[[Batch], np.ndarray]:
    """For an array that several models need. It is shared, and so cannot be written to."""

    @wraps(function)
    def shared(text: Batch) -> np.ndarray:
        known = {} if isinstance(text, StoredBatch) else vars(text)
        if function.__name__ not in known:
            known[function.__name__] = function(text)
            known[function.__name__].flags.writeable = False
        return known[function.__name__]

    return shared


class StoredBatch(Batch):
    """Stays small: it derives its long arrays on each use."""

    flags = property(vars(Batch)["flags"].func)
    keys = property(vars(Batch)["keys"].func)
    clause = property(vars(Batch)["clause"].func)
    clause_sentence = property(vars(Batch)["clause_sentence"].func)
    clause_review = property(vars(Batch)["clause_review"].func)
    sentence_review = property(vars(Batch)["sentence_review"].func)
