"""What the words around a word do to it: negation, degree, wishes and idioms. The phrases are data."""

import re
from itertools import product
from typing import NamedTuple

import numpy as np

from ..core.arrays import extended, ranges
from .lexicon import DEGREE_WORDS, TOP_GRADE, Flag, Lexicon, has
from .word_cutting import word_cutter

NEGATION_REACH = 5  # words after a negator
TRAILING_REACH = 2  # words before one that follows them
NUMBER = "#"
KINDS = "negators", "clause_starts", "wishes", "unmet", "superlatives"
NEGATORS, CLAUSE_STARTS, WISHES, UNMET, SUPERLATIVES = range(10, 15)  # the kind of an idiom is its grade
NO_PHRASE = 99
WISH_GRADE = -2
FUNCTION = Flag.DETERMINER | Flag.PRONOUN | Flag.CONJUNCTION | Flag.PREPOSITION | Flag.COPULA  # "it too was"


class Context:
    """The words of a phrase say nothing of their own. Each has its grade, which counts at the last."""

    PLAIN, INTENSIFIED, DIMINISHED, EXCESSIVE, NEGATED, WISHED, NEGATOR, IN_PHRASE, PHRASE_END = range(9)


class Matches(NamedTuple):
    starts: np.ndarray
    ends: np.ndarray
    kinds: np.ndarray


class PhraseBook:
    """A language's phrases as a trie. Each word that they use has a number, its cue; other words have 0."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.cues: dict[str, int] = {"": 0, NUMBER: 1}
        steps: dict[tuple[int, int], int] = {}
        kinds: dict[int, int] = {}
        for name, patterns in lexicon.phrases.items():
            for phrase in (phrase for pattern in patterns for phrase in expand(pattern, lexicon)):
                state = 0
                for word in phrase:
                    cue = self.cues.setdefault(word, len(self.cues))
                    state = steps.setdefault((state, cue), len(steps) + 1)
                kinds[state] = NEGATORS + KINDS.index(name) if name in KINDS else int(name)
        kinds.pop(0, None)  # every choice of a pattern was empty
        # The states that lead on come first, since only they need a row in the table.
        inner = dict.fromkeys([0, *(state for state, _ in steps)])
        order = [*inner, *(state for state in steps.values() if state not in inner)]
        number = np.argsort(order)
        (sources, cues), self.inner = np.array(list(steps), int).reshape(-1, 2).T, len(inner)
        # (states, cues) the next state, or 0. The row past the inner states is for all the others.
        self.table = np.zeros((self.inner + 1, len(self.cues)), np.min_scalar_type(len(order)))
        self.table[number[sources], cues] = number[1:]
        digits = [cue for word, cue in self.cues.items() if word.isdigit()]
        spelt = self.table[1:, digits]
        self.table[1:, digits] = np.where(spelt, spelt, self.table[1:, [self.cues[NUMBER]]])
        self.kinds = np.array([kinds.get(state, NO_PHRASE) for state in order], np.int8)

    def cue(self, form: str) -> int:
        return self.cues.get(form, form.isdigit())

    def find(self, cues: np.ndarray, opens: np.ndarray) -> Matches:
        """The longest phrase at each place, within a sentence. `opens` marks the tokens that start one."""
        states = self.table[0].take(cues)
        (alive,) = states.nonzero()
        states, kinds, lengths = states[alive], self.kinds.take(states), np.ones(len(cues), np.int8)
        following, step = extended(cues, 0) * ~opens, 1
        while len(alive):
            states = self.table[np.minimum(states, self.inner), following[step:].take(alive)]
            (going,) = states.nonzero()
            alive, states, step = alive[going], states[going], step + 1
            kind = self.kinds.take(states)
            (whole,) = (kind != NO_PHRASE).nonzero()
            ended = alive[whole]
            kinds[ended], lengths[ended] = kind[whole], step
        (starts,) = (kinds != NO_PHRASE).nonzero()
        ends, free = starts + lengths[starts], np.ones(len(starts), bool)
        free[1:] = starts[1:] >= np.maximum.accumulate(ends[:-1])
        return Matches(starts[free], ends[free], kinds[starts[free]])


def find_phrases(books: list[PhraseBook], book: np.ndarray, cues: np.ndarray, opens: np.ndarray) -> Matches:
    """`book` has each token's place among the `books`, if there are several."""
    if len(books) == 1:
        return books[0].find(cues, opens)
    parts = []
    for place, phrase_book in enumerate(books):
        (tokens,) = (book == place).nonzero()
        starts, ends, kinds = phrase_book.find(cues[tokens], np.append(opens[tokens], True))
        parts.append((tokens[starts], tokens[ends - 1] + 1, kinds))
    starts, ends, kinds = map(np.concatenate, zip(*parts, strict=True))
    order = starts.argsort()
    return Matches(starts[order], ends[order], kinds[order])


def expand(pattern: str, lexicon: Lexicon) -> list[list[str]]:
    choices = [part.split("|") for part in re.split(r"[()]", pattern)]
    if lexicon.spaced:
        return [" ".join(parts).split() for parts in product(*choices)]
    return [word_cutter(lexicon)("".join(parts).replace(" ", "")) for parts in product(*choices)]


def read_contexts(
    flags: np.ndarray, found: Matches, opens_clause: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each token's `Context`, and the grade of the idiom or wish that it is in."""
    starts, ends, kinds = found
    context, grades = np.zeros(len(flags), np.int8), np.zeros(len(flags), np.int8)
    (bounds,) = opens_clause.nonzero()
    clause_ends = bounds[bounds.searchsorted(ends - 1, "right")]

    (degrees,) = has(flags[:-1], DEGREE_WORDS).nonzero()
    degrees = degrees[~opens_clause[degrees + 1] & ~has(flags[degrees + 1], Flag.PUNCTUATION)]
    excess = has(flags[degrees], Flag.EXCESS) & ~has(flags[degrees + 1], Flag.NEVER_EXCESSIVE | FUNCTION)
    weaker = np.where(has(flags[degrees], Flag.DIMINISHER), Context.DIMINISHED, Context.INTENSIFIED)
    context[degrees + 1] = np.where(excess, Context.EXCESSIVE, weaker)

    negators, affirmed = has(flags, Flag.NEGATOR), np.zeros(0, int)
    if len(starts):
        (superlatives,) = (kinds == SUPERLATIVES).nonzero()
        compares = extended(has(flags, Flag.COMPARATIVE | Flag.DEGREE).nonzero()[0], len(flags))
        holds = compares[compares.searchsorted(ends[superlatives])] < clause_ends[superlatives]
        spent = (kinds != SUPERLATIVES) & (kinds != CLAUSE_STARTS)
        spent[superlatives[holds]] = True
        affirmed = ranges(starts[spent], ends[spent])
        negators[affirmed] = False
        negators[ends[kinds == NEGATORS] - 1] = True
    negated = in_negation_scope(flags, negators, opens_clause[:-1])
    if has(flags, Flag.NEGATED_LATER).any():
        before = in_negation_scope(flags[::-1], negators[::-1], opens_clause[:0:-1])[::-1]
        negated |= before & has(flags, Flag.NEGATED_LATER)
    (trailing,) = has(flags, Flag.NEGATOR_AFTER).nonzero()
    if len(trailing):
        trailing = np.setdiff1d(trailing, affirmed)
        negators[trailing] = True
        for step in range(1, TRAILING_REACH + 1):
            trailing = trailing[
                ~opens_clause[trailing - step + 1] & ~has(flags[trailing - step], Flag.PUNCTUATION)
            ]
            negated[trailing - step] = True
    context[negated] = Context.NEGATED
    (scores,) = has(flags, Flag.SCORE).nonzero()
    context[scores[has(flags[scores - 1], Flag.PREPOSITION) & ~opens_clause[scores]]] = (
        Context.PHRASE_END
    )  # on 3/10

    if len(starts):
        wished = ((kinds == WISHES) | (kinds == UNMET)) & ~negated[starts]
        scope = ranges(ends[wished], clause_ends[wished])
        context[scope] = Context.WISHED
        grades[scope[flags[scope] & (Flag.COMPARATIVE | Flag.OPINION) == Flag.COMPARATIVE]] = -1  # be wider
        graded = np.where(kinds <= TOP_GRADE, kinds, WISH_GRADE * (wished & (kinds == WISHES)))
        turned = negated[starts] | (context[starts] == Context.WISHED) & (graded > 0)
        graded = np.where(turned, -np.sign(graded) - (graded > 0), graded)
        context[affirmed], grades[affirmed] = Context.IN_PHRASE, graded[spent].repeat((ends - starts)[spent])
        context[ends[spent] - 1] = Context.PHRASE_END
    context[negators] = Context.NEGATOR
    (bare,) = negators.nonzero()  # "the staff were friendly, but the manager was not"
    bare = bare[has(flags[bare - 1], Flag.COPULA) & ~opens_clause[bare] & ~extended(negated, False)[bare + 1]]
    grades[bare] = -1
    return context, grades


def in_negation_scope(flags: np.ndarray, negators: np.ndarray, opens_clause: np.ndarray) -> np.ndarray:
    """Which tokens closely follow a negator, with no punctuation or new clause in between."""
    reached, negated = negators.nonzero()[0], np.zeros(len(flags), bool)
    stops = extended(opens_clause | (flags & (Flag.PUNCTUATION | Flag.QUOTE) == Flag.PUNCTUATION), True)
    joins = flags[1:] & (Flag.CONJUNCTION | Flag.ALTERNATIVE) == Flag.CONJUNCTION
    stops[1:-1] |= joins & ~has(flags[:-1], Flag.OPINION)  # "no wifi and dirty towels"
    for _ in range(NEGATION_REACH):
        reached = reached[~stops[reached + 1]] + 1
        negated[reached] = True
    return negated
