"""Rows from JSON Lines, a JSON array, or an array nested under a key."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import orjson

from ..errors import LaraError
from .cells import Row
from .grids import header_score
from .limits import MAX_JSON_CHARACTERS

_BETWEEN = re.compile(r"[\s,\ufeff]*")
_DECODER = json.JSONDecoder(strict=False)  # takes NaN, raw tabs and half an emoji, unlike orjson


def json_rows(lines: Iterator[str], name: str, named: Sequence[str]) -> Iterator[Row]:
    nested = None
    for value in _values(lines, name):
        if nested is None:
            nested = (
                not isinstance(value, dict)
                or bool(_tables(value, named, ""))
                and not _is_review(value, named)
            )
        if isinstance(value, dict) and not nested:
            yield value
        elif isinstance(value, dict):
            yield from _nested_rows(value, name, named)
        else:
            for entry in value if isinstance(value, list) else [value]:
                if isinstance(entry, dict) and not _is_review(entry, named) and _tables(entry, named, ""):
                    yield from _nested_rows(entry, name, named)
                else:
                    yield _as_row(entry, name)


def _values(lines: Iterator[str], name: str) -> Iterator[Any]:
    """Line by line if the first line is a whole value, and else as one document."""
    by_line = False
    for number, line in enumerate(lines, 1):
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            if line.isspace():
                continue
            try:
                values = _decode(line, name, number)
            except LaraError:
                if by_line:
                    raise
                values = _decode(_joined(chain([line], lines), name), name, number)
            yield from values
        else:
            yield value
        by_line = True


def _joined(lines: Iterator[str], name: str) -> str:
    parts, size = [], 0
    for line in lines:
        parts.append(line)
        size += len(line)
        if size > MAX_JSON_CHARACTERS:
            raise LaraError(
                f"{name} is one JSON document of more than {MAX_JSON_CHARACTERS:,} characters, which is "
                "the limit. Save it as JSON Lines, one review a line."
            )
    return "".join(parts)


def _decode(text: str, name: str, first_line: int) -> list[Any]:
    values, end = [], 0
    try:
        while (start := _BETWEEN.match(text, end).end()) < len(text):  # type: ignore[union-attr]
            value, end = _DECODER.raw_decode(text, start)
            values.append(value)
    except json.JSONDecodeError as error:
        line = first_line + text.rstrip().count("\n", 0, error.pos)
        raise LaraError(
            f"Line {line:,} of {name} is not valid JSON near {text[max(error.pos - 20, 0) : error.pos + 20]!r} "
            f"({error.msg.removesuffix(' at')}). JSON has no comments or trailing commas. Mend that line, "
            "or export the file again if it was cut short."
        ) from None
    return values


def _as_row(value: Any, name: str) -> Row:
    if isinstance(value, dict):
        return value
    if value is None or isinstance(value, str):
        return {"text": value}
    raise LaraError(
        f"{name} holds {str(value)[:40]} where a review should be. "
        'Write each review as an object, such as {"text": "Fine.", "rating": 4}.'
    )


def _is_review(record: Row, named: Sequence[str]) -> bool:
    """Whether it has a text of its own, and no list of reviews that it merely describes."""
    has_text = header_score([key for key, value in record.items() if isinstance(value, str)], named)[0]
    return (
        "text" in record or has_text and not any(_holds_reviews(key, value) for key, value in record.items())
    )


def _holds_reviews(key: str, value: Any) -> bool:
    listed = isinstance(value, list) and bool(value) and isinstance(value[0], dict)
    return listed and key.lower() in ("reviews", "data", "results", "items", "records")


def _tables(
    record: Row, named: Sequence[str], prefix: str
) -> dict[str, tuple[tuple[bool, int], Row, list[Row]]]:
    """Each list of records with a text column inside this one, by its path: its score, its owner and its rows."""
    found = {}
    for key, value in record.items():
        if isinstance(value, dict):
            found |= _tables(value, named, f"{prefix}{key}.")
        elif isinstance(value, list) and value and all(isinstance(entry, dict) for entry in value):
            score = header_score(list({column: None for entry in value[:50] for column in entry}), named)
            if score[0] or _holds_reviews(key, value):
                found[f"{prefix}{key}"] = (score, record, value)
    return found


def _nested_rows(record: Row, name: str, named: Sequence[str]) -> Iterator[Row]:
    tables = _tables(record, named, "")
    top = max((score for score, _, _ in tables.values()), default=None)
    for score, _, rows in tables.values():
        if score == top:
            yield from rows
