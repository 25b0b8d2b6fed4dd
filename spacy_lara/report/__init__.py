"""Results for people to read: the report page, one review in a notebook, and the terminal's summary."""

from .page import render_report
from .review import render
from .terminal import summary_table

__all__ = ["render", "render_report", "summary_table"]
