"""Split texts into words, remembering each space-separated chunk, since reviews repeat them endlessly."""

import threading
import unicodedata
from array import array
from collections.abc import Sequence
from itertools import accumulate, pairwise
from operator import sub

import numpy as np
import regex

from .batch import Batch
from .lexicon import VARIANT_LETTERS, Flag, Lexicon, has
from .markup import FILLER, mask_markup
from .sections import PROS, Sides, read_sections
from .word_cutting import word_cutter
from .word_table import SENTENCE_ENDS, Words, WordTable

# The cache starts again past either, so memory stays bounded.
MAX_CHUNKS, MAX_DISTINCT_WORDS = 600_000, 200_000
MAX_CHUNK_LENGTH = 100  # text without spaces is one long chunk, which will not come again
LONG_TEXT = 100_000  # characters; from there on it pays to look each distinct chunk up only once
SEPARATOR = " \n "
GAP, LINE_BREAK = -1, -2  # rows of no word
WRAPPED_WORDS = 9  # a shorter line was ended on purpose
LEADING_ON = (
    Flag.NEGATOR | Flag.DETERMINER | Flag.COPULA | Flag.CONJUNCTION | Flag.PREPOSITION | Flag.AUXILIARY
)
LEADING_ON |= Flag.INTENSIFIER | Flag.COMMA
HYPHENS = "-‐‑"
APOSTROPHES = str.maketrans({"’": "'", "`": "'", "´": "'", FILLER: None})
PIECE = regex.compile(
    rf"""
      (?P<line>\r\n|[\n\r\v\f\x85\u2028\u2029])
    | [:;=]-?[()](?![\w(])|:-?[D/](?![\w/])|:'\(|<3(?!\d)
    | (?:https?://|www\.)\S*[\w/]
    | (?:\p{{L}}\.){{2,}}(?!\w)
    | \d+(?:[.,:/]\d+)+
    | (?P<word>(?:(?<=\w)[{HYPHENS}](?=\w))?['’]?\w+(?:['’`´]\w+)*)
      (?P<domain>(?:@[\w-]+)?\.(?:com|net|org|co\.uk)\b)?
    | [{SENTENCE_ENDS}]+(?:["')\]»”’]+(?!\w))?
    | -+
    | [^\s\p{{C}}\p{{M}}]
    """,
    regex.VERBOSE,
)
# A sentence that follows the last with no space.
GLUED = regex.compile(r"(?!www)[A-Za-z]{2,}[.!?,]+(?=[A-Z])")
# Scrapers glue a heading to its text, as in "LocationThe"; "TripAdvisor" has too short a first part for that.
WORD_PART = regex.compile(r"['’`´]?\w(?:(?!(?<=\p{Ll}{6})\p{Lu})\w)*")


class Splitter(dict[str, bytes]):
    """Maps a chunk to packed records of its words, so that a whole batch is one join.

    A record is the distance to the next record, the word's row in the table, and its length.
    """

    def __init__(self, lexicon: Lexicon, words: Words) -> None:
        self.lexicon = lexicon
        self.table = WordTable(lexicon, words)
        self.variants = VARIANT_LETTERS.get(lexicon.mark)

    def normal_form(self, text: str) -> str:
        text = text.translate(self.variants) if self.variants else text
        if text.isascii() and "`" not in text:
            return text.lower()
        return unicodedata.normalize("NFC", text.lower().translate(APOSTROPHES))

    def pack(self, text: str) -> bytes:
        """The records of all its chunks."""
        if len(text) < LONG_TEXT:
            return b"".join(map(self.__getitem__, text.split(" ")))
        import pyarrow as pa
        import pyarrow.compute as pc

        chunks = pc.split_pattern(pa.array([text], pa.large_string()), " ").flatten().dictionary_encode()
        records = pa.array(list(map(self.__getitem__, chunks.dictionary.to_pylist())), pa.large_binary())
        packed = records.take(chunks.indices)
        return packed.buffers()[2][: packed.total_values_length].to_pybytes()

    def __missing__(self, chunk: str) -> bytes:
        word = chunk.rstrip(",.!?)")
        if word == chunk and word.isalpha() and self._is_one_word(word, form := self.normal_form(word)):
            row = self.table[form, Flag.CAPITALIZED if word[0].isupper() else 0]
            records = array("i", (len(word) + 1, row, len(word)))  # as `_records` would, but sooner
        elif cut := self._plain_cut(chunk, word):
            records = array("i", self[chunk[:cut]])
            records[-3] -= 1  # no space follows
            records.frombytes(self[chunk[cut:]])
        else:
            records = array("i", self._records(chunk))
        if len(chunk) > MAX_CHUNK_LENGTH:
            return records.tobytes()
        return self.setdefault(chunk, records.tobytes())

    def _plain_cut(self, chunk: str, word: str) -> int:
        """Where it parts into two chunks that are probably known, as "room," and "room.The" do; or 0."""
        if word != chunk and word.isalpha() and f"{word}." not in self.lexicon.abbreviations:
            return len(word)
        glued = len(chunk) <= MAX_CHUNK_LENGTH and GLUED.match(chunk)
        return glued.end() if glued else 0

    def _is_one_word(self, word: str, form: str) -> bool:
        is_plain = (
            form not in self.lexicon.contractions and "'" not in form and word[6:] == form[6:] and form != ""
        )
        return is_plain and self.lexicon.spaced

    def _records(self, chunk: str) -> list[int]:
        records, position, length = [0, GAP, 0], 0, len(chunk)  # a start, a row and a length for each piece
        while position < length and (match := PIECE.search(chunk, position)):
            start, position = match.span()
            kind, flags = match.lastgroup, 0
            if kind == "line":
                records += start, LINE_BREAK, 0
                continue
            if kind and chunk[start] in HYPHENS:
                start, flags = start + 1, Flag.HYPHENATED
            if chunk[start : position + 1] in self.lexicon.abbreviations:
                kind, position = None, min(position + 1, length)
            piece = chunk[start:position]
            for first, last, form in (
                self._word_parts(piece) if kind == "word" else [(0, len(piece), self.normal_form(piece))]
            ):
                if form:
                    row = self.table[form, flags | (Flag.CAPITALIZED if piece[first].isupper() else 0)]
                    records += start + first, row, last - first
                    flags = 0
        if len(records) > 3 and records[3] == 0:
            del records[:3]
        records[::3] = map(sub, [*records[3::3], length + 1], records[::3])
        return records

    def _word_parts(self, word: str) -> list[tuple[int, int, str]]:
        """The offsets and forms of the words in a run of letters and apostrophes."""
        form, contractions = self.normal_form(word), self.lexicon.contractions
        if self._is_one_word(word, form):
            return [(0, len(word), form)]
        if not self.lexicon.spaced:
            words = word_cutter(self.lexicon)(word)
            spans = pairwise([0, *accumulate(map(len, words))])
            return [(*span, self.normal_form(part)) for span, part in zip(spans, words, strict=True)]
        if form in contractions:
            cuts = [0, *accumulate(len(orth) for orth, _ in contractions[form][:-1]), len(word)]
            return [(*span, norm) for span, (_, norm) in zip(pairwise(cuts), contractions[form], strict=True)]
        parts = []
        for match in WORD_PART.finditer(word):
            form = self.normal_form(match[0])
            dropped = form.startswith("'") and form not in contractions
            parts.append((match.start() + dropped, match.end(), form[dropped:]))
        return parts


def _line_starts(words: Words, word: np.ndarray, breaks: np.ndarray) -> list[int]:
    """The tokens after line breaks, but for those where a line was only wrapped in mid-sentence."""
    if not len(breaks := breaks[(breaks > 0) & (breaks < len(word))]):
        return []
    breaks, repeats = np.unique(breaks, return_counts=True)
    before, after = words.flags[word[breaks - 1]], words.flags[word[breaks]]
    is_long = np.diff(breaks, prepend=0) >= WRAPPED_WORDS
    leads_on = has(before, LEADING_ON) | is_long & ~has(before, Flag.NOT_LETTERS)
    return breaks[~leads_on | (repeats > 1) | has(after, Flag.CAPITALIZED | Flag.PUNCTUATION)].tolist()


class Splitters(dict[Lexicon, Splitter]):
    """One for each language. They share a table of words, so that one batch can hold all their reviews."""

    def __init__(self) -> None:
        self.words, self.lock = Words.empty(), threading.Lock()

    def clear(self) -> None:
        super().clear()
        self.words = Words.empty()

    def trim(self, most_chunks: int) -> None:
        with self.lock:
            if sum(map(len, self.values())) > most_chunks or len(self.words.forms) > MAX_DISTINCT_WORDS:
                self.clear()

    def __missing__(self, lexicon: Lexicon) -> Splitter:
        return self.setdefault(lexicon, Splitter(lexicon, self.words))

    def split(self, texts: Sequence[str], lexicons: Sequence[Lexicon], sides: Sequence[Sides]) -> Batch:
        """`lexicons` has one for each text, and at least one."""
        read = list(map(read_sections, map(mask_markup, texts), sides or [()] * len(texts)))
        texts = [text for text, _ in read]
        places = {lexicon: place for place, lexicon in enumerate(dict.fromkeys(lexicons))}
        books = np.array([places[lexicon] for lexicon in lexicons[: len(texts)]], np.int8)
        runs = (
            [0, *(np.flatnonzero(books[1:] != books[:-1]) + 1).tolist(), len(texts)]
            if len(places) > 1
            else [0, len(texts)]
        )
        self.trim(MAX_CHUNKS)
        with self.lock:
            words, phrase_books, pieces = (
                self.words,
                [self[lexicon].table.phrase_book for lexicon in places],
                [],
            )
            for first, last in pairwise(runs):
                pieces.append(self[lexicons[first]].pack(SEPARATOR.join([*texts[first:last], ""])[:-1]))
        steps, rows, lengths = np.frombuffer(b"".join(pieces), np.int32).reshape(-1, 3).T.astype(np.intp, "C")
        (kept,) = (rows >= 0).nonzero()
        starts, word = (np.add.accumulate(steps) - steps)[kept], rows[kept]
        text_starts = np.array([0, *accumulate([len(text) + len(SEPARATOR) for text in texts])])
        review_bounds = starts.searchsorted(text_starts)
        line_starts = _line_starts(words, word, kept.searchsorted(*(rows == LINE_BREAK).nonzero()))
        side = np.zeros(len(kept), np.int8)
        for offset, (text, sections) in zip(text_starts.tolist(), read, strict=False):
            for start, end, name in sections:
                first, last = starts.searchsorted([offset + start, offset + min(end, len(text))])
                side[first:last] = 1 if name == PROS else -1
                line_starts += first, last
        sizes = review_bounds[1:] - review_bounds[:-1]
        starts -= text_starts[:-1].repeat(sizes)
        langs = np.array([lexicon.lang for lexicon in places], "U3")[books]
        langs[sizes == 0] = ""
        tokens = words, word, starts, starts + lengths[kept]
        return Batch.from_tokens(
            *tokens, review_bounds, np.array(line_starts, int), side, phrase_books, books, langs
        )


splitters = Splitters()  # this process's


def split_texts(texts: Sequence[str], lexicon: Lexicon, sides: Sequence[Sides] = ()) -> Batch:
    """Turn texts in one language into arrays."""
    return splitters.split(texts, [lexicon] * max(len(texts), 1), sides)
