"""The user's own opinion words: `word: polarity` in YAML or JSON."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...errors import LaraError
from .mappings import Pairs, read_mapping

_FIX = "Write one word a line, with a polarity from -1 to 1, as in: thin: -0.5"


def read_opinion_words(words: str | os.PathLike[str] | Mapping[str, Any]) -> dict[str, float]:
    try:
        given = words if isinstance(words, Mapping) else read_mapping(Path(words).expanduser(), _FIX)
        pairs = given if isinstance(given, Pairs) else given.items()
        polarities = {str(word).strip().lower(): float(polarity) for word, polarity in pairs}
    except (OSError, AttributeError, TypeError, ValueError):
        raise LaraError(f"The opinion words {words} cannot be read. {_FIX}") from None
    for word, polarity in polarities.items():
        if not -1 <= polarity <= 1:
            raise LaraError(f"The opinion word {word!r} with the polarity {polarity} cannot be used. {_FIX}")
    return polarities
