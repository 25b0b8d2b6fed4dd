"""An aspects file for the user to edit."""

import json
import logging
import shutil
from itertools import count
from pathlib import Path

import yaml

from .atomic import atomic_file

logger = logging.getLogger(__name__)

_HEADER = "# One aspect a line, with its seed words. A seed written -word keeps that word out.\n"


def write_aspects(path: Path, aspects: dict[str, list[str]], comments: dict[str, str] | None = None) -> None:
    """Write YAML with each aspect's comment above it. JSON cannot hold the comments."""

    def commented(text: str) -> str:
        lines = ("".join(filter(str.isprintable, line)) for line in text.splitlines())
        return "".join(f"# {line}".rstrip() + "\n" for line in lines)

    text = _HEADER
    for aspect, seeds in aspects.items():
        entry = yaml.safe_dump({aspect: seeds}, default_flow_style=None, allow_unicode=True, width=100)
        text += f"\n{commented((comments or {}).get(aspect, ''))}{entry}"
    if path.suffix.lower() == ".json":
        text = json.dumps(aspects, ensure_ascii=False, indent=2) + "\n"
    path.write_text(text, encoding="utf-8")


def save_aspects(path: Path, aspects: dict[str, list[str]], comments: dict[str, str] | None = None) -> None:
    """An earlier file may hold the user's edits, so it is kept under another name."""
    path = path.expanduser()
    with atomic_file(path) as target:
        write_aspects(target, aspects, comments)
        if path.is_file() and path.read_bytes() not in (b"", target.read_bytes()):
            kept = next(name for n in count(1) if not (name := path.with_stem(f"{path.stem}-{n}")).exists())
            shutil.copy2(path, kept)
            logger.warning(f"The earlier {path} is now {kept}.")
