"""Files as bytes and as lines of text."""

import codecs
import gzip
import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import chardet
import ftfy.bad_codecs  # noqa: F401 (registers the sloppy codecs)

from ...errors import LaraError
from .cells import repaired
from .limits import MAX_LINE_CHARACTERS

BUFFER_BYTES = 4_000_000
_SUPERSETS = {"ascii": "utf-8", "ISO-8859-1": "Windows-1252"}  # the rest of the file may need them


@contextmanager
def open_bytes(path: Path) -> Iterator[Any]:
    """The content, unzipped if need be. `peek()` shows its beginning."""
    with io.BufferedReader(io.FileIO(path), BUFFER_BYTES) as file:
        zipped = file.peek().startswith(b"\x1f\x8b")
        with io.BufferedReader(gzip.open(file), BUFFER_BYTES) if zipped else file as stream:
            yield stream


def detect_encoding(stream: io.BufferedReader) -> str:
    found = chardet.detect(stream.peek(), max_bytes=BUFFER_BYTES, no_match_encoding="utf-8")["encoding"]
    return _SUPERSETS.get(found or "ascii", found or "")


def decode(stream: io.BufferedReader, encoding: str | None = None) -> TextIO:
    return io.TextIOWrapper(stream, _codec(encoding or detect_encoding(stream)), errors="replace")


def _codec(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding).name
        b"a".decode(name, "replace")
    except LookupError:
        raise LaraError(f"There is no encoding {encoding!r}. Try --encoding utf-8 or cp1252.") from None
    # The sloppy codecs keep the bytes that Windows leaves undefined, which ftfy needs to repair a text.
    return "utf-8-sig" if name == "utf-8" else f"sloppy-{name}" if name.startswith("cp125") else name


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
        yield line if text.encoding.lower().startswith("utf") else repaired(line)


def without_fences(lines: Iterable[str]) -> Iterator[str]:
    return (line for line in lines if not line.startswith("```"))
