"""Reading an analysis's folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from ..errors import LaraError

Row = dict[str, Any]


@contextmanager
def complete_analysis(folder: Path) -> Iterator[None]:
    """What goes wrong in reading the folder becomes a message."""
    try:
        yield
    except (OSError, LookupError, TypeError, StopIteration, msgspec.MsgspecError) as error:
        raise LaraError(
            f"{folder} does not hold a complete analysis ({error}). "
            f"Make one with: spacy-lara analyze REVIEWS --output {folder}"
        ) from error


def read_rows(path: Path, kind: Any = Any) -> Iterator[Any]:
    decode = msgspec.json.Decoder(kind).decode
    for part in parts_of(path):
        with part.open("rb", 1 << 20) as lines:
            yield from map(decode, lines)


def parts_of(path: Path) -> list[Path]:
    return sorted(path.glob("[0-9]*.jsonl")) if path.is_dir() else [path]


def reviews_in(folder: Path) -> Path:
    """reviews.jsonl, or the folder of its parts."""
    whole, parts = folder / "reviews.jsonl", folder / "reviews"
    return parts if parts.is_dir() and not whole.exists() else whole
