"""Aspects for a corpus that comes with no seeds."""

from operator import attrgetter

from ..aspects.suggest import suggest_aspects
from ..opinions.default.evidence_retriever import EvidenceRetriever
from .training_corpus import Corpus


def propose_aspects(corpus: Corpus, count: int) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each suggested aspect's seeds, and a comment on each."""
    texts, starred = corpus.texts, corpus.shards.map(attrgetter("text", "stars"))
    found = suggest_aspects(texts, EvidenceRetriever.fit(texts, corpus.lexicon).ranking(), count, starred)
    return {aspect.name: aspect.seeds for aspect in found}, {aspect.name: aspect.comment for aspect in found}
