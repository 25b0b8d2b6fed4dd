"""Table 1 of García-Moya, Anaya-Sánchez and Berlanga-Llavori (2012), from Hu and Liu's product reviews.

Usage: python benchmarks/retrieval.py FOLDER

The folder holds a file for each product: Hu and Liu's own .txt, or .jsonl(.gz) with `text` and `gold`.
"""

import argparse
import re
import shutil
import tempfile
from pathlib import Path

import numpy as np
import srsly
import Stemmer

from spacy_lara.cli import unquoted
from spacy_lara.core.shards import Shards
from spacy_lara.io.read.paper_corpora import hu_liu_rows
from spacy_lara.io.read.streams import read_text
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.opinions.paper.translation_retriever import TranslationRetriever
from spacy_lara.opinions.term_ranking import Retriever
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

CUTOFFS = 10, 20, 30
CAPTION = (
    "Each cell is P@10 / P@20 / P@30: the share of the top 10, 20 and 30 terms that are labelled features."
)
# By (words in a term, k): the means of the paper's five printed values of P@10, P@20 and P@30.
PRINTED = {
    (1, 1): (0.72, 0.62, 0.56),
    (1, 3): (0.80, 0.77, 0.77),
    (1, 20): (0.80, 0.79, 0.81),
    (3, 1): (0.90, 0.83, 0.83),
    (3, 3): (0.86, 0.86, 0.84),
    (3, 20): (0.90, 0.86, 0.85),
}
STEMMER = Stemmer.Stemmer("porter")


def stems(phrase: str) -> tuple[str, ...]:
    return tuple(STEMMER.stemWords(re.findall(r"[^\W_]+", phrase.lower())))


def precisions(retriever: Retriever, reviews: list[dict]) -> list[float]:
    """P@N: the share of the top terms whose stems equal a gold term's. Each gold term counts once."""
    gold = {stems(label["term"]) for review in reviews for label in review["gold"]} - {()}
    ranked = [stems(term.name) for term in retriever.ranking()]
    return [len(gold.intersection(ranked[:cutoff])) / cutoff for cutoff in CUTOFFS]


def table_1(products: dict[str, list[dict]]) -> str:
    """A Markdown table under its caption. The last row is the default method."""
    lexicon = load_lexicon("en")
    texts = [
        Shards([split_texts([review["text"] for review in reviews], lexicon).compact()])
        for reviews in products.values()
    ]
    rows = [["Model", "k", *products, "Mean", "Paper's mean"], ["---"] * (len(products) + 4)]

    def cell(values) -> str:
        return " / ".join(f"{value:.2f}" for value in values)

    def measured(retrievers: list[Retriever]) -> list[str]:
        scores = list(map(precisions, retrievers, products.values()))
        return [*map(cell, scores), cell(np.mean(scores, axis=0))]

    for (words, steps), printed in PRINTED.items():
        fitted = [TranslationRetriever.fit(text, lexicon, steps=steps, max_words=words) for text in texts]
        rows.append(["Words" if words == 1 else "Sequences", str(steps), *measured(fitted), cell(printed)])
    rows.append(
        ["Default method", "", *measured([EvidenceRetriever.fit(text, lexicon) for text in texts]), ""]
    )
    return "\n".join([CAPTION, "", *(f"| {' | '.join(row)} |" for row in rows)])


def read_products(folder: Path) -> dict[str, list[dict]]:
    """A file with no labelled review, such as a README, is passed over."""
    if folder.suffix == ".zip":
        with tempfile.TemporaryDirectory() as unpacked:
            shutil.unpack_archive(folder, unpacked)
            return read_products(Path(unpacked))
    readers = {
        ".txt": lambda path: list(hu_liu_rows(iter(read_text(path).splitlines()), path.name)),
        ".jsonl": srsly.read_jsonl,
        ".gz": srsly.read_gzip_jsonl,
    }
    paths = sorted(path for path in folder.rglob("*") if path.name.endswith((".txt", ".jsonl", ".jsonl.gz")))
    products = {path.name.split(".")[0]: list(readers[path.suffix](path)) for path in paths}
    return {
        name: reviews
        for name, reviews in products.items()
        if name.lower() != "readme" and any(review.get("gold") for review in reviews)
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=lambda name: Path(unquoted(name)), help="a folder or a zip file")
    found = read_products(parser.parse_args().folder)
    if not found:
        parser.error("the folder holds no labelled .txt, .jsonl or .jsonl.gz file")
    print(table_1(found))
