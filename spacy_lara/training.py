"""Fitting the components of a pipeline on one corpus."""

import logging
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from spacy.language import Language
from tqdm import tqdm

from .components.base import Component
from .corpus import Corpus, load_corpus
from .job import Job, Options, open_job
from .opinions.evidence import EvidenceRetriever
from .text.lexicon import LANGUAGES, load_lexicon

logger = logging.getLogger(__name__)


def read_corpus(job: Job, lang: str) -> Corpus:
    if not (LANGUAGES / f"{lang}.yml").exists():
        logger.warning(
            f"There are no negators or opinion words for {lang!r}, so only the stars teach polarity."
        )
    return load_corpus(job.source, load_lexicon(lang), job.workers)


def fit_components(
    nlp: Language, components: Sequence[Component], corpus: Corpus, progress: bool = False
) -> None:
    """Fit these components in order. If one fails, all stay as they were."""
    # `nlp.components` also holds the sourced and frozen ones, which `spacy train` disables.
    ours = [component for _, component in nlp.components if isinstance(component, Component)]
    before = [dict(vars(component)) for component in components]
    try:
        for component in tqdm(components, "Training", unit=" components", disable=not progress):
            component.lang = corpus.lexicon.lang
            component.fit(corpus, ours[: ours.index(component)])
    except BaseException:
        for component, state in zip(components, before, strict=True):
            vars(component).update(state)
        raise


def fit_on_reviews(nlp: Language, components: Sequence[Component], reviews: Any, options: Options) -> None:
    with open_job(reviews, options) as job:
        fit_components(nlp, components, read_corpus(job, str(nlp.lang)), job.workers.progress)


def propose_aspects(corpus: Corpus, count: int) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each suggested aspect's seeds, and a comment on each."""
    from .aspects.suggest import suggest_aspects  # scipy's clustering is slow to import

    texts, starred = corpus.texts, corpus.shards.map(attrgetter("text", "stars"))
    found = suggest_aspects(texts, EvidenceRetriever.fit(texts, corpus.lexicon).ranking(), count, starred)
    return {aspect.name: aspect.seeds for aspect in found}, {aspect.name: aspect.comment for aspect in found}
