"""Split texts into words, remembering each space-separated chunk, since reviews repeat them endlessly."""

import struct
import threading
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import regex

from .batch import Batch
from .lexicon import Flag, Lexicon
from .markup import FILLER, mask_markup
from .words import SENTENCE_ENDS, WordTable

MAX_CHUNKS = 400_000  # the cache starts again past this size, so memory stays bounded
GAP, LINE_BREAK = -1, -2  # rows of no word
RECORD = struct.Struct("iii")  # a word's row, its length, and the distance to the next record
APOSTROPHES = str.maketrans({"’": "'", "`": "'", "´": "'", FILLER: None})
PIECE = regex.compile(
    rf"""
      (?P<line>[\n\r\v\f\x85\u2028\u2029]+)
    | (?:https?://|www\.)\S*[\w/]
    | (?:\p{{L}}\.){{2,}}(?!\w)
    | \d+(?:[.,:/]\d+)+
    | (?P<hyphen>(?<=\w)[-‐‑](?=\w))?
      (?P<word>['’]?\w+(?:['’`´]\w+)*)(?P<domain>(?:@[\w-]+)?\.(?:com|net|org|co\.uk)\b)?
    | [{SENTENCE_ENDS}]+(?:["')\]»”’]+(?!\w))?
    | -+
    | [^\s\p{{C}}\p{{M}}]
    """,
    regex.VERBOSE,
)
BETWEEN_APOSTROPHES = regex.compile(r"['’`´]?\w+")


class Splitter(dict[str, bytes]):
    """Maps a chunk to packed records of its words, so that a whole batch is one join."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.table = WordTable(lexicon)
        self.lock = threading.Lock()

    def split(self, texts: Sequence[str]) -> Batch:
        separator = " \n "
        chunks = separator.join(map(mask_markup, texts)).split(" ")
        with self.lock:
            if len(self) > MAX_CHUNKS:
                self.clear()
                self.table = WordTable(self.lexicon)
            records = b"".join(map(self.__getitem__, chunks))
            words = self.table.words
        rows, lengths, steps = np.frombuffer(records, np.int32).reshape(-1, 3).T
        kept = np.flatnonzero(rows >= 0)
        starts = (steps.cumsum() - steps)[kept]
        text_starts = np.array([0] + [len(text) + len(separator) for text in texts]).cumsum()
        review_bounds = starts.searchsorted(text_starts)
        starts = (starts - text_starts[:-1].repeat(review_bounds[1:] - review_bounds[:-1])).astype(np.int32)
        line_starts = kept.searchsorted(np.flatnonzero(rows == LINE_BREAK))
        return Batch.from_tokens(
            words, rows[kept], starts, starts + lengths[kept], review_bounds, line_starts
        )

    def __missing__(self, chunk: str) -> bytes:
        pieces = list(self._pieces(chunk))
        if not pieces or pieces[0][1] > 0:
            pieces.insert(0, (GAP, 0, 0))
        following = [start for _, start, _ in pieces[1:]] + [len(chunk) + 1]
        records = self[chunk] = b"".join(
            [
                RECORD.pack(row, end - start, after - start)
                for (row, start, end), after in zip(pieces, following, strict=True)
            ]
        )
        return records

    def _pieces(self, chunk: str) -> Iterator[tuple[int, int, int]]:
        position = 0
        while match := PIECE.search(chunk, position):
            start, position = match.span()
            if match["line"]:
                yield LINE_BREAK, start, position
                continue
            start, flags = (start + 1, int(Flag.HYPHENATED)) if match["hyphen"] else (start, 0)
            if chunk[start : position + 1] in self.lexicon.abbreviations:
                position += chunk.startswith(".", position)
                parts = [(start, position, normalise(chunk[start:position]))]
            elif match["word"] and not match["domain"]:
                parts = self._word_parts(match["word"], start)
            else:
                parts = [(start, position, normalise(chunk[start:position]))]
            for first, last, form in parts:
                if form:
                    capital = Flag.CAPITALIZED if chunk[first].isupper() else 0
                    yield self.table[form, flags | capital], first, last
                    flags = 0

    def _word_parts(self, word: str, start: int) -> list[tuple[int, int, str]]:
        form, contractions = normalise(word), self.lexicon.contractions
        if not self.lexicon.spaced:
            return [(start + t.idx, start + t.idx + len(t), normalise(t.text)) for t in self._segmenter(word)]
        if form in contractions:
            parts, position = [], start
            for orth, norm in contractions[form][:-1]:
                parts.append((position, position + len(orth), norm))
                position += len(orth)
            return [*parts, (position, start + len(word), contractions[form][-1][1])]
        if "'" not in form:
            return [(start, start + len(word), form)]
        parts = []
        for match in BETWEEN_APOSTROPHES.finditer(word):
            form = normalise(match[0])
            dropped = form.startswith("'") and form not in contractions
            parts.append((start + match.start() + dropped, start + match.end(), form[dropped:]))
        return parts

    @cached_property
    def _segmenter(self) -> Any:
        """spaCy finds the words of a language that is written without spaces."""
        import spacy

        return spacy.blank(self.lexicon.lang).tokenizer


def normalise(text: str) -> str:
    if text.isascii() and "`" not in text:
        return text.lower()
    return unicodedata.normalize("NFC", text.lower().translate(APOSTROPHES))


_splitters: dict[str, Splitter] = {}


def split_texts(texts: Sequence[str], lexicon: Lexicon) -> Batch:
    """Turn texts into arrays, through this process's one splitter for the language."""
    if lexicon.lang not in _splitters:
        _splitters[lexicon.lang] = Splitter(lexicon)
    return _splitters[lexicon.lang].split(texts)
