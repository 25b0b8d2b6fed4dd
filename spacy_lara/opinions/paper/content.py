"""Text as the paper's method sees it: without stop words."""

from dataclasses import dataclass

import numpy as np

from ...text.batch import Batch
from ...text.lexicon import Flag
from ...text.phrases import MAX_TERM_WORDS, PhraseIndex
from ...text.stem_counts import FUNCTION_WORDS
from ..roles import Tagger

LEFT_OUT = FUNCTION_WORDS | Flag.NEGATOR | Flag.INTENSIFIER


@dataclass
class Content:
    """Each array has one entry for each word that remains."""

    text: Batch
    tokens: np.ndarray
    sentences: np.ndarray
    polarity: np.ndarray
    room: np.ndarray  # how many words a term that ends here may have; 0 at an opinion word

    @classmethod
    def of(cls, text: Batch, tagger: Tagger) -> "Content":
        polarity = tagger.tables(text.words)[1][text.word]
        tokens = np.flatnonzero(~text.has(LEFT_OUT) | text.has(Flag.NOUN) | (polarity != 0))
        sentences, polarity = text.sentence_bounds.searchsorted(tokens, "right"), polarity[tokens]
        places = np.arange(len(tokens))
        opens = np.diff(tokens + sentences, prepend=-1) > 1
        firsts = np.maximum.accumulate(np.where(polarity != 0, places + 1, places * opens))
        return cls(text, tokens, sentences, polarity, np.minimum(places + 1 - firsts, MAX_TERM_WORDS))

    def mentions(self, sequences: PhraseIndex) -> tuple[np.ndarray, np.ndarray]:
        """The last word and the length of each listed sequence, and of each possible term outside them."""
        last = np.flatnonzero(self.room)
        ends = self.tokens[last] + 1
        _, starts = sequences.longest(self.text, ends - self.room[last], ends)
        later = np.minimum.accumulate(np.append(starts, len(self.text.word))[::-1])[::-1][1:]
        return last[later > starts], (ends - starts)[later > starts]
