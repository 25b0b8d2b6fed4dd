"""A user's seeds in each language, by way of the English words that every language file translates."""

from collections import Counter
from functools import cache, lru_cache

from ..text.lexicon import Flag, Lexicon, listed_languages, load_lexicon
from ..text.splitter import split_texts
from ..text.word_frequencies import word_frequencies

Wordings = dict[str, dict[str, list[str]]]  # for each language, each aspect's seeds
AT_HOME = 0.1  # of a word's frequency where it is commonest, for it to belong to another language too
COMMON_ENGLISH, LOAN_WORD = 1e-6, 0.03


def carry_over(
    aspects: dict[str, list[str]], lexicons: list[Lexicon]
) -> tuple[Wordings, dict[str, list[tuple[str, str]]]]:
    """The seeds in each language and in English; and for each language, the (aspect, seed) that it lacks."""
    seeds = [seed for own in aspects.values() for seed in own if seed[0] != "-"]
    present = [lexicon.lang for lexicon in lexicons]
    homes = _homes(seeds, present)
    wordings: Wordings = {}
    lacking: dict[str, list[tuple[str, str]]] = {lang: [] for lang in present}
    for lexicon in [*lexicons, *[load_lexicon("en")] * ("en" not in present)]:
        lang, given = lexicon.lang, {}
        translated: dict[str, list[str]] = {aspect: [] for aspect in aspects}
        for aspect, own in aspects.items():
            given[aspect] = [
                seed for seed in own if seed[0] == "-" or _holds(seed, homes[seed], lexicon, present)
            ]
            for seed in (seed for seed in own if seed[0] != "-" and homes[seed] != lang):
                english = _english(seed, homes[seed])
                words = (
                    english
                    if lang == "en"
                    else [w for word in english for w in lexicon.translations.get(word, ())]
                )
                translated[aspect] += words
                if not words and seed not in given[aspect]:
                    lacking.get(lang, []).append((aspect, seed))
        # A translation that two aspects would share belongs to neither.
        users = Counter(
            word for aspect in aspects for word in {*translated[aspect], *map(str.lower, given[aspect])}
        )
        wordings[lang] = {
            aspect: list(
                dict.fromkeys(given[aspect] + [word for word in translated[aspect] if users[word] == 1])
            )
            for aspect in aspects
        }
    return wordings, lacking


def _homes(seeds: list[str], present: list[str]) -> dict[str, str | None]:
    """Each seed's language: of those whose file lists it, the one that most of the seeds are in."""
    found = {
        seed: [lang for lang in dict.fromkeys(["en", *present]) if _is_known(seed, lang)] for seed in seeds
    }
    if sum(not langs for langs in found.values()) > len(seeds) / 4:
        found = {seed: [lang for lang in listed_languages() if _is_known(seed, lang)] for seed in seeds}
    for seed, langs in found.items():  # "Zimmer" is also an English name, but far rarer as one
        uses = {lang: word_frequencies(lang).get(seed.casefold(), 0) for lang in langs}
        if 0 < uses.get("en", 0) < LOAN_WORD * max(uses.values(), default=0) and not _english(seed, "en"):
            langs.remove("en")
    votes = Counter(lang for langs in found.values() for lang in langs)
    return {
        seed: max(langs, key=lambda lang: (votes[lang], lang == "en"), default=None)
        for seed, langs in found.items()
    }


def _is_known(seed: str, lang: str) -> bool:
    if lang == "en":
        return all(
            word_frequencies("en").get(word, 0) >= COMMON_ENGLISH
            for word in seed.lower().replace("-", " ").split()
        )
    return bool(_english(seed, lang))


@lru_cache(100_000)
def _english(seed: str, lang: str | None) -> list[str]:
    """The listed English words for a seed of this language."""
    if lang is None or lang not in listed_languages():
        return []
    (key,) = _keys([seed], lang)
    listed = _dictionary(lang).get(key, [])
    return [seed.lower()] if lang == "en" and seed.lower() in listed else listed


@cache
def _dictionary(lang: str) -> dict[tuple[int, ...], list[str]]:
    table = (
        load_lexicon(lang).translations
        if lang != "en"
        else {word: [word] for word in load_lexicon("de").translations}
    )
    pairs = [(word, english) for english, words in table.items() for word in words]
    dictionary: dict[tuple[int, ...], list[str]] = {}
    for key, (_, english) in zip(_keys([word for word, _ in pairs], lang), pairs, strict=True):
        dictionary.setdefault(key, []).append(english)
    return dictionary


def _keys(phrases: list[str], lang: str) -> list[tuple[int, ...]]:
    return split_texts(phrases, load_lexicon(lang)).review_keys()


def _holds(seed: str, home: str | None, lexicon: Lexicon, present: list[str]) -> bool:
    """Whether the seed, as it is spelt, counts in this language. "Ads" must not match Italian's "ad"."""
    lang = lexicon.lang
    if lang == home or present == [lang]:
        return True
    if lexicon.translations.keys() & set(_english(seed, home)) or lang == "en" and _english(seed, home):
        return False
    word = seed.casefold()
    frequencies = {other: word_frequencies(other).get(word, 0) for other in {lang, home or lang, *present}}
    is_grammar = lexicon.flags.get(word, 0) & Flag.STOP
    return frequencies[lang] >= AT_HOME * max(frequencies.values()) and not is_grammar
