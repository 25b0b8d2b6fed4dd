"""Running a function on every chunk of reviews, in a pool of local processes."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache, reduce
from itertools import cycle
from typing import Any, TypeVar

import loky

from ..core.garbage_collection import relax_collector
from ..core.shards import Shards, add
from ..io.read.chunks import Reviews
from ..io.read.source import ReviewSource
from .progress import stage

Result = TypeVar("Result")

IDLE_SECONDS = 120  # then a worker ends by itself, in case we were killed
POOL_ROWS, POOL_BYTES = 5_000, 20_000_000  # less is done before a pool has started


class Workers:
    """`cluster.Cluster` has the same methods."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._processes: list[loky.ProcessPoolExecutor] = []

    def map_files(self, function: Callable[[Any], Result], files: list[Any]) -> Iterable[Result]:
        if self.jobs == 1 or len(files) == 1 or sum(file.size for file in files) < POOL_BYTES:
            return map(function, files)
        futures = [process.submit(function, file) for process, file in zip(cycle(self._pool()), files)]
        return [future.result() for future in futures]

    def total(
        self, label: str, source: ReviewSource, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        """Add up `function(chunk, *arguments)` over the chunks, in their order."""
        return reduce(add, self._results(label, source, function, arguments))

    def keep(
        self, label: str, source: ReviewSource, function: Callable[..., Result], *arguments: Any
    ) -> Shards[Result]:
        """Keep `function(chunk, *arguments)` for each chunk, for training to pass over."""
        return Shards(list(self._results(label, source, function, arguments)), self.jobs)

    def rest(self) -> None:
        """Free the processes' memory. They start again if they are needed."""
        while self._processes:
            self._processes.pop().shutdown(kill_workers=True)

    def close(self) -> None:
        self.rest()

    def _pool(self) -> list[loky.ProcessPoolExecutor]:
        self._processes = self._processes or [_start_process() for _ in range(self.jobs)]
        return self._processes

    def _results(
        self, label: str, source: ReviewSource, function: Callable[..., Result], arguments: tuple[Any, ...]
    ) -> Iterator[Result]:
        def in_process(chunks: Iterable[Reviews]) -> Iterator[tuple[int, Result]]:
            return ((len(chunk), function(chunk, *arguments)) for chunk in chunks)

        def in_pool(chunks: Iterable[Reviews]) -> Iterator[tuple[int, Result]]:
            task = pickle.dumps((function, arguments))
            pending: deque[tuple[int, Future[Result]]] = deque()
            loads = dict.fromkeys(self._pool(), 0)
            for chunk in chunks:
                # By size and not by who is idle, so a second pass finds each chunk's words already cached.
                process = min(loads, key=loads.__getitem__)
                loads[process] += len(chunk) + sum(map(len, chunk.texts))
                pending.append((len(chunk), process.submit(_run, task, chunk)))
                if len(pending) > 2 * self.jobs:  # reading ahead any further would only fill memory
                    size, future = pending.popleft()
                    yield size, future.result()
            yield from ((size, future.result()) for size, future in pending)

        run = in_pool if self.jobs > 1 and source.rows > POOL_ROWS else in_process
        with stage(label, source.rows) as advance:
            for size, result in run(source.chunks()):
                advance(size)
                yield result


def _start_process() -> loky.ProcessPoolExecutor:
    """Unlike multiprocessing, loky is safe with threads and needs no __main__ guard in users' scripts."""
    # A worker's caches of words are bounded, but loky would take them for a leak and start it again.
    env = {"OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}
    return loky.ProcessPoolExecutor(1, timeout=IDLE_SECONDS, initializer=relax_collector, env=env)


_unpack = lru_cache(1)(pickle.loads)  # so that a worker's models keep their lookup tables between chunks


def _run(task: bytes, chunk: Reviews) -> Any:
    function, arguments = _unpack(task)
    return function(chunk, *arguments)
