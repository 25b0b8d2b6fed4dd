"""The reviews that the page holds: the numbers of all, and the text of as many as fit."""

import base64
import gzip
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import pandas as pd

from ..analysis.binning import MISSING, grouped
from ..analysis.evidence import CLEAR_TONE
from ..analysis.ledger import Ledger, term_form, term_keys
from ..analysis.saved_rows import Row, parts_of
from ..analysis.selection import shown_text
from ..analysis.summaries import Analysis
from ..core.arrays import owners
from ..core.keys import MIXER

ALL_BYTES, EXAMPLE_BYTES = 25_000_000, 16_000_000
PACKED = 0.4  # bytes for a character, at the least; it saves trying to pack what cannot fit
MOST_COUNTED = 300_000  # reviews; the page counts no more itself
BLOCK = 250  # reviews
PACKERS = 2  # threads
EXAMPLES, ITEM_EXAMPLES = 40, 3  # come first, for each theme or side, and for each item


class PageReviews(NamedTuple):
    facts: str  # this and each block is `packed`
    blocks: list[str]
    held: int


def packed(value: Any) -> str:
    """Gzipped JSON in base 64, which no text can break out of."""
    text = msgspec.json.encode(value, enc_hook=lambda array: array.tolist())
    return base64.b64encode(gzip.compress(text, 7, mtime=0)).decode()


def page_reviews(
    analysis: Analysis, path: Path, terms: set[tuple[str, int, bool]], quoted: list[list[int]], room: int
) -> PageReviews:
    """`path` holds the rows. `terms` and the `quoted` rows, the foremost first, are those on the page."""
    ledger, blocks = analysis.ledger, []
    counted = len(ledger) <= MOST_COUNTED
    facts = packed(_facts(ledger, analysis, terms)) if counted else ""
    might_fit = ledger["characters"].sum() * PACKED < room
    room = (room if might_fit else min(room, EXAMPLE_BYTES)) - len(facts)
    order, held = _by_need(ledger, quoted), 0
    for block in _blocks(path, ledger["row"][order], analysis.aspects):
        if (room := room - len(block)) < 0:
            break
        blocks.append(block)
        held = min(held + BLOCK, len(order))
    if not counted:
        facts = packed(_facts(ledger.where(np.sort(order[:held])), analysis, terms))
    return PageReviews(facts, blocks, held)


def _facts(ledger: Ledger, analysis: Analysis, terms: set[tuple[str, int, bool]]) -> dict[str, Any]:
    """The columns that selection.js filters."""
    listed = sorted({(term_form(term), aspect, positive) for term, aspect, positive in terms})
    aspects, positive = np.array([term[1:] for term in listed], int).reshape(-1, 2).T
    places = pd.Index(term_keys((term[0] for term in listed), aspects, positive)).get_indexer(
        ledger.lists["terms"]
    )
    known = places >= 0
    langs, days = pd.factorize(ledger["lang"]), pd.factorize(np.datetime_as_string(ledger["day"]))
    groups = {}
    for column in analysis.totals.kept:
        codes, labels, names = grouped(analysis.ledger.groups[column])
        codes = codes[analysis.ledger["row"].searchsorted(ledger["row"])]
        groups[column] = {
            "codes": codes,
            "labels": [label or MISSING for label in labels],
            "names": list(names),
        }
    return {
        "complete": len(ledger) == len(analysis.ledger),
        "rowSteps": np.diff(ledger["row"], prepend=0),
        "item": {"codes": ledger.items[0], "labels": ledger.items[1]},
        "lang": {"codes": langs[0], "labels": langs[1]},
        "day": {"codes": days[0], "labels": [None if day == "NaT" else day for day in days[1].tolist()]},
        "stars": ledger["stars"],
        "read": (ledger["tokens"] > 0).astype(int),
        "readForThemes": ledger["read_for_themes"].astype(int),
        "unseen": analysis.earlier and analysis.earlier.is_new[ledger["row"]].astype(int),
        "stances": np.where(ledger["sentences"] > 0, ledger["stances"], 2).T,
        "themes": {"counts": ledger["themes"], "values": ledger.lists["themes"]},
        "terms": {
            "counts": np.bincount(owners(ledger.bounds("terms"))[known], minlength=len(ledger)),
            "values": places[known],
            "labels": listed,
        },
        "groups": groups,
    }


def _by_need(ledger: Ledger, quoted: list[list[int]]) -> np.ndarray:
    """The ledger's rows, so that any first part has examples of every item, theme and side."""
    need = np.full(len(ledger), np.inf)
    lots = ledger["row"].astype(np.uint64) * MIXER

    def share_out(rows: np.ndarray, groups: np.ndarray, examples: int) -> None:
        drawn = np.argsort(lots[rows])
        turns = pd.Series(0, index=drawn).groupby(groups[drawn]).cumcount().to_numpy()
        np.minimum.at(need, rows[drawn], turns / examples)

    items, themed = ledger.items[0], owners(ledger.bounds("themes"))
    sided, aspects = ledger["stances"].nonzero()
    sides = 2 * aspects + (ledger["stances"][sided, aspects] > 0)
    share_out(np.arange(len(ledger)), items, ITEM_EXAMPLES)
    for rows, topics in (themed, ledger.lists["themes"]), (sided, sides):
        share_out(rows, topics, EXAMPLES)
    for rank, positions in enumerate(quoted):
        np.minimum.at(need, ledger["row"].searchsorted(positions), rank * 0.5 - 0.1)
    return np.lexsort((lots, need))


def _blocks(path: Path, rows: np.ndarray, aspects: list[str]) -> Iterator[str]:
    parts, starts = parts_of(path), []
    for part in parts:
        with part.open("rb", 1 << 20) as lines:
            starts.append(np.fromiter(accumulate(map(len, lines), initial=0), int)[:-1])
    owner, start = np.arange(len(parts)).repeat(list(map(len, starts))), np.concatenate(starts)

    def shown(row: int) -> tuple[Any, ...]:
        with parts[owner[row]].open("rb") as lines:
            lines.seek(start[row])
            return row, *_shown(msgspec.json.decode(lines.readline()), aspects)

    pending: deque[Future[str]] = deque()
    with ThreadPoolExecutor(PACKERS) as packers:  # gzip lets this thread read on
        for first in range(0, len(rows), BLOCK):
            block = map(shown, sorted(rows[first : first + BLOCK].tolist()))
            pending.append(packers.submit(packed, list(zip(*block, strict=True))))  # columns pack better
            if len(pending) > PACKERS:
                yield pending.popleft().result()
        yield from map(Future.result, pending)


def _shown(row: Row, aspects: list[str]) -> tuple[Any, ...]:
    """What review-cards.js shows. Offsets are steps from the one before, which pack better."""
    sentences, opinions, at = [], [], 0
    for sentence in row["sentences"] or ():
        if sentence["aspects"] or sentence.get("themes"):
            stances = [
                3 * aspects.index(name) + stance + 1 for name, stance in sentence["aspect_stances"].items()
            ]
            sentences.append(
                [
                    sentence["start"] - at,
                    sentence["end"] - sentence["start"],
                    stances,
                    sentence.get("themes", []),
                ]
            )
            at = sentence["end"]
    at = 0
    for pair in row["opinions"] or ():
        if pair["aspect"] and abs(pair["polarity"]) >= CLEAR_TONE:
            (term, term_end), (word, word_end) = pair["term_span"], pair["sentiment_span"]
            opinions += [term - at, term_end - term, word - term, word_end - word, int(pair["polarity"] >= 0)]
            at = term
    ratings = [
        round(value, 1) if name in row["aspect_stances"] else 0
        for name, value in (row["aspect_ratings"] or {}).items()
    ]
    return str(row["id"]), shown_text(row["text"]), sentences, opinions, ratings
