"""The languages that a model reads, and each review read in its own."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .batch import Batch
from .identification import identify
from .lexicon import Lexicon, listed_languages, load_lexicon
from .sections import Sides
from .splitter import split_texts, splitters


@dataclass(frozen=True)
class Languages:
    main: Lexicon
    others: tuple[str, ...] = ()
    forced: bool = False  # every review is taken to be in the main one

    @classmethod
    def all(cls, main: str, forced: bool = False) -> "Languages":
        others = () if forced else tuple(lang for lang in listed_languages() if lang != main)
        return cls(load_lexicon(main), others, forced)

    @property
    def lexicons(self) -> list[Lexicon]:
        return [self.main, *map(load_lexicon, self.others)]

    def split(self, texts: Sequence[str], sides: Sequence[Sides] = ()) -> Batch:
        """A review in any other language keeps its code, and has no tokens."""
        langs = [] if self.forced else identify(texts, self.main)
        if set(langs) <= {self.main.lang}:
            return split_texts(texts, self.main, sides)
        unread = np.array([lang != self.main.lang and lang not in self.others for lang in langs])
        lexicons = [load_lexicon(lang) if lang in self.others else self.main for lang in langs]
        text = splitters.split(
            ["" if gone else one for one, gone in zip(texts, unread, strict=True)], lexicons, sides
        )
        text.langs[unread] = np.array(langs)[unread]
        return text
