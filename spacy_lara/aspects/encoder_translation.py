"""Translating seeds that no language file lists into a corpus's own words, with a multilingual encoder."""

import logging
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np

from ..errors import LaraError

logger = logging.getLogger(__name__)

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NEIGHBOURS = 10
LEAST_LIKENESS, NEARLY_AS_LIKE, MOST_WORDS = 0.6, 0.93, 3


def can_translate() -> bool:
    return find_spec("sentence_transformers") is not None


@cache
def multilingual_encoder(name: str = MODEL) -> Any:
    from sentence_transformers import SentenceTransformer

    logger.info(
        f"Loading {name}, which is fetched from the Hugging Face hub once. No text leaves this machine."
    )
    try:
        return SentenceTransformer(name, device="cpu")
    except OSError as error:
        raise LaraError(
            f"The encoder {name} could not be loaded: {' '.join(str(error).split())[:200]}"
        ) from None


def translate(seeds: list[str], words: list[str]) -> list[list[str]]:
    """For each seed, the nearest of one language's words, if any is near."""
    if len(words) <= NEIGHBOURS:
        return [[] for _ in seeds]
    vectors = multilingual_encoder().encode(
        seeds + words, normalize_embeddings=True, batch_size=256, show_progress_bar=False
    )
    vectors = vectors - vectors[len(seeds) :].mean(0)  # all words of one language have much in common
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    wanted, known = np.split(vectors, [len(seeds)])
    # A word that is near everything, as rare ones are, is no translation.
    crowding = np.sort(known @ known.T)[:, -NEIGHBOURS - 1 : -1].mean(1)
    likeness = wanted @ known.T - (crowding - crowding.mean()).clip(0)
    return [
        [
            words[place]
            for place in np.argsort(-row)[:MOST_WORDS]
            if row[place] >= max(LEAST_LIKENESS, NEARLY_AS_LIKE * row.max())
        ]
        for row in likeness
    ]
