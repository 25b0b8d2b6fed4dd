"""`lara_retriever`: terms, and the sentiments said of them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..opinions.default.evidence_retriever import EvidenceRetriever
from ..opinions.paper.translation_retriever import TranslationRetriever
from ..run.review_attributes import opinion_values, unless_unread
from ..text.privacy import private_names
from ..text.stem_counts import sample
from .base import Component, last
from .doc_batch import DocBatch
from .extensions import OPINION_SPANS, get_result, set_results
from .rater import AspectRater
from .spans import opinion_spans
from .storage import for_config, from_config

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus

WORDFREQ = {
    "name": "wordfreq: this model holds word frequencies from it",
    "author": "Robyn Speer",
    "url": "https://github.com/rspeer/wordfreq",
    "license": "CC BY-SA 4.0",
}


class OpinionRetriever(Component):
    """Sets `doc._.opinions` and `doc._.terms`. It uses an earlier segmenter and rater, but needs neither."""

    kinds = {"default": EvidenceRetriever, "paper": TranslationRetriever}

    def __init__(self, lang: str, name: str, *, method: str, opinion_words: Any) -> None:
        super().__init__(lang, name, method)
        self.opinion_words = from_config(opinion_words)

    def fit(self, corpus: "Corpus", earlier: list[Component]) -> None:
        from ..io.read.opinion_words import read_opinion_words

        self.opinion_words = self.opinion_words and read_opinion_words(self.opinion_words)
        rater = last(earlier, AspectRater)
        learnt = rater.trained().word_polarities() if rater else None
        self.model = self.kinds[self.method].fit(  # type: ignore[attr-defined]
            corpus.texts, corpus.lexicon, opinion_words=self.opinion_words, learnt=learnt
        )
        if corpus.saved:
            self.model = self.model.without(
                private_names(sample(corpus.texts), self.languages.lexicons, self.model.names())
            )

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        text, segments = batch.text, batch.segments_of(docs)
        if segments and len(segments.word_aspects) != len(text.word):  # its segmenter reads other languages
            segments = None
        found = self.model.apply(text, segments)
        pairs = opinion_values(found, text, batch.texts, segments.aspects if segments else [])
        set_results(docs, "opinions", unless_unread(text, pairs))
        set_results(docs, "terms", unless_unread(text, found.list_terms()))
        for doc, opinions in zip(docs, pairs, strict=True):
            doc.spans[OPINION_SPANS] = opinion_spans(doc, opinions)

    def record(self, nlp: Language) -> None:
        nlp.get_pipe_config(self.name)["opinion_words"] = for_config(self.opinion_words or {}) or None
        if self.method == "paper" and WORDFREQ not in (sources := nlp.meta.get("sources") or []):
            nlp.meta["sources"] = [*sources, WORDFREQ]

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        return self.model.term_names, self.model.term_keys

    def settings(self) -> dict[str, Any]:
        return {**super().settings(), "opinion_words": self.opinion_words if self.model else None}

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        self.opinion_words = settings["opinion_words"] or self.opinion_words

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """The share of reviews with at least one pair."""
        covered = [bool(get_result(example.predicted, "opinions")) for example in examples]
        return {"opinion_coverage": float(np.mean(covered)) if covered else None}
