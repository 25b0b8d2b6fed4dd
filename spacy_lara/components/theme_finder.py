"""`lara_themes`: the concrete things that reviewers keep saying."""

from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.tokens import Doc, Span

from ..core.scale import Scale
from ..run.review_attributes import theme_values
from ..run.trained_models import unit_stars
from ..theme_finding.theme_model import ThemeModel
from .base import Component, last
from .doc_batch import DocBatch
from .extensions import THEME_SPANS, own_name, set_results
from .rater import checked_stars
from .segmenter import AspectSegmenter

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus


class ThemeFinder(Component):
    """Sets `doc._.themes`. An earlier segmenter gives each theme its aspect, but it needs none."""

    knows_its_words = False  # it keeps only the stems that point to a theme
    kinds = {"default": ThemeModel}

    def __init__(self, lang: str, name: str, *, encoder: str | None) -> None:
        super().__init__(lang, name, "default")
        self.encoder = encoder
        self.scale: Scale | None = None

    @property
    def themes(self) -> list[dict[str, Any]]:
        """Each theme's id, label, side and aspect."""
        names = "theme", "label", "side", "aspect"
        return [{name: theme[name] for name in names} for theme in self.trained().listed]

    def fit(self, corpus: "Corpus", earlier: list[Component]) -> None:
        from ..run.theme_training import fit_themes

        segmenter = last(earlier, AspectSegmenter)
        self.model = fit_themes(corpus, self.encoder, segmenter.trained() if segmenter else None)
        self.scale = corpus.scale

    def adopt(self, model: ThemeModel, other: Component, scale: Scale | None) -> None:
        """Take themes that were taught on text as another component reads it."""
        self.model, self.scale, self.usage, self._languages = model, scale, other.usage, other.languages
        self.lang, self.stemmer_version = other.lang, other.stemmer_version

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        text, scale = batch.text, self.scale
        stars = np.array([checked_stars(doc._.overall_rating, scale) if scale else np.nan for doc in docs])
        by_review, by_sentence = theme_values(self.model.apply(text, unit_stars(stars, scale)), text)
        set_results(docs, "themes", by_review)
        name, spans = own_name(Span, "themes"), [[] for _ in docs]  # type: ignore[var-annotated]
        for doc in docs:
            for old in doc.spans.get(THEME_SPANS, ()):
                old._.set(name, [])
        for sentence, themes in enumerate(by_sentence):
            if themes:
                review, (start, end) = text.sentence_review[sentence], text.sentence_spans[sentence].tolist()
                span = docs[review].char_span(start, end, alignment_mode="expand")
                assert span is not None
                span = span.sent if span.doc.has_annotation("SENT_START") else span
                span._.set(name, list(dict.fromkeys([*span._.get(name), *themes])))
                spans[review] += [
                    Span(span.doc, span.start, span.end, self.model.labels[theme], span_id=str(theme))
                    for theme in themes
                ]
        for doc, own in zip(docs, spans, strict=True):
            doc.spans[THEME_SPANS] = own

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        return [word for theme in self.model.themes for word in theme["words"]], self.model.keys

    def settings(self) -> dict[str, Any]:
        return {**super().settings(), "scale": self.scale}

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        self.scale = settings["scale"] and Scale(*settings["scale"])
