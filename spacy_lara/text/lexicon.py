"""What is known of a language's words before any review is read."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from runpy import run_path
from typing import Any

import numpy as np

LANGUAGES = Path(__file__).parent / "languages"
TOP_GRADE = 3
SETTINGS = "inflected", "negation_follows", "compounds", "suffixing", "prefixes", "negative_suffix"
VARIANT_LETTERS: dict[str, dict[int, Any]] = {  # those that writers use for one another, or leave out
    "ar": str.maketrans("أإآةى", "اااهي", "ًٌٍَُِّْـ"),
    "ru": str.maketrans("ёЁ", "еЕ"),
    "tr": str.maketrans("Iİ", "ıi"),
}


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
    DEGREE = 1 << 32
    NEVER_EXCESSIVE = 1 << 33
    SUBORDINATOR = 1 << 34
    QUOTE = 1 << 35
    SCORE = 1 << 36  # such as 8/10
    RELATIVE_OPINION = 1 << 37
    NEGATOR_AFTER = 1 << 38  # negates the words before it
    NEGATED_LATER = 1 << 39  # a verb whose negator may follow it
    PRIVATE = 1 << 40  # only while training: too rare for a model to keep


DEGREE_WORDS = Flag.INTENSIFIER | Flag.DIMINISHER | Flag.EXCESS


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Plain data, so that a worker process can split text without importing spaCy."""

    lang: str
    mark: str  # sets its words' keys apart from those of other languages; English needs none
    flags: dict[str, int]
    polarities: dict[str, float]
    contractions: dict[str, list[tuple[str, str]]]  # "can't": [("ca", "can"), ("n't", "not")]
    abbreviations: frozenset[str]
    spaced: bool  # spaces separate the words
    subjects: dict[str, list[list[str]]]  # the words that name each, and those that belong to it
    relative_words: dict[str, list[list[str]]]  # those that praise each subject, and those that blame it
    phrases: dict[str, list[str]]  # patterns, by kind or by the grade of an idiom
    translations: dict[str, list[str]]  # of English review words
    settings: dict[str, Any]  # how its words are formed; en.yml describes each
    stemmed: bool = True  # False for a model from before its language had a stemmer

    @property
    def key(self) -> tuple[str, str, bool]:
        return self.lang, self.mark, self.stemmed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


@cache
def listed_languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in LANGUAGES.glob("*.yml")))


loaded_lexicons: dict[tuple[str, bool], Lexicon] = {}


def load_lexicon(lang: str, format_1: bool = False) -> Lexicon:
    if (lang, format_1) not in loaded_lexicons:
        loaded_lexicons[lang, format_1] = _build_lexicon(lang, format_1)
    return loaded_lexicons[lang, format_1]


def _build_lexicon(lang: str, format_1: bool) -> Lexicon:
    """Join spaCy's data for the language with our own file for it, where there is one.

    Format 1 knew one language at a time, and took each word as it stands.
    """
    is_whole = lang in listed_languages() and lang != "en" and not format_1
    lists = _read_lists(lang, VARIANT_LETTERS.get(lang) if is_whole else None)
    polarities = _polarities(lists)
    contractions: dict[str, list[tuple[str, str]]]
    if is_whole:
        stop_words, contractions, abbreviations, spaced = (
            _stop_words(lang),
            {},
            lists.get("abbreviations", "").split(),
            lang != "zh",
        )
        polarities |= _emoji()
    else:
        stop_words, contractions, abbreviations, spaced = _from_spacy(lang)
    flags = dict.fromkeys(stop_words, Flag.STOP)
    for name, flag in vars(Flag).items():
        for word in lists.get(name.lower(), "").split():
            flags[word] = flags.get(word, 0) | flag
    phrases = lists.get("phrases", {})
    idioms = phrases.pop("idioms", {})
    return Lexicon(
        lang=lang,
        mark="" if lang == "en" or format_1 else lang,
        flags=flags,
        polarities=polarities,
        contractions=contractions,
        abbreviations=frozenset(abbreviations),
        spaced=spaced,
        subjects=_halved(lists.get("subjects", {})),
        relative_words=_halved(lists.get("relative_words", {})),
        phrases=phrases | idioms,
        translations={word: halves[0] for word, halves in _halved(lists.get("translations", {})).items()},
        settings={
            name: lists[name]
            for name in SETTINGS[: None if is_whole else 2]
            if lists.get(name, "false") != "false"
        },
    )


def _stop_words(lang: str) -> list[str]:
    """spaCy's, without the seconds that it takes to import."""
    spacy_folder = Path(str(find_spec("spacy").origin)).parent  # type: ignore[union-attr]
    words = run_path(str(spacy_folder / "lang" / lang / "stop_words.py"))["STOP_WORDS"]
    return [word.translate(VARIANT_LETTERS.get(lang, {})).rstrip("'’") for word in words]


@cache
def _emoji() -> dict[str, float]:
    """English's file lists them for all."""
    return {
        word: polarity for word, polarity in _polarities(_read_lists("en")).items() if not word[0].isalpha()
    }


def _polarities(lists: dict[str, Any]) -> dict[str, float]:
    return {
        word: int(grade) / TOP_GRADE
        for grade, words in lists.get("opinions", {}).items()
        for word in words.split()
    }


def _read_lists(lang: str, variants: dict[int, Any] | None = None) -> dict[str, Any]:
    """Every value stays text, so that "no" and "on" are words."""
    import yaml

    path = LANGUAGES / f"{lang}.yml"
    source = path.read_text(encoding="utf-8").translate(variants or {}) if path.exists() else "{}"
    return yaml.load(source, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _from_spacy(lang: str) -> tuple[Any, dict[str, list[tuple[str, str]]], list[str], bool]:
    """The stop words, contractions and abbreviations, and whether spaces separate the words."""
    from spacy.symbols import NORM, ORTH
    from spacy.util import get_lang_class

    language = get_lang_class(lang)
    exceptions = language.Defaults.tokenizer_exceptions
    contractions = {
        text: [(piece[ORTH], piece.get(NORM, piece[ORTH]).lower()) for piece in pieces]
        for text, pieces in exceptions.items()
        if len(pieces) > 1 and text.islower() and text.replace("'", "").isalpha()
    }
    # Text that was tokenised before it reached us has the clitics alone: "was n't", "it 's".
    endings = Counter(pieces[-1] for pieces in contractions.values())
    clitics = {orth: [(orth, norm)] for (orth, norm), _ in reversed(endings.most_common()) if "'" in orth}
    abbreviations = [text for text in exceptions if text.endswith(".") and len(text) > 2]
    spaced = language.default_config["nlp"]["tokenizer"]["@tokenizers"] == "spacy.Tokenizer.v1"
    return language.Defaults.stop_words, contractions | clitics, abbreviations, spaced


def _halved(lists: dict[str, str]) -> dict[str, list[list[str]]]:
    return {
        name: [[word.replace("_", " ") for word in half.split()] for half in words.split("|")]
        for name, words in lists.items()
    }


def has(flags: np.ndarray, wanted: int) -> np.ndarray:
    """Which of these words' flags include any of the wanted ones."""
    return flags & wanted != 0
