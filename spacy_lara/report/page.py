"""The report: one HTML file that works offline."""

from ..analysis.analysis import Analysis


def render_report(analysis: Analysis) -> str:
    return "<!doctype html><meta charset=utf-8><title>Reviews</title>" + analysis.summary().to_html()
