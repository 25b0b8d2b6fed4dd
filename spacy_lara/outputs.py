"""Running a trained pipeline over all the reviews, and writing what it finds."""

import gzip
import logging
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import orjson
import pandas as pd
from spacy.language import Language
from spacy.tokens import Doc, DocBin

from . import tasks
from .analysis.analysis import Analysis
from .components.extensions import slot
from .errors import LaraError
from .io import TABLE_SUFFIXES, atomic_file, atomic_folder, write_aspects, write_table
from .job import Job
from .models import Models
from .pipeline import models_of
from .report import render_report
from .rows import doc_inputs
from .scale import Scale

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

LINE_SUFFIXES = (".jsonl", ".ndjson", ".jsonl.gz")
ANALYSIS_FILES = {  # each with a mark that shows that we wrote it
    "reviews.jsonl": b'"aspect_mentions":',
    "items.jsonl": b'"aspect_mentions":',
    "report.html": b"spacy-lara",
}


def format_of(output: Path, allowed: Sequence[str]) -> str:
    for suffix in allowed:
        if output.name.lower().endswith(suffix):
            return suffix
    raise LaraError(
        f"The name of --output picks its format, so {output} must end in one of: {', '.join(allowed)}."
    )


def models_for(nlp: Language, job: Job) -> Models:
    """The pipeline's models, set to take and give ratings on the scale of these reviews."""
    models, scale = models_of(nlp), job.source.scale
    if models.scale and scale and scale != models.scale:
        logger.info(f"The model learnt on the scale {models.scale}; its ratings are stretched to {scale}.")
        return replace(models, scale=scale)
    return models


def run(job: Job, models: Models, task: Callable[..., Result], *arguments: Any) -> Result:
    """Add up a task over all the chunks, and refuse the result if the reviews are in another language."""
    excerpts, result = job.workers.total("Annotating", job.source, tasks.checked, task, models, *arguments)
    excerpts.check(models.lexicon.lang)
    return result


@contextmanager
def parts_folder(beside: Path) -> Iterator[Path]:
    """Where the workers write their chunks: on the output's disk, which a cluster must share."""
    with TemporaryDirectory(
        prefix=".parts-", dir=beside.parent if beside.is_file() else None, ignore_cleanup_errors=True
    ) as folder:
        yield Path(folder).resolve()


def join_parts(parts: Iterable[Path], target: Path, opener: Callable[..., Any] = open) -> None:
    with opener(target, "wb") as joined:
        for part in parts:
            with part.open("rb") as lines:
                shutil.copyfileobj(lines, joined, 1 << 20)
            part.unlink()


def write_annotations(nlp: Language, job: Job, output: Path) -> None:
    suffix, models = format_of(output, (*LINE_SUFFIXES, *TABLE_SUFFIXES, ".spacy")), models_for(nlp, job)
    with atomic_file(output) as target, parts_folder(target) as folder:
        if suffix == ".spacy":
            job.workers.total("Checking", job.source, tasks.excerpts).check(models.lexicon.lang)
            write_docs(nlp, job, target, models_of(nlp).scale)
        elif suffix in LINE_SUFFIXES:
            join_parts(
                run(job, models, tasks.write_lines, folder),
                target,
                gzip.open if suffix.endswith(".gz") else open,
            )
        else:
            write_table(map(pd.read_pickle, run(job, models, tasks.write_frame, folder)), target)


def write_docs(nlp: Language, job: Job, target: Path, model_scale: Scale | None = None) -> None:
    """Write a DocBin of what the pipeline makes of each review."""
    scale = job.source.scale
    if model_scale and scale and scale != model_scale:
        raise LaraError(
            f"Docs hold ratings on the model's scale, {model_scale}, but these reviews are rated {scale}. "
            "Write another format, or train on them."
        )

    def docs() -> Iterator[Doc]:
        for chunk in job.source.chunks():
            for text, stars, about in doc_inputs(chunk):
                doc = nlp.make_doc(text)
                doc.user_data |= {slot("overall_rating"): stars, "review": about}
                yield doc

    DocBin(store_user_data=True, docs=nlp.pipe(docs())).to_disk(target)


def write_rows(rows: Iterable[dict[str, Any]], target: Path) -> None:
    with target.open("wb") as lines:
        lines.writelines(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE) for row in rows)


def save_aspects(path: Path, aspects: dict[str, list[str]], comments: dict[str, str] | None = None) -> None:
    """An earlier file may hold the user's edits, so it is kept under another name."""
    path = path.expanduser()
    with atomic_file(path) as target:
        write_aspects(target, aspects, comments)
        if path.is_file() and path.read_bytes() not in (b"", target.read_bytes()):
            kept = next(name for n in count(1) if not (name := path.with_stem(f"{path.stem}-{n}")).exists())
            shutil.copy2(path, kept)
            logger.warning(f"The earlier {path} is now {kept}.")


def refuse_foreign_files(folder: Path) -> None:
    """An analysis replaces an earlier analysis, but no other file that happens to have one of its names."""
    for name, mark in ANALYSIS_FILES.items():
        if (folder / name).is_file():
            with (folder / name).open("rb") as file:
                start = file.read(1 << 23)
            if start and mark not in start:
                raise LaraError(
                    f"{folder / name} is not from an earlier analysis, and would be overwritten. Choose "
                    "another --output."
                )


@contextmanager
def analysis_targets(folder: Path) -> Iterator[list[Path]]:
    """Temporary places for the three files and the model. Nothing is replaced until all are written."""
    refuse_foreign_files(folder)
    with ExitStack() as stack:
        files = [stack.enter_context(atomic_file(folder / name)) for name in ANALYSIS_FILES]
        yield [*files, stack.enter_context(atomic_folder(folder / "model"))]


def write_analysis(nlp: Language, job: Job, targets: list[Path], group_by: Sequence[str]) -> Analysis:
    reviews, items, report, model = targets
    models = models_for(nlp, job)
    if not models.segmenter:
        raise LaraError("An analysis needs a lara_segmenter in the pipeline. Train one with --aspects.")
    with parts_folder(reviews) as folder:
        parts, digest = run(job, models, tasks.write_and_digest, folder, job.source.rows, group_by)
        join_parts(parts, reviews)
    analysis = Analysis(digest, models.aspects, models.scale, models.keywords(), models.polar_words())
    write_rows(analysis.item_rows(), items)
    report.write_text(render_report(analysis), encoding="utf-8")
    nlp.to_disk(model)
    return analysis
