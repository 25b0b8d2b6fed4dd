"""`lara_retriever`: terms, and the sentiments said of them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..opinions.default.evidence_retriever import EvidenceRetriever
from ..opinions.paper.translation_retriever import TranslationRetriever
from ..run.review_attributes import opinion_values
from .base import Component, last
from .doc_batch import DocBatch
from .extensions import slot
from .rater import AspectRater

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus


class OpinionRetriever(Component):
    """Sets `doc._.opinions` and `doc._.terms`. It uses an earlier segmenter and rater, but needs neither."""

    kinds = {"default": EvidenceRetriever, "paper": TranslationRetriever}

    def __init__(self, lang: str, name: str, *, method: str, opinion_words: Any) -> None:
        super().__init__(lang, name, method)
        self.opinion_words = opinion_words

    def fit(self, corpus: "Corpus", earlier: list[Component]) -> None:
        from ..io.read.opinion_words import read_opinion_words

        self.opinion_words = self.opinion_words and read_opinion_words(self.opinion_words)
        rater = last(earlier, AspectRater)
        learnt = rater.trained().word_polarities() if rater else None
        self.model = self.kinds[self.method].fit(  # type: ignore[attr-defined]
            corpus.texts, corpus.lexicon, opinion_words=self.opinion_words, learnt=learnt
        )

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        text, segments = batch.text, batch.segments_of(docs)
        found = self.model.apply(text, segments)
        pairs = opinion_values(found, text, batch.texts, segments.aspects if segments else [])
        for doc, opinions, terms in zip(docs, pairs, found.list_terms(), strict=True):
            doc.user_data[slot("opinions")] = opinions
            doc.user_data[slot("terms")] = terms

    def settings(self) -> dict[str, Any]:
        return {**super().settings(), "opinion_words": self.opinion_words if self.model else None}

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        self.opinion_words = settings["opinion_words"] or self.opinion_words

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """The share of reviews with at least one pair."""
        covered = [bool(example.predicted._.opinions) for example in examples]
        return {"opinion_coverage": float(np.mean(covered)) if covered else None}
