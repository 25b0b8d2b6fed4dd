"""The user's aspects, made ready for every language of a corpus."""

import logging
from dataclasses import replace

from ..aspects.carry_over import carry_over
from ..aspects.encoder_translation import can_translate, translate
from ..aspects.seeds import Seeds
from ..text.lexicon import load_lexicon
from ..text.polyglot import Languages
from ..text.stem_counts import content_stems, in_language, sample, stem_spellings
from .training_corpus import Corpus

logger = logging.getLogger(__name__)

CANDIDATE_WORDS = 3000  # of each language, for the encoder to choose among
WORTH_TRANSLATING = 20  # reviews in a language


def seed_corpus(aspects: dict[str, list[str]], corpus: Corpus) -> tuple[Seeds, Languages]:
    """Also returns the languages in which at least half of the aspects have a seed. The rest go unread."""
    languages = corpus.languages
    if (
        languages.forced
        and not languages.main.translations
        or not languages.others
        and languages.main.lang == "en"
        and _all_occur(aspects, corpus)
    ):
        return Seeds.compile(aspects, languages.main), languages
    wordings, lacking = carry_over(aspects, languages.lexicons)
    for lang, missing in lacking.items():
        if missing and corpus.sizes[lang] >= WORTH_TRANSLATING and can_translate():
            texts = sample(corpus.texts.map(in_language, lang))
            words = list(stem_spellings(texts, content_stems(texts, 2, CANDIDATE_WORDS)).values())
            for (aspect, seed), found in zip(
                missing, translate([seed for _, seed in missing], words), strict=True
            ):
                wordings[lang][aspect] += [word for word in found if word not in wordings[lang][aspect]]
                logger.info(f"{seed!r} in {lang}: {', '.join(found) or 'no word found'}.")
    others = []
    for lang in languages.others:
        bare = [aspect for aspect, seeds in wordings[lang].items() if all(seed[0] == "-" for seed in seeds)]
        if bare and corpus.sizes[lang] >= WORTH_TRANSLATING:
            logger.warning(
                f"There is no seed in {lang!r} for {', '.join(bare)}. Add some"
                + ("." if can_translate() else ', or have them translated: pip install ".[multilingual]"')
            )
        if len(bare) <= len(aspects) / 2:
            others.append(lang)
    languages = replace(languages, others=tuple(others))
    return Seeds.of(aspects, wordings, languages.lexicons), languages


def _all_occur(aspects: dict[str, list[str]], corpus: Corpus) -> bool:
    """Whether each aspect is mentioned as it is, so that the other languages' files need not be read."""
    seeds = Seeds.compile(aspects, load_lexicon("en"))
    return bool(sample(corpus.texts, 100_000).total(lambda text: seeds.find(text)[0].clip(0).sum(0)).all())
