"""Review files in, result files out."""

from .aspects import preset_names, read_aspects, write_aspects
from .atomic import atomic_file, atomic_folder, refuse_overwrite
from .columns import ReadOptions
from .corpora import read_hu_liu
from .reviews import Reviews
from .source import ReviewSource, open_reviews
from .tables import TABLE_SUFFIXES, write_table

__all__ = [
    "TABLE_SUFFIXES",
    "ReadOptions",
    "ReviewSource",
    "Reviews",
    "atomic_file",
    "atomic_folder",
    "open_reviews",
    "preset_names",
    "read_aspects",
    "read_hu_liu",
    "refuse_overwrite",
    "write_aspects",
    "write_table",
]
