"""A one-letter role for each word, from the language's lists and from the company the word keeps.

N noun          g vague noun      A opinion adjective   J other adjective   V opinion verb   X opinion noun
v other verb    c copula          k copula or noun      m auxiliary         t infinitive marker
d determiner    w relative        s subject pronoun     r other pronoun     p preposition
n negator       i degree word     a other adverb        & conjunction       # number
, comma         | contrast word   : other punctuation   x other stop word   ? on no list
"""

from typing import NamedTuple

import numpy as np

from ..text.batch import Batch
from ..text.lexicon import Flag
from .vocabulary import Vocabulary

# The first line whose flags a word has all of gives its role.
LISTED_ROLES = [
    (Flag.COMMA, ","),
    (Flag.CLAUSE_START, "|"),
    (Flag.CONJUNCTION, "&"),
    (Flag.PUNCTUATION, ":"),
    (Flag.NEGATOR, "n"),
    (Flag.OPINION_VERB, "V"),
    (Flag.OPINION_NOUN, "X"),
    (Flag.OPINION, "A"),
    (Flag.INTENSIFIER, "i"),
    (Flag.DIMINISHER, "i"),
    (Flag.EXCESS, "i"),
    (Flag.NOT_LETTERS, "#"),
    (Flag.COPULA | Flag.STOP, "c"),
    (Flag.COPULA | Flag.GENERIC, "c"),
    (Flag.COPULA, "k"),
    (Flag.INFINITIVE, "t"),
    (Flag.AUXILIARY, "m"),
    (Flag.RELATIVE, "w"),
    (Flag.DETERMINER, "d"),
    (Flag.SUBJECT, "s"),
    (Flag.PRONOUN, "r"),
    (Flag.PREPOSITION, "p"),
    (Flag.ADVERB, "a"),
    (Flag.ADJECTIVE, "J"),
    (Flag.VERB, "v"),
    (Flag.GENERIC, "g"),
    (Flag.NOUN, "N"),
    (Flag.STOP, "x"),
    (0, "?"),
]
MASKS = np.array([mask for mask, _ in LISTED_ROLES], np.uint32)
LETTERS = np.array([ord(role) for _, role in LISTED_ROLES], np.uint8)
UNLISTED = ord("?")
LEARNT_ROLES = "NvJa"
SUFFIX = 2  # letters
SUFFIX_WEIGHT = 2.0  # a word's ending counts as this many sightings
NOUN_BIAS = 2.0  # to miss a noun costs more than to let another word through


def listed_roles(flags: np.ndarray) -> np.ndarray:
    return LETTERS[(flags[:, None] & MASKS == MASKS).argmax(axis=1)]


def role_set(letters: str) -> np.ndarray:
    """A table that tells, for each role, whether it is one of these."""
    return np.isin(np.arange(128), list(letters.encode()))


def neighbours(roles: np.ndarray, text: Batch) -> tuple[np.ndarray, np.ndarray]:
    """The role before and after each token; past the edge of a sentence, that of punctuation."""
    before, after = np.roll(roles, 1), np.roll(roles, -1)
    before[text.sentence_bounds[:-1]] = after[text.sentence_bounds[1:] - 1] = ord(":")
    return before, after


def count_contexts(text: Batch) -> Vocabulary:
    """Count each word, and its sightings where only a noun, a verb, an adjective or an adverb fits."""
    before, after = neighbours(listed_roles(text.words.flags)[text.word], text)

    def between(left: str, right: str) -> np.ndarray:
        return (role_set(left)[before] if left else True) & (role_set(right)[after] if right else True)

    return Vocabulary.of(
        text,
        between("dAJ", ",|&:ckpwts") | between("d?AJ:,&|", "c"),
        between("sm", ",|&:dprtJ?aiw") | between("tn", "dr") | between("?ra", "d"),
        between("i", ",|&:pt?") | between("c", ",|&:") | between("ca", "pt"),
        between("cms", "Avc") | between("s", "Vm"),
    )


class Tagger(NamedTuple):
    """Roles of words that are on no list: by spelling, else by ending, else a noun."""

    words: dict[str, str]
    suffixes: dict[str, str]

    @classmethod
    def learn(cls, contexts: Vocabulary) -> "Tagger":
        unlisted = np.flatnonzero(listed_roles(contexts.words.flags) == UNLISTED)
        forms = [contexts.words.forms[row] for row in unlisted.tolist()]
        counts, sightings = contexts.sums[unlisted, 0], contexts.sums[unlisted, 1:]
        endings, ending = np.unique(np.array([form[-SUFFIX:] for form in forms], str), return_inverse=True)
        votes = np.tile([2.0, 0, 0, 0], (len(endings), 1))
        np.add.at(votes, ending, sightings / (sightings.sum(axis=1, keepdims=True) + 1))
        votes /= votes.sum(axis=1, keepdims=True)
        bias = np.array([NOUN_BIAS, 1, 1, 1])
        by_ending = (votes * bias).argmax(axis=1)
        by_word = ((sightings + SUFFIX_WEIGHT * votes[ending]) * bias).argmax(axis=1)
        exceptions = np.flatnonzero((by_word != by_ending[ending]) & (counts > 1))
        return cls(
            {forms[row]: LEARNT_ROLES[by_word[row]] for row in exceptions},
            {str(endings[row]): LEARNT_ROLES[by_ending[row]] for row in np.flatnonzero(by_ending)},
        )

    def tag(self, text: Batch) -> np.ndarray:
        """The role of each token's word, whatever its context."""
        forms = text.words.forms
        rows, tokens = word_rows(text)
        roles = listed_roles(text.words.flags[rows])
        word, suffix = self.words.get, self.suffixes.get
        letters = [
            word(forms[row]) or (suffix(forms[row][-SUFFIX:], "N") if role == UNLISTED else chr(role))
            for row, role in zip(rows.tolist(), roles.tolist(), strict=True)
        ]
        return np.frombuffer("".join(letters).encode(), np.uint8)[tokens]


def word_rows(text: Batch) -> tuple[np.ndarray, np.ndarray | slice]:
    """The rows of the words in use, and each token's place among them. A short text skips the counting."""
    if len(text.word) < 2000:
        return text.word, slice(None)
    used = np.bincount(text.word) > 0
    return np.flatnonzero(used), (used.cumsum() - 1)[text.word]
