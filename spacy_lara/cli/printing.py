"""What the commands print: results on standard output, messages on standard error."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from rich import box
from rich.console import Console
from rich.table import Table

SHOWN_WORDS = 8


def console(stderr: bool = False) -> Console:
    """Users' text is never read as markup, and nothing is cut to fit a file or a pipe."""
    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() else 1000
    return Console(file=stream, markup=False, emoji=False, highlight=False, width=width)


def learnt_words(keywords: Mapping[str, Sequence[str]], polar_words: Mapping[str, Any]) -> None:
    out = console(stderr=True)
    for aspect, words in keywords.items():
        out.print(f"\n{aspect}", style="bold")
        polar = {side: [word for word, _ in found] for side, found in polar_words.get(aspect, {}).items()}
        for name, listed in {"keywords": words, **polar}.items():
            out.print(f"  {name:9} {', '.join(listed[:SHOWN_WORDS]) or '-'}")
    out.print()


def summary(analysis: Any, folder: Path) -> None:
    from ..report.terminal import change_lines, summary_table

    for line in change_lines(analysis):
        console().print(line)
    if analysis.theme_rows:
        themes(analysis.theme_rows)
    console().print(summary_table(analysis))
    console(stderr=True).print(f"Open the report: {folder / 'report.html'}", soft_wrap=True)


def themes(rows: list[dict[str, Any]]) -> None:
    from ..report.terminal import theme_table

    console().print(theme_table(rows) if rows else "No theme was found: too few reviews say the same thing.")


def terms(rows: list[dict[str, Any]]) -> None:
    heads = [name for name in ("item", "term", "count", "polarity", "sentiments") if rows and name in rows[0]]
    rows = [row | {"sentiments": ", ".join(row["sentiments"][:4])} for row in rows]
    _table(heads, [[row[name] for name in heads] for row in rows])


def ranking(frame: Any) -> None:
    frame = frame.reset_index()
    _table(list(frame.columns), frame.to_numpy(object).tolist())


def json_rows(rows: Iterable[dict[str, Any]]) -> None:
    sys.stdout.buffer.writelines(msgspec.json.encode(row) + b"\n" for row in rows)


def wrote(path: Path) -> None:
    console(stderr=True).print(f"Wrote {path}", soft_wrap=True)


def _table(heads: Sequence[str], rows: list[list[Any]]) -> None:
    table = Table(*heads, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for row in rows:
        table.add_row(
            *(f"{cell:.2f}" if isinstance(cell, float) else "" if cell is None else str(cell) for cell in row)
        )
    console().print(table)
