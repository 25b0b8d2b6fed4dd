"""Which term each opinion word is said of: patterns over the string of a text's roles (see roles.py)."""

import re
from itertools import chain
from typing import NamedTuple

import numpy as np
import regex

from ..text.batch import Batch, owners
from .phrases import MAX_WORDS

NOUN = ord("N")

# Context settles a word's role. Each pattern matches one letter, and starts with it so that it scans quickly.
REWRITES = [
    (re.compile(pattern.encode()), role.encode())
    for pattern, role in [
        (r"k(?:(?<=[dAJ]k)(?![AJ]|[ia]+[AJ])|(?=c)|(?<=[.dAJ]k)(?=N))", "N"),  # the sound, great taste
        (r"N(?:(?<=sN)|(?<=[sm][na]N)|(?<=[Nrswg]mN)(?=[dr]))", "v"),  # we order, did not charge
        (r"g(?<=Ng)", "N"),  # delivery time
        (r"w(?<![N,]w)", "d"),  # love that screen
    ]
]

TERM = r"N{1,6}+"
MODIFIERS = r"[iAJ#]{0,3}"
ADVERBS = r"[ian]{0,4}"
ITEM = rf"d?{MODIFIERS}N{{1,6}}"
# "food, wine and service"; a last item with a verb of its own opens a new clause.
LIST_AHEAD = rf"{TERM}(?:(?:,d?[J#]?{TERM}){{0,5}},?&d?[J#]?{TERM}(?![ian]*[ckmvVA]))?"
LIST_BEHIND = rf"(?:(?<=[.,|:&x]d?[J#]?)N{{1,6}}(?:,d?[J#]?N{{1,6}}){{0,4}},?&d?[J#]?)?N{{1,6}}(?<!N(?=N))"
EARLIER_ADJECTIVES = rf"(?:[AJX]{{1,2}}(?:,?[&|]|,)?{ADVERBS}(?:d?i)?){{0,5}}"
LINK = rf",?w?{ADVERBS}m?{ADVERBS}[ck]{ADVERBS}(?:t?[ck])?{ADVERBS}(?:d{ADVERBS})?"


def ahead(opinions: str, pattern: str) -> str:
    return rf"(?<=[{opinions}])(?={pattern})"


def behind(opinions: str, pattern: str) -> str:
    return rf"(?<={pattern}[{opinions}])"


# The first rule that fits an opinion word gives its terms, in the one group.
RULES = [
    ahead("A", rf"{MODIFIERS}({LIST_AHEAD})"),  # great food and service
    ahead("V", rf"a?d{{0,2}}{MODIFIERS}({LIST_AHEAD})"),  # love the keyboard
    ahead("A", r"t(N)"),  # easy to use
    behind(
        "AJX", rf"(?<!N)({TERM.rstrip('+')})(?:p{ITEM}){{1,2}}{LINK}{EARLIER_ADJECTIVES}"
    ),  # the view from the room is
    behind("AJX", rf"({LIST_BEHIND}){LINK}{EARLIER_ADJECTIVES}"),  # the screen is bright but small
    ahead("A", rf"(?:[,&|]{{1,2}}i?[AJ]{{1,2}}){{1,3}}({LIST_AHEAD})"),  # clean, quiet room
    ahead("AX", rf"[pc]d?{MODIFIERS}({LIST_AHEAD})"),  # problems with the fan
    behind("AXV", rf"(N)[,:|]?m?{ADVERBS}v?{ADVERBS}{EARLIER_ADJECTIVES}"),  # battery died
    behind("AXV", r"(N)[^.N]{0,6}?"),
    ahead("AXV", r"[^.N]{0,4}(N)"),
]
PAIR = regex.compile(rf"[AJVX](?|{'|'.join(RULES)})".encode())
NEGATED = re.compile(rb"n[iadckmvt]{0,3}[AJVX]")


class Parse(NamedTuple):
    """Token positions. A mention is a run of nouns, and the pairs are in text order."""

    roles: np.ndarray  # (tokens,)
    starts: np.ndarray  # (mentions,)
    ends: np.ndarray  # (mentions,)
    mention: np.ndarray  # (pairs,)
    opinion: np.ndarray  # (pairs,) the opinion word
    negator: np.ndarray  # (pairs,) or -1


def in_context(roles: np.ndarray, text: Batch) -> tuple[bytes, np.ndarray]:
    """The roles as a string, with a full stop around each sentence, and each token's place in it."""
    places = np.arange(1, len(roles) + 1) + owners(text.sentence_bounds)
    letters = np.full(len(roles) + len(text.sentence_bounds), ord("."), np.uint8)
    letters[places] = roles
    string = letters.tobytes()
    for pattern, role in REWRITES:
        string = pattern.sub(role, string)
    return string, places


def parse(roles: np.ndarray, text: Batch) -> Parse:
    string, places = in_context(roles, text)
    letters = np.frombuffer(string, np.uint8)
    nouns = letters == NOUN
    edges = (nouns[1:] != nouns[:-1]).nonzero()[0] + 1
    starts, ends = edges[::2], edges[1::2]

    spans = [(match.start(), *match.span(1)) for match in PAIR.finditer(string)]
    opinion, left, right = np.fromiter(chain.from_iterable(spans), np.intp).reshape(-1, 3).T
    first = ends.searchsorted(left, "right")
    counts = starts.searchsorted(right) - first
    mention = (first - counts.cumsum() + counts).repeat(counts) + np.arange(counts.sum())
    order = mention.argsort(kind="stable")
    opinion = opinion.repeat(counts)[order]
    negators = {match.end() - 1: match.start() for match in NEGATED.finditer(string)}
    negator = np.array([negators.get(place, -1) for place in opinion.tolist()], np.intp)
    starts, ends, token = places.searchsorted(starts), places.searchsorted(ends), places.searchsorted(opinion)
    return Parse(
        letters[places],
        np.maximum(starts, ends - MAX_WORDS),
        ends,
        mention[order],
        token,
        np.where(negator < 0, -1, token - opinion + negator),
    )
