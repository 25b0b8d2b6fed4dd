"""Results are many small objects with no cycles, so Python's cycle collector only wastes time on them."""

import atexit
import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager


def relax_collector() -> None:
    """For our own processes."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)  # a last collection only delays the exit


@contextmanager
def collector_paused() -> Iterator[None]:
    """For one batch."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def release_memory() -> None:
    """glibc keeps what threads have freed, and the main thread cannot use it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
