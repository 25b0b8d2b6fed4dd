"""The same map and reduce on Dask Distributed. Each worker reads whole files and keeps their shards."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass
from functools import partial, reduce
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from distributed import Client, Future, KilledWorker

from ..core.garbage_collection import collector_paused, reuse_freed_memory
from ..core.shards import Shard, Shards, add
from ..errors import LaraError
from ..io.read.source import ReviewSource
from .pool import Workers
from .progress import stage

Result = TypeVar("Result")

FAN_IN = 8
PATIENCE = 15  # seconds with no worker; a nanny restarts one sooner


class Cluster(Workers):
    def __init__(self, scheduler: str) -> None:
        super().__init__(1)
        try:
            self.client = Client(scheduler, set_as_default=False, timeout=10)
        except (OSError, ValueError):
            raise LaraError(
                f"No Dask scheduler answers at {scheduler}. Start one with `dask scheduler`, and give "
                "--scheduler the address that it prints."
            ) from None
        if not self.client.nthreads():
            self.client.close()
            raise LaraError(f"The scheduler has no workers. Start some with `dask worker {scheduler}`.")

    def map_files(self, function: Callable[[Any], Result], files: list[Any]) -> Iterable[Result]:
        futures = [self.client.submit(partial(function, file), pure=False) for file in files]
        return map(_result, futures)

    def total(
        self, label: str, source: ReviewSource, function: Callable[..., Result], *arguments: Any
    ) -> Result:
        return _add_up(self.client, self._read(label, source, _total, function, arguments))

    def keep(
        self, label: str, source: ReviewSource, function: Callable[..., Result], *arguments: Any
    ) -> Shards[Result]:
        return RemoteShards(self.client, self._read(label, source, _map, function, arguments))

    def close(self) -> None:
        self.client.close()

    def _read(
        self,
        label: str,
        source: ReviewSource,
        task: Callable[..., Any],
        function: Any,
        arguments: tuple[Any, ...],
    ) -> list[Future]:
        parts = source.parts()
        futures = _submit(self.client, task, parts, function, arguments)
        rows = {future.key: part.rows for future, part in zip(futures, parts, strict=True)}
        with stage(label, source.rows) as advance:
            for future in _finished(self.client, futures):
                if future.status == "error":
                    _result(future)
                advance(rows[future.key])
        return futures


@dataclass
class Sum:
    """Dask sends an object in one piece, but a bare list item by item, which is far slower."""

    value: Any

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(add(self.value, other.value))


class RemoteShards(Shards[Shard]):
    """Each future holds one file's shards. Dask computes them again if their worker dies."""

    def __init__(self, client: Client, files: list[Future]) -> None:
        super().__init__(files)
        self.client = client

    def map(self, function: Callable[..., Result], *arguments: Any) -> Shards[Result]:
        return RemoteShards(self.client, _submit(self.client, _map, self.shards, function, arguments))

    def total(self, function: Callable[..., Result], *arguments: Any) -> Result:
        return _add_up(self.client, _submit(self.client, _total, self.shards, function, arguments))


def _submit(
    client: Client, task: Callable[..., Any], inputs: list[Any], function: Any, arguments: Any
) -> list[Future]:
    # The call is a task's result, not scattered data: it is sent once, and outlives any worker.
    call = client.submit(partial(partial, _call, function, arguments), pure=False)
    return [client.submit(task, each, call, pure=False) for each in inputs]


def _call(function: Callable[..., Result], arguments: tuple[Any, ...], shard: Any) -> Result:
    reuse_freed_memory()
    with collector_paused():
        return function(shard, *arguments)


def _add_up(client: Client, futures: list[Future]) -> Any:
    while len(futures) > 1:
        groups = [futures[first : first + FAN_IN] for first in range(0, len(futures), FAN_IN)]
        futures = [client.submit(reduce, add, group, pure=False) for group in groups]
    return _result(futures[0]).value


def _finished(client: Client, futures: list[Future]) -> Iterator[Future]:
    """The futures as they end. Dask itself would wait for new workers for ever."""
    ended: SimpleQueue[Future] = SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)
    left, deserted = len(futures), 0
    while left:
        try:
            yield ended.get(timeout=1)
            left -= 1
        except Empty:
            deserted = 0 if client.nthreads() else deserted + 1
        if deserted >= PATIENCE:
            raise LaraError(
                "All the cluster's workers have died. If they ran out of memory, give them more. Start them "
                "again with `dask worker`, and rerun."
            )


def _result(future: Future) -> Any:
    try:
        next(_finished(future.client, [future]))
        return future.result()
    except (KilledWorker, CancelledError) as error:
        raise LaraError(
            f"The cluster gave up ({type(error).__name__}). If its workers ran out of memory, give them "
            "more, or split the reviews into smaller files."
        ) from error


def _map(shards: Iterable[Any], call: Callable[[Any], Result]) -> list[Result]:
    return list(map(call, shards))


def _total(shards: Iterable[Any], call: Callable[[Any], Any]) -> Sum:
    return Sum(reduce(add, map(call, shards)))
