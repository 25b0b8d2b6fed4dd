"""A marker in each folder that we write lists our files, so that no other file is ever replaced."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from ...errors import LaraError

MARKER = ".spacy-lara-files"  # a line for each file: its name, a tab and its stamp. Format 1 has names only
STAMPED_BYTES = 1 << 22


def stamp(path: Path) -> str:
    with path.open("rb") as file:
        return f"{path.stat().st_size}-{crc32(file.read(STAMPED_BYTES)):08x}"


def marked(folder: Path) -> list[str]:
    marker = folder / MARKER
    return marker.read_text(encoding="utf-8", errors="replace").splitlines() if marker.is_file() else []


def own_files(folder: Path) -> set[str]:
    """The files that we wrote, and that nobody has changed since."""
    entries = (line.partition("\t") for line in marked(folder))
    return {
        name for name, _, was in entries if (folder / name).is_file() and was in ("", stamp(folder / name))
    }


def write_marker(folder: Path, files: Mapping[str, Path]) -> None:
    """List these files under the names that they are about to have. Those that they replace stay listed,
    in case the run is killed between the two."""
    earlier = {(name, stamp(folder / name)) for name in own_files(folder)}
    entries = earlier | {(name, stamp(path)) for name, path in files.items()}
    (folder / MARKER).write_text("".join(f"{name}\t{was}\n" for name, was in sorted(entries)), "utf-8")


def refuse_foreign(folder: Path, names: Iterable[str]) -> None:
    ours = own_files(folder)
    for name in names:
        if (folder / name).is_file() and name not in ours:
            raise LaraError(
                f"{folder / name} would be overwritten, but spacy-lara did not write it, or it has been "
                "changed since. Choose another --output, or move it away."
            )


def remove_own(folder: Path) -> None:
    """Delete our unchanged files, and the folder too if it then holds nothing."""
    if own := own_files(folder):
        for name in *own, MARKER:
            (folder / name).unlink()
        with suppress(OSError):
            folder.rmdir()
