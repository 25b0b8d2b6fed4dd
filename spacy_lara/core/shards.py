"""Training is map and reduce over shards, so the same functions run in threads or on a cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from typing import Any, Generic, TypeVar

Shard = TypeVar("Shard")
Result = TypeVar("Result")


def add(left: Any, right: Any) -> Any:
    """Add two shards' results: tuples place by place, and anything else with `+`."""
    if isinstance(left, tuple):
        return tuple(map(add, left, right))
    return left + right


class Shards(Generic[Shard]):
    """Pieces of a corpus in this process. Models see a corpus only through `map` and `total`."""

    def __init__(self, shards: list[Any], jobs: int = 1) -> None:
        self.shards = shards
        self.jobs = jobs

    def map(self, function: Callable[..., Result], *arguments: Any) -> "Shards[Result]":
        """Keep `function(shard, *arguments)` for each shard, where the shard is."""
        return Shards(list(self._each(function, arguments)), self.jobs)

    def total(self, function: Callable[..., Result], *arguments: Any) -> Result:
        """Add up `function(shard, *arguments)` over the shards, in their order."""
        return reduce(add, self._each(function, arguments))

    def _each(self, function: Callable[..., Result], arguments: tuple[Any, ...]) -> Iterator[Result]:
        if self.jobs == 1 or len(self.shards) == 1:
            yield from (function(shard, *arguments) for shard in self.shards)
            return
        with ThreadPoolExecutor(self.jobs) as threads:
            yield from threads.map(lambda shard: function(shard, *arguments), self.shards)
