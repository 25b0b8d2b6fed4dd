"""The folder that `analyze` writes."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path

import numpy as np

from ..analysis.summaries import Analysis
from ..analysis.totals import Totals, chunk_totals
from ..errors import LaraError
from ..io.read.chunks import Reviews
from ..io.write.atomic import PARTS, atomic_file, atomic_folder
from ..io.write.ownership import marked, refuse_foreign, remove_own, write_marker
from ..io.write.parts import join_parts, json_lines, parts_folder
from ..report.page import render_report
from .annotating import annotate_chunks, write_rows
from .options import Job
from .output_rows import review_rows
from .previous import Previous
from .progress import stage
from .trained_models import Models

logger = logging.getLogger(__name__)

ANALYSIS_FILES = "reviews.jsonl", "items.jsonl", "report.html", "themes.jsonl", "changes.jsonl"
_FORMAT_1_CREDIT = b'<p class="note">Made with spacy-lara, after Wang, Lu and Zhai'


@contextmanager
def analysis_targets(folder: Path, in_parts: bool) -> Iterator[list[Path]]:
    """Temporary places for the files and the model. Nothing is replaced until all are written."""
    _mark_format_1(folder)
    refuse_foreign(folder, ANALYSIS_FILES)
    whole, *others = ANALYSIS_FILES
    with ExitStack() as stack:
        files = {
            name: stack.enter_context(atomic_file(folder / name))
            for name in (others if in_parts else ANALYSIS_FILES)
        }
        parts = [stack.enter_context(atomic_folder(folder / "reviews", PARTS))] if in_parts else []
        yield [*parts, *files.values(), stack.enter_context(atomic_folder(folder / "model"))]
        write_marker(folder, files)
    # The rows of an earlier run, if it kept them the other way, would now be stale.
    if in_parts:
        (folder / whole).unlink(missing_ok=True)
    else:
        remove_own(folder / "reviews")


def _mark_format_1(folder: Path) -> None:
    """Format 1 left its marker in the model's folder, and its credit line in the report."""
    files = {name: folder / name for name in ("reviews.jsonl", "items.jsonl", "report.html")}
    if marked(folder) or "config.cfg" not in marked(folder / "model"):
        return
    if all(map(Path.is_file, files.values())) and _FORMAT_1_CREDIT in files["report.html"].read_bytes():
        write_marker(folder, files)


def write_analysis(
    models: Models,
    job: Job,
    targets: list[Path],
    group_by: Sequence[str],
    trained_here: bool,
    previous: Previous | None,
) -> Analysis:
    reviews, items, report, themes, changes = targets
    if not models.segmenter:
        raise LaraError("An analysis needs a lara_segmenter in the pipeline. Train one with --aspects.")
    with nullcontext(reviews) if reviews.is_dir() else parts_folder(reviews) as folder:
        parts, totals = annotate_chunks(
            job, models, _write_and_sum, folder, job.source.rows, group_by, previous and previous.is_new
        )
        job.workers.rest()
        if folder != reviews:
            join_parts(parts, reviews)
    fits = trained_here or models.suit(totals.sample)
    if not fits:
        logger.warning("The model does not fit these reviews. Leave out --model, to train on them.")
    learnt = models.aspects, models.scale, models.keywords(), models.polar_words()
    analysis = Analysis(
        totals,
        *learnt,
        job.source.copies,
        fits,
        models.themes.listed if models.themes else (),
        previous.as_read_by(models) if previous else None,
    )
    with stage("Writing the report"):
        themes.write_bytes(json_lines(analysis.theme_rows))
        changes.write_bytes(json_lines(analysis.change_rows))
        items.write_bytes(json_lines(analysis.item_rows()))
        report.write_text(render_report(analysis, reviews), encoding="utf-8")
    return analysis


def _write_and_sum(
    reviews: Reviews,
    models: Models,
    folder: Path,
    total_rows: int,
    group_by: Sequence[str],
    is_new: np.ndarray | None,
) -> tuple[list[Path], Totals]:
    originals, copies = (reviews.where(reviews.is_copy == copied) for copied in (False, True))
    found = models.annotate(originals)
    new, again = review_rows(originals, found), review_rows(copies, models.annotate(copies))
    rows = (next(again if copied else new) for copied in reviews.is_copy)
    more = {} if is_new is None else {"unseen": is_new[reviews.positions].tolist()}
    if kept := [name for name in group_by if name in dict(reviews.columns.keep)]:
        more["groups"] = [
            dict(zip(kept, row, strict=True)) for row in zip(*map(reviews.labels, kept), strict=True)
        ]
    if more:
        rows = (row | {name: values[n] for name, values in more.items()} for n, row in enumerate(rows))
    totals = chunk_totals(originals, found, total_rows=total_rows, group_by=group_by)
    return write_rows(rows, folder, reviews), totals
