"""Which language a review is in, by how common its words are in each. Short reviews lean to the model's."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

import regex

from .lexicon import Lexicon, listed_languages, load_lexicon
from .markup import mask_markup
from .sections import without_reply
from .word_frequencies import has_frequencies, word_frequencies

WINDOW, MOST_WORDS = 140, 40  # characters for the quick look, and words for the full one
UNSEEN = 5e-8
LEANING = 3.0  # the log odds that a review is in the model's main language
COVERED, UNCOVERED = 0.8, 0.35  # of its words; under the first, it may be in a language with no lists
SURE = 10  # py3langid's lead of its first guess, in log likelihood
SAME = {"ms": "id", "no": "nb", "nn": "nb"}
# English words that are as much at home in another of the languages.
NOT_ONLY_ENGLISH = """a am an as do had her i in is me no of on so to was we also per via super top ok okay
fine real extra ideal normal local original personal general popular natural simple excellent terrible
horrible bad fast kind will us he has still regular total superior inferior impossible possible important
cool"""
WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*")
LINK = regex.compile(r"\S*(?:://|www\.|@)\S*")
KANA, HAN = regex.compile(r"[\p{Hiragana}\p{Katakana}]"), regex.compile(r"\p{Han}")
ENGLISH_NOT = regex.compile(r"\wn['’]t\b")
LATIN = regex.compile(r"\p{Latin}")


def identify(texts: Sequence[str], main: Lexicon) -> list[str]:
    english = _english_words(main if main.lang == "en" else load_lexicon("en"))
    return [
        "en"
        if _looks_english(text, english, WINDOW) or _looks_english(text, english, 4 * WINDOW)
        else _language_of(text[: 40 * MOST_WORDS], main.lang)
        for text in map(without_reply, texts)
    ]


def commonest_language(texts: Sequence[str]) -> str:
    """English where it is as common as any."""
    english = load_lexicon("en")
    if 2 * sum(_looks_english(without_reply(text), _english_words(english), WINDOW) for text in texts) >= len(
        texts
    ):
        return "en"  # with no need to load the other languages
    return Counter(["en", *identify(texts, english)]).most_common(1)[0][0]


def _looks_english(text: str, english: frozenset[str], window: int) -> bool:
    start = max(len(text) - window, 0) // 2  # a title may be in another language
    words = text[start : start + window].lower().replace(".", " ").replace(",", " ").replace("!", " ").split()
    known = sum(map(english.__contains__, words))
    return known == len(words) > 0 or known >= 3 and known >= 0.3 * len(words)


@cache
def _english_words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(filter(str.isalpha, [*lexicon.flags, *lexicon.polarities])).difference(
        NOT_ONLY_ENGLISH.split()
    )


def _language_of(text: str, main: str) -> str:
    text = mask_markup(LINK.sub(" ", text)).replace("\u200d", "").replace("İ", "i")
    words = WORD.findall(text.casefold())
    if not text.isascii():
        han, kana = len(HAN.findall(text)), len(KANA.findall(text))
        if 2 * (han + kana) > len(words):
            return "ja" if kana > han / 10 or main == "ja" else "zh"
    words = words[-MOST_WORDS:]
    if all(len(word) == 1 and LATIN.match(word) for word in words):  # a grade, such as "A+"
        return main
    if len(words) < 5 and ENGLISH_NOT.search(text):  # cut at the apostrophe, it looks Dutch
        return "en"
    rivals = main, *(lang for lang in listed_languages() if lang not in (main, "zh"))
    scores = dict(zip(rivals, _likelihoods(words, rivals), strict=True))
    scores[main] += LEANING
    best = max(scores, key=scores.__getitem__)
    covered = sum(map(word_frequencies(best).__contains__, words)) / len(words)
    if best == "en" and sum(map(_english_words(load_lexicon("en")).__contains__, words)) >= len(words) / 4:
        return best  # whatever its dishes and names
    if covered >= COVERED or len(words) < 3 and LATIN.match(words[0]):
        return best
    return _other_language(words, main, scores[best], covered) or best


def _other_language(words: list[str], main: str, score: float, covered: float) -> str | None:
    """A language with no lists, if the words fit it better than the best of ours, which has this score."""
    import py3langid  # slow to load, and seldom needed

    (guess, first), (_, second), *_ = py3langid.rank(" ".join(words))
    guess, is_latin = SAME.get(guess, guess), LATIN.match(words[0])
    (likelihood,) = _likelihoods(words, (guess,))
    if has_frequencies(guess) and is_latin:
        return guess if likelihood > score + LEANING else None
    is_sure = not is_latin or guess == main or len(words) > 3 and first - second > SURE
    is_better = covered < UNCOVERED or has_frequencies(guess) and likelihood > score
    return guess if is_sure and is_better else None


def _likelihoods(words: list[str], langs: tuple[str, ...]) -> list[float]:
    return list(map(sum, zip(*map(_log_frequencies, words, repeat(langs)), strict=True)))


@lru_cache(20_000)
def _log_frequencies(word: str, langs: tuple[str, ...]) -> list[float]:
    return [math.log(word_frequencies(lang).get(word, UNSEEN)) for lang in langs]
