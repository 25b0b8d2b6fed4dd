"""Lining our sentences up with a Doc's tokens."""

from bisect import bisect_right
from itertools import pairwise

import numpy as np
from spacy.attrs import IDX, NORM, SENT_START
from spacy.tokens import Doc

MANY_SPLITS = 15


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
    pieces = {
        place: [doc[place].text[a:b] for a, b in pairwise([0, *inner, None])] for place, inner in cuts.items()
    }
    if len(pieces) > MANY_SPLITS and _has_only_tokens(doc):
        _refill(doc, pieces)
        return
    with doc.retokenize() as retokenizer:
        for place, words in pieces.items():
            retokenizer.split(doc[place], words, heads=[(doc[place], i) for i in range(len(words))])


def _has_only_tokens(doc: Doc) -> bool:
    annotated = any(map(doc.has_annotation, ("TAG", "POS", "MORPH", "LEMMA", "ENT_IOB")))
    return not (annotated or doc.tensor.size or doc.spans or doc.cats or doc.user_hooks)


def _refill(doc: Doc, pieces: dict[int, list[str]]) -> None:
    """Does what the retokenizer would, in linear time: it walks the whole Doc for each split."""
    words, spaces, norms = [], [], []
    for token in doc:
        parts = pieces.get(token.i) or [token.text]
        words += parts
        spaces += [False] * (len(parts) - 1) + [bool(token.whitespace_)]
        norms += [0] * len(parts) if token.i in pieces else [token.norm]
    Doc.__init__(doc, doc.vocab, words, spaces, user_data=doc.user_data)
    doc.from_array([NORM], np.array(norms, np.uint64))  # type: ignore[arg-type]
