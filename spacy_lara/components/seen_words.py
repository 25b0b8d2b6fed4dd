"""Keeping the reviews' words out of a saved vocabulary."""

import spacy
from spacy.language import Language

from .base import Component


def without_seen_words(nlp: Language) -> Language:
    """The pipeline, ready to save: spaCy's vocabulary gathers every word of every Doc, names included.

    One with other components is left alone, as they may need its strings.
    """
    ours = all(isinstance(component, Component) for _, component in nlp.components)
    if not ours or nlp.vocab.vectors.size:
        return nlp
    return spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes(exclude=["vocab"]))
