"""The entry points. Each factory imports its component only when it is called."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.util import registry

from .extensions import set_extensions

REQUIREMENT = "spacy-lara>=0.2.0.dev0"  # the first release that reads this format

set_extensions()


def require_us(nlp: Language) -> None:
    """`spacy package` cannot tell which distribution these factories come from."""
    if REQUIREMENT not in (requirements := nlp.meta.get("requirements", [])):
        nlp.meta["requirements"] = [*requirements, REQUIREMENT]


@Language.factory(
    "lara_segmenter",
    default_config={"aspects": None, "method": "default"},
    assigns=[
        "token.is_sent_start",
        "span._.aspects",
        "span._.aspect_stances",
        "doc.spans",
        "doc._.aspect_mentions",
        "doc._.aspect_stances",
        "doc._.review_lang",
    ],
    retokenizes=True,
    default_score_weights={"aspect_coverage": 0.0},
)
def make_segmenter(nlp: Language, name: str, aspects: dict[str, Any] | str | None, method: str) -> Any:
    """aspects: a mapping of aspects to seed words, a preset's name, or the path of a YAML or JSON file."""
    from .segmenter import AspectSegmenter

    require_us(nlp)
    return AspectSegmenter(str(nlp.lang), name, method=method, aspects=aspects)


@Language.factory(
    "lara_rater",
    default_config={"method": "default"},
    requires=["doc._.aspect_mentions"],
    assigns=["doc._.aspect_ratings", "doc._.aspect_errors", "doc._.aspect_weights", "doc._.predicted_rating"],
    default_score_weights={"rating_r": 1.0, "rating_rmse": 0.0, "aspect_mse": None},
)
def make_rater(nlp: Language, name: str, method: str) -> Any:
    from .rater import AspectRater

    require_us(nlp)
    return AspectRater(str(nlp.lang), name, method=method)


@Language.factory(
    "lara_retriever",
    default_config={"method": "default", "opinion_words": None},
    assigns=["doc.spans", "doc._.opinions", "doc._.terms"],
    default_score_weights={"opinion_coverage": 0.0},
)
def make_retriever(nlp: Language, name: str, method: str, opinion_words: dict[str, Any] | str | None) -> Any:
    """opinion_words: a mapping or file of polarities, -1 to 1, that add to or replace the language's own."""
    from .retriever import OpinionRetriever

    require_us(nlp)
    return OpinionRetriever(str(nlp.lang), name, method=method, opinion_words=opinion_words)


@Language.factory(
    "lara_themes", default_config={"encoder": None}, assigns=["doc.spans", "doc._.themes", "span._.themes"]
)
def make_themes(nlp: Language, name: str, encoder: str | None) -> Any:
    """encoder: a sentence encoder's folder or name on the Hugging Face hub. Only training needs it."""
    from .theme_finder import ThemeFinder

    require_us(nlp)
    return ThemeFinder(str(nlp.lang), name, encoder=encoder)


@registry.tokenizers("spacy_lara.Tokenizer.v1")
def make_tokenizer() -> Callable[[Language], Any]:
    from .tokenizer import ReviewTokenizer

    return ReviewTokenizer.of


@registry.callbacks("spacy_lara.forget_words.v1")
def make_forget_words() -> Callable[[Language], Language]:
    from .seen_words import without_seen_words

    return without_seen_words
