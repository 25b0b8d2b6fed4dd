import gzip
import json
import random

import pytest

from spacy_lara.core.shards import Shards
from spacy_lara.opinions.default.evidence_retriever import EvidenceRetriever
from spacy_lara.opinions.paper.translation_retriever import TranslationRetriever
from spacy_lara.text.lexicon import load_lexicon
from spacy_lara.text.splitter import split_texts

TOPICS = [
    (["room", "bed", "shower"], ["clean", "spacious", "cramped", "dirty"]),
    (["staff", "waiter", "front desk"], ["friendly", "rude", "helpful", "polite"]),
    (["breakfast", "soup", "coffee"], ["tasty", "bland", "delicious", "stale"]),
    (["price", "cost"], ["reasonable", "fair", "excessive"]),
]


@pytest.fixture(scope="session")
def shards():
    def cut(texts, size=10**9, lang="en"):
        starts = range(0, max(len(texts), 1), size)
        return Shards([split_texts(texts[i : i + size], load_lexicon(lang)).compact() for i in starts])

    return cut


@pytest.fixture(scope="session")
def reviews():
    """Reviews with four planted topics, whose first nouns are the commonest."""
    rng = random.Random(0)

    def sentence():
        nouns, adjectives = rng.choices(TOPICS, [4, 3, 2, 1])[0]
        noun = rng.choices(nouns, [3, 2, 1][: len(nouns)])[0]
        return f"The {noun} was {rng.choice(adjectives)}."

    fillers = ["We loved this hotel.", "We thought Maria was wonderful.", "We went by taxi."]
    return [" ".join([sentence(), sentence(), sentence(), rng.choice(fillers)]) for _ in range(200)]


@pytest.fixture(scope="session")
def evidence(shards, reviews):
    return EvidenceRetriever.fit(shards(reviews), load_lexicon("en"))


@pytest.fixture(scope="session", params=[EvidenceRetriever, TranslationRetriever])
def retriever(request, shards, reviews):
    return request.param.fit(shards(reviews), load_lexicon("en"))


@pytest.fixture(scope="session")
def pairs():
    """(term, sentiment, polarity) of each pair in one text."""

    def find(model, text, lang="en"):
        batch = split_texts([text], load_lexicon(lang))
        found = model.apply(batch, None)
        terms, sentiments = (
            [text[batch.start[first] : batch.end[last - 1]] for first, last in ranges]
            for ranges in (found.term_tokens, found.sentiment_tokens)
        )
        return list(zip(terms, sentiments, found.polarity.tolist(), strict=True))

    return find


@pytest.fixture(scope="session")
def products(shared_data):
    paths = sorted(shared_data.glob("terms/*.jsonl.gz"))
    return {
        p.name.split(".")[0]: list(map(json.loads, gzip.decompress(p.read_bytes()).splitlines()))
        for p in paths
    }
