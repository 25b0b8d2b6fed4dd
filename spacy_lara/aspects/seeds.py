"""Finding the user's seed words, phrases and exclusions in text."""

import logging
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property

import numpy as np

from ..core.arrays import containing, owners
from ..core.keys import KeyIndex
from ..core.shards import Shards
from ..errors import LaraError
from ..text.batch import Batch
from ..text.lexicon import Flag, Lexicon
from ..text.splitter import split_texts
from ..text.stem_counts import count_tokens
from .carry_over import Wordings

logger = logging.getLogger(__name__)

SAME_WORD = 0.82  # how alike two spellings are: wifi and wi-fi, mold and mould
FITTING_SHARE, TELLING_USES = 0.45, 40


@dataclass
class Seeds:
    """The seeds as the user wrote them, and one pattern for each way to spell each."""

    aspects: dict[str, list[str]]
    owners: list[int]  # each pattern's aspect
    texts: list[str]  # its seed; an exclusion starts with "-"
    stems: list[list[int]]
    rates: list[float] = field(default_factory=list)  # its uses for each token of the training corpus
    wordings: Wordings = field(default_factory=dict)  # the seeds as each language has them

    @classmethod
    def compile(cls, aspects: dict[str, list[str]], lexicon: Lexicon) -> "Seeds":
        """For seeds and reviews that are all in one language."""
        return cls.of(aspects, {lexicon.lang: aspects}, [lexicon])

    @classmethod
    def of(cls, aspects: dict[str, list[str]], wordings: Wordings, lexicons: list[Lexicon]) -> "Seeds":
        seeds = cls(aspects, [], [], [], wordings=wordings)
        for lexicon in lexicons:
            spellings = [
                (owner, text, spelling)
                for owner, texts in enumerate(wordings[lexicon.lang].values())
                for text in texts
                for spelling in dict.fromkeys(
                    [text.removeprefix("-"), text.replace("-", "")]
                )  # check-in, checkin
            ]
            spelt = split_texts([spelling for _, _, spelling in spellings], lexicon)
            # A translation may also be a function word.
            grammar = np.bincount(owners(spelt.review_bounds), ~spelt.has(Flag.STOP), len(spelt)) == 0
            for (owner, text, _), stems, is_grammar in zip(
                spellings, spelt.review_keys(), grammar, strict=True
            ):
                if not stems:
                    name = list(aspects)[owner]
                    raise LaraError(f"The seed {text!r} of the aspect {name!r} holds no word. Remove it.")
                if not is_grammar or text in list(aspects.values())[owner]:
                    seeds.owners.append(owner)
                    seeds.texts.append(text)
                    seeds.stems.append(list(stems))
        return seeds

    def find(self, text: Batch) -> tuple[np.ndarray, np.ndarray]:
        """The hits, and `Segments.word_aspects`.

        The hits are (clauses, aspects): the seeds in each clause, or -1 where it holds only an exclusion.
        """
        tokens, patterns = self._matches(text) if self.stems else np.zeros((2, 0), int)
        owner, length, excludes = self._table.take(patterns, 1)
        hits = np.zeros((len(text.clause_bounds) - 1, len(self.aspects)), np.float32)
        clauses, seed = containing(text.clause_bounds, tokens), excludes == 0
        np.add.at(hits, (clauses[seed], owner[seed]), 1)
        barred = clauses[~seed], owner[~seed]
        hits[barred] = np.where(hits[barred] > 0, hits[barred], -1)
        word_aspects = np.full(len(text.word), -1, np.int16)
        word_aspects[(tokens + length - 1)[seed]] = owner[seed]
        return hits, word_aspects

    def check(self, texts: Shards[Batch]) -> None:
        """Note how often each is used, and tell the user of those that cannot work."""
        self.rates = (texts.total(self._uses) / max(texts.total(count_tokens), 1)).tolist()
        found = {seed for seed, rate in zip(self.texts, self.rates, strict=True) if rate}
        wanted = {aspect: [s for s in seeds if s[0] != "-"] for aspect, seeds in self.aspects.items()}
        mentioned = {
            owner
            for owner, seed, rate in zip(self.owners, self.texts, self.rates, strict=True)
            if rate and seed[0] != "-"
        }
        if not mentioned:
            raise LaraError(
                "None of the seed words occurs in the reviews. Check that --aspects suits them and that "
                "--text names the right column, or let `spacy-lara suggest` propose aspects."
            )
        for owner, (aspect, seeds) in enumerate(wanted.items()):
            missing = [seed for seed in seeds if seed not in found]
            if owner not in mentioned:
                logger.warning(f"No review mentions {aspect!r}, so its ratings are only inferred. Add seeds.")
            elif len(self.wordings) == 1 and (
                missing := [seed for seed in missing if not get_close_matches(seed, found, 1, SAME_WORD)]
            ):
                logger.info(f"Seeds of {aspect!r} that never occur: {', '.join(missing)}.")
        first_owner: dict[tuple[int, ...], int] = {}
        for owner, seed, stems in zip(self.owners, self.texts, self.stems, strict=True):
            if (
                seed[0] != "-"
                and seed in wanted[list(wanted)[owner]]
                and (other := first_owner.setdefault(tuple(stems), owner)) != owner
            ):
                names = list(self.aspects)
                logger.warning(f"The seed {seed!r} counts for both {names[other]!r} and {names[owner]!r}.")

    def suit(self, text: Batch) -> bool:
        """Whether other reviews use enough of the seeds as often as the training corpus did."""
        expected = np.array(self.rates) * len(text.word)
        if expected.sum() < TELLING_USES:
            return True
        return np.minimum(self._uses(text), expected).sum() >= FITTING_SHARE * expected.sum()

    def word_matrix(self, index: KeyIndex) -> np.ndarray:
        """(words, aspects): 1 where the word is a seed of the aspect, and -1 where it is excluded."""
        matrix = np.zeros((len(index) + 1, len(self.aspects)))
        rows = index.find(np.array([stems[0] for stems in self.stems], np.uint64))
        owner, length, excludes = self._table
        for chosen, value in (excludes == 1, -1), (excludes == 0, 1):
            matrix[rows[chosen & (length == 1)], owner[chosen & (length == 1)]] = value
        return matrix[:-1]

    def name_matrix(self, index: KeyIndex) -> np.ndarray:
        """(words, aspects): 1 where the word is both a seed of the aspect and its name."""
        matrix, names = np.zeros((len(index), len(self.aspects))), list(self.aspects)
        for owner, text, stems in zip(self.owners, self.texts, self.stems, strict=True):
            if text.lower() == names[owner].lower() and len(stems) == 1:
                matrix[index.keys == np.uint64(stems[0]), owner] = 1
        return matrix

    def _uses(self, text: Batch) -> np.ndarray:
        return np.bincount(self._matches(text)[1], minlength=len(self.stems))

    def _matches(self, text: Batch) -> tuple[np.ndarray, np.ndarray]:
        """The first token and the pattern of each match that no longer match or exclusion overrules."""
        index, slots, _ = self._lookup
        first = text.find(index)
        (tokens,) = (first >= 0).nonzero()
        choices = slots.take(first[tokens], 0)
        rows, places = (choices >= 0).nonzero()
        tokens, patterns = tokens[rows], choices[rows, places]
        for keep in self._whole, self._unopposed:
            if self._intricate[patterns].any():
                kept = keep(text, tokens, patterns)
                tokens, patterns = tokens[kept], patterns[kept]
        return tokens, patterns

    def _whole(self, text: Batch, tokens: np.ndarray, patterns: np.ndarray) -> np.ndarray:
        """Which patterns, whose first stem is at their token, match to their end within its clause."""
        length, stems = self._table[1][patterns], self._lookup[2]
        whole = tokens + length <= text.clause_ends(tokens)
        for step in range(1, length.max()):
            (rest,) = (whole & (length > step)).nonzero()
            whole[rest] = text.words.keys[text.word[tokens[rest] + step]] == stems[patterns[rest], step]
        for match in self._needs_spelling[patterns].nonzero()[0].tolist():
            form = text.words.forms[text.word[tokens[match]]]
            whole[match] = form == self.texts[patterns[match]][1:].lower()
        return whole

    def _unopposed(self, text: Batch, tokens: np.ndarray, patterns: np.ndarray) -> np.ndarray:
        """A seed gives way to a longer seed around it, and to its own aspect's exclusions."""
        owner, length, excludes = self._table.take(patterns, 1)
        longest = np.zeros(len(text.word), np.int16)
        barred = np.zeros((len(text.word), len(self.aspects)), bool)
        for step in range(length.max()):
            seed, exclusion = (length > step) & (excludes == 0), (length > step) & (excludes == 1)
            np.maximum.at(longest, tokens[seed] + step, length[seed].astype(np.int16))
            barred[tokens[exclusion] + step, owner[exclusion]] = True
        overruled = (length < longest[tokens]) | (barred[tokens, owner] & barred[tokens + length - 1, owner])
        return (excludes == 1) | ~overruled

    @cached_property
    def _table(self) -> np.ndarray:
        """(3, patterns): aspect, length, and whether it excludes."""
        return np.array([self.owners, [len(s) for s in self.stems], [t[0] == "-" for t in self.texts]], int)

    @cached_property
    def _intricate(self) -> np.ndarray:
        """The phrases and exclusions; most reviews hold none."""
        _, length, excludes = self._table
        return (length > 1) | (excludes == 1)

    @cached_property
    def _needs_spelling(self) -> np.ndarray:
        """Exclusions that share a seed's stem, as in [parking, -park], match only as they are spelt."""
        patterns = list(zip(self.owners, self.texts, self.stems, strict=True))
        seeded = [(owner, stems) for owner, text, stems in patterns if text[0] != "-" and len(stems) == 1]
        return np.array([text[0] == "-" and (owner, stems) in seeded for owner, text, stems in patterns])

    @cached_property
    def _lookup(self) -> tuple[KeyIndex, np.ndarray, np.ndarray]:
        """The first stems, the patterns that start with each, and every pattern's stems."""
        starting: dict[int, dict[tuple[int, ...], int]] = {}
        stems = np.zeros((len(self.stems), max(map(len, self.stems))), np.uint64)
        for pattern, keys in enumerate(self.stems):
            stems[pattern, : len(keys)] = keys
            starting.setdefault(keys[0], {})[(*self._table[:, pattern], *keys)] = pattern
        slots = np.full((len(starting), max(map(len, starting.values()))), -1)
        for row, key in enumerate(sorted(starting)):
            slots[row, : len(starting[key])] = list(starting[key].values())
        return KeyIndex(np.array(sorted(starting), np.uint64)), slots, stems
