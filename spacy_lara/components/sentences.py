"""Lining our sentences up with a Doc's tokens."""

from bisect import bisect_right

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc


def set_sentences(doc: Doc, starts: list[int]) -> list[tuple[int, int]]:
    """Start a sentence at each character offset. Returns the offsets of the Doc's sentences."""
    later = starts[1:]  # white space and markup before the first word belong to its sentence
    offsets = doc.to_array(IDX).tolist()
    firsts = [bisect_right(offsets, start) - 1 for start in later]
    if [offsets[first] for first in firsts] != later:
        _split_tokens(doc, firsts, later)
        return set_sentences(doc, starts)
    marks = np.full(len(offsets), -1)
    marks[[0, *firsts]] = 1
    doc.from_array([SENT_START], marks.view(np.uint64))  # type: ignore[arg-type]
    ends = [offsets[first - 1] + len(doc[first - 1]) for first in (*firsts, 0)]
    return list(zip([0, *later], ends, strict=True))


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
