"""Text as the paper's method sees it: without stop words."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import containing
from ...core.tally import Columns
from ...text.batch import Batch
from ...text.lexicon import Flag, has
from ...text.phrases import JOINERS, MAX_TERM_WORDS, ending_keys
from ...text.stem_counts import FUNCTION_WORDS
from ..roles import Tagger

LEFT_OUT = FUNCTION_WORDS | Flag.NEGATOR | Flag.INTENSIFIER
MAX_TOKENS = 2 * MAX_TERM_WORDS - 1  # of a sequence, with its joiners


@dataclass
class Content:
    """Each array has one entry for each word that remains."""

    text: Batch
    tokens: np.ndarray
    sentences: np.ndarray
    polarity: np.ndarray

    @classmethod
    def of(cls, text: Batch, tagger: Tagger) -> "Content":
        polarity = tagger.tables(text.words)[1][text.word]
        tokens = np.flatnonzero(~text.has(LEFT_OUT) | text.has(Flag.NOUN) | (polarity != 0))
        return cls(text, tokens, containing(text.sentence_bounds, tokens), polarity[tokens])

    def sequences(self, max_words: int = MAX_TERM_WORDS) -> Columns:
        """Each occurrence of a sequence (§3), by its last word and then its length.

        Its words are neighbours, or have one joiner between them. None is an opinion word.
        """
        text, tokens, places = self.text, self.tokens, np.arange(len(self.tokens))
        gaps = np.diff(tokens, prepend=-2)
        linked = (gaps == 1) | (gaps == 2) & has(text.flags[tokens - 1], JOINERS)
        linked &= np.diff(text.clause[tokens], prepend=-1) == 0
        firsts = np.maximum.accumulate(np.where(self.polarity != 0, places + 1, places * ~linked))
        last, back = np.nonzero((places + 1 - firsts)[:, None] > np.arange(max_words))
        starts, ends = tokens[last - back], tokens[last] + 1
        return {
            "key": ending_keys(text, ends, MAX_TOKENS)[np.arange(len(ends)), ends - starts - 1],
            "words": last[:, None]
            - np.minimum(np.arange(MAX_TERM_WORDS), back[:, None]),  # the first repeats
            "length": back + 1,
            "start": starts,
            "end": ends,
        }


def outermost(sequences: Columns, chosen: np.ndarray) -> np.ndarray:
    """Which of the chosen occurrences lie inside no other that is chosen."""
    starts = np.where(chosen, sequences["start"], np.inf)
    return chosen & (starts < np.minimum.accumulate(np.append(starts, np.inf)[::-1])[::-1][1:])
