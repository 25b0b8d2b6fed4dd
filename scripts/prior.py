"""Learn the English prior on words with no listed polarity: python scripts/prior.py DATA"""

import sys
from pathlib import Path

import numpy as np

from spacy_lara.core.shards import Shards
from spacy_lara.polarity.events import fit_events, label_clauses
from spacy_lara.run.options import open_job
from spacy_lara.run.training_corpus import read_corpus
from spacy_lara.text.polyglot import Languages

CORPORA = (
    "reviews/hotels reviews/yelp.jsonl.gz reviews/airline.jsonl.gz reviews/opentable.jsonl.gz "
    "reviews/seats.jsonl.gz reviews/beer.jsonl.gz themes/bank-apps.jsonl.gz themes/banks.jsonl.gz "
    "exports/amazon-magazines.json.gz"
)
TOKENS = 6_000_000  # of each, so that no domain drowns the others
MIN_USERS = 15
OUTPUT = Path(__file__).parents[1] / "spacy_lara" / "data" / "priors" / "en.npz"

if __name__ == "__main__":
    shards = []
    for name in CORPORA.split():
        with open_job(Path(sys.argv[1], name), {}, "en") as job:
            shards += label_clauses(
                read_corpus(job, Languages.all("en", forced=True), {}).starred(TOKENS)
            ).shards
    prior = fit_events(Shards(shards, 2), MIN_USERS)
    OUTPUT.parent.mkdir(exist_ok=True)
    np.savez_compressed(OUTPUT, keys=prior.keys, weights=prior.weights)
