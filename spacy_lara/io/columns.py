"""Which column holds the text, the rating, the item, the id and the date."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import orjson

from ..errors import LaraError
from ..scale import Scale
from .cells import Row, as_label, as_text, column_values, is_filler
from .dates import read_dates
from .names import EXACT, POSSIBLE, ROLES, USUAL, fit, is_decoy, is_key, words
from .ratings import mostly_ratings, parse_rating


@dataclass(frozen=True)
class ReadOptions:
    """What the user said about the input. Whatever is left out is recognised from the file."""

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
class Columns:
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


def choose_columns(rows: Sequence[Row], options: ReadOptions, name: str) -> Columns:
    """Choose from a sample of the rows. Doubt about the text or the rating is an error."""
    sample = _Sample(rows, name)
    text = tuple(dict.fromkeys(sample.find(column, "--text") for column in options.text)) or (sample.text(),)
    known = tuple(sample.known(entry) for entry in options.aspect_ratings)
    chosen = {
        role: sample.find(asked, f"--{role}") for role in ROLES[1:] if (asked := getattr(options, role))
    }
    taken = {*text, *chosen.values(), *(column for _, column in known)}
    hints = []
    for role in ROLES[1:]:
        found = [] if role in chosen else sample.candidates(role, taken)
        if len(found) == 1:
            chosen[role] = found[0]
        elif found and role == "rating":
            raise LaraError(
                f"{name} has several columns that could be the rating. {sample.offer(role, found)}"
            )
        elif found:
            hints.append(f"No {role} is read, as several columns could be it. {sample.offer(role, found)}")
    if "rating" not in chosen and (numeric := sample.could_be_ratings(taken | set(chosen.values()))):
        hints.append(f"No column is plainly each review's own rating. {sample.offer('rating', numeric)}")
    keep = tuple((asked, sample.find(asked, "--group-by")) for asked in options.keep)
    return Columns(text, **chosen, known=known, keep=keep, hints=tuple(hints))


def as_mapping(cell: Any) -> dict[str, Any]:
    """A mapping, which a CSV cell holds as JSON or as pandas prints a dict."""
    if isinstance(cell, str) and cell.lstrip().startswith("{"):
        try:
            return orjson.loads(cell if '"' in cell else cell.replace("'", '"').replace(": None", ": null"))
        except orjson.JSONDecodeError:
            return {}
    return cell if isinstance(cell, dict) else {}


def _column_names(row: Row, depth: int = 2) -> Iterator[str]:
    for key, value in row.items():
        yield str(key)
        if isinstance(value, dict) and depth:
            yield from (f"{key}.{inner}" for inner in _column_names(value, depth - 1))


class _Sample:
    def __init__(self, rows: Sequence[Row], name: str) -> None:
        self.rows, self.name = rows, name
        self.columns = list(dict.fromkeys(column for row in rows for column in _column_names(row)))

    def filled(self, column: str) -> list[Any]:
        return [cell for cell in column_values(self.rows, column) if not is_filler(cell)]

    def flat(self, column: str) -> bool:
        return not any(isinstance(cell, dict) for cell in self.filled(column))

    def find(self, asked: str, option: str) -> str:
        if asked in self.columns:
            return asked
        alike = [column for column in self.columns if "".join(words(column)) == "".join(words(asked))]
        if len(alike) != 1:
            raise LaraError(
                f"{self.name} has no column {asked!r}. Give {option} one of: {', '.join(self.columns[:60])}."
            )
        return alike[0]

    def known(self, entry: str) -> tuple[str | None, str]:
        aspect, equals, asked = entry.partition("=")
        if equals and entry not in self.columns:
            return aspect.strip(), self.find(asked.strip(), "--aspect-ratings")
        column = self.find(entry, "--aspect-ratings")
        cells = self.filled(column)
        if cells and not any(as_mapping(cell) or cell in ({}, "{}") for cell in cells):
            raise LaraError(
                f"The column {column!r} of {self.name} does not map aspects to ratings. If it rates one "
                f"aspect, write --aspect-ratings {shlex.quote(f'ASPECT={column}')}."
            )
        return None, column

    def offer(self, role: str, columns: list[str]) -> str:
        def example(column: str) -> str:
            text = " ".join(as_text(next(iter(self.filled(column)), "")).split())
            return repr(text if len(text) <= 40 else f"{text[:40]}…")

        choices = ", ".join(f"--{role} {shlex.quote(column)} ({example(column)})" for column in columns[:12])
        return f"Pass {'one or more' if role == 'text' else 'one'} of: {choices}."

    def words_a_cell(self, column: str) -> float:
        """Scripts without spaces count a word for every two characters."""
        cells = [as_text(cell) for cell in self.filled(column)[:200] if isinstance(cell, str | list | bytes)]
        counts = [max(len(cell.split()), sum(c >= "\u0e00" for c in cell[:40]) / 2) for cell in cells]
        return sum(counts) / max(len(counts), 1)

    def text(self) -> str:
        flat = [column for column in self.columns if self.flat(column)]
        if exact := self.best(flat, "text", EXACT):
            if len(exact) == 1:
                return exact[0]
        worded = [c for c in flat if self.words_a_cell(c) and not mostly_ratings(self.filled(c))]
        named = [c for c in worded if fit(c, "text") >= USUAL]
        # A longer name, such as "benefitsReview", is a rival only if it holds prose too.
        rivals = [c for c in worded if c not in named and self.words_a_cell(c) >= 4 and self.rivals_text(c)]
        named = [c for c in named if self.words_a_cell(c) >= 2] or named
        found = [c for c in flat if c in named + rivals]
        if len(found) == 1:
            return found[0]
        if found:
            raise LaraError(f"{self.name} has several columns of review text. {self.offer('text', found)}")
        prose = sorted(worded, key=self.words_a_cell, reverse=True)
        if empty := [c for c in flat if fit(c, "text") >= USUAL and not self.filled(c)]:
            return empty[0]
        if not prose:
            raise LaraError(
                f"{self.name} has no column of review text. Its columns are: {', '.join(self.columns[:60])}. "
                "Check that it is the right file, or name the column with --text COLUMN."
            )
        raise LaraError(
            f"No column of {self.name} has a usual name for review text. {self.offer('text', prose)}"
        )

    def rivals_text(self, column: str) -> bool:
        if fit(column, "title") or fit(column, "date") or is_decoy(column):
            return False
        cells = [as_text(cell) for cell in self.filled(column)]
        if words(column) == ("description",):  # beside a body, it describes the product
            return not any(fit(other, "text") >= USUAL for other in self.columns)
        varied = len(set(cells)) > len(cells) / 2 or fit(column, "text") and len(words(column)) == 2
        return bool(varied and (fit(column, "text") or "review" in words(column)))

    def best(self, columns: list[str], role: str, at_least: int) -> list[str]:
        if role in columns:
            return [role]
        top = max([at_least, *(fit(column, role) for column in columns)])
        return [column for column in columns if fit(column, role) == top]

    def candidates(self, role: str, taken: set[str]) -> list[str]:
        free = [
            c for c in self.columns if c not in taken and (fit(c, role) or role == "rating") and self.flat(c)
        ]
        if role in free:
            return [role]
        if role == "rating":
            return self.ratings(free)
        if role == "date":
            free = [c for c in free if not np.isnat(read_dates(self.filled(c)[:50], "day first")).all()]
        found = self.best(free, role, POSSIBLE)
        if role == "item" and len(found) > 1:  # a hotel's name and its id say the same
            pairs = set(zip(*(map(as_label, column_values(self.rows, c)) for c in found), strict=True))
            sizes = {c: len(set(map(as_label, column_values(self.rows, c)))) for c in found}
            if all(size == len(pairs) for size in sizes.values()):
                return [min(found, key=is_key)]
        return found

    def ratings(self, free: list[str]) -> list[str]:
        usable = [
            c for c in free if fit(c, "rating") == EXACT or self.filled(c) and mostly_ratings(self.filled(c))
        ]
        named = [c for c in usable if fit(c, "rating")]
        graded = [c for c in named if not self.is_flag(c)] or named
        found = [c for c in graded if fit(c, "rating") >= USUAL]
        if len(found) > 1:  # "Overall" settles it; "Rating" beside "Score" does not
            found = [c for c in found if fit(c, "rating") == EXACT and len(found) == 1] or found
        if not found and len(graded) > 1:
            found = graded
        return found or [c for c in usable if fit(c, "thumbs") >= USUAL and self.is_flag(c)]

    def is_flag(self, column: str) -> bool:
        values = {rating.value for rating in map(parse_rating, self.filled(column)) if rating}
        return values <= {0, 1} and (0 in values or not fit(column, "rating"))

    def could_be_ratings(self, taken: set[str]) -> list[str]:
        return [
            column
            for column in self.columns
            if column not in taken
            and any(fit(word, "rating") for word in words(column))
            and self.filled(column)
            and mostly_ratings(self.filled(column))
        ]
