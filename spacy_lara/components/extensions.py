"""The Doc and Span attributes. Their values are plain data in `doc.user_data`, so they serialise."""

from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

DOC_ATTRIBUTES = (
    "overall_rating",
    "aspect_mentions",
    "aspect_ratings",
    "aspect_errors",
    "aspect_weights",
    "predicted_rating",
)


def slot(name: str, start: int | None = None, end: int | None = None) -> Any:
    """Where spaCy keeps an extension's value."""
    return "._.", name, start, end


def as_lists(value: Any) -> Any:
    """A DocBin turns lists into tuples."""
    if isinstance(value, tuple):
        return [as_lists(item) for item in value]
    if isinstance(value, dict):
        return {key: as_lists(item) for key, item in value.items()}
    return value


def get_list(name: str, doc: Doc) -> list[Any] | None:
    return as_lists(doc.user_data.get(slot(name)))


def set_list(name: str, doc: Doc, value: list[Any] | None) -> None:
    doc.user_data[slot(name)] = value


def get_aspects(span: Span) -> list[str]:
    return list(span.doc.user_data.get(slot("aspects", span.start_char, span.end_char), ()))


def set_aspects(span: Span, value: list[str]) -> None:
    span.doc.user_data[slot("aspects", span.start_char, span.end_char)] = value


def set_extensions() -> None:
    """A name that another package already owns is left alone."""
    for name in DOC_ATTRIBUTES:
        if not Doc.has_extension(name):
            Doc.set_extension(name, default=None)
    for name in "opinions", "terms":
        if not Doc.has_extension(name):
            Doc.set_extension(name, getter=partial(get_list, name), setter=partial(set_list, name))
    if not Span.has_extension("aspects"):
        Span.set_extension("aspects", getter=get_aspects, setter=set_aspects)
