"""The public functions. `reviews` is a path, a list of paths, a data frame, or dicts, strings or Docs."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from spacy.language import Language
from spacy.tokens import Doc
from typing_extensions import Unpack

from .analysis.evaluation import Outcomes, measure, outcomes
from .analysis.explanation import Explanation, explain_text
from .analysis.term_table import tally_terms, term_rows
from .analysis.theme_counts import count_themes, theme_rows
from .components.assembly import (
    SUGGESTED_ASPECTS,
    Aspects,
    fit_all,
    for_reviews,
    main_language,
    read_for_training,
    theme_finder_of,
    untrained,
)
from .components.base import last
from .components.doc_bins import write_docs
from .components.pipeline import (
    Location,
    OpinionWords,
    blank,
    components_of,
    fit_components,
    language_code,
    load,
    models_of,
)
from .components.rater import AspectRater, checked_stars
from .components.retriever import OpinionRetriever
from .components.segmenter import AspectSegmenter
from .errors import LaraError
from .io.write.aspects_file import save_aspects
from .io.write.atomic import PARTS, atomic_file, atomic_folder, refuse_overwrite
from .io.write.parts import format_of, json_lines
from .io.write.tables import TABLE_SUFFIXES, arrow_table, write_table
from .run.annotating import LINE_SUFFIXES, annotated_frame, count_once, write_annotations, write_parts
from .run.options import Job, Options, open_job
from .run.suggesting import propose_aspects
from .run.trained_models import Models
from .run.training_corpus import read_corpus
from .text.lexicon import load_lexicon
from .text.polyglot import Languages
from .text.sections import doc_sides


def fit(nlp: Language, reviews: Any, *, lang: str | None = None, **options: Unpack[Options]) -> Language:
    """Fit the pipeline's spacy-lara components, leave its others alone, and return it."""
    if lang not in (None, nlp.lang):
        raise LaraError(f"The pipeline is for {nlp.lang!r}, not {lang!r}. Start from spacy.blank({lang!r}).")
    with open_job(reviews, options, str(nlp.lang)) as job:
        corpus = read_for_training(job, nlp, lang)
        fit_components(nlp, corpus)
    return nlp


def train(
    reviews: Any,
    aspects: Aspects | None = None,
    *,
    output: Location | None = None,
    lang: str | None = None,
    method: str | None = None,
    config: Location | None = None,
    opinion_words: OpinionWords | None = None,
    themes: bool = False,
    encoder: Location | None = None,
    **options: Unpack[Options],
) -> Language:
    """Make and fit a pipeline, and save it if `output` names a folder. Without stars it has no rater.

    aspects: a preset's name, a YAML or JSON file, or a mapping of aspects to seed words.
    """
    nlp = untrained(aspects, lang, method, config, opinion_words)
    if segmenter := last(components_of(nlp), AspectSegmenter):
        segmenter.seed_words()  # fails before the reading, not after
    with ExitStack() as stack:
        target = stack.enter_context(atomic_folder(output)) if output else None
        job = stack.enter_context(open_job(reviews, options, str(nlp.lang)))
        nlp = for_reviews(nlp, job, aspects, lang, method, config, opinion_words)
        if themes or encoder:
            theme_finder_of(nlp, encoder)
        corpus = read_for_training(job, nlp, lang)
        fit_all(nlp, corpus)
        if target:
            nlp.to_disk(target)
    return nlp


def annotate(
    nlp: Language | Location,
    reviews: Any,
    *,
    output: Location | None = None,
    parts: bool = False,
    lang: str | None = None,
    **options: Unpack[Options],
) -> pd.DataFrame | None:
    """Return the reviews' own columns and their results, or stream them to the file `output`.

    parts: `output` is a folder, in which the workers' own files of JSON lines stay.
    """
    nlp = load(nlp)
    models = models_in(nlp, lang)
    with open_job(reviews, options, str(nlp.lang), usual_scale=models.scale) as job:
        if output is None:
            return annotated_frame(models.on_scale(job.source.scale), job, reviews)
        protect_inputs([output], reviews, job)
        if parts:
            with atomic_folder(output, PARTS) as target:
                write_parts(models.on_scale(job.source.scale), job, target)
            return None
        suffix = format_of(Path(output), (*LINE_SUFFIXES, *TABLE_SUFFIXES, ".spacy"))
        with atomic_file(output) as target:
            if suffix == ".spacy":
                write_docs(nlp, job, target, models.scale)
            else:
                write_annotations(models.on_scale(job.source.scale), job, target, suffix)
    return None


def themes(
    reviews: Any,
    *,
    output: Location | None = None,
    lang: str | None = None,
    encoder: Location | None = None,
    **options: Unpack[Options],
) -> list[dict[str, Any]]:
    """The concrete things that reviewers keep saying, complaints first. Needs no stars or seeds."""
    if output:
        format_of(Path(output), [".jsonl"])
    with open_job(reviews, options, language_code(lang or "en")) as job:
        protect_inputs([output] if output else [], reviews, job)
        nlp = for_reviews(blank(lang), job, None, lang)
        for name in list(nlp.pipe_names):
            nlp.remove_pipe(name)
        finder = theme_finder_of(nlp, encoder)
        finder.fit_in(nlp, read_for_training(job, nlp, lang, rereads=True))
        rows = theme_rows(count_once(job, models_of(nlp), count_themes), finder.model.listed)
    if output:
        with atomic_file(output) as target:
            target.write_bytes(json_lines(rows))
    return rows


def terms(
    reviews: Any,
    top: int = 50,
    *,
    output: Location | None = None,
    by_item: bool = False,
    lang: str | None = None,
    method: str | None = None,
    config: Location | None = None,
    opinion_words: OpinionWords | None = None,
    **options: Unpack[Options],
) -> list[dict[str, Any]]:
    """The collection's terms, best first, each with its sentiments, count, polarity and an example."""
    if top < 1:
        raise LaraError(f"--top must be 1 or more, not {top}.")
    suffix = format_of(Path(output), (".jsonl", *TABLE_SUFFIXES)) if output else None
    nlp = blank(lang, method, config, opinion_words)
    with open_job(reviews, {"rating": "none", **_given(options)}, str(nlp.lang)) as job:
        protect_inputs([output] if output else [], reviews, job, config, opinion_words)
        if by_item and not job.source.has_items:
            raise LaraError("Terms by item need a column of items. Name it with --item.")
        nlp = for_reviews(nlp, job, None, lang, method, config, opinion_words)
        for name in [name for name, part in nlp.components if not isinstance(part, OpinionRetriever)]:
            nlp.remove_pipe(name)
        components_of(nlp)[0].fit_in(nlp, read_for_training(job, nlp, lang, saved=False, rereads=True))
        models = models_of(nlp)
        assert models.retriever
        rows = term_rows(
            models.retriever,
            count_once(job, models, tally_terms, models.retriever, by_item),
            top,
            by_item,
        )
    if output and suffix == ".jsonl":
        with atomic_file(output) as target:
            target.write_bytes(json_lines(rows))
    elif output:
        frame = pd.DataFrame([row | {"sentiments": ", ".join(row["sentiments"])} for row in rows])
        write_table([arrow_table(frame, str(suffix))], output)
    return rows


def suggest(
    reviews: Any,
    count: int = SUGGESTED_ASPECTS,
    *,
    output: Location | None = None,
    lang: str | None = None,
    encoder: Location | None = None,
    **options: Unpack[Options],
) -> dict[str, list[str]]:
    """Propose aspects with seed words, and save them for editing if `output` names a file."""
    if count < 1:
        raise LaraError(f"--count must be 1 or more, not {count}.")
    code = language_code(lang or "en")
    with open_job(reviews, {"rating": "none", **_given(options)}, code) as job:
        protect_inputs([output] if output else [], reviews, job)
        corpus = read_corpus(job, Languages.all(code if lang else main_language(job), bool(lang)), {})
        aspects, comments = propose_aspects(corpus, count, encoder)
    if output:
        save_aspects(Path(output), aspects, comments)
    return aspects


def evaluate(
    nlp: Language | Location, reviews: Any, *, lang: str | None = None, **options: Unpack[Options]
) -> dict[str, float]:
    """Score the pipeline against the known ratings that the option `aspect_ratings` names."""
    if not options.get("aspect_ratings"):
        raise LaraError(
            "Scoring needs known ratings. Name them with --aspect-ratings ASPECT=COLUMN, or one column "
            "that holds a mapping."
        )
    nlp = load(nlp)
    models = models_in(nlp, lang)
    if (scale := models.scale) is None or not models.rater:
        raise LaraError(
            "This pipeline has no lara_rater, so there are no ratings to score. Train it on reviews with "
            "stars."
        )
    with open_job(reviews, options, str(nlp.lang), usual_scale=scale) as job:
        models = models.on_scale(job.source.scale)
        found = Outcomes(*map(np.concatenate, zip(*count_once(job, models, outcomes), strict=True)))
    if np.isnan(found.known).all():
        raise LaraError(
            f"--aspect-ratings gives no rating for {', '.join(models.aspects)}. Match them up, as in "
            f"--aspect-ratings {models.aspects[0]}=COLUMN."
        )
    return measure(found, models.scale or scale)


def explain(nlp: Language, text: str | Doc, aspect: str, rating: float | None = None) -> Explanation:
    """The sentences and words behind one aspect's rating. `rating` is the review's overall stars."""
    sides = []
    if isinstance(text, Doc):
        rating = text._.overall_rating if rating is None else rating
        text, sides = text.text, [doc_sides(text)]
    rater = last(components_of(nlp), AspectRater)
    stars = checked_stars(rating, rater.scale) if rater else np.nan
    return explain_text(text, models_of(nlp).apply([text], np.array([stars]), sides), aspect)


def convert(reviews: Any, output: Location, *, lang: str | None = None, **options: Unpack[Options]) -> None:
    """Save reviews as a DocBin, for `spacy train` and `spacy evaluate`."""
    format_of(Path(output), [".spacy"])
    nlp = blank(lang)
    nlp.select_pipes(enable=[])
    with open_job(reviews, options, str(nlp.lang)) as job:
        protect_inputs([output], reviews, job)
        with atomic_file(output) as target:
            write_docs(nlp, job, target)


def protect_inputs(outputs: Sequence[Location], reviews: Any, job: Job, *settings: Any) -> None:
    named = reviews if isinstance(reviews, list | tuple) else [reviews]
    inputs = [*settings, *job.source.paths, *(named if job.source.paths else ())]
    refuse_overwrite(outputs, [path for path in inputs if isinstance(path, str | Path)])


def models_in(nlp: Language, lang: str | None) -> Models:
    """`lang` has them read every review in that language."""
    models = models_of(nlp)
    if lang is None:
        return models
    if lang not in (nlp.lang, *models.languages.others):
        raise LaraError(f"The model is for {nlp.lang!r}, not {lang!r}. Train one with --lang {lang}.")
    return replace(
        models,
        languages=Languages(models.languages.main if lang == nlp.lang else load_lexicon(lang), forced=True),
    )


def _given(options: Options) -> Options:
    return {name: value for name, value in options.items() if value is not None}  # type: ignore[return-value]
