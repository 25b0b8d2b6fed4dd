"""Rows from JSON Lines, a JSON array, or a table nested in a JSON object."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

import msgspec

from ...errors import LaraError
from .cells import Row
from .column_names import USUAL, header_score, is_decoy, name_fit
from .limits import MAX_JSON_CHARACTERS

_VALUE_START = re.compile(r"[^\s,\ufeff]")
_DECODER = json.JSONDecoder(strict=False)  # takes NaN, raw tabs and half an emoji, unlike msgspec
_LIST_NAMES = ("reviews", "data", "results", "items", "records")


def json_rows(lines: Iterator[str], name: str, named: Sequence[str]) -> Iterator[Row]:
    values = _values(lines, name)
    head = list(islice(values, 2))
    if len(head) == 1 and isinstance(head[0], dict):
        head = [_pandas_records(head[0], named)]
    nested = None  # the first record shows whether records are reviews, or hold lists of them
    for value in chain(head, values):
        for entry in value if isinstance(value, list) else (value,):
            if not isinstance(entry, dict):
                yield _text_row(entry, name)
                continue
            if nested is None:
                nested = _holds_reviews(entry, named)
            if nested:
                yield from _nested_rows(entry, named)
            else:
                yield entry


def _values(lines: Iterator[str], name: str) -> Iterator[Any]:
    """Line by line if the first line is a whole value, and else as one document."""
    by_line = False
    for number, line in enumerate(lines, 1):
        try:
            values = [msgspec.json.decode(line)]
        except msgspec.DecodeError:
            try:
                values = _decode(line, name, number)
            except LaraError:
                if by_line:
                    raise
                values = _decode(_joined(chain([line], lines), name), name, number)
        by_line = by_line or bool(values)
        yield from values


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
        while start := _VALUE_START.search(text, end):
            value, end = _DECODER.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        line = first_line + text.rstrip().count("\n", 0, error.pos)
        near = text[max(error.pos - 20, 0) : error.pos + 20]
        raise LaraError(
            f"Line {line:,} of {name} is not valid JSON near {near!r} ({error.msg.removesuffix(' at')}). "
            "JSON has double quotes, and no comments or trailing commas. Mend that line, or export the file "
            "again if it was cut short."
        ) from None
    return values


def _text_row(value: Any, name: str) -> Row:
    if value is None or isinstance(value, str):
        return {"text": value}
    raise LaraError(
        f"{name} holds {str(value)[:40]} where a review should be. "
        'Write each review as an object, such as {"text": "Fine.", "rating": 4}.'
    )


def _pandas_records(table: Row, named: Sequence[str]) -> Any:
    """The records of an object keyed by column or by row, as pandas writes. Others pass through."""
    parts = list(table.values())
    names, data = table.get("columns"), table.get("data")
    if isinstance(names, list) and isinstance(data, list) and all(isinstance(row, list) for row in data):
        return [dict(zip(map(str, names), row, strict=False)) for row in data]
    if not parts or _tables(table, named):
        return table
    by_column = header_score(list(table), named)[0]
    if all(isinstance(part, list) for part in parts) and len(set(map(len, parts))) == 1:
        return [dict(zip(table, row, strict=True)) for row in zip(*parts, strict=True)]
    if all(isinstance(part, dict) for part in parts):
        if not by_column and header_score(list(parts[0]), named)[0]:
            return [{"key": key, **row} for key, row in table.items()]
        if all(part.keys() == parts[0].keys() for part in parts):
            return [{column: cells[key] for column, cells in table.items()} for key in parts[0]]
    return table


class _Table(NamedTuple):
    key: str
    score: tuple[bool, int]
    owner: Row
    rows: list[Row]


def _tables(record: Row, named: Sequence[str]) -> list[_Table]:
    """Every list of records inside this one that may be reviews."""
    found = []
    for key, value in record.items():
        if isinstance(value, dict):
            found += _tables(value, named)
        elif isinstance(value, list) and not is_decoy(key) and all(isinstance(row, dict) for row in value):
            score = header_score(list({column: None for row in value[:50] for column in row}), named)
            if score[0] or key.lower() in _LIST_NAMES:
                found.append(_Table(key, score, record, value))
    return found


def _holds_reviews(record: Row, named: Sequence[str]) -> bool:
    """A review may hold a list, of comments say, and a list of reviews may come with a description."""
    keys = [table.key.lower() for table in _tables(record, named)]
    has_text = header_score([key for key, value in record.items() if isinstance(value, str)], named)[0]
    return bool(keys) and (not has_text or not {"reviews", "data", "results"}.isdisjoint(keys))


def _nested_rows(record: Row, named: Sequence[str]) -> Iterator[Row]:
    tables = _tables(record, named)
    top = max((table.score for table in tables), default=None)
    tables = [table for table in tables if table.score == top]
    for table in tables:
        shared = _item_fields(table.owner) | ({"list": table.key} if len(tables) > 1 else {})
        for row in table.rows:
            if _holds_reviews(row, named):
                yield from _nested_rows(row, named)
            else:
                yield row | {key: value for key, value in shared.items() if key not in row}


def _item_fields(owner: Row) -> Row:
    """What the record around a list of reviews says about the thing reviewed."""
    fields = dict(owner)
    for key, value in owner.items():
        if isinstance(value, dict):
            fields |= {f"{key}.{inner}": cell for inner, cell in value.items()}
    plain = {key: value for key, value in fields.items() if isinstance(value, str | int)}
    found = {key: value for key, value in plain.items() if name_fit(key, "item") >= USUAL}
    return found or {f"item {key}": plain[key] for key in ("name", "title") if key in plain}
