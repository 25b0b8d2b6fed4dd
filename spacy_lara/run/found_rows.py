"""Writing the rows that `find` chose, as lines or as a table."""

import gzip
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd

from ..analysis.saved_rows import Row, read_rows
from ..io.read.chunks import CHUNK_ROWS
from ..io.write.parts import json_lines, open_table_part, parts_folder, save_table_part
from ..io.write.tables import arrow_table, write_table
from .annotating import LINE_SUFFIXES

OWN_COLUMNS = "id", "item", "date", "rating", "text", "lang"


def write_found(rows: Iterator[Row], folder: Path, target: Path, suffix: str) -> None:
    batches = iter(lambda: list(islice(rows, CHUNK_ROWS)), [])
    if suffix in LINE_SUFFIXES:
        with gzip.open(target, "wb") if suffix.endswith(".gz") else target.open("wb") as lines:
            lines.writelines(map(json_lines, batches))
        return
    aspects = list(next(read_rows(folder / "items.jsonl"))["aspect_mentions"])
    themes = folder / "themes.jsonl"
    labels = {row["theme"]: row["label"] for row in read_rows(themes)} if themes.exists() else {}
    with parts_folder(target) as scratch:
        tables = [arrow_table(pd.DataFrame(columns=OWN_COLUMNS), suffix)]
        for number, batch in enumerate(batches):
            frame = pd.DataFrame([_flat(row, aspects, labels) for row in batch], dtype=object)
            save_table_part(arrow_table(frame, suffix), scratch / f"{number}.arrow")
            tables.append(open_table_part(scratch / f"{number}.arrow"))
        write_table(tables, target)


def _flat(row: Row, aspects: list[str], labels: dict[int, str]) -> dict[str, Any]:
    cells = row.get("groups", {}) | {name: row.get(name) for name in OWN_COLUMNS}
    for aspect in aspects:
        for kind in "rating", "stance":
            cells[f"lara_{aspect}_{kind}"] = (row.get(f"aspect_{kind}s") or {}).get(aspect)
    return cells | {"lara_themes": "; ".join(filter(None, map(labels.get, row.get("themes") or ()))) or None}
