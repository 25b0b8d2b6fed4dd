"""Themes against known problems, and the leading labels: python benchmarks/theme_lists.py DATA"""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
from accuracy import score
from common import lara, read_rows, table

import spacy_lara

LISTED = "bank-apps", "banks", "airline"  # only their first 25 complaints count


def measure(data: Path, folder: Path) -> Iterator[list[Any]]:
    rows, themes = folder / "out" / "reviews.jsonl", folder / "out" / "themes.jsonl"
    for name in "intents", *LISTED, "planted":
        gold = data / "themes" / f"{name}.jsonl.gz"
        lara("analyze", gold, "--aspects", "product", "--output", folder / "out")
        found = score(data, "themes", gold, rows, *["--themes", themes] * (name in LISTED))
        labels = [row["label"] for row in map(json.loads, themes.open()) if row["side"] == "complaint"]
        sys.stderr.write(f"{name}: {' | '.join(labels[:15])}\n")
        yield [name, found["theme_f1"]]
    reviews = read_rows(data / "themes" / "intents.jsonl.gz")
    nlp = spacy_lara.train(reviews[::2], "product", themes=True)
    for name, half in ("the half that trained it", reviews[::2]), ("the other half", reviews[1::2]):
        (folder / "half.jsonl").write_text("\n".join(map(json.dumps, half)))
        spacy_lara.annotate(nlp, half, output=folder / "rows.jsonl")
        found = score(data, "themes", folder / "half.jsonl", folder / "rows.jsonl")
        yield [f"intents, a saved model on {name}", found["theme_f1"]]


def against_bertopic(data: Path) -> list[Any]:
    """BERTopic, with its defaults, on the same sentences. Its time leaves out its imports."""
    from bertopic import BERTopic

    path = data / "themes" / "airline.jsonl.gz"
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    sentences = [
        sentence.text for doc in nlp.pipe(row["text"] for row in read_rows(path)) for sentence in doc.sents
    ]
    start = time.perf_counter()
    BERTopic().fit(sentences)
    theirs = time.perf_counter() - start
    ours = lara("themes", path).seconds
    return [ours, theirs, ours / theirs]


if __name__ == "__main__" and "--bertopic" in sys.argv:
    print(table(["`themes`, seconds", "BERTopic", "Ratio"], [against_bertopic(Path(sys.argv[1]))]))
elif __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(table(["Data", "`theme_f1`"], measure(Path(sys.argv[1]), Path(scratch))))
