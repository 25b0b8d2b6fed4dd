"""`lara_segmenter`: which sentence is about which aspect."""

from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..aspects.bootstrap import BootstrapSegmenter
from ..aspects.mixture import MixtureSegmenter
from ..aspects.seeds import Seeds
from ..core.predictions import Segments
from ..errors import LaraError
from ..run.review_attributes import by_aspect, label_names
from .base import Component
from .doc_batch import DocBatch
from .extensions import ASPECT_SPANS, get_result, own_name, set_results
from .spans import set_sentences
from .storage import for_config, from_config

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus


class AspectSegmenter(Component):
    """Sets `sent._.aspects` and `doc._.aspect_mentions`, and the sentences if nothing before it has."""

    kinds = {"default": MixtureSegmenter, "paper": BootstrapSegmenter}

    def __init__(self, lang: str, name: str, *, method: str, aspects: Any) -> None:
        super().__init__(lang, name, method)
        self.aspects = from_config(aspects)

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.model.seeds.aspects) if self.model else ()

    @property
    def keywords(self) -> dict[str, list[str]]:
        """The words learnt for each aspect beyond its seeds, most specific first."""
        return self.trained().keywords

    def seed_words(self) -> dict[str, list[str]]:
        from ..io.read.seed_words import read_aspects

        if self.aspects is None and self.model is None:
            raise LaraError(
                f"The component {self.name!r} has no aspects. Add it with "
                'config={"aspects": {"room": ["room", "bed"]}}, a preset\'s name or a file, or pass '
                "--aspects."
            )
        return self.model.seeds.aspects if self.aspects is None else read_aspects(self.aspects)

    def fit(self, corpus: "Corpus", earlier: list[Component]) -> None:
        seeds, texts = Seeds.compile(self.seed_words(), corpus.lexicon), corpus.texts
        seeds.check(texts)
        self.model = self.kinds[self.method].fit(texts, seeds)  # type: ignore[attr-defined]

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        text = batch.text
        found: Segments = self.model.apply(text)
        batch.hand_over(docs, found)
        names, mentions = label_names(found.labels, found.aspects), found.mentions.tolist()
        sentences, starts = text.review_sentences.tolist(), text.start[text.sentence_bounds[:-1]].tolist()
        attribute = own_name(Span, "aspects")
        for i, doc in enumerate(docs):
            own = slice(sentences[i], sentences[i + 1])
            if doc.has_annotation("SENT_START"):
                ranges, labels = _relabel(doc, text.sentence_spans[own], found.labels[own])
                aspects, mentions[i] = label_names(labels, found.aspects), labels.sum(0).tolist()
            else:
                ranges, aspects = set_sentences(doc, starts[own]), names[own] or [[]]
            spans = []
            for (start, end), named in zip(ranges, aspects, strict=True):
                Span(doc, start, end)._.set(attribute, named)
                spans += [Span(doc, start, end, aspect) for aspect in named]
            doc.spans[ASPECT_SPANS] = spans
        set_results(docs, "aspect_mentions", by_aspect(mentions, found.aspects))

    def record(self, nlp: Language) -> None:
        nlp.get_pipe_config(self.name)["aspects"] = for_config(self.model.seeds.aspects)

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        seeds = self.model.seeds
        words = [text for text, stems in zip(seeds.texts, seeds.stems, strict=True) if len(stems) == 1]
        keys = np.append(self.model.keys, np.array([stems[0] for stems in seeds.stems], np.uint64))
        return [*words, *chain(*self.keywords.values())], keys

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        if self.model:  # it has the seeds that it learnt from, whatever the config says now
            self.aspects, self.model.seeds = None, Seeds.compile(self.model.seeds.aspects, self.lexicon)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """The share of sentences that have an aspect."""
        sentences = (sentence for example in examples for sentence in example.predicted.sents)
        covered = [bool(get_result(sentence, "aspects")) for sentence in sentences]
        return {"aspect_coverage": float(np.mean(covered)) if covered else None}


def _relabel(doc: Doc, spans: np.ndarray, labels: np.ndarray) -> tuple[list[tuple[int, int]], np.ndarray]:
    """Give each sentence that the Doc already has the aspects of those of ours that it overlaps."""
    theirs = np.array([(s.start_char, s.end_char, s.start, s.end) for s in doc.sents], int).reshape(-1, 4)
    running = np.vstack([np.zeros(labels.shape[1]), labels.cumsum(0)])
    first, last = spans[:, 1].searchsorted(theirs[:, 0], "right"), spans[:, 0].searchsorted(theirs[:, 1])
    return theirs[:, 2:].tolist(), running[last] > running[first]
