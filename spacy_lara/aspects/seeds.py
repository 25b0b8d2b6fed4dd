"""Finding the user's seed words, phrases and exclusions in text."""

import logging
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..errors import LaraError
from ..shards import Shards
from ..text.batch import Batch, containing
from ..text.keys import KeyIndex
from ..text.lexicon import Lexicon
from ..text.splitter import split_texts

logger = logging.getLogger(__name__)


class Pattern(NamedTuple):
    number: int
    aspect: int
    later_stems: list[int]
    excludes: bool
    spelling: str | None  # an exclusion that shares a seed's stem, as in [parking, -park], must be spelt so

    def fits(self, text: Batch, token: int, clause: int) -> bool:
        """Whether it matches from this token, which has its first stem."""
        if self.spelling:
            return text.words.forms[text.word.item(token)] == self.spelling
        end = min(token + 1 + len(self.later_stems), text.clause_bounds.item(clause + 1))
        return text.words.keys[text.word[token + 1 : end]].tolist() == self.later_stems


Match = tuple[int, int, Pattern]  # with its first token and its clause


@dataclass
class Seeds:
    """The seeds as the user wrote them, and one pattern for each way to spell each."""

    aspects: dict[str, list[str]]
    owners: list[int]  # each pattern's aspect
    texts: list[str]  # its seed; an exclusion starts with "-"
    stems: list[list[int]]

    @classmethod
    def compile(cls, aspects: dict[str, list[str]], lexicon: Lexicon) -> "Seeds":
        seeds = cls(aspects, [], [], [])
        for owner, (aspect, texts) in enumerate(aspects.items()):
            for text in texts:
                phrase = text.removeprefix("-")
                for spelling in dict.fromkeys([phrase, phrase.replace("-", "")]):  # check-in, checkin
                    stems = split_texts([spelling], lexicon).keys.tolist()
                    if not stems:
                        raise LaraError(
                            f"The seed {text!r} of the aspect {aspect!r} holds no word. Remove it."
                        )
                    seeds.owners.append(owner)
                    seeds.texts.append(text)
                    seeds.stems.append(stems)
        return seeds

    def find(self, text: Batch) -> tuple[np.ndarray, np.ndarray]:
        """The hits, and `Segments.word_aspects`.

        The hits are (clauses, aspects): the seeds in each clause, or -1 where it holds only an exclusion.
        """
        hits = np.zeros((len(text.clause_bounds) - 1, len(self.aspects)), np.float32)
        word_aspects = np.full(len(text.word), -1, np.int16)
        for token, clause, (_, aspect, later_stems, excludes, _) in self._matches(text):
            so_far = hits.item(clause, aspect)
            if excludes:
                hits[clause, aspect] = so_far or -1
            else:
                hits[clause, aspect] = so_far + 1 if so_far > 0 else 1
                word_aspects[token + len(later_stems)] = aspect
        return hits, word_aspects

    def check(self, texts: Shards[Batch]) -> None:
        """Tell the user of seeds that cannot work."""
        found = {seed for seed, uses in zip(self.texts, texts.total(self._uses), strict=True) if uses}
        wanted = {aspect: [s for s in seeds if s[0] != "-"] for aspect, seeds in self.aspects.items()}
        if not any(found.intersection(seeds) for seeds in wanted.values()):
            raise LaraError(
                "None of the seed words occurs in the reviews. Check that --aspects suits them and that "
                "--text names the right column, or let `spacy-lara suggest` propose aspects."
            )
        for aspect, seeds in wanted.items():
            missing = [seed for seed in seeds if seed not in found]
            if missing == seeds:
                logger.warning(f"No review mentions {aspect!r}, so its ratings are only inferred. Add seeds.")
            elif missing:
                logger.info(f"Seeds of {aspect!r} that never occur: {', '.join(missing)}.")
        first_owner: dict[tuple[int, ...], int] = {}
        for owner, seed, stems in zip(self.owners, self.texts, self.stems, strict=True):
            if seed[0] != "-" and (other := first_owner.setdefault(tuple(stems), owner)) != owner:
                names = list(self.aspects)
                logger.warning(f"The seed {seed!r} counts for both {names[other]!r} and {names[owner]!r}.")

    def word_matrix(self, index: KeyIndex) -> np.ndarray:
        """(words, aspects): 1 where the word is a seed of the aspect, and -1 where it is excluded."""
        matrix = np.zeros((len(index) + 1, len(self.aspects)))
        for row, patterns in zip(index.find(self._first_stems.keys), self._patterns, strict=True):
            for pattern in patterns:
                if not pattern.later_stems and matrix[row, pattern.aspect] < 1:
                    matrix[row, pattern.aspect] = -1 if pattern.excludes else 1
        return matrix[:-1]

    def name_matrix(self, index: KeyIndex) -> np.ndarray:
        """(words, aspects): 1 where the word is both a seed of the aspect and its name."""
        matrix, names = np.zeros((len(index), len(self.aspects))), list(self.aspects)
        for owner, text, stems in zip(self.owners, self.texts, self.stems, strict=True):
            if text.lower() == names[owner].lower() and len(stems) == 1:
                matrix[index.keys == np.uint64(stems[0]), owner] = 1
        return matrix

    def _uses(self, text: Batch) -> np.ndarray:
        return np.bincount([pattern.number for *_, pattern in self._matches(text)], minlength=len(self.stems))

    def _matches(self, text: Batch) -> list[Match]:
        first = text.find(self._first_stems)
        (tokens,) = (first >= 0).nonzero()
        places = tokens, containing(text.clause_bounds, tokens), first[tokens]
        return not_overruled(
            [
                (token, clause, pattern)
                for token, clause, stem in zip(*map(np.ndarray.tolist, places), strict=True)
                for pattern in self._patterns[stem]
                if not (pattern.later_stems or pattern.spelling) or pattern.fits(text, token, clause)
            ]
        )

    @cached_property
    def _first_stems(self) -> KeyIndex:
        return KeyIndex(np.array(sorted({stems[0] for stems in self.stems}), np.uint64))

    @cached_property
    def _patterns(self) -> list[list[Pattern]]:
        """The distinct patterns that start with each of `_first_stems`."""
        rows = list(zip(self.owners, self.texts, self.stems, strict=True))
        words = [(owner, stems) for owner, text, stems in rows if text[0] != "-" and len(stems) == 1]
        starting: dict[int, dict[tuple[int, ...], Pattern]] = {}
        for number, (owner, text, stems) in enumerate(rows):
            excludes = text[0] == "-"
            spelling = text[1:].lower() if excludes and (owner, stems) in words else None
            pattern = Pattern(number, owner, stems[1:], excludes, spelling)
            starting.setdefault(stems[0], {})[(owner, excludes, *stems)] = pattern
        return [list(starting[stem].values()) for stem in sorted(starting)]


def not_overruled(matches: list[Match]) -> list[Match]:
    """A seed gives way to a longer seed around it, and to its own aspect's exclusions."""
    longest: dict[int, int] = {}
    barred: set[tuple[int, int]] = set()
    for first, _, (_, aspect, later_stems, excludes, _) in matches:
        if excludes or later_stems:
            for token in range(first, first + 1 + len(later_stems)):
                if excludes:
                    barred.add((token, aspect))
                else:
                    longest[token] = max(longest.get(token, 0), len(later_stems))
    covered = {*longest, *(token for token, _ in barred)}

    def overruled(first: int, pattern: Pattern) -> bool:
        extra = len(pattern.later_stems)
        return (
            extra < longest.get(first, 0)
            or {(first, pattern.aspect), (first + extra, pattern.aspect)} <= barred
        )

    return [
        match
        for match in matches
        if match[0] not in covered or match[2].excludes or not overruled(match[0], match[2])
    ]
