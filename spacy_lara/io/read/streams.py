"""Files as bytes and as lines of text."""

import gzip
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import chardet

from ...errors import LaraError
from .limits import MAX_LINE_CHARACTERS

BUFFER_BYTES = 4_000_000
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


@contextmanager
def open_bytes(path: Path) -> Iterator[Any]:
    """The content, unzipped if need be. `peek()` shows its beginning."""
    with io.BufferedReader(io.FileIO(path), BUFFER_BYTES) as file:
        zipped = file.peek().startswith(b"\x1f\x8b")
        with io.BufferedReader(gzip.open(file), BUFFER_BYTES) if zipped else file as stream:
            yield stream


def decode(stream: io.BufferedReader) -> TextIO:
    found = chardet.detect(
        stream.peek(), max_bytes=BUFFER_BYTES, include_encodings=ENCODINGS, no_match_encoding="utf-8"
    )
    encoding = (found["encoding"] or "utf-8").replace("ascii", "utf-8")
    return io.TextIOWrapper(stream, encoding, errors="replace")


def read_text(path: Path) -> str:
    with open_bytes(path) as stream, decode(stream) as text:
        return "".join(without_fences(bounded_lines(text, str(path))))


def bounded_lines(text: TextIO, name: str, limit: int = MAX_LINE_CHARACTERS) -> Iterator[str]:
    while line := text.readline(limit + 1):
        if len(line) > limit:
            raise LaraError(
                f"{name} has a line of more than {limit:,} characters, which is the limit. "
                "Save it with one review a line, as JSON Lines or CSV."
            )
        yield line


def without_fences(lines: Iterable[str]) -> Iterator[str]:
    return (line for line in lines if not line.startswith("```"))
