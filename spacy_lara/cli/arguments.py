"""The options that commands share, declared once."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Reviews = Annotated[
    list[str], Argument(metavar="REVIEWS...", help="Files or folders of reviews, or - for standard input.")
]
Model = Annotated[str, Argument(metavar="MODEL", help='A trained pipeline\'s folder, or "hotel".')]
Aspects = Annotated[
    str | None,
    Option(help="A YAML or JSON file of seeds, or: hotel, restaurant, airline, product, app, employer."),
]
Encoder = Annotated[
    str | None, Option(metavar="NAME_OR_FOLDER", help="The sentence encoder that teaches the themes.")
]
Parts = Annotated[bool, Option("--parts", help="Leave the rows in many files of JSON lines, in a folder.")]

COLUMNS, TRAINING, RUNNING = "Columns (recognised by their usual names)", "Training", "Running"

SHARED: dict[str, tuple[Any, str, str, str]] = {
    "text": (list[str], "COLUMN", COLUMNS, "The review's text. Repeat it to join several columns."),
    "pros": (list[str], "COLUMN", COLUMNS, "Text that praises whatever it names. Repeatable."),
    "cons": (list[str], "COLUMN", COLUMNS, "Text that complains of whatever it names. Repeatable."),
    "rating": (str, "COLUMN", COLUMNS, "The overall stars."),
    "item": (str, "COLUMN", COLUMNS, "The thing reviewed."),
    "id": (str, "COLUMN", COLUMNS, "The review's id."),
    "date": (str, "COLUMN", COLUMNS, "The review's date."),
    "scale": (str, "LOW-HIGH", COLUMNS, "The scale of the stars, such as 1-10, or 5-1 if 1 is best."),
    "encoding": (str, "NAME", COLUMNS, "The files' encoding, such as cp1252; detected unless given."),
    "aspect_ratings": (
        list[str],
        "ASPECT=COLUMN",
        COLUMNS,
        "Known aspect ratings. Repeat it, or name one column that holds a mapping.",
    ),
    "lang": (str, "CODE", TRAINING, "Read every review in this language, not each in its own."),
    "method": (str, "NAME", TRAINING, "default, or paper for the methods as published."),
    "config": (Path, "FILE", TRAINING, "A spaCy config for the pipeline."),
    "opinion_words": (
        Path,
        "FILE",
        TRAINING,
        "A YAML or JSON file of your own `word: polarity`, from -1 to 1.",
    ),
    "jobs": (int, "N", RUNNING, "Processes to use; one for each core unless given."),
    "scheduler": (str, "ADDRESS", RUNNING, "Run on this Dask cluster."),
}
FOR_TRAINING = ("lang", "method", "config", "opinion_words")


def shared_options(*left_out: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Show Typer the shared options in place of a command's `**options`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        *own, _ = inspect.signature(command).parameters.values()
        shared = [
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=Option(
                    None, "--" + name.replace("_", "-"), metavar=metavar, rich_help_panel=panel, help=text
                ),
                annotation=kind | None,
            )
            for name, (kind, metavar, panel, text) in SHARED.items()
            if name not in left_out
        ]

        command.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
        return command

    return decorate
