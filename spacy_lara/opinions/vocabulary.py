"""A collection's words, with their frequencies in the language at large."""

import numpy as np

from ..core.arrays import objects
from ..core.keys import KeyIndex
from ..core.tally import Tally
from ..text.batch import Batch
from ..text.word_frequencies import word_frequencies
from ..text.word_table import Words

RAREST = 1e-7  # the background frequency of an unknown word
FLAT = 1e-5  # that of every word, in a language that wordfreq lacks


def count_forms(text: Batch, *contexts: np.ndarray) -> Tally:
    """Count each spelling's tokens, and those of them that each mask marks."""
    size, uses = len(text.words.keys), text.uses
    used = np.flatnonzero(uses)
    words = text.words.take(used)
    marked = np.array([np.bincount(text.word[mask], minlength=size)[used] for mask in contexts], float)
    return Tally.of(
        key=objects(words.labels),
        form=objects(words.forms),
        mark=words.marks,
        weight=uses[used],
        contexts=marked.reshape(len(contexts), len(used)).T,
        stem=words.keys,
        flags=words.flags,
        cue=words.cues,
        subjects=words.subjects,
        polarity=words.polarities.astype(object),  # floats would add up
    )


class Vocabulary:
    """The total of `count_forms`, in alphabetical order."""

    def __init__(self, forms: Tally) -> None:
        rows = forms.by_key()
        self.words = Words(
            rows["form"].tolist(),
            rows["stem"],
            rows["flags"],
            rows["polarity"].astype(np.float32),
            rows["cue"],
            rows["subjects"],
            rows["mark"],
        )
        self.labels = rows["key"].tolist()
        self.counts, self.contexts = rows["weight"], rows["contexts"]
        self.stems = KeyIndex(np.unique(self.words.keys))

    def by_stem(self, values: np.ndarray) -> np.ndarray:
        """Sum one value for each word over the words of each stem."""
        return np.bincount(self.stems.find(self.words.keys), values, len(self.stems))

    def stem_names(self) -> list[str]:
        """The commonest form of each stem."""
        order = np.lexsort((-self.counts, self.words.keys))
        return [self.words.forms[row] for row in order[self.words.keys[order].searchsorted(self.stems.keys)]]

    def background(self) -> np.ndarray:
        """Each stem's frequency in the language, summed over the forms that the collection uses."""
        lists = [word_frequencies(mark or "en") for mark in self.words.marks.tolist()]
        forms = zip(lists, self.words.forms, strict=True)
        frequencies = self.by_stem(
            np.array([known.get(form.casefold(), 0.0) if known else FLAT for known, form in forms])
        )
        # Each language is only a part of the collection.
        _, language = np.unique(self.words.marks, return_inverse=True)
        shares = np.ones(len(self.stems))
        shares[self.stems.find(self.words.keys)] = (np.bincount(language, self.counts) / self.counts.sum())[
            language
        ]
        return (frequencies + RAREST) * shares
