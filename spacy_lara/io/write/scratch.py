"""Temporary folders that do not outlive a killed run for long: the next run clears them."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = ".spacy-lara-"  # hidden, so that a folder of reviews never offers it as input
LOCK = "lock"  # the system releases it when its process ends
SET_ASIDE = "set-aside"  # holds an earlier result for the moment that it takes to move the new one in


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """An empty folder in `parent`, or among the system's temporary files."""
    parent = parent or Path(tempfile.gettempdir())
    clear_abandoned(parent)
    folder = Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent)).resolve()
    try:
        with FileLock(folder / LOCK, thread_local=False):
            (folder / "work").mkdir()
            yield folder / "work"
    finally:
        _clear(folder)


def clear_abandoned(parent: Path) -> None:
    for work in parent.glob(f"{PREFIX}*/work"):
        with suppress(OSError):  # it is in use, or another user's
            with FileLock(work.with_name(LOCK), timeout=0):
                pass
            _clear(work.parent)


def _clear(folder: Path) -> None:
    for earlier in folder.glob(f"work/{SET_ASIDE}/*"):
        if not (home := folder.with_name(earlier.name)).exists():
            earlier.rename(home)
    shutil.rmtree(folder, ignore_errors=True)
