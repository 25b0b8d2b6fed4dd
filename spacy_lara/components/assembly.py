"""Putting a pipeline together for a corpus: its language, its aspects and its components."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..core.garbage_collection import release_memory
from ..errors import LaraError
from ..io.read.seed_words import preset_names, read_aspects
from ..io.write.aspects_file import save_aspects
from ..run.encoders import NoEncoderError
from ..run.options import Job
from ..run.suggesting import propose_aspects
from ..run.training_corpus import Corpus, read_corpus
from ..text.lexicon import listed_languages
from ..text.polyglot import Languages
from .base import last, user_words
from .pipeline import (
    Location,
    blank,
    components_of,
    fit_components,
    language_code,
)
from .rater import AspectRater
from .segmenter import AspectSegmenter
from .theme_finder import ThemeFinder

logger = logging.getLogger(__name__)

Aspects = Location | Mapping[str, Sequence[str]]

SUGGESTED_ASPECTS = 8


def untrained(aspects: Aspects | None, *settings: Any) -> Language:
    nlp = blank(*settings)
    if aspects is not None and (segmenter := last(components_of(nlp), AspectSegmenter)):
        if nlp.lang not in listed_languages() and aspects in preset_names():
            raise LaraError(
                f"The preset {aspects!r} has no words in {nlp.lang!r}. Translate it, "
                f"starting from `spacy-lara aspects "
                f"{aspects} --output aspects.yml`, or let `spacy-lara suggest` propose aspects."
            )
        segmenter.aspects = read_aspects(aspects)
    return nlp


def main_language(job: Job) -> str:
    lang = job.source.commonest_language()
    try:
        return language_code(lang)
    except LaraError:
        raise LaraError(
            f"The reviews seem to be in {lang!r}, which spaCy cannot read. If not, pass --lang."
        ) from None


def for_reviews(
    nlp: Language, job: Job, aspects: Aspects | None, lang: str | None, *settings: Any
) -> Language:
    """The untrained pipeline, made anew for the reviews' commonest language unless one was given."""
    main = nlp.lang if lang else main_language(job)
    return nlp if main == nlp.lang else untrained(aspects, main, *settings)


def read_for_training(job: Job, nlp: Language, forced: str | None, **settings: bool) -> Corpus:
    return read_corpus(job, Languages.all(str(nlp.lang), bool(forced)), user_words(nlp), **settings)


def fit_all(nlp: Language, corpus: Corpus) -> None:
    if corpus.scale is None and (rater := last(components_of(nlp), AspectRater)):
        logger.warning(f"{corpus.why_unrated} The rater is left out.")
        nlp.remove_pipe(rater.name)
    fit_components(nlp, corpus)


def theme_finder_of(nlp: Language, encoder: Location | None) -> ThemeFinder:
    """The pipeline's own, or else a new one."""
    finder: Any = last((part for _, part in nlp.pipeline), ThemeFinder) or nlp.add_pipe("lara_themes")
    finder.encoder = str(encoder) if encoder else finder.encoder
    return finder


def fit_for_analysis(
    nlp: Language, job: Job, lang: str | None, folder: Path, encoder: Location | None, themes: bool
) -> None:
    """Themes come last, so that all the rest is done if the encoder cannot be had."""
    if finder := last(components_of(nlp), ThemeFinder):
        encoder = encoder or finder.encoder
        nlp.remove_pipe(finder.name)
    corpus = read_for_training(job, nlp, lang, rereads=True)
    _fit_suggesting(nlp, corpus, folder, encoder, themes)
    release_memory()
    if themes:
        finder = theme_finder_of(nlp, encoder)
        try:
            finder.fit_in(nlp, corpus)
        except NoEncoderError as error:
            logger.warning(str(error))
            nlp.remove_pipe(finder.name)
    del corpus
    release_memory()


def _fit_suggesting(
    nlp: Language, corpus: Corpus, folder: Path, encoder: Location | None, encoded: bool
) -> None:
    segmenter = last(components_of(nlp), AspectSegmenter)
    if segmenter and segmenter.aspects is None:
        segmenter.aspects, comments = propose_aspects(corpus, SUGGESTED_ASPECTS, encoder, encoded)
        path = folder / "aspects.yml"
        save_aspects(path, segmenter.aspects, comments)
        logger.info(
            f"Suggested aspects: {', '.join(segmenter.aspects)}. To change them, edit {path} and pass it as "
            "--aspects."
        )
    fit_all(nlp, corpus)
    if segmenter and segmenter.languages.others:
        logger.info(
            "The seeds in each language are in model/lara_segmenter/seeds.yml. Edit a copy, and pass it "
            "as --aspects."
        )
