"""The table of distinct words, which tokens point into."""

import unicodedata
from dataclasses import dataclass

import numpy as np

from ..core.keys import key_of
from .lexicon import Flag, Lexicon
from .stemming import stemmer

OPINION_FLAGS = Flag.OPINION_VERB | Flag.OPINION_NOUN
SENTENCE_ENDS = ".!?…。！？؟।"
CLAUSE_MARKS = ";-–—•；"


@dataclass
class Words:
    """One row for each distinct word. The arrays may have spare rows past `len(forms)`."""

    forms: list[str]  # in lower case
    keys: np.ndarray  # uint64, the hash of the stem; the same in every process
    flags: np.ndarray  # uint64, bits of `Flag`
    polarities: np.ndarray  # float32, from the language's file: -1 to 1

    def take(self, rows: np.ndarray) -> "Words":
        forms = [self.forms[row] for row in rows.tolist()]
        return Words(forms, self.keys[rows], self.flags[rows], self.polarities[rows])


def has(flags: np.ndarray, wanted: int) -> np.ndarray:
    """Which of these words' flags include any of the wanted ones."""
    return flags & wanted != 0


class WordTable(dict[tuple[str, int], int]):
    """Maps (form, flags of its spelling) to a row of `words`, and adds the row when it is new."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.words = Words([], *(np.zeros(1024, kind) for kind in (np.uint64, np.uint64, np.float32)))
        self.stem = stemmer(lexicon.lang, lexicon.stemmed)
        self.opinion_stems = {self.stem(word): word for word in lexicon.polarities if lexicon.inflected}

    def __missing__(self, spelling: tuple[str, int]) -> int:
        form, flags = spelling
        lexicon, words, stem = self.lexicon, self.words, self.stem(form)
        flags |= lexicon.flags.get(form, 0) | shape_flags(form)
        polarity = lexicon.polarities.get(form, 0.0)
        if not polarity and form not in lexicon.flags and stem in self.opinion_stems:
            listed = self.opinion_stems[stem]
            polarity = lexicon.polarities[listed]
            flags |= lexicon.flags.get(listed, 0) & OPINION_FLAGS
        row = self[spelling] = len(words.forms)
        if row == len(words.keys):
            words.keys, words.flags, words.polarities = (
                np.concatenate([column, np.zeros_like(column)])
                for column in (words.keys, words.flags, words.polarities)
            )
        words.keys[row] = key_of(stem)
        words.flags[row] = flags | (Flag.OPINION if polarity else 0)
        words.polarities[row] = polarity
        words.forms.append(form)  # last, so that other threads see only whole rows
        return row


def shape_flags(form: str) -> int:
    category = unicodedata.category(form[0])
    if category == "Sc":  # a currency sign tells of price, but names nothing
        return Flag.GENERIC
    if category[0] != "P":
        return 0 if category[0] == "L" and "." not in form else Flag.NOT_LETTERS
    if form[-1].isalpha():  # a clitic, such as 's
        return 0
    return (
        Flag.PUNCTUATION
        | Flag.NOT_LETTERS
        | (Flag.SENTENCE_END if form[0] in SENTENCE_ENDS else 0)
        | (Flag.CLAUSE_START if form[0] in CLAUSE_MARKS else 0)
        | (Flag.COMMA if form in ",，、،" else 0)
    )
