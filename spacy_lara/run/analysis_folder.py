"""The folder that `analyze` writes."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..analysis.summaries import Analysis
from ..analysis.totals import Totals, chunk_totals
from ..errors import LaraError
from ..io.read.chunks import Reviews
from ..io.write.atomic import atomic_file, atomic_folder
from ..io.write.parts import join_parts, json_lines, parts_folder
from ..report.page import render_report
from ..text.annotations import Annotations
from .annotating import annotate_chunks, write_line_part
from .options import Job
from .trained_models import Models

ANALYSIS_FILES = {  # each with a mark that shows that we wrote it
    "reviews.jsonl": b'"aspect_mentions":',
    "items.jsonl": b'"aspect_mentions":',
    "report.html": b"spacy-lara",
}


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


def write_analysis(models: Models, job: Job, targets: list[Path], group_by: Sequence[str]) -> Analysis:
    reviews, items, report = targets
    if not models.segmenter:
        raise LaraError("An analysis needs a lara_segmenter in the pipeline. Train one with --aspects.")
    with parts_folder(reviews) as folder:
        parts, totals = annotate_chunks(job, models, _write_and_sum, folder, job.source.rows, group_by)
        join_parts(parts, reviews)
    analysis = Analysis(totals, models.aspects, models.scale, models.keywords(), models.polar_words())
    items.write_bytes(json_lines(analysis.item_rows()))
    report.write_text(render_report(analysis), encoding="utf-8")
    return analysis


def _write_and_sum(
    reviews: Reviews, found: Annotations, folder: Path, total_rows: int, group_by: Sequence[str]
) -> tuple[list[Path], Totals]:
    totals = chunk_totals(reviews, found, total_rows=total_rows, group_by=group_by)
    return write_line_part(reviews, found, folder), totals
