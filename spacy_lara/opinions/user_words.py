"""The opinion words that a user adds to the language's list."""

from ..polarity.usage import own_stems
from ..text.lexicon import Lexicon
from ..text.splitter import split_texts
from ..text.word_table import marked_form
from .vocabulary import Vocabulary


def own_words(given: dict[str, float] | None, lexicon: Lexicon, vocabulary: Vocabulary) -> dict[str, float]:
    """The user's opinion words as the splitter spells them, with their inflections in the collection."""
    by_stem = dict(zip(*own_stems(given or {}, lexicon).values(), strict=True))
    text = split_texts(list(given or {}), lexicon)
    exact = {
        marked_form(lexicon.mark, text.words.forms[row]): by_stem[key]
        for row, key in zip(text.word, text.keys.tolist(), strict=True)
    }
    stems = zip(vocabulary.labels, vocabulary.words.keys.tolist(), strict=True)
    return {
        form: by_stem[key] for form, key in stems if key in by_stem and "inflected" in lexicon.settings
    } | exact
