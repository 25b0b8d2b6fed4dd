"""Stances on our own model-written sentences, by half: python benchmarks/phrasing.py DATA"""

import sys
from pathlib import Path

import pandas as pd
from common import reviews_path, table

import spacy_lara

SIGNS = {"+": 1, "-": -1, "0": 0}


def measure(data: Path) -> str:
    pipelines = {
        "hotel": spacy_lara.load("hotel"),
        "restaurant": spacy_lara.train(reviews_path(data, "yelp"), "restaurant"),
        "airline": spacy_lara.train(reviews_path(data, "airline"), "airline"),
        "app": spacy_lara.train(data / "themes" / "bank-apps.jsonl.gz", "app"),
    }
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    judged = []
    for number, (_, preset, text, stances) in enumerate(line.split("\t") for line in lines):
        found = pipelines[preset](text.replace("\\n", "\n").replace("\\r", "\r"))._.aspect_stances
        half = "Held out" if number % 2 else "Tuned on"
        judged += [(half, SIGNS[each[-1]], found.get(each[:-1], 0)) for each in stances.split()]
    halves = pd.DataFrame(judged, columns=["half", "true", "found"]).groupby("half", sort=False)
    rows = [
        [half, len(own), (own.true == own.found).mean(), (own.true == -own.found)[own.true != 0].mean()]
        for half, own in halves
    ]
    return table(["Sentences", "Stances", "`right`", "`reversed`"], rows)


if __name__ == "__main__":
    print(measure(Path(sys.argv[1])))
