"""Aspects for a corpus that comes with no seeds."""

import logging
from operator import itemgetter
from os import PathLike

from ..aspects.suggest import suggest_aspects
from ..opinions.default.evidence_retriever import EvidenceRetriever
from ..text.lexicon import load_lexicon
from ..text.stem_counts import in_language
from .encoders import NoEncoderError, open_encoder
from .training_corpus import Corpus

logger = logging.getLogger(__name__)


def propose_aspects(
    corpus: Corpus, count: int, encoder: str | PathLike[str] | None = None, encoded: bool = True
) -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each suggested aspect's seeds, and a comment on each."""
    # Words of different languages never meet, so each language would be a cluster. Seeds carry over later.
    lang = max([corpus.lexicon.lang, *corpus.languages.others], key=corpus.sizes.__getitem__)
    starred = corpus.shards.map(
        lambda shard: (in_language(shard.text, lang), shard.stars[shard.text.langs == lang])
    )
    texts = starred.map(itemgetter(0))
    terms, encode = EvidenceRetriever.fit(texts, load_lexicon(lang)).ranking(), None
    try:
        encode = (
            open_encoder(str(encoder) if encoder else None, 0)[0]
            if encoded and (encoder or lang == "en")
            else None
        )
    except NoEncoderError:
        logger.info("With no encoder at hand, aspects are suggested from the words around each term alone.")
    found = suggest_aspects(texts, terms, count, starred, encode)
    return {aspect.name: aspect.seeds for aspect in found}, {aspect.name: aspect.comment for aspect in found}
