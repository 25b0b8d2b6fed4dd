"""A batch of reviews with all that the models say of it."""

from dataclasses import dataclass

from ..core.predictions import Opinions, Ratings, Segments, Stances, Themes
from .batch import Batch


@dataclass
class Annotations:
    """A part is None when the pipeline lacks its component."""

    text: Batch
    segments: Segments | None
    ratings: Ratings | None
    opinions: Opinions | None
    stances: Stances | None = None
    themes: Themes | None = None
