"""The rows of one input, whatever its format. A file's content decides, and its name only breaks ties."""

import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineError

from ...errors import LaraError
from ...text.sections import doc_sides
from .cells import Row, is_missing
from .column_names import header_score
from .grids import HEAD_ROWS, delimited_rows, sheet_rows, split_line
from .json_rows import json_rows
from .limits import MAX_JSON_CHARACTERS, MAX_LINE_CHARACTERS
from .paper_corpora import hu_liu_rows, wang_rows
from .stars import parse_rating
from .streams import bounded_lines, decode, detect_encoding, open_bytes, without_fences

FORMATS = "CSV, TSV, xlsx, Parquet, JSON, JSON Lines, .spacy or plain text"
_DAMAGE: tuple[Any, ...] = (EOFError, OSError, RecursionError, zlib.error, pa.ArrowException, CalamineError)
_SHEETS, _DOC_BIN = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), b"\x78\x9c"
_OTHER_FORMATS = re.compile(
    rb"%PDF|\x89PNG|\xff\xd8\xff|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|SQLite format|ARROW1"
)


@dataclass(frozen=True)
class Input:
    """A file, or rows that are already in memory."""

    name: str
    content: Path | list[Row]
    named: tuple[str, ...] = ()  # columns that the user named, which help to find the header
    encoding: str | None = None
    frame_schema: pa.Schema | None = None

    @cached_property
    def _start(self) -> bytes:
        if isinstance(self.content, list):
            return b""
        with open_bytes(self.content) as stream:
            return stream.read(8)

    @property
    def size(self) -> int:
        """In bytes on disk."""
        return self.content.stat().st_size if isinstance(self.content, Path) else 0

    @property
    def schema(self) -> pa.Schema | None:
        """The types of the columns, where the input states them."""
        if not (isinstance(self.content, Path) and self._start.startswith(b"PAR1")):
            return self.frame_schema
        with open_bytes(self.content) as stream:
            return pq.read_schema(stream)

    @cached_property
    def text_encoding(self) -> str | None:
        if isinstance(self.content, list) or self._start.startswith((b"PAR1", *_SHEETS, _DOC_BIN)):
            return None
        with open_bytes(self.content) as stream:
            return self.encoding or detect_encoding(stream)

    def rows(self) -> Iterator[Row]:
        if isinstance(self.content, list):
            yield from self.content
            return
        try:
            with open_bytes(self.content) as stream:
                yield from _file_rows(stream, self.content, self.name, self.named, self.text_encoding)
        except _DAMAGE as error:
            if isinstance(error, OSError) and error.strerror:
                raise LaraError(f"{self.name} cannot be read: {error.strerror}.") from None
            raise LaraError(
                f"{self.name} is damaged, cut short or in another format ({error}). "
                f"Export it again as {FORMATS}."
            ) from None


def _file_rows(
    stream: io.BufferedReader, path: Path, name: str, named: Sequence[str], encoding: str | None
) -> Iterator[Row]:
    start = stream.peek()[:4096]
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if start.startswith(b"PAR1"):
        file = pq.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        maps = "lossy" if "map<" in str(file.schema_arrow) else None  # converting is several times slower
        for batch in file.iter_batches(1000, use_threads=False):
            yield from batch.to_pylist(maps_as_pydicts=maps)
    elif start.startswith(_SHEETS):
        yield from sheet_rows(stream.read(), named)
    elif suffix == ".spacy" or start.startswith(_DOC_BIN):
        yield from map(as_row, _docs(stream.read(), name))
    elif _OTHER_FORMATS.match(start) or start and suffix in (".parquet", ".xlsx"):
        raise LaraError(f"{name} is damaged or in another format. Export it again as {FORMATS}.")
    else:
        is_document = suffix == ".json" or start.lstrip().startswith(b"[{")
        with decode(stream, encoding) as text:
            lines = bounded_lines(text, name, MAX_JSON_CHARACTERS if is_document else MAX_LINE_CHARACTERS)
            yield from _text_rows(lines, suffix, name, named)


def _text_rows(lines: Iterator[str], suffix: str, name: str, named: Sequence[str]) -> Iterator[Row]:
    head = list(islice(lines, HEAD_ROWS))
    start = "".join(line[:2000] for line in head).lstrip()
    lines = chain(head, lines)
    if start.startswith("```") and head[0].startswith("```"):  # pasted from a chat
        return _text_rows(without_fences(lines), suffix, name, named)
    if not start:
        return _text_rows(filter(str.strip, lines), suffix, name, named) if head else iter(())
    if len(re.findall("[\0-\x08\x0e-\x1a]", start)) > 2 + len(start) / 50:
        raise LaraError(f"{name} does not hold text. Export the reviews as {FORMATS}.")
    if re.match(r'\{\s*["}]|\[\s*[]{]|\[\s*"[^\n]*[],]\s', start) or suffix in (".json", ".jsonl", ".ndjson"):
        return json_rows(lines, name, named)
    if start.startswith("<Author>"):
        return wang_rows(lines, name)
    if re.search(r"^\[t\].*\n.*##", start, re.MULTILINE):
        return hu_liu_rows(lines, name)
    if re.match(r"<(\?xml|!doctype|html)", start, re.IGNORECASE):
        raise LaraError(f"{name} is a web page or XML, not a table of reviews. Export them as {FORMATS}.")
    cells = [split_line(line)[1] for line in head]
    scores = [header_score(row, named) for row in cells]
    has_header = max(scores) >= (True, 2) or scores[0][0] and ", " not in head[0]
    if suffix in (".csv", ".tsv", ".tab") or has_header or _is_regular(cells):
        return delimited_rows(lines, name, named)
    return ({"text": line.rstrip("\n")} for line in lines if not line.isspace())


def _is_regular(rows: list[list[str]]) -> bool:
    """Whether lines are a table under unusual names: all as wide as the first, with a column of numbers."""
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) < 2:
        return False
    return any(all(map(parse_rating, column)) for column in zip(*rows[1:], strict=True))


def _docs(content: bytes, name: str) -> Iterator[Any]:
    import spacy

    try:
        vocab = spacy.blank("xx").vocab  # which also registers our attributes
        yield from spacy.tokens.DocBin(store_user_data=True).from_bytes(content).get_docs(vocab)
    except (ValueError, KeyError, TypeError):
        raise LaraError(
            f"{name} is damaged, or is not a spaCy DocBin. Save it again with DocBin.to_disk."
        ) from None


def as_row(review: Any) -> Row:
    """A dict, a text or a spaCy Doc as a row."""
    if isinstance(review, Mapping):
        return {str(key): value for key, value in review.items()}
    if hasattr(review, "user_data"):
        rating = getattr(review._, "overall_rating", None)
        stars = {} if rating is None else {"rating": rating}
        sides = {"sides": [part._asdict() for part in doc_sides(review)]} if doc_sides(review) else {}
        return {**review.user_data.get("review", {}), "text": review.text, **stars, **sides}
    if isinstance(review, str) or is_missing(review):
        return {"text": review}
    raise LaraError(
        f"A review is a dict, a string or a spaCy Doc, not {type(review).__name__}. "
        'Pass rows such as {"text": "Fine.", "rating": 4}.'
    )
