"""Running a trained pipeline over all the reviews, and writing what it finds."""

import gzip
import logging
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import pandas as pd

from ..io.read.chunks import Reviews
from ..io.write.parts import join_parts, json_lines, open_table_part, parts_folder, save_table_part
from ..io.write.tables import arrow_table, typed, write_table
from .options import Job
from .output_rows import result_table, review_rows, side_by_side
from .trained_models import Models

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

LINE_SUFFIXES = (".jsonl", ".ndjson", ".jsonl.gz")


def annotate_chunks(job: Job, models: Models, task: Callable[..., Result], *arguments: Any) -> Result:
    """Add up `task(chunk, models, *arguments)`, and say which languages the reviews were in."""
    langs, result = job.workers.total("Annotating", job.source, _annotate, models, task, *arguments)
    read = {models.languages.main.lang, *models.languages.others}
    if len(langs) > 1 or langs.keys() - read:
        logger.info(f"Languages: {', '.join(f'{lang} {count:,}' for lang, count in langs.most_common())}.")
    if unread := Counter({lang: count for lang, count in langs.items() if lang not in read}):
        count, named = unread.total(), ", ".join(lang for lang, _ in unread.most_common(5))
        logger.warning(
            f"{count:,} unread, as the model cannot read their language ({named}). Their results are null."
        )
    return result


def _annotate(reviews: Reviews, models: Models, task: Any, *arguments: Any) -> tuple[Counter[str], Any]:
    models = replace(models, seen=Counter())
    return models.seen, task(reviews, models, *arguments)


def count_once(job: Job, models: Models, task: Callable[..., Result], *arguments: Any) -> Result:
    """Add up `task(chunk, its annotations, *arguments)`, with the copies left out."""
    return annotate_chunks(job, models, _on_originals, task, *arguments)


def _on_originals(reviews: Reviews, models: Models, task: Any, *arguments: Any) -> Any:
    originals = reviews.where(~reviews.is_copy)
    return task(originals, models.annotate(originals), *arguments)


def annotated_frame(models: Models, job: Job, given: Any) -> pd.DataFrame:
    """The user's own columns, then ours. A pandas frame keeps its index and its types."""
    parts = zip(*annotate_chunks(job, models, _frames), strict=True)
    theirs, ours = (pd.concat(frames, ignore_index=True) for frames in parts)
    theirs = given if isinstance(given, pd.DataFrame) else typed(theirs)
    return side_by_side(theirs, typed(ours))


def _frames(reviews: Reviews, models: Models) -> list[tuple[pd.DataFrame, pd.DataFrame]]:
    return [(reviews.table, result_table(reviews, models.annotate(reviews)))]


def write_annotations(models: Models, job: Job, target: Path, suffix: str) -> None:
    with parts_folder(target) as folder:
        if suffix in LINE_SUFFIXES:
            parts = annotate_chunks(job, models, _write_line_part, folder)
            join_parts(parts, target, gzip.open if suffix.endswith(".gz") else open)
        else:
            parts = annotate_chunks(job, models, _write_table_part, folder, suffix)
            write_table(list(map(open_table_part, parts)), target)


def write_parts(models: Models, job: Job, folder: Path) -> None:
    annotate_chunks(job, models, _write_line_part, folder)


def write_rows(rows: Iterable[dict[str, Any]], folder: Path, reviews: Reviews) -> list[Path]:
    """A part is named for its first row, so the names sort in the input's order."""
    part = folder / f"{reviews.positions[0]:010}.jsonl"
    part.write_bytes(json_lines(rows))
    return [part]


def _write_line_part(reviews: Reviews, models: Models, folder: Path) -> list[Path]:
    return write_rows(review_rows(reviews, models.annotate(reviews)), folder, reviews)


def _write_table_part(reviews: Reviews, models: Models, folder: Path, suffix: str) -> list[Path]:
    part = folder / f"{reviews.positions[0]}.arrow"
    save_table_part(arrow_table(side_by_side(*_frames(reviews, models)[0]), suffix, reviews.schema), part)
    return [part]
