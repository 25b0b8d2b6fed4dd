"""How common each word is in a language at large, from wordfreq."""

from functools import cache

CODES = {"hr": "sh", "sr": "sh", "bs": "sh", "tl": "fil", "nn": "nb"}


@cache
def has_frequencies(lang: str) -> bool:
    import wordfreq

    return CODES.get(lang, lang) in wordfreq.available_languages("small")


@cache
def word_frequencies(lang: str) -> dict[str, float]:
    """Empty for a language that wordfreq lacks."""
    import wordfreq

    return wordfreq.get_frequency_dict(CODES.get(lang, lang), "small") if has_frequencies(lang) else {}
