"""A Doc for a review that comes in several fields."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from ..text.sections import CONS, PROS, SIDE_SPANS, Sides, join_fields

Texts = str | Sequence[str] | None


def make_doc(
    nlp: Language, text: Texts = None, *, pros: Texts = None, cons: Texts = None, rating: float | None = None
) -> Doc:
    """A Doc to pass to `nlp`, joined as the commands join columns. `text` may be a title and a body."""
    given = (text, None), (pros, PROS), (cons, CONS)
    fields = [(part, side) for texts, side in given for part in _listed(texts)]
    return sided_doc(nlp, *join_fields(fields), rating)


def sided_doc(nlp: Language, text: str, sides: Sides, rating: float | None) -> Doc:
    doc = nlp.make_doc(text)
    doc._.overall_rating = rating
    if sides:
        spans = (doc.char_span(*section, alignment_mode="expand") for section in sides)
        doc.spans[SIDE_SPANS] = list(filter(None, spans))
    return doc


def _listed(texts: Texts) -> list[str]:
    from ..io.read.cells import as_text

    return list(map(as_text, texts if isinstance(texts, list | tuple) else [texts]))
