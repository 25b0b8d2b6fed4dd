"""Results for people to read: the report page, one review in a notebook, and the terminal's summary."""

from .marked_review import render
from .page import render_report
from .terminal import summary_table

__all__ = ["render", "render_report", "summary_table"]
