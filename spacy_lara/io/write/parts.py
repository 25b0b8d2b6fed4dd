"""Results that workers write chunk by chunk, for the driver to join."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import msgspec
import pyarrow as pa

from ...errors import LaraError
from .scratch import scratch_folder


def format_of(output: Path, allowed: Sequence[str]) -> str:
    for suffix in allowed:
        if output.name.lower().endswith(suffix):
            return suffix
    raise LaraError(
        f"The name of --output picks its format, so {output} must end in one of: {', '.join(allowed)}."
    )


def parts_folder(beside: Path) -> AbstractContextManager[Path]:
    """Where the workers write their chunks: on the output's disk, which a cluster must share."""
    return scratch_folder(beside.parent if beside.is_file() else None)


def join_parts(parts: Iterable[Path], target: Path, opener: Callable[..., Any] = open) -> None:
    with opener(target, "wb") as joined:
        for part in parts:
            with part.open("rb") as lines:
                shutil.copyfileobj(lines, joined, 1 << 20)
            part.unlink()


def json_lines(rows: Iterable[dict[str, Any]]) -> bytes:
    return msgspec.json.Encoder().encode_lines(rows)


def save_table_part(table: pa.Table, path: Path) -> None:
    with pa.ipc.new_file(str(path), table.schema) as writer:
        writer.write_table(table)


def open_table_part(path: Path) -> pa.Table:
    """The table stays on disk, so that all the parts of a corpus can be open at once."""
    with pa.memory_map(str(path)) as file:
        return pa.ipc.open_file(file).read_all()
