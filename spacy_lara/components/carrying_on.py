"""The pipeline of an analysis that carries on from a previous one."""

import logging
from dataclasses import replace
from pathlib import Path

from spacy.language import Language

from ..analysis.saved_rows import reviews_in
from ..errors import LaraError
from ..run.encoders import NoEncoderError
from ..run.options import Job
from ..run.previous import Previous
from ..run.theme_edits import Entry
from ..theme_finding.theme_model import ThemeModel
from .assembly import Aspects, theme_finder_of
from .base import last
from .pipeline import Location, components_of, load, models_of
from .segmenter import AspectSegmenter

logger = logging.getLogger(__name__)


def load_previous(folder: Path) -> Language:
    if not (reviews_in(folder).exists() and (folder / "model" / "config.cfg").is_file()):
        raise LaraError(f"--previous needs a folder that analyze wrote, and {folder} is none.")
    return load(folder / "model")


def seeds_of(nlp: Language) -> Aspects | None:
    segmenter = last(components_of(nlp), AspectSegmenter)
    return segmenter.seed_words() if segmenter else None


def carry_themes(
    nlp: Language,
    earlier: Language,
    previous: Previous | None,
    job: Job,
    edits: list[Entry],
    encoder: Location | None,
) -> None:
    """Give the pipeline the earlier themes, under their ids, and any that the new reviews bring."""
    models = models_of(nlp)
    themes = models_of(earlier).themes or models.themes or ThemeModel.empty([])
    renamed = [t if t["aspect"] in models.aspects else t | {"aspect": None} for t in themes.themes]
    themes = replace(themes, themes=renamed)
    if previous and (previous.new or not themes.themes):
        used = [theme["theme"] for theme in themes.themes] + [entry.theme or 0 for entry in edits]
        try:
            themes = previous.with_new_themes(
                themes,
                max(used, default=-1) + 1,
                replace(models, scale=models.scale and (job.source.scale or models.scale)),
                str(encoder) if encoder else None,
            )
        except NoEncoderError as error:
            logger.warning(f"No new theme was looked for. {error}" if themes.themes else str(error))
    if themes.langs:
        theme_finder_of(nlp, encoder).adopt(themes, components_of(nlp)[0], models.scale)
