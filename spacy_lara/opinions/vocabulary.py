"""A collection's words, with their frequencies in the language at large."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..text.batch import Batch
from ..text.keys import KeyIndex
from ..text.words import Words

RAREST = 1e-7  # the background frequency of an unknown word
FLAT = 1e-5  # that of every word, in a language that wordfreq lacks


@dataclass
class Vocabulary:
    """Sums by spelling, in alphabetical order. Adding two vocabularies merges them."""

    words: Words
    sums: np.ndarray  # (words, columns); the first column counts occurrences

    @classmethod
    def of(cls, text: Batch, *marks: np.ndarray) -> "Vocabulary":
        """Count each word's tokens, and those of them that each mask marks."""
        size = len(text.words.forms)
        columns = [np.bincount(rows, minlength=size) for rows in (text.word, *(text.word[m] for m in marks))]
        used = np.flatnonzero(columns[0])
        return cls._merged([text.words.take(used)], np.stack(columns, axis=1)[used])

    def __add__(self, other: "Vocabulary") -> "Vocabulary":
        return self._merged([self.words, other.words], np.concatenate([self.sums, other.sums]))

    @classmethod
    def _merged(cls, tables: list[Words], sums: np.ndarray) -> "Vocabulary":
        forms = [form for table in tables for form in table.forms]
        order = np.array(sorted(range(len(forms)), key=forms.__getitem__), int)
        ordered = np.array(forms, object)[order]
        first = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1])[: len(forms)])
        columns = zip(*((table.keys, table.flags, table.polarities) for table in tables), strict=True)
        words = Words(ordered[first].tolist(), *(np.concatenate(column)[order[first]] for column in columns))
        return cls(words, np.add.reduceat(sums[order], first))

    @cached_property
    def stems(self) -> KeyIndex:
        return KeyIndex(np.unique(self.words.keys))

    def by_stem(self, values: np.ndarray) -> np.ndarray:
        """Sum one value for each word over the words of each stem."""
        return np.bincount(self.stems.find(self.words.keys), values, len(self.stems))

    def stem_names(self) -> list[str]:
        """The commonest form of each stem."""
        order = np.lexsort((-self.sums[:, 0], self.words.keys))
        return [self.words.forms[row] for row in order[self.words.keys[order].searchsorted(self.stems.keys)]]

    def background(self, lang: str) -> np.ndarray:
        """Each stem's frequency in the language, summed over the forms that the collection uses."""
        import wordfreq

        lang = {"hr": "sh", "sr": "sh", "tl": "fil", "nn": "nb"}.get(lang, lang)
        if lang not in wordfreq.available_languages("small"):
            return np.full(len(self.stems), FLAT)
        known = wordfreq.get_frequency_dict(lang, "small")
        return self.by_stem(np.array([known.get(form.casefold(), 0.0) for form in self.words.forms])) + RAREST
