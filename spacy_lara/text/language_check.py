"""Refusing text that is plainly in another language than the model's."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest
from typing import Any
from zlib import crc32

from ..errors import LaraError

SAMPLE = 200
MIN_LENGTH, MAX_LENGTH = 30, 300  # characters; a shorter text cannot be judged
PLAUSIBLE = 3  # close languages are mistaken for each other, so any of the top few passes


@cache
def start_loading() -> Future[Any]:
    """The identifier takes half a second to unpack, which can pass while other work starts."""
    import py3langid

    def load() -> Any:
        py3langid.rank("")
        return py3langid

    thread = ThreadPoolExecutor(1)
    loading = thread.submit(load)
    thread.shutdown(wait=False)
    return loading


@dataclass
class Excerpts:
    """The beginnings of a few reviews, drawn evenly from the whole input."""

    texts: list[str]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Excerpts":
        starts = {text[:MAX_LENGTH] for text in texts if len(text) >= MIN_LENGTH}
        return cls(nsmallest(SAMPLE, starts, key=lambda text: (crc32(text.encode()), text)))

    def __add__(self, other: "Excerpts") -> "Excerpts":
        return Excerpts.of(self.texts + other.texts)

    def check(self, lang: str) -> None:
        identifier, code = start_loading().result(), {"nb": "no"}.get(lang, lang)
        foreign: Counter[str] = Counter()
        for text in self.texts:
            ranking = [name for name, _ in identifier.rank(text.lower())]
            if code in ranking[PLAUSIBLE:]:
                foreign[ranking[0]] += 1
        for found, count in foreign.most_common(1):
            # Gibberish and lists of names scatter over many languages; real text does not.
            if foreign.total() > len(self.texts) / 2 and count > max(foreign.total() / 3, 1):
                found = {"no": "nb"}.get(found, found)
                raise LaraError(
                    f"Most of the reviews are not in the model's language, {lang!r}; they seem to be in "
                    f"{found!r}. Train a model for them with --lang {found} and seeds in that language."
                )
