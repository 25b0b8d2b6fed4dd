"""Review files in, result files out."""

from .read.source import open_reviews

__all__ = ["open_reviews"]
