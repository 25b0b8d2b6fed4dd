"""Whether a subject is a complaint, praise, both or neither."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .sentence_features import Mood

COMPLAINING, PRAISING, SOUNDING_BAD = 0.35, 0.25, 0.2  # shares of a subject's sentences


class Candidate(NamedTuple):
    subject: int
    side: str
    moods: list[Mood]
    members: np.ndarray  # sentences


def sides_of(subject: int, members: np.ndarray, moods: np.ndarray, sounds_bad: np.ndarray) -> list[Candidate]:
    """A subject can be both a complaint and praise. Sentences that take no side join the prevailing one.

    What happy and unhappy reviewers merely tell, such as "I flew to Rome", is no complaint.
    """
    shares = np.bincount(moods[members], minlength=len(Mood)) / len(members)
    complaints = members[moods[members] == Mood.COMPLAINT]
    is_told_by_all = shares[Mood.CONTENT :].sum() > np.mean(moods >= Mood.CONTENT) / 2
    is_story = is_told_by_all and sounds_bad[complaints].sum() < SOUNDING_BAD * len(complaints)
    if shares[Mood.PRAISE] >= PRAISING:
        sides = {"praise": [Mood.PRAISE]} | ({} if is_story else {"complaint": [Mood.COMPLAINT]})
    elif shares[Mood.COMPLAINT] >= COMPLAINING and not is_story:
        sides = {"complaint": [Mood.COMPLAINT, Mood.PLAIN]}
    else:
        sides = {"neutral": list(Mood)}
    return [
        Candidate(subject, side, own, members[np.isin(moods[members], own)]) for side, own in sides.items()
    ]
