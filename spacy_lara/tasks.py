"""What a worker does with one chunk of reviews. Each result adds up with `+`. Nothing here imports spaCy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .analysis.digest import Digest, digest
from .analysis.evaluation import Outcomes
from .analysis.terms import TermTally, tally_terms
from .io import Reviews
from .language_check import Excerpts
from .models import Models, known_table
from .rows import flat_table, json_lines


def excerpts(reviews: Reviews) -> Excerpts:
    return Excerpts.of(reviews.texts)


def checked(reviews: Reviews, task: Any, *arguments: Any) -> tuple[Excerpts, Any]:
    return excerpts(reviews), task(reviews, *arguments)


def frames(reviews: Reviews, models: Models) -> list[pd.DataFrame]:
    return [flat_table(reviews, models.apply(reviews.texts, reviews.ratings))]


def write_frame(reviews: Reviews, models: Models, folder: Path) -> list[Path]:
    part = folder / f"{reviews.first_row}.pickle"
    frames(reviews, models)[0].to_pickle(part)
    return [part]


def write_lines(reviews: Reviews, models: Models, folder: Path) -> list[Path]:
    return _write_part(folder, reviews, json_lines(reviews, models.apply(reviews.texts, reviews.ratings)))


def write_and_digest(
    reviews: Reviews, models: Models, folder: Path, total_rows: int, group_by: Sequence[str]
) -> tuple[list[Path], Digest]:
    found = models.apply(reviews.texts, reviews.ratings)
    parts = _write_part(folder, reviews, json_lines(reviews, found))
    return parts, digest(reviews, found, total_rows=total_rows, group_by=group_by)


def count_terms(reviews: Reviews, models: Models, by_item: bool) -> TermTally:
    assert models.retriever
    found = models.apply(reviews.texts, reviews.ratings)
    return tally_terms(models.retriever, reviews.texts, reviews.items, found, by_item)


def outcomes(reviews: Reviews, models: Models) -> list[Outcomes]:
    ratings = models.apply(reviews.texts, reviews.ratings).ratings
    assert ratings
    known = known_table(reviews.known, models.aspects, len(reviews))
    items = np.array(reviews.items, object)
    return [
        Outcomes(
            reviews.ratings, items, known, ratings.ratings, ratings.weights, ratings.predicted, ratings.pooled
        )
    ]


def _write_part(folder: Path, reviews: Reviews, lines: bytes) -> list[Path]:
    part = folder / f"{reviews.first_row}.jsonl"
    part.write_bytes(lines)
    return [part]
