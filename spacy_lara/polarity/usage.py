"""Where one corpus uses words otherwise than the language's file says."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..core.arrays import containing
from ..core.keys import KeyIndex, join_keys
from ..core.predictions import StemPolarities
from ..core.shards import Shards
from ..core.tally import Tally
from ..errors import LaraError
from ..text.batch import Batch
from ..text.constructions import Context
from ..text.lexicon import DEGREE_WORDS, Flag, Lexicon, has
from ..text.privacy import MIN_USERS, first_uses
from ..text.splitter import split_texts
from ..text.stem_counts import FUNCTION_WORDS
from .tones import listed_tones

EXCLUSIVE = 0.9  # of the opinion words beside a noun, for one of them to be part of its name
HABITUAL = 0.2  # of the noun's uses that have that word beside them
JUDGED = 0.15  # of the phrase's uses that have another opinion word close by
SURE = 3  # standard errors
JUDGING = Flag.OPINION | Flag.COPULA | DEGREE_WORDS
NO_NOUN = (
    FUNCTION_WORDS | DEGREE_WORDS | Flag.OPINION | Flag.PRIVATE | Flag.ADVERB | Flag.COPULA | Flag.NEGATOR
)


@dataclass
class Usage:
    """The keys are those of two neighbouring stems, in order of size."""

    fixed: list[int] = field(default_factory=list)  # names, such as "petit déjeuner", that judge nothing
    overruled: list[int] = field(default_factory=list)  # such as "too lovely", where reviewers mean praise
    own_stems: list[int] = field(default_factory=list)  # the user's opinion words
    own_polarities: list[float] = field(default_factory=list)

    @classmethod
    def learn(cls, starred: Shards[tuple[Batch, np.ndarray]]) -> "Usage":
        """Each shard comes with its reviews' stars, from 0 to 1, or NaN."""
        return cls(_fixed(*starred.total(_count_phrases)), _overruled(*starred.total(_count_moods)))

    def apply(self, text: Batch) -> Batch:
        if self.fixed or self.overruled:
            (words,) = text.has(Flag.OPINION).nonzero()
            before, after, context = _pair(text, words, -1), _pair(text, words, 1), text.context.copy()
            fixed, overruled = self._indexes
            context[words[(overruled.find(before) >= 0) & (context[words] == Context.EXCESSIVE)]] = (
                Context.INTENSIFIED
            )
            named = words[(fixed.find(before) >= 0) | (fixed.find(after) >= 0)]
            context[named[context[named] < Context.IN_PHRASE]] = Context.PHRASE_END
            text = replace(text, context=context)
        if self.own_stems:
            own = StemPolarities(np.array(self.own_stems, np.uint64), np.array(self.own_polarities))
            text = replace(text, own_polarities=own)
        return text

    @cached_property
    def _indexes(self) -> list[KeyIndex]:
        return [KeyIndex(np.array(keys, np.uint64)) for keys in (self.fixed, self.overruled)]


def _pair(text: Batch, tokens: np.ndarray, step: int) -> np.ndarray:
    """The key of each token with its neighbour before or after it, or 0 at the edge of a clause."""
    firsts = tokens + min(step, 0)
    first, second = (text.words.keys[text.word.take(firsts + n, mode="clip")] for n in (0, 1))
    return join_keys(first, second) * ((firsts >= 0) & (text.clause_ends(firsts.clip(0)) > firsts + 1))


def _count_phrases(shard: tuple[Batch, np.ndarray]) -> tuple[Tally, Tally]:
    """Each opinion word with the noun on either side of it, and the uses of each noun."""
    text, _ = shard
    flags, keys = np.append(text.flags, np.full(3, Flag.NOT_LETTERS, np.uint64)), text.keys
    (words,) = (text.has(Flag.OPINION) & ~text.has(Flag.OPINION_VERB | Flag.PRIVATE)).nonzero()
    is_noun, sides = ~has(flags, NO_NOUN), []
    for step in -1, 1:
        own = words[is_noun[words + step] & (_pair(text, words, step) != 0)]
        first, pairs = own + min(step, 0), _pair(text, own, step)
        judged = has(flags[first - 1], Flag.OPINION) | has(flags[first + 2], JUDGING)
        graded = has(flags[own - 1], DEGREE_WORDS | Flag.COPULA)
        counts = {"judged": 1.0 * judged, "graded": 1.0 * graded, "users": first_uses(text, pairs, own)}
        sides.append(Tally.of(key=pairs, noun=keys[own + step], after=np.full(len(own), step > 0), **counts))
    return sides[0] + sides[1], Tally.of(key=keys[is_noun[:-3]])


def _count_moods(shard: tuple[Batch, np.ndarray]) -> tuple[Tally, np.ndarray]:
    """The moods of the reviews with each excessive word of praise; and the moments of those with plain and
    with negated praise. Without stars, a review's other opinion words show its mood."""
    text, stars = shard
    (words,) = text.has(Flag.OPINION).nonzero()
    review, signs = containing(text.review_bounds, words), np.sign(listed_tones(text)[words])
    others = (np.bincount(review, signs)[review] - signs) / (np.bincount(review)[review] - 1).clip(1)
    mood = np.where(np.isnan(stars[review]), others, 2 * stars[review] - 1)
    praises = (text.words.polarities[text.word[words]] > 0) & ~text.has(Flag.PRIVATE)[words]
    excessive, plain, negated = (
        praises & (text.context[words] == context)
        for context in (Context.EXCESSIVE, Context.PLAIN, Context.NEGATED)
    )
    moments = np.array([[own.sum(), mood @ own, mood**2 @ own] for own in (plain, negated)])
    pairs = _pair(text, words[excessive], -1)
    return Tally.of(key=pairs, mood=mood[excessive], users=first_uses(text, pairs, words[excessive])), moments


def _fixed(phrases: Tally, nouns: Tally) -> list[int]:
    """A noun that takes one opinion word and no other, never graded, and is then itself judged."""
    rows, uses = phrases.by_key(), nouns.by_key()
    count, (_, noun) = rows["weight"], np.unique(rows["noun"] + rows["after"], return_inverse=True)
    beside, in_all = np.bincount(noun, count)[noun], uses["weight"][uses["key"].searchsorted(rows["noun"])]
    is_fixed = (rows["users"] >= 2 * MIN_USERS) & (count >= EXCLUSIVE * beside) & (count >= HABITUAL * in_all)
    is_fixed &= (rows["judged"] >= JUDGED * count) & (rows["graded"] <= 0.02 * count)
    return rows["key"][is_fixed].tolist()


def _overruled(excesses: Tally, sums: np.ndarray) -> list[int]:
    """Words of praise after "too" whose reviews are as happy as those with plain praise."""
    rows, (plain, negated) = excesses.by_key(), sums / sums[:, :1].clip(1)
    count, spread = rows["weight"], np.sqrt(max(plain[2] - plain[1] ** 2, 1e-9))
    middle = (plain[1] + min(negated[1], plain[1] - spread)) / 2
    is_praise = (rows["users"] >= MIN_USERS) & (
        rows["mood"] / count - middle > SURE * spread / np.sqrt(count)
    )
    return rows["key"][is_praise].tolist()


def own_stems(given: dict[str, float], lexicon: Lexicon) -> dict[str, Any]:
    """The user's opinion words, as the last two fields of a `Usage`."""
    text = split_texts(list(given), lexicon)
    for word, size in zip(given, text.lengths, strict=True):
        if size != 1:
            raise LaraError(
                f"The opinion word {word!r} cannot be used. Give single words, with no space or hyphen, "
                "such as 'flimsy: -0.7'."
            )
    by_stem = dict(sorted(zip(text.keys.tolist(), given.values(), strict=True)))
    return {"own_stems": list(by_stem), "own_polarities": list(by_stem.values())}
