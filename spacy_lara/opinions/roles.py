"""A one-letter role for each word, from the language's lists and from the company that the word keeps.

N noun            g vague noun     A opinion adjective   B its comparative    I it, or a degree word
V opinion verb    X opinion noun   J other adjective     j mere modifier      i degree word
v listed verb     u learnt verb    c copula              k copula or noun     a other adverb
m auxiliary       h "have"         l "like"              e "well"             t infinitive marker
d determiner      w relative       s subject pronoun     r other pronoun      n negator
& conjunction     o "or"           p preposition         - it, after a hyphen x other stop word
, comma           | contrast       : other punctuation   # number             ? on no list
"""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from ..text.batch import Batch
from ..text.lexicon import Flag
from ..text.words import Words
from .vocabulary import Vocabulary

# The first line whose flags a word has all of gives its role.
LISTED_ROLES = [
    (Flag.COMMA, ","),
    (Flag.CLAUSE_START, "|"),
    (Flag.ALTERNATIVE, "o"),
    (Flag.CONJUNCTION, "&"),
    (Flag.PUNCTUATION, ":"),
    (Flag.NEGATOR, "n"),
    (Flag.OPINION_VERB, "V"),
    (Flag.OPINION_NOUN, "X"),
    (Flag.OPINION | Flag.COMPARATIVE, "B"),
    (Flag.OPINION | Flag.INTENSIFIER, "I"),
    (Flag.OPINION, "A"),
    (Flag.SOMETIMES_PRAISE | Flag.PREPOSITION, "l"),
    (Flag.SOMETIMES_PRAISE, "e"),
    (Flag.INTENSIFIER, "i"),
    (Flag.DIMINISHER, "i"),
    (Flag.EXCESS, "i"),
    (Flag.NOT_LETTERS, "#"),
    (Flag.COPULA | Flag.STOP, "c"),
    (Flag.COPULA | Flag.GENERIC, "c"),
    (Flag.COPULA, "k"),
    (Flag.AUXILIARY | Flag.PREPOSITION, "t"),
    (Flag.AUXILIARY | Flag.VERB, "h"),
    (Flag.AUXILIARY, "m"),
    (Flag.RELATIVE, "w"),
    (Flag.DETERMINER, "d"),
    (Flag.SUBJECT, "s"),
    (Flag.PRONOUN, "r"),
    (Flag.PREPOSITION | Flag.HYPHENATED, "-"),
    (Flag.PREPOSITION, "p"),
    (Flag.ADVERB, "a"),
    (Flag.ADJECTIVE, "J"),
    (Flag.VERB, "v"),
    (Flag.GENERIC, "g"),
    (Flag.NOUN, "N"),
    (Flag.STOP, "x"),
    (0, "?"),
]
UNLISTED = ord("?")

# The columns of `count_contexts`.
COUNT, AS_NOUN, AS_VERB, AS_ADJECTIVE, AS_ADVERB, AS_GRADABLE, AS_MODIFIER = range(7)
LEARNT_ROLES = "Nuja"
ROLE_WEIGHTS = np.array([2, 1, 1, 2])  # a missed noun costs most, and adverbs are seldom sighted
SUFFIX = 2  # letters
SUFFIX_SIGHTINGS = 2  # what a word's ending is worth


@cache
def listed_role(flags: int) -> str:
    return next(role for mask, role in LISTED_ROLES if flags & mask == mask)


def listed_roles(flags: np.ndarray) -> np.ndarray:
    return np.frombuffer("".join(map(listed_role, flags.tolist())).encode(), np.uint8)


def is_role(roles: np.ndarray, letters: str) -> np.ndarray:
    table = np.zeros(128, bool)
    table[list(letters.encode())] = True
    return table.take(roles)


def neighbours(roles: np.ndarray, text: Batch) -> tuple[np.ndarray, np.ndarray]:
    """The role before and after each token; past the edge of a sentence, that of punctuation."""
    before, after = np.roll(roles, 1), np.roll(roles, -1)
    before[text.sentence_bounds[:-1]] = after[text.sentence_bounds[1:] - 1] = ord(":")
    return before, after


def count_contexts(text: Batch) -> Vocabulary:
    """Count each word, and its sightings in places that suit one kind of word."""
    before, after = neighbours(listed_roles(text.words.flags)[text.word], text)

    def between(left: str, right: str) -> np.ndarray:
        return is_role(before, left) & is_role(after, right)

    joined = between("&", ",|:") & is_role(neighbours(before, text)[0], "A")  # clean and _
    gradable = between("i", ",|&:pt?") | joined
    return Vocabulary.of(
        text,
        between("dABJ", ",|&:ckpwtshm") | between("d?ABJ:,&|", "c"),
        between("sm", ",|&:dprtJ?aiwA") | between("tn", "dr") | between("?ra", "d"),
        gradable | between("c", ",|&:") | between("ca", "pt"),
        between("cmsh", "AVv") | between("s", "cmh") | between("c", "J"),
        gradable,
        is_role(after, "?N"),
    )


def learn_roles(vocabulary: Vocabulary) -> tuple[dict[str, str], dict[str, str]]:
    """The roles of the endings that are not nouns', and of the unlisted words that belie their endings."""
    unlisted = np.flatnonzero(listed_roles(vocabulary.words.flags) == UNLISTED)
    forms = [vocabulary.words.forms[row] for row in unlisted.tolist()]
    sightings = vocabulary.sums[unlisted, AS_NOUN:AS_GRADABLE]
    endings, ending = np.unique(np.array([form[-SUFFIX:] for form in forms], str), return_inverse=True)
    votes = np.tile([1.0, 0, 0, 0], (len(endings), 1))
    np.add.at(votes, ending, sightings / (sightings.sum(axis=1, keepdims=True) + 1))
    votes /= votes.sum(axis=1, keepdims=True)
    by_ending = (votes * ROLE_WEIGHTS).argmax(axis=1)
    by_word = ((sightings + SUFFIX_SIGHTINGS * votes[ending]) * ROLE_WEIGHTS).argmax(axis=1)
    return (
        {forms[row]: LEARNT_ROLES[by_word[row]] for row in np.flatnonzero(by_word != by_ending[ending])},
        {str(endings[row]): LEARNT_ROLES[by_ending[row]] for row in np.flatnonzero(by_ending)},
    )


@dataclass
class Tagger:
    """A word's role comes from `word_roles`, the language's lists or its ending; else it is a noun."""

    word_roles: dict[str, str]
    suffix_roles: dict[str, str]
    polarities: dict[str, float]  # these override the language's
    _known: tuple[Words, int, np.ndarray, np.ndarray] | None = field(default=None, compare=False, repr=False)

    def __reduce__(self) -> tuple:
        return Tagger, (self.word_roles, self.suffix_roles, self.polarities)

    def tables(self, words: Words) -> tuple[np.ndarray, np.ndarray]:
        """Roles and polarities by row of `words`. Batches share one growing table, so these are kept."""
        known, size = self._known, len(words.forms)
        if known is None or known[0] is not words or len(known[2]) < size:
            known = words, 0, np.zeros(len(words.keys), np.uint8), np.zeros(len(words.keys))
        _, done, roles, polarities = known
        for row, form in enumerate(words.forms[done:size], done):
            role = self.word_roles.get(form) or listed_role(words.flags.item(row))
            roles[row] = ord(self.suffix_roles.get(form[-SUFFIX:], "N") if role == "?" else role)
            polarities[row] = self.polarities.get(form, words.polarities.item(row))
        self._known = words, size, roles, polarities
        return roles, polarities
