"""Progress on standard error: bars in a terminal, and a plain line for each stage in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

BRIEF = 1.0  # seconds; a shorter stage leaves no line

_console: ContextVar[Console | None] = ContextVar("console", default=None)
_bars: ContextVar[Progress | None] = ContextVar("bars", default=None)


@contextmanager
def progress_shown(shown: bool) -> Iterator[None]:
    token = _console.set(Console(stderr=True, highlight=False) if shown else None)
    try:
        yield
    finally:
        _console.reset(token)


@contextmanager
def stage(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Gives a function that advances the stage's bar. With no `total`, it only shows the time."""
    console, start = _console.get(), time.perf_counter()
    if console and console.is_terminal:
        with _live_bars(console) as bars:
            task = bars.add_task(label, total=total)
            try:
                yield partial(bars.advance, task)
            finally:
                bars.remove_task(task)
    else:
        yield lambda _: None
    if console and (seconds := time.perf_counter() - start) >= BRIEF:
        console.print(f"{label}: {seconds:.0f} s")


@contextmanager
def _live_bars(console: Console) -> Iterator[Progress]:
    """A stage within another shares its display."""
    if bars := _bars.get():
        yield bars
        return
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bars:
        token = _bars.set(bars)
        try:
            yield bars
        finally:
            _bars.reset(token)
