"""Which scale the ratings are on: by their values, and then by what the reviews at each value say."""

import logging
from collections import Counter

import numpy as np

from ...core.scale import Scale
from ...errors import LaraError
from .agreement import SURE, Agreement
from .columns import ReadOptions
from .file_profile import FileProfile
from .likert import ladder_points
from .stars import IN_WORDS, Marking, Rating, as_number

logger = logging.getLogger(__name__)

_CODES = (99, 999, 9999)  # what surveys write for "no answer"
_TOPS = (4, 5, 7, 10)  # of the scales after which a survey may put such a code
_STRAY_SHARE = 0.05
_TELLING_COUNT = 30  # so many ratings, all in the lower half of a scale, are not on that scale
_DECISIVE = 4  # a log likelihood ratio


def settle_marking(profiles: list[FileProfile], options: ReadOptions, usual: Scale | None) -> Marking:
    """Stops if the files are on different scales, or if the ratings run against the text."""
    written = sum((profile.rating_counts() or profile.known for profile in profiles), Counter[Rating]())
    points = ladder_points({rating.value for rating in written if rating.out_of == IN_WORDS})
    if given := options.scale:
        marking = Marking(Scale(*sorted(given)), points=points, counts_down=given.width < 0)
    else:
        _refuse_mixed_files(profiles)
        codes = _answer_codes(written, *_heard(profiles), profiles[0].name)
        counts: Counter[Rating] = Counter()
        for rating, count in written.items():
            if rating.value not in codes:
                counts[as_number(rating, points)] += count
        marking = Marking(choose_scale(counts, usual) if counts else None, codes, points)
    _refuse_contradiction(profiles, marking, insisted=bool(given and options.rating))
    return marking


def _heard(profiles: list[FileProfile], marking: Marking | None = None) -> tuple[np.ndarray, np.ndarray]:
    """The ratings and tones of the reviews that were sounded out; without a marking, of bare numbers."""
    pairs = [
        (marking.value(rating) if marking else np.nan if rating.out_of else rating.value, tone)
        for profile in profiles
        for rating, tones in profile.tones.items()
        for tone in tones
    ]
    table = np.reshape(pairs, (-1, 2))
    values, tones = table[np.isfinite(table).all(1)].T
    return values, tones


def _refuse_contradiction(profiles: list[FileProfile], marking: Marking, insisted: bool) -> None:
    for group in [profiles, *([profile] for profile in profiles)]:
        if marking.scale and Agreement.of(*_heard(group, marking)).contradicts:
            low, high = marking.scale
            best, worst = (high, low) if marking.counts_down else (low, high)
            message = (
                f"The ratings in {group[0].columns.rating!r} of {group[0].name} contradict the words: the "
                f"reviews rated {best:g} are the happiest. "
            )
            if len(group) < len(profiles):
                message += "The other files run the other way, so analyse it separately. "
            message += f"If {best:g} is the best rating, pass --scale {worst:g}-{best:g}."
            if not insisted:
                raise LaraError(f"{message} If the column is no rating, name another with --rating, or none.")
            logger.warning(message)
            return


def _answer_codes(counts: Counter[Rating], values: np.ndarray, tones: np.ndarray, name: str) -> frozenset:
    """Numbers past the top of a scale that mean "don't know": they stand apart, or sound no happier."""
    used = sorted(rating.value for rating in counts if not rating.out_of)
    for top in (top for top in _TOPS if top in used[:-1]):
        beyond = [value for value in used if value > top]
        filled = all(step in used for step in range(top - 3, top))
        apart = filled and beyond[0] > top + 2 and counts.total() >= _TELLING_COUNT
        at_top, past = tones[values == top], tones[(values > top) & (values <= max(beyond[0], top + 2))]
        both = np.r_[np.zeros(len(at_top)), np.ones(len(past))]
        falls = Agreement.of(both, np.r_[at_top, past]).contradicts
        falls &= Agreement.of(values[values <= top], tones[values <= top]).follows
        is_few = len([value for value in beyond if value not in _CODES]) <= 2
        if is_few and (falls or apart and top > 4 and beyond != [10]):
            return frozenset(beyond)
        if falls:
            raise LaraError(
                f"{name} seems to mix two scales: the reviews rated {top} sound happier than those rated "
                f"{beyond[0]:g}. Put each source in a file of its own, or write the ratings as 4/5 and 8/10. "
                "If they do share a scale, state it with --scale."
            )
    return frozenset()


def _refuse_mixed_files(profiles: list[FileProfile]) -> None:
    """A file with only low numbers is on a shorter scale, unless its reviews are as unhappy as they look."""
    tops = []
    for profile in profiles:
        bare = Counter({rating: n for rating, n in profile.rating_counts().items() if not rating.out_of})
        codes = _answer_codes(bare, *_heard([profile]), profile.name)
        scale = choose_scale(Counter({r: n for r, n in bare.items() if r.value not in codes}), None)
        tops += [(profile, scale, bare.total())] if scale else []
    if len({scale.high for _, scale, _ in tops}) < 2:
        return
    first, longest, their_count = max(tops, key=lambda top: (top[1].high, top[2]))
    reference = _heard([profile for profile, scale, _ in tops if scale.high == longest.high])
    for profile, scale, count in tops:
        if scale.high < longest.high:
            evidence = _stretch_evidence(*_heard([profile]), *reference, longest.high / scale.high)
            if evidence > _DECISIVE or min(count, their_count) >= _TELLING_COUNT and evidence > -_DECISIVE:
                raise LaraError(
                    f"The files seem to be on different scales: {profile.name} is rated {scale} but "
                    f"{first.name} is rated {longest}. Analyse them separately or, if they do share a scale, "
                    f"state it, as in --scale {longest}."
                )


def _stretch_evidence(
    values: np.ndarray, tones: np.ndarray, their_values: np.ndarray, their_tones: np.ndarray, stretch: float
) -> float:
    """The log likelihood ratio that these ratings, to sound like the others, must first be stretched."""
    agreement = Agreement.of(their_values, their_tones)
    if not len(values) or agreement.z < SURE * agreement.error:
        return 0
    line = np.polynomial.Polynomial.fit(their_values, their_tones, 1)
    noise = np.var(their_tones - line(their_values)) * (1 / len(values) + 1 / len(their_values)) + 1e-9
    as_written, stretched = (np.mean(tones - line(values * factor)) ** 2 for factor in (1, stretch))
    return (as_written - stretched) / (2 * noise)


def choose_scale(counts: Counter[Rating], usual: Scale | None) -> Scale | None:
    """The scale that the ratings state or suggest, or else `usual` wherever they may well be on it."""
    if not counts:
        return usual
    stated: Counter[float] = Counter()
    values: Counter[float] = Counter()
    for rating, count in counts.items():
        stated[rating.out_of] += count
    out_of = stated.most_common(1)[0][0]
    for rating, count in counts.items():
        if rating.out_of == out_of:
            values[rating.value] += count
    high = out_of or _highest(values)
    own = Scale(_lowest(values, high), high)
    if usual is None:
        return own
    inside = [value for value in values if own.low <= value <= own.high]
    holds_all = all(usual.low <= value <= usual.high for value in inside)
    few = not out_of and values.total() < _TELLING_COUNT and usual.high <= 2 * high
    same_top = usual.high == high or not out_of and usual.high == max(inside, default=None)
    return usual if holds_all and (same_top or few or not out_of and usual.high < high) else own


def _highest(values: Counter[float]) -> float:
    if not any(10 < value <= 100 and value not in _CODES for value in values):
        values = Counter({value: count for value, count in values.items() if value not in _CODES})

    def share(above: float, up_to: float) -> float:
        inside = sum(count for value, count in values.items() if above < value <= up_to)
        return inside / max(values.total(), 1)

    many = values.total() >= _TELLING_COUNT
    if share(10, 100) > 0.25:
        return 20 if many and share(20, 100) <= _STRAY_SHARE else 100
    # Strays are a value or two. A harsh crowd that seldom passes 5 still uses most of the upper half.
    spread = sum(5 < value <= 10 for value in values) >= 4
    if share(5, 10) > (_STRAY_SHARE / 5 if spread else _STRAY_SHARE):
        seven_points = values.total() >= 100 and max(values) == 7 and share(5, 7) > 0.25
        return 7 if seven_points else 10
    if share(1, 10) <= _STRAY_SHARE / 5 and share(-2, 0.99) > 0:
        return 1
    return 2 if values.keys() == {-2, -1, 0, 1, 2} else 5


def _lowest(values: Counter[float], high: float) -> float:
    if high <= 2:
        return -high if values[-high] > _STRAY_SHARE * values.total() else 0
    if high > 10:
        return 0
    if sum(count for value, count in values.items() if 0 < value < 1) > 0.002 * values.total():
        return 0
    # Among stars a 0 means "unrated". Out of ten it is a rating, unless it is much rarer than its neighbour.
    zeros = values[0]
    return 0 if high == 10 and zeros >= max(0.005 * values.total(), 0.2 * values[1]) else 1
