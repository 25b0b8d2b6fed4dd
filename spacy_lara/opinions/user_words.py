"""The opinion words that a user adds to the language's list."""

from ..errors import LaraError
from ..text.lexicon import Lexicon
from ..text.splitter import split_texts
from .vocabulary import Vocabulary


def own_words(given: dict[str, float] | None, lexicon: Lexicon, vocabulary: Vocabulary) -> dict[str, float]:
    """The user's opinion words as the splitter spells them, with their inflections in the collection."""
    given = given or {}
    text = split_texts(list(given), lexicon)
    for word, size in zip(given, text.lengths, strict=True):
        if size != 1:
            raise LaraError(
                f"The opinion word {word!r} cannot be used. Give single words, with no space or hyphen, "
                "such as 'flimsy: -0.7'."
            )
    polarities = list(given.values())
    by_stem = dict(zip(text.keys.tolist(), polarities, strict=True)) if lexicon.inflected else {}
    stems = zip(vocabulary.words.forms, vocabulary.words.keys.tolist(), strict=True)
    exact = zip((text.words.forms[row] for row in text.word), polarities, strict=True)
    return {form: by_stem[key] for form, key in stems if key in by_stem} | dict(exact)
