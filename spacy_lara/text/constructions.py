"""What the words around a word do to it: negation, degree, wishes and idioms. The phrases are data."""

import re
from itertools import product
from typing import NamedTuple

import numpy as np

from ..core.arrays import ranges
from .lexicon import DEGREE_WORDS, TOP_GRADE, Flag, Lexicon, has
from .word_cutting import word_cutter

NEGATION_REACH = 5  # words after a negator
TRAILING_REACH = 2  # words before one that follows them
NUMBER = "#"
KINDS = "negators", "clause_starts", "wishes", "unmet", "superlatives"
NEGATORS, CLAUSE_STARTS, WISHES, UNMET, SUPERLATIVES = range(10, 15)  # the kind of an idiom is its grade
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
        order = sorted(steps)
        self.edges = np.array([state << 16 | cue for state, cue in order] + [1 << 62])
        self.targets = np.array([steps[edge] for edge in order] + [0])
        self.first = np.array([steps.get((0, cue), 0) for cue in range(len(self.cues))])
        self.kinds, self.is_whole = np.zeros(len(steps) + 1, np.int8), np.zeros(len(steps) + 1, bool)
        self.kinds[list(kinds)], self.is_whole[list(kinds)] = list(kinds.values()), True
        self.is_number = np.array([word.isdigit() for word in self.cues])

    def cue(self, form: str) -> int:
        return self.cues.get(form, form.isdigit())

    def find(self, cues: np.ndarray, opens: np.ndarray) -> Matches:
        """The longest phrase at each place, within a sentence. `opens` marks the tokens that start one."""
        (starts,) = self.first[cues].nonzero()
        states, alive = self.first[cues[starts]], np.arange(len(starts))
        found, lengths = states.copy(), self.is_whole[states].astype(int)
        following, step = np.append(cues, 0) * ~opens, 1
        while len(alive):
            cue = following[starts[alive] + step]
            after = self._step(states, cue)
            numbers = np.flatnonzero((after == 0) & self.is_number[cue])
            after[numbers] = self._step(states[numbers], self.cues[NUMBER])
            alive, states, step = alive[after > 0], after[after > 0], step + 1
            whole = self.is_whole[states]
            found[alive[whole]], lengths[alive[whole]] = states[whole], step
        starts, found, lengths = starts[lengths > 0], found[lengths > 0], lengths[lengths > 0]
        ends = starts + lengths
        free = starts >= np.maximum.accumulate(np.append(0, ends))[:-1]
        return Matches(starts[free], ends[free], self.kinds[found[free]])

    def _step(self, states: np.ndarray, cues: np.ndarray | int) -> np.ndarray:
        edges = states << 16 | cues
        places = self.edges.searchsorted(edges)
        return self.targets[places] * (self.edges[places] == edges)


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
        compares = np.append(has(flags, Flag.COMPARATIVE | Flag.DEGREE).nonzero()[0], len(flags))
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
    bare = bare[
        has(flags[bare - 1], Flag.COPULA) & ~opens_clause[bare] & ~np.append(negated, False)[bare + 1]
    ]
    grades[bare] = -1
    return context, grades


def in_negation_scope(flags: np.ndarray, negators: np.ndarray, opens_clause: np.ndarray) -> np.ndarray:
    """Which tokens closely follow a negator, with no punctuation or new clause in between."""
    reached, negated = np.flatnonzero(negators), np.zeros(len(flags), bool)
    stops = np.append(opens_clause | (flags & (Flag.PUNCTUATION | Flag.QUOTE) == Flag.PUNCTUATION), True)
    joins = flags[1:] & (Flag.CONJUNCTION | Flag.ALTERNATIVE) == Flag.CONJUNCTION
    stops[1:-1] |= joins & ~has(flags[:-1], Flag.OPINION)  # "no wifi and dirty towels"
    for _ in range(NEGATION_REACH):
        reached = reached[~stops[reached + 1]] + 1
        negated[reached] = True
    return negated
