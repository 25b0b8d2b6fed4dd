import math
import re
from typing import NamedTuple

import numpy as np

from ..errors import LaraError


class Scale(NamedTuple):
    """The worst and the best rating that a reviewer can give. Only the reader sees one that counts down."""

    low: float
    high: float

    @classmethod
    def parse(cls, text: str) -> "Scale":
        match = re.fullmatch(r"\s*(-?\d+(?:\.\d+)?)\s*[-–]\s*(-?\d+(?:\.\d+)?)\s*", text)
        if not match or not 0 < abs(float(match[1]) - float(match[2])) < math.inf:
            raise LaraError(
                f"The scale {text!r} is not two numbers, the worst rating first. Write it as --scale 1-10."
            )
        return cls(float(match[1]), float(match[2]))

    @property
    def width(self) -> float:
        return self.high - self.low

    def to_unit(self, ratings: np.ndarray) -> np.ndarray:
        """Models work from 0 to 1, so that one set of defaults serves every scale."""
        return (ratings - self.low) / self.width

    def from_unit(self, values: np.ndarray) -> np.ndarray:
        return self.low + values * self.width

    def __str__(self) -> str:
        return f"{self.low:g}-{self.high:g}"
