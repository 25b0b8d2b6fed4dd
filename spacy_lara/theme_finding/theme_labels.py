"""A theme's label: the common phrases that come nearest to what its sentences say."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress, dropwhile
from typing import NamedTuple

import numpy as np

from ..text.lexicon import Flag
from ..text.privacy import MIN_USERS
from ..text.stem_counts import FUNCTION_WORDS
from .sentence_features import NO_SUBJECT
from .teaching_sample import NEAR_KIND, DrawnSentence

LONGEST, CANDIDATES, MOST_READ = 5, 10, 200
BREAKS = Flag.PUNCTUATION | Flag.PRIVATE | Flag.CLAUSE_START
NO_EDGE = FUNCTION_WORDS | Flag.CONJUNCTION | Flag.INTENSIFIER
COMMONNESS, LENGTH, SIDED = 0.05, 0.08, 0.05  # beside the cosine: for a log count, a word, and an opinion
VAGUE = 0.1  # "terrible" says little
LEAST_SHARE = 0.06  # of a theme's sentences


class Phrase(NamedTuple):
    text: str
    words: list[tuple[str, int, int]]  # each with its stem and flags
    stems: frozenset[int]  # of its content words
    sided: bool  # it says what is wrong, or for praise what is right
    only_kind: bool  # its only subject is the kind of thing reviewed: "worst bank"
    bonus: float
    share: float = 0.0  # of the theme's sentences


class Label(NamedTuple):
    text: str
    stems: frozenset[int]  # of the phrase that leads it


def phrase_users(sentences: list[DrawnSentence]) -> Counter[tuple[str, ...]]:
    """How many reviews use each phrase."""
    by_review: dict[int, set[tuple[str, ...]]] = defaultdict(set)
    for sentence in sentences:
        by_review[sentence.review].update(words for words, _, _ in _phrases(sentence))
    return Counter(words for phrases in by_review.values() for words in phrases)


def _phrases(sentence: DrawnSentence) -> Iterator[tuple[tuple[str, ...], int, int]]:
    flags = sentence.flags
    for first, flag in enumerate(flags):
        if flag & NO_EDGE and not flag & (Flag.NEGATOR | Flag.EXCESS | Flag.OPINION):
            continue
        for last in range(first, min(first + LONGEST, len(flags))):
            if flags[last] & BREAKS:
                break
            if not flags[last] & NO_EDGE or flags[last] & Flag.OPINION:
                yield tuple(sentence.words[first : last + 1]), first, last + 1


def candidate_phrases(
    sentences: list[DrawnSentence], users: Counter[tuple[str, ...]], side: str
) -> list[Phrase]:
    """The most typical of a theme's sentences, of those that enough reviews use for a model to keep them."""
    counts: Counter[tuple[str, ...]] = Counter()
    phrases = {}
    for sentence in sentences[:MOST_READ]:
        for words, first, last in _phrases(sentence):
            if users[words] >= MIN_USERS:
                counts[words] += 1
                if counts[words] == 2:
                    phrases[words] = _phrase(sentence, slice(first, last), side)
    unread = max(len(sentences) / MOST_READ, 1)
    for words, phrase in phrases.items():
        own_share = min(counts[words] * unread / users[words], 1)
        bonus = phrase.bonus + COMMONNESS * np.log(counts[words] * own_share)
        phrases[words] = phrase._replace(bonus=bonus, share=(counts[words] - 1) * unread / len(sentences))
    ranked = sorted((phrase for phrase in phrases.values() if phrase.stems), key=lambda phrase: -phrase.bonus)
    return [
        phrase for sided in (False, True) for phrase in [p for p in ranked if p.sided == sided][:CANDIDATES]
    ]


def _phrase(sentence: DrawnSentence, own: slice, side: str) -> Phrase:
    flags, polarity = sentence.flags[own], sum(sentence.polarities[own])
    content = [not flag & NO_EDGE or flag & Flag.OPINION for flag in flags]
    negated = any(flag & (Flag.NEGATOR | Flag.EXCESS) for flag in flags)
    is_denied = polarity < 0 and flags[0] & Flag.NEGATOR and len(flags) == 2  # "no noise"
    sided = polarity > 0 and not negated if side == "praise" else (negated or polarity < 0) and not is_denied
    bonus = LENGTH * min(sum(map(bool, content)) + negated, 3)
    bonus -= VAGUE * (abs(polarity) > 0.9 or all(flag & NO_SUBJECT for flag in flags) and not sided)
    bonus -= VAGUE * (negated and all(flag & (NO_SUBJECT | Flag.GENERIC) for flag in flags))
    bonus -= 3 * VAGUE * (side == "complaint" and bool(polarity > 0 and not negated or is_denied))
    only_kind = all(flag & (NO_SUBJECT | NEAR_KIND) for flag in flags) and any(
        flag & NEAR_KIND for flag in flags
    )
    # "Can not log in" reads better than "not log in".
    helped = flags[0] & Flag.NEGATOR and own.start and sentence.flags[own.start - 1] & Flag.AUXILIARY
    whole = slice(own.start - bool(helped), own.stop)
    words = list(zip(sentence.words[whole], sentence.stems[whole], sentence.flags[whole], strict=True))
    text = ("" if sentence.lang == "zh" else " ").join(sentence.words[whole])
    stems = frozenset(compress(sentence.stems[own], content))
    return Phrase(text, words, stems, sided and side != "neutral", only_kind, bonus)


def choose_label(phrases: list[Phrase], vectors: np.ndarray, centre: np.ndarray) -> Label | None:
    """The best phrase names the subject. Unless it also says what is wrong or right, two that do follow.

    None if the theme is only a verdict.
    """
    nearness = vectors @ centre
    # A phrase that few of the sentences use would claim too much: "breakfast is not included".
    scores = [phrase.bonus + SIDED * phrase.sided - (phrase.share < LEAST_SHARE) for phrase in phrases]
    first = phrases[int((nearness + scores).argmax())]
    if first.only_kind:
        return None
    if first.sided and len(first.stems) > 1:
        return Label(first.text, first.stems)
    order = np.argsort(-0.3 * nearness - [phrase.bonus for phrase in phrases], kind="stable")
    ranked = [phrases[place] for place in order]
    said = _details(first, ranked, LEAST_SHARE) or _details(first, ranked, LEAST_SHARE / 4)
    return Label(f"{first.text}: {', '.join(said[:2])}" if said else first.text, first.stems)


def _details(first: Phrase, phrases: list[Phrase], least_share: float) -> list[str]:
    """The phrases that each add something to those before."""
    said, stems = [], set(first.stems)
    for phrase in phrases:
        adds = len(phrase.stems - stems) > len(phrase.stems) / 2 or phrase.sided and phrase.stems > stems
        strays = sum(stem not in stems and not flag & NO_SUBJECT for _, stem, flag in phrase.words) > 1
        is_common = phrase.share >= (
            LEAST_SHARE if strays else least_share / 4 if phrase.sided else least_share
        )
        denies = (
            phrase.words[0][2] & Flag.NEGATOR and phrase.words[-1][0][:4] == first.text[:4]
        )  # "noisy: no noise"
        if adds and is_common and not denies and (phrase.sided or len(phrase.stems) > 1):
            said.append(_without_subject(phrase, first))
            stems |= phrase.stems
    return said


def _without_subject(phrase: Phrase, subject: Phrase) -> str:
    """After "seats:", "seats were too small" is "too small", and "hard seats" is "hard"."""
    stems, named = [word[1] for word in phrase.words], [word[1] for word in subject.words]
    if not phrase.sided or " " not in phrase.text:
        return phrase.text
    if stems[: len(named)] == named:
        rest = list(dropwhile(lambda word: word[2] & Flag.COPULA, phrase.words[len(named) :]))
    elif (
        len(stems) > len(named)
        and stems[-len(named) :] == named
        and phrase.words[-len(named) - 1][2] & Flag.OPINION
    ):
        rest = phrase.words[: -len(named)]
    else:
        return phrase.text
    is_sided = any(word[2] & (Flag.OPINION | Flag.NEGATOR | Flag.EXCESS) for word in rest)
    return " ".join(word[0] for word in rest) if is_sided else phrase.text
