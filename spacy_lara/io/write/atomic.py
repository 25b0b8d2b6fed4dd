"""Writing that leaves either the old result or the new one, and harms nothing else."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...errors import LaraError
from ..read.inputs import folder_files, is_review_file
from .ownership import MARKER, marked, own_files, refuse_foreign, write_marker
from .scratch import SET_ASIDE, scratch_folder

PARTS = "folder of parts"
SIGNS = {"model": r"config\.cfg$", PARTS: r"\d+\.jsonl$"}  # of each kind of folder

PathLike = str | os.PathLike[str]


def _prepare(path: PathLike) -> Path:
    target = Path(path).expanduser().resolve()  # write through a symbolic link
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError):
        raise LaraError(
            f"{path} cannot be written, as part of that path is a file. Choose another --output."
        ) from None
    if not os.access(target.parent, os.W_OK):
        raise LaraError(f"You may not write in the folder {target.parent}. Choose another --output.")
    return target


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def atomic_file(path: PathLike) -> Iterator[Path]:
    """A temporary path to write to, which replaces `path` only if the block succeeds."""
    given = Path(path).expanduser()
    if given.is_dir():
        raise LaraError(f"{path} is a folder. Give --output the name of a file.")
    if given.exists() and not given.is_file():  # a pipe or a device must not be replaced
        yield given
        return
    target = _prepare(path)
    with scratch_folder(target.parent) as scratch:
        temporary = scratch / target.name
        temporary.touch()
        if target.exists():
            temporary.chmod(target.stat().st_mode | 0o600)
        yield temporary
        _flush(temporary)
        temporary.replace(target)


@contextmanager
def atomic_folder(path: PathLike, kind: str = "model") -> Iterator[Path]:
    """A temporary folder to save a model or parts in, which replaces `path` only if the block succeeds.

    `path` must be new, empty or one of that kind that we wrote. The user's own files there are kept.
    """
    target = _prepare(path)
    if Path.cwd().is_relative_to(target):
        raise LaraError(
            f"{path} is or holds the working folder, so it cannot be replaced. Use --output model."
        )
    with scratch_folder(target.parent) as scratch:
        _refuse_foreign_folder(target, kind)
        new = scratch / "new"
        new.mkdir()
        yield new
        _refuse_foreign_folder(target, kind)
        written = _files(new)
        write_marker(new, {name: new / name for name in written})
        for name in written:
            _flush(new / name)
        if target.exists():
            _carry_over(target, new)
            shutil.copymode(target, new)
            (scratch / SET_ASIDE).mkdir()
            target.rename(scratch / SET_ASIDE / target.name)
        new.rename(target)


def _refuse_foreign_folder(target: Path, kind: str) -> None:
    names = [line.partition("\t")[0] for line in marked(target)]
    if (
        target.exists()
        and not any(map(re.compile(SIGNS[kind]).match, names))
        and not (target.is_dir() and _is_empty(target))
    ):
        raise LaraError(
            f"{target} exists and is not a {kind} that spacy-lara wrote. Give --output a new or empty folder."
        )
    refuse_foreign(target, names)


def _is_empty(folder: Path) -> bool:
    return all(path.name in (".DS_Store", ".gitkeep", ".gitignore") for path in folder.iterdir())


def _files(folder: Path) -> set[str]:
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_symlink() or not path.is_dir()
    }


def _carry_over(old: Path, new: Path) -> None:
    refuse_foreign(old, _files(new) - {MARKER})
    for name in _files(old) - own_files(old) - {MARKER}:
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(old / name, new / name, follow_symlinks=False)


def refuse_overwrite(outputs: Iterable[PathLike], inputs: Iterable[PathLike]) -> None:
    """Stop if an output is an input under any name, or would be taken for one by the next run.

    inputs: the files and folders that the user named.
    """
    sources = [Path(source).expanduser() for source in inputs]
    sources = [file for source in sources if source.is_dir() for file in folder_files(source)] + sources
    for output in outputs:
        target = Path(output).expanduser().resolve()
        for source in sources:
            with suppress(OSError):  # one of them does not exist
                if target.samefile(source):
                    raise LaraError(
                        f"{output} is also an input, and would be overwritten. Choose another --output."
                    )
            if source.is_dir() and target.is_relative_to(source.resolve()) and is_review_file(target.name):
                raise LaraError(
                    f"{output} is inside {source}, so the next run would read it as reviews. "
                    "Choose an --output outside that folder, or name the review files themselves."
                )
