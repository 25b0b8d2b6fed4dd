"""Review files in, result files out."""

from .read.chunks import Reviews
from .read.columns import ReadOptions
from .read.paper_corpora import read_hu_liu
from .read.seed_words import preset_names, read_aspects
from .read.source import ReviewSource, open_reviews
from .write.aspects_file import write_aspects
from .write.atomic import atomic_file, atomic_folder, refuse_overwrite
from .write.tables import TABLE_SUFFIXES, write_table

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
