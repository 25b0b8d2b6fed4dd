"""Planted changes, false alarms, and a new problem in a weekly run: python benchmarks/changes.py DATA"""

import random
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from common import read_rows, reviews_path, table

import spacy_lara
from spacy_lara.analysis.change_listing import change_rows

SHUFFLES, NEW_REVIEWS, PLANTED = 20, 500, 40
MONTHS = {"card_about_to_expire": "2024-03", "transaction_charged_twice": "2024-08", "age_limit": "2024-12"}


def shuffled(name: str, analysis: Any) -> list[str]:
    """Reviews with no dates get random ones."""
    lot, days, alarms = np.random.default_rng(0), analysis.ledger["day"], 0
    if np.isnat(days).all():
        days[:] = np.datetime64("2023-01-01") + lot.integers(730, size=len(days))
    for _ in range(SHUFFLES):
        lot.shuffle(days)
        alarms += bool(change_rows(analysis.ledger, analysis.aspects, analysis.theme_rows, None))
    return [f"{name}: runs with any change, dates shuffled", f"{alarms} of {SHUFFLES}"]


def planted(data: Path, folder: Path) -> Iterator[list[str]]:
    reviews = read_rows(data / "themes" / "planted.jsonl.gz")
    analysis = spacy_lara.analyze(reviews, folder / "planted", "app")
    gold, found = {row["id"]: row["gold"] for row in reviews}, 0
    for matter, month in MONTHS.items():
        found += any(
            change["start"][:7] == change["end"][:7] == month
            and np.mean([matter in gold[name] for name in change["ids"]]) > 0.5
            for change in analysis.change_rows[:10]
        )
    yield [
        "planted: matters found, each within its month",
        f"{found} of 3, in {len(analysis.change_rows)} changes",
    ]
    yield shuffled("planted", analysis)


def weekly(data: Path, folder: Path) -> Iterator[list[str]]:
    """Each week brings 500 reviews, of which 40 are customers' messages on one more matter."""
    reviews, lot = read_rows(data / "themes" / "bank-apps.jsonl.gz"), random.Random(0)
    messages = read_rows(data / "themes" / "intents.jsonl.gz")
    matters = sorted({row["gold"][0] for row in messages} - set(MONTHS))
    lot.shuffle(reviews)
    weeks = [
        [row for row in messages if row["gold"] == [matter]][:PLANTED] for matter in lot.sample(matters, 4)
    ] + [[]]
    seen = [reviews.pop() for _ in range(len(reviews) - len(weeks) * NEW_REVIEWS)]
    first = spacy_lara.analyze(seen, folder / "weekly", "app").themes().label
    for week, own in enumerate(weeks, 1):
        own = [row | {"rating": 1, "item": lot.choice(seen)["item"]} for row in own]
        seen += own + [reviews.pop() for _ in range(NEW_REVIEWS - len(own))]
        analysis = spacy_lara.analyze(seen, folder / "weekly", previous=folder / "weekly")
        said = "no change"
        if analysis.change_rows:
            change = analysis.change_rows[0]
            rows = spacy_lara.find(
                folder / "weekly", aspect=change["aspect"], theme=change["theme"], unseen=True
            )
            right = len({row["id"] for row in rows} & {row["id"] for row in own})
            said = f"“{change['label']}”: {change['reviews']} reviews, {right} of them planted"
        labels = analysis.themes().label
        kept = (labels.reindex(first.index) == first).mean()
        matter = own[0]["gold"][0] if own else "nothing planted"
        yield [
            f"week {week}, {matter}: first change",
            f"{said}; {kept:.0%} of ids kept, {len(labels)} themes",
        ]


def large(data: Path, folder: Path) -> Iterator[list[str]]:
    for name, aspects in ("yelp", "restaurant"), ("hotels", "hotel"):
        start = time.perf_counter()
        analysis = spacy_lara.analyze(reviews_path(data, name), folder / name, aspects)
        whole = time.perf_counter() - start
        if analysis.change_rows:
            change_rows(analysis.ledger, analysis.aspects, analysis.theme_rows, None)
            yield [
                f"{name}: share of `analyze` spent on changes",
                f"{(time.perf_counter() - start) / whole - 1:.1%}",
            ]
        yield shuffled(name, analysis)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in planted, weekly, large:
            if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
                print(table(["Test", "Result"], part(Path(sys.argv[1]), Path(scratch))) + "\n", flush=True)
