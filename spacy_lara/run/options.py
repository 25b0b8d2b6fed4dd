"""The options that every function shares, and the reviews and workers that they open."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypedDict

import loky
from threadpoolctl import threadpool_limits

from ..core.scale import Scale
from ..errors import LaraError
from ..io import open_reviews
from ..io.read.columns import ReadOptions
from ..io.read.source import ReviewSource
from .pool import Workers
from .progress import progress_shown, stage

logger = logging.getLogger(__name__)

MAX_DEFAULT_JOBS = 8  # one process cannot read for more


class Options(TypedDict, total=False):
    """The command line's options, by the same names. docs/reference.md describes them."""

    text: str | Sequence[str] | None
    pros: str | Sequence[str] | None
    cons: str | Sequence[str] | None
    rating: str | None
    item: str | None
    id: str | None
    date: str | None
    scale: str | tuple[float, float] | None
    aspect_ratings: str | Sequence[str] | Mapping[str, str] | None
    encoding: str | None
    jobs: int | None
    scheduler: str | None
    progress: bool


@dataclass
class Job:
    source: ReviewSource
    workers: Workers


@contextmanager
def open_job(
    reviews: Any,
    options: Options,
    lang: str | None = None,
    *,
    usual_scale: Scale | None = None,
    keep: Sequence[str] = (),
) -> Iterator[Job]:
    """Profile the reviews and start the workers; afterwards, report the rows that were blank or unrated."""
    if unknown := set(options) - set(Options.__annotations__):
        raise LaraError(
            f"There is no option {min(unknown)!r}. Choose from: {', '.join(Options.__annotations__)}."
        )
    scale, known = options.get("scale"), options.get("aspect_ratings")
    reading = ReadOptions(
        text=several(options.get("text")),
        pros=several(options.get("pros")),
        cons=several(options.get("cons")),
        rating=options.get("rating") or None,
        item=options.get("item") or None,
        id=options.get("id") or None,
        date=options.get("date") or None,
        scale=Scale.parse(scale if isinstance(scale, str) else "-".join(map(str, scale))) if scale else None,
        aspect_ratings=tuple(f"{a}={c}" for a, c in known.items())
        if isinstance(known, Mapping)
        else several(known),
        keep=tuple(keep),
        encoding=options.get("encoding") or None,
        lang=lang or "en",
    )
    with progress_shown(options.get("progress", False)), start_workers(options) as workers:
        with stage("Opening"):
            source = open_reviews(reviews, reading, usual_scale=usual_scale, map_files=workers.map_files)
        if not source.rows:
            raise LaraError('There are no reviews. Pass rows such as {"text": "Fine.", "rating": 4}.')
        yield Job(source, workers)
    if summary := source.summary():
        logger.info(summary)


def several(names: str | Sequence[str] | None) -> tuple[str, ...]:
    """An empty name is no name, so that a script can pass a variable that is unset."""
    return tuple(filter(None, [names] if isinstance(names, str) else names or ()))


@contextmanager
def start_workers(options: Options) -> Iterator[Workers]:
    jobs, scheduler = options.get("jobs"), options.get("scheduler")
    if jobs is not None and jobs < 1:
        raise LaraError(f"--jobs must be 1 or more, not {jobs}.")
    if scheduler:
        try:
            from .cluster import Cluster
        except ModuleNotFoundError:
            raise LaraError('--scheduler needs Dask. In the checkout, run: pip install ".[dask]"') from None
        workers: Workers = Cluster(scheduler)
    else:
        workers = Workers(jobs or min(loky.cpu_count(), MAX_DEFAULT_JOBS))
    try:
        with threadpool_limits(1):  # the shards are the parallelism
            yield workers
    finally:
        workers.close()
