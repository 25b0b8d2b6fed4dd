"""What the three components share of a batch of Docs, so that they work it out once."""

import threading
import weakref
from dataclasses import dataclass

import numpy as np
from spacy.tokens import Doc

from ..core.predictions import Segments
from ..text.batch import Batch
from ..text.lexicon import load_lexicon
from ..text.splitter import split_texts
from .extensions import slot
from .tokenizer import doc_text

HANDOVER = slot("lara_segments")  # in `doc.user_data`, for later components that see other batches

_latest = threading.local()


@dataclass
class DocBatch:
    docs: list[weakref.ref[Doc]]
    lang: str
    texts: list[str]
    text: Batch
    segments: Segments | None = None

    def hand_over(self, docs: list[Doc], segments: Segments) -> None:
        self.segments, text = segments, self.text
        sentences, clauses = text.review_sentences.tolist(), text.review_clauses.tolist()
        tokens = text.review_bounds.tolist()
        for i, doc in enumerate(docs):
            doc.user_data[HANDOVER] = (
                segments.membership[clauses[i] : clauses[i + 1]].tobytes(),
                segments.labels[sentences[i] : sentences[i + 1]].tobytes(),
                segments.word_aspects[tokens[i] : tokens[i + 1]].tobytes(),
            )

    def segments_of(self, docs: list[Doc]) -> Segments | None:
        """What a segmenter left on these Docs, or None if one has not seen them all."""
        if self.segments or not all(HANDOVER in doc.user_data for doc in docs):
            return self.segments
        aspects = list(docs[0].user_data[slot("aspect_mentions")])
        parts = map(b"".join, zip(*(doc.user_data[HANDOVER] for doc in docs), strict=True))
        membership, labels, word_aspects = map(np.frombuffer, parts, (np.float32, bool, np.int16))
        shape = -1, len(aspects)
        return Segments.of(
            self.text.review_sentences,
            aspects,
            membership.reshape(shape),
            labels.reshape(shape),
            word_aspects,
        )


def read_docs(docs: list[Doc], lang: str) -> DocBatch:
    """Each thread remembers its latest batch."""
    batch, references = getattr(_latest, "batch", None), list(map(weakref.ref, docs))
    if batch is None or batch.lang != lang or batch.docs != references:
        texts = list(map(doc_text, docs))
        batch = _latest.batch = DocBatch(references, lang, texts, split_texts(texts, load_lexicon(lang)))
    return batch
