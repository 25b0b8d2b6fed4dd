"""`lara_segmenter`: which sentence is about which aspect."""

from collections.abc import Iterable
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from ..aspects.bootstrap import BootstrapSegmenter
from ..aspects.mixture import MixtureSegmenter
from ..aspects.seeds import Seeds
from ..errors import LaraError
from ..polarity.events import fit_events, label_clauses
from ..run.review_attributes import by_aspect, stance_values, unless_unread
from ..run.trained_models import segment
from .base import Component
from .doc_batch import DocBatch
from .extensions import ASPECT_SPANS, get_result, own_name, set_results, set_span_result
from .spans import set_sentences
from .storage import for_config, from_config

if TYPE_CHECKING:
    from ..run.training_corpus import Corpus

EVENT_TOKENS = 1_000_000


class AspectSegmenter(Component):
    """Sets each sentence's and Doc's aspects and stances, and the sentences if nothing before it has."""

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

    @property
    def wordings(self) -> dict[str, dict[str, list[str]]]:
        """For each language that it reads, each aspect's seeds."""
        seeds = self.trained().seeds
        return {lang: seeds.wordings.get(lang, seeds.aspects) for lang in (self.lang, *self.languages.others)}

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
        from ..run.seeding import seed_corpus

        seeds, self._languages = seed_corpus(self.seed_words(), corpus)
        seeds.check(corpus.texts)
        self.model = self.kinds[self.method].fit(corpus.texts, seeds, *self._languages.lexicons)  # type: ignore[attr-defined]
        if corpus.scale:
            self.model.events = fit_events(label_clauses(corpus.starred(EVENT_TOKENS)))

    def annotate(self, docs: list[Doc], batch: DocBatch) -> None:
        text = batch.text
        found, stances = segment(self.model, text)
        batch.hand_over(docs, found)
        said, mentions = (
            stance_values(stances.by_sentence, found.labels, found.aspects),
            found.mentions.tolist(),
        )
        sentences, starts = text.review_sentences.tolist(), text.start[text.sentence_bounds[:-1]].tolist()
        names = own_name(Span, "aspects"), own_name(Span, "aspect_stances")
        for i, doc in enumerate(docs):
            own = slice(sentences[i], sentences[i + 1])
            if doc.has_annotation("SENT_START"):
                columns = np.stack([found.labels[own], stances.by_sentence[own]], 1)
                ranges, sums = _overlapping(doc, text.sentence_spans[own], columns)
                labels = sums[:, 0] > 0
                values = stance_values(np.sign(sums[:, 1]), labels, found.aspects)
                mentions[i] = labels.sum(0).tolist()
            else:
                ranges, values = set_sentences(doc, starts[own]), said[own] or [{}]
            spans, is_rerun = [], ASPECT_SPANS in doc.spans
            for (start, end), value in zip(ranges, values, strict=True):
                spans += [Span(doc, start, end, aspect) for aspect in value]
                if value or is_rerun:  # the attributes are empty unless set
                    sentence = spans[-1] if value else Span(doc, start, end)
                    set_span_result(sentence, names[0], list(value))
                    set_span_result(sentence, names[1], value)
            doc.spans[ASPECT_SPANS] = spans
        set_results(docs, "aspect_mentions", unless_unread(text, by_aspect(mentions, found.aspects)))
        set_results(
            docs,
            "aspect_stances",
            unless_unread(text, stance_values(stances.by_review, found.mentions > 0, found.aspects)),
        )

    def record(self, nlp: Language) -> None:
        nlp.get_pipe_config(self.name)["aspects"] = for_config(self.model.seeds.aspects)

    def spelt_stems(self) -> tuple[list[str], np.ndarray]:
        seeds = self.model.seeds
        words = [text for text, stems in zip(seeds.texts, seeds.stems, strict=True) if len(stems) == 1]
        keys = np.append(self.model.keys, np.array([stems[0] for stems in seeds.stems], np.uint64))
        return [*words, *chain(*self.keywords.values())], keys

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        """A model of several languages also shows its seeds in them all, as an aspects file."""
        super().to_disk(path, exclude=exclude)
        if self.model and self.languages.others:
            from ..io.write.aspects_file import write_aspects

            each = self.wordings.values()
            write_aspects(
                Path(path, "seeds.yml"),
                {name: list(dict.fromkeys(chain(*(own[name] for own in each)))) for name in self.labels},
            )

    def restore(self, settings: dict[str, Any]) -> None:
        super().restore(settings)
        if self.model:  # it has the seeds that it learnt from, whatever the config says now
            self.aspects, saved = None, self.model.seeds
            if self.stemmer_version != version("pystemmer"):
                seeds = self.model.seeds = Seeds.of(saved.aspects, self.wordings, self.languages.lexicons)
                seeds.rates = saved.rates if seeds.texts == saved.texts else []

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """The share of sentences that have an aspect."""
        sentences = (sentence for example in examples for sentence in example.predicted.sents)
        covered = [bool(get_result(sentence, "aspects")) for sentence in sentences]
        return {"aspect_coverage": float(np.mean(covered)) if covered else None}


def _overlapping(doc: Doc, spans: np.ndarray, values: np.ndarray) -> tuple[list[tuple[int, int]], np.ndarray]:
    """The tokens of each sentence that the Doc already has, and the sum over ours that it overlaps."""
    theirs = np.array([(s.start_char, s.end_char, s.start, s.end) for s in doc.sents], int).reshape(-1, 4)
    running = np.concatenate([np.zeros((1, *values.shape[1:]), int), values.cumsum(0)])
    first, last = spans[:, 1].searchsorted(theirs[:, 0], "right"), spans[:, 0].searchsorted(theirs[:, 1])
    return theirs[:, 2:].tolist(), running[last] - running[first]
