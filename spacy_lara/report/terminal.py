"""The few lines that `analyze` ends with."""

import math
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from ..analysis.summaries import Analysis
from .aspect_findings import fix_first
from .change_findings import leading_changes
from .findings import findings
from .wording import count_of, figure, percent

SHOWN_CHANGES = 3
SHOWN_THEMES = {"complaint": 8, "praise": 3, "neutral": 2}


def summary_table(analysis: Analysis) -> Table:
    """One row for each aspect, the weightiest first, then what to fix. Print it with a rich Console."""
    rated, scale = analysis.rated, analysis.scale
    title = count_of(analysis.corpus.reviews[0], "review")
    if len(analysis.item_groups) > 1:
        title += f" of {count_of(sum(label is not None for label in analysis.item_groups.labels), 'item')}"
    if unread := analysis.languages().unread.sum():
        title += f", {unread:,} of them unread"
    table = Table("Aspect", title=title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    heads = [f"Rating {scale}", "95% interval", "Weight"] if rated else ["% positive", "95% interval"]
    for head in [*heads, "Mentioned", "Criticised"]:
        table.add_column(head, justify="right")
    reviews = analysis.read or math.nan
    summary = analysis.summary().sort_values("weight", ascending=False, kind="stable")
    for row in summary.itertuples() if analysis.fits else ():
        interval = (
            "not discussed"
            if math.isnan(row.low)
            else f"{figure(row.low, scale, 1)}-{figure(row.high, scale, 1)}"
        )
        table.add_row(
            Text(row.Index),
            figure(row.rating, scale, 1),
            interval,
            *([percent(row.weight)] if rated else []),
            percent(row.mentions / reviews),
            percent(row.complaints / reviews),
        )
    if finding := fix_first(analysis) if analysis.fits and analysis.read else findings(analysis)[0]:
        table.caption = Text.assemble((finding.claim, "bold"), " ", finding.detail)
        table.caption_justify = "left"
    return table


def change_lines(analysis: Analysis) -> list[Text]:
    found = leading_changes(analysis, SHOWN_CHANGES)
    return [Text.assemble((finding.claim, "bold"), " ", finding.detail) for finding in found]


def theme_table(rows: list[dict[str, Any]]) -> Table:
    """The leading themes of each side."""
    table = Table("Theme", "Side", box=box.SIMPLE_HEAD, pad_edge=False)
    starred = any(row["star_effect"] is not None for row in rows)
    for head in ["Reviews", *["Their stars", "Effect on the mean"] * starred]:
        table.add_column(head, justify="right")
    for side, count in SHOWN_THEMES.items():
        for row in [row for row in rows if row["side"] == side][:count]:
            effect = row["star_effect"]
            stars = ["", ""] if effect is None else [f"{row['stars']:.1f}", f"{effect:+.3f}"]
            table.add_row(Text(row["label"]), side, f"{row['reviews']:,}", *stars * starred)
    return table
