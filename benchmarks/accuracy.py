"""Every accuracy figure: python benchmarks/accuracy.py DATA

DATA's parent holds `aspects/` and the scorer, `score.py`. Rows that name a command are scored from its files
by that scorer; the others by `spacy_lara.evaluate`, which gives the same measures.
"""

import argparse
import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

import applications
from common import lara, python, read_rows, reviews_path, seeds_path, split_by_item, table

import spacy_lara
from spacy_lara.io.read.seed_words import read_aspects

HEADS = ["Data", "Measure", "Measured"]
REVIEW_MEASURES = "contrast", "mse", "mse_copy", "weight_gain"
ITEM_MEASURES = "item_contrast", "item_mse", "item_map10", "item_coverage", "item_width"
WITH_ITEMS = "hotels", "opentable", "seats"

Rows = Iterator[list[Any]]


def score(data: Path, task: str, gold: Path, *arguments: Any) -> dict[str, float]:
    files = sorted(gold.iterdir()) if gold.is_dir() else [gold]
    return json.loads(python(data.parent / "score.py", task, *files, "--pred", *arguments).output)


def rows(label: str, scores: dict[str, float], *names: str) -> Rows:
    return ([label, f"`{name}`", scores[name]] for name in names)


def evaluate(nlp: Any, reviews: Any) -> dict[str, float]:
    return spacy_lara.evaluate(nlp, reviews, aspect_ratings="gold")


def ratings(data: Path, folder: Path) -> Rows:
    def analyze(name: str, out: Path, *options: str) -> dict[str, float]:
        reviews = reviews_path(data, name)
        lara(
            "analyze", "--no-themes", reviews, "--aspects", seeds_path(data, name), "--output", out, *options
        )
        items = ["--items", out / "items.jsonl"] if name in WITH_ITEMS else []
        return score(data, "ratings", reviews, out / "reviews.jsonl", *items)

    for name in *WITH_ITEMS, "airline", "beer":
        scores = analyze(name, folder / name)
        yield from rows(f"{name}, `analyze`", scores, *REVIEW_MEASURES, *ITEM_MEASURES * (name in WITH_ITEMS))
        two = {aspect: seeds[:2] for aspect, seeds in read_aspects(seeds_path(data, name)).items()}
        contrast = evaluate(spacy_lara.train(reviews_path(data, name), two), reviews_path(data, name))[
            "contrast"
        ]
        yield [f"{name}, first two seeds", "share of `contrast` kept", contrast / scores["contrast"]]
    yield from rows(
        "hotels, `analyze --method paper`",
        analyze("hotels", folder / "paper", "--method", "paper"),
        "item_mse",
        "item_rho_aspect",
        "item_rho_review",
    )


def unseen(data: Path, folder: Path) -> Rows:
    seeds, hotels = seeds_path(data, "hotels"), read_rows(reviews_path(data, "hotels"))
    seen, new = split_by_item(hotels)
    nlp = spacy_lara.train(seen, seeds)
    scores = evaluate(nlp, new)
    yield from rows("unseen hotels", scores, "contrast", "mse", "rating_rmse")
    gold, found = folder / "unseen.jsonl", folder / "starless.jsonl"
    gold.write_text("\n".join(map(json.dumps, new)))
    spacy_lara.annotate(nlp, new, rating="none", output=found)
    kept = score(data, "ratings", gold, found)["contrast"] / scores["contrast"]
    yield ["unseen hotels, no stars given", "share of `contrast` kept", kept]
    scores = evaluate(spacy_lara.train(seen, seeds, aspect_ratings="gold"), new)
    yield from rows("unseen hotels, all labels", scores, "contrast", "mse")

    labelled = {row["id"] for row in random.Random(0).sample([row for row in hotels if row["gold"]], 500)}
    partly = [row if row["id"] in labelled else row | {"gold": {}} for row in hotels]
    scores = evaluate(
        spacy_lara.train(partly, seeds, aspect_ratings="gold"),
        [row for row in hotels if row["id"] not in labelled],
    )
    yield from rows("hotels, 500 labelled, on the others", scores, "contrast", "mse")
    draws = [random.Random(seed).sample(hotels, 500) for seed in range(5)]
    contrast = fmean(evaluate(spacy_lara.train(draw, seeds), draw)["contrast"] for draw in draws)
    yield ["500 hotel reviews, five draws", "`contrast`", contrast]


def sentences(data: Path, folder: Path) -> Rows:
    found = folder / "sentences.jsonl"
    for corpus, seeds, names in (
        ("hotels", "hotel-sentences", ["hotels"]),
        ("yelp", "restaurants", ["restaurants", "mixed"]),
    ):
        lara(
            "train",
            reviews_path(data, corpus),
            "--aspects",
            seeds_path(data, seeds),
            "--output",
            folder / "model",
        )
        for name in names:
            gold = data / "stances" / f"{name}.jsonl.gz"
            lara("annotate", folder / "model", gold, "--output", found)
            scores = score(data, "sentences", gold, found) | score(data, "stances", gold, found)
            yield from rows(f"stances/{name}, `annotate`", scores, "macro_f1", "stance_f1", "complaint_f1")


def retrieval(data: Path, folder: Path) -> Rows:
    def terms(product: Path, method: str) -> dict[str, float]:
        lara("terms", product, "--top", 30, "--method", method, "--output", folder / "terms.jsonl")
        return score(data, "terms", product, folder / "terms.jsonl")

    for method in "default", "paper":
        found = [terms(product, method) for product in sorted((data / "terms").iterdir())]
        means = {name: fmean(scores[name] for scores in found) for name in found[0]}
        yield from rows(f"five products, `terms --method {method}`", means, *means)
    for name in "restaurants", "laptops":
        gold, out = data / "pairs" / f"{name}.jsonl.gz", folder / name
        lara("analyze", "--no-themes", gold, "--output", out)
        yield from rows(
            f"pairs/{name}, `analyze`",
            score(data, "pairs", gold, out / "reviews.jsonl"),
            "pair_f1",
            "signed_f1",
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ratings, unseen, sentences, retrieval)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        print(
            table(HEADS, [row for part in arguments.only for row in parts[part](arguments.data, Path(name))])
        )
        if "ratings" in arguments.only:
            print("\n" + applications.measure(Path(name, "hotels"), arguments.data))
