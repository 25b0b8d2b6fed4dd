"""How common each word is in a language at large, from wordfreq."""


def word_frequencies(lang: str) -> dict[str, float]:
    """Empty for a language that wordfreq lacks."""
    import wordfreq

    lang = {"hr": "sh", "sr": "sh", "tl": "fil", "nn": "nb"}.get(lang, lang)
    return wordfreq.get_frequency_dict(lang, "small") if lang in wordfreq.available_languages("small") else {}
