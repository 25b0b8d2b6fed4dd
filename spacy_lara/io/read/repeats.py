"""Finding rows that copy an earlier one. The shorter a text, the more else must agree.

A copy has the same text, item and rating. Under `TELLING_WORDS` it also has the same date and author, and
under `OWN_WORDS`, as with "Good", it must be known to be the same person's or to have the same id.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import compress

import msgspec
import numpy as np

from ...core.keys import join_keys, label_keys
from .cells import Row, as_id, as_label, column_values
from .columns import ColumnRoles
from .stars import parse_rating

OWN_WORDS, TELLING_WORDS = 8, 20
BYTES_A_WORD = 4.5  # without spaces; it also holds roughly for scripts that have none
SHARED_NAME = 3  # an author with more different reviews of one item is "Anonymous"


@dataclass
class Signatures:
    """What to remember of a chunk, as 64-bit keys. 0 is no key."""

    content: np.ndarray
    with_id: np.ndarray
    author: np.ndarray  # with the item
    is_short: np.ndarray
    ids: bytes  # JSON, which is compact

    @classmethod
    def of(cls, rows: Sequence[Row], texts: list[str], columns: ColumnRoles) -> "Signatures":
        def keys(column: str | None) -> np.ndarray:
            if column is None:
                return np.zeros(len(rows), np.uint64)
            labels = list(map(as_label, column_values(rows, column)))
            return label_keys(labels) * np.array([label is not None for label in labels])

        letters = [text.encode(errors="replace").translate(None, b" \t\r\n") for text in texts]
        words = np.array(list(map(len, letters))) / BYTES_A_WORD
        digests = b"".join([blake2b(text, digest_size=8).digest() for text in letters])
        item, author = keys(columns.item), keys(columns.author)
        rating = label_keys(map(parse_rating, column_values(rows, columns.rating)))
        review = join_keys(join_keys(np.frombuffer(digests, np.uint64), item), rating)
        content = np.where(
            words < TELLING_WORDS, join_keys(join_keys(review, keys(columns.date)), author), review
        )
        ids = [as_id(cell, None) for cell in column_values(rows, columns.id)]
        short = words < OWN_WORDS
        has_id = np.array([one is not None for one in ids]) & (words < TELLING_WORDS) & (words > 0)
        with_id = np.zeros(len(rows), np.uint64)
        with_id[has_id] = join_keys(review[has_id], label_keys(map(str, compress(ids, has_id))))
        named = join_keys(author, item) * (author != 0)
        return cls(content * (words > 0), with_id, named, short, msgspec.json.encode(ids))


def find_copies(chunks: list[Signatures]) -> dict[int, str | int]:
    """The id of the row that each copy repeats, by the copy's position."""
    if not chunks:
        return {}
    content, with_id, author, is_short = (
        np.concatenate([getattr(chunk, name) for chunk in chunks])
        for name in ("content", "with_id", "author", "is_short")
    )
    positions = np.arange(len(content))
    _, person = np.unique(author, return_inverse=True)
    reviews = np.bincount(person, _first_alike(content) == positions)
    is_known = (author != 0) & (reviews[person] <= SHARED_NAME)
    first = np.minimum(_first_alike(content * (~is_short | is_known)), _first_alike(with_id))
    while (first[first] != first).any():
        first = first[first]
    copies, start = np.flatnonzero(first != positions), 0
    originals: dict[int, str | int] = {}
    wanted = np.unique(first[copies])
    for chunk in chunks:
        if len(own := wanted[slice(*wanted.searchsorted([start, start + len(chunk.content)]))]):
            ids = msgspec.json.decode(chunk.ids)
            originals |= {row: as_id(ids[row - start], row) for row in own.tolist()}
        start += len(chunk.content)
    return {copy: originals[row] for copy, row in zip(copies.tolist(), first[copies].tolist(), strict=True)}


def _first_alike(keys: np.ndarray) -> np.ndarray:
    _, first, inverse = np.unique(keys, return_index=True, return_inverse=True)
    return np.where(keys == 0, np.arange(len(keys)), first[inverse])
