"""The table of distinct words, which tokens point into."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, fields

import numpy as np

from ..core.keys import key_of
from .constructions import PhraseBook
from .lexicon import Flag, Lexicon
from .stemming import stemmer

OPINION_FLAGS = Flag.OPINION_VERB | Flag.OPINION_NOUN
SENTENCE_ENDS = ".!?…。！？؟।"
CLAUSE_MARKS = ";-–—•；"
QUOTES = "\"'“”„‘’«»*[]"
SCORE, FAIR_SCORE = re.compile(r"(\d+(?:[.,]\d)?)/(5|10|100)"), 0.6


@dataclass
class Words:
    """One row for each distinct word. The arrays may have spare rows past `len(forms)`."""

    forms: list[str]  # in lower case
    keys: np.ndarray  # uint64, the hash of the stem; the same in every process
    flags: np.ndarray  # uint64, bits of `Flag`
    polarities: np.ndarray  # float32, from the language's file: -1 to 1
    cues: np.ndarray  # uint16, the word's number in the language's `PhraseBook`
    subjects: np.ndarray  # (rows, 3) uint32 bits: the subjects that it belongs to, praises and blames

    def take(self, rows: np.ndarray) -> "Words":
        forms = [self.forms[row] for row in rows.tolist()]
        return Words(
            forms,
            self.keys[rows],
            self.flags[rows],
            self.polarities[rows],
            self.cues[rows],
            self.subjects[rows],
        )


class WordTable(dict[tuple[str, int], int]):
    """Maps (form, flags of its spelling) to a row of `words`, and adds the row when it is new."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.words = Words(
            [],
            *(np.zeros(1024, kind) for kind in (np.uint64, np.uint64, np.float32, np.uint16, (np.uint32, 3))),
        )
        self.phrase_book = PhraseBook(lexicon)
        self.stem = stemmer(lexicon.lang, lexicon.stemmed)
        self.subjects: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])  # by stem
        for bit, (name, halves) in enumerate(lexicon.subjects.items()):
            for column, words in enumerate([sum(halves, []), *lexicon.relative_words.get(name, ())]):
                for word in words:
                    self.subjects[self.stem(word)][column] |= 1 << bit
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
        if "/" in form and (score := SCORE.fullmatch(form)):
            share = float(score[1].replace(",", ".")) / float(score[2])
            if share <= 1.2:  # 11/10
                polarity, flags = min(max(2.5 * (share - FAIR_SCORE), -1), 1), flags | Flag.SCORE
        if polarity and flags & Flag.PUNCTUATION:  # an emoticon
            flags = flags & ~(Flag.PUNCTUATION | Flag.CLAUSE_START)
        row = self[spelling] = len(words.forms)
        if row == len(words.keys):
            for column in fields(words)[1:]:
                old = getattr(words, column.name)
                setattr(words, column.name, np.concatenate([old, np.zeros_like(old)]))
        words.keys[row] = key_of(stem)
        words.flags[row] = flags | (Flag.OPINION if polarity else 0)
        words.polarities[row] = polarity
        if stem in self.subjects:
            words.subjects[row] = self.subjects[stem]
            words.flags[row] |= Flag.RELATIVE_OPINION * any(self.subjects[stem][1:])
        words.cues[row] = self.phrase_book.cue(form)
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
        | (Flag.QUOTE if form in QUOTES else 0)
        | (Flag.COMMA if form in ",，、،" else 0)
    )
