"""Which terms each opinion word is said of: patterns over the string of a text's roles (see roles.py).

Every repeat is bounded, so the time is linear in the text.
"""

import re
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
import regex

from ...core.arrays import containing, ranges
from ...text.batch import Batch
from ...text.constructions import Context
from ...text.lexicon import Flag, has
from ...text.phrases import MAX_TERM_WORDS

# Context settles a word's role. A pattern matches one letter and starts with it, which lets `re` skip ahead.
REWRITES = [
    (re.compile(pattern.encode()), role.encode())
    for pattern, role in [
        (r"m(?=h?c[ia]{0,2}B)", "n"),  # could be better
        (r"n(?:(?<=mn)(?=h?c[ia]?B)|(?=[hv]{1,2}d?B))", "a"),  # could not be better, never had a better
        (r"I(?=[ABJj])", "i"),  # amazingly smooth
        (r"l(?:(?<=[sn]l)(?<!cnl)|(?<=[s.][ai]l))", "V"),  # we really like
        (r"e(?:(?<=[kuvi]e)|(?<=[kuvn][ia]e)|(?=[JjuA]))", "A"),  # works well, well made
        (r"k(?:(?<=[dAJ]k)(?![ia]{0,4}[ABJ])|(?=c)|(?<=[.dAJ]k)(?=N))", "N"),  # the sound, great taste
        (r"k(?:(?<=[.r]k)|(?<=[.r]ak))(?=[ia]{0,4}[AB])", "N"),  # it runs smoothly
        (r"N(?:(?<=sN)|(?<=[sm][na]N)|(?<=[mt]N)(?=[dr])|(?<=[vhu]tN))", "u"),  # we order, did not charge
        (r"u(?:(?<=[dABJ]u)|(?<=[AB]tu)|(?=-))", "N"),  # good use, easy to use
        (r"-(?<=N-)", "N"),  # check-in
        (r"N(?<=[iA&]N)(?:(?<=[ck]iN)|(?<=[cki]A&N))(?![Nck])", "J"),  # is very _, is clean and _
        (r"[ku](?<=Nmn.)(?![ia]{0,4}[ABJ])", "A"),  # the fan does not work
        (r"J(?=[JjA]?N)", "j"),  # new screen
        (r"w(?<![N,]w)", "d"),  # love that screen
    ]
]
SYNONYMS = bytes.maketrans(b"BIl-o", b"AApp&")  # roles that matter no further
IS_TOKEN = bytes(letter != ord(".") for letter in range(256))
IS_NOUN = bytes(letter == ord("N") for letter in range(256))

MODIFIERS = r"[iAJj#]{0,3}+"
ADVERBS = r"[ian]{0,4}+"
# "food, wine and service". A last item with a verb of its own opens a new clause instead.
LIST_AHEAD = r"N{1,6}+(?:(?:,d?[j#]?N{1,6}+){0,5}+,?&d?[j#]?N{1,6}+(?![ian]{0,4}[ckmhuvVAJ]))?"
LIST_BEHIND = r"(?:(?<=[.,|:&xd]d?[j#]?)N{1,6}+(?:,d?[j#]?N{1,6}+){0,4},?&d?[j#]?)?N{1,6}+"
PLACE = rf"(?:pd?{MODIFIERS}[Ng]{{1,4}}+){{1,2}}"  # from the room
LINK = rf"[,r]?w?{ADVERBS}[mh]{{0,2}}+{ADVERBS}(?:[ck]{ADVERBS}t?)?[ck]{ADVERBS}(?:d{ADVERBS})?"
EARLIER_ADJECTIVES = rf"(?:[AJjX](?:,?[&|]|,)?{ADVERBS}(?:di)?){{0,6}}"


def ahead(opinions: str, pattern: str) -> str:
    return rf"(?<=[{opinions}])(?={pattern})"


def behind(opinions: str, pattern: str) -> str:
    return rf"(?<={pattern}[{opinions}])"


# The first rule that fits an opinion word gives its terms, in the rule's group.
RULES = [
    ahead("A", rf"{MODIFIERS}({LIST_AHEAD})"),  # great food and service
    ahead("V", rf"a?d{{0,2}}{MODIFIERS}({LIST_AHEAD})"),  # love the keyboard
    ahead("A", r"t(N)"),  # easy to use
    # the screen is bright but small; the view from the room is great
    behind("AJX", rf"(?|(N){PLACE}|({LIST_BEHIND})){LINK}{EARLIER_ADJECTIVES}"),
    ahead("A", rf"(?:[,&|]{{1,2}}i?[Aj]{{1,2}}){{1,3}}({LIST_AHEAD})"),  # clean, quiet room
    ahead("AXV", rf"[pc]d?{MODIFIERS}({LIST_AHEAD})"),  # problems with the fan
    behind("AXV", r"(N)[^.N]{0,6}+"),  # the battery died
    ahead("AXV", r"[^.N]{0,4}+(N)"),
]
PAIR = regex.compile(rf"[AJVX](?|{'|'.join(RULES)})".encode())


class Parse(NamedTuple):
    """Positions are of tokens. A mention is the end of a run of nouns; pairs are in their mentions' order."""

    roles: np.ndarray  # (tokens,)
    starts: np.ndarray  # (mentions,)
    ends: np.ndarray  # (mentions,)
    mention: np.ndarray  # (pairs,)
    opinion: np.ndarray  # (pairs,) the opinion word


def with_phrases(roles: np.ndarray, text: Batch) -> np.ndarray:
    """An opinion word in a phrase that judges nothing is part of a name, or a mere adverb."""
    (tokens,) = ((text.context >= Context.IN_PHRASE) & (text.grades == 0)).nonzero()
    tokens = tokens[has(text.words.flags[text.word[tokens]], Flag.OPINION)]
    firsts = np.maximum(tokens - 1, text.clause_bounds[containing(text.clause_bounds, tokens)])
    lasts = np.minimum(tokens + 1, text.clause_ends(tokens) - 1)
    is_name = (roles[firsts] == ord("N")) | (roles[lasts] == ord("N"))
    roles[tokens] = np.where(is_name, ord("N"), ord("a"))
    return roles


def role_string(roles: np.ndarray, text: Batch) -> bytes:
    """The roles as a string, with a full stop around each sentence."""
    letters = roles.tobytes()
    string = b".".join([b"", *[letters[a:b] for a, b in pairwise(text.sentence_bounds.tolist())], b""])
    for pattern, role in REWRITES:
        string = pattern.sub(role, string)
    return string


def link(string: bytes, lasts_of_runs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's mention, and the place of its opinion word. A rule's group may span several mentions.

    `lasts_of_runs` has the place of each mention's last noun.
    """
    found = [(match.start(), *match.span(1)) for match in PAIR.finditer(string, concurrent=False)]
    places, starts, ends = np.fromiter(chain.from_iterable(found), int, 3 * len(found)).reshape(-1, 3).T
    firsts, lasts = lasts_of_runs.searchsorted([starts, ends - 1])
    mentions = ranges(firsts, lasts + 1)
    order = mentions.argsort(kind="stable")
    return mentions[order], places.repeat(lasts + 1 - firsts)[order]


def parse(roles: np.ndarray, text: Batch) -> Parse:
    string = role_string(with_phrases(roles, text), text).translate(SYNONYMS)
    is_token, is_noun = (np.frombuffer(string.translate(table), bool) for table in (IS_TOKEN, IS_NOUN))
    # Two for each run of nouns: the place before it, and its last.
    (edges,) = (is_noun[1:] != is_noun[:-1]).nonzero()
    mention, place = link(string, edges[1::2])
    (places,) = is_token.nonzero()
    opinion, bounds = places.searchsorted(place), places.searchsorted(edges, "right")
    starts, ends = bounds[::2], bounds[1::2]
    return Parse(
        roles=np.frombuffer(string.replace(b".", b""), np.uint8),
        starts=np.maximum(starts, ends - MAX_TERM_WORDS),
        ends=ends,
        mention=mention,
        opinion=opinion,
    )
