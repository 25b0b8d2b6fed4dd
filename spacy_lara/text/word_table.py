"""The table of distinct words, which tokens point into."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, fields

import numpy as np

from ..core.keys import key_of
from .constructions import PhraseBook
from .lexicon import Flag, Lexicon
from .roots import Roots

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
    marks: np.ndarray  # its language's `Lexicon.mark`

    @classmethod
    def empty(cls) -> "Words":
        kinds = np.uint64, np.uint64, np.float32, np.uint16, (np.uint32, 3), "U3"
        return cls([], *(np.zeros(1024, kind) for kind in kinds))

    @property
    def labels(self) -> list[str]:
        """The forms, kept apart by language."""
        labels, (marked,) = self.forms.copy(), (self.marks[: len(self.forms)] != "").nonzero()
        for row, mark in zip(marked.tolist(), self.marks[marked].tolist(), strict=True):
            labels[row] = marked_form(mark, labels[row])
        return labels

    def take(self, rows: np.ndarray) -> "Words":
        forms = list(map(self.forms.__getitem__, rows.tolist()))
        return Words(forms, *(getattr(self, column.name)[rows] for column in fields(self)[1:]))


def marked_form(mark: str, form: str) -> str:
    return f"{mark} {form}" if mark else form


class WordTable(dict[tuple[str, int], int]):
    """Maps (form, its flags) to a row of `words`, which all languages share. A new one adds its row."""

    def __init__(self, lexicon: Lexicon, words: Words) -> None:
        self.lexicon, self.words = lexicon, words
        self.phrase_book, self.roots = PhraseBook(lexicon), Roots(lexicon)
        self.subjects: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0, 0])  # by stem
        for bit, (name, halves) in enumerate(lexicon.subjects.items()):
            for column, listed in enumerate([sum(halves, []), *lexicon.relative_words.get(name, ())]):
                for word in listed:
                    self.subjects[self.roots.name(word)][column] |= 1 << bit

    def __missing__(self, spelling: tuple[str, int]) -> int:
        form, flags = spelling
        lexicon, words, bare = self.lexicon, self.words, self.roots.bare(form)
        stem, (listed, factor) = self.roots.name(bare), self.roots.opinion(bare)
        flags |= lexicon.flags.get(bare, 0) | lexicon.flags.get(listed, 0) & OPINION_FLAGS | shape_flags(form)
        polarity = factor * lexicon.polarities.get(listed, 0.0)
        if flags & Flag.OPINION_VERB and "negation_follows" in lexicon.settings:
            flags |= Flag.NEGATED_LATER
        if (
            lexicon.mark
            and bare in self.roots.names
            and not flags & ~(Flag.STOP | Flag.CAPITALIZED | Flag.HYPHENATED)
        ):
            flags &= ~Flag.STOP  # spaCy's lists hold some plain nouns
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
        words.keys[row], words.marks[row] = key_of(marked_form(lexicon.mark, stem)), lexicon.mark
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
