"""The Doc and Span attributes. Their values are plain data, so they serialise."""

import warnings
from collections.abc import Iterable
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span

ASPECT_SPANS, OPINION_SPANS, THEME_SPANS = "lara_aspects", "lara_opinions", "lara_themes"
DOC_RESULTS = (
    "review_lang",
    "aspect_mentions",
    "aspect_stances",
    "aspect_ratings",
    "aspect_errors",
    "aspect_weights",
    "predicted_rating",
    "opinions",
    "terms",
    "themes",
    "lara_segments",
)


def set_extensions() -> None:
    """A name that another package already owns is left alone."""
    if not Doc.has_extension("overall_rating"):
        Doc.set_extension("overall_rating", default=None)
    for name in DOC_RESULTS:
        _register(Doc, name)
    for name in "aspects", "aspect_stances", "themes":
        _register(Span, name)


def _register(kind: type[Doc] | type[Span], name: str) -> None:
    if not kind.has_extension(name):
        kind.set_extension(name, getter=partial(_stored, name))


def own_name(kind: type[Doc] | type[Span], name: str) -> str:
    """The attribute that holds our result: `name`, or `lara_name` if that is another package's."""
    _register(kind, name)
    if getattr(kind.get_extension(name)[2], "func", None) is _stored:
        return name
    if not kind.has_extension(ours := f"lara_{name}"):
        warnings.warn(
            f"Another package owns {kind.__name__}._.{name}, so spacy-lara sets ._.{ours}.", stacklevel=2
        )
    return own_name(kind, ours)


def set_results(docs: list[Doc], name: str, values: Iterable[Any]) -> None:
    name = own_name(Doc, name)
    for doc, value in zip(docs, values, strict=True):
        doc.user_data["._.", name, None, None] = value  # type: ignore[index]  # where `doc._` keeps it


def set_span_result(span: Span, name: str, value: Any) -> None:
    """As `span._.set`, which is several times slower. `name` comes from `own_name`."""
    span.doc.user_data["._.", name, span.start_char, span.end_char] = value  # type: ignore[index]


def get_result(owner: Doc | Span, name: str) -> Any:
    return owner._.get(own_name(Span if isinstance(owner, Span) else Doc, name))


def _stored(name: str, owner: Doc | Span) -> Any:
    """What spaCy stored when the attribute was set, with the lists that a DocBin turns into tuples."""
    start, end = (owner.start_char, owner.end_char) if isinstance(owner, Span) else (None, None)
    unset: Any = None if start is None else {} if name.endswith("stances") else ()
    value = owner.doc.user_data.get(("._.", name, start, end), unset)  # type: ignore[call-overload]
    return _as_lists(value) if isinstance(value, tuple) else value


def _as_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_lists(part) for key, part in value.items()}
    return list(map(_as_lists, value)) if isinstance(value, tuple) else value
