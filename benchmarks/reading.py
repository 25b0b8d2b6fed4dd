"""Seconds to survey and read the hotel reviews from each format: python benchmarks/reading.py DATA"""

import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from spacy_lara.io import open_reviews


def seconds_to_read(path: Path, rows: int) -> float:
    start = time.perf_counter()
    read = sum(len(chunk) for chunk in open_reviews(path).chunks())
    seconds = time.perf_counter() - start
    if read != rows:
        raise RuntimeError(f"Read {read} of {rows} reviews from {path}")
    return seconds


def measure(data: Path) -> dict[str, float]:
    hotels = data / "reviews" / "hotels"
    frame = pd.concat(chunk.table for chunk in open_reviews(hotels).chunks())
    with tempfile.TemporaryDirectory() as folder:
        paths = {
            "CSV": Path(folder, "hotels.csv"),
            "Parquet": Path(folder, "hotels.parquet"),
            "JSON Lines": Path(folder, "hotels.jsonl"),
            "gzipped JSON Lines": hotels,
        }
        frame.to_csv(paths["CSV"], index=False)
        frame.to_parquet(paths["Parquet"], index=False)
        frame.to_json(paths["JSON Lines"], orient="records", lines=True)
        rows = len(frame)
        del frame  # or the garbage collector would walk it during every timing
        return {name: seconds_to_read(path, rows) for name, path in paths.items()}


if __name__ == "__main__":
    for name, seconds in measure(Path(sys.argv[1])).items():
        print(f"{name}: {seconds:.2f} s")
