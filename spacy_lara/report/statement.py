"""One finding, and the reviews behind it."""

from typing import Any, NamedTuple

Query = dict[str, Any]  # as `find` takes it, but that `group` is COLUMN=VALUE


class Source(NamedTuple):
    name: str
    reviews: int
    query: Query


class Finding(NamedTuple):
    section: str
    claim: str
    detail: str
    sources: tuple[Source, ...] = ()


def topic_query(row: dict[str, Any]) -> Query:
    """For a row of themes, changes or differences."""
    if row["theme"] is not None:
        return {"theme": row["theme"]}
    return {"aspect": row["aspect"], "stance": row["side"]}


def sources_of(reviews: float, **query: Any) -> tuple[Source, ...]:
    return (Source("", int(reviews), query),) if reviews else ()
