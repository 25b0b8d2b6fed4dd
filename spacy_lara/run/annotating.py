"""Running a trained pipeline over all the reviews, and writing what it finds."""

import gzip
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from ..io.read.chunks import Reviews
from ..io.write.parts import join_parts, json_lines, open_table_part, parts_folder, save_table_part
from ..io.write.tables import arrow_table, write_table
from ..text.annotations import Annotations
from ..text.language_check import Excerpts
from .options import Job
from .output_rows import flat_table, review_rows
from .trained_models import Models

Result = TypeVar("Result")

LINE_SUFFIXES = (".jsonl", ".ndjson", ".jsonl.gz")


def annotate_chunks(job: Job, models: Models, task: Callable[..., Result], *arguments: Any) -> Result:
    """Add up `task(chunk, its annotations, *arguments)`, unless the reviews are in another language."""
    excerpts, result = job.workers.total("Annotating", job.source, _annotate, models, task, *arguments)
    excerpts.check(models.lexicon.lang)
    return result


def _annotate(reviews: Reviews, models: Models, task: Any, *arguments: Any) -> tuple[Excerpts, Any]:
    return Excerpts.of(reviews.texts), task(reviews, models.apply(reviews.texts, reviews.ratings), *arguments)


def annotated_frame(models: Models, job: Job) -> pd.DataFrame:
    return pd.concat(annotate_chunks(job, models, _frames), ignore_index=True).infer_objects()


def _frames(reviews: Reviews, found: Annotations) -> list[pd.DataFrame]:
    return [flat_table(reviews, found)]


def write_annotations(models: Models, job: Job, target: Path, suffix: str) -> None:
    with parts_folder(target) as folder:
        if suffix in LINE_SUFFIXES:
            parts = annotate_chunks(job, models, write_line_part, folder)
            join_parts(parts, target, gzip.open if suffix.endswith(".gz") else open)
        else:
            parts = annotate_chunks(job, models, _write_table_part, folder, suffix)
            write_table(list(map(open_table_part, parts)), target)


def write_line_part(reviews: Reviews, found: Annotations, folder: Path) -> list[Path]:
    part = folder / f"{reviews.first_row}.jsonl"
    part.write_bytes(json_lines(review_rows(reviews, found)))
    return [part]


def _write_table_part(reviews: Reviews, found: Annotations, folder: Path, suffix: str) -> list[Path]:
    part = folder / f"{reviews.first_row}.arrow"
    save_table_part(arrow_table(flat_table(reviews, found), suffix), part)
    return [part]
