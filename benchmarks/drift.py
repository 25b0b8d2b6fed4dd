"""How far a rare aspect grows beyond its seeds: python benchmarks/drift.py DATA"""

import sys
from pathlib import Path

import numpy as np
from common import read_rows, reviews_path, seeds_path, table

import spacy_lara
from spacy_lara.components.pipeline import models_of
from spacy_lara.io.read.seed_words import read_aspects

SIZE, SHORT = 20_000, 30  # reviews; words
RARE = {
    "hotels": ["pet", "dog", "kennel"],
    "yelp": ["wheelchair", "stairs", "ramp"],
    "opentable": ["parking", "valet"],
    "airline": ["app", "website"],
    "seats": ["blanket", "pillow"],
    "beer": ["price", "cost"],
    "bank-apps": ["widget", "watch"],
}


def growth(rows: list[dict], aspects: dict[str, list[str]]) -> list:
    models = models_of(spacy_lara.train(rows, aspects))
    found = models.apply([row["text"] for row in rows], np.array([row["rating"] for row in rows], float))
    seeded = np.unique(found.text.clause_review[models.segmenter.seeds.find(found.text)[0][:, -1] > 0])
    mentions = found.segments.mentions > 0
    weight = (
        np.nanmean(found.ratings.weights[:, -1]) if found.ratings else mentions[:, -1].sum() / mentions.sum()
    )
    return [len(rows), len(seeded), int(mentions[:, -1].sum()), float(weight)]


if __name__ == "__main__":
    data, lines = Path(sys.argv[1]), []
    for name, seeds in RARE.items():
        is_app = name == "bank-apps"
        rows = read_rows(data / "themes" / f"{name}.jsonl.gz" if is_app else reviews_path(data, name))
        aspects = read_aspects("app" if is_app else seeds_path(data, name)) | {"rare": seeds}
        top = max(row["rating"] for row in rows)
        short = [row for row in rows if row["rating"] >= 0.8 * top and len(row["text"].split()) <= SHORT]
        lines.append([name, *growth(rows[:SIZE], aspects)])
        lines += [[f"{name}, short and happy", *growth(short, aspects)]] if len(short) >= 100 else []
    print(table(["Corpus", "Reviews", "With a seed", "Claimed", "Weight"], lines))
