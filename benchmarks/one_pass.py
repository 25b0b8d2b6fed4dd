"""Seconds to make every review's Doc: python benchmarks/one_pass.py HOW REVIEWS [MODEL]

speed.py runs this in a fresh process each time, so that no pass finds the caches that another has filled.
"""

import argparse
import time
from collections import deque
from pathlib import Path

import spacy
from common import read_rows

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("how", choices=["pipe", "singly"])
    parser.add_argument("reviews", type=Path)
    parser.add_argument("model", nargs="?", help="without one, this is the stock pass")
    parser.add_argument("--first", type=int, help="only so many reviews")
    arguments = parser.parse_args()
    texts = [review["text"] for review in read_rows(arguments.reviews)[: arguments.first]]
    if arguments.model:
        nlp = spacy.load(arguments.model)
    else:
        nlp = spacy.blank("en")
        nlp.add_pipe("sentencizer")
    start = time.perf_counter()
    deque(nlp.pipe(texts) if arguments.how == "pipe" else map(nlp, texts), 0)
    print(time.perf_counter() - start)
