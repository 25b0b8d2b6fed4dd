"""Running a function on every chunk of reviews, in a pool of local processes."""

import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache, reduce
from typing import Any, TypeVar

import loky

from ..core.garbage_collection import collector_paused, relax_collector, release_memory
from ..core.shards import Shards, add
from ..errors import LaraError
from ..io.read.chunks import Reviews
from ..io.read.source import ReviewSource
from ..text.lexicon import Lexicon, load_lexicon, loaded_lexicons
from ..text.splitter import splitters
from .progress import stage

Result = TypeVar("Result")

IDLE_SECONDS = 120  # then a helper ends by itself, in case we were killed
RESTING_CHUNKS = 50_000  # a smaller cache of words is not worth freeing
MOST_WAITING = 4  # results for each job, behind one that is not done
POOL_ROWS, POOL_BYTES = 5_000, 20_000_000  # less is done before a pool has started


class Helper:
    """Another process. Unlike multiprocessing, loky is safe with threads and needs no __main__ guard."""

    def __init__(self) -> None:
        # Its caches of words are bounded, but loky would take them for a leak and start it again.
        env = {"OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}
        self.process = loky.ProcessPoolExecutor(1, timeout=IDLE_SECONDS, initializer=relax_collector, env=env)
        self.tasks: list[Future] = [self.process.submit(_keep_english, load_lexicon("en"))]

    def backlog(self) -> int:
        self.tasks = [task for task in self.tasks if not task.done()]
        return len(self.tasks)

    def submit(self, call: bytes, piece: Any) -> Future:
        self.tasks.append(self.process.submit(_run, call, piece))
        return self.tasks[-1]


class Workers:
    """This process and `jobs - 1` helpers. `cluster.Cluster` has the same methods."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self._helpers: list[Helper] = []

    def map_files(self, function: Callable[[Any], Result], files: list[Any]) -> Iterable[Result]:
        if self.jobs == 1 or len(files) == 1 or sum(file.size for file in files) < POOL_BYTES:
            return map(function, files)
        return self._share(files, function, (), backlog=1)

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
        """Free the helpers' memory, and our own cache of words. Both start again if they are needed."""
        while self._helpers:
            self._helpers.pop().process.shutdown(kill_workers=True)
        splitters.trim(RESTING_CHUNKS)
        release_memory()

    def close(self) -> None:
        self.rest()

    def _results(
        self, label: str, source: ReviewSource, function: Callable[..., Result], arguments: tuple[Any, ...]
    ) -> Iterator[Result]:
        if self.jobs > 1 and source.rows > POOL_ROWS:
            results = self._share(source.chunks(), _with_size, (function, arguments), backlog=3)
        else:
            results = (_with_size(chunk, function, arguments) for chunk in source.chunks())
        with stage(label, source.rows) as advance:
            for size, result in results:
                advance(size)
                yield result

    def _share(
        self, pieces: Iterable[Any], function: Callable[..., Result], arguments: tuple[Any, ...], backlog: int
    ) -> Iterator[Result]:
        """The results in order. This process takes a piece itself when every helper has such a backlog."""
        self._helpers = self._helpers or [Helper() for _ in range(self.jobs - 1)]
        call, pending = pickle.dumps((function, arguments)), deque[Future]()
        for piece in pieces:
            helper = min(self._helpers, key=Helper.backlog)
            is_free = helper.backlog() < backlog
            pending.append(helper.submit(call, piece) if is_free else _run_here(function, piece, *arguments))
            while pending and (pending[0].done() or len(pending) > MOST_WAITING * self.jobs):
                yield pending.popleft().result()
        yield from map(Future.result, pending)


def _with_size(chunk: Reviews, function: Callable[..., Result], arguments: Any) -> tuple[int, Result]:
    return len(chunk), function(chunk, *arguments)


def _run_here(function: Callable[..., Any], *arguments: Any) -> Future:
    """An error waits its turn, so that the user hears of the first in the input."""
    future: Future = Future()
    try:
        with collector_paused():
            future.set_result(function(*arguments))
    except LaraError as error:
        future.set_exception(error)
    return future


def _keep_english(english: Lexicon) -> None:
    loaded_lexicons["en", False] = english  # loading it would import spaCy


_unpack = lru_cache(1)(pickle.loads)  # so that a helper's models keep their lookup tables between chunks


def _run(call: bytes, piece: Any) -> Any:
    function, arguments = _unpack(call)
    with collector_paused():
        return function(piece, *arguments)
