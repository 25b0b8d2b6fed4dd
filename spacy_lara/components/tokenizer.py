"""spaCy's own tokenizer, set up for reviews, and a quick way back from a Doc to its text."""

from typing import Any
from weakref import WeakKeyDictionary

from spacy.attrs import ORTH, SPACY
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex

CACHE_SIZE = 500_000  # chunks; spaCy keeps 10,000, and does not save another size

_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()


class ReviewTokenizer(Tokenizer):
    """Gives the same tokens as the language's tokenizer, and notes each Doc's text."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.max_cache_size = CACHE_SIZE

    @classmethod
    def of(cls, nlp: Language) -> "ReviewTokenizer":
        defaults = nlp.Defaults
        return cls(
            nlp.vocab,
            defaults.tokenizer_exceptions,
            compile_prefix_regex(defaults.prefixes).search if defaults.prefixes else None,
            compile_suffix_regex(defaults.suffixes).search if defaults.suffixes else None,
            compile_infix_regex(defaults.infixes).finditer if defaults.infixes else None,
            defaults.token_match,
            defaults.url_match,
        )

    def __call__(self, text: str) -> Doc:
        doc = super().__call__(text)
        _texts[doc] = text
        return doc


def text_of(doc: Doc) -> str:
    """`doc.text`, without making an object for each token."""
    if (text := _texts.get(doc)) is not None:
        return text
    words, spaces = doc.to_array([ORTH, SPACY]).T.tolist()
    pieces = [""] * (2 * len(words))
    pieces[::2], pieces[1::2] = map(doc.vocab.strings.__getitem__, words), map(("", " ").__getitem__, spaces)
    return "".join(pieces)
