"""From a training corpus to its themes."""

import logging
import re

from ..core.scale import Scale
from ..theme_finding.discovery import discover
from ..theme_finding.teaching_sample import ThemeShard, draw_sentences, plan_draw
from ..theme_finding.theme_model import ThemeModel
from .encoders import open_encoder
from .trained_models import Segmenter, unit_stars
from .training_corpus import Corpus, TrainingShard

logger = logging.getLogger(__name__)


def fit_themes(corpus: Corpus, encoder: str | None, segmenter: Segmenter | None) -> ThemeModel:
    present = [lexicon.lang for lexicon in corpus.languages.lexicons]
    foreign = 1 - corpus.sizes["en"] / max(sum(corpus.sizes[lang] for lang in present), 1)
    encode, multilingual = open_encoder(encoder, foreign)
    langs = present if multilingual or foreign == 1 else ["en"]
    if langs != present and foreign >= 0.01:
        logger.warning(
            f"Themes leave out the {foreign:.0%} of reviews that are not English. "
            'To include them: pip install ".[multilingual]"'
        )
    shards = corpus.shards.map(_for_themes, corpus.scale)
    drawing = plan_draw(shards, langs, set(corpus.shards.total(_item_words)))
    sentences = draw_sentences(shards, drawing, segmenter)
    return discover(sentences, encode, list(segmenter.seeds.aspects) if segmenter else [], langs)


def _for_themes(shard: TrainingShard, scale: Scale | None) -> ThemeShard:
    return ThemeShard(shard.text, unit_stars(shard.stars, scale), shard.items, shard.days)


def _item_words(shard: TrainingShard) -> list[str]:
    return list({word for name in shard.item_names for word in re.findall(r"[^\W_]+", name.lower())})
