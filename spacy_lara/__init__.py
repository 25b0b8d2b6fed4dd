"""Aspect ratings, weights and opinions from reviews, as spaCy components."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .errors import LaraError

if TYPE_CHECKING:
    from .analysis.ranking import rank
    from .analyzing import analyze, find
    from .api import annotate, evaluate, explain, fit, suggest, terms, themes, train
    from .components.notebook import render
    from .components.pipeline import load
    from .components.review_docs import make_doc

__all__ = [
    "LaraError",
    "analyze",
    "annotate",
    "evaluate",
    "explain",
    "find",
    "fit",
    "load",
    "make_doc",
    "rank",
    "render",
    "suggest",
    "terms",
    "themes",
    "train",
]


def __getattr__(name: str) -> Any:
    """Every `spacy.blank` imports this package, so its functions load on first use."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = {
        "analyze": ".analyzing",
        "find": ".analyzing",
        "load": ".components.pipeline",
        "make_doc": ".components.review_docs",
        "rank": ".analysis.ranking",
        "render": ".components.notebook",
    }.get(name, ".api")
    return getattr(import_module(home, __name__), name)


def __dir__() -> list[str]:
    return __all__
