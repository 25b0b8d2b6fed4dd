"""Aspects for a corpus that comes with no seeds."""

from operator import itemgetter

from ..aspects.suggest import suggest_aspects
from ..opinions.default.evidence_retriever import EvidenceRetriever
from ..text.lexicon import load_lexicon
from ..text.stem_counts import in_language
from .training_corpus import Corpus


def propose_aspects(corpus: Corpus, count: int) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each suggested aspect's seeds, and a comment on each."""
    # Words of different languages never meet, so each language would be a cluster. Seeds carry over later.
    lang = max([corpus.lexicon.lang, *corpus.languages.others], key=corpus.sizes.__getitem__)
    starred = corpus.shards.map(
        lambda shard: (in_language(shard.text, lang), shard.stars[shard.text.langs == lang])
    )
    texts = starred.map(itemgetter(0))
    found = suggest_aspects(texts, EvidenceRetriever.fit(texts, load_lexicon(lang)).ranking(), count, starred)
    return {aspect.name: aspect.seeds for aspect in found}, {aspect.name: aspect.comment for aspect in found}
