"""spaCy's own tokenizer, set up for reviews, and a quick way back from a Doc to its text."""

from collections.abc import Iterable
from typing import Any
from weakref import WeakKeyDictionary

from spacy.attrs import ORTH, SPACY
from spacy.lang.en.punctuation import TOKENIZER_INFIXES
from spacy.lang.punctuation import TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex

CACHE_SIZE = 500_000  # chunks; spaCy keeps 10,000, and does not save another size
ENGLISH_RULES = TOKENIZER_PREFIXES, TOKENIZER_SUFFIXES, TOKENIZER_INFIXES
# Where a prefix, a suffix and an infix can start. English has none that starts inside a word, except a unit
# after a number, so most places need not try each of the many rules.
ENGLISH_GATES = "(?![a-z])", "(?:(?![A-Za-z])|(?<=[0-9]))", "(?![A-Za-z])"

_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


class ReviewTokenizer(Tokenizer):
    """Gives the same tokens as the language's tokenizer, and notes each Doc's text."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.max_cache_size = CACHE_SIZE

    @classmethod
    def of(cls, nlp: Language) -> "ReviewTokenizer":
        defaults = nlp.Defaults
        prefixes, suffixes, infixes = rules = defaults.prefixes, defaults.suffixes, defaults.infixes
        if rules == ENGLISH_RULES:
            prefixes, suffixes, infixes = map(gated, ENGLISH_GATES, rules)
        return cls(
            nlp.vocab,
            defaults.tokenizer_exceptions,
            compile_prefix_regex(prefixes).search if prefixes else None,
            compile_suffix_regex(suffixes).search if suffixes else None,
            compile_infix_regex(infixes).finditer if infixes else None,
            defaults.token_match,
            defaults.url_match,
        )

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "ReviewTokenizer":
        """Rules are slow to load, and the saved ones are nearly always those that it already has."""
        if data != self.to_bytes(exclude=exclude):
            super().from_bytes(data, exclude=exclude)
        return self

    def __call__(self, text: str) -> Doc:
        doc = super().__call__(text)
        _texts[doc] = text
        return doc


def gated(gate: str, rules: Any) -> list[str]:
    return [f"{gate}(?:{'|'.join(filter(str.strip, rules))})"]


def doc_text(doc: Doc) -> str:
    """`doc.text`, without making an object for each token."""
    if (text := _texts.get(doc)) is not None:
        return text
    words, spaces = doc.to_array([ORTH, SPACY]).T.tolist()
    pieces = [""] * (2 * len(words))
    pieces[::2], pieces[1::2] = map(doc.vocab.strings.__getitem__, words), map(("", " ").__getitem__, spaces)
    return "".join(pieces)
