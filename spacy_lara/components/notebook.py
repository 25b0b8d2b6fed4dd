"""One Doc as HTML."""

from spacy.tokens import Doc

from ..report.marked_review import AspectResult, MarkedReview, Pair, review_html
from .extensions import get_result


class Html(str):
    """HTML that a notebook displays."""

    def _repr_html_(self) -> str:
        return str(self)


def render(doc: Doc) -> Html:
    """Show a Doc that has been through any of the components."""
    mentions, ratings, errors, weights = (
        get_result(doc, f"aspect_{name}") or {} for name in ("mentions", "ratings", "errors", "weights")
    )
    aspects = list(mentions or ratings)
    results = [
        AspectResult(a, ratings.get(a), errors.get(a), weights.get(a), bool(mentions.get(a))) for a in aspects
    ]
    sentences = [
        (sentence.start_char, sentence.end_char, [aspects.index(a) for a in get_result(sentence, "aspects")])
        for sentence in (doc.sents if mentions and len(doc) else [])
    ]
    pairs = [Pair(*map(pair.get, Pair._fields)) for pair in get_result(doc, "opinions") or []]
    review = MarkedReview(doc.text, doc._.overall_rating, results, sentences, pairs)
    return Html(review_html(review))
