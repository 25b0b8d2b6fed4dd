"""The words of a language that is written without spaces."""

from collections.abc import Callable
from functools import cache, partial

from .lexicon import Lexicon
from .roots import Roots


@cache
def word_cutter(lexicon: Lexicon) -> Callable[[str], list[str]]:
    """The words, which together spell the text."""
    if lexicon.mark == "zh":
        return partial(_cut_chinese, Roots(lexicon).listed)
    import spacy

    tokenizer = spacy.blank(lexicon.lang).tokenizer
    return lambda text: [token.text_with_ws for token in tokenizer(text)]


def _cut_chinese(listed: set[str], text: str) -> list[str]:
    import rjieba

    return [part for word in rjieba.cut(text) for part in _into_listed(listed, word) or [word]]


def _into_listed(listed: set[str], word: str) -> list[str] | None:
    """jieba keeps "太低" whole, which hides both its words from the lists."""
    if word in listed or word.isascii():
        return [word]
    for end in range(len(word) - 1, 0, -1) if len(word) <= 6 else ():
        if word[:end] in listed and (rest := _into_listed(listed, word[end:])):
            return [word[:end], *rest]
    return None
