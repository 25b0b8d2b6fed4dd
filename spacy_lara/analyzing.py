"""The public functions that write an analysis's folder, and search it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import DocBin
from typing_extensions import Unpack

from .analysis.selection import Selection
from .analysis.summaries import Analysis
from .api import annotate, models_in, protect_inputs
from .components.assembly import (
    Aspects,
    fit_for_analysis,
    for_reviews,
    untrained,
)
from .components.base import last
from .components.carrying_on import carry_themes, load_previous, seeds_of
from .components.pipeline import (
    Location,
    OpinionWords,
    components_of,
    load,
    models_of,
)
from .components.seen_words import without_seen_words
from .components.theme_finder import ThemeFinder
from .errors import LaraError
from .io.write.atomic import atomic_file, refuse_overwrite
from .io.write.parts import format_of
from .io.write.tables import TABLE_SUFFIXES
from .run.analysis_folder import ANALYSIS_FILES, analysis_targets, write_analysis
from .run.annotating import LINE_SUFFIXES
from .run.found_rows import write_found
from .run.options import Options, open_job, several
from .run.previous import Previous
from .run.progress import progress_shown, stage
from .run.theme_edits import apply_edits, latest_edits, read_edits, write_edits


def analyze(
    reviews: Any,
    output: Location,
    aspects: Aspects | None = None,
    *,
    model: Language | Location | None = None,
    previous: Location | None = None,
    group_by: str | Sequence[str] = (),
    lang: str | None = None,
    method: str | None = None,
    config: Location | None = None,
    opinion_words: OpinionWords | None = None,
    themes: bool = True,
    parts: bool = False,
    encoder: Location | None = None,
    **options: Unpack[Options],
) -> Analysis:
    """Train, unless given a model, and write the model, the reviews, items and themes, and the report.

    With neither aspects nor a model, the aspects are suggested, and saved in the folder `output` too.
    previous: an earlier analysis, whose model, theme ids and edits are kept. Changes are then since that one.
    parts: leave the rows in the workers' own files, in the folder `reviews`.
    """
    folder, groups = Path(output).expanduser(), several(group_by)
    before = Path(previous).expanduser() if previous else None
    edits = read_edits(latest_edits(folder, before))
    earlier = load_previous(before) if before else None
    trains = bool(aspects or method or config or opinion_words)
    if model is not None and (trains or encoder and not earlier):
        raise LaraError("A --model already has its aspects and method. Leave out --model to train anew.")
    if earlier and trains:
        aspects = aspects or seeds_of(earlier)
    elif model is None:
        model = before
    nlp = untrained(aspects, lang, method, config, opinion_words) if model is None else _own(model)
    usual = earlier if model is None else nlp
    usual_scale = models_of(usual).scale if usual else None
    with open_job(reviews, options, str(nlp.lang), usual_scale=usual_scale, keep=groups) as job:
        protect_inputs(
            [folder / name for name in (*ANALYSIS_FILES, *["reviews"] * parts)],
            reviews,
            job,
            aspects,
            config,
            opinion_words,
        )
        with analysis_targets(folder, parts) as (*files, model_folder):
            carried = (
                Previous.beside(before, job.source, models_of(earlier).scale) if before and earlier else None
            )
            if model is None:
                nlp = for_reviews(nlp, job, aspects, lang, method, config, opinion_words)
                fit_for_analysis(nlp, job, lang, folder, encoder, themes and not earlier)
            if carried and earlier:
                carry_themes(nlp, earlier, carried if themes else None, job, edits, encoder)
            if finder := last(components_of(nlp), ThemeFinder) if themes else None:
                finder.model, edits = apply_edits(finder.trained(), edits)
            without_seen_words(nlp).to_disk(model_folder)
            models = models_in(nlp, lang).on_scale(job.source.scale)
            models.themes = models.themes if themes else None
            analysis = write_analysis(models, job, files, groups, model is None, carried)
    if edits and (models.themes or before):
        write_edits(folder / "themes.yml", edits)
    return analysis


def find(
    folder: Location, *, output: Location | None = None, progress: bool = False, **selection: Any
) -> Iterator[dict[str, Any]] | None:
    """The rows of an analysis's reviews.jsonl that stand behind a count, one by one or in the file `output`.

    Choose by item, aspect, theme, stance, since, until, contains, stars, lang, term, group and unseen.
    """
    if unknown := set(selection) - set(Selection.__annotations__):
        raise LaraError(
            f"There is no filter {min(unknown)!r}. Choose from: {', '.join(Selection.__annotations__)}."
        )
    folder = Path(folder).expanduser()
    rows = Selection(**{name: value for name, value in selection.items() if value is not None}).rows(folder)
    if output is None:
        return rows
    refuse_overwrite([output], [folder / name for name in ANALYSIS_FILES])
    suffix = format_of(Path(output), (*LINE_SUFFIXES, *TABLE_SUFFIXES, ".spacy"))
    if suffix == ".spacy":
        if chosen := list(rows):
            annotate(folder, chosen, output=output, text="text", id="id")
        else:
            with atomic_file(output) as target:
                DocBin().to_disk(target)
    else:
        with progress_shown(progress), stage("Searching"), atomic_file(output) as target:
            write_found(rows, folder, target, suffix)
    return None


def _own(model: Language | Location) -> Language:
    """An analysis edits its pipeline's themes, and one that was passed in must stay as it is."""
    return deepcopy(model) if isinstance(model, Language) else load(model)
