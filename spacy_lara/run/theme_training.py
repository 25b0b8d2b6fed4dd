"""From a training corpus to its themes."""

import logging
import re
from collections import Counter
from collections.abc import Iterable
from operator import attrgetter

from ..core.scale import Scale
from ..core.shards import Shards
from ..theme_finding.discovery import discover
from ..theme_finding.teaching_sample import ThemeShard, draw_sentences, plan_draw
from ..theme_finding.theme_model import ThemeModel
from .encoders import open_encoder
from .progress import stage
from .trained_models import Segmenter, unit_stars
from .training_corpus import Corpus, TrainingShard

logger = logging.getLogger(__name__)


def fit_themes(corpus: Corpus, encoder: str | None, segmenter: Segmenter | None) -> ThemeModel:
    sizes = Counter({lexicon.lang: corpus.sizes[lexicon.lang] for lexicon in corpus.languages.lexicons})
    names = corpus.shards.total(attrgetter("item_names"))
    return teach_themes(corpus.shards.map(_for_themes, corpus.scale), sizes, names, encoder, segmenter)


def teach_themes(
    shards: Shards[ThemeShard],
    sizes: Counter[str],
    item_names: Iterable[str],
    encoder: str | None,
    segmenter: Segmenter | None,
) -> ThemeModel:
    """`sizes` counts the reviews in each language that can be read."""
    present, foreign = list(sizes), 1 - sizes["en"] / max(sizes.total(), 1)
    encode, multilingual = open_encoder(encoder, foreign)
    langs = present if multilingual or foreign == 1 else ["en"]
    if langs != present and foreign >= 0.01:
        logger.warning(
            f"Themes leave out the {foreign:.0%} of reviews that are not English. "
            'To include them: pip install ".[multilingual]"'
        )
    item_words = {word for name in set(item_names) for word in re.findall(r"[^\W_]+", name.lower())}
    with stage("Finding themes"):
        sentences = draw_sentences(shards, plan_draw(shards, langs, item_words), segmenter)
        return discover(sentences, encode, list(segmenter.seeds.aspects) if segmenter else [], langs)


def _for_themes(shard: TrainingShard, scale: Scale | None) -> ThemeShard:
    return ThemeShard(shard.text, unit_stars(shard.stars, scale), shard.items, shard.days)
