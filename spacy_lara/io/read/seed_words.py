"""Aspects files: `aspect: [seed, ...]` in YAML or JSON."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...errors import LaraError
from .limits import MAX_ASPECTS
from .mappings import Pairs, read_mapping

_PRESETS = Path(__file__).parents[2] / "data" / "presets"
_EXAMPLE = "Write one aspect a line, as in: room: [room, bed, bathroom]"


def preset_names() -> list[str]:
    return sorted(path.stem for path in _PRESETS.glob("*.yml"))


def read_aspects(aspects: str | os.PathLike[str] | Mapping[str, Any]) -> dict[str, list[str]]:
    """Each aspect's seeds, from a preset's name, a YAML or JSON file, or a mapping."""
    if isinstance(aspects, Mapping):
        return _validate(Pairs(aspects.items()), "the aspects")
    if not isinstance(aspects, str | os.PathLike):
        raise LaraError(
            "Aspects are a preset's name, a file, or a mapping such as {'room': ['room', 'bed']}, "
            f"not {type(aspects).__name__}."
        )
    path = Path(aspects).expanduser()
    if isinstance(aspects, str) and aspects.lower() in preset_names():
        path = _PRESETS / f"{aspects.lower()}.yml"
    try:
        return _validate(read_mapping(path, _EXAMPLE), str(path))
    except OSError as error:
        raise LaraError(
            f"{str(aspects)!r} is neither a preset nor a readable file ({error.strerror}). Give --aspects "
            f"a YAML or JSON file, or one of: {', '.join(preset_names())}."
        ) from None


def _validate(pairs: Any, name: str) -> dict[str, list[str]]:
    if not isinstance(pairs, Pairs) or not pairs:
        raise LaraError(f"Found no aspects with seed words in {name}. {_EXAMPLE}")
    if len(pairs) == 1 and pairs[0][0] == "aspects" and isinstance(pairs[0][1], Pairs):
        return _validate(pairs[0][1], name)
    if len(pairs) > MAX_ASPECTS:
        raise LaraError(
            f"There are {len(pairs):,} aspects in {name}, and the limit is {MAX_ASPECTS}. Merge some."
        )
    aspects: dict[str, list[str]] = {}
    for key, seeds in pairs:
        aspect = _word(key)
        if not aspect:
            raise LaraError(f"An aspect in {name} has no name. {_EXAMPLE}")
        if aspect.casefold() in map(str.casefold, aspects):
            raise LaraError(f"The aspect {aspect!r} is in {name} twice. Put all of its seeds in one list.")
        aspects[aspect] = _seeds(seeds, f"The aspect {aspect!r} in {name}")
    return aspects


def _seeds(value: Any, subject: str) -> list[str]:
    if isinstance(value, str):
        value = value.split(",")
    elif isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    listed = isinstance(value, list | tuple) and not isinstance(value, Pairs)
    if value is not None and not (listed and all(isinstance(seed, str | int | float) for seed in value)):
        raise LaraError(
            f"{subject} needs a plain list of words, with quotes around any that holds ':'. {_EXAMPLE}"
        )
    seeds = list(dict.fromkeys(seed for seed in map(_word, value or ()) if seed.strip("-")))
    if all(seed.startswith("-") for seed in seeds):
        raise LaraError(
            f"{subject} has no seed words (one written -word only keeps that word out). {_EXAMPLE}"
        )
    return seeds


def _word(value: Any) -> str:
    """Word processors curl the quotes that YAML would have removed."""
    return " ".join(str(value).split()).strip("“”„") if isinstance(value, str | int | float) else ""
