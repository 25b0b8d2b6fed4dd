"""The same restaurant sentences in each language: python benchmarks/languages.py DATA"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from accuracy import score
from common import lara, table


def measure(data: Path, folder: Path) -> Iterator[list[Any]]:
    for gold in sorted((data / "languages").glob("*.jsonl.gz")):
        lara("analyze", "--no-themes", gold, "--aspects", "restaurant", "--output", folder)
        found = folder / "reviews.jsonl"
        scores = score(data, "sentences", gold, found) | score(data, "stances", gold, found)
        yield [gold.name.split(".")[0], scores["macro_f1"], scores["stance_f1"]]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print(table(["Language", "`macro_f1`", "`stance_f1`"], measure(Path(sys.argv[1]), Path(name))))
