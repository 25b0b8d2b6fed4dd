"""Which column holds the text, the rating, the item, the id and the date."""

from dataclasses import dataclass, field

from ...core.scale import Scale
from .column_names import ROLES


@dataclass(frozen=True)
class ReadOptions:
    """What the user said about the input. Whatever is left out is recognised; "none" turns a role off."""

    text: tuple[str, ...] = ()
    rating: str | None = None
    item: str | None = None
    id: str | None = None
    date: str | None = None
    scale: Scale | None = None
    aspect_ratings: tuple[str, ...] = ()  # each "ASPECT=COLUMN", or a column that holds a mapping
    keep: tuple[str, ...] = ()  # further columns that must exist
    pros: tuple[str, ...] = ()
    cons: tuple[str, ...] = ()
    encoding: str | None = None
    lang: str = "en"  # whose opinion words check the ratings

    def named_columns(self) -> list[str]:
        names = *self.text, *self.pros, *self.cons, self.rating, self.item, self.id, self.date, *self.keep
        return list(filter(None, names))


@dataclass(frozen=True)
class ColumnRoles:
    text: tuple[str, ...] = ()
    rating: str | None = None
    item: str | None = None
    id: str | None = None
    date: str | None = None
    known: tuple[tuple[str | None, str], ...] = ()  # (aspect, column); no aspect for a mapping
    keep: tuple[tuple[str, str], ...] = ()  # (the user's spelling, the file's)
    sides: tuple[tuple[str, str], ...] = ()  # (column of text, its side)
    title: str | None = None  # the first of `text`, if it is one
    author: str | None = None  # only tells copies apart
    rating_is_unrelated: bool = False  # it has the very name, but does not follow the text
    hints: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        sides = dict(self.sides)
        texts = (f"{column} ({sides[column]})" if column in sides else column for column in self.text)
        chosen = {role: getattr(self, role) for role in ROLES} | {"text": " + ".join(texts)}
        return ", ".join(f"{role}: {name}" for role, name in chosen.items() if name)
