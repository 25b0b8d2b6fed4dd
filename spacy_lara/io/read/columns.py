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

    def named_columns(self) -> list[str]:
        return [name for name in (*self.text, self.rating, self.item, self.id, self.date, *self.keep) if name]


@dataclass(frozen=True)
class ColumnRoles:
    text: tuple[str, ...] = ()
    rating: str | None = None
    item: str | None = None
    id: str | None = None
    date: str | None = None
    known: tuple[tuple[str | None, str], ...] = ()  # (aspect, column); no aspect for a mapping
    keep: tuple[tuple[str, str], ...] = ()  # (the user's spelling, the file's)
    hints: tuple[str, ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        chosen = {role: getattr(self, role) for role in ROLES} | {"text": " + ".join(self.text)}
        return ", ".join(f"{role}: {name}" for role, name in chosen.items() if name)
