"""Changes and differences, in words."""

from typing import Any

import pandas as pd

from ..analysis.summaries import Analysis
from .statement import Finding, Query, sources_of, topic_query
from .wording import count_of, fine_percent, period_name, shortened, spoken

NOUNS = {"complaint": "complaints", "praise": "praise", "neutral": "talk"}


def topic_name(row: dict[str, Any]) -> str:
    """Such as: complaints about the food, or praise of “comfortable bed”."""
    subject = spoken(row["aspect"]) if row["theme"] is None else f"“{row['label']}”"
    return f"{NOUNS[row['side']]} {'for' if row['side'] == 'praise' else 'about'} {subject}"


def change_query(row: dict[str, Any]) -> Query:
    when = {"unseen": 1} if row["unseen"] else {"since": row["start"], "until": row["end"]}
    return topic_query(row) | ({} if row["item"] is None else {"item": row["item"]}) | when


def change_finding(row: dict[str, Any]) -> Finding:
    where = "" if row["item"] is None else f" at {shortened(row['item'])}"
    start, end = (row[name] and period_name(pd.Period(row[name], "D")) for name in ("start", "end"))
    if row["unseen"]:
        when = "since the last analysis"
    else:
        when = f"from {start} to {end}" if row["kind"] == "spike" else f"since {start}"
        when = f"on {start}" if start == end else when
    fewer = "Less" if row["side"] == "neutral" else "Fewer"
    shift = "More" if row["during"] > row["before"] else fewer
    opening = {"new": "New", "spike": "A spike in", "shift": shift}[row["kind"]]
    among = count_of(row["among"], "new review" if row["unseen"] else "review")
    during, before = fine_percent(row["during"]), fine_percent(row["before"])
    otherwise = "at other times" if row["kind"] == "spike" else "before"
    detail = f"{row['reviews']:,} of {among} ({during}), against {before} {otherwise}."
    claim = f"{opening} {topic_name(row)}{where} {when}."
    return Finding("changes", claim, detail, sources_of(row["reviews"], **change_query(row)))


def leading_changes(analysis: Analysis, count: int) -> list[Finding]:
    """After a previous analysis, only what is new since. A topic leads once."""
    rows = [row for row in analysis.change_rows if row["unseen"] or not analysis.earlier]
    if analysis.earlier and not rows:
        new = int(analysis.earlier.is_new.sum())
        detail = f"The {count_of(new, 'new review')} show no more than chance would." if new > 1 else ""
        return [Finding("", "No clear change since the last analysis.", detail, sources_of(new, unseen=1))]
    firsts = {(row["aspect"], row["theme"]): row for row in reversed(rows)}.values()
    return [change_finding(row) for row in rows if row in firsts][:count]


def group_rows(analysis: Analysis, column: str) -> list[dict[str, Any]]:
    """Where a group complains more than the rest."""
    rows = analysis.group_difference_rows(column)
    return [row for row in rows if row["side"] == "complaint" and row["direction"] == "worse"]


def group_query(column: str, value: str, analysis: Analysis) -> Query:
    return {"lang": value} if column in analysis.language_columns else {"group": f"{column}={value}"}


def group_finding(analysis: Analysis, column: str, row: dict[str, Any]) -> Finding:
    claim = f"Where {spoken(column)} is “{shortened(row['group'])}”, there are more {topic_name(row)}."
    detail = (
        f"{row['reviews']:,} of {count_of(row['among'], 'review')} ({fine_percent(row['rate'])}), against "
        f"{fine_percent(row['others_rate'])} of the others."
    )
    query = topic_query(row) | group_query(column, row["group"], analysis)
    return Finding("reviewers", claim, detail, sources_of(row["reviews"], **query))
