"""What is known of a language's words before any review is read."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

LANGUAGES = Path(__file__).parent / "languages"
TOP_GRADE = 3


class Flag:
    """Bits that describe a word. A language's file lists words under these names, in lower case.

    They are plain numbers, since an enum's members are several times as slow to look up.
    """

    PUNCTUATION = 1 << 0
    SENTENCE_END = 1 << 1
    CLAUSE_START = 1 << 2
    COMMA = 1 << 3
    NOT_LETTERS = 1 << 4  # punctuation, numbers, links and emoji
    CAPITALIZED = 1 << 5
    HYPHENATED = 1 << 6  # joined to the word before it; the hyphen is no token
    STOP = 1 << 7  # spaCy's stop words
    OPINION = 1 << 8
    NEGATOR = 1 << 9
    CONJUNCTION = 1 << 10
    INTENSIFIER = 1 << 11
    DIMINISHER = 1 << 12
    EXCESS = 1 << 13
    DETERMINER = 1 << 14
    COPULA = 1 << 15
    PREPOSITION = 1 << 16
    PRONOUN = 1 << 17
    GENERIC = 1 << 18
    OPINION_VERB = 1 << 19
    OPINION_NOUN = 1 << 20
    ADJECTIVE = 1 << 21
    ADVERB = 1 << 22
    VERB = 1 << 23
    NOUN = 1 << 24
    AUXILIARY = 1 << 25
    SUBJECT = 1 << 26
    RELATIVE = 1 << 27
    PRICE = 1 << 28
    COMPARATIVE = 1 << 29
    SOMETIMES_PRAISE = 1 << 30
    ALTERNATIVE = 1 << 31
    DEGREE = 1 << 33
    NEVER_EXCESSIVE = 1 << 34
    SUBORDINATOR = 1 << 35
    QUOTE = 1 << 36
    SCORE = 1 << 37  # such as 8/10
    RELATIVE_OPINION = 1 << 38
    PRIVATE = 1 << 32  # only while training: too rare for a model to keep


DEGREE_WORDS = Flag.INTENSIFIER | Flag.DIMINISHER | Flag.EXCESS


@dataclass(frozen=True)
class Lexicon:
    """Plain data, so that a worker process can split text without importing spaCy."""

    lang: str
    flags: dict[str, int]
    polarities: dict[str, float]
    inflected: bool  # opinion words also match by stem
    negation_follows: bool  # a negator may come after its verb
    contractions: dict[str, list[tuple[str, str]]]  # "can't": [("ca", "can"), ("n't", "not")]
    abbreviations: frozenset[str]
    spaced: bool  # spaces separate the words
    subjects: dict[str, list[list[str]]]  # the words that name each, and those that belong to it
    relative_words: dict[str, list[list[str]]]  # those that praise each subject, and those that blame it
    phrases: dict[str, list[str]]  # patterns, by kind or by the grade of an idiom
    stemmed: bool = True  # False for a model from before its language had a stemmer


@cache
def load_lexicon(lang: str) -> Lexicon:
    """Join spaCy's data for the language with our own file for it, where there is one."""
    import yaml
    from spacy.symbols import NORM, ORTH
    from spacy.util import get_lang_class

    language = get_lang_class(lang)
    path = LANGUAGES / f"{lang}.yml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    lists = yaml.load(path.read_text(encoding="utf-8"), loader) if path.exists() else {}
    polarities = {
        word: grade / TOP_GRADE
        for grade, words in lists.get("opinions", {}).items()
        for word in words.split()
    }
    flags = dict.fromkeys(language.Defaults.stop_words, Flag.STOP)
    for name, flag in vars(Flag).items():
        for word in lists.get(name.lower(), "").split():
            flags[word] = flags.get(word, 0) | flag
    phrases = lists.get("phrases", {})
    idioms = phrases.pop("idioms", {})
    exceptions = language.Defaults.tokenizer_exceptions
    contractions = {
        text: [(piece[ORTH], piece.get(NORM, piece[ORTH]).lower()) for piece in pieces]
        for text, pieces in exceptions.items()
        if len(pieces) > 1 and text.islower() and text.replace("'", "").isalpha()
    }
    # Text that was tokenised before it reached us has the clitics alone: "was n't", "it 's".
    endings = Counter(pieces[-1] for pieces in contractions.values())
    clitics = {orth: [(orth, norm)] for (orth, norm), _ in reversed(endings.most_common()) if "'" in orth}
    return Lexicon(
        lang=lang,
        flags=flags,
        polarities=polarities,
        inflected=lists.get("inflected", False),
        negation_follows=lists.get("negation_follows", False),
        contractions=contractions | clitics,
        subjects=_halved(lists.get("subjects", {})),
        relative_words=_halved(lists.get("relative_words", {})),
        phrases=phrases | {str(grade): patterns for grade, patterns in idioms.items()},
        abbreviations=frozenset(text for text in exceptions if text.endswith(".") and len(text) > 2),
        spaced=language.default_config["nlp"]["tokenizer"]["@tokenizers"] == "spacy.Tokenizer.v1",
    )


def _halved(lists: dict[str, str]) -> dict[str, list[list[str]]]:
    return {
        name: [[word.replace("_", " ") for word in half.split()] for half in words.split("|")]
        for name, words in lists.items()
    }


def has(flags: np.ndarray, wanted: int) -> np.ndarray:
    """Which of these words' flags include any of the wanted ones."""
    return flags & wanted != 0
