"""Every accuracy figure beside its target: python benchmarks/accuracy.py DATA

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

HEADS = ["Data", "Measure", "Target", "Measured"]
RATING_TARGETS = {
    "hotels": {
        "contrast": "≥ 0.25",
        "mse": "",
        "mse_copy": "",
        "weight_gain": "≥ 0.10",
        "item_contrast": "≥ 0.59",
        "item_rho_aspect": "≥ 0.65",
        "item_mse": "≤ 0.095",
    },
    **{
        name: {"contrast": f"≥ {target}", "mse": "< `mse_copy`", "mse_copy": "", "weight_gain": "≥ 0"}
        for name, target in {"beer": "0.40", "airline": "0.28", "opentable": "0.32"}.items()
    },
}
PAPER_TARGETS = {"item_mse": "≤ 0.896", "item_rho_aspect": "≥ 0.33", "item_rho_review": "≥ 0.62"}

Rows = Iterator[list[Any]]


def score(data: Path, task: str, gold: Path, *arguments: Any) -> dict[str, float]:
    files = sorted(gold.iterdir()) if gold.is_dir() else [gold]
    return json.loads(python(data.parent / "score.py", task, *files, "--pred", *arguments).output)


def rows(label: str, scores: dict[str, float], targets: dict[str, str]) -> Rows:
    return ([label, f"`{name}`", target, scores[name]] for name, target in targets.items())


def evaluate(nlp: Any, reviews: Any) -> dict[str, float]:
    return spacy_lara.evaluate(nlp, reviews, aspect_ratings="gold")


def ratings(data: Path, folder: Path) -> Rows:
    def analyze(name: str, out: Path, *options: str) -> dict[str, float]:
        reviews = reviews_path(data, name)
        lara("analyze", reviews, "--aspects", seeds_path(data, name), "--output", out, *options)
        items = ["--items", out / "items.jsonl"] if name == "hotels" else []
        return score(data, "ratings", reviews, out / "reviews.jsonl", *items)

    for name, targets in RATING_TARGETS.items():
        scores = analyze(name, folder / name)
        yield from rows(f"{name}, `analyze`", scores, targets)
        two = {aspect: seeds[:2] for aspect, seeds in read_aspects(seeds_path(data, name)).items()}
        contrast = evaluate(spacy_lara.train(reviews_path(data, name), two), reviews_path(data, name))[
            "contrast"
        ]
        yield [f"{name}, first two seeds", "share of `contrast` kept", "≥ 0.9", contrast / scores["contrast"]]
    yield from rows(
        "hotels, `analyze --method paper`",
        analyze("hotels", folder / "paper", "--method", "paper"),
        PAPER_TARGETS,
    )


def unseen(data: Path, folder: Path) -> Rows:
    seeds, hotels = seeds_path(data, "hotels"), read_rows(reviews_path(data, "hotels"))
    seen, new = split_by_item(hotels)
    nlp = spacy_lara.train(seen, seeds)
    scores = evaluate(nlp, new)
    yield from rows("unseen hotels", scores, {"contrast": "", "mse": "", "rating_rmse": "≤ 0.68"})
    gold, found = folder / "unseen.jsonl", folder / "starless.jsonl"
    gold.write_text("\n".join(map(json.dumps, new)))
    spacy_lara.annotate(nlp, new, rating="none", output=found)
    kept = score(data, "ratings", gold, found)["contrast"] / scores["contrast"]
    yield ["unseen hotels, no stars given", "share of `contrast` kept", "≥ 0.8", kept]
    scores = evaluate(spacy_lara.train(seen, seeds, aspect_ratings="gold"), new)
    yield from rows("unseen hotels, all labels", scores, {"contrast": "≥ 0.32", "mse": "≤ 0.48"})

    labelled = {row["id"] for row in random.Random(0).sample([row for row in hotels if row["gold"]], 500)}
    partly = [row if row["id"] in labelled else row | {"gold": {}} for row in hotels]
    scores = evaluate(
        spacy_lara.train(partly, seeds, aspect_ratings="gold"),
        [row for row in hotels if row["id"] not in labelled],
    )
    yield from rows("hotels, 500 labelled, on the others", scores, {"contrast": "", "mse": "≤ 0.54"})
    draws = [random.Random(seed).sample(hotels, 500) for seed in range(5)]
    contrast = fmean(evaluate(spacy_lara.train(draw, seeds), draw)["contrast"] for draw in draws)
    yield ["500 hotel reviews, five draws", "`contrast`", "≥ 0.19", contrast]


def sentences(data: Path, folder: Path) -> Rows:
    for name, corpus, seeds, target in (
        ("hotels", "hotels", "hotel-sentences", 0.85),
        ("restaurants", "yelp", "restaurants", 0.78),
    ):
        gold, found = data / "sentences" / f"{name}.jsonl.gz", folder / "sentences.jsonl"
        lara(
            "train",
            reviews_path(data, corpus),
            "--aspects",
            seeds_path(data, seeds),
            "--output",
            folder / "model",
        )
        lara("annotate", folder / "model", gold, "--output", found)
        yield from rows(
            f"sentences/{name}, `annotate`",
            score(data, "sentences", gold, found),
            {"macro_f1": f"≥ {target}"},
        )


def retrieval(data: Path, folder: Path) -> Rows:
    def terms(product: Path, method: str) -> dict[str, float]:
        lara("terms", product, "--top", 30, "--method", method, "--output", folder / "terms.jsonl")
        return score(data, "terms", product, folder / "terms.jsonl")

    for method, targets in {"default": ("0.90", "0.86", "0.76"), "paper": ("0.70", "0.62", "0.54")}.items():
        found = [terms(product, method) for product in sorted((data / "terms").iterdir())]
        for name, target in zip(found[0], targets, strict=True):
            yield [
                f"five products, `terms --method {method}`",
                f"`{name}`",
                f"≥ {target}",
                fmean(x[name] for x in found),
            ]
    for name, (pairs, signed) in {"restaurants": (0.62, 0.55), "laptops": (0.45, 0.38)}.items():
        gold, out = data / "pairs" / f"{name}.jsonl.gz", folder / name
        lara("analyze", gold, "--output", out)
        scores = score(data, "pairs", gold, out / "reviews.jsonl")
        yield from rows(
            f"pairs/{name}, `analyze`", scores, {"pair_f1": f"≥ {pairs}", "signed_f1": f"≥ {signed}"}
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
