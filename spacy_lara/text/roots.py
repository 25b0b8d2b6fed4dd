"""Finding a listed word inside a longer one: in a compound, behind an article, or before suffixes."""

import re
from collections.abc import Collection, Iterator
from itertools import chain

from .lexicon import Lexicon
from .stemming import stemmer

SHORTEST = 4  # letters of a root
NEGATED = -0.7  # by a suffix


class Roots:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.settings = lexicon, lexicon.settings
        self.is_rooted = "compounds" in self.settings or "suffixing" in self.settings
        self.stem = stemmer(lexicon.lang, lexicon.stemmed)
        named = chain(*chain(*lexicon.subjects.values()), *lexicon.translations.values())
        self.names = {word for word in named if " " not in word}
        self.name_stems = set(map(self.stem, self.names))
        self.opinion_stems = {
            self.stem(word): word for word in lexicon.polarities if "inflected" in self.settings
        }
        self.listed = self.names.union(
            lexicon.flags, lexicon.polarities, *chain(*lexicon.relative_words.values())
        )

    def bare(self, form: str) -> str:
        """Without the articles and particles that are written onto it."""
        if form in self.listed or "prefixes" not in self.settings:
            return form
        rests = [
            form[len(p) :]
            for p in self.settings["prefixes"].split()
            if form.startswith(p) and len(form) > len(p) + 1
        ]
        known = (rest for rest in rests if rest in self.listed or self._within(rest, self.listed))
        return next(known, rests[0] if rests and len(form) - len(rests[0]) > 1 else form)

    def name(self, form: str) -> str:
        """The stem by which the models know the word."""
        stem, is_named = self.stem(form), form in self.names or form in self.lexicon.flags
        if "compounds" in self.settings:
            is_named |= stem in self.name_stems or form in self.listed
        root = None if is_named or not self.is_rooted else self._within(form, self.names, heads_only=False)
        return self.stem(root) if root else stem

    def opinion(self, form: str) -> tuple[str, float]:
        """The listed opinion word that it is a form of, if any, and the factor on that one's polarity."""
        polarities = self.lexicon.polarities
        if form in polarities or form in self.lexicon.flags:
            return form, 1
        root = self._within(form, polarities) if self.is_rooted and self.lexicon.spaced else None
        if root and "suffixing" in self.settings:
            return root, NEGATED if re.match(
                self.settings.get("negative_suffix", "(?!)"), form[len(root) :]
            ) else 1
        return self.opinion_stems.get(self.stem(form)) or root or form, 1

    def _within(self, form: str, words: Collection[str], heads_only: bool = True) -> str | None:
        return next((part for part in self._parts(form, heads_only) if part in words), None)

    def _parts(self, form: str, heads_only: bool) -> Iterator[str]:
        """The pieces of a word that may be its root, likeliest first."""
        if "suffixing" in self.settings:
            shortest = max(SHORTEST - 1, len(form) - 3) if "prefixes" in self.settings else SHORTEST
            yield from (form[:end] for end in range(min(len(form) - 1, 20), shortest - 1, -1))
        elif "compounds" in self.settings and not self.lexicon.spaced:
            yield from (form[start:] for start in range(max(1, len(form) - 4), len(form)))
        elif "compounds" in self.settings and len(form) < 40:  # a shorter first part may be "un-"
            for whole in form, self.stem(form):
                yield from (whole[start:] for start in range(SHORTEST, len(whole) - SHORTEST + 1))
            yield from (form[:end] for end in range(len(form) - SHORTEST, SHORTEST, -1) if not heads_only)
