"""Small files that people write by hand, in YAML or JSON."""

import json
from pathlib import Path
from typing import Any

import yaml

from ...errors import LaraError
from .streams import read_text


class Pairs(list[tuple[Any, Any]]):
    """A mapping that has kept its repeated keys."""


class _TextLoader(yaml.BaseLoader):
    """Every scalar stays text, so `no`, `on` and `007` are words."""

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        return Pairs(self.construct_pairs(node, deep))


def read_mapping(path: Path, example: str) -> Any:
    """The content, with each mapping as `Pairs`. `example` ends the message for a syntax error."""
    text = read_text(path)
    try:
        return json.loads(text, object_pairs_hook=Pairs, parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        pass
    try:  # YAML forbids tabs and does not count a no-break space as a space, but editors insert both
        return yaml.load(text.replace("\xa0", " ").expandtabs(2), _TextLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        where = f"Line {mark.line + 1} of {path}" if mark else str(path)
        problem = getattr(error, "problem", None) or "it holds something other than text"
        raise LaraError(f"{where} is not valid YAML or JSON: {problem}. {example}") from None
