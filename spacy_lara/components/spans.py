"""Lining our character offsets up with a Doc's tokens."""

from bisect import bisect_right
from itertools import pairwise
from typing import Any

import numpy as np
from spacy.attrs import IDX, SENT_START
from spacy.tokens import Doc, Span


def set_sentences(doc: Doc, starts: list[int]) -> list[tuple[int, int]]:
    """Start a sentence at each character offset. Returns each sentence's range of tokens."""
    later = starts[1:]  # white space and markup before the first word belong to its sentence
    offsets = doc.to_array(IDX).data
    firsts = [bisect_right(offsets, start) - 1 for start in later]
    if [offsets[first] for first in firsts] != later:
        _split_tokens(doc, firsts, later)
        return set_sentences(doc, starts)
    marks = np.full(len(offsets), -1)
    marks.put([0, *firsts], 1)
    doc.from_array([SENT_START], marks.view(np.uint64))  # type: ignore[arg-type]
    return list(pairwise([0, *firsts, len(doc)]))


def _split_tokens(doc: Doc, tokens: list[int], offsets: list[int]) -> None:
    """The tokenizer keeps "great!We" whole, but a sentence can start only where a token does."""
    cuts: dict[int, list[int]] = {}
    for token, offset in zip(tokens, offsets, strict=True):
        if offset > doc[token].idx:
            cuts.setdefault(token, []).append(offset - doc[token].idx)
    with doc.retokenize() as retokenizer:
        for place, inner in cuts.items():
            words = [doc[place].text[a:b] for a, b in pairwise([0, *inner, None])]
            retokenizer.split(doc[place], words, heads=[(doc[place], i) for i in range(len(words))])
    for group in doc.spans.values():  # the retokenizer leaves their tokens as they were numbered before
        for place, old in enumerate(list(group)):
            group[place] = doc.char_span(old.start_char, old.end_char, old.label, old.kb_id, span_id=old.id)


def opinion_spans(doc: Doc, pairs: list[dict[str, Any]]) -> list[Span]:
    """For each pair, the tokens from its term to its sentiment. The span's id is the pair's aspect."""
    spans: list[Any] = []
    for pair in pairs:
        edges, polarity = pair["term_span"] + pair["sentiment_span"], pair["polarity"]
        label = "praise" if polarity > 0 else "complaint" if polarity < 0 else "neutral"
        spans.append(
            doc.char_span(min(edges), max(edges), label, alignment_mode="expand", span_id=pair["aspect"] or 0)
        )
    return spans
