"""A one-letter role for each word, from the language's lists and from what training learnt.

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

from ..text.lexicon import Flag
from ..text.word_table import Words, marked_form

# The first line whose flags a word has all of gives its role.
LISTED_ROLES = [
    (Flag.COMMA, ","),
    (Flag.CLAUSE_START, "|"),
    (Flag.ALTERNATIVE, "o"),
    (Flag.CONJUNCTION, "&"),
    (Flag.PUNCTUATION, ":"),
    (Flag.NEGATOR, "n"),
    (Flag.NEGATOR_AFTER, "a"),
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

SUFFIX = 2  # letters


@cache
def listed_role(flags: int) -> str:
    return next(role for mask, role in LISTED_ROLES if flags & mask == mask)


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
            mark = words.marks.item(row)
            label = marked_form(mark, form)
            role = self.word_roles.get(label) or listed_role(words.flags.item(row))
            roles[row] = ord(
                self.suffix_roles.get(marked_form(mark, form[-SUFFIX:]), "N") if role == "?" else role
            )
            polarities[row] = self.polarities.get(label, words.polarities.item(row))
        self._known = words, size, roles, polarities
        return roles, polarities
