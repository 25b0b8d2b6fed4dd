"""What the benchmarks share: the data folder's layout, running a command, and Markdown tables."""

import subprocess
import sys
import time
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from spacy_lara.io import open_reviews


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # the peak, over all processes
    output: str


def reviews_path(data: Path, name: str) -> Path:
    folder = data / "reviews" / name
    return folder if folder.is_dir() else folder.with_suffix(".jsonl.gz")


def seeds_path(data: Path, name: str) -> Path:
    return data.parent / "aspects" / f"{'restaurants' if name == 'yelp' else name}.yml"


def read_rows(path: Path) -> list[dict[str, Any]]:
    return [row for chunk in open_reviews(path).chunks() for row in chunk.rows]


def split_by_item(rows: list[dict[str, Any]]) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """The reviews of three items in four, and those of the rest."""
    left_out = {row["item"] for row in rows if zlib.crc32(row["item"].encode()) % 4 == 0}
    return [row for row in rows if row["item"] not in left_out], [
        row for row in rows if row["item"] in left_out
    ]


def python(*arguments: Any) -> Cost:
    """Run a fresh interpreter, start-up included."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    while True:
        with suppress(psutil.Error):
            peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(True)]))
        with suppress(subprocess.TimeoutExpired):
            output, messages = process.communicate(timeout=0.25)
            break
    if process.returncode:
        raise RuntimeError(messages)
    return Cost(time.perf_counter() - start, peak / 1e9, output)


def lara(*arguments: Any) -> Cost:
    return python("-m", "spacy_lara", *arguments)


def table(heads: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """Floats get three decimals."""
    lines = [
        heads,
        ["---"] * len(heads),
        *([f"{x:.3f}" if isinstance(x, float) else x for x in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
