"""From whatever the user passed to a list of inputs."""

import atexit
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa

from ...errors import LaraError
from ..write.scratch import scratch_folder
from .formats import FORMATS, Input, as_row

_SUFFIXES = re.compile(
    r"\.(csv|tsv|tab|txt|json|jsonl|ndjson|jl|parquet|pq|xlsx|xlsm|xls|ods|spacy)(\.gz)?$|\.gz$"
)
_NOT_REVIEWS = re.compile(r"[._]|~\$|(readme|licen[cs]e)\b")


def list_inputs(source: Any, named: tuple[str, ...], encoding: str | None) -> list[Input]:
    return [replace(found, named=named, encoding=encoding) for found in _inputs(source)]


def _inputs(source: Any) -> list[Input]:
    if isinstance(source, str | os.PathLike):
        return list(_path_inputs(source))
    if isinstance(source, pd.DataFrame):
        return [_frame_input(source)]
    if hasattr(source, "collect"):  # a lazy polars frame
        source = source.collect()
    if hasattr(source, "iter_rows"):
        return [
            Input(
                "the data frame",
                list(source.iter_rows(named=True)),
                frame_schema=source[:0].to_arrow().schema,
            )
        ]
    is_one_review = isinstance(source, Mapping | bytes) or hasattr(source, "user_data")
    if is_one_review or not isinstance(source, Iterable):
        raise LaraError(
            "Reviews are a path, a data frame, or a list of dicts, strings or Docs, "
            f"not {type(source).__name__}. Put a single review in a list."
        )
    entries = list(source)
    if _are_paths(entries):
        return [found for entry in entries for found in _path_inputs(entry)]
    return [Input("the input", [as_row(entry) for entry in entries])]


def _are_paths(entries: list[Any]) -> bool:
    """A list of strings holds either paths or review texts, and a mistyped path must not pass for a text."""

    def is_path(entry: str) -> bool:
        exists = entry == "-" or os.path.exists(entry)  # noqa: PTH110 (pathlib raises on a long text)
        if _SUFFIXES.search(entry.lower()):
            return exists or " " not in entry or "/" in entry
        return exists and (len(entries) == 1 or os.sep in entry.strip("./"))

    head = entries[:100]
    if not head or not all(isinstance(entry, str | os.PathLike) for entry in head):
        return False
    named = [not isinstance(entry, str) or is_path(entry) for entry in head]
    return 2 * sum(named) >= len(named) or all(map(os.path.isdir, head))


def _frame_input(frame: pd.DataFrame) -> Input:
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    if not frame.columns.is_unique:
        twice = frame.columns[frame.columns.duplicated()][0]
        raise LaraError(f"The data frame has two columns named {twice!r}. Rename or drop one.")
    frame = frame.rename(columns=str)
    typed = frame.loc[:, frame.dtypes != np.dtype(object)]
    with suppress(pa.ArrowException, TypeError):  # Arrow lacks a few of pandas's types
        return Input(
            "the data frame", frame.to_dict("records"), frame_schema=pa.Schema.from_pandas(typed, False)
        )
    return Input("the data frame", frame.to_dict("records"))


def _path_inputs(entry: str | os.PathLike[str]) -> Iterator[Input]:
    path = Path(entry).expanduser()
    if str(entry) == "-":
        if sys.stdin.isatty():
            raise LaraError("Nothing is piped to standard input. Name a file of reviews in place of '-'.")
        yield Input("standard input", _spool(sys.stdin.buffer))
    elif not entry or not os.path.exists(path):  # noqa: PTH110 (pathlib raises on a long text)
        raise LaraError(f"There is no file or folder {str(entry)[:200]!r}. Check the path to the reviews.")
    elif path.is_dir():
        files = sorted(folder_files(path), key=_natural_order)
        if not files:
            raise LaraError(f"The folder {path} holds no file in {FORMATS}. Name the file of reviews itself.")
        yield from (Input(str(file), file.absolute()) for file in files)
    elif path.is_file():
        yield Input(str(path), path.absolute())
    else:
        with path.open("rb") as pipe:
            yield Input(str(path), _spool(pipe))


def is_review_file(name: str) -> bool:
    """Whether a file of this name is read when its folder is."""
    return bool(_SUFFIXES.search(name.lower())) and not _NOT_REVIEWS.match(name.lower())


def is_pipeline(folder: Path) -> bool:
    return (folder / "meta.json").is_file() and (folder / "config.cfg").is_file()


def folder_files(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if not path.is_dir():
            if is_review_file(path.name):
                yield path
        elif not (path.name.startswith((".", "_")) or path.is_symlink() or is_pipeline(path)):
            yield from folder_files(path)


def _natural_order(path: Path) -> tuple[str, Path]:
    """part-2 comes before part-10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), path.as_posix()), path


def _spool(pipe: BinaryIO) -> Path:
    """A pipe can be read only once, and the reviews are read several times."""
    until_exit = ExitStack()
    atexit.register(until_exit.close)
    path = until_exit.enter_context(scratch_folder()) / "piped"
    with path.open("wb") as copy:
        shutil.copyfileobj(pipe, copy)
    return path
