"""themes.yml, in which a user renames, merges and hides themes. Edits follow a theme into the next run."""

import logging
from pathlib import Path
from typing import Any

import msgspec
import yaml

from ..errors import LaraError
from ..io.write.atomic import atomic_file
from ..theme_finding.theme_model import ThemeModel

logger = logging.getLogger(__name__)

ALIKE = 0.4  # the share of their words that two runs' themes must have in common to be one
HEADING = """# Change a label, or add `hide: true` or `merge_into: ID` to a theme, and run the analysis again.
# Leave `found`, `side` and `words` as they are: the next run knows a theme by them.
"""


class Entry(msgspec.Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    theme: int | None = None  # None for an edited theme that the last run did not find
    label: str
    hide: bool = False
    merge_into: int | None = None
    found: str
    side: str
    words: str

    @property
    def is_edited(self) -> bool:
        return self.hide or self.merge_into is not None or self.label != self.found


def latest_edits(*folders: Path | None) -> Path:
    """The file of whichever folder the user, or a run, last wrote one in."""
    paths = [folder / "themes.yml" for folder in folders if folder]
    return max(paths, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0)


def read_edits(path: Path) -> list[Entry]:
    try:
        entries = msgspec.yaml.decode(path.read_bytes(), type=list[Entry] | None) if path.exists() else None
    except msgspec.MsgspecError as error:
        raise LaraError(
            f"{path} cannot be read: {' '.join(str(error).split())}. Mend or delete it."
        ) from None
    targets = {entry.theme: entry.merge_into for entry in entries or ()}
    for entry in entries or ():
        if entry.merge_into is not None and targets.get(entry.merge_into, 0) is not None:
            raise LaraError(
                f"In {path}, merge {entry.label!r} into a theme that is listed, and not itself merged."
            )
    return entries or []


def apply_edits(model: ThemeModel, earlier: list[Entry]) -> tuple[ThemeModel, list[Entry]]:
    """The model as edited, and the entries to write for it."""
    earlier = earlier or list(map(_as_edited, model.themes))
    entries = [
        msgspec.structs.replace(entry, label=entry.found, hide=False, merge_into=None)
        for entry in map(_as_edited, model.themes)
    ]
    targets = {old.merge_into for old in earlier} - {None}
    earlier = [old for old in earlier if old.is_edited or old.theme in targets]
    matches = _match(earlier, entries)
    ids = {old.theme: matches[place].theme for place, old in enumerate(earlier) if place in matches}
    lost = []
    for place, old in enumerate(earlier):
        if new := matches.get(place):
            new.hide, new.merge_into = old.hide, None if old.merge_into is None else ids.get(old.merge_into)
            if old.label != old.found:
                new.label, new.found = old.label, old.found if new.found == old.label else new.found
        elif old.is_edited:
            lost.append(msgspec.structs.replace(old, theme=None, merge_into=None))
    if lost:
        logger.info(f"Edited, but not found in this run: {'; '.join(entry.label for entry in lost)}.")
    hidden = {entry.theme for entry in entries if entry.hide}
    moves: dict[Any, Any] = {
        entry.theme: -1 if entry.hide or entry.merge_into in hidden else entry.merge_into
        for entry in entries
        if entry.hide or entry.merge_into is not None
    }
    labels: dict[Any, str] = {entry.theme: entry.label for entry in entries}
    return model.edited(labels, moves), entries + lost


def _as_edited(theme: dict[str, Any]) -> Entry:
    heir = theme.get("heir")
    return Entry(
        theme=theme["theme"],
        label=theme["label"],
        hide=heir == -1,
        merge_into=None if heir == -1 else heir,
        found=theme.get("found", theme["label"]),
        side=theme["side"],
        words=" ".join(theme["words"]),
    )


def _match(earlier: list[Entry], entries: list[Entry]) -> dict[int, Entry]:
    """For each earlier entry's place, the new one most like it."""

    def likeness(old: Entry, new: Entry) -> float:
        before, now = set(old.words.split()), set(new.words.split())
        return (len(before & now) / max(len(before | now), 1) + (old.found == new.found)) * (
            old.side == new.side
        )

    pairs = [(likeness(old, new), -a, -b) for a, old in enumerate(earlier) for b, new in enumerate(entries)]
    matches: dict[int, int] = {}
    for alike, a, b in sorted(pairs, reverse=True):
        if alike >= ALIKE and -a not in matches and -b not in matches.values():
            matches[-a] = -b
    return {a: entries[b] for a, b in matches.items()}


def write_edits(path: Path, entries: list[Entry]) -> None:
    listed = yaml.safe_dump(msgspec.to_builtins(entries), allow_unicode=True, sort_keys=False)
    with atomic_file(path) as target:
        target.write_text(HEADING + listed.replace("\n- ", "\n\n- "), encoding="utf-8")
