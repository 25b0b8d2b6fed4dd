"""What a rater learns from."""

from dataclasses import dataclass

import numpy as np

from ..core.predictions import Segments
from ..text.batch import Batch


@dataclass
class RatedShard:
    """One shard of reviews. Stars and known ratings run from 0 to 1, and are NaN where missing."""

    text: Batch
    segments: Segments
    stars: np.ndarray  # (reviews,)
    items: np.ndarray  # (reviews,) keys of the items' names; 0 for none
    known: np.ndarray  # (reviews, aspects)
