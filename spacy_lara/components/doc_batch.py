"""What the components share of a batch of Docs, so that they work it out once."""

import threading
import weakref
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from ..core.predictions import Segments
from ..polarity.usage import Usage
from ..run.review_attributes import by_review
from ..text.batch import Batch
from ..text.polyglot import Languages
from ..text.sections import Sides, doc_sides
from .extensions import get_result, set_results
from .tokenizer import doc_text

_latest = threading.local()


@dataclass
class DocBatch:
    docs: list[weakref.ref[Doc]]
    languages: Languages
    usage: Usage
    sides: list[Sides]
    texts: list[str]
    text: Batch
    segments: Segments | None = None

    def hand_over(self, docs: list[Doc], segments: Segments) -> None:
        """Leave the segments on the Docs too, for later components that see them in other batches."""
        self.segments, text = segments, self.text
        arrays = (
            by_review(segments.membership, text.review_clauses),
            by_review(segments.labels, text.review_sentences),
            by_review(segments.word_aspects, text.review_bounds),
        )
        set_results(
            docs,
            "lara_segments",
            ([segments.aspects, *(part.tobytes() for part in parts)] for parts in zip(*arrays, strict=True)),
        )

    def segments_of(self, docs: list[Doc]) -> Segments | None:
        """What a segmenter left on these Docs, or None if one has not seen them all."""
        if self.segments or not all(left := [get_result(doc, "lara_segments") for doc in docs]):
            return self.segments
        names, *arrays = zip(*left, strict=True)
        aspects, parts = list(names[0]), map(b"".join, arrays)
        membership, labels, word_aspects = map(np.frombuffer, parts, (np.float32, bool, np.int16))
        shape = -1, len(aspects)
        return Segments.of(
            self.text.review_sentences,
            aspects,
            membership.reshape(shape),
            labels.reshape(shape),
            word_aspects,
        )


def read_docs(docs: list[Doc], languages: Languages, usage: Usage) -> DocBatch:
    """Each thread remembers its latest batch."""
    batch, references = getattr(_latest, "batch", None), list(map(weakref.ref, docs))
    sides = list(map(doc_sides, docs))
    if batch is None or (batch.docs, batch.languages, batch.usage, batch.sides) != (
        references,
        languages,
        usage,
        sides,
    ):
        texts = list(map(doc_text, docs))
        batch = _latest.batch = DocBatch(
            references, languages, usage, sides, texts, usage.apply(languages.split(texts, sides))
        )
    return batch
