"""Lining our sentences up with a Doc's tokens."""

import numpy as np
from spacy.attrs import IDX, LENGTH, SENT_START
from spacy.tokens import Doc


def set_sentences(doc: Doc, starts: np.ndarray) -> list[list[int]]:
    """Start a sentence at each character offset. Returns the first and last offsets of the Doc's sentences."""
    tokens = doc.to_array([IDX, LENGTH]).view(np.int64)
    firsts = tokens[:, 0].searchsorted(starts, "right") - 1
    firsts[:1] = 0  # white space and markup before the first word belong to its sentence
    if (tokens[firsts[1:], 0] != starts[1:]).any():
        _split_tokens(doc, firsts[1:].tolist(), starts[1:].tolist())
        return set_sentences(doc, starts)
    marks = np.full(len(tokens), -1)
    marks[0] = marks[firsts] = 1
    doc.from_array([SENT_START], marks.view(np.uint64))
    lasts = [*(firsts[1:] - 1).tolist(), -1]
    return [[0, *starts[1:].tolist()], tokens[lasts].sum(1).tolist()]


def _split_tokens(doc: Doc, tokens: list[int], offsets: list[int]) -> None:
    """The tokenizer keeps "great!We" whole, but a sentence can start only where a token does."""
    cuts: dict[int, list[int]] = {}
    for token, offset in zip(tokens, offsets, strict=True):
        if offset > doc[token].idx:
            cuts.setdefault(token, []).append(offset - doc[token].idx)
    with doc.retokenize() as retokenizer:
        for place, inner in cuts.items():
            whole = doc[place]
            pieces = [whole.text[a:b] for a, b in zip([0, *inner], [*inner, None], strict=True)]
            retokenizer.split(whole, pieces, heads=[(whole, i) for i in range(len(pieces))])
