"""Snowball's stemmers. Models know words by hashes of their stems, which can change between its versions."""

import logging
from collections.abc import Callable

import numpy as np
import Stemmer

from ..core.keys import key_of
from ..errors import LaraError

logger = logging.getLogger(__name__)

MOST_CHANGED = 0.05  # of a model's words; past that, it would misread


def stemmer(lang: str, stemmed: bool = True) -> Callable[[str], str]:
    try:
        return Stemmer.Stemmer(lang.replace("nb", "no"), 0).stemWord if stemmed else str
    except KeyError:  # Snowball has none for the language
        return str


def check_stems(
    marks: dict[str, str], words: list[str], keys: np.ndarray, version: str | None, strict: bool
) -> bool:
    """Whether to stem for a saved model, which has these words among its keys. Its language may have had no
    stemmer then. If `strict`, it must have them all, so a miss shows that the stems have changed.

    marks: what each of its languages puts before a stem.
    """
    known, forms = set(keys.tolist()), [word for word in words if word.isalpha() and word == word.lower()]

    def misses(stemmed: bool) -> list[str]:
        stems = [(mark, stemmer(lang, stemmed)) for lang, mark in marks.items()]
        return [form for form in forms if known.isdisjoint(key_of(mark + stem(form)) for mark, stem in stems)]

    missed, unstemmed = misses(True), misses(False)
    if len(unstemmed) < len(missed) and not (strict and unstemmed):
        return False
    if strict and missed:
        message = (
            f"The model was trained with another version of PyStemmer, which stems {len(missed)} of its "
            f"{len(forms)} listed words differently, such as {missed[0]!r}. Train it again"
            + (f", or run: pip install pystemmer=={version}" if version else ".")
        )
        if len(missed) > max(MOST_CHANGED * len(forms), 1):
            raise LaraError(message)
        logger.warning(message)
    return True
