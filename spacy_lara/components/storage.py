"""A model on disk: JSON and `.npz`, with a format version and no pickle."""

import io
import json
import re
import zlib
from dataclasses import fields, is_dataclass
from typing import Any, get_args, get_type_hints

import numpy as np

from ..errors import LaraError

FORMAT = 2
RENAMED = {"telling": "specificity"}  # since format 1
SETTINGS, ARRAYS = "model.json", "arrays.npz"


def pack(settings: dict[str, Any], model: Any) -> dict[str, bytes]:
    """The contents of a component's two files. `model` is a dataclass of arrays and JSON values, or None."""
    arrays: dict[str, Any] = {}

    def flatten(part: Any, prefix: str) -> dict[str, Any]:
        plain = {}
        for field in fields(part):
            value = getattr(part, field.name)
            if isinstance(value, np.ndarray):
                arrays[prefix + field.name] = value
            else:
                plain[field.name] = flatten(value, f"{prefix}{field.name}.") if is_dataclass(value) else value
        return plain

    content = {"format": FORMAT, **settings, "model": flatten(model, "") if model else None}
    buffer = io.BytesIO()
    np.savez_compressed(buffer, **arrays)
    content["checksum"] = zlib.crc32(buffer.getvalue())  # ties the two files together
    return {SETTINGS: json.dumps(content).encode(), ARRAYS: buffer.getvalue()}


def unpack(name: str, files: dict[str, bytes], kinds: dict[str, type]) -> tuple[dict[str, Any], Any]:
    """The settings and the model that `pack` was given. `kinds` has the model's class for each method."""

    def build(kind: Any, plain: dict[str, Any], prefix: str) -> Any:
        hints, values = get_type_hints(kind), {}
        for field in fields(kind):
            hint, path = hints[field.name], prefix + field.name
            if path in arrays:
                values[field.name] = arrays[path]
            elif (part := next(filter(is_dataclass, [hint, *get_args(hint)]), None)) and field.name in plain:
                values[field.name] = (
                    None if plain[field.name] is None else build(part, plain[field.name], path + ".")
                )
            elif field.name in plain:  # one that an earlier format lacks has a default
                values[field.name] = plain[field.name]
        return kind(**values)

    settings = json.loads(files[SETTINGS])
    if settings["format"] > FORMAT:
        raise LaraError(
            f"The component {name!r} was saved in format {settings['format']} by a newer spacy-lara, and "
            f"this one reads up to format {FORMAT}. Upgrade spacy-lara."
        )
    if settings["checksum"] != zlib.crc32(files[ARRAYS]):
        raise ValueError("the two files do not belong together")
    saved = np.load(io.BytesIO(files[ARRAYS]), allow_pickle=False)
    arrays = {RENAMED.get(name, name): array for name, array in saved.items()}
    return settings, settings["model"] and build(kinds[settings["method"]], settings["model"], "")


def for_config(mapping: dict[str, Any]) -> dict[str, Any] | str:
    """As JSON text, if a spaCy config would mangle it: that cannot hold "$", or a key with ":" or "="."""
    text = json.dumps(mapping)
    plain = "$" not in text and all(re.fullmatch(r"\w([\w -]*\w)?", key) for key in mapping)
    return mapping if plain else text.replace("$", "\\u0024")


def from_config(value: Any) -> Any:
    return json.loads(value) if isinstance(value, str) and value.startswith('{"') else value
